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
                uint v89 = (v76 & 0xfffffff8u) + (v77 & 0xfffffffeu);
                float8 v90 = greater_float8(((vload8(0, in_nodes + confine_uint((v89 + v39), length_in_nodes)) - v41) * v43), (float8)(0.0f));
                float8 v91 = lesser_float8(((vload8(0, in_nodes + confine_uint((v89 + v40), length_in_nodes)) - v42) * (float8)(v44)), (float8)(state66));
                float8 v92 = greater_float8(((vload8(0, in_nodes + confine_uint((v89 + v49), length_in_nodes)) - v51) * v53), v90);
                float8 v93 = lesser_float8(((vload8(0, in_nodes + confine_uint((v89 + v50), length_in_nodes)) - v52) * (float8)(v54)), v91);
                float8 v94 = greater_float8(((vload8(0, in_nodes + confine_uint((v89 + v59), length_in_nodes)) - v61) * v63), v92);
                float8 v95 = lesser_float8(((vload8(0, in_nodes + confine_uint((v89 + v60), length_in_nodes)) - v62) * (float8)(v64)), v93);
                uint state96 = v69;
                if ((as_int((v77 & 1u)) == as_int(0u)) | 1) {
                    uint v97 = v89 << 1u;
                    uint state98 = v69;
                    uint state99 = at_most(v94, v95);
                    for (;;) {
                        if (!(as_int(0u) < as_int(state99))) break;
                        uint v100 = lowest_bit(state99);
                        float v101 = pick(v94, v100);
                        uint v102 = v97 + (v100 << 1u);
                        array0[confine_uint(state98, 141u)] = v101;
                        array1[confine_uint(state98, 141u)] = v102;
                        uint state103 = state98;
                        for (;;) {
                            float v104 = array0[confine_uint(greater_uint((state103 - 1u), v69), 141u)];
                            if (!(v104 < v101)) break;
                            uint v105 = state103 - 1u;
                            float v106 = array0[confine_uint(v105, 141u)];
                            uint v107 = array1[confine_uint(v105, 141u)];
                            array0[confine_uint(state103, 141u)] = v106;
                            array1[confine_uint(state103, 141u)] = v107;
                            uint v108 = state103 - 1u;
                            array0[confine_uint(v108, 141u)] = v101;
                            array1[confine_uint(v108, 141u)] = v102;
                            state103 = state103 - 1u;
                        }
                        state98 = state98 + 1u;
                        state99 = state99 & (state99 - 1u);
                    }
                    state96 = state98;
                }
                state88 = state96;
            }
            float state109 = state66;
            float state110 = state67;
            uint state111 = state68;
            if (state79 & v78) {
                uint v112 = as_uint(in_nodes[confine_uint((v76 + 48u), length_in_nodes)]);
                uint v113 = (v112 << 1u) >> 4u;
                uint v114 = (v112 & 7u) + 1u;
                float state115 = state67;
                uint state116 = state68;
                if (1) {
                    uint state117 = 0u;
                    float state118 = state67;
                    uint state119 = state68;
                    for (;;) {
                        if (!(as_int(state117) < as_int(v114))) break;
                        uint v120 = v113 + state117;
                        uint v121 = confine_uint((v120 * 4u), length_in_spheres);
                        float v122 = in_spheres[v121] - in_eye_x;
                        float v123 = (in_spheres + 1)[v121] - in_eye_y;
                        float v124 = (in_spheres + 2)[v121] - in_eye_z;
                        float v125 = fma(v124, v7, fma(v123, v6, v122 * v5));
                        float v126 = -v125;
                        float v127 = fma(v5, v126, v122);
                        float v128 = fma(v6, v126, v123);
                        float v129 = fma(v7, v126, v124);
                        float v130 = fma(-v128, v128, fma(-v127, v127, (in_spheres + 3)[v121]));
                        float v131 = fma(-v129, v129, v130);
                        float state132 = state118;
                        uint state133 = state119;
                        if (0.0f < v131) {
                            float v134 = sqrt(v131);
                            float v135 = v125 - v134;
                            float v136 = (0.0f < v135) ? v135 : (v125 + v134);
                            int v137 = ((v136 < state118) | ((v136 == state118) & (as_int(v120) < as_int(state119)))) & (0.0f < v136);
                            state132 = v137 ? v136 : state118;
                            state133 = v137 ? v120 : state119;
                        }
                        state117 = state117 + 1u;
                        state118 = state132;
                        state119 = state133;
                    }
                    state115 = state118;
                    state116 = state119;
                }
                state109 = state115;
                state110 = state115;
                state111 = state116;
            }
            state72 = state88;
            state73 = state109;
            state74 = state110;
            state75 = state111;
        }
        state65 = state72;
        state66 = state73;
        state67 = state74;
        state68 = state75;
    }
    float state138 = 0.0f;
    if (state67 < 1e30f) {
        uint v139 = confine_uint((state68 * 4u), length_in_spheres);
        float v140 = fma(v5, state67, -(in_spheres[v139] - in_eye_x));
        float v141 = fma(v6, state67, -((in_spheres + 1)[v139] - in_eye_y));
        float v142 = fma(v7, state67, -((in_spheres + 2)[v139] - in_eye_z));
        float v143 = fma(v142, -0.36f, fma(v141, 0.8f, v140 * 0.48f)) / greater_float(sqrt(fma(v142, v142, fma(v141, v141, v140 * v140))), 1e-30f);
        state138 = fma(lesser_float(greater_float(v143, 0.0f), 1.0f), 0.9f, 0.1f);
    }

    __global float *corner = out + (size_t)row * 1u * columns + column;
    *(corner + (size_t)(0u * 1u + 0u) * columns + 0u) = state138;
}
