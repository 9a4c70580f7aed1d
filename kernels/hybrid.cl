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
static inline uint whole_float(float a) { return as_uint(convert_int_sat(a == a ? a : (float)(0))); }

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
    uint in_bounces,
    float in_background_x,
    float in_background_y,
    float in_background_z,
    float in_far,
    __global const float *restrict in_object_nodes, uint length_in_object_nodes,
    __global const float *restrict in_objects, uint length_in_objects,
    __global const float *restrict in_tapes, uint length_in_tapes,
    uint in_light_count,
    __global const float *restrict in_materials, uint length_in_materials,
    __global const float *restrict in_lights, uint length_in_lights)
{
    uint column = get_global_id(0) * 1u, row = get_global_id(1) * 1u;
    if (column >= columns || row >= rows) return;
    uint x = left + column;
    uint y = top + row;

    float v1 = in_half_height / (float)as_int(height);
    float v2 = (float)as_int(((x + x) - (width - 1u))) * v1;
    float v3 = (float)as_int((((height - 1u) - y) - y)) * v1;
    float v4 = 1.0f / sqrt(fma(v3, v3, fma(v2, v2, 1.0f)));
    float array0[1];
    float array1[1];
    float array2[1];
    float array3[1];
    float array4[1];
    float array5[1];
    float array6[1];
    float array7[1];
    float array8[1];
    uint state5 = in_bounces;
    int state6 = 1;
    float state7 = in_eye_x;
    float state8 = in_eye_y;
    float state9 = in_eye_z;
    float state10 = fma(in_up_x, v3, fma(in_right_x, v2, in_forward_x)) * v4;
    float state11 = fma(in_up_y, v3, fma(in_right_y, v2, in_forward_y)) * v4;
    float state12 = fma(in_up_z, v3, fma(in_right_z, v2, in_forward_z)) * v4;
    float state13 = 1.0f;
    float state14 = 1.0f;
    float state15 = 1.0f;
    float state16 = 0.0f;
    float state17 = 0.0f;
    float state18 = 0.0f;
    for (;;) {
        if (!((as_int(0u) <= as_int(state5)) & state6)) break;
        array0[0] = 0.0f;
        array1[0] = 0.0f;
        array2[0] = 0.0f;
        array3[0] = state7;
        array4[0] = state8;
        array5[0] = state9;
        array6[0] = state10;
        array7[0] = state11;
        array8[0] = state12;
        float v19 = state6 ? in_far : (-1.0f);
        // Walk a tree.
        float v20 = lesser_float(greater_float((1.0f / state10), (-1e18f)), 1e18f);
        float v21 = lesser_float(greater_float((1.0f / state11), (-1e18f)), 1e18f);
        float v22 = lesser_float(greater_float((1.0f / state12), (-1e18f)), 1e18f);
        float v23 = greater_float(greater_float(fabs(state7), fabs(state8)), fabs(state9)) * 1.9073486e-6f;
        float v24 = -((state7 + v23) * v20);
        float v25 = -((state8 + v23) * v21);
        float v26 = -((state9 + v23) * v22);
        float v27 = (v23 - state7) * v20;
        float v28 = (v23 - state8) * v21;
        float v29 = (v23 - state9) * v22;
        float v30 = (fabs(state10) < 1e-18f) ? 1e-18f : state10;
        float v31 = (fabs(state11) < 1e-18f) ? 1e-18f : state11;
        float v32 = (fabs(state12) < 1e-18f) ? 1e-18f : state12;
        float v33 = state7;
        float v34 = state7;
        float v35 = state8;
        float v36 = state8;
        float v37 = state9;
        float v38 = state9;
        float v39 = greater_float(greater_float(greater_float(v34, (-v33)), greater_float(v36, (-v35))), greater_float(v38, (-v37)));
        float v40 = v39 * 3.8146973e-6f;
        float v41 = v33 - v40;
        float v42 = v35 - v40;
        float v43 = v37 - v40;
        float v44 = v34 + v40;
        float v45 = v36 + v40;
        float v46 = v38 + v40;
        float v47 = v30;
        float v48 = v30;
        uint v49 = 0u + 24u;
        int v50 = 0.0f < v48;
        uint v51 = v50 ? 0u : v49;
        uint v52 = v50 ? v49 : 0u;
        float8 v53 = (float8)((v50 ? v44 : v41));
        float8 v54 = (float8)((v50 ? v41 : v44));
        float8 v55 = (float8)((0.9999981f / (v50 ? v48 : v47)));
        float v56 = (((v47 < 0.0f) & (0.0f < v48)) ? 0.9999981f : 1.0000019f) / (v50 ? v47 : v48);
        float v57 = v31;
        float v58 = v31;
        uint v59 = 8u + 24u;
        int v60 = 0.0f < v58;
        uint v61 = v60 ? 8u : v59;
        uint v62 = v60 ? v59 : 8u;
        float8 v63 = (float8)((v60 ? v45 : v42));
        float8 v64 = (float8)((v60 ? v42 : v45));
        float8 v65 = (float8)((0.9999981f / (v60 ? v58 : v57)));
        float v66 = (((v57 < 0.0f) & (0.0f < v58)) ? 0.9999981f : 1.0000019f) / (v60 ? v57 : v58);
        float v67 = v32;
        float v68 = v32;
        uint v69 = 16u + 24u;
        int v70 = 0.0f < v68;
        uint v71 = v70 ? 16u : v69;
        uint v72 = v70 ? v69 : 16u;
        float8 v73 = (float8)((v70 ? v46 : v43));
        float8 v74 = (float8)((v70 ? v43 : v46));
        float8 v75 = (float8)((0.9999981f / (v70 ? v68 : v67)));
        float v76 = (((v67 < 0.0f) & (0.0f < v68)) ? 0.9999981f : 1.0000019f) / (v70 ? v67 : v68);
        float array9[142];
        uint array10[142];
        array9[0] = 0.0f;
        array10[0] = 0u << 1u;
        uint state77 = 1u;
        float state78 = v19;
        float state79 = v19;
        uint state80 = 2147483647u;
        for (;;) {
            if (!(as_int(0u) < as_int(state77))) break;
            uint v81 = state77 - 1u;
            float v82 = array9[confine_uint(v81, 141u)];
            uint v83 = array10[confine_uint(v81, 141u)];
            uint state84 = v81;
            float state85 = state78;
            float state86 = state79;
            uint state87 = state80;
            if (v82 <= state78) {
                uint v88 = v83 >> 1u;
                uint v89 = as_uint(in_object_nodes[confine_uint((v88 + 48u), length_in_object_nodes)]);
                int v90 = as_int(v89) < as_int(0u);
                int state91 = 1;
                if ((as_int(0u) < as_int((v83 & 1u))) & (!(v90 & 1))) {
                    float v92 = fma(v20, in_object_nodes[confine_uint(v88, length_in_object_nodes)], v24);
                    float v93 = fma(v20, in_object_nodes[confine_uint((v88 + 24u), length_in_object_nodes)], v27);
                    float v94 = fma(v21, in_object_nodes[confine_uint((v88 + 8u), length_in_object_nodes)], v25);
                    float v95 = fma(v21, in_object_nodes[confine_uint((v88 + 32u), length_in_object_nodes)], v28);
                    float v96 = fma(v22, in_object_nodes[confine_uint((v88 + 16u), length_in_object_nodes)], v26);
                    float v97 = fma(v22, in_object_nodes[confine_uint((v88 + 40u), length_in_object_nodes)], v29);
                    float v98 = greater_float(lesser_float(v96, v97), greater_float(lesser_float(v94, v95), greater_float(lesser_float(v92, v93), 0.0f)));
                    float v99 = lesser_float(greater_float(v96, v97), lesser_float(greater_float(v94, v95), lesser_float(greater_float(v92, v93), state79)));
                    state91 = v98 <= v99;
                }
                uint state100 = v81;
                if (state91 & (!v90)) {
                    uint v101 = (v88 & 0xfffffff8u) + (v89 & 0xfffffffeu);
                    float8 v102 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v51), length_in_object_nodes)) - v53) * v55), (float8)(0.0f));
                    float8 v103 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v52), length_in_object_nodes)) - v54) * (float8)(v56)), (float8)(state78));
                    float8 v104 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v61), length_in_object_nodes)) - v63) * v65), v102);
                    float8 v105 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v62), length_in_object_nodes)) - v64) * (float8)(v66)), v103);
                    float8 v106 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v71), length_in_object_nodes)) - v73) * v75), v104);
                    float8 v107 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v72), length_in_object_nodes)) - v74) * (float8)(v76)), v105);
                    uint state108 = v81;
                    if ((as_int((v89 & 1u)) == as_int(0u)) | 1) {
                        uint v109 = v101 << 1u;
                        uint state110 = v81;
                        uint state111 = at_most(v106, v107);
                        for (;;) {
                            if (!(as_int(0u) < as_int(state111))) break;
                            uint v112 = lowest_bit(state111);
                            float v113 = pick(v106, v112);
                            uint v114 = v109 + (v112 << 1u);
                            array9[confine_uint(state110, 141u)] = v113;
                            array10[confine_uint(state110, 141u)] = v114;
                            uint state115 = state110;
                            for (;;) {
                                float v116 = array9[confine_uint(greater_uint((state115 - 1u), v81), 141u)];
                                if (!(v116 < v113)) break;
                                uint v117 = state115 - 1u;
                                float v118 = array9[confine_uint(v117, 141u)];
                                uint v119 = array10[confine_uint(v117, 141u)];
                                array9[confine_uint(state115, 141u)] = v118;
                                array10[confine_uint(state115, 141u)] = v119;
                                uint v120 = state115 - 1u;
                                array9[confine_uint(v120, 141u)] = v113;
                                array10[confine_uint(v120, 141u)] = v114;
                                state115 = state115 - 1u;
                            }
                            state110 = state110 + 1u;
                            state111 = state111 & (state111 - 1u);
                        }
                        state108 = state110;
                    }
                    state100 = state108;
                }
                float state121 = state78;
                float state122 = state79;
                uint state123 = state80;
                if (state91 & v90) {
                    float v124 = fma(v20, in_object_nodes[confine_uint(v88, length_in_object_nodes)], v24);
                    float v125 = fma(v20, in_object_nodes[confine_uint((v88 + 24u), length_in_object_nodes)], v27);
                    float v126 = fma(v21, in_object_nodes[confine_uint((v88 + 8u), length_in_object_nodes)], v25);
                    float v127 = fma(v21, in_object_nodes[confine_uint((v88 + 32u), length_in_object_nodes)], v28);
                    float v128 = fma(v22, in_object_nodes[confine_uint((v88 + 16u), length_in_object_nodes)], v26);
                    float v129 = fma(v22, in_object_nodes[confine_uint((v88 + 40u), length_in_object_nodes)], v29);
                    float v130 = greater_float(lesser_float(v128, v129), greater_float(lesser_float(v126, v127), greater_float(lesser_float(v124, v125), 0.0f)));
                    float v131 = lesser_float(greater_float(v128, v129), lesser_float(greater_float(v126, v127), lesser_float(greater_float(v124, v125), state79)));
                    int v132 = v130 <= v131;
                    uint v133 = (as_uint(in_object_nodes[confine_uint((v88 + 48u), length_in_object_nodes)]) << 1u) >> 4u;
                    float state134 = state79;
                    uint state135 = state80;
                    if (v132) {
                        uint v136 = v133 * 17u;
                        uint v137 = confine_uint(v136, length_in_objects);
                        float v138 = (in_objects + 1)[v137];
                        uint v139 = confine_uint((v136 + 5u), length_in_objects);
                        float v140 = in_objects[v139];
                        float v141 = (in_objects + 1)[v139];
                        float v142 = (in_objects + 2)[v139];
                        float v143 = (in_objects + 3)[v139];
                        float v144 = (in_objects + 4)[v139];
                        float v145 = (in_objects + 5)[v139];
                        float v146 = (in_objects + 6)[v139];
                        float v147 = (in_objects + 7)[v139];
                        float v148 = (in_objects + 8)[v139];
                        float v149 = (in_objects + 9)[v139];
                        float v150 = (in_objects + 10)[v139];
                        float v151 = (in_objects + 11)[v139];
                        uint v152 = as_uint(in_objects[v137]);
                        float state153 = state7 - v140;
                        float state154 = state8 - v141;
                        float state155 = state9 - v142;
                        float state156 = state10;
                        float state157 = state11;
                        float state158 = state12;
                        float state159 = 1.0f;
                        if (as_int(0u) < as_int((as_uint((in_objects + 2)[v137]) & 1u))) {
                            float v160 = fma(v145, state12, fma(v144, state11, v143 * state10));
                            float v161 = fma(v148, state12, fma(v147, state11, v146 * state10));
                            float v162 = fma(v151, state12, fma(v150, state11, v149 * state10));
                            float v163 = 1.0f / sqrt(fma(v162, v162, fma(v161, v161, v160 * v160)));
                            float v164 = state7 - v140;
                            float v165 = state8 - v141;
                            float v166 = state9 - v142;
                            state153 = fma(v145, v166, fma(v144, v165, v143 * v164));
                            state154 = fma(v148, v166, fma(v147, v165, v146 * v164));
                            state155 = fma(v151, v166, fma(v150, v165, v149 * v164));
                            state156 = v160 * v163;
                            state157 = v161 * v163;
                            state158 = v162 * v163;
                            state159 = v163;
                        }
                        float v167 = v132 ? ((state79 * 1.000001f) / state159) : (-1.0f);
                        int state168 = 0;
                        float state169 = v167;
                        if (as_int(v152) == as_int(0u)) {
                            float v170 = -state153;
                            float v171 = -state154;
                            float v172 = -state155;
                            float v173 = fma(v172, state158, fma(v171, state157, v170 * state156));
                            float v174 = -v173;
                            float v175 = fma(state156, v174, v170);
                            float v176 = fma(state157, v174, v171);
                            float v177 = fma(state158, v174, v172);
                            float v178 = fma(-v176, v176, fma(-v175, v175, v138 * v138));
                            float v179 = sqrt(fma(-v177, v177, v178));
                            float v180 = v173 - v179;
                            float v181 = (0.0f < v180) ? v180 : (v173 + v179);
                            state168 = (0.0f < v181) & (v181 <= v167);
                            state169 = v181;
                        }
                        if (as_int(v152) == as_int(1u)) {
                        }
                        int state182 = state168;
                        float state183 = state169;
                        if (as_int(v152) == as_int(2u)) {
                            uint v184 = as_uint(v138);
                            uint v185 = confine_uint(v184, length_in_tapes);
                            float v186 = (in_tapes + 9)[v185];
                            float v187 = (in_tapes + 10)[v185];
                            float v188 = (in_tapes + 11)[v185];
                            float v189 = (in_tapes + 12)[v185];
                            float v190 = (in_tapes + 13)[v185];
                            uint v191 = v184 + 16u;
                            uint v192 = as_uint((in_tapes + 1)[v185]);
                            uint v193 = as_uint((in_tapes + 2)[v185]);
                            // March through the solid's bounds.
                            float v194 = lesser_float(greater_float((1.0f / state156), (-1e18f)), 1e18f);
                            float v195 = lesser_float(greater_float((1.0f / state157), (-1e18f)), 1e18f);
                            float v196 = lesser_float(greater_float((1.0f / state158), (-1e18f)), 1e18f);
                            float v197 = greater_float(greater_float(fabs(state153), fabs(state154)), fabs(state155)) * 1.9073486e-6f;
                            float v198 = fma(v194, (in_tapes + 3)[v185], -((state153 + v197) * v194));
                            float v199 = fma(v194, (in_tapes + 6)[v185], (v197 - state153) * v194);
                            float v200 = fma(v195, (in_tapes + 4)[v185], -((state154 + v197) * v195));
                            float v201 = fma(v195, (in_tapes + 7)[v185], (v197 - state154) * v195);
                            float v202 = fma(v196, (in_tapes + 5)[v185], -((state155 + v197) * v196));
                            float v203 = fma(v196, (in_tapes + 8)[v185], (v197 - state155) * v196);
                            float v204 = greater_float(lesser_float(v202, v203), greater_float(lesser_float(v200, v201), greater_float(lesser_float(v198, v199), 0.0f)));
                            float v205 = lesser_float(greater_float(v202, v203), lesser_float(greater_float(v200, v201), lesser_float(greater_float(v198, v199), v167)));
                            int v206 = v204 <= v205;
                            int state207 = v206;
                            float state208 = v204;
                            if (v206) {
                                float v209 = greater_float(greater_float(fabs(state153), fabs(state154)), fabs(state155)) * 1.9073486e-6f;
                                float v210 = v209 + v186;
                                float v211 = greater_float(greater_float(fabs((state153 - v188)), fabs((state154 - v189))), fabs((state155 - v190)));
                                float v212 = fma(v211, v187, v209);
                                int v213 = as_int(0u) <= as_int(v193);
                                float state214 = v204;
                                float state215 = v204;
                                if (v213) {
                                    uint state216 = 0u;
                                    int state217 = 1;
                                    float state218 = v204;
                                    float state219 = 0.0f;
                                    float state220 = 0.0f;
                                    for (;;) {
                                        if (!(state217)) break;
                                        float v221 = state218 + state220;
                                        float v222 = fma(state156, v221, state153);
                                        float v223 = fma(state157, v221, state154);
                                        float v224 = fma(state158, v221, state155);
                                        float state225 = v222;
                                        float state226 = 1e30f;
                                        uint state227 = v191;
                                        if (as_int(0u) < as_int((24u & 1u))) {
                                            uint v228 = confine_uint((v191 + 1u), length_in_tapes);
                                            float v229 = (in_tapes + 2)[v228];
                                            float v230 = fma(v222, in_tapes[v228], (in_tapes + 1)[v228]);
                                            float v231 = rint(v230);
                                            float v232 = v194 * v229;
                                            state225 = fma(v231, -v229, v222);
                                            state226 = lesser_float(fma(v231 - v230, v232, fabs(v232) * 0.5f), 1e30f);
                                            state227 = v191 + 16u;
                                        }
                                        float state233 = v223;
                                        float state234 = state226;
                                        uint state235 = state227;
                                        if (as_int(0u) < as_int((24u & 2u))) {
                                            uint v236 = confine_uint((state227 + 1u), length_in_tapes);
                                            float v237 = (in_tapes + 2)[v236];
                                            float v238 = fma(v223, in_tapes[v236], (in_tapes + 1)[v236]);
                                            float v239 = rint(v238);
                                            float v240 = v195 * v237;
                                            state233 = fma(v239, -v237, v223);
                                            state234 = lesser_float(fma(v239 - v238, v240, fabs(v240) * 0.5f), state226);
                                            state235 = state227 + 16u;
                                        }
                                        float state241 = v224;
                                        float state242 = state234;
                                        uint state243 = state235;
                                        if (as_int(0u) < as_int((24u & 4u))) {
                                            uint v244 = confine_uint((state235 + 1u), length_in_tapes);
                                            float v245 = (in_tapes + 2)[v244];
                                            float v246 = fma(v224, in_tapes[v244], (in_tapes + 1)[v244]);
                                            float v247 = rint(v246);
                                            float v248 = v196 * v245;
                                            state241 = fma(v247, -v245, v224);
                                            state242 = lesser_float(fma(v247 - v246, v248, fabs(v248) * 0.5f), state234);
                                            state243 = state235 + 16u;
                                        }
                                        uint v249 = 24u >> 3u;
                                        float state250 = state225;
                                        float state251 = state225;
                                        float state252 = state233;
                                        float state253 = state241;
                                        if (as_int(v249) == as_int(0u)) {
                                            uint v254 = confine_uint((state243 + 1u), length_in_tapes);
                                            float v255 = state225 - in_tapes[v254];
                                            float v256 = state233 - (in_tapes + 1)[v254];
                                            float v257 = state241 - (in_tapes + 2)[v254];
                                            float v258 = sqrt(fma(v257, v257, fma(v256, v256, v255 * v255)));
                                            float v259 = 1.0f / greater_float(v258, 1e-30f);
                                            state250 = v258 - (in_tapes + 3)[v254];
                                            state251 = v255 * v259;
                                            state252 = v256 * v259;
                                            state253 = v257 * v259;
                                        }
                                        float state260 = state250;
                                        float state261 = state251;
                                        float state262 = state252;
                                        float state263 = state253;
                                        if (as_int(v249) == as_int(1u)) {
                                            uint v264 = confine_uint((state243 + 1u), length_in_tapes);
                                            float v265 = state225 - in_tapes[v264];
                                            float v266 = state233 - (in_tapes + 1)[v264];
                                            float v267 = state241 - (in_tapes + 2)[v264];
                                            float v268 = greater_float((fabs(v265) - (in_tapes + 3)[v264]), 0.0f);
                                            float v269 = greater_float((fabs(v266) - (in_tapes + 4)[v264]), 0.0f);
                                            float v270 = greater_float((fabs(v267) - (in_tapes + 5)[v264]), 0.0f);
                                            float v271 = sqrt(fma(v270, v270, fma(v269, v269, v268 * v268)));
                                            float v272 = 1.0f / greater_float(v271, 1e-30f);
                                            float v273 = as_float((as_uint((v268 * v272)) ^ (as_uint(v265) & 0x80000000u)));
                                            float v274 = as_float((as_uint((v269 * v272)) ^ (as_uint(v266) & 0x80000000u)));
                                            float v275 = as_float((as_uint((v270 * v272)) ^ (as_uint(v267) & 0x80000000u)));
                                            state260 = v271;
                                            state261 = v273;
                                            state262 = v274;
                                            state263 = v275;
                                        }
                                        float state276 = state260;
                                        float state277 = state261;
                                        float state278 = state262;
                                        float state279 = state263;
                                        if (as_int(v249) == as_int(2u)) {
                                            uint v280 = confine_uint((state243 + 1u), length_in_tapes);
                                            float v281 = state225 - in_tapes[v280];
                                            float v282 = state233 - (in_tapes + 1)[v280];
                                            float v283 = state241 - (in_tapes + 2)[v280];
                                            float v284 = sqrt(fma(v281, v281, v283 * v283));
                                            float v285 = greater_float((v284 - (in_tapes + 3)[v280]), 0.0f);
                                            float v286 = greater_float((fabs(v282) - (in_tapes + 4)[v280]), 0.0f);
                                            float v287 = greater_float((-1e30f), 0.0f);
                                            float v288 = sqrt(fma(v287, v287, fma(v286, v286, v285 * v285)));
                                            float v289 = 1.0f / greater_float(v288, 1e-30f);
                                            float v290 = as_float((as_uint((v286 * v289)) ^ (as_uint(v282) & 0x80000000u)));
                                            float v291 = (v285 * v289) * (1.0f / greater_float(v284, 1e-30f));
                                            state276 = v288;
                                            state277 = v281 * v291;
                                            state278 = v290;
                                            state279 = v283 * v291;
                                        }
                                        float state292 = state276;
                                        float state293 = state277;
                                        float state294 = state278;
                                        float state295 = state279;
                                        if (as_int(v249) == as_int(3u)) {
                                            uint v296 = confine_uint((state243 + 1u), length_in_tapes);
                                            float v297 = in_tapes[v296];
                                            float v298 = (in_tapes + 1)[v296];
                                            float v299 = (in_tapes + 2)[v296];
                                            float v300 = fma(state241, v299, fma(state233, v298, fma(state225, v297, -(in_tapes + 3)[v296])));
                                            state292 = v300;
                                            state293 = v297;
                                            state294 = v298;
                                            state295 = v299;
                                        }
                                        float v301 = -fma(state295, state158, fma(state294, state157, state293 * state156));
                                        float v302 = fma(lesser_float((state292 / greater_float(v301, 1e-30f)), state242), 1.0f - v301, state292);
                                        int v303 = (lesser_float(fma(v221, 1.9073486e-6f, v210), fma(v221, v187, v212)) < state292) & ((v221 + v302) <= v205);
                                        int v304 = v303 & (as_int(state216) < as_int(4096u));
                                        state216 = state216 + 1u;
                                        state217 = v304;
                                        state218 = v221;
                                        state219 = state292;
                                        state220 = v303 ? v302 : 0.0f;
                                    }
                                    state214 = state218;
                                    state215 = state219;
                                }
                                float state305 = state214;
                                float state306 = state215;
                                if (!v213) {
                                    uint state307 = 0u;
                                    int state308 = 1;
                                    float state309 = v204;
                                    float state310 = 0.0f;
                                    float state311 = 0.0f;
                                    for (;;) {
                                        if (!(state308)) break;
                                        float v312 = state309 + state311;
                                        float v313 = fma(state156, v312, state153);
                                        float v314 = fma(state157, v312, state154);
                                        float v315 = fma(state158, v312, state155);
                                        float state316 = v313;
                                        if (as_int(v192) == as_int(0u)) {
                                            float array11[78];
                                            float array12[26];
                                            float array13[26];
                                            float array14[26];
                                            float array15[26];
                                            array11[0] = v313;
                                            uint v317 = 0u + 1u;
                                            array11[confine_uint(v317, 77u)] = v314;
                                            uint v318 = 0u + 2u;
                                            array11[confine_uint(v318, 77u)] = v315;
                                            float v319 = array11[0];
                                            float v320 = array11[1];
                                            float v321 = array11[2];
                                            uint v322 = confine_uint(((v191 + 0u) + 1u), length_in_tapes);
                                            float v323 = v319 - in_tapes[v322];
                                            float v324 = v320 - (in_tapes + 1)[v322];
                                            float v325 = v321 - (in_tapes + 2)[v322];
                                            float v326 = sqrt(fma(v323, v323, v325 * v325)) - (in_tapes + 3)[v322];
                                            float v327 = sqrt(fma(v326, v326, v324 * v324)) - (in_tapes + 4)[v322];
                                            array12[0] = v327;
                                            float v328 = array12[0];
                                            state316 = v328;
                                        }
                                        float state329 = state316;
                                        if (as_int(v192) == as_int(1u)) {
                                            float array16[78];
                                            float array17[26];
                                            float array18[26];
                                            float array19[26];
                                            float array20[26];
                                            array16[0] = v313;
                                            uint v330 = 0u + 1u;
                                            array16[confine_uint(v330, 77u)] = v314;
                                            uint v331 = 0u + 2u;
                                            array16[confine_uint(v331, 77u)] = v315;
                                            float v332 = array16[0];
                                            float v333 = array16[1];
                                            float v334 = array16[2];
                                            uint v335 = confine_uint(((v191 + 0u) + 1u), length_in_tapes);
                                            float v336 = fabs((v332 - in_tapes[v335])) - (in_tapes + 3)[v335];
                                            float v337 = fabs((v333 - (in_tapes + 1)[v335])) - (in_tapes + 4)[v335];
                                            float v338 = fabs((v334 - (in_tapes + 2)[v335])) - (in_tapes + 5)[v335];
                                            float v339 = greater_float(v336, 0.0f);
                                            float v340 = greater_float(v337, 0.0f);
                                            float v341 = greater_float(v338, 0.0f);
                                            float v342 = lesser_float(greater_float(greater_float(v336, v337), v338), 0.0f) + sqrt(fma(v341, v341, fma(v340, v340, v339 * v339)));
                                            array17[0] = v342;
                                            float v343 = array17[0];
                                            float v344 = v343 - in_tapes[confine_uint(((v191 + 16u) + 1u), length_in_tapes)];
                                            array17[0] = v344;
                                            float v345 = array16[0];
                                            float v346 = array16[1];
                                            float v347 = array16[2];
                                            uint v348 = confine_uint(((v191 + 32u) + 1u), length_in_tapes);
                                            float v349 = v345 - in_tapes[v348];
                                            float v350 = v346 - (in_tapes + 1)[v348];
                                            float v351 = v347 - (in_tapes + 2)[v348];
                                            float v352 = sqrt(fma(v351, v351, fma(v350, v350, v349 * v349))) - (in_tapes + 3)[v348];
                                            array17[1] = v352;
                                            float v353 = array17[0];
                                            float v354 = array17[confine_uint((0u + 1u), 25u)];
                                            array17[0] = greater_float(v353, (-v354));
                                            float v355 = array17[0];
                                            state329 = v355;
                                        }
                                        float state356 = state329;
                                        if (as_int(v192) == as_int(2u)) {
                                            float array21[78];
                                            float array22[26];
                                            float array23[26];
                                            float array24[26];
                                            float array25[26];
                                            array21[0] = v313;
                                            uint v357 = 0u + 1u;
                                            array21[confine_uint(v357, 77u)] = v314;
                                            uint v358 = 0u + 2u;
                                            array21[confine_uint(v358, 77u)] = v315;
                                            float v359 = array21[0];
                                            uint v360 = confine_uint(((v191 + 0u) + 1u), length_in_tapes);
                                            float v361 = rint(fma(v359, in_tapes[v360], (in_tapes + 1)[v360]));
                                            array21[3] = fma(v361, -(in_tapes + 2)[v360], v359);
                                            float v362 = array21[3];
                                            float v363 = array21[1];
                                            float v364 = array21[2];
                                            uint v365 = confine_uint(((v191 + 16u) + 1u), length_in_tapes);
                                            float v366 = fabs((v362 - in_tapes[v365])) - (in_tapes + 3)[v365];
                                            float v367 = fabs((v363 - (in_tapes + 1)[v365])) - (in_tapes + 4)[v365];
                                            float v368 = fabs((v364 - (in_tapes + 2)[v365])) - (in_tapes + 5)[v365];
                                            float v369 = greater_float(v366, 0.0f);
                                            float v370 = greater_float(v367, 0.0f);
                                            float v371 = greater_float(v368, 0.0f);
                                            float v372 = lesser_float(greater_float(greater_float(v366, v367), v368), 0.0f) + sqrt(fma(v371, v371, fma(v370, v370, v369 * v369)));
                                            array22[0] = v372;
                                            float v373 = array21[3];
                                            float v374 = array21[1];
                                            float v375 = array21[2];
                                            uint v376 = confine_uint(((v191 + 32u) + 1u), length_in_tapes);
                                            float v377 = fabs((v373 - in_tapes[v376])) - (in_tapes + 3)[v376];
                                            float v378 = fabs((v374 - (in_tapes + 1)[v376])) - (in_tapes + 4)[v376];
                                            float v379 = fabs((v375 - (in_tapes + 2)[v376])) - (in_tapes + 5)[v376];
                                            float v380 = greater_float(v377, 0.0f);
                                            float v381 = greater_float(v378, 0.0f);
                                            float v382 = greater_float(v379, 0.0f);
                                            float v383 = lesser_float(greater_float(greater_float(v377, v378), v379), 0.0f) + sqrt(fma(v382, v382, fma(v381, v381, v380 * v380)));
                                            array22[1] = v383;
                                            float v384 = array22[1];
                                            float v385 = v384 - in_tapes[confine_uint(((v191 + 48u) + 1u), length_in_tapes)];
                                            array22[1] = v385;
                                            float v386 = array22[0];
                                            float v387 = array22[confine_uint((0u + 1u), 25u)];
                                            array22[0] = greater_float(v386, (-v387));
                                            float v388 = array22[0];
                                            state356 = v388;
                                        }
                                        int v389 = state311 <= (state310 + greater_float(state356, 0.0f));
                                        float v390 = lesser_float(greater_float(((state311 * 1.96f) / (state311 + (state310 - state356))), 1.0f), 2.0f);
                                        float v391 = v389 ? v312 : state309;
                                        float v392 = v389 ? state356 : state310;
                                        int v393 = (lesser_float(fma(v391, 1.9073486e-6f, v210), fma(v391, v187, v212)) < v392) & ((v391 + v392) <= v205);
                                        int v394 = v393 & (as_int(state307) < as_int(4096u));
                                        float v395 = v393 ? (v389 ? (state356 * v390) : state310) : 0.0f;
                                        state307 = state307 + 1u;
                                        state308 = v394;
                                        state309 = v391;
                                        state310 = v392;
                                        state311 = v395;
                                    }
                                    state305 = state309;
                                    state306 = state310;
                                }
                                int v396 = (state306 <= lesser_float(fma(state305, 1.9073486e-6f, v210), fma(state305, v187, v212))) & (state305 <= v205);
                                state207 = v396;
                                state208 = state305;
                            }
                            state182 = state207;
                            state183 = state208;
                        }
                        float v397 = 0 ? (-1.0f) : greater_float((state183 * state159), v130);
                        int v398 = state182 & ((v397 < state79) | ((v397 == state79) & (as_int(v133) < as_int(state80))));
                        state134 = v398 ? v397 : state79;
                        state135 = v398 ? v133 : state80;
                    }
                    state121 = state134;
                    state122 = state134;
                    state123 = state135;
                }
                state84 = state100;
                state85 = state121;
                state86 = state122;
                state87 = state123;
            }
            state77 = state84;
            state78 = state85;
            state79 = state86;
            state80 = state87;
        }
        float state399 = in_background_x;
        float state400 = in_background_y;
        float state401 = in_background_z;
        if (as_int(state80) < as_int(2147483647u)) {
            // Find the normal, object by object.
            uint v402 = state80 * 17u;
            uint v403 = confine_uint(v402, length_in_objects);
            float v404 = (in_objects + 1)[v403];
            uint v405 = confine_uint((v402 + 5u), length_in_objects);
            float v406 = in_objects[v405];
            float v407 = (in_objects + 1)[v405];
            float v408 = (in_objects + 2)[v405];
            float v409 = (in_objects + 3)[v405];
            float v410 = (in_objects + 4)[v405];
            float v411 = (in_objects + 5)[v405];
            float v412 = (in_objects + 6)[v405];
            float v413 = (in_objects + 7)[v405];
            float v414 = (in_objects + 8)[v405];
            float v415 = (in_objects + 9)[v405];
            float v416 = (in_objects + 10)[v405];
            float v417 = (in_objects + 11)[v405];
            uint v418 = as_uint(in_objects[v403]);
            uint v419 = as_uint((in_objects + 2)[v403]);
            float state420 = state7 - v406;
            float state421 = state8 - v407;
            float state422 = state9 - v408;
            float state423 = state10;
            float state424 = state11;
            float state425 = state12;
            float state426 = 1.0f;
            if (as_int(0u) < as_int((v419 & 1u))) {
                float v427 = fma(v411, state12, fma(v410, state11, v409 * state10));
                float v428 = fma(v414, state12, fma(v413, state11, v412 * state10));
                float v429 = fma(v417, state12, fma(v416, state11, v415 * state10));
                float v430 = 1.0f / sqrt(fma(v429, v429, fma(v428, v428, v427 * v427)));
                float v431 = state7 - v406;
                float v432 = state8 - v407;
                float v433 = state9 - v408;
                state420 = fma(v411, v433, fma(v410, v432, v409 * v431));
                state421 = fma(v414, v433, fma(v413, v432, v412 * v431));
                state422 = fma(v417, v433, fma(v416, v432, v415 * v431));
                state423 = v427 * v430;
                state424 = v428 * v430;
                state425 = v429 * v430;
                state426 = v430;
            }
            float state434 = state79;
            if (as_int(0u) < as_int((v419 & 1u))) {
                state434 = state79 / state426;
            }
            float v435 = fma(state423, state434, state420);
            float v436 = fma(state424, state434, state421);
            float v437 = fma(state425, state434, state422);
            if (as_int(v418) == as_int(0u)) {
            }
            if (as_int(v418) == as_int(1u)) {
            }
            float state438 = v435;
            float state439 = v436;
            float state440 = v437;
            float state441 = 0.0f;
            if (as_int(v418) == as_int(2u)) {
                uint v442 = as_uint(v404);
                uint v443 = confine_uint(v442, length_in_tapes);
                uint v444 = v442 + 16u;
                uint v445 = as_uint((in_tapes + 1)[v443]);
                int v446 = as_int(0u) <= as_int(as_uint((in_tapes + 2)[v443]));
                float state447 = v435;
                float state448 = v435;
                float state449 = v436;
                float state450 = v437;
                if (v446) {
                    float state451 = v435;
                    uint state452 = v444;
                    if (as_int(0u) < as_int((24u & 1u))) {
                        uint v453 = confine_uint((v444 + 1u), length_in_tapes);
                        float v454 = rint(fma(v435, in_tapes[v453], (in_tapes + 1)[v453]));
                        state451 = fma(v454, -(in_tapes + 2)[v453], v435);
                        state452 = v444 + 16u;
                    }
                    float state455 = v436;
                    uint state456 = state452;
                    if (as_int(0u) < as_int((24u & 2u))) {
                        uint v457 = confine_uint((state452 + 1u), length_in_tapes);
                        float v458 = rint(fma(v436, in_tapes[v457], (in_tapes + 1)[v457]));
                        state455 = fma(v458, -(in_tapes + 2)[v457], v436);
                        state456 = state452 + 16u;
                    }
                    float state459 = v437;
                    uint state460 = state456;
                    if (as_int(0u) < as_int((24u & 4u))) {
                        uint v461 = confine_uint((state456 + 1u), length_in_tapes);
                        float v462 = rint(fma(v437, in_tapes[v461], (in_tapes + 1)[v461]));
                        state459 = fma(v462, -(in_tapes + 2)[v461], v437);
                        state460 = state456 + 16u;
                    }
                    uint v463 = 24u >> 3u;
                    float state464 = state451;
                    float state465 = state451;
                    float state466 = state455;
                    float state467 = state459;
                    if (as_int(v463) == as_int(0u)) {
                        uint v468 = confine_uint((state460 + 1u), length_in_tapes);
                        float v469 = state451 - in_tapes[v468];
                        float v470 = state455 - (in_tapes + 1)[v468];
                        float v471 = state459 - (in_tapes + 2)[v468];
                        float v472 = sqrt(fma(v471, v471, fma(v470, v470, v469 * v469)));
                        float v473 = 1.0f / greater_float(v472, 1e-30f);
                        state464 = v472 - (in_tapes + 3)[v468];
                        state465 = v469 * v473;
                        state466 = v470 * v473;
                        state467 = v471 * v473;
                    }
                    float state474 = state464;
                    float state475 = state465;
                    float state476 = state466;
                    float state477 = state467;
                    if (as_int(v463) == as_int(1u)) {
                        uint v478 = confine_uint((state460 + 1u), length_in_tapes);
                        float v479 = state451 - in_tapes[v478];
                        float v480 = state455 - (in_tapes + 1)[v478];
                        float v481 = state459 - (in_tapes + 2)[v478];
                        float v482 = fabs(v479) - (in_tapes + 3)[v478];
                        float v483 = fabs(v480) - (in_tapes + 4)[v478];
                        float v484 = fabs(v481) - (in_tapes + 5)[v478];
                        float v485 = greater_float(v482, 0.0f);
                        float v486 = greater_float(v483, 0.0f);
                        float v487 = greater_float(v484, 0.0f);
                        float v488 = sqrt(fma(v487, v487, fma(v486, v486, v485 * v485)));
                        float v489 = greater_float(greater_float(v482, v483), v484);
                        int v490 = 0.0f < v488;
                        float v491 = 1.0f / greater_float(v488, 1e-30f);
                        uint v492 = as_uint((v490 ? (v485 * v491) : ((v489 <= v482) ? 1.0f : 0.0f))) ^ (as_uint(v479) & 0x80000000u);
                        uint v493 = as_uint((v490 ? (v486 * v491) : ((v489 <= v483) ? 1.0f : 0.0f))) ^ (as_uint(v480) & 0x80000000u);
                        uint v494 = as_uint((v490 ? (v487 * v491) : ((v489 <= v484) ? 1.0f : 0.0f))) ^ (as_uint(v481) & 0x80000000u);
                        state474 = lesser_float(v489, 0.0f) + v488;
                        state475 = as_float(v492);
                        state476 = as_float(v493);
                        state477 = as_float(v494);
                    }
                    float state495 = state474;
                    float state496 = state475;
                    float state497 = state476;
                    float state498 = state477;
                    if (as_int(v463) == as_int(2u)) {
                        uint v499 = confine_uint((state460 + 1u), length_in_tapes);
                        float v500 = state451 - in_tapes[v499];
                        float v501 = state455 - (in_tapes + 1)[v499];
                        float v502 = state459 - (in_tapes + 2)[v499];
                        float v503 = sqrt(fma(v500, v500, v502 * v502));
                        float v504 = v503 - (in_tapes + 3)[v499];
                        float v505 = fabs(v501) - (in_tapes + 4)[v499];
                        float v506 = greater_float(v504, 0.0f);
                        float v507 = greater_float(v505, 0.0f);
                        float v508 = greater_float((-1e30f), 0.0f);
                        float v509 = sqrt(fma(v508, v508, fma(v507, v507, v506 * v506)));
                        float v510 = greater_float(greater_float(v504, v505), (-1e30f));
                        int v511 = 0.0f < v509;
                        float v512 = 1.0f / greater_float(v509, 1e-30f);
                        uint v513 = as_uint((v511 ? (v507 * v512) : ((v510 <= v505) ? 1.0f : 0.0f))) ^ (as_uint(v501) & 0x80000000u);
                        float v514 = (v511 ? (v506 * v512) : ((v510 <= v504) ? 1.0f : 0.0f)) * (1.0f / greater_float(v503, 1e-30f));
                        state495 = lesser_float(v510, 0.0f) + v509;
                        state496 = v500 * v514;
                        state497 = as_float(v513);
                        state498 = v502 * v514;
                    }
                    float state515 = state495;
                    float state516 = state496;
                    float state517 = state497;
                    float state518 = state498;
                    if (as_int(v463) == as_int(3u)) {
                        uint v519 = confine_uint((state460 + 1u), length_in_tapes);
                        float v520 = in_tapes[v519];
                        float v521 = (in_tapes + 1)[v519];
                        float v522 = (in_tapes + 2)[v519];
                        float v523 = fma(state459, v522, fma(state455, v521, fma(state451, v520, -(in_tapes + 3)[v519])));
                        state515 = v523;
                        state516 = v520;
                        state517 = v521;
                        state518 = v522;
                    }
                    state447 = state515;
                    state448 = state516;
                    state449 = state517;
                    state450 = state518;
                }
                float state524 = state447;
                float state525 = state448;
                float state526 = state449;
                float state527 = state450;
                if (!v446) {
                    float state528 = v435;
                    float state529 = v435;
                    float state530 = v436;
                    float state531 = v437;
                    if (as_int(v445) == as_int(0u)) {
                        float array26[78];
                        float array27[26];
                        float array28[26];
                        float array29[26];
                        float array30[26];
                        array26[0] = v435;
                        uint v532 = 0u + 1u;
                        array26[confine_uint(v532, 77u)] = v436;
                        uint v533 = 0u + 2u;
                        array26[confine_uint(v533, 77u)] = v437;
                        float v534 = array26[0];
                        float v535 = array26[1];
                        float v536 = array26[2];
                        uint v537 = confine_uint(((v444 + 0u) + 1u), length_in_tapes);
                        float v538 = v534 - in_tapes[v537];
                        float v539 = v535 - (in_tapes + 1)[v537];
                        float v540 = v536 - (in_tapes + 2)[v537];
                        float v541 = sqrt(fma(v538, v538, v540 * v540));
                        float v542 = v541 - (in_tapes + 3)[v537];
                        float v543 = sqrt(fma(v542, v542, v539 * v539));
                        float v544 = v542 * (1.0f / greater_float(v541, 1e-30f));
                        float v545 = 1.0f / greater_float(v543, 1e-30f);
                        array27[0] = v543 - (in_tapes + 4)[v537];
                        array28[0] = (v538 * v544) * v545;
                        array29[0] = v539 * v545;
                        array30[0] = (v540 * v544) * v545;
                        float v546 = array27[0];
                        float v547 = array28[0];
                        float v548 = array29[0];
                        float v549 = array30[0];
                        state528 = v546;
                        state529 = v547;
                        state530 = v548;
                        state531 = v549;
                    }
                    float state550 = state528;
                    float state551 = state529;
                    float state552 = state530;
                    float state553 = state531;
                    if (as_int(v445) == as_int(1u)) {
                        float array31[78];
                        float array32[26];
                        float array33[26];
                        float array34[26];
                        float array35[26];
                        array31[0] = v435;
                        uint v554 = 0u + 1u;
                        array31[confine_uint(v554, 77u)] = v436;
                        uint v555 = 0u + 2u;
                        array31[confine_uint(v555, 77u)] = v437;
                        float v556 = array31[0];
                        float v557 = array31[1];
                        float v558 = array31[2];
                        uint v559 = confine_uint(((v444 + 0u) + 1u), length_in_tapes);
                        float v560 = v556 - in_tapes[v559];
                        float v561 = v557 - (in_tapes + 1)[v559];
                        float v562 = v558 - (in_tapes + 2)[v559];
                        float v563 = fabs(v560) - (in_tapes + 3)[v559];
                        float v564 = fabs(v561) - (in_tapes + 4)[v559];
                        float v565 = fabs(v562) - (in_tapes + 5)[v559];
                        float v566 = greater_float(v563, 0.0f);
                        float v567 = greater_float(v564, 0.0f);
                        float v568 = greater_float(v565, 0.0f);
                        float v569 = sqrt(fma(v568, v568, fma(v567, v567, v566 * v566)));
                        float v570 = greater_float(greater_float(v563, v564), v565);
                        int v571 = 0.0f < v569;
                        float v572 = 1.0f / greater_float(v569, 1e-30f);
                        uint v573 = as_uint((v571 ? (v566 * v572) : ((v570 <= v563) ? 1.0f : 0.0f))) ^ (as_uint(v560) & 0x80000000u);
                        uint v574 = as_uint((v571 ? (v567 * v572) : ((v570 <= v564) ? 1.0f : 0.0f))) ^ (as_uint(v561) & 0x80000000u);
                        uint v575 = as_uint((v571 ? (v568 * v572) : ((v570 <= v565) ? 1.0f : 0.0f))) ^ (as_uint(v562) & 0x80000000u);
                        array32[0] = lesser_float(v570, 0.0f) + v569;
                        array33[0] = as_float(v573);
                        array34[0] = as_float(v574);
                        array35[0] = as_float(v575);
                        float v576 = array32[0];
                        float v577 = v576 - in_tapes[confine_uint(((v444 + 16u) + 1u), length_in_tapes)];
                        array32[0] = v577;
                        float v578 = array31[0];
                        float v579 = array31[1];
                        float v580 = array31[2];
                        uint v581 = confine_uint(((v444 + 32u) + 1u), length_in_tapes);
                        float v582 = v578 - in_tapes[v581];
                        float v583 = v579 - (in_tapes + 1)[v581];
                        float v584 = v580 - (in_tapes + 2)[v581];
                        float v585 = sqrt(fma(v584, v584, fma(v583, v583, v582 * v582)));
                        float v586 = 1.0f / greater_float(v585, 1e-30f);
                        array32[1] = v585 - (in_tapes + 3)[v581];
                        array33[1] = v582 * v586;
                        array34[1] = v583 * v586;
                        array35[1] = v584 * v586;
                        float v587 = array32[0];
                        float v588 = array33[0];
                        float v589 = array34[0];
                        float v590 = array35[0];
                        uint v591 = 0u + 1u;
                        float v592 = array32[confine_uint(v591, 25u)];
                        float v593 = array33[confine_uint(v591, 25u)];
                        float v594 = array34[confine_uint(v591, 25u)];
                        float v595 = array35[confine_uint(v591, 25u)];
                        int v596 = (-v592) < v587;
                        array32[0] = greater_float(v587, (-v592));
                        array33[0] = v596 ? v588 : (-v593);
                        array34[0] = v596 ? v589 : (-v594);
                        array35[0] = v596 ? v590 : (-v595);
                        float v597 = array32[0];
                        float v598 = array33[0];
                        float v599 = array34[0];
                        float v600 = array35[0];
                        state550 = v597;
                        state551 = v598;
                        state552 = v599;
                        state553 = v600;
                    }
                    float state601 = state550;
                    float state602 = state551;
                    float state603 = state552;
                    float state604 = state553;
                    if (as_int(v445) == as_int(2u)) {
                        float array36[78];
                        float array37[26];
                        float array38[26];
                        float array39[26];
                        float array40[26];
                        array36[0] = v435;
                        uint v605 = 0u + 1u;
                        array36[confine_uint(v605, 77u)] = v436;
                        uint v606 = 0u + 2u;
                        array36[confine_uint(v606, 77u)] = v437;
                        float v607 = array36[0];
                        uint v608 = confine_uint(((v444 + 0u) + 1u), length_in_tapes);
                        float v609 = rint(fma(v607, in_tapes[v608], (in_tapes + 1)[v608]));
                        array36[3] = fma(v609, -(in_tapes + 2)[v608], v607);
                        float v610 = array36[3];
                        float v611 = array36[1];
                        float v612 = array36[2];
                        uint v613 = confine_uint(((v444 + 16u) + 1u), length_in_tapes);
                        float v614 = v610 - in_tapes[v613];
                        float v615 = v611 - (in_tapes + 1)[v613];
                        float v616 = v612 - (in_tapes + 2)[v613];
                        float v617 = fabs(v614) - (in_tapes + 3)[v613];
                        float v618 = fabs(v615) - (in_tapes + 4)[v613];
                        float v619 = fabs(v616) - (in_tapes + 5)[v613];
                        float v620 = greater_float(v617, 0.0f);
                        float v621 = greater_float(v618, 0.0f);
                        float v622 = greater_float(v619, 0.0f);
                        float v623 = sqrt(fma(v622, v622, fma(v621, v621, v620 * v620)));
                        float v624 = greater_float(greater_float(v617, v618), v619);
                        int v625 = 0.0f < v623;
                        float v626 = 1.0f / greater_float(v623, 1e-30f);
                        uint v627 = as_uint((v625 ? (v620 * v626) : ((v624 <= v617) ? 1.0f : 0.0f))) ^ (as_uint(v614) & 0x80000000u);
                        uint v628 = as_uint((v625 ? (v621 * v626) : ((v624 <= v618) ? 1.0f : 0.0f))) ^ (as_uint(v615) & 0x80000000u);
                        uint v629 = as_uint((v625 ? (v622 * v626) : ((v624 <= v619) ? 1.0f : 0.0f))) ^ (as_uint(v616) & 0x80000000u);
                        array37[0] = lesser_float(v624, 0.0f) + v623;
                        array38[0] = as_float(v627);
                        array39[0] = as_float(v628);
                        array40[0] = as_float(v629);
                        float v630 = array36[3];
                        float v631 = array36[1];
                        float v632 = array36[2];
                        uint v633 = confine_uint(((v444 + 32u) + 1u), length_in_tapes);
                        float v634 = v630 - in_tapes[v633];
                        float v635 = v631 - (in_tapes + 1)[v633];
                        float v636 = v632 - (in_tapes + 2)[v633];
                        float v637 = fabs(v634) - (in_tapes + 3)[v633];
                        float v638 = fabs(v635) - (in_tapes + 4)[v633];
                        float v639 = fabs(v636) - (in_tapes + 5)[v633];
                        float v640 = greater_float(v637, 0.0f);
                        float v641 = greater_float(v638, 0.0f);
                        float v642 = greater_float(v639, 0.0f);
                        float v643 = sqrt(fma(v642, v642, fma(v641, v641, v640 * v640)));
                        float v644 = greater_float(greater_float(v637, v638), v639);
                        int v645 = 0.0f < v643;
                        float v646 = 1.0f / greater_float(v643, 1e-30f);
                        uint v647 = as_uint((v645 ? (v640 * v646) : ((v644 <= v637) ? 1.0f : 0.0f))) ^ (as_uint(v634) & 0x80000000u);
                        uint v648 = as_uint((v645 ? (v641 * v646) : ((v644 <= v638) ? 1.0f : 0.0f))) ^ (as_uint(v635) & 0x80000000u);
                        uint v649 = as_uint((v645 ? (v642 * v646) : ((v644 <= v639) ? 1.0f : 0.0f))) ^ (as_uint(v636) & 0x80000000u);
                        array37[1] = lesser_float(v644, 0.0f) + v643;
                        array38[1] = as_float(v647);
                        array39[1] = as_float(v648);
                        array40[1] = as_float(v649);
                        float v650 = array37[1];
                        float v651 = v650 - in_tapes[confine_uint(((v444 + 48u) + 1u), length_in_tapes)];
                        array37[1] = v651;
                        float v652 = array37[0];
                        float v653 = array38[0];
                        float v654 = array39[0];
                        float v655 = array40[0];
                        uint v656 = 0u + 1u;
                        float v657 = array37[confine_uint(v656, 25u)];
                        float v658 = array38[confine_uint(v656, 25u)];
                        float v659 = array39[confine_uint(v656, 25u)];
                        float v660 = array40[confine_uint(v656, 25u)];
                        int v661 = (-v657) < v652;
                        array37[0] = greater_float(v652, (-v657));
                        array38[0] = v661 ? v653 : (-v658);
                        array39[0] = v661 ? v654 : (-v659);
                        array40[0] = v661 ? v655 : (-v660);
                        float v662 = array37[0];
                        float v663 = array38[0];
                        float v664 = array39[0];
                        float v665 = array40[0];
                        state601 = v662;
                        state602 = v663;
                        state603 = v664;
                        state604 = v665;
                    }
                    state524 = state601;
                    state525 = state602;
                    state526 = state603;
                    state527 = state604;
                }
                float v666 = greater_float(greater_float(fabs(v435), fabs(v436)), fabs(v437)) * 1.9073486e-6f;
                float v667 = greater_float(fabs((v435 - (in_tapes + 11)[v443])), fabs((v436 - (in_tapes + 12)[v443])));
                float v668 = fma(greater_float(v667, fabs((v437 - (in_tapes + 13)[v443]))), (in_tapes + 10)[v443], v666);
                float v669 = fma(lesser_float((v666 + (in_tapes + 9)[v443]), v668), 3.0f, -state524);
                state438 = state525;
                state439 = state526;
                state440 = state527;
                state441 = greater_float(v669, 0.0f);
            }
            float state670 = state438;
            float state671 = state439;
            float state672 = state440;
            if (as_int(0u) < as_int((v419 & 1u))) {
                state670 = fma(v415, state440, fma(v412, state439, v409 * state438));
                state671 = fma(v416, state440, fma(v413, state439, v410 * state438));
                state672 = fma(v417, state440, fma(v414, state439, v411 * state438));
            }
            float v673 = sqrt(fma(state672, state672, fma(state671, state671, state670 * state670)));
            float v674 = 1.0f / v673;
            float v675 = (0.0f < fma(state672, state12, fma(state671, state11, state670 * state10))) ? (-v674) : v674;
            int v676 = (1e-18f < v673) & (v673 < 1e18f);
            float v677 = v676 ? (state670 * v675) : (-state10);
            float v678 = v676 ? (state671 * v675) : (-state11);
            float v679 = v676 ? (state672 * v675) : (-state12);
            float v680 = greater_float(greater_float(fabs(state7), fabs(state8)), fabs(state9)) + state79;
            float v681 = fma(state441, v676 ? v674 : 1.0f, (v680 + (in_objects + 4)[v403]) * 9.536743e-7f);
            float v682 = fma(v677, v681, fma(state10, state79, state7));
            float v683 = fma(v678, v681, fma(state11, state79, state8));
            float v684 = fma(v679, v681, fma(state12, state79, state9));
            uint v685 = as_uint((in_objects + 3)[v403]);
            int v686 = as_int(state80) < as_int(2147483647u);
            float v687 = in_materials[confine_uint(((v685 * 26u) + 25u), length_in_materials)];
            uint state688 = 0u;
            float state689 = 0.0f;
            float state690 = 0.0f;
            float state691 = 0.0f;
            float state692 = 0.0f;
            float state693 = 0.0f;
            float state694 = 0.0f;
            for (;;) {
                if (!(as_int(state688) < as_int(in_light_count))) break;
                uint v695 = confine_uint((state688 * 8u), length_in_lights);
                float v696 = in_lights[v695];
                float v697 = (in_lights + 1)[v695];
                float v698 = (in_lights + 2)[v695];
                float state699 = v696;
                float state700 = v697;
                float state701 = v698;
                float state702 = in_far;
                float state703 = 1.0f;
                if (0.0f < (in_lights + 6)[v695]) {
                    float v704 = v696 - v682;
                    float v705 = v697 - v683;
                    float v706 = v698 - v684;
                    float v707 = sqrt(fma(v706, v706, fma(v705, v705, v704 * v704)));
                    float v708 = 1.0f / v707;
                    state699 = v704 * v708;
                    state700 = v705 * v708;
                    state701 = v706 * v708;
                    state702 = lesser_float(v707, in_far);
                    state703 = v708 * v708;
                }
                float v709 = fma(v679, state701, fma(v678, state700, v677 * state699));
                int v710 = v686 & (0.0f < v709);
                int state711 = v710;
                if ((0.0f < (in_lights + 7)[v695]) & v710) {
                    float v712 = v710 ? state702 : (-1.0f);
                    // Walk a tree.
                    float v713 = lesser_float(greater_float((1.0f / state699), (-1e18f)), 1e18f);
                    float v714 = lesser_float(greater_float((1.0f / state700), (-1e18f)), 1e18f);
                    float v715 = lesser_float(greater_float((1.0f / state701), (-1e18f)), 1e18f);
                    float v716 = greater_float(greater_float(fabs(v682), fabs(v683)), fabs(v684)) * 1.9073486e-6f;
                    float v717 = -((v682 + v716) * v713);
                    float v718 = -((v683 + v716) * v714);
                    float v719 = -((v684 + v716) * v715);
                    float v720 = (v716 - v682) * v713;
                    float v721 = (v716 - v683) * v714;
                    float v722 = (v716 - v684) * v715;
                    float v723 = (fabs(state699) < 1e-18f) ? 1e-18f : state699;
                    float v724 = (fabs(state700) < 1e-18f) ? 1e-18f : state700;
                    float v725 = (fabs(state701) < 1e-18f) ? 1e-18f : state701;
                    float v726 = v682;
                    float v727 = v682;
                    float v728 = v683;
                    float v729 = v683;
                    float v730 = v684;
                    float v731 = v684;
                    float v732 = greater_float(greater_float(greater_float(v727, (-v726)), greater_float(v729, (-v728))), greater_float(v731, (-v730)));
                    float v733 = v732 * 3.8146973e-6f;
                    float v734 = v726 - v733;
                    float v735 = v728 - v733;
                    float v736 = v730 - v733;
                    float v737 = v727 + v733;
                    float v738 = v729 + v733;
                    float v739 = v731 + v733;
                    float v740 = v723;
                    float v741 = v723;
                    uint v742 = 0u + 24u;
                    int v743 = 0.0f < v741;
                    uint v744 = v743 ? 0u : v742;
                    uint v745 = v743 ? v742 : 0u;
                    float8 v746 = (float8)((v743 ? v737 : v734));
                    float8 v747 = (float8)((v743 ? v734 : v737));
                    float8 v748 = (float8)((0.9999981f / (v743 ? v741 : v740)));
                    float v749 = (((v740 < 0.0f) & (0.0f < v741)) ? 0.9999981f : 1.0000019f) / (v743 ? v740 : v741);
                    float v750 = v724;
                    float v751 = v724;
                    uint v752 = 8u + 24u;
                    int v753 = 0.0f < v751;
                    uint v754 = v753 ? 8u : v752;
                    uint v755 = v753 ? v752 : 8u;
                    float8 v756 = (float8)((v753 ? v738 : v735));
                    float8 v757 = (float8)((v753 ? v735 : v738));
                    float8 v758 = (float8)((0.9999981f / (v753 ? v751 : v750)));
                    float v759 = (((v750 < 0.0f) & (0.0f < v751)) ? 0.9999981f : 1.0000019f) / (v753 ? v750 : v751);
                    float v760 = v725;
                    float v761 = v725;
                    uint v762 = 16u + 24u;
                    int v763 = 0.0f < v761;
                    uint v764 = v763 ? 16u : v762;
                    uint v765 = v763 ? v762 : 16u;
                    float8 v766 = (float8)((v763 ? v739 : v736));
                    float8 v767 = (float8)((v763 ? v736 : v739));
                    float8 v768 = (float8)((0.9999981f / (v763 ? v761 : v760)));
                    float v769 = (((v760 < 0.0f) & (0.0f < v761)) ? 0.9999981f : 1.0000019f) / (v763 ? v760 : v761);
                    float array41[142];
                    uint array42[142];
                    array41[0] = 0.0f;
                    array42[0] = 0u << 1u;
                    uint state770 = 1u;
                    float state771 = v712;
                    float state772 = v712;
                    uint state773 = 2147483647u;
                    for (;;) {
                        if (!(as_int(0u) < as_int(state770))) break;
                        uint v774 = state770 - 1u;
                        float v775 = array41[confine_uint(v774, 141u)];
                        uint v776 = array42[confine_uint(v774, 141u)];
                        uint state777 = v774;
                        float state778 = state771;
                        float state779 = state772;
                        uint state780 = state773;
                        if (v775 <= state771) {
                            uint v781 = v776 >> 1u;
                            uint v782 = as_uint(in_object_nodes[confine_uint((v781 + 48u), length_in_object_nodes)]);
                            int v783 = as_int(v782) < as_int(0u);
                            int state784 = 1;
                            if ((as_int(0u) < as_int((v776 & 1u))) & (!(v783 & 1))) {
                                float v785 = fma(v713, in_object_nodes[confine_uint(v781, length_in_object_nodes)], v717);
                                float v786 = fma(v713, in_object_nodes[confine_uint((v781 + 24u), length_in_object_nodes)], v720);
                                float v787 = fma(v714, in_object_nodes[confine_uint((v781 + 8u), length_in_object_nodes)], v718);
                                float v788 = fma(v714, in_object_nodes[confine_uint((v781 + 32u), length_in_object_nodes)], v721);
                                float v789 = fma(v715, in_object_nodes[confine_uint((v781 + 16u), length_in_object_nodes)], v719);
                                float v790 = fma(v715, in_object_nodes[confine_uint((v781 + 40u), length_in_object_nodes)], v722);
                                float v791 = greater_float(lesser_float(v789, v790), greater_float(lesser_float(v787, v788), greater_float(lesser_float(v785, v786), 0.0f)));
                                float v792 = lesser_float(greater_float(v789, v790), lesser_float(greater_float(v787, v788), lesser_float(greater_float(v785, v786), state772)));
                                state784 = v791 <= v792;
                            }
                            uint state793 = v774;
                            if (state784 & (!v783)) {
                                uint v794 = (v781 & 0xfffffff8u) + (v782 & 0xfffffffeu);
                                float8 v795 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v794 + v744), length_in_object_nodes)) - v746) * v748), (float8)(0.0f));
                                float8 v796 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v794 + v745), length_in_object_nodes)) - v747) * (float8)(v749)), (float8)(state771));
                                float8 v797 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v794 + v754), length_in_object_nodes)) - v756) * v758), v795);
                                float8 v798 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v794 + v755), length_in_object_nodes)) - v757) * (float8)(v759)), v796);
                                float8 v799 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v794 + v764), length_in_object_nodes)) - v766) * v768), v797);
                                float8 v800 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v794 + v765), length_in_object_nodes)) - v767) * (float8)(v769)), v798);
                                uint state801 = v774;
                                if ((as_int((v782 & 1u)) == as_int(0u)) | 1) {
                                    uint v802 = v794 << 1u;
                                    uint state803 = v774;
                                    uint state804 = at_most(v799, v800);
                                    for (;;) {
                                        if (!(as_int(0u) < as_int(state804))) break;
                                        uint v805 = lowest_bit(state804);
                                        float v806 = pick(v799, v805);
                                        uint v807 = v802 + (v805 << 1u);
                                        array41[confine_uint(state803, 141u)] = v806;
                                        array42[confine_uint(state803, 141u)] = v807;
                                        uint state808 = state803;
                                        for (;;) {
                                            float v809 = array41[confine_uint(greater_uint((state808 - 1u), v774), 141u)];
                                            if (!(v809 < v806)) break;
                                            uint v810 = state808 - 1u;
                                            float v811 = array41[confine_uint(v810, 141u)];
                                            uint v812 = array42[confine_uint(v810, 141u)];
                                            array41[confine_uint(state808, 141u)] = v811;
                                            array42[confine_uint(state808, 141u)] = v812;
                                            uint v813 = state808 - 1u;
                                            array41[confine_uint(v813, 141u)] = v806;
                                            array42[confine_uint(v813, 141u)] = v807;
                                            state808 = state808 - 1u;
                                        }
                                        state803 = state803 + 1u;
                                        state804 = state804 & (state804 - 1u);
                                    }
                                    state801 = state803;
                                }
                                state793 = state801;
                            }
                            float state814 = state771;
                            float state815 = state772;
                            uint state816 = state773;
                            if (state784 & v783) {
                                float v817 = fma(v713, in_object_nodes[confine_uint(v781, length_in_object_nodes)], v717);
                                float v818 = fma(v713, in_object_nodes[confine_uint((v781 + 24u), length_in_object_nodes)], v720);
                                float v819 = fma(v714, in_object_nodes[confine_uint((v781 + 8u), length_in_object_nodes)], v718);
                                float v820 = fma(v714, in_object_nodes[confine_uint((v781 + 32u), length_in_object_nodes)], v721);
                                float v821 = fma(v715, in_object_nodes[confine_uint((v781 + 16u), length_in_object_nodes)], v719);
                                float v822 = fma(v715, in_object_nodes[confine_uint((v781 + 40u), length_in_object_nodes)], v722);
                                float v823 = greater_float(lesser_float(v821, v822), greater_float(lesser_float(v819, v820), greater_float(lesser_float(v817, v818), 0.0f)));
                                float v824 = lesser_float(greater_float(v821, v822), lesser_float(greater_float(v819, v820), lesser_float(greater_float(v817, v818), state772)));
                                int v825 = v823 <= v824;
                                uint v826 = (as_uint(in_object_nodes[confine_uint((v781 + 48u), length_in_object_nodes)]) << 1u) >> 4u;
                                float state827 = state772;
                                uint state828 = state773;
                                if (v825) {
                                    uint v829 = v826 * 17u;
                                    uint v830 = confine_uint(v829, length_in_objects);
                                    float v831 = (in_objects + 1)[v830];
                                    uint v832 = confine_uint((v829 + 5u), length_in_objects);
                                    float v833 = in_objects[v832];
                                    float v834 = (in_objects + 1)[v832];
                                    float v835 = (in_objects + 2)[v832];
                                    float v836 = (in_objects + 3)[v832];
                                    float v837 = (in_objects + 4)[v832];
                                    float v838 = (in_objects + 5)[v832];
                                    float v839 = (in_objects + 6)[v832];
                                    float v840 = (in_objects + 7)[v832];
                                    float v841 = (in_objects + 8)[v832];
                                    float v842 = (in_objects + 9)[v832];
                                    float v843 = (in_objects + 10)[v832];
                                    float v844 = (in_objects + 11)[v832];
                                    uint v845 = as_uint(in_objects[v830]);
                                    float state846 = v682 - v833;
                                    float state847 = v683 - v834;
                                    float state848 = v684 - v835;
                                    float state849 = state699;
                                    float state850 = state700;
                                    float state851 = state701;
                                    float state852 = 1.0f;
                                    if (as_int(0u) < as_int((as_uint((in_objects + 2)[v830]) & 1u))) {
                                        float v853 = fma(v838, state701, fma(v837, state700, v836 * state699));
                                        float v854 = fma(v841, state701, fma(v840, state700, v839 * state699));
                                        float v855 = fma(v844, state701, fma(v843, state700, v842 * state699));
                                        float v856 = 1.0f / sqrt(fma(v855, v855, fma(v854, v854, v853 * v853)));
                                        float v857 = v682 - v833;
                                        float v858 = v683 - v834;
                                        float v859 = v684 - v835;
                                        state846 = fma(v838, v859, fma(v837, v858, v836 * v857));
                                        state847 = fma(v841, v859, fma(v840, v858, v839 * v857));
                                        state848 = fma(v844, v859, fma(v843, v858, v842 * v857));
                                        state849 = v853 * v856;
                                        state850 = v854 * v856;
                                        state851 = v855 * v856;
                                        state852 = v856;
                                    }
                                    float v860 = v825 ? ((state772 * 1.000001f) / state852) : (-1.0f);
                                    int state861 = 0;
                                    float state862 = v860;
                                    if (as_int(v845) == as_int(0u)) {
                                        float v863 = -state846;
                                        float v864 = -state847;
                                        float v865 = -state848;
                                        float v866 = fma(v865, state851, fma(v864, state850, v863 * state849));
                                        float v867 = -v866;
                                        float v868 = fma(state849, v867, v863);
                                        float v869 = fma(state850, v867, v864);
                                        float v870 = fma(state851, v867, v865);
                                        float v871 = fma(-v869, v869, fma(-v868, v868, v831 * v831));
                                        float v872 = sqrt(fma(-v870, v870, v871));
                                        float v873 = v866 - v872;
                                        float v874 = (0.0f < v873) ? v873 : (v866 + v872);
                                        state861 = (0.0f < v874) & (v874 <= v860);
                                        state862 = v874;
                                    }
                                    if (as_int(v845) == as_int(1u)) {
                                    }
                                    int state875 = state861;
                                    float state876 = state862;
                                    if (as_int(v845) == as_int(2u)) {
                                        uint v877 = as_uint(v831);
                                        uint v878 = confine_uint(v877, length_in_tapes);
                                        float v879 = (in_tapes + 9)[v878];
                                        float v880 = (in_tapes + 10)[v878];
                                        float v881 = (in_tapes + 11)[v878];
                                        float v882 = (in_tapes + 12)[v878];
                                        float v883 = (in_tapes + 13)[v878];
                                        uint v884 = v877 + 16u;
                                        uint v885 = as_uint((in_tapes + 1)[v878]);
                                        uint v886 = as_uint((in_tapes + 2)[v878]);
                                        // March through the solid's bounds.
                                        float v887 = lesser_float(greater_float((1.0f / state849), (-1e18f)), 1e18f);
                                        float v888 = lesser_float(greater_float((1.0f / state850), (-1e18f)), 1e18f);
                                        float v889 = lesser_float(greater_float((1.0f / state851), (-1e18f)), 1e18f);
                                        float v890 = greater_float(greater_float(fabs(state846), fabs(state847)), fabs(state848)) * 1.9073486e-6f;
                                        float v891 = fma(v887, (in_tapes + 3)[v878], -((state846 + v890) * v887));
                                        float v892 = fma(v887, (in_tapes + 6)[v878], (v890 - state846) * v887);
                                        float v893 = fma(v888, (in_tapes + 4)[v878], -((state847 + v890) * v888));
                                        float v894 = fma(v888, (in_tapes + 7)[v878], (v890 - state847) * v888);
                                        float v895 = fma(v889, (in_tapes + 5)[v878], -((state848 + v890) * v889));
                                        float v896 = fma(v889, (in_tapes + 8)[v878], (v890 - state848) * v889);
                                        float v897 = greater_float(lesser_float(v895, v896), greater_float(lesser_float(v893, v894), greater_float(lesser_float(v891, v892), 0.0f)));
                                        float v898 = lesser_float(greater_float(v895, v896), lesser_float(greater_float(v893, v894), lesser_float(greater_float(v891, v892), v860)));
                                        int v899 = v897 <= v898;
                                        int state900 = v899;
                                        float state901 = v897;
                                        if (v899) {
                                            float v902 = greater_float(greater_float(fabs(state846), fabs(state847)), fabs(state848)) * 1.9073486e-6f;
                                            float v903 = v902 + v879;
                                            float v904 = greater_float(greater_float(fabs((state846 - v881)), fabs((state847 - v882))), fabs((state848 - v883)));
                                            float v905 = fma(v904, v880, v902);
                                            int v906 = as_int(0u) <= as_int(v886);
                                            float state907 = v897;
                                            float state908 = v897;
                                            if (v906) {
                                                uint state909 = 0u;
                                                int state910 = 1;
                                                float state911 = v897;
                                                float state912 = 0.0f;
                                                float state913 = 0.0f;
                                                for (;;) {
                                                    if (!(state910)) break;
                                                    float v914 = state911 + state913;
                                                    float v915 = fma(state849, v914, state846);
                                                    float v916 = fma(state850, v914, state847);
                                                    float v917 = fma(state851, v914, state848);
                                                    float state918 = v915;
                                                    float state919 = 1e30f;
                                                    uint state920 = v884;
                                                    if (as_int(0u) < as_int((24u & 1u))) {
                                                        uint v921 = confine_uint((v884 + 1u), length_in_tapes);
                                                        float v922 = (in_tapes + 2)[v921];
                                                        float v923 = fma(v915, in_tapes[v921], (in_tapes + 1)[v921]);
                                                        float v924 = rint(v923);
                                                        float v925 = v887 * v922;
                                                        state918 = fma(v924, -v922, v915);
                                                        state919 = lesser_float(fma(v924 - v923, v925, fabs(v925) * 0.5f), 1e30f);
                                                        state920 = v884 + 16u;
                                                    }
                                                    float state926 = v916;
                                                    float state927 = state919;
                                                    uint state928 = state920;
                                                    if (as_int(0u) < as_int((24u & 2u))) {
                                                        uint v929 = confine_uint((state920 + 1u), length_in_tapes);
                                                        float v930 = (in_tapes + 2)[v929];
                                                        float v931 = fma(v916, in_tapes[v929], (in_tapes + 1)[v929]);
                                                        float v932 = rint(v931);
                                                        float v933 = v888 * v930;
                                                        state926 = fma(v932, -v930, v916);
                                                        state927 = lesser_float(fma(v932 - v931, v933, fabs(v933) * 0.5f), state919);
                                                        state928 = state920 + 16u;
                                                    }
                                                    float state934 = v917;
                                                    float state935 = state927;
                                                    uint state936 = state928;
                                                    if (as_int(0u) < as_int((24u & 4u))) {
                                                        uint v937 = confine_uint((state928 + 1u), length_in_tapes);
                                                        float v938 = (in_tapes + 2)[v937];
                                                        float v939 = fma(v917, in_tapes[v937], (in_tapes + 1)[v937]);
                                                        float v940 = rint(v939);
                                                        float v941 = v889 * v938;
                                                        state934 = fma(v940, -v938, v917);
                                                        state935 = lesser_float(fma(v940 - v939, v941, fabs(v941) * 0.5f), state927);
                                                        state936 = state928 + 16u;
                                                    }
                                                    uint v942 = 24u >> 3u;
                                                    float state943 = state918;
                                                    float state944 = state918;
                                                    float state945 = state926;
                                                    float state946 = state934;
                                                    if (as_int(v942) == as_int(0u)) {
                                                        uint v947 = confine_uint((state936 + 1u), length_in_tapes);
                                                        float v948 = state918 - in_tapes[v947];
                                                        float v949 = state926 - (in_tapes + 1)[v947];
                                                        float v950 = state934 - (in_tapes + 2)[v947];
                                                        float v951 = sqrt(fma(v950, v950, fma(v949, v949, v948 * v948)));
                                                        float v952 = 1.0f / greater_float(v951, 1e-30f);
                                                        state943 = v951 - (in_tapes + 3)[v947];
                                                        state944 = v948 * v952;
                                                        state945 = v949 * v952;
                                                        state946 = v950 * v952;
                                                    }
                                                    float state953 = state943;
                                                    float state954 = state944;
                                                    float state955 = state945;
                                                    float state956 = state946;
                                                    if (as_int(v942) == as_int(1u)) {
                                                        uint v957 = confine_uint((state936 + 1u), length_in_tapes);
                                                        float v958 = state918 - in_tapes[v957];
                                                        float v959 = state926 - (in_tapes + 1)[v957];
                                                        float v960 = state934 - (in_tapes + 2)[v957];
                                                        float v961 = greater_float((fabs(v958) - (in_tapes + 3)[v957]), 0.0f);
                                                        float v962 = greater_float((fabs(v959) - (in_tapes + 4)[v957]), 0.0f);
                                                        float v963 = greater_float((fabs(v960) - (in_tapes + 5)[v957]), 0.0f);
                                                        float v964 = sqrt(fma(v963, v963, fma(v962, v962, v961 * v961)));
                                                        float v965 = 1.0f / greater_float(v964, 1e-30f);
                                                        float v966 = as_float((as_uint((v961 * v965)) ^ (as_uint(v958) & 0x80000000u)));
                                                        float v967 = as_float((as_uint((v962 * v965)) ^ (as_uint(v959) & 0x80000000u)));
                                                        float v968 = as_float((as_uint((v963 * v965)) ^ (as_uint(v960) & 0x80000000u)));
                                                        state953 = v964;
                                                        state954 = v966;
                                                        state955 = v967;
                                                        state956 = v968;
                                                    }
                                                    float state969 = state953;
                                                    float state970 = state954;
                                                    float state971 = state955;
                                                    float state972 = state956;
                                                    if (as_int(v942) == as_int(2u)) {
                                                        uint v973 = confine_uint((state936 + 1u), length_in_tapes);
                                                        float v974 = state918 - in_tapes[v973];
                                                        float v975 = state926 - (in_tapes + 1)[v973];
                                                        float v976 = state934 - (in_tapes + 2)[v973];
                                                        float v977 = sqrt(fma(v974, v974, v976 * v976));
                                                        float v978 = greater_float((v977 - (in_tapes + 3)[v973]), 0.0f);
                                                        float v979 = greater_float((fabs(v975) - (in_tapes + 4)[v973]), 0.0f);
                                                        float v980 = greater_float((-1e30f), 0.0f);
                                                        float v981 = sqrt(fma(v980, v980, fma(v979, v979, v978 * v978)));
                                                        float v982 = 1.0f / greater_float(v981, 1e-30f);
                                                        float v983 = as_float((as_uint((v979 * v982)) ^ (as_uint(v975) & 0x80000000u)));
                                                        float v984 = (v978 * v982) * (1.0f / greater_float(v977, 1e-30f));
                                                        state969 = v981;
                                                        state970 = v974 * v984;
                                                        state971 = v983;
                                                        state972 = v976 * v984;
                                                    }
                                                    float state985 = state969;
                                                    float state986 = state970;
                                                    float state987 = state971;
                                                    float state988 = state972;
                                                    if (as_int(v942) == as_int(3u)) {
                                                        uint v989 = confine_uint((state936 + 1u), length_in_tapes);
                                                        float v990 = in_tapes[v989];
                                                        float v991 = (in_tapes + 1)[v989];
                                                        float v992 = (in_tapes + 2)[v989];
                                                        float v993 = fma(state934, v992, fma(state926, v991, fma(state918, v990, -(in_tapes + 3)[v989])));
                                                        state985 = v993;
                                                        state986 = v990;
                                                        state987 = v991;
                                                        state988 = v992;
                                                    }
                                                    float v994 = -fma(state988, state851, fma(state987, state850, state986 * state849));
                                                    float v995 = fma(lesser_float((state985 / greater_float(v994, 1e-30f)), state935), 1.0f - v994, state985);
                                                    int v996 = (lesser_float(fma(v914, 1.9073486e-6f, v903), fma(v914, v880, v905)) < state985) & ((v914 + v995) <= v898);
                                                    int v997 = v996 & (as_int(state909) < as_int(4096u));
                                                    state909 = state909 + 1u;
                                                    state910 = v997;
                                                    state911 = v914;
                                                    state912 = state985;
                                                    state913 = v996 ? v995 : 0.0f;
                                                }
                                                state907 = state911;
                                                state908 = state912;
                                            }
                                            float state998 = state907;
                                            float state999 = state908;
                                            if (!v906) {
                                                uint state1000 = 0u;
                                                int state1001 = 1;
                                                float state1002 = v897;
                                                float state1003 = 0.0f;
                                                float state1004 = 0.0f;
                                                for (;;) {
                                                    if (!(state1001)) break;
                                                    float v1005 = state1002 + state1004;
                                                    float v1006 = fma(state849, v1005, state846);
                                                    float v1007 = fma(state850, v1005, state847);
                                                    float v1008 = fma(state851, v1005, state848);
                                                    float state1009 = v1006;
                                                    if (as_int(v885) == as_int(0u)) {
                                                        float array43[78];
                                                        float array44[26];
                                                        float array45[26];
                                                        float array46[26];
                                                        float array47[26];
                                                        array43[0] = v1006;
                                                        uint v1010 = 0u + 1u;
                                                        array43[confine_uint(v1010, 77u)] = v1007;
                                                        uint v1011 = 0u + 2u;
                                                        array43[confine_uint(v1011, 77u)] = v1008;
                                                        float v1012 = array43[0];
                                                        float v1013 = array43[1];
                                                        float v1014 = array43[2];
                                                        uint v1015 = confine_uint(((v884 + 0u) + 1u), length_in_tapes);
                                                        float v1016 = v1012 - in_tapes[v1015];
                                                        float v1017 = v1013 - (in_tapes + 1)[v1015];
                                                        float v1018 = v1014 - (in_tapes + 2)[v1015];
                                                        float v1019 = sqrt(fma(v1016, v1016, v1018 * v1018)) - (in_tapes + 3)[v1015];
                                                        float v1020 = sqrt(fma(v1019, v1019, v1017 * v1017)) - (in_tapes + 4)[v1015];
                                                        array44[0] = v1020;
                                                        float v1021 = array44[0];
                                                        state1009 = v1021;
                                                    }
                                                    float state1022 = state1009;
                                                    if (as_int(v885) == as_int(1u)) {
                                                        float array48[78];
                                                        float array49[26];
                                                        float array50[26];
                                                        float array51[26];
                                                        float array52[26];
                                                        array48[0] = v1006;
                                                        uint v1023 = 0u + 1u;
                                                        array48[confine_uint(v1023, 77u)] = v1007;
                                                        uint v1024 = 0u + 2u;
                                                        array48[confine_uint(v1024, 77u)] = v1008;
                                                        float v1025 = array48[0];
                                                        float v1026 = array48[1];
                                                        float v1027 = array48[2];
                                                        uint v1028 = confine_uint(((v884 + 0u) + 1u), length_in_tapes);
                                                        float v1029 = fabs((v1025 - in_tapes[v1028])) - (in_tapes + 3)[v1028];
                                                        float v1030 = fabs((v1026 - (in_tapes + 1)[v1028])) - (in_tapes + 4)[v1028];
                                                        float v1031 = fabs((v1027 - (in_tapes + 2)[v1028])) - (in_tapes + 5)[v1028];
                                                        float v1032 = greater_float(v1029, 0.0f);
                                                        float v1033 = greater_float(v1030, 0.0f);
                                                        float v1034 = greater_float(v1031, 0.0f);
                                                        float v1035 = lesser_float(greater_float(greater_float(v1029, v1030), v1031), 0.0f) + sqrt(fma(v1034, v1034, fma(v1033, v1033, v1032 * v1032)));
                                                        array49[0] = v1035;
                                                        float v1036 = array49[0];
                                                        float v1037 = v1036 - in_tapes[confine_uint(((v884 + 16u) + 1u), length_in_tapes)];
                                                        array49[0] = v1037;
                                                        float v1038 = array48[0];
                                                        float v1039 = array48[1];
                                                        float v1040 = array48[2];
                                                        uint v1041 = confine_uint(((v884 + 32u) + 1u), length_in_tapes);
                                                        float v1042 = v1038 - in_tapes[v1041];
                                                        float v1043 = v1039 - (in_tapes + 1)[v1041];
                                                        float v1044 = v1040 - (in_tapes + 2)[v1041];
                                                        float v1045 = sqrt(fma(v1044, v1044, fma(v1043, v1043, v1042 * v1042))) - (in_tapes + 3)[v1041];
                                                        array49[1] = v1045;
                                                        float v1046 = array49[0];
                                                        float v1047 = array49[confine_uint((0u + 1u), 25u)];
                                                        array49[0] = greater_float(v1046, (-v1047));
                                                        float v1048 = array49[0];
                                                        state1022 = v1048;
                                                    }
                                                    float state1049 = state1022;
                                                    if (as_int(v885) == as_int(2u)) {
                                                        float array53[78];
                                                        float array54[26];
                                                        float array55[26];
                                                        float array56[26];
                                                        float array57[26];
                                                        array53[0] = v1006;
                                                        uint v1050 = 0u + 1u;
                                                        array53[confine_uint(v1050, 77u)] = v1007;
                                                        uint v1051 = 0u + 2u;
                                                        array53[confine_uint(v1051, 77u)] = v1008;
                                                        float v1052 = array53[0];
                                                        uint v1053 = confine_uint(((v884 + 0u) + 1u), length_in_tapes);
                                                        float v1054 = rint(fma(v1052, in_tapes[v1053], (in_tapes + 1)[v1053]));
                                                        array53[3] = fma(v1054, -(in_tapes + 2)[v1053], v1052);
                                                        float v1055 = array53[3];
                                                        float v1056 = array53[1];
                                                        float v1057 = array53[2];
                                                        uint v1058 = confine_uint(((v884 + 16u) + 1u), length_in_tapes);
                                                        float v1059 = fabs((v1055 - in_tapes[v1058])) - (in_tapes + 3)[v1058];
                                                        float v1060 = fabs((v1056 - (in_tapes + 1)[v1058])) - (in_tapes + 4)[v1058];
                                                        float v1061 = fabs((v1057 - (in_tapes + 2)[v1058])) - (in_tapes + 5)[v1058];
                                                        float v1062 = greater_float(v1059, 0.0f);
                                                        float v1063 = greater_float(v1060, 0.0f);
                                                        float v1064 = greater_float(v1061, 0.0f);
                                                        float v1065 = lesser_float(greater_float(greater_float(v1059, v1060), v1061), 0.0f) + sqrt(fma(v1064, v1064, fma(v1063, v1063, v1062 * v1062)));
                                                        array54[0] = v1065;
                                                        float v1066 = array53[3];
                                                        float v1067 = array53[1];
                                                        float v1068 = array53[2];
                                                        uint v1069 = confine_uint(((v884 + 32u) + 1u), length_in_tapes);
                                                        float v1070 = fabs((v1066 - in_tapes[v1069])) - (in_tapes + 3)[v1069];
                                                        float v1071 = fabs((v1067 - (in_tapes + 1)[v1069])) - (in_tapes + 4)[v1069];
                                                        float v1072 = fabs((v1068 - (in_tapes + 2)[v1069])) - (in_tapes + 5)[v1069];
                                                        float v1073 = greater_float(v1070, 0.0f);
                                                        float v1074 = greater_float(v1071, 0.0f);
                                                        float v1075 = greater_float(v1072, 0.0f);
                                                        float v1076 = lesser_float(greater_float(greater_float(v1070, v1071), v1072), 0.0f) + sqrt(fma(v1075, v1075, fma(v1074, v1074, v1073 * v1073)));
                                                        array54[1] = v1076;
                                                        float v1077 = array54[1];
                                                        float v1078 = v1077 - in_tapes[confine_uint(((v884 + 48u) + 1u), length_in_tapes)];
                                                        array54[1] = v1078;
                                                        float v1079 = array54[0];
                                                        float v1080 = array54[confine_uint((0u + 1u), 25u)];
                                                        array54[0] = greater_float(v1079, (-v1080));
                                                        float v1081 = array54[0];
                                                        state1049 = v1081;
                                                    }
                                                    int v1082 = state1004 <= (state1003 + greater_float(state1049, 0.0f));
                                                    float v1083 = lesser_float(greater_float(((state1004 * 1.96f) / (state1004 + (state1003 - state1049))), 1.0f), 2.0f);
                                                    float v1084 = v1082 ? v1005 : state1002;
                                                    float v1085 = v1082 ? state1049 : state1003;
                                                    int v1086 = (lesser_float(fma(v1084, 1.9073486e-6f, v903), fma(v1084, v880, v905)) < v1085) & ((v1084 + v1085) <= v898);
                                                    int v1087 = v1086 & (as_int(state1000) < as_int(4096u));
                                                    float v1088 = v1086 ? (v1082 ? (state1049 * v1083) : state1003) : 0.0f;
                                                    state1000 = state1000 + 1u;
                                                    state1001 = v1087;
                                                    state1002 = v1084;
                                                    state1003 = v1085;
                                                    state1004 = v1088;
                                                }
                                                state998 = state1002;
                                                state999 = state1003;
                                            }
                                            int v1089 = (state999 <= lesser_float(fma(state998, 1.9073486e-6f, v903), fma(state998, v880, v905))) & (state998 <= v898);
                                            state900 = v1089;
                                            state901 = state998;
                                        }
                                        state875 = state900;
                                        state876 = state901;
                                    }
                                    float v1090 = 1 ? (-1.0f) : greater_float((state876 * state852), v823);
                                    int v1091 = state875 & ((v1090 < state772) | ((v1090 == state772) & (as_int(v826) < as_int(state773))));
                                    state827 = v1091 ? v1090 : state772;
                                    state828 = v1091 ? v826 : state773;
                                }
                                state814 = state827;
                                state815 = state827;
                                state816 = state828;
                            }
                            state777 = state793;
                            state778 = state814;
                            state779 = state815;
                            state780 = state816;
                        }
                        state770 = state777;
                        state771 = state778;
                        state772 = state779;
                        state773 = state780;
                    }
                    state711 = v710 & (!(as_int(state773) < as_int(2147483647u)));
                }
                float v1092 = (in_lights + 3)[v695];
                float v1093 = (in_lights + 4)[v695];
                float v1094 = (in_lights + 5)[v695];
                float v1095 = state711 ? (state703 * v709) : 0.0f;
                float state1096 = state692;
                float state1097 = state693;
                float state1098 = state694;
                if (state711 & (0.0f <= v687)) {
                    float v1099 = state699 - state10;
                    float v1100 = state700 - state11;
                    float v1101 = state701 - state12;
                    float v1102 = fma(v679, v1101, fma(v678, v1100, v677 * v1099)) / sqrt(fma(v1101, v1101, fma(v1100, v1100, v1099 * v1099)));
                    float v1103 = lesser_float(greater_float(v1102, 0.0f), 1.0f);
                    uint v1104 = ((as_uint(v1103) + 4913933u) >> 23u) - 127u;
                    float v1105 = as_float((as_uint(v1103) - (v1104 << 23u)));
                    float v1106 = (v1105 - 1.0f) / (v1105 + 1.0f);
                    float v1107 = v1106 * v1106;
                    float v1108 = fma(v1106 * 2.88539f, fma(fma(fma(fma(0.11111111f, v1107, 0.14285715f), v1107, 0.2f), v1107, 0.33333334f), v1107, 1.0f), (float)as_int(v1104));
                    float v1109 = v1108 * v687;
                    float v1110 = lesser_float(greater_float(v1109, (-125.0f)), 127.0f);
                    float v1111 = rint(v1110);
                    float v1112 = (v1110 - v1111) * 0.6931472f;
                    float v1113 = fma(fma(fma(fma(fma(fma(0.0001984127f, v1112, 0.0013888889f), v1112, 0.008333334f), v1112, 0.041666668f), v1112, 0.16666667f), v1112, 0.5f), v1112, 1.0f);
                    float v1114 = fma(v1113, v1112, 1.0f) * as_float(((whole_float(v1111) + 127u) << 23u));
                    float v1115 = ((v1103 < 1.1754944e-38f) & (0.0f < v687)) ? 0.0f : ((v1109 < (-125.0f)) ? 0.0f : v1114);
                    float v1116 = state703 * v1115;
                    state1096 = fma(v1092, v1116, state692);
                    state1097 = fma(v1093, v1116, state693);
                    state1098 = fma(v1094, v1116, state694);
                }
                state688 = state688 + 1u;
                state689 = fma(v1092, v1095, state689);
                state690 = fma(v1093, v1095, state690);
                state691 = fma(v1094, v1095, state691);
                state692 = state1096;
                state693 = state1097;
                state694 = state1098;
            }
            int v1117 = as_int(state80) < as_int(2147483647u);
            uint v1118 = v685 * 26u;
            uint v1119 = confine_uint(v1118, length_in_materials);
            float v1120 = (state689 * in_materials[v1119]) + (in_materials + 3)[v1119];
            float v1121 = (state690 * (in_materials + 1)[v1119]) + (in_materials + 4)[v1119];
            float v1122 = (state691 * (in_materials + 2)[v1119]) + (in_materials + 5)[v1119];
            uint v1123 = as_uint((in_materials + 15)[v1119]);
            float state1124 = v1120;
            float state1125 = v1121;
            float state1126 = v1122;
            if (as_int(v1123) == as_int(0u)) {
                uint v1127 = confine_uint((v1118 + 16u), length_in_materials);
                float v1128 = floor((v682 * in_materials[v1127])) + floor((v683 * (in_materials + 1)[v1127]));
                float v1129 = (v1128 + floor((v684 * (in_materials + 2)[v1127]))) * 0.5f;
                int v1130 = floor(v1129) == v1129;
                float v1131 = v1120 * (v1130 ? (in_materials + 3)[v1127] : (in_materials + 6)[v1127]);
                float v1132 = v1121 * (v1130 ? (in_materials + 4)[v1127] : (in_materials + 7)[v1127]);
                float v1133 = v1122 * (v1130 ? (in_materials + 5)[v1127] : (in_materials + 8)[v1127]);
                state1124 = v1131;
                state1125 = v1132;
                state1126 = v1133;
            }
            float state1134 = state1124;
            float state1135 = state1125;
            float state1136 = state1126;
            if (as_int(v1123) == as_int(1u)) {
                state1134 = state1124 * v682;
                state1135 = state1125 * v683;
                state1136 = state1126 * v684;
            }
            float state1137 = state1134;
            float state1138 = state1135;
            float state1139 = state1136;
            if (as_int(v1123) == as_int(2u)) {
                state1137 = state1134 * v682;
                state1138 = state1135 * v683;
                state1139 = state1136 * v684;
            }
            float v1140 = (state1137 + (in_materials + 6)[v1119]) + (state692 * (in_materials + 9)[v1119]);
            float v1141 = (state1138 + (in_materials + 7)[v1119]) + (state693 * (in_materials + 10)[v1119]);
            float v1142 = (state1139 + (in_materials + 8)[v1119]) + (state694 * (in_materials + 11)[v1119]);
            float v1143 = fma(v679, state12, fma(v678, state11, v677 * state10)) * (-2.0f);
            float v1144 = fma(v677, v1143, state10);
            float v1145 = fma(v678, v1143, state11);
            float v1146 = fma(v679, v1143, state12);
            float v1147 = 1.0f / sqrt(fma(v1146, v1146, fma(v1145, v1145, v1144 * v1144)));
            array0[0] = v1117 ? (in_materials + 12)[v1119] : 0.0f;
            array1[0] = v1117 ? (in_materials + 13)[v1119] : 0.0f;
            array2[0] = v1117 ? (in_materials + 14)[v1119] : 0.0f;
            array3[0] = v682;
            array4[0] = v683;
            array5[0] = v684;
            array6[0] = v1144 * v1147;
            array7[0] = v1145 * v1147;
            array8[0] = v1146 * v1147;
            state399 = v1117 ? v1140 : in_background_x;
            state400 = v1117 ? v1141 : in_background_y;
            state401 = v1117 ? v1142 : in_background_z;
        }
        float v1148 = array0[0];
        float v1149 = array1[0];
        float v1150 = array2[0];
        float v1151 = array3[0];
        float v1152 = array4[0];
        float v1153 = array5[0];
        float v1154 = array6[0];
        float v1155 = array7[0];
        float v1156 = array8[0];
        float v1157 = state13 * v1148;
        float v1158 = state14 * v1149;
        float v1159 = state15 * v1150;
        float v1160 = state6 ? (state16 + (state13 * state399)) : state16;
        float v1161 = state6 ? (state17 + (state14 * state400)) : state17;
        float v1162 = state6 ? (state18 + (state15 * state401)) : state18;
        state5 = state5 - 1u;
        state6 = state6 & (0.0f < greater_float(greater_float(v1157, v1158), v1159));
        state7 = v1151;
        state8 = v1152;
        state9 = v1153;
        state10 = v1154;
        state11 = v1155;
        state12 = v1156;
        state13 = v1157;
        state14 = v1158;
        state15 = v1159;
        state16 = v1160;
        state17 = v1161;
        state18 = v1162;
    }
    float v1163 = lesser_float(1e30f, state16);
    float v1164 = lesser_float(1e30f, state17);
    float v1165 = lesser_float(1e30f, state18);

    __global float *corner = out + (size_t)row * 3u * columns + column;
    *(corner + (size_t)(0u * 3u + 0u) * columns + 0u) = v1163;
    *(corner + (size_t)(0u * 3u + 1u) * columns + 0u) = v1164;
    *(corner + (size_t)(0u * 3u + 2u) * columns + 0u) = v1165;
}
