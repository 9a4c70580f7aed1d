// Recorded by raymark from a kernel's Rust source.
#pragma OPENCL FP_CONTRACT OFF

static inline uint confine_uint(uint at, uint last) { return at < last ? at : last; }
static inline float greater_float(float a, float b) { return a > b ? a : b; }
static inline float lesser_float(float a, float b) { return a < b ? a : b; }

__kernel void raymark(
    __global float *restrict out, uint width, uint height, uint left, uint top, uint columns, uint rows,
    float in_half_height,
    float in_right_x,
    float in_right_y,
    float in_right_z,
    float in_up_x,
    float in_up_y,
    float in_up_z,
    float in_forward_x,
    float in_forward_y,
    float in_forward_z,
    uint in_groups,
    __global const float *restrict in_cones, uint length_in_cones,
    __global const float *restrict in_spheres, uint length_in_spheres)
{
    uint column = get_global_id(0) * 1u, row = get_global_id(1) * 1u;
    if (column >= columns || row >= rows) return;
    uint x = left + column;
    uint y = top + row;

    float v1 = in_half_height / (float)as_int(height);
    float v2 = (float)as_int(((x + x) - (width - 1u))) * v1;
    float v3 = (float)as_int((((height - 1u) - y) - y)) * v1;
    float v4 = sqrt(fma(v3, v3, fma(v2, v2, 1.0f)));
    float v5 = 1.0f / sqrt(fma(v3, v3, fma(v2, v2, 1.0f)));
    float v6 = fma(in_up_x, v3, fma(in_right_x, v2, in_forward_x)) * v5;
    float v7 = fma(in_up_y, v3, fma(in_right_y, v2, in_forward_y)) * v5;
    float v8 = fma(in_up_z, v3, fma(in_right_z, v2, in_forward_z)) * v5;
    uint state9 = 0u;
    float state10 = (float)INFINITY;
    float state11 = 0.0f;
    float state12 = 0.0f;
    float state13 = 0.0f;
    for (;;) {
        if (!(as_int(state9) < as_int(in_groups))) break;
        uint v14 = state9 * 16u;
        uint v15 = confine_uint(((v14 + 0u) * 3u), length_in_cones);
        float v16 = fma(v3, (in_cones + 1)[v15], fma(v2, in_cones[v15], (in_cones + 2)[v15]));
        float v17 = fma(v3, (in_cones + 4)[v15], fma(v2, (in_cones + 3)[v15], (in_cones + 5)[v15]));
        float v18 = fma(v3, (in_cones + 7)[v15], fma(v2, (in_cones + 6)[v15], (in_cones + 8)[v15]));
        float v19 = fma(v3, (in_cones + 10)[v15], fma(v2, (in_cones + 9)[v15], (in_cones + 11)[v15]));
        uint v20 = confine_uint(((v14 + 4u) * 3u), length_in_cones);
        float v21 = fma(v3, (in_cones + 1)[v20], fma(v2, in_cones[v20], (in_cones + 2)[v20]));
        float v22 = fma(v3, (in_cones + 4)[v20], fma(v2, (in_cones + 3)[v20], (in_cones + 5)[v20]));
        float v23 = greater_float(greater_float(greater_float(greater_float(greater_float(greater_float(0.0f, v16), v17), v18), v19), v21), v22);
        float v24 = fma(v3, (in_cones + 7)[v20], fma(v2, (in_cones + 6)[v20], (in_cones + 8)[v20]));
        float v25 = fma(v3, (in_cones + 10)[v20], fma(v2, (in_cones + 9)[v20], (in_cones + 11)[v20]));
        uint v26 = confine_uint(((v14 + 8u) * 3u), length_in_cones);
        float v27 = fma(v3, (in_cones + 1)[v26], fma(v2, in_cones[v26], (in_cones + 2)[v26]));
        float v28 = fma(v3, (in_cones + 4)[v26], fma(v2, (in_cones + 3)[v26], (in_cones + 5)[v26]));
        float v29 = fma(v3, (in_cones + 7)[v26], fma(v2, (in_cones + 6)[v26], (in_cones + 8)[v26]));
        float v30 = fma(v3, (in_cones + 10)[v26], fma(v2, (in_cones + 9)[v26], (in_cones + 11)[v26]));
        float v31 = greater_float(greater_float(greater_float(greater_float(greater_float(greater_float(v23, v24), v25), v27), v28), v29), v30);
        uint v32 = confine_uint(((v14 + 12u) * 3u), length_in_cones);
        float v33 = fma(v3, (in_cones + 1)[v32], fma(v2, in_cones[v32], (in_cones + 2)[v32]));
        float v34 = fma(v3, (in_cones + 4)[v32], fma(v2, (in_cones + 3)[v32], (in_cones + 5)[v32]));
        float v35 = fma(v3, (in_cones + 7)[v32], fma(v2, (in_cones + 6)[v32], (in_cones + 8)[v32]));
        float v36 = fma(v3, (in_cones + 10)[v32], fma(v2, (in_cones + 9)[v32], (in_cones + 11)[v32]));
        int v37 = v4 < greater_float(greater_float(greater_float(greater_float(v31, v33), v34), v35), v36);
        float state38 = state10;
        float state39 = state11;
        float state40 = state12;
        float state41 = state13;
        if (v37) {
            // Some ray is in some cone of this group: find which, and how far.
            uint state42 = 0u;
            float state43 = state10;
            float state44 = state11;
            float state45 = state12;
            float state46 = state13;
            for (;;) {
                if (!(as_int(state42) < as_int(16u))) break;
                uint v47 = confine_uint(((v14 + state42) * 3u), length_in_cones);
                float v48 = fma(v3, (in_cones + 1)[v47], fma(v2, in_cones[v47], (in_cones + 2)[v47]));
                int v49 = v4 < v48;
                float state50 = state43;
                float state51 = state44;
                float state52 = state45;
                float state53 = state46;
                if (v49) {
                    uint v54 = confine_uint(((v14 + state42) * 4u), length_in_spheres);
                    float v55 = in_spheres[v54];
                    float v56 = (in_spheres + 1)[v54];
                    float v57 = (in_spheres + 2)[v54];
                    float v58 = fma(v57, v8, fma(v56, v7, v55 * v6));
                    float v59 = -v58;
                    float v60 = fma(v6, v59, v55);
                    float v61 = fma(v7, v59, v56);
                    float v62 = fma(v8, v59, v57);
                    float v63 = fma(-v61, v61, fma(-v60, v60, (in_spheres + 3)[v54]));
                    float v64 = sqrt(fma(-v62, v62, v63));
                    float v65 = v58 - v64;
                    float v66 = (0.0f < v65) ? v65 : (v58 + v64);
                    int v67 = (v49 & (0.0f < v66)) & (v66 < state43);
                    state50 = v67 ? v66 : state43;
                    state51 = v67 ? v55 : state44;
                    state52 = v67 ? v56 : state45;
                    state53 = v67 ? v57 : state46;
                }
                state42 = state42 + 1u;
                state43 = state50;
                state44 = state51;
                state45 = state52;
                state46 = state53;
            }
            state38 = state43;
            state39 = state44;
            state40 = state45;
            state41 = state46;
        }
        state9 = state9 + 1u;
        state10 = state38;
        state11 = state39;
        state12 = state40;
        state13 = state41;
    }
    float state68 = 0.0f;
    if (state10 < (float)INFINITY) {
        float v69 = fma(v6, state10, -state11);
        float v70 = fma(v7, state10, -state12);
        float v71 = fma(v8, state10, -state13);
        float v72 = fma(v71, -0.36f, fma(v70, 0.8f, v69 * 0.48f)) / greater_float(sqrt(fma(v71, v71, fma(v70, v70, v69 * v69))), 1e-30f);
        state68 = fma(lesser_float(greater_float(v72, 0.0f), 1.0f), 0.9f, 0.1f);
    }

    __global float *corner = out + (size_t)row * 1u * columns + column;
    *(corner + (size_t)(0u * 1u + 0u) * columns + 0u) = state68;
}
