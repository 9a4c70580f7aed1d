// The four fixed-work kernels of docs/kernels.md, as a competent user of each peer would write them:
// one ray per work-item, in the subset that ISPC, CUDA, SYCL and OpenCL C share.
// The including file defines FN (function qualifiers), MEM (address space) and, outside ISPC, an empty `uniform`.
#ifndef D
#define D(literal) literal  // ISPC spells double literals its own way
#endif

struct View { float eye[3], fwd[3], right[3], up[3]; int width, height, spheres; };
struct V3 { float x, y, z; };

FN struct V3 pixel_ray(uniform const struct View v, int x, int y) {
    float a = (2.0f * x + 1.0f - v.width) * (1.0f / v.height);
    float b = (v.height - 2.0f * y - 1.0f) * (1.0f / v.height);
    struct V3 d;
    d.x = v.fwd[0] + a * v.right[0] + b * v.up[0];
    d.y = v.fwd[1] + a * v.right[1] + b * v.up[1];
    d.z = v.fwd[2] + a * v.right[2] + b * v.up[2];
    float k = 1.0f / sqrt(d.x * d.x + d.y * d.y + d.z * d.z);
    d.x *= k; d.y *= k; d.z *= k;
    return d;
}

FN float lambert(float x, float y, float z) {
    float lit = (0.48f * x + 0.8f * y - 0.36f * z) / sqrt(x * x + y * y + z * z);
    return 0.1f + 0.9f * fmax(lit, 0.0f);
}

FN float disc(uniform const struct View v, int x, int y) {
    float dy = x * (2000.0f / v.width) - 1000.0f, dz = y * (2000.0f / v.height) - 1000.0f;
    if (v.height == 1) dz = 0.0f;
    float half_b = 5.0e6f + dy * 1000.0f, a = 1.0e6f + dy * dy + dz * dz;
    return half_b * half_b - a * 25.75e6f >= 0.0f ? 1.0f : 0.0f;
}

// s holds, per sphere, centre minus eye and then |centre - eye|^2 - r^2.
FN float spheres(uniform const struct View v, MEM const uniform float* uniform s, int x, int y) {
    struct V3 d = pixel_ray(v, x, y);
    float t = 1.0e30f;
    int nearest = -1;
    for (uniform int i = 0; i < v.spheres; i++) {
        float b = s[4 * i] * d.x + s[4 * i + 1] * d.y + s[4 * i + 2] * d.z;
        float q = b * b - s[4 * i + 3];
        if (q > 0.0f) {
            float root = b - sqrt(q);
            if (root > 0.0f && root < t) { t = root; nearest = i; }
        }
    }
    if (nearest < 0) return 0.0f;
    return lambert(t * d.x - s[4 * nearest], t * d.y - s[4 * nearest + 1], t * d.z - s[4 * nearest + 2]);
}

FN double cube(uniform const struct View v, int x, int y) {
    double col = D(9.5) + (x + D(0.5)) * (D(79.0) / v.width), row = D(4.5) + (y + D(0.5)) * (D(33.0) / v.height);
    double dx = col * D(0.0065) + row * D(0.0057) - D(0.9049), dy = -D(0.1487) - row * D(0.0171);
    double dz = D(0.6713) + col * D(0.0045) - row * D(0.0081);
    double k = D(2.0) / (D(1.0) + dx * dx + dy * dy + dz * dz);
    dx *= k; dy *= k; dz *= k;
    double t = 0, step = 0, before = 0;
    for (uniform int i = 0; i < 15; i++) {
        double px = D(0.7) + t * dx, py = D(0.7) + t * dy, pz = t * dz - D(1.1);
        before = step;
        step = fmax(fmax(fmax(fabs(px), fabs(py)), fabs(pz)) - D(0.3), D(0.28) - (px * px + py * py + pz * pz) * D(1.78));
        t += step;
    }
    return before == 0 ? D(0.0) : fmin(fmax(step / before, D(0.0)), D(1.0));
}

FN float boxes(float x, float y, float z) {
    float a = fabs(x - 3.0f * floor(x * (1.0f / 3.0f)) - 1.5f) - 1.0f, b = fabs(y) - 1.0f;
    float c = fabs(z - 3.0f * floor(z * (1.0f / 3.0f)) - 1.5f) - 1.0f;
    float p = fmax(a, 0.0f), q = fmax(b, 0.0f), r = fmax(c, 0.0f);
    return fmin(fmax(a, fmax(b, c)), 0.0f) + sqrt(p * p + q * q + r * r);
}

FN float lattice(uniform const struct View v, int x, int y) {
    struct V3 d = pixel_ray(v, x, y);
    float t = 0.0f;
    for (uniform int i = 0; i < 128; i++) {
        float step = boxes(v.eye[0] + t * d.x, v.eye[1] + t * d.y, v.eye[2] + t * d.z);
        if (step < 1.0e-3f || t > 100.0f) break;
        t += step;
    }
    if (t > 100.0f) return 0.0f;
    float px = v.eye[0] + t * d.x, py = v.eye[1] + t * d.y, pz = v.eye[2] + t * d.z;
    uniform const float h = 0.01f;
    float a = boxes(px + h, py - h, pz - h), b = boxes(px - h, py - h, pz + h);
    float c = boxes(px - h, py + h, pz - h), e = boxes(px + h, py + h, pz + h);
    return lambert(a - b - c + e, c + e - a - b, b + e - a - c);
}

FN float shade(uniform int which, uniform const struct View v, MEM const uniform float* uniform s, int x, int y) {
    if (which == 0) return disc(v, x, y);
    if (which == 1) return spheres(v, s, x, y);
    if (which == 2) return (float)cube(v, x, y);
    return lattice(v, x, y);
}
