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
                    uint v101 = (v88 & 0xfffffff8u) + v89;
                    float8 v102 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v51), length_in_object_nodes)) - v53) * v55), (float8)(0.0f));
                    float8 v103 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v52), length_in_object_nodes)) - v54) * (float8)(v56)), (float8)(state78));
                    float8 v104 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v61), length_in_object_nodes)) - v63) * v65), v102);
                    float8 v105 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v62), length_in_object_nodes)) - v64) * (float8)(v66)), v103);
                    float8 v106 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v71), length_in_object_nodes)) - v73) * v75), v104);
                    float8 v107 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v101 + v72), length_in_object_nodes)) - v74) * (float8)(v76)), v105);
                    uint v108 = v101 << 1u;
                    uint state109 = v81;
                    uint state110 = at_most(v106, v107);
                    for (;;) {
                        if (!(as_int(0u) < as_int(state110))) break;
                        uint v111 = lowest_bit(state110);
                        float v112 = pick(v106, v111);
                        uint v113 = v108 + (v111 << 1u);
                        array9[confine_uint(state109, 141u)] = v112;
                        array10[confine_uint(state109, 141u)] = v113;
                        uint state114 = state109;
                        for (;;) {
                            float v115 = array9[confine_uint(greater_uint((state114 - 1u), v81), 141u)];
                            if (!(v115 < v112)) break;
                            uint v116 = state114 - 1u;
                            float v117 = array9[confine_uint(v116, 141u)];
                            uint v118 = array10[confine_uint(v116, 141u)];
                            array9[confine_uint(state114, 141u)] = v117;
                            array10[confine_uint(state114, 141u)] = v118;
                            uint v119 = state114 - 1u;
                            array9[confine_uint(v119, 141u)] = v112;
                            array10[confine_uint(v119, 141u)] = v113;
                            state114 = state114 - 1u;
                        }
                        state109 = state109 + 1u;
                        state110 = state110 & (state110 - 1u);
                    }
                    state100 = state109;
                }
                float state120 = state78;
                float state121 = state79;
                uint state122 = state80;
                if (state91 & v90) {
                    float v123 = fma(v20, in_object_nodes[confine_uint(v88, length_in_object_nodes)], v24);
                    float v124 = fma(v20, in_object_nodes[confine_uint((v88 + 24u), length_in_object_nodes)], v27);
                    float v125 = fma(v21, in_object_nodes[confine_uint((v88 + 8u), length_in_object_nodes)], v25);
                    float v126 = fma(v21, in_object_nodes[confine_uint((v88 + 32u), length_in_object_nodes)], v28);
                    float v127 = fma(v22, in_object_nodes[confine_uint((v88 + 16u), length_in_object_nodes)], v26);
                    float v128 = fma(v22, in_object_nodes[confine_uint((v88 + 40u), length_in_object_nodes)], v29);
                    float v129 = greater_float(lesser_float(v127, v128), greater_float(lesser_float(v125, v126), greater_float(lesser_float(v123, v124), 0.0f)));
                    float v130 = lesser_float(greater_float(v127, v128), lesser_float(greater_float(v125, v126), lesser_float(greater_float(v123, v124), state79)));
                    int v131 = v129 <= v130;
                    uint v132 = (v89 << 1u) >> 4u;
                    float state133 = state78;
                    float state134 = state79;
                    uint state135 = state80;
                    if (v131) {
                        uint v136 = v132 * 17u;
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
                        float v167 = v131 ? ((state79 * 1.000001f) / state159) : (-1.0f);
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
                        float v397 = 0 ? (-1.0f) : greater_float((state183 * state159), v129);
                        int v398 = state182 & ((v397 < state79) | ((v397 == state79) & (as_int(v132) < as_int(state80))));
                        float v399 = v398 ? v397 : state79;
                        state133 = v399;
                        state134 = v399;
                        state135 = v398 ? v132 : state80;
                    }
                    state120 = state133;
                    state121 = state134;
                    state122 = state135;
                }
                state84 = state100;
                state85 = state120;
                state86 = state121;
                state87 = state122;
            }
            state77 = state84;
            state78 = state85;
            state79 = state86;
            state80 = state87;
        }
        float state400 = in_background_x;
        float state401 = in_background_y;
        float state402 = in_background_z;
        if (as_int(state80) < as_int(2147483647u)) {
            // Find the normal, object by object.
            uint v403 = state80 * 17u;
            uint v404 = confine_uint(v403, length_in_objects);
            float v405 = (in_objects + 1)[v404];
            uint v406 = confine_uint((v403 + 5u), length_in_objects);
            float v407 = in_objects[v406];
            float v408 = (in_objects + 1)[v406];
            float v409 = (in_objects + 2)[v406];
            float v410 = (in_objects + 3)[v406];
            float v411 = (in_objects + 4)[v406];
            float v412 = (in_objects + 5)[v406];
            float v413 = (in_objects + 6)[v406];
            float v414 = (in_objects + 7)[v406];
            float v415 = (in_objects + 8)[v406];
            float v416 = (in_objects + 9)[v406];
            float v417 = (in_objects + 10)[v406];
            float v418 = (in_objects + 11)[v406];
            uint v419 = as_uint(in_objects[v404]);
            uint v420 = as_uint((in_objects + 2)[v404]);
            float state421 = state7 - v407;
            float state422 = state8 - v408;
            float state423 = state9 - v409;
            float state424 = state10;
            float state425 = state11;
            float state426 = state12;
            float state427 = 1.0f;
            if (as_int(0u) < as_int((v420 & 1u))) {
                float v428 = fma(v412, state12, fma(v411, state11, v410 * state10));
                float v429 = fma(v415, state12, fma(v414, state11, v413 * state10));
                float v430 = fma(v418, state12, fma(v417, state11, v416 * state10));
                float v431 = 1.0f / sqrt(fma(v430, v430, fma(v429, v429, v428 * v428)));
                float v432 = state7 - v407;
                float v433 = state8 - v408;
                float v434 = state9 - v409;
                state421 = fma(v412, v434, fma(v411, v433, v410 * v432));
                state422 = fma(v415, v434, fma(v414, v433, v413 * v432));
                state423 = fma(v418, v434, fma(v417, v433, v416 * v432));
                state424 = v428 * v431;
                state425 = v429 * v431;
                state426 = v430 * v431;
                state427 = v431;
            }
            float state435 = state79;
            if (as_int(0u) < as_int((v420 & 1u))) {
                state435 = state79 / state427;
            }
            float v436 = fma(state424, state435, state421);
            float v437 = fma(state425, state435, state422);
            float v438 = fma(state426, state435, state423);
            if (as_int(v419) == as_int(0u)) {
            }
            if (as_int(v419) == as_int(1u)) {
            }
            float state439 = v436;
            float state440 = v437;
            float state441 = v438;
            float state442 = 0.0f;
            if (as_int(v419) == as_int(2u)) {
                uint v443 = as_uint(v405);
                uint v444 = confine_uint(v443, length_in_tapes);
                uint v445 = v443 + 16u;
                uint v446 = as_uint((in_tapes + 1)[v444]);
                int v447 = as_int(0u) <= as_int(as_uint((in_tapes + 2)[v444]));
                float state448 = v436;
                float state449 = v436;
                float state450 = v437;
                float state451 = v438;
                if (v447) {
                    float state452 = v436;
                    uint state453 = v445;
                    if (as_int(0u) < as_int((24u & 1u))) {
                        uint v454 = confine_uint((v445 + 1u), length_in_tapes);
                        float v455 = rint(fma(v436, in_tapes[v454], (in_tapes + 1)[v454]));
                        state452 = fma(v455, -(in_tapes + 2)[v454], v436);
                        state453 = v445 + 16u;
                    }
                    float state456 = v437;
                    uint state457 = state453;
                    if (as_int(0u) < as_int((24u & 2u))) {
                        uint v458 = confine_uint((state453 + 1u), length_in_tapes);
                        float v459 = rint(fma(v437, in_tapes[v458], (in_tapes + 1)[v458]));
                        state456 = fma(v459, -(in_tapes + 2)[v458], v437);
                        state457 = state453 + 16u;
                    }
                    float state460 = v438;
                    uint state461 = state457;
                    if (as_int(0u) < as_int((24u & 4u))) {
                        uint v462 = confine_uint((state457 + 1u), length_in_tapes);
                        float v463 = rint(fma(v438, in_tapes[v462], (in_tapes + 1)[v462]));
                        state460 = fma(v463, -(in_tapes + 2)[v462], v438);
                        state461 = state457 + 16u;
                    }
                    uint v464 = 24u >> 3u;
                    float state465 = state452;
                    float state466 = state452;
                    float state467 = state456;
                    float state468 = state460;
                    if (as_int(v464) == as_int(0u)) {
                        uint v469 = confine_uint((state461 + 1u), length_in_tapes);
                        float v470 = state452 - in_tapes[v469];
                        float v471 = state456 - (in_tapes + 1)[v469];
                        float v472 = state460 - (in_tapes + 2)[v469];
                        float v473 = sqrt(fma(v472, v472, fma(v471, v471, v470 * v470)));
                        float v474 = 1.0f / greater_float(v473, 1e-30f);
                        state465 = v473 - (in_tapes + 3)[v469];
                        state466 = v470 * v474;
                        state467 = v471 * v474;
                        state468 = v472 * v474;
                    }
                    float state475 = state465;
                    float state476 = state466;
                    float state477 = state467;
                    float state478 = state468;
                    if (as_int(v464) == as_int(1u)) {
                        uint v479 = confine_uint((state461 + 1u), length_in_tapes);
                        float v480 = state452 - in_tapes[v479];
                        float v481 = state456 - (in_tapes + 1)[v479];
                        float v482 = state460 - (in_tapes + 2)[v479];
                        float v483 = fabs(v480) - (in_tapes + 3)[v479];
                        float v484 = fabs(v481) - (in_tapes + 4)[v479];
                        float v485 = fabs(v482) - (in_tapes + 5)[v479];
                        float v486 = greater_float(v483, 0.0f);
                        float v487 = greater_float(v484, 0.0f);
                        float v488 = greater_float(v485, 0.0f);
                        float v489 = sqrt(fma(v488, v488, fma(v487, v487, v486 * v486)));
                        float v490 = greater_float(greater_float(v483, v484), v485);
                        int v491 = 0.0f < v489;
                        float v492 = 1.0f / greater_float(v489, 1e-30f);
                        uint v493 = as_uint((v491 ? (v486 * v492) : ((v490 <= v483) ? 1.0f : 0.0f))) ^ (as_uint(v480) & 0x80000000u);
                        uint v494 = as_uint((v491 ? (v487 * v492) : ((v490 <= v484) ? 1.0f : 0.0f))) ^ (as_uint(v481) & 0x80000000u);
                        uint v495 = as_uint((v491 ? (v488 * v492) : ((v490 <= v485) ? 1.0f : 0.0f))) ^ (as_uint(v482) & 0x80000000u);
                        state475 = lesser_float(v490, 0.0f) + v489;
                        state476 = as_float(v493);
                        state477 = as_float(v494);
                        state478 = as_float(v495);
                    }
                    float state496 = state475;
                    float state497 = state476;
                    float state498 = state477;
                    float state499 = state478;
                    if (as_int(v464) == as_int(2u)) {
                        uint v500 = confine_uint((state461 + 1u), length_in_tapes);
                        float v501 = state452 - in_tapes[v500];
                        float v502 = state456 - (in_tapes + 1)[v500];
                        float v503 = state460 - (in_tapes + 2)[v500];
                        float v504 = sqrt(fma(v501, v501, v503 * v503));
                        float v505 = v504 - (in_tapes + 3)[v500];
                        float v506 = fabs(v502) - (in_tapes + 4)[v500];
                        float v507 = greater_float(v505, 0.0f);
                        float v508 = greater_float(v506, 0.0f);
                        float v509 = greater_float((-1e30f), 0.0f);
                        float v510 = sqrt(fma(v509, v509, fma(v508, v508, v507 * v507)));
                        float v511 = greater_float(greater_float(v505, v506), (-1e30f));
                        int v512 = 0.0f < v510;
                        float v513 = 1.0f / greater_float(v510, 1e-30f);
                        uint v514 = as_uint((v512 ? (v508 * v513) : ((v511 <= v506) ? 1.0f : 0.0f))) ^ (as_uint(v502) & 0x80000000u);
                        float v515 = (v512 ? (v507 * v513) : ((v511 <= v505) ? 1.0f : 0.0f)) * (1.0f / greater_float(v504, 1e-30f));
                        state496 = lesser_float(v511, 0.0f) + v510;
                        state497 = v501 * v515;
                        state498 = as_float(v514);
                        state499 = v503 * v515;
                    }
                    float state516 = state496;
                    float state517 = state497;
                    float state518 = state498;
                    float state519 = state499;
                    if (as_int(v464) == as_int(3u)) {
                        uint v520 = confine_uint((state461 + 1u), length_in_tapes);
                        float v521 = in_tapes[v520];
                        float v522 = (in_tapes + 1)[v520];
                        float v523 = (in_tapes + 2)[v520];
                        float v524 = fma(state460, v523, fma(state456, v522, fma(state452, v521, -(in_tapes + 3)[v520])));
                        state516 = v524;
                        state517 = v521;
                        state518 = v522;
                        state519 = v523;
                    }
                    state448 = state516;
                    state449 = state517;
                    state450 = state518;
                    state451 = state519;
                }
                float state525 = state448;
                float state526 = state449;
                float state527 = state450;
                float state528 = state451;
                if (!v447) {
                    float state529 = v436;
                    float state530 = v436;
                    float state531 = v437;
                    float state532 = v438;
                    if (as_int(v446) == as_int(0u)) {
                        float array26[78];
                        float array27[26];
                        float array28[26];
                        float array29[26];
                        float array30[26];
                        array26[0] = v436;
                        uint v533 = 0u + 1u;
                        array26[confine_uint(v533, 77u)] = v437;
                        uint v534 = 0u + 2u;
                        array26[confine_uint(v534, 77u)] = v438;
                        float v535 = array26[0];
                        float v536 = array26[1];
                        float v537 = array26[2];
                        uint v538 = confine_uint(((v445 + 0u) + 1u), length_in_tapes);
                        float v539 = v535 - in_tapes[v538];
                        float v540 = v536 - (in_tapes + 1)[v538];
                        float v541 = v537 - (in_tapes + 2)[v538];
                        float v542 = sqrt(fma(v539, v539, v541 * v541));
                        float v543 = v542 - (in_tapes + 3)[v538];
                        float v544 = sqrt(fma(v543, v543, v540 * v540));
                        float v545 = v543 * (1.0f / greater_float(v542, 1e-30f));
                        float v546 = 1.0f / greater_float(v544, 1e-30f);
                        array27[0] = v544 - (in_tapes + 4)[v538];
                        array28[0] = (v539 * v545) * v546;
                        array29[0] = v540 * v546;
                        array30[0] = (v541 * v545) * v546;
                        float v547 = array27[0];
                        float v548 = array28[0];
                        float v549 = array29[0];
                        float v550 = array30[0];
                        state529 = v547;
                        state530 = v548;
                        state531 = v549;
                        state532 = v550;
                    }
                    float state551 = state529;
                    float state552 = state530;
                    float state553 = state531;
                    float state554 = state532;
                    if (as_int(v446) == as_int(1u)) {
                        float array31[78];
                        float array32[26];
                        float array33[26];
                        float array34[26];
                        float array35[26];
                        array31[0] = v436;
                        uint v555 = 0u + 1u;
                        array31[confine_uint(v555, 77u)] = v437;
                        uint v556 = 0u + 2u;
                        array31[confine_uint(v556, 77u)] = v438;
                        float v557 = array31[0];
                        float v558 = array31[1];
                        float v559 = array31[2];
                        uint v560 = confine_uint(((v445 + 0u) + 1u), length_in_tapes);
                        float v561 = v557 - in_tapes[v560];
                        float v562 = v558 - (in_tapes + 1)[v560];
                        float v563 = v559 - (in_tapes + 2)[v560];
                        float v564 = fabs(v561) - (in_tapes + 3)[v560];
                        float v565 = fabs(v562) - (in_tapes + 4)[v560];
                        float v566 = fabs(v563) - (in_tapes + 5)[v560];
                        float v567 = greater_float(v564, 0.0f);
                        float v568 = greater_float(v565, 0.0f);
                        float v569 = greater_float(v566, 0.0f);
                        float v570 = sqrt(fma(v569, v569, fma(v568, v568, v567 * v567)));
                        float v571 = greater_float(greater_float(v564, v565), v566);
                        int v572 = 0.0f < v570;
                        float v573 = 1.0f / greater_float(v570, 1e-30f);
                        uint v574 = as_uint((v572 ? (v567 * v573) : ((v571 <= v564) ? 1.0f : 0.0f))) ^ (as_uint(v561) & 0x80000000u);
                        uint v575 = as_uint((v572 ? (v568 * v573) : ((v571 <= v565) ? 1.0f : 0.0f))) ^ (as_uint(v562) & 0x80000000u);
                        uint v576 = as_uint((v572 ? (v569 * v573) : ((v571 <= v566) ? 1.0f : 0.0f))) ^ (as_uint(v563) & 0x80000000u);
                        array32[0] = lesser_float(v571, 0.0f) + v570;
                        array33[0] = as_float(v574);
                        array34[0] = as_float(v575);
                        array35[0] = as_float(v576);
                        float v577 = array32[0];
                        float v578 = v577 - in_tapes[confine_uint(((v445 + 16u) + 1u), length_in_tapes)];
                        array32[0] = v578;
                        float v579 = array31[0];
                        float v580 = array31[1];
                        float v581 = array31[2];
                        uint v582 = confine_uint(((v445 + 32u) + 1u), length_in_tapes);
                        float v583 = v579 - in_tapes[v582];
                        float v584 = v580 - (in_tapes + 1)[v582];
                        float v585 = v581 - (in_tapes + 2)[v582];
                        float v586 = sqrt(fma(v585, v585, fma(v584, v584, v583 * v583)));
                        float v587 = 1.0f / greater_float(v586, 1e-30f);
                        array32[1] = v586 - (in_tapes + 3)[v582];
                        array33[1] = v583 * v587;
                        array34[1] = v584 * v587;
                        array35[1] = v585 * v587;
                        float v588 = array32[0];
                        float v589 = array33[0];
                        float v590 = array34[0];
                        float v591 = array35[0];
                        uint v592 = 0u + 1u;
                        float v593 = array32[confine_uint(v592, 25u)];
                        float v594 = array33[confine_uint(v592, 25u)];
                        float v595 = array34[confine_uint(v592, 25u)];
                        float v596 = array35[confine_uint(v592, 25u)];
                        int v597 = (-v593) < v588;
                        array32[0] = greater_float(v588, (-v593));
                        array33[0] = v597 ? v589 : (-v594);
                        array34[0] = v597 ? v590 : (-v595);
                        array35[0] = v597 ? v591 : (-v596);
                        float v598 = array32[0];
                        float v599 = array33[0];
                        float v600 = array34[0];
                        float v601 = array35[0];
                        state551 = v598;
                        state552 = v599;
                        state553 = v600;
                        state554 = v601;
                    }
                    float state602 = state551;
                    float state603 = state552;
                    float state604 = state553;
                    float state605 = state554;
                    if (as_int(v446) == as_int(2u)) {
                        float array36[78];
                        float array37[26];
                        float array38[26];
                        float array39[26];
                        float array40[26];
                        array36[0] = v436;
                        uint v606 = 0u + 1u;
                        array36[confine_uint(v606, 77u)] = v437;
                        uint v607 = 0u + 2u;
                        array36[confine_uint(v607, 77u)] = v438;
                        float v608 = array36[0];
                        uint v609 = confine_uint(((v445 + 0u) + 1u), length_in_tapes);
                        float v610 = rint(fma(v608, in_tapes[v609], (in_tapes + 1)[v609]));
                        array36[3] = fma(v610, -(in_tapes + 2)[v609], v608);
                        float v611 = array36[3];
                        float v612 = array36[1];
                        float v613 = array36[2];
                        uint v614 = confine_uint(((v445 + 16u) + 1u), length_in_tapes);
                        float v615 = v611 - in_tapes[v614];
                        float v616 = v612 - (in_tapes + 1)[v614];
                        float v617 = v613 - (in_tapes + 2)[v614];
                        float v618 = fabs(v615) - (in_tapes + 3)[v614];
                        float v619 = fabs(v616) - (in_tapes + 4)[v614];
                        float v620 = fabs(v617) - (in_tapes + 5)[v614];
                        float v621 = greater_float(v618, 0.0f);
                        float v622 = greater_float(v619, 0.0f);
                        float v623 = greater_float(v620, 0.0f);
                        float v624 = sqrt(fma(v623, v623, fma(v622, v622, v621 * v621)));
                        float v625 = greater_float(greater_float(v618, v619), v620);
                        int v626 = 0.0f < v624;
                        float v627 = 1.0f / greater_float(v624, 1e-30f);
                        uint v628 = as_uint((v626 ? (v621 * v627) : ((v625 <= v618) ? 1.0f : 0.0f))) ^ (as_uint(v615) & 0x80000000u);
                        uint v629 = as_uint((v626 ? (v622 * v627) : ((v625 <= v619) ? 1.0f : 0.0f))) ^ (as_uint(v616) & 0x80000000u);
                        uint v630 = as_uint((v626 ? (v623 * v627) : ((v625 <= v620) ? 1.0f : 0.0f))) ^ (as_uint(v617) & 0x80000000u);
                        array37[0] = lesser_float(v625, 0.0f) + v624;
                        array38[0] = as_float(v628);
                        array39[0] = as_float(v629);
                        array40[0] = as_float(v630);
                        float v631 = array36[3];
                        float v632 = array36[1];
                        float v633 = array36[2];
                        uint v634 = confine_uint(((v445 + 32u) + 1u), length_in_tapes);
                        float v635 = v631 - in_tapes[v634];
                        float v636 = v632 - (in_tapes + 1)[v634];
                        float v637 = v633 - (in_tapes + 2)[v634];
                        float v638 = fabs(v635) - (in_tapes + 3)[v634];
                        float v639 = fabs(v636) - (in_tapes + 4)[v634];
                        float v640 = fabs(v637) - (in_tapes + 5)[v634];
                        float v641 = greater_float(v638, 0.0f);
                        float v642 = greater_float(v639, 0.0f);
                        float v643 = greater_float(v640, 0.0f);
                        float v644 = sqrt(fma(v643, v643, fma(v642, v642, v641 * v641)));
                        float v645 = greater_float(greater_float(v638, v639), v640);
                        int v646 = 0.0f < v644;
                        float v647 = 1.0f / greater_float(v644, 1e-30f);
                        uint v648 = as_uint((v646 ? (v641 * v647) : ((v645 <= v638) ? 1.0f : 0.0f))) ^ (as_uint(v635) & 0x80000000u);
                        uint v649 = as_uint((v646 ? (v642 * v647) : ((v645 <= v639) ? 1.0f : 0.0f))) ^ (as_uint(v636) & 0x80000000u);
                        uint v650 = as_uint((v646 ? (v643 * v647) : ((v645 <= v640) ? 1.0f : 0.0f))) ^ (as_uint(v637) & 0x80000000u);
                        array37[1] = lesser_float(v645, 0.0f) + v644;
                        array38[1] = as_float(v648);
                        array39[1] = as_float(v649);
                        array40[1] = as_float(v650);
                        float v651 = array37[1];
                        float v652 = v651 - in_tapes[confine_uint(((v445 + 48u) + 1u), length_in_tapes)];
                        array37[1] = v652;
                        float v653 = array37[0];
                        float v654 = array38[0];
                        float v655 = array39[0];
                        float v656 = array40[0];
                        uint v657 = 0u + 1u;
                        float v658 = array37[confine_uint(v657, 25u)];
                        float v659 = array38[confine_uint(v657, 25u)];
                        float v660 = array39[confine_uint(v657, 25u)];
                        float v661 = array40[confine_uint(v657, 25u)];
                        int v662 = (-v658) < v653;
                        array37[0] = greater_float(v653, (-v658));
                        array38[0] = v662 ? v654 : (-v659);
                        array39[0] = v662 ? v655 : (-v660);
                        array40[0] = v662 ? v656 : (-v661);
                        float v663 = array37[0];
                        float v664 = array38[0];
                        float v665 = array39[0];
                        float v666 = array40[0];
                        state602 = v663;
                        state603 = v664;
                        state604 = v665;
                        state605 = v666;
                    }
                    state525 = state602;
                    state526 = state603;
                    state527 = state604;
                    state528 = state605;
                }
                float v667 = greater_float(greater_float(fabs(v436), fabs(v437)), fabs(v438)) * 1.9073486e-6f;
                float v668 = greater_float(fabs((v436 - (in_tapes + 11)[v444])), fabs((v437 - (in_tapes + 12)[v444])));
                float v669 = fma(greater_float(v668, fabs((v438 - (in_tapes + 13)[v444]))), (in_tapes + 10)[v444], v667);
                float v670 = fma(lesser_float((v667 + (in_tapes + 9)[v444]), v669), 3.0f, -state525);
                state439 = state526;
                state440 = state527;
                state441 = state528;
                state442 = greater_float(v670, 0.0f);
            }
            float state671 = state439;
            float state672 = state440;
            float state673 = state441;
            if (as_int(0u) < as_int((v420 & 1u))) {
                state671 = fma(v416, state441, fma(v413, state440, v410 * state439));
                state672 = fma(v417, state441, fma(v414, state440, v411 * state439));
                state673 = fma(v418, state441, fma(v415, state440, v412 * state439));
            }
            float v674 = sqrt(fma(state673, state673, fma(state672, state672, state671 * state671)));
            float v675 = 1.0f / v674;
            float v676 = (0.0f < fma(state673, state12, fma(state672, state11, state671 * state10))) ? (-v675) : v675;
            int v677 = (1e-18f < v674) & (v674 < 1e18f);
            float v678 = v677 ? (state671 * v676) : (-state10);
            float v679 = v677 ? (state672 * v676) : (-state11);
            float v680 = v677 ? (state673 * v676) : (-state12);
            float v681 = greater_float(greater_float(fabs(state7), fabs(state8)), fabs(state9)) + state79;
            float v682 = fma(state442, v677 ? v675 : 1.0f, (v681 + (in_objects + 4)[v404]) * 9.536743e-7f);
            float v683 = fma(v678, v682, fma(state10, state79, state7));
            float v684 = fma(v679, v682, fma(state11, state79, state8));
            float v685 = fma(v680, v682, fma(state12, state79, state9));
            uint v686 = as_uint((in_objects + 3)[v404]);
            int v687 = as_int(state80) < as_int(2147483647u);
            float v688 = in_materials[confine_uint(((v686 * 26u) + 25u), length_in_materials)];
            uint state689 = 0u;
            float state690 = 0.0f;
            float state691 = 0.0f;
            float state692 = 0.0f;
            float state693 = 0.0f;
            float state694 = 0.0f;
            float state695 = 0.0f;
            for (;;) {
                if (!(as_int(state689) < as_int(in_light_count))) break;
                uint v696 = confine_uint((state689 * 8u), length_in_lights);
                float v697 = in_lights[v696];
                float v698 = (in_lights + 1)[v696];
                float v699 = (in_lights + 2)[v696];
                float state700 = v697;
                float state701 = v698;
                float state702 = v699;
                float state703 = in_far;
                float state704 = 1.0f;
                if (0.0f < (in_lights + 6)[v696]) {
                    float v705 = v697 - v683;
                    float v706 = v698 - v684;
                    float v707 = v699 - v685;
                    float v708 = sqrt(fma(v707, v707, fma(v706, v706, v705 * v705)));
                    float v709 = 1.0f / v708;
                    state700 = v705 * v709;
                    state701 = v706 * v709;
                    state702 = v707 * v709;
                    state703 = lesser_float(v708, in_far);
                    state704 = v709 * v709;
                }
                float v710 = fma(v680, state702, fma(v679, state701, v678 * state700));
                int v711 = v687 & (0.0f < v710);
                int state712 = v711;
                if ((0.0f < (in_lights + 7)[v696]) & v711) {
                    float v713 = v711 ? state703 : (-1.0f);
                    // Walk a tree.
                    float v714 = lesser_float(greater_float((1.0f / state700), (-1e18f)), 1e18f);
                    float v715 = lesser_float(greater_float((1.0f / state701), (-1e18f)), 1e18f);
                    float v716 = lesser_float(greater_float((1.0f / state702), (-1e18f)), 1e18f);
                    float v717 = greater_float(greater_float(fabs(v683), fabs(v684)), fabs(v685)) * 1.9073486e-6f;
                    float v718 = -((v683 + v717) * v714);
                    float v719 = -((v684 + v717) * v715);
                    float v720 = -((v685 + v717) * v716);
                    float v721 = (v717 - v683) * v714;
                    float v722 = (v717 - v684) * v715;
                    float v723 = (v717 - v685) * v716;
                    float v724 = (fabs(state700) < 1e-18f) ? 1e-18f : state700;
                    float v725 = (fabs(state701) < 1e-18f) ? 1e-18f : state701;
                    float v726 = (fabs(state702) < 1e-18f) ? 1e-18f : state702;
                    float v727 = v683;
                    float v728 = v683;
                    float v729 = v684;
                    float v730 = v684;
                    float v731 = v685;
                    float v732 = v685;
                    float v733 = greater_float(greater_float(greater_float(v728, (-v727)), greater_float(v730, (-v729))), greater_float(v732, (-v731)));
                    float v734 = v733 * 3.8146973e-6f;
                    float v735 = v727 - v734;
                    float v736 = v729 - v734;
                    float v737 = v731 - v734;
                    float v738 = v728 + v734;
                    float v739 = v730 + v734;
                    float v740 = v732 + v734;
                    float v741 = v724;
                    float v742 = v724;
                    uint v743 = 0u + 24u;
                    int v744 = 0.0f < v742;
                    uint v745 = v744 ? 0u : v743;
                    uint v746 = v744 ? v743 : 0u;
                    float8 v747 = (float8)((v744 ? v738 : v735));
                    float8 v748 = (float8)((v744 ? v735 : v738));
                    float8 v749 = (float8)((0.9999981f / (v744 ? v742 : v741)));
                    float v750 = (((v741 < 0.0f) & (0.0f < v742)) ? 0.9999981f : 1.0000019f) / (v744 ? v741 : v742);
                    float v751 = v725;
                    float v752 = v725;
                    uint v753 = 8u + 24u;
                    int v754 = 0.0f < v752;
                    uint v755 = v754 ? 8u : v753;
                    uint v756 = v754 ? v753 : 8u;
                    float8 v757 = (float8)((v754 ? v739 : v736));
                    float8 v758 = (float8)((v754 ? v736 : v739));
                    float8 v759 = (float8)((0.9999981f / (v754 ? v752 : v751)));
                    float v760 = (((v751 < 0.0f) & (0.0f < v752)) ? 0.9999981f : 1.0000019f) / (v754 ? v751 : v752);
                    float v761 = v726;
                    float v762 = v726;
                    uint v763 = 16u + 24u;
                    int v764 = 0.0f < v762;
                    uint v765 = v764 ? 16u : v763;
                    uint v766 = v764 ? v763 : 16u;
                    float8 v767 = (float8)((v764 ? v740 : v737));
                    float8 v768 = (float8)((v764 ? v737 : v740));
                    float8 v769 = (float8)((0.9999981f / (v764 ? v762 : v761)));
                    float v770 = (((v761 < 0.0f) & (0.0f < v762)) ? 0.9999981f : 1.0000019f) / (v764 ? v761 : v762);
                    float array41[142];
                    uint array42[142];
                    array41[0] = 0.0f;
                    array42[0] = 0u << 1u;
                    uint state771 = 1u;
                    float state772 = v713;
                    float state773 = v713;
                    uint state774 = 2147483647u;
                    for (;;) {
                        if (!(as_int(0u) < as_int(state771))) break;
                        uint v775 = state771 - 1u;
                        float v776 = array41[confine_uint(v775, 141u)];
                        uint v777 = array42[confine_uint(v775, 141u)];
                        uint state778 = v775;
                        float state779 = state772;
                        float state780 = state773;
                        uint state781 = state774;
                        if (v776 <= state772) {
                            uint v782 = v777 >> 1u;
                            uint v783 = as_uint(in_object_nodes[confine_uint((v782 + 48u), length_in_object_nodes)]);
                            int v784 = as_int(v783) < as_int(0u);
                            int state785 = 1;
                            if ((as_int(0u) < as_int((v777 & 1u))) & (!(v784 & 1))) {
                                float v786 = fma(v714, in_object_nodes[confine_uint(v782, length_in_object_nodes)], v718);
                                float v787 = fma(v714, in_object_nodes[confine_uint((v782 + 24u), length_in_object_nodes)], v721);
                                float v788 = fma(v715, in_object_nodes[confine_uint((v782 + 8u), length_in_object_nodes)], v719);
                                float v789 = fma(v715, in_object_nodes[confine_uint((v782 + 32u), length_in_object_nodes)], v722);
                                float v790 = fma(v716, in_object_nodes[confine_uint((v782 + 16u), length_in_object_nodes)], v720);
                                float v791 = fma(v716, in_object_nodes[confine_uint((v782 + 40u), length_in_object_nodes)], v723);
                                float v792 = greater_float(lesser_float(v790, v791), greater_float(lesser_float(v788, v789), greater_float(lesser_float(v786, v787), 0.0f)));
                                float v793 = lesser_float(greater_float(v790, v791), lesser_float(greater_float(v788, v789), lesser_float(greater_float(v786, v787), state773)));
                                state785 = v792 <= v793;
                            }
                            uint state794 = v775;
                            if (state785 & (!v784)) {
                                uint v795 = (v782 & 0xfffffff8u) + v783;
                                float8 v796 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v795 + v745), length_in_object_nodes)) - v747) * v749), (float8)(0.0f));
                                float8 v797 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v795 + v746), length_in_object_nodes)) - v748) * (float8)(v750)), (float8)(state772));
                                float8 v798 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v795 + v755), length_in_object_nodes)) - v757) * v759), v796);
                                float8 v799 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v795 + v756), length_in_object_nodes)) - v758) * (float8)(v760)), v797);
                                float8 v800 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v795 + v765), length_in_object_nodes)) - v767) * v769), v798);
                                float8 v801 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v795 + v766), length_in_object_nodes)) - v768) * (float8)(v770)), v799);
                                uint v802 = v795 << 1u;
                                uint state803 = v775;
                                uint state804 = at_most(v800, v801);
                                for (;;) {
                                    if (!(as_int(0u) < as_int(state804))) break;
                                    uint v805 = lowest_bit(state804);
                                    float v806 = pick(v800, v805);
                                    uint v807 = v802 + (v805 << 1u);
                                    array41[confine_uint(state803, 141u)] = v806;
                                    array42[confine_uint(state803, 141u)] = v807;
                                    uint state808 = state803;
                                    for (;;) {
                                        float v809 = array41[confine_uint(greater_uint((state808 - 1u), v775), 141u)];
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
                                state794 = state803;
                            }
                            float state814 = state772;
                            float state815 = state773;
                            uint state816 = state774;
                            if (state785 & v784) {
                                float v817 = fma(v714, in_object_nodes[confine_uint(v782, length_in_object_nodes)], v718);
                                float v818 = fma(v714, in_object_nodes[confine_uint((v782 + 24u), length_in_object_nodes)], v721);
                                float v819 = fma(v715, in_object_nodes[confine_uint((v782 + 8u), length_in_object_nodes)], v719);
                                float v820 = fma(v715, in_object_nodes[confine_uint((v782 + 32u), length_in_object_nodes)], v722);
                                float v821 = fma(v716, in_object_nodes[confine_uint((v782 + 16u), length_in_object_nodes)], v720);
                                float v822 = fma(v716, in_object_nodes[confine_uint((v782 + 40u), length_in_object_nodes)], v723);
                                float v823 = greater_float(lesser_float(v821, v822), greater_float(lesser_float(v819, v820), greater_float(lesser_float(v817, v818), 0.0f)));
                                float v824 = lesser_float(greater_float(v821, v822), lesser_float(greater_float(v819, v820), lesser_float(greater_float(v817, v818), state773)));
                                int v825 = v823 <= v824;
                                uint v826 = (v783 << 1u) >> 4u;
                                float state827 = state772;
                                float state828 = state773;
                                uint state829 = state774;
                                if (v825) {
                                    uint v830 = v826 * 17u;
                                    uint v831 = confine_uint(v830, length_in_objects);
                                    float v832 = (in_objects + 1)[v831];
                                    uint v833 = confine_uint((v830 + 5u), length_in_objects);
                                    float v834 = in_objects[v833];
                                    float v835 = (in_objects + 1)[v833];
                                    float v836 = (in_objects + 2)[v833];
                                    float v837 = (in_objects + 3)[v833];
                                    float v838 = (in_objects + 4)[v833];
                                    float v839 = (in_objects + 5)[v833];
                                    float v840 = (in_objects + 6)[v833];
                                    float v841 = (in_objects + 7)[v833];
                                    float v842 = (in_objects + 8)[v833];
                                    float v843 = (in_objects + 9)[v833];
                                    float v844 = (in_objects + 10)[v833];
                                    float v845 = (in_objects + 11)[v833];
                                    uint v846 = as_uint(in_objects[v831]);
                                    float state847 = v683 - v834;
                                    float state848 = v684 - v835;
                                    float state849 = v685 - v836;
                                    float state850 = state700;
                                    float state851 = state701;
                                    float state852 = state702;
                                    float state853 = 1.0f;
                                    if (as_int(0u) < as_int((as_uint((in_objects + 2)[v831]) & 1u))) {
                                        float v854 = fma(v839, state702, fma(v838, state701, v837 * state700));
                                        float v855 = fma(v842, state702, fma(v841, state701, v840 * state700));
                                        float v856 = fma(v845, state702, fma(v844, state701, v843 * state700));
                                        float v857 = 1.0f / sqrt(fma(v856, v856, fma(v855, v855, v854 * v854)));
                                        float v858 = v683 - v834;
                                        float v859 = v684 - v835;
                                        float v860 = v685 - v836;
                                        state847 = fma(v839, v860, fma(v838, v859, v837 * v858));
                                        state848 = fma(v842, v860, fma(v841, v859, v840 * v858));
                                        state849 = fma(v845, v860, fma(v844, v859, v843 * v858));
                                        state850 = v854 * v857;
                                        state851 = v855 * v857;
                                        state852 = v856 * v857;
                                        state853 = v857;
                                    }
                                    float v861 = v825 ? ((state773 * 1.000001f) / state853) : (-1.0f);
                                    int state862 = 0;
                                    float state863 = v861;
                                    if (as_int(v846) == as_int(0u)) {
                                        float v864 = -state847;
                                        float v865 = -state848;
                                        float v866 = -state849;
                                        float v867 = fma(v866, state852, fma(v865, state851, v864 * state850));
                                        float v868 = -v867;
                                        float v869 = fma(state850, v868, v864);
                                        float v870 = fma(state851, v868, v865);
                                        float v871 = fma(state852, v868, v866);
                                        float v872 = fma(-v870, v870, fma(-v869, v869, v832 * v832));
                                        float v873 = sqrt(fma(-v871, v871, v872));
                                        float v874 = v867 - v873;
                                        float v875 = (0.0f < v874) ? v874 : (v867 + v873);
                                        state862 = (0.0f < v875) & (v875 <= v861);
                                        state863 = v875;
                                    }
                                    if (as_int(v846) == as_int(1u)) {
                                    }
                                    int state876 = state862;
                                    float state877 = state863;
                                    if (as_int(v846) == as_int(2u)) {
                                        uint v878 = as_uint(v832);
                                        uint v879 = confine_uint(v878, length_in_tapes);
                                        float v880 = (in_tapes + 9)[v879];
                                        float v881 = (in_tapes + 10)[v879];
                                        float v882 = (in_tapes + 11)[v879];
                                        float v883 = (in_tapes + 12)[v879];
                                        float v884 = (in_tapes + 13)[v879];
                                        uint v885 = v878 + 16u;
                                        uint v886 = as_uint((in_tapes + 1)[v879]);
                                        uint v887 = as_uint((in_tapes + 2)[v879]);
                                        // March through the solid's bounds.
                                        float v888 = lesser_float(greater_float((1.0f / state850), (-1e18f)), 1e18f);
                                        float v889 = lesser_float(greater_float((1.0f / state851), (-1e18f)), 1e18f);
                                        float v890 = lesser_float(greater_float((1.0f / state852), (-1e18f)), 1e18f);
                                        float v891 = greater_float(greater_float(fabs(state847), fabs(state848)), fabs(state849)) * 1.9073486e-6f;
                                        float v892 = fma(v888, (in_tapes + 3)[v879], -((state847 + v891) * v888));
                                        float v893 = fma(v888, (in_tapes + 6)[v879], (v891 - state847) * v888);
                                        float v894 = fma(v889, (in_tapes + 4)[v879], -((state848 + v891) * v889));
                                        float v895 = fma(v889, (in_tapes + 7)[v879], (v891 - state848) * v889);
                                        float v896 = fma(v890, (in_tapes + 5)[v879], -((state849 + v891) * v890));
                                        float v897 = fma(v890, (in_tapes + 8)[v879], (v891 - state849) * v890);
                                        float v898 = greater_float(lesser_float(v896, v897), greater_float(lesser_float(v894, v895), greater_float(lesser_float(v892, v893), 0.0f)));
                                        float v899 = lesser_float(greater_float(v896, v897), lesser_float(greater_float(v894, v895), lesser_float(greater_float(v892, v893), v861)));
                                        int v900 = v898 <= v899;
                                        int state901 = v900;
                                        float state902 = v898;
                                        if (v900) {
                                            float v903 = greater_float(greater_float(fabs(state847), fabs(state848)), fabs(state849)) * 1.9073486e-6f;
                                            float v904 = v903 + v880;
                                            float v905 = greater_float(greater_float(fabs((state847 - v882)), fabs((state848 - v883))), fabs((state849 - v884)));
                                            float v906 = fma(v905, v881, v903);
                                            int v907 = as_int(0u) <= as_int(v887);
                                            float state908 = v898;
                                            float state909 = v898;
                                            if (v907) {
                                                uint state910 = 0u;
                                                int state911 = 1;
                                                float state912 = v898;
                                                float state913 = 0.0f;
                                                float state914 = 0.0f;
                                                for (;;) {
                                                    if (!(state911)) break;
                                                    float v915 = state912 + state914;
                                                    float v916 = fma(state850, v915, state847);
                                                    float v917 = fma(state851, v915, state848);
                                                    float v918 = fma(state852, v915, state849);
                                                    float state919 = v916;
                                                    float state920 = 1e30f;
                                                    uint state921 = v885;
                                                    if (as_int(0u) < as_int((24u & 1u))) {
                                                        uint v922 = confine_uint((v885 + 1u), length_in_tapes);
                                                        float v923 = (in_tapes + 2)[v922];
                                                        float v924 = fma(v916, in_tapes[v922], (in_tapes + 1)[v922]);
                                                        float v925 = rint(v924);
                                                        float v926 = v888 * v923;
                                                        state919 = fma(v925, -v923, v916);
                                                        state920 = lesser_float(fma(v925 - v924, v926, fabs(v926) * 0.5f), 1e30f);
                                                        state921 = v885 + 16u;
                                                    }
                                                    float state927 = v917;
                                                    float state928 = state920;
                                                    uint state929 = state921;
                                                    if (as_int(0u) < as_int((24u & 2u))) {
                                                        uint v930 = confine_uint((state921 + 1u), length_in_tapes);
                                                        float v931 = (in_tapes + 2)[v930];
                                                        float v932 = fma(v917, in_tapes[v930], (in_tapes + 1)[v930]);
                                                        float v933 = rint(v932);
                                                        float v934 = v889 * v931;
                                                        state927 = fma(v933, -v931, v917);
                                                        state928 = lesser_float(fma(v933 - v932, v934, fabs(v934) * 0.5f), state920);
                                                        state929 = state921 + 16u;
                                                    }
                                                    float state935 = v918;
                                                    float state936 = state928;
                                                    uint state937 = state929;
                                                    if (as_int(0u) < as_int((24u & 4u))) {
                                                        uint v938 = confine_uint((state929 + 1u), length_in_tapes);
                                                        float v939 = (in_tapes + 2)[v938];
                                                        float v940 = fma(v918, in_tapes[v938], (in_tapes + 1)[v938]);
                                                        float v941 = rint(v940);
                                                        float v942 = v890 * v939;
                                                        state935 = fma(v941, -v939, v918);
                                                        state936 = lesser_float(fma(v941 - v940, v942, fabs(v942) * 0.5f), state928);
                                                        state937 = state929 + 16u;
                                                    }
                                                    uint v943 = 24u >> 3u;
                                                    float state944 = state919;
                                                    float state945 = state919;
                                                    float state946 = state927;
                                                    float state947 = state935;
                                                    if (as_int(v943) == as_int(0u)) {
                                                        uint v948 = confine_uint((state937 + 1u), length_in_tapes);
                                                        float v949 = state919 - in_tapes[v948];
                                                        float v950 = state927 - (in_tapes + 1)[v948];
                                                        float v951 = state935 - (in_tapes + 2)[v948];
                                                        float v952 = sqrt(fma(v951, v951, fma(v950, v950, v949 * v949)));
                                                        float v953 = 1.0f / greater_float(v952, 1e-30f);
                                                        state944 = v952 - (in_tapes + 3)[v948];
                                                        state945 = v949 * v953;
                                                        state946 = v950 * v953;
                                                        state947 = v951 * v953;
                                                    }
                                                    float state954 = state944;
                                                    float state955 = state945;
                                                    float state956 = state946;
                                                    float state957 = state947;
                                                    if (as_int(v943) == as_int(1u)) {
                                                        uint v958 = confine_uint((state937 + 1u), length_in_tapes);
                                                        float v959 = state919 - in_tapes[v958];
                                                        float v960 = state927 - (in_tapes + 1)[v958];
                                                        float v961 = state935 - (in_tapes + 2)[v958];
                                                        float v962 = greater_float((fabs(v959) - (in_tapes + 3)[v958]), 0.0f);
                                                        float v963 = greater_float((fabs(v960) - (in_tapes + 4)[v958]), 0.0f);
                                                        float v964 = greater_float((fabs(v961) - (in_tapes + 5)[v958]), 0.0f);
                                                        float v965 = sqrt(fma(v964, v964, fma(v963, v963, v962 * v962)));
                                                        float v966 = 1.0f / greater_float(v965, 1e-30f);
                                                        float v967 = as_float((as_uint((v962 * v966)) ^ (as_uint(v959) & 0x80000000u)));
                                                        float v968 = as_float((as_uint((v963 * v966)) ^ (as_uint(v960) & 0x80000000u)));
                                                        float v969 = as_float((as_uint((v964 * v966)) ^ (as_uint(v961) & 0x80000000u)));
                                                        state954 = v965;
                                                        state955 = v967;
                                                        state956 = v968;
                                                        state957 = v969;
                                                    }
                                                    float state970 = state954;
                                                    float state971 = state955;
                                                    float state972 = state956;
                                                    float state973 = state957;
                                                    if (as_int(v943) == as_int(2u)) {
                                                        uint v974 = confine_uint((state937 + 1u), length_in_tapes);
                                                        float v975 = state919 - in_tapes[v974];
                                                        float v976 = state927 - (in_tapes + 1)[v974];
                                                        float v977 = state935 - (in_tapes + 2)[v974];
                                                        float v978 = sqrt(fma(v975, v975, v977 * v977));
                                                        float v979 = greater_float((v978 - (in_tapes + 3)[v974]), 0.0f);
                                                        float v980 = greater_float((fabs(v976) - (in_tapes + 4)[v974]), 0.0f);
                                                        float v981 = greater_float((-1e30f), 0.0f);
                                                        float v982 = sqrt(fma(v981, v981, fma(v980, v980, v979 * v979)));
                                                        float v983 = 1.0f / greater_float(v982, 1e-30f);
                                                        float v984 = as_float((as_uint((v980 * v983)) ^ (as_uint(v976) & 0x80000000u)));
                                                        float v985 = (v979 * v983) * (1.0f / greater_float(v978, 1e-30f));
                                                        state970 = v982;
                                                        state971 = v975 * v985;
                                                        state972 = v984;
                                                        state973 = v977 * v985;
                                                    }
                                                    float state986 = state970;
                                                    float state987 = state971;
                                                    float state988 = state972;
                                                    float state989 = state973;
                                                    if (as_int(v943) == as_int(3u)) {
                                                        uint v990 = confine_uint((state937 + 1u), length_in_tapes);
                                                        float v991 = in_tapes[v990];
                                                        float v992 = (in_tapes + 1)[v990];
                                                        float v993 = (in_tapes + 2)[v990];
                                                        float v994 = fma(state935, v993, fma(state927, v992, fma(state919, v991, -(in_tapes + 3)[v990])));
                                                        state986 = v994;
                                                        state987 = v991;
                                                        state988 = v992;
                                                        state989 = v993;
                                                    }
                                                    float v995 = -fma(state989, state852, fma(state988, state851, state987 * state850));
                                                    float v996 = fma(lesser_float((state986 / greater_float(v995, 1e-30f)), state936), 1.0f - v995, state986);
                                                    int v997 = (lesser_float(fma(v915, 1.9073486e-6f, v904), fma(v915, v881, v906)) < state986) & ((v915 + v996) <= v899);
                                                    int v998 = v997 & (as_int(state910) < as_int(4096u));
                                                    state910 = state910 + 1u;
                                                    state911 = v998;
                                                    state912 = v915;
                                                    state913 = state986;
                                                    state914 = v997 ? v996 : 0.0f;
                                                }
                                                state908 = state912;
                                                state909 = state913;
                                            }
                                            float state999 = state908;
                                            float state1000 = state909;
                                            if (!v907) {
                                                uint state1001 = 0u;
                                                int state1002 = 1;
                                                float state1003 = v898;
                                                float state1004 = 0.0f;
                                                float state1005 = 0.0f;
                                                for (;;) {
                                                    if (!(state1002)) break;
                                                    float v1006 = state1003 + state1005;
                                                    float v1007 = fma(state850, v1006, state847);
                                                    float v1008 = fma(state851, v1006, state848);
                                                    float v1009 = fma(state852, v1006, state849);
                                                    float state1010 = v1007;
                                                    if (as_int(v886) == as_int(0u)) {
                                                        float array43[78];
                                                        float array44[26];
                                                        float array45[26];
                                                        float array46[26];
                                                        float array47[26];
                                                        array43[0] = v1007;
                                                        uint v1011 = 0u + 1u;
                                                        array43[confine_uint(v1011, 77u)] = v1008;
                                                        uint v1012 = 0u + 2u;
                                                        array43[confine_uint(v1012, 77u)] = v1009;
                                                        float v1013 = array43[0];
                                                        float v1014 = array43[1];
                                                        float v1015 = array43[2];
                                                        uint v1016 = confine_uint(((v885 + 0u) + 1u), length_in_tapes);
                                                        float v1017 = v1013 - in_tapes[v1016];
                                                        float v1018 = v1014 - (in_tapes + 1)[v1016];
                                                        float v1019 = v1015 - (in_tapes + 2)[v1016];
                                                        float v1020 = sqrt(fma(v1017, v1017, v1019 * v1019)) - (in_tapes + 3)[v1016];
                                                        float v1021 = sqrt(fma(v1020, v1020, v1018 * v1018)) - (in_tapes + 4)[v1016];
                                                        array44[0] = v1021;
                                                        float v1022 = array44[0];
                                                        state1010 = v1022;
                                                    }
                                                    float state1023 = state1010;
                                                    if (as_int(v886) == as_int(1u)) {
                                                        float array48[78];
                                                        float array49[26];
                                                        float array50[26];
                                                        float array51[26];
                                                        float array52[26];
                                                        array48[0] = v1007;
                                                        uint v1024 = 0u + 1u;
                                                        array48[confine_uint(v1024, 77u)] = v1008;
                                                        uint v1025 = 0u + 2u;
                                                        array48[confine_uint(v1025, 77u)] = v1009;
                                                        float v1026 = array48[0];
                                                        float v1027 = array48[1];
                                                        float v1028 = array48[2];
                                                        uint v1029 = confine_uint(((v885 + 0u) + 1u), length_in_tapes);
                                                        float v1030 = fabs((v1026 - in_tapes[v1029])) - (in_tapes + 3)[v1029];
                                                        float v1031 = fabs((v1027 - (in_tapes + 1)[v1029])) - (in_tapes + 4)[v1029];
                                                        float v1032 = fabs((v1028 - (in_tapes + 2)[v1029])) - (in_tapes + 5)[v1029];
                                                        float v1033 = greater_float(v1030, 0.0f);
                                                        float v1034 = greater_float(v1031, 0.0f);
                                                        float v1035 = greater_float(v1032, 0.0f);
                                                        float v1036 = lesser_float(greater_float(greater_float(v1030, v1031), v1032), 0.0f) + sqrt(fma(v1035, v1035, fma(v1034, v1034, v1033 * v1033)));
                                                        array49[0] = v1036;
                                                        float v1037 = array49[0];
                                                        float v1038 = v1037 - in_tapes[confine_uint(((v885 + 16u) + 1u), length_in_tapes)];
                                                        array49[0] = v1038;
                                                        float v1039 = array48[0];
                                                        float v1040 = array48[1];
                                                        float v1041 = array48[2];
                                                        uint v1042 = confine_uint(((v885 + 32u) + 1u), length_in_tapes);
                                                        float v1043 = v1039 - in_tapes[v1042];
                                                        float v1044 = v1040 - (in_tapes + 1)[v1042];
                                                        float v1045 = v1041 - (in_tapes + 2)[v1042];
                                                        float v1046 = sqrt(fma(v1045, v1045, fma(v1044, v1044, v1043 * v1043))) - (in_tapes + 3)[v1042];
                                                        array49[1] = v1046;
                                                        float v1047 = array49[0];
                                                        float v1048 = array49[confine_uint((0u + 1u), 25u)];
                                                        array49[0] = greater_float(v1047, (-v1048));
                                                        float v1049 = array49[0];
                                                        state1023 = v1049;
                                                    }
                                                    float state1050 = state1023;
                                                    if (as_int(v886) == as_int(2u)) {
                                                        float array53[78];
                                                        float array54[26];
                                                        float array55[26];
                                                        float array56[26];
                                                        float array57[26];
                                                        array53[0] = v1007;
                                                        uint v1051 = 0u + 1u;
                                                        array53[confine_uint(v1051, 77u)] = v1008;
                                                        uint v1052 = 0u + 2u;
                                                        array53[confine_uint(v1052, 77u)] = v1009;
                                                        float v1053 = array53[0];
                                                        uint v1054 = confine_uint(((v885 + 0u) + 1u), length_in_tapes);
                                                        float v1055 = rint(fma(v1053, in_tapes[v1054], (in_tapes + 1)[v1054]));
                                                        array53[3] = fma(v1055, -(in_tapes + 2)[v1054], v1053);
                                                        float v1056 = array53[3];
                                                        float v1057 = array53[1];
                                                        float v1058 = array53[2];
                                                        uint v1059 = confine_uint(((v885 + 16u) + 1u), length_in_tapes);
                                                        float v1060 = fabs((v1056 - in_tapes[v1059])) - (in_tapes + 3)[v1059];
                                                        float v1061 = fabs((v1057 - (in_tapes + 1)[v1059])) - (in_tapes + 4)[v1059];
                                                        float v1062 = fabs((v1058 - (in_tapes + 2)[v1059])) - (in_tapes + 5)[v1059];
                                                        float v1063 = greater_float(v1060, 0.0f);
                                                        float v1064 = greater_float(v1061, 0.0f);
                                                        float v1065 = greater_float(v1062, 0.0f);
                                                        float v1066 = lesser_float(greater_float(greater_float(v1060, v1061), v1062), 0.0f) + sqrt(fma(v1065, v1065, fma(v1064, v1064, v1063 * v1063)));
                                                        array54[0] = v1066;
                                                        float v1067 = array53[3];
                                                        float v1068 = array53[1];
                                                        float v1069 = array53[2];
                                                        uint v1070 = confine_uint(((v885 + 32u) + 1u), length_in_tapes);
                                                        float v1071 = fabs((v1067 - in_tapes[v1070])) - (in_tapes + 3)[v1070];
                                                        float v1072 = fabs((v1068 - (in_tapes + 1)[v1070])) - (in_tapes + 4)[v1070];
                                                        float v1073 = fabs((v1069 - (in_tapes + 2)[v1070])) - (in_tapes + 5)[v1070];
                                                        float v1074 = greater_float(v1071, 0.0f);
                                                        float v1075 = greater_float(v1072, 0.0f);
                                                        float v1076 = greater_float(v1073, 0.0f);
                                                        float v1077 = lesser_float(greater_float(greater_float(v1071, v1072), v1073), 0.0f) + sqrt(fma(v1076, v1076, fma(v1075, v1075, v1074 * v1074)));
                                                        array54[1] = v1077;
                                                        float v1078 = array54[1];
                                                        float v1079 = v1078 - in_tapes[confine_uint(((v885 + 48u) + 1u), length_in_tapes)];
                                                        array54[1] = v1079;
                                                        float v1080 = array54[0];
                                                        float v1081 = array54[confine_uint((0u + 1u), 25u)];
                                                        array54[0] = greater_float(v1080, (-v1081));
                                                        float v1082 = array54[0];
                                                        state1050 = v1082;
                                                    }
                                                    int v1083 = state1005 <= (state1004 + greater_float(state1050, 0.0f));
                                                    float v1084 = lesser_float(greater_float(((state1005 * 1.96f) / (state1005 + (state1004 - state1050))), 1.0f), 2.0f);
                                                    float v1085 = v1083 ? v1006 : state1003;
                                                    float v1086 = v1083 ? state1050 : state1004;
                                                    int v1087 = (lesser_float(fma(v1085, 1.9073486e-6f, v904), fma(v1085, v881, v906)) < v1086) & ((v1085 + v1086) <= v899);
                                                    int v1088 = v1087 & (as_int(state1001) < as_int(4096u));
                                                    float v1089 = v1087 ? (v1083 ? (state1050 * v1084) : state1004) : 0.0f;
                                                    state1001 = state1001 + 1u;
                                                    state1002 = v1088;
                                                    state1003 = v1085;
                                                    state1004 = v1086;
                                                    state1005 = v1089;
                                                }
                                                state999 = state1003;
                                                state1000 = state1004;
                                            }
                                            int v1090 = (state1000 <= lesser_float(fma(state999, 1.9073486e-6f, v904), fma(state999, v881, v906))) & (state999 <= v899);
                                            state901 = v1090;
                                            state902 = state999;
                                        }
                                        state876 = state901;
                                        state877 = state902;
                                    }
                                    float v1091 = 1 ? (-1.0f) : greater_float((state877 * state853), v823);
                                    int v1092 = state876 & ((v1091 < state773) | ((v1091 == state773) & (as_int(v826) < as_int(state774))));
                                    float v1093 = v1092 ? v1091 : state773;
                                    state827 = v1093;
                                    state828 = v1093;
                                    state829 = v1092 ? v826 : state774;
                                }
                                state814 = state827;
                                state815 = state828;
                                state816 = state829;
                            }
                            state778 = state794;
                            state779 = state814;
                            state780 = state815;
                            state781 = state816;
                        }
                        state771 = state778;
                        state772 = state779;
                        state773 = state780;
                        state774 = state781;
                    }
                    state712 = v711 & (!(as_int(state774) < as_int(2147483647u)));
                }
                float v1094 = (in_lights + 3)[v696];
                float v1095 = (in_lights + 4)[v696];
                float v1096 = (in_lights + 5)[v696];
                float v1097 = state712 ? (state704 * v710) : 0.0f;
                float state1098 = state693;
                float state1099 = state694;
                float state1100 = state695;
                if (state712 & (0.0f <= v688)) {
                    float v1101 = state700 - state10;
                    float v1102 = state701 - state11;
                    float v1103 = state702 - state12;
                    float v1104 = fma(v680, v1103, fma(v679, v1102, v678 * v1101)) / sqrt(fma(v1103, v1103, fma(v1102, v1102, v1101 * v1101)));
                    float v1105 = lesser_float(greater_float(v1104, 0.0f), 1.0f);
                    uint v1106 = ((as_uint(v1105) + 4913933u) >> 23u) - 127u;
                    float v1107 = as_float((as_uint(v1105) - (v1106 << 23u)));
                    float v1108 = (v1107 - 1.0f) / (v1107 + 1.0f);
                    float v1109 = v1108 * v1108;
                    float v1110 = fma(v1108 * 2.88539f, fma(fma(fma(fma(0.11111111f, v1109, 0.14285715f), v1109, 0.2f), v1109, 0.33333334f), v1109, 1.0f), (float)as_int(v1106));
                    float v1111 = v1110 * v688;
                    float v1112 = lesser_float(greater_float(v1111, (-125.0f)), 127.0f);
                    float v1113 = rint(v1112);
                    float v1114 = (v1112 - v1113) * 0.6931472f;
                    float v1115 = fma(fma(fma(fma(fma(fma(0.0001984127f, v1114, 0.0013888889f), v1114, 0.008333334f), v1114, 0.041666668f), v1114, 0.16666667f), v1114, 0.5f), v1114, 1.0f);
                    float v1116 = fma(v1115, v1114, 1.0f) * as_float(((whole_float(v1113) + 127u) << 23u));
                    float v1117 = ((v1105 < 1.1754944e-38f) & (0.0f < v688)) ? 0.0f : ((v1111 < (-125.0f)) ? 0.0f : v1116);
                    float v1118 = state704 * v1117;
                    state1098 = fma(v1094, v1118, state693);
                    state1099 = fma(v1095, v1118, state694);
                    state1100 = fma(v1096, v1118, state695);
                }
                state689 = state689 + 1u;
                state690 = fma(v1094, v1097, state690);
                state691 = fma(v1095, v1097, state691);
                state692 = fma(v1096, v1097, state692);
                state693 = state1098;
                state694 = state1099;
                state695 = state1100;
            }
            int v1119 = as_int(state80) < as_int(2147483647u);
            uint v1120 = v686 * 26u;
            uint v1121 = confine_uint(v1120, length_in_materials);
            float v1122 = (state690 * in_materials[v1121]) + (in_materials + 3)[v1121];
            float v1123 = (state691 * (in_materials + 1)[v1121]) + (in_materials + 4)[v1121];
            float v1124 = (state692 * (in_materials + 2)[v1121]) + (in_materials + 5)[v1121];
            uint v1125 = as_uint((in_materials + 15)[v1121]);
            float state1126 = v1122;
            float state1127 = v1123;
            float state1128 = v1124;
            if (as_int(v1125) == as_int(0u)) {
                uint v1129 = confine_uint((v1120 + 16u), length_in_materials);
                float v1130 = floor((v683 * in_materials[v1129])) + floor((v684 * (in_materials + 1)[v1129]));
                float v1131 = (v1130 + floor((v685 * (in_materials + 2)[v1129]))) * 0.5f;
                int v1132 = floor(v1131) == v1131;
                float v1133 = v1122 * (v1132 ? (in_materials + 3)[v1129] : (in_materials + 6)[v1129]);
                float v1134 = v1123 * (v1132 ? (in_materials + 4)[v1129] : (in_materials + 7)[v1129]);
                float v1135 = v1124 * (v1132 ? (in_materials + 5)[v1129] : (in_materials + 8)[v1129]);
                state1126 = v1133;
                state1127 = v1134;
                state1128 = v1135;
            }
            float state1136 = state1126;
            float state1137 = state1127;
            float state1138 = state1128;
            if (as_int(v1125) == as_int(1u)) {
                state1136 = state1126 * v683;
                state1137 = state1127 * v684;
                state1138 = state1128 * v685;
            }
            float state1139 = state1136;
            float state1140 = state1137;
            float state1141 = state1138;
            if (as_int(v1125) == as_int(2u)) {
                state1139 = state1136 * v683;
                state1140 = state1137 * v684;
                state1141 = state1138 * v685;
            }
            float v1142 = (state1139 + (in_materials + 6)[v1121]) + (state693 * (in_materials + 9)[v1121]);
            float v1143 = (state1140 + (in_materials + 7)[v1121]) + (state694 * (in_materials + 10)[v1121]);
            float v1144 = (state1141 + (in_materials + 8)[v1121]) + (state695 * (in_materials + 11)[v1121]);
            float v1145 = fma(v680, state12, fma(v679, state11, v678 * state10)) * (-2.0f);
            float v1146 = fma(v678, v1145, state10);
            float v1147 = fma(v679, v1145, state11);
            float v1148 = fma(v680, v1145, state12);
            float v1149 = 1.0f / sqrt(fma(v1148, v1148, fma(v1147, v1147, v1146 * v1146)));
            array0[0] = v1119 ? (in_materials + 12)[v1121] : 0.0f;
            array1[0] = v1119 ? (in_materials + 13)[v1121] : 0.0f;
            array2[0] = v1119 ? (in_materials + 14)[v1121] : 0.0f;
            array3[0] = v683;
            array4[0] = v684;
            array5[0] = v685;
            array6[0] = v1146 * v1149;
            array7[0] = v1147 * v1149;
            array8[0] = v1148 * v1149;
            state400 = v1119 ? v1142 : in_background_x;
            state401 = v1119 ? v1143 : in_background_y;
            state402 = v1119 ? v1144 : in_background_z;
        }
        float v1150 = array0[0];
        float v1151 = array1[0];
        float v1152 = array2[0];
        float v1153 = array3[0];
        float v1154 = array4[0];
        float v1155 = array5[0];
        float v1156 = array6[0];
        float v1157 = array7[0];
        float v1158 = array8[0];
        float v1159 = state13 * v1150;
        float v1160 = state14 * v1151;
        float v1161 = state15 * v1152;
        float v1162 = state6 ? (state16 + (state13 * state400)) : state16;
        float v1163 = state6 ? (state17 + (state14 * state401)) : state17;
        float v1164 = state6 ? (state18 + (state15 * state402)) : state18;
        state5 = state5 - 1u;
        state6 = state6 & (0.0f < greater_float(greater_float(v1159, v1160), v1161));
        state7 = v1153;
        state8 = v1154;
        state9 = v1155;
        state10 = v1156;
        state11 = v1157;
        state12 = v1158;
        state13 = v1159;
        state14 = v1160;
        state15 = v1161;
        state16 = v1162;
        state17 = v1163;
        state18 = v1164;
    }
    float v1165 = lesser_float(1e30f, state16);
    float v1166 = lesser_float(1e30f, state17);
    float v1167 = lesser_float(1e30f, state18);

    __global float *corner = out + (size_t)row * 3u * columns + column;
    *(corner + (size_t)(0u * 3u + 0u) * columns + 0u) = v1165;
    *(corner + (size_t)(0u * 3u + 1u) * columns + 0u) = v1166;
    *(corner + (size_t)(0u * 3u + 2u) * columns + 0u) = v1167;
}
