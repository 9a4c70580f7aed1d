// Recorded by raymark from a kernel's Rust source.
#pragma OPENCL FP_CONTRACT OFF

static inline uint at_most(float8 a, float8 b) { int8 bits = (a <= b) & (int8)(1, 2, 4, 8, 16, 32, 64, 128); int4 four = bits.lo | bits.hi; int2 two = four.lo | four.hi; return two.x | two.y; }
static inline uint confine_uint(uint at, uint last) { return at < last ? at : last; }
static inline float greater_float(float a, float b) { return a > b ? a : b; }
static inline float8 greater_float8(float8 a, float8 b) { return a > b ? a : b; }
static inline uint greater_uint(uint a, uint b) { return as_int(a) > as_int(b) ? a : b; }
static inline float lesser_float(float a, float b) { return a < b ? a : b; }
static inline float8 lesser_float8(float8 a, float8 b) { return a < b ? a : b; }
static inline uint lowest_bit(uint a) { return a == 0u ? 32u : 31u - clz(a & -a); }
static inline float pick(float8 a, uint slot) { union { float8 whole; float each[8]; } u; u.whole = a; return u.each[slot & 7u]; }

__kernel void raymark(
    __global float *restrict out, uint width, uint height, uint left, uint top, uint columns, uint rows,
    float in_eye_x,
    float in_eye_y,
    float in_eye_z,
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
    __global const float *restrict in_nodes, uint length_in_nodes,
    __global const float *restrict in_spheres, uint length_in_spheres)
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
    // Walk a tree.
    float v8 = lesser_float(greater_float((1.0f / v5), (-1e18f)), 1e18f);
    float v9 = lesser_float(greater_float((1.0f / v6), (-1e18f)), 1e18f);
    float v10 = lesser_float(greater_float((1.0f / v7), (-1e18f)), 1e18f);
    float v11 = greater_float(greater_float(fabs(in_eye_x), fabs(in_eye_y)), fabs(in_eye_z)) * 1.9073486e-6f;
    float v12 = -((in_eye_x + v11) * v8);
    float v13 = -((in_eye_y + v11) * v9);
    float v14 = -((in_eye_z + v11) * v10);
    float v15 = (v11 - in_eye_x) * v8;
    float v16 = (v11 - in_eye_y) * v9;
    float v17 = (v11 - in_eye_z) * v10;
    float v18 = (fabs(v5) < 1e-18f) ? 1e-18f : v5;
    float v19 = (fabs(v6) < 1e-18f) ? 1e-18f : v6;
    float v20 = (fabs(v7) < 1e-18f) ? 1e-18f : v7;
    float v21 = in_eye_x;
    float v22 = in_eye_x;
    float v23 = in_eye_y;
    float v24 = in_eye_y;
    float v25 = in_eye_z;
    float v26 = in_eye_z;
    float v27 = greater_float(greater_float(greater_float(v22, (-v21)), greater_float(v24, (-v23))), greater_float(v26, (-v25)));
    float v28 = v27 * 3.8146973e-6f;
    float v29 = v21 - v28;
    float v30 = v23 - v28;
    float v31 = v25 - v28;
    float v32 = v22 + v28;
    float v33 = v24 + v28;
    float v34 = v26 + v28;
    float v35 = v18;
    float v36 = v18;
    uint v37 = 0u + 24u;
    int v38 = 0.0f < v36;
    uint v39 = v38 ? 0u : v37;
    uint v40 = v38 ? v37 : 0u;
    float8 v41 = (float8)((v38 ? v32 : v29));
    float8 v42 = (float8)((v38 ? v29 : v32));
    float8 v43 = (float8)((0.9999981f / (v38 ? v36 : v35)));
    float v44 = (((v35 < 0.0f) & (0.0f < v36)) ? 0.9999981f : 1.0000019f) / (v38 ? v35 : v36);
    float v45 = v19;
    float v46 = v19;
    uint v47 = 8u + 24u;
    int v48 = 0.0f < v46;
    uint v49 = v48 ? 8u : v47;
    uint v50 = v48 ? v47 : 8u;
    float8 v51 = (float8)((v48 ? v33 : v30));
    float8 v52 = (float8)((v48 ? v30 : v33));
    float8 v53 = (float8)((0.9999981f / (v48 ? v46 : v45)));
    float v54 = (((v45 < 0.0f) & (0.0f < v46)) ? 0.9999981f : 1.0000019f) / (v48 ? v45 : v46);
    float v55 = v20;
    float v56 = v20;
    uint v57 = 16u + 24u;
    int v58 = 0.0f < v56;
    uint v59 = v58 ? 16u : v57;
    uint v60 = v58 ? v57 : 16u;
    float8 v61 = (float8)((v58 ? v34 : v31));
    float8 v62 = (float8)((v58 ? v31 : v34));
    float8 v63 = (float8)((0.9999981f / (v58 ? v56 : v55)));
    float v64 = (((v55 < 0.0f) & (0.0f < v56)) ? 0.9999981f : 1.0000019f) / (v58 ? v55 : v56);
    float array0[142];
    uint array1[142];
    array0[0] = 0.0f;
    array1[0] = 0u << 1u;
    uint state65 = 1u;
    float state66 = 1e30f;
    float state67 = 1e30f;
    uint state68 = 0u;
    for (;;) {
        if (!(as_int(0u) < as_int(state65))) break;
        uint v69 = state65 - 1u;
        float v70 = array0[confine_uint(v69, 141u)];
        uint v71 = array1[confine_uint(v69, 141u)];
        uint state72 = v69;
        float state73 = state66;
        float state74 = state67;
        uint state75 = state68;
        if (v70 <= state66) {
            uint v76 = v71 >> 1u;
            uint v77 = as_uint(in_nodes[confine_uint((v76 + 48u), length_in_nodes)]);
            int v78 = as_int(v77) < as_int(0u);
            int state79 = 1;
            if ((as_int(0u) < as_int((v71 & 1u))) & (!(v78 & 0))) {
                float v80 = fma(v8, in_nodes[confine_uint(v76, length_in_nodes)], v12);
                float v81 = fma(v8, in_nodes[confine_uint((v76 + 24u), length_in_nodes)], v15);
                float v82 = fma(v9, in_nodes[confine_uint((v76 + 8u), length_in_nodes)], v13);
                float v83 = fma(v9, in_nodes[confine_uint((v76 + 32u), length_in_nodes)], v16);
                float v84 = fma(v10, in_nodes[confine_uint((v76 + 16u), length_in_nodes)], v14);
                float v85 = fma(v10, in_nodes[confine_uint((v76 + 40u), length_in_nodes)], v17);
                float v86 = greater_float(lesser_float(v84, v85), greater_float(lesser_float(v82, v83), greater_float(lesser_float(v80, v81), 0.0f)));
                float v87 = lesser_float(greater_float(v84, v85), lesser_float(greater_float(v82, v83), lesser_float(greater_float(v80, v81), state67)));
                state79 = v86 <= v87;
            }
            uint state88 = v69;
            if (state79 & (!v78)) {
                uint v89 = (v76 & 0xfffffff8u) + v77;
                float8 v90 = greater_float8(((vload8(0, in_nodes + confine_uint((v89 + v39), length_in_nodes)) - v41) * v43), (float8)(0.0f));
                float8 v91 = lesser_float8(((vload8(0, in_nodes + confine_uint((v89 + v40), length_in_nodes)) - v42) * (float8)(v44)), (float8)(state66));
                float8 v92 = greater_float8(((vload8(0, in_nodes + confine_uint((v89 + v49), length_in_nodes)) - v51) * v53), v90);
                float8 v93 = lesser_float8(((vload8(0, in_nodes + confine_uint((v89 + v50), length_in_nodes)) - v52) * (float8)(v54)), v91);
                float8 v94 = greater_float8(((vload8(0, in_nodes + confine_uint((v89 + v59), length_in_nodes)) - v61) * v63), v92);
                float8 v95 = lesser_float8(((vload8(0, in_nodes + confine_uint((v89 + v60), length_in_nodes)) - v62) * (float8)(v64)), v93);
                uint v96 = v89 << 1u;
                uint state97 = v69;
                uint state98 = at_most(v94, v95);
                for (;;) {
                    if (!(as_int(0u) < as_int(state98))) break;
                    uint v99 = lowest_bit(state98);
                    float v100 = pick(v94, v99);
                    uint v101 = v96 + (v99 << 1u);
                    array0[confine_uint(state97, 141u)] = v100;
                    array1[confine_uint(state97, 141u)] = v101;
                    uint state102 = state97;
                    for (;;) {
                        float v103 = array0[confine_uint(greater_uint((state102 - 1u), v69), 141u)];
                        if (!(v103 < v100)) break;
                        uint v104 = state102 - 1u;
                        float v105 = array0[confine_uint(v104, 141u)];
                        uint v106 = array1[confine_uint(v104, 141u)];
                        array0[confine_uint(state102, 141u)] = v105;
                        array1[confine_uint(state102, 141u)] = v106;
                        uint v107 = state102 - 1u;
                        array0[confine_uint(v107, 141u)] = v100;
                        array1[confine_uint(v107, 141u)] = v101;
                        state102 = state102 - 1u;
                    }
                    state97 = state97 + 1u;
                    state98 = state98 & (state98 - 1u);
                }
                state88 = state97;
            }
            float state108 = state66;
            float state109 = state67;
            uint state110 = state68;
            if (state79 & v78) {
                uint v111 = (v77 << 1u) >> 4u;
                uint v112 = (v77 & 7u) + 1u;
                float state113 = state66;
                float state114 = state67;
                uint state115 = state68;
                if (1) {
                    uint state116 = 0u;
                    float state117 = state67;
                    uint state118 = state68;
                    for (;;) {
                        if (!(as_int(state116) < as_int(v112))) break;
                        uint v119 = v111 + state116;
                        uint v120 = confine_uint((v119 * 4u), length_in_spheres);
                        float v121 = in_spheres[v120] - in_eye_x;
                        float v122 = (in_spheres + 1)[v120] - in_eye_y;
                        float v123 = (in_spheres + 2)[v120] - in_eye_z;
                        float v124 = fma(v123, v7, fma(v122, v6, v121 * v5));
                        float v125 = -v124;
                        float v126 = fma(v5, v125, v121);
                        float v127 = fma(v6, v125, v122);
                        float v128 = fma(v7, v125, v123);
                        float v129 = fma(-v127, v127, fma(-v126, v126, (in_spheres + 3)[v120]));
                        float v130 = fma(-v128, v128, v129);
                        float state131 = state117;
                        uint state132 = state118;
                        if (0.0f < v130) {
                            float v133 = sqrt(v130);
                            float v134 = v124 - v133;
                            float v135 = (0.0f < v134) ? v134 : (v124 + v133);
                            int v136 = ((v135 < state117) | ((v135 == state117) & (as_int(v119) < as_int(state118)))) & (0.0f < v135);
                            state131 = v136 ? v135 : state117;
                            state132 = v136 ? v119 : state118;
                        }
                        state116 = state116 + 1u;
                        state117 = state131;
                        state118 = state132;
                    }
                    state113 = state117;
                    state114 = state117;
                    state115 = state118;
                }
                state108 = state113;
                state109 = state114;
                state110 = state115;
            }
            state72 = state88;
            state73 = state108;
            state74 = state109;
            state75 = state110;
        }
        state65 = state72;
        state66 = state73;
        state67 = state74;
        state68 = state75;
    }
    float state137 = 0.0f;
    if (state67 < 1e30f) {
        uint v138 = confine_uint((state68 * 4u), length_in_spheres);
        float v139 = fma(v5, state67, -(in_spheres[v138] - in_eye_x));
        float v140 = fma(v6, state67, -((in_spheres + 1)[v138] - in_eye_y));
        float v141 = fma(v7, state67, -((in_spheres + 2)[v138] - in_eye_z));
        float v142 = fma(v141, -0.36f, fma(v140, 0.8f, v139 * 0.48f)) / greater_float(sqrt(fma(v141, v141, fma(v140, v140, v139 * v139))), 1e-30f);
        state137 = fma(lesser_float(greater_float(v142, 0.0f), 1.0f), 0.9f, 0.1f);
    }

    __global float *corner = out + (size_t)row * 1u * columns + column;
    *(corner + (size_t)(0u * 1u + 0u) * columns + 0u) = state137;
}
