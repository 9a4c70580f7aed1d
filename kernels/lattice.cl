// Recorded by raymark from a kernel's Rust source.
#pragma OPENCL FP_CONTRACT OFF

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
    uint state11 = 1u;
    int state12 = 1;
    float state13 = 0.0f;
    for (;;) {
        if (!(state12)) break;
        float v14 = greater_float((fabs(fma(state13, v6, v9)) - 0.33333334f), 0.0f);
        float v15 = fma(state13, v5, v8);
        float v16 = greater_float((fabs((v15 - rint(v15))) - 0.33333334f), 0.0f);
        float v17 = fma(state13, v7, v10);
        float v18 = greater_float((fabs((v17 - rint(v17))) - 0.33333334f), 0.0f);
        float v19 = fma(v18, v18, fma(v16, v16, v14 * v14));
        int v20 = (1.1111111e-7f <= v19) & (state13 <= 33.333332f);
        int v21 = v20 & (as_int(state11) < as_int(128u));
        state11 = state11 + 1u;
        state12 = v21;
        state13 = state13 + (v20 ? sqrt(v19) : 0.0f);
    }
    float state22 = 0.0f;
    if (state13 <= 33.333332f) {
        float v23 = fma(v5, state13, v8 + 0.0033333334f);
        float v24 = fma(v7, state13, v10 + 0.0033333334f);
        float v25 = fabs((v23 - rint(v23))) - 0.33333334f;
        float v26 = fabs(fma(v6, state13, v9 + 0.0033333334f)) - 0.33333334f;
        float v27 = fabs((v24 - rint(v24))) - 0.33333334f;
        float v28 = fma(v5, state13, v8 - 0.0033333334f);
        float v29 = fma(v7, state13, v10 - 0.0033333334f);
        float v30 = fabs((v28 - rint(v28))) - 0.33333334f;
        float v31 = fabs(fma(v6, state13, v9 - 0.0033333334f)) - 0.33333334f;
        float v32 = fabs((v29 - rint(v29))) - 0.33333334f;
        float v33 = greater_float(v25, 0.0f);
        float v34 = greater_float(v31, 0.0f);
        float v35 = greater_float(v32, 0.0f);
        float v36 = lesser_float(greater_float(greater_float(v25, v31), v32), 0.0f) + sqrt(fma(v35, v35, fma(v34, v34, fma(v33, v33, 1e-30f))));
        float v37 = greater_float(v30, 0.0f);
        float v38 = greater_float(v31, 0.0f);
        float v39 = greater_float(v27, 0.0f);
        float v40 = lesser_float(greater_float(greater_float(v30, v31), v27), 0.0f) + sqrt(fma(v39, v39, fma(v38, v38, fma(v37, v37, 1e-30f))));
        float v41 = greater_float(v30, 0.0f);
        float v42 = greater_float(v26, 0.0f);
        float v43 = greater_float(v32, 0.0f);
        float v44 = lesser_float(greater_float(greater_float(v30, v26), v32), 0.0f) + sqrt(fma(v43, v43, fma(v42, v42, fma(v41, v41, 1e-30f))));
        float v45 = greater_float(v25, 0.0f);
        float v46 = greater_float(v26, 0.0f);
        float v47 = greater_float(v27, 0.0f);
        float v48 = lesser_float(greater_float(greater_float(v25, v26), v27), 0.0f) + sqrt(fma(v47, v47, fma(v46, v46, fma(v45, v45, 1e-30f))));
        float v49 = (v36 + v48) - (v40 + v44);
        float v50 = (v44 + v48) - (v36 + v40);
        float v51 = (v40 + v48) - (v36 + v44);
        float v52 = fma(v51, -0.36f, fma(v50, 0.8f, v49 * 0.48f)) / greater_float(sqrt(fma(v51, v51, fma(v50, v50, v49 * v49))), 1e-30f);
        state22 = fma(lesser_float(greater_float(v52, 0.0f), 1.0f), 0.9f, 0.1f);
    }

    __global float *corner = out + (size_t)row * 1u * columns + column;
    *(corner + (size_t)(0u * 1u + 0u) * columns + 0u) = state22;
}
