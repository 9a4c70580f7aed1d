// Recorded by raymark from a kernel's Rust source.
#pragma OPENCL FP_CONTRACT OFF

static inline uint confine_uint(uint at, uint last) { return at < last ? at : last; }
static inline float greater_float(float a, float b) { return a > b ? a : b; }
static inline uint greater_uint(uint a, uint b) { return as_int(a) > as_int(b) ? a : b; }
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
        uint v19 = greater_uint(greater_uint(greater_uint(0u, as_uint(v16)), as_uint(v17)), as_uint(v18));
        float v20 = fma(v3, (in_cones + 10)[v15], fma(v2, (in_cones + 9)[v15], (in_cones + 11)[v15]));
        uint v21 = confine_uint(((v14 + 4u) * 3u), length_in_cones);
        float v22 = fma(v3, (in_cones + 1)[v21], fma(v2, in_cones[v21], (in_cones + 2)[v21]));
        float v23 = fma(v3, (in_cones + 4)[v21], fma(v2, (in_cones + 3)[v21], (in_cones + 5)[v21]));
        uint v24 = greater_uint(greater_uint(greater_uint(v19, as_uint(v20)), as_uint(v22)), as_uint(v23));
        float v25 = fma(v3, (in_cones + 7)[v21], fma(v2, (in_cones + 6)[v21], (in_cones + 8)[v21]));
        float v26 = fma(v3, (in_cones + 10)[v21], fma(v2, (in_cones + 9)[v21], (in_cones + 11)[v21]));
        uint v27 = confine_uint(((v14 + 8u) * 3u), length_in_cones);
        float v28 = fma(v3, (in_cones + 1)[v27], fma(v2, in_cones[v27], (in_cones + 2)[v27]));
        uint v29 = greater_uint(greater_uint(greater_uint(v24, as_uint(v25)), as_uint(v26)), as_uint(v28));
        float v30 = fma(v3, (in_cones + 4)[v27], fma(v2, (in_cones + 3)[v27], (in_cones + 5)[v27]));
        float v31 = fma(v3, (in_cones + 7)[v27], fma(v2, (in_cones + 6)[v27], (in_cones + 8)[v27]));
        float v32 = fma(v3, (in_cones + 10)[v27], fma(v2, (in_cones + 9)[v27], (in_cones + 11)[v27]));
        uint v33 = greater_uint(greater_uint(greater_uint(v29, as_uint(v30)), as_uint(v31)), as_uint(v32));
        uint v34 = confine_uint(((v14 + 12u) * 3u), length_in_cones);
        float v35 = fma(v3, (in_cones + 1)[v34], fma(v2, in_cones[v34], (in_cones + 2)[v34]));
        float v36 = fma(v3, (in_cones + 4)[v34], fma(v2, (in_cones + 3)[v34], (in_cones + 5)[v34]));
        float v37 = fma(v3, (in_cones + 7)[v34], fma(v2, (in_cones + 6)[v34], (in_cones + 8)[v34]));
        uint v38 = greater_uint(greater_uint(greater_uint(v33, as_uint(v35)), as_uint(v36)), as_uint(v37));
        float v39 = fma(v3, (in_cones + 10)[v34], fma(v2, (in_cones + 9)[v34], (in_cones + 11)[v34]));
        float state40 = state10;
        float state41 = state11;
        float state42 = state12;
        float state43 = state13;
        if (as_int(as_uint(v4)) < as_int(greater_uint(v38, as_uint(v39)))) {
            // Some ray is in some cone of this group: find which, and how far.
            uint state44 = 0u;
            float state45 = state10;
            float state46 = state11;
            float state47 = state12;
            float state48 = state13;
            for (;;) {
                if (!(as_int(state44) < as_int(16u))) break;
                uint v49 = confine_uint(((v14 + state44) * 3u), length_in_cones);
                float v50 = fma(v3, (in_cones + 1)[v49], fma(v2, in_cones[v49], (in_cones + 2)[v49]));
                int v51 = v4 < v50;
                float state52 = state45;
                float state53 = state46;
                float state54 = state47;
                float state55 = state48;
                if (v51) {
                    uint v56 = confine_uint(((v14 + state44) * 4u), length_in_spheres);
                    float v57 = in_spheres[v56];
                    float v58 = (in_spheres + 1)[v56];
                    float v59 = (in_spheres + 2)[v56];
                    float v60 = fma(v59, v8, fma(v58, v7, v57 * v6));
                    float v61 = -v60;
                    float v62 = fma(v6, v61, v57);
                    float v63 = fma(v7, v61, v58);
                    float v64 = fma(v8, v61, v59);
                    float v65 = fma(-v63, v63, fma(-v62, v62, (in_spheres + 3)[v56]));
                    float v66 = sqrt(fma(-v64, v64, v65));
                    float v67 = v60 - v66;
                    float v68 = (0.0f < v67) ? v67 : (v60 + v66);
                    int v69 = (v51 & (0.0f < v68)) & (v68 < state45);
                    state52 = v69 ? v68 : state45;
                    state53 = v69 ? v57 : state46;
                    state54 = v69 ? v58 : state47;
                    state55 = v69 ? v59 : state48;
                }
                state44 = state44 + 1u;
                state45 = state52;
                state46 = state53;
                state47 = state54;
                state48 = state55;
            }
            state40 = state45;
            state41 = state46;
            state42 = state47;
            state43 = state48;
        }
        state9 = state9 + 1u;
        state10 = state40;
        state11 = state41;
        state12 = state42;
        state13 = state43;
    }
    float state70 = 0.0f;
    if (state10 < (float)INFINITY) {
        float v71 = fma(v6, state10, -state11);
        float v72 = fma(v7, state10, -state12);
        float v73 = fma(v8, state10, -state13);
        float v74 = fma(v73, -0.36f, fma(v72, 0.8f, v71 * 0.48f)) / greater_float(sqrt(fma(v73, v73, fma(v72, v72, v71 * v71))), 1e-30f);
        state70 = fma(lesser_float(greater_float(v74, 0.0f), 1.0f), 0.9f, 0.1f);
    }

    __global float *corner = out + (size_t)row * 1u * columns + column;
    *(corner + (size_t)(0u * 1u + 0u) * columns + 0u) = state70;
}
