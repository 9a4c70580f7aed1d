// Recorded by raymark from a kernel's Rust source.
#pragma OPENCL FP_CONTRACT OFF
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

static inline double greater_double(double a, double b) { return a > b ? a : b; }
static inline double lesser_double(double a, double b) { return a < b ? a : b; }

__kernel void raymark(
    __global double *restrict out, uint width, uint height, uint left, uint top, uint columns, uint rows)
{
    uint column = get_global_id(0) * 1u, row = get_global_id(1) * 1u;
    if (column >= columns || row >= rows) return;
    uint x = left + column;
    uint y = top + row;

    double v1 = fma((double)as_int(x) + 0.5, 79.0 / (double)as_int(width), 9.5);
    double v2 = fma((double)as_int(y) + 0.5, 33.0 / (double)as_int(height), 4.5);
    double v3 = fma(v2, 0.0057, fma(v1, 0.0065, -0.9049));
    double v4 = fma(v2, -0.0171, -0.1487);
    double v5 = fma(v2, -0.0081, fma(v1, 0.0045, 0.6713));
    double v6 = 2.0 / fma(v5, v5, fma(v4, v4, fma(v3, v3, 1.0)));
    double v7 = v3 * v6;
    double v8 = v4 * v6;
    double v9 = v5 * v6;
    double v10 = (v7 + v8) * 0.5;
    double v11 = fabs((v7 - v10)) + 1.0;
    double v12 = fma(v9, v9, fma(v8, v8, v7 * v7)) * (-1.78);
    double v13 = fma(v10, -4.984, fma(v9, 3.9160000000000004, 1.0));
    uint state14 = 0u;
    double state15 = 0.0;
    for (;;) {
        if (!(as_int(state14) < as_int(13u))) break;
        double v16 = greater_double((fabs(fma(state15, v9, -1.1)) + state15), fma(state15, fma(state15, v12, v13), -3.3182));
        state14 = state14 + 1u;
        state15 = greater_double(fma(state15, v11, fabs(fma(state15, v10, 0.7))), v16) - 0.3;
    }
    double v17 = greater_double((fabs(fma(state15, v9, -1.1)) + state15), fma(state15, fma(state15, v12, v13), -3.3182));
    double v18 = greater_double(fma(state15, v11, fabs(fma(state15, v10, 0.7))), v17) - 0.3;
    double v19 = v18 - state15;
    double v20 = greater_double((fabs(fma(v18, v9, -1.1)) + v18), fma(v18, fma(v18, v12, v13), -3.3182));
    double v21 = (greater_double(fma(v18, v11, fabs(fma(v18, v10, 0.7))), v20) - 0.3) - v18;
    double v22 = (fabs(v19) < 1e-14) ? 0.0 : lesser_double(greater_double((v21 / v19), 0.0), 1.0);

    __global double *corner = out + (size_t)row * 1u * columns + column;
    *(corner + (size_t)(0u * 1u + 0u) * columns + 0u) = v22;
}
