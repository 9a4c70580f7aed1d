// Recorded by raymark from a kernel's Rust source.
#pragma OPENCL FP_CONTRACT OFF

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
    float in_eye_x,
    float in_eye_y,
    float in_eye_z)
{
    uint column = get_global_id(0) * 1u, row = get_global_id(1) * 1u;
    if (column >= columns || row >= rows) return;
    uint x = left + column;
    uint y = top + row;

    float v1 = in_half_height / (float)as_int(height);
    float v2 = (float)as_int(((x + x) - (width - 1u))) * v1;
    float v3 = (float)as_int((((height - 1u) - y) - y)) * v1;
    float v4 = 1.0f / sqrt(fma(v3, v3, fma(v2, v2, 1.0f)));
    float v5 = fma(in_up_x, v3, fma(in_right_x, v2, in_forward_x)) * v4;
    float v6 = fma(in_up_y, v3, fma(in_right_y, v2, in_forward_y)) * v4;
    float v7 = fma(in_up_z, v3, fma(in_right_z, v2, in_forward_z)) * v4;
    float v8 = (in_eye_x * 0.33333334f) - 0.5f;
    float v9 = in_eye_y * 0.33333334f;
    float v10 = (in_eye_z * 0.33333334f) - 0.5f;
    // March. Inside a box a ray stops whatever the depth, so the distance is unsigned.
    float v11 = as_float(greater_uint(as_uint((fabs(fma(0.0f, 0.0f, v9)) - 0.33333334f)), 0u));
    float v12 = fma(0.0f, 0.0f, v8);
    uint v13 = greater_uint(as_uint((fabs((v12 - rint(v12))) - 0.33333334f)), 0u);
    float v14 = as_float(v13);
    float v15 = fma(0.0f, 0.0f, v10);
    uint v16 = greater_uint(as_uint((fabs((v15 - rint(v15))) - 0.33333334f)), 0u);
    float v17 = as_float(v16);
    float v18 = fma(v17, v17, fma(v14, v14, v11 * v11));
    uint state19 = 2u;
    int state20 = 1;
    float state21 = (1.1111111e-7f <= v18) ? sqrt(v18) : 0.0f;
    for (;;) {
        if (!(state20)) break;
        float v22 = as_float(greater_uint(as_uint((fabs(fma(state21, v6, v9)) - 0.33333334f)), 0u));
        float v23 = fma(state21, v5, v8);
        uint v24 = greater_uint(as_uint((fabs((v23 - rint(v23))) - 0.33333334f)), 0u);
        float v25 = as_float(v24);
        float v26 = fma(state21, v7, v10);
        uint v27 = greater_uint(as_uint((fabs((v26 - rint(v26))) - 0.33333334f)), 0u);
        float v28 = as_float(v27);
        float v29 = fma(v28, v28, fma(v25, v25, v22 * v22));
        int v30 = (1.1111111e-7f <= v29) & (state21 <= ((as_int(state19) <= as_int(128u)) ? 33.333332f : (-1.0f)));
        state19 = state19 + 1u;
        state20 = v30;
        state21 = state21 + (v30 ? sqrt(v29) : 0.0f);
    }
    float state31 = 0.0f;
    if (state21 <= 33.333332f) {
        float v32 = fma(v5, state21, v8 + 0.0033333334f);
        float v33 = fma(v7, state21, v10 + 0.0033333334f);
        float v34 = fabs((v32 - rint(v32))) - 0.33333334f;
        float v35 = fabs(fma(v6, state21, v9 + 0.0033333334f)) - 0.33333334f;
        float v36 = fabs((v33 - rint(v33))) - 0.33333334f;
        float v37 = fma(v5, state21, v8 - 0.0033333334f);
        float v38 = fma(v7, state21, v10 - 0.0033333334f);
        float v39 = fabs((v37 - rint(v37))) - 0.33333334f;
        float v40 = fabs(fma(v6, state21, v9 - 0.0033333334f)) - 0.33333334f;
        float v41 = fabs((v38 - rint(v38))) - 0.33333334f;
        float v42 = greater_float(v34, 0.0f);
        float v43 = greater_float(v40, 0.0f);
        float v44 = greater_float(v41, 0.0f);
        float v45 = lesser_float(greater_float(greater_float(v34, v40), v41), 0.0f) + sqrt(fma(v44, v44, fma(v43, v43, fma(v42, v42, 1e-30f))));
        float v46 = greater_float(v39, 0.0f);
        float v47 = greater_float(v40, 0.0f);
        float v48 = greater_float(v36, 0.0f);
        float v49 = lesser_float(greater_float(greater_float(v39, v40), v36), 0.0f) + sqrt(fma(v48, v48, fma(v47, v47, fma(v46, v46, 1e-30f))));
        float v50 = greater_float(v39, 0.0f);
        float v51 = greater_float(v35, 0.0f);
        float v52 = greater_float(v41, 0.0f);
        float v53 = lesser_float(greater_float(greater_float(v39, v35), v41), 0.0f) + sqrt(fma(v52, v52, fma(v51, v51, fma(v50, v50, 1e-30f))));
        float v54 = greater_float(v34, 0.0f);
        float v55 = greater_float(v35, 0.0f);
        float v56 = greater_float(v36, 0.0f);
        float v57 = lesser_float(greater_float(greater_float(v34, v35), v36), 0.0f) + sqrt(fma(v56, v56, fma(v55, v55, fma(v54, v54, 1e-30f))));
        float v58 = (v45 + v57) - (v49 + v53);
        float v59 = (v53 + v57) - (v45 + v49);
        float v60 = (v49 + v57) - (v45 + v53);
        float v61 = fma(v60, -0.36f, fma(v59, 0.8f, v58 * 0.48f)) / greater_float(sqrt(fma(v60, v60, fma(v59, v59, v58 * v58))), 1e-30f);
        state31 = fma(lesser_float(greater_float(v61, 0.0f), 1.0f), 0.9f, 0.1f);
    }

    __global float *corner = out + (size_t)row * 1u * columns + column;
    *(corner + (size_t)(0u * 1u + 0u) * columns + 0u) = state31;
}
