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
    float v11 = greater_float((fabs(fma(0.0f, 0.0f, v9)) - 0.33333334f), 0.0f);
    float v12 = fma(0.0f, 0.0f, v8);
    float v13 = greater_float((fabs((v12 - rint(v12))) - 0.33333334f), 0.0f);
    float v14 = fma(0.0f, 0.0f, v10);
    float v15 = greater_float((fabs((v14 - rint(v14))) - 0.33333334f), 0.0f);
    float v16 = fma(v15, v15, fma(v13, v13, v11 * v11));
    uint state17 = 2u;
    int state18 = 1;
    float state19 = (1.1111111e-7f <= v16) ? sqrt(v16) : 0.0f;
    for (;;) {
        if (!(state18)) break;
        float v20 = greater_float((fabs(fma(state19, v6, v9)) - 0.33333334f), 0.0f);
        float v21 = fma(state19, v5, v8);
        float v22 = greater_float((fabs((v21 - rint(v21))) - 0.33333334f), 0.0f);
        float v23 = fma(state19, v7, v10);
        float v24 = greater_float((fabs((v23 - rint(v23))) - 0.33333334f), 0.0f);
        float v25 = fma(v24, v24, fma(v22, v22, v20 * v20));
        int v26 = (1.1111111e-7f <= v25) & (state19 <= ((as_int(state17) <= as_int(128u)) ? 33.333332f : (-1.0f)));
        state17 = state17 + 1u;
        state18 = v26;
        state19 = state19 + (v26 ? sqrt(v25) : 0.0f);
    }
    float state27 = 0.0f;
    if (state19 <= 33.333332f) {
        float v28 = fma(v5, state19, v8 + 0.0033333334f);
        float v29 = fma(v7, state19, v10 + 0.0033333334f);
        float v30 = fabs((v28 - rint(v28))) - 0.33333334f;
        float v31 = fabs(fma(v6, state19, v9 + 0.0033333334f)) - 0.33333334f;
        float v32 = fabs((v29 - rint(v29))) - 0.33333334f;
        float v33 = fma(v5, state19, v8 - 0.0033333334f);
        float v34 = fma(v7, state19, v10 - 0.0033333334f);
        float v35 = fabs((v33 - rint(v33))) - 0.33333334f;
        float v36 = fabs(fma(v6, state19, v9 - 0.0033333334f)) - 0.33333334f;
        float v37 = fabs((v34 - rint(v34))) - 0.33333334f;
        float v38 = greater_float(v30, 0.0f);
        float v39 = greater_float(v36, 0.0f);
        float v40 = greater_float(v37, 0.0f);
        float v41 = lesser_float(greater_float(greater_float(v30, v36), v37), 0.0f) + sqrt(fma(v40, v40, fma(v39, v39, fma(v38, v38, 1e-30f))));
        float v42 = greater_float(v35, 0.0f);
        float v43 = greater_float(v36, 0.0f);
        float v44 = greater_float(v32, 0.0f);
        float v45 = lesser_float(greater_float(greater_float(v35, v36), v32), 0.0f) + sqrt(fma(v44, v44, fma(v43, v43, fma(v42, v42, 1e-30f))));
        float v46 = greater_float(v35, 0.0f);
        float v47 = greater_float(v31, 0.0f);
        float v48 = greater_float(v37, 0.0f);
        float v49 = lesser_float(greater_float(greater_float(v35, v31), v37), 0.0f) + sqrt(fma(v48, v48, fma(v47, v47, fma(v46, v46, 1e-30f))));
        float v50 = greater_float(v30, 0.0f);
        float v51 = greater_float(v31, 0.0f);
        float v52 = greater_float(v32, 0.0f);
        float v53 = lesser_float(greater_float(greater_float(v30, v31), v32), 0.0f) + sqrt(fma(v52, v52, fma(v51, v51, fma(v50, v50, 1e-30f))));
        float v54 = (v41 + v53) - (v45 + v49);
        float v55 = (v49 + v53) - (v41 + v45);
        float v56 = (v45 + v53) - (v41 + v49);
        float v57 = fma(v56, -0.36f, fma(v55, 0.8f, v54 * 0.48f)) / greater_float(sqrt(fma(v56, v56, fma(v55, v55, v54 * v54))), 1e-30f);
        state27 = fma(lesser_float(greater_float(v57, 0.0f), 1.0f), 0.9f, 0.1f);
    }

    __global float *corner = out + (size_t)row * 1u * columns + column;
    *(corner + (size_t)(0u * 1u + 0u) * columns + 0u) = state27;
}
