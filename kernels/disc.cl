// Recorded by raymark from a kernel's Rust source.
#pragma OPENCL FP_CONTRACT OFF


__kernel void raymark(
    __global float *restrict out, uint width, uint height, uint left, uint top, uint columns, uint rows)
{
    uint column = get_global_id(0) * 1u, row = get_global_id(1) * 1u;
    if (column >= columns || row >= rows) return;
    uint x = left + column;
    uint y = top + row;

    float v1 = fma((float)as_int(x), 2000.0f / (float)as_int(width), -1000.0f);
    float v2 = fma((float)as_int(y), 2000.0f / (float)as_int(height), (as_int(height) == as_int(1u)) ? 0.0f : (-1000.0f));
    float v3 = (0.0f <= fma(v1, fma(v1, -99.0f, 40000.0f), fma(v2, v2 * (-103.0f), -3000000.0f))) ? 1.0f : 0.0f;

    __global float *corner = out + (size_t)row * 1u * columns + column;
    *(corner + (size_t)(0u * 1u + 0u) * columns + 0u) = v3;
}
