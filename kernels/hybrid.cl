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
        float v20 = 1.0f / ((fabs(state10) < 1e-18f) ? 1e-18f : state10);
        float v21 = 1.0f / ((fabs(state11) < 1e-18f) ? 1e-18f : state11);
        float v22 = 1.0f / ((fabs(state12) < 1e-18f) ? 1e-18f : state12);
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
                            // March through the solid's bounds.
                            float v193 = 1.0f / ((fabs(state156) < 1e-18f) ? 1e-18f : state156);
                            float v194 = 1.0f / ((fabs(state157) < 1e-18f) ? 1e-18f : state157);
                            float v195 = 1.0f / ((fabs(state158) < 1e-18f) ? 1e-18f : state158);
                            float v196 = greater_float(greater_float(fabs(state153), fabs(state154)), fabs(state155)) * 1.9073486e-6f;
                            float v197 = fma(v193, (in_tapes + 3)[v185], -((state153 + v196) * v193));
                            float v198 = fma(v193, (in_tapes + 6)[v185], (v196 - state153) * v193);
                            float v199 = fma(v194, (in_tapes + 4)[v185], -((state154 + v196) * v194));
                            float v200 = fma(v194, (in_tapes + 7)[v185], (v196 - state154) * v194);
                            float v201 = fma(v195, (in_tapes + 5)[v185], -((state155 + v196) * v195));
                            float v202 = fma(v195, (in_tapes + 8)[v185], (v196 - state155) * v195);
                            float v203 = greater_float(lesser_float(v201, v202), greater_float(lesser_float(v199, v200), greater_float(lesser_float(v197, v198), 0.0f)));
                            float v204 = lesser_float(greater_float(v201, v202), lesser_float(greater_float(v199, v200), lesser_float(greater_float(v197, v198), v167)));
                            int v205 = v203 <= v204;
                            int state206 = v205;
                            float state207 = v203;
                            if (v205) {
                                float v208 = greater_float(greater_float(fabs(state153), fabs(state154)), fabs(state155)) * 1.9073486e-6f;
                                float v209 = v208 + v186;
                                float v210 = greater_float(greater_float(fabs((state153 - v188)), fabs((state154 - v189))), fabs((state155 - v190)));
                                float v211 = fma(v210, v187, v208);
                                uint state212 = 0u;
                                int state213 = 1;
                                float state214 = v203;
                                float state215 = 0.0f;
                                float state216 = 0.0f;
                                for (;;) {
                                    if (!(state213)) break;
                                    float v217 = state214 + state216;
                                    float v218 = fma(state156, v217, state153);
                                    float v219 = fma(state157, v217, state154);
                                    float v220 = fma(state158, v217, state155);
                                    float state221 = v218;
                                    if (as_int(v192) == as_int(0u)) {
                                        float array11[78];
                                        float array12[26];
                                        float array13[26];
                                        float array14[26];
                                        float array15[26];
                                        array11[0] = v218;
                                        uint v222 = 0u + 1u;
                                        array11[confine_uint(v222, 77u)] = v219;
                                        uint v223 = 0u + 2u;
                                        array11[confine_uint(v223, 77u)] = v220;
                                        float v224 = array11[0];
                                        float v225 = array11[1];
                                        float v226 = array11[2];
                                        uint v227 = confine_uint(((v191 + 0u) + 1u), length_in_tapes);
                                        float v228 = v224 - in_tapes[v227];
                                        float v229 = v225 - (in_tapes + 1)[v227];
                                        float v230 = v226 - (in_tapes + 2)[v227];
                                        float v231 = sqrt(fma(v228, v228, v230 * v230)) - (in_tapes + 3)[v227];
                                        float v232 = sqrt(fma(v231, v231, v229 * v229)) - (in_tapes + 4)[v227];
                                        array12[0] = v232;
                                        float v233 = array12[0];
                                        state221 = v233;
                                    }
                                    float state234 = state221;
                                    if (as_int(v192) == as_int(1u)) {
                                        float array16[78];
                                        float array17[26];
                                        float array18[26];
                                        float array19[26];
                                        float array20[26];
                                        array16[0] = v218;
                                        uint v235 = 0u + 1u;
                                        array16[confine_uint(v235, 77u)] = v219;
                                        uint v236 = 0u + 2u;
                                        array16[confine_uint(v236, 77u)] = v220;
                                        float v237 = array16[0];
                                        float v238 = array16[1];
                                        float v239 = array16[2];
                                        uint v240 = confine_uint(((v191 + 0u) + 1u), length_in_tapes);
                                        float v241 = fma(v237, in_tapes[v240], -(in_tapes + 3)[v240]);
                                        float v242 = fma(v239, (in_tapes + 2)[v240], fma(v238, (in_tapes + 1)[v240], v241));
                                        array17[0] = v242;
                                        float v243 = array17[0];
                                        state234 = v243;
                                    }
                                    float state244 = state234;
                                    if (as_int(v192) == as_int(2u)) {
                                        float array21[78];
                                        float array22[26];
                                        float array23[26];
                                        float array24[26];
                                        float array25[26];
                                        array21[0] = v218;
                                        uint v245 = 0u + 1u;
                                        array21[confine_uint(v245, 77u)] = v219;
                                        uint v246 = 0u + 2u;
                                        array21[confine_uint(v246, 77u)] = v220;
                                        float v247 = array21[0];
                                        float v248 = array21[1];
                                        float v249 = array21[2];
                                        uint v250 = confine_uint(((v191 + 0u) + 1u), length_in_tapes);
                                        float v251 = fabs((v247 - in_tapes[v250])) - (in_tapes + 3)[v250];
                                        float v252 = fabs((v248 - (in_tapes + 1)[v250])) - (in_tapes + 4)[v250];
                                        float v253 = fabs((v249 - (in_tapes + 2)[v250])) - (in_tapes + 5)[v250];
                                        float v254 = greater_float(v251, 0.0f);
                                        float v255 = greater_float(v252, 0.0f);
                                        float v256 = greater_float(v253, 0.0f);
                                        float v257 = lesser_float(greater_float(greater_float(v251, v252), v253), 0.0f) + sqrt(fma(v256, v256, fma(v255, v255, v254 * v254)));
                                        array22[0] = v257;
                                        float v258 = array22[0];
                                        float v259 = v258 - in_tapes[confine_uint(((v191 + 16u) + 1u), length_in_tapes)];
                                        array22[0] = v259;
                                        float v260 = array21[0];
                                        float v261 = array21[1];
                                        float v262 = array21[2];
                                        uint v263 = confine_uint(((v191 + 32u) + 1u), length_in_tapes);
                                        float v264 = v260 - in_tapes[v263];
                                        float v265 = v261 - (in_tapes + 1)[v263];
                                        float v266 = v262 - (in_tapes + 2)[v263];
                                        float v267 = sqrt(fma(v266, v266, fma(v265, v265, v264 * v264))) - (in_tapes + 3)[v263];
                                        array22[1] = v267;
                                        float v268 = array22[0];
                                        float v269 = array22[confine_uint((0u + 1u), 25u)];
                                        array22[0] = greater_float(v268, (-v269));
                                        float v270 = array22[0];
                                        state244 = v270;
                                    }
                                    float state271 = state244;
                                    if (as_int(v192) == as_int(3u)) {
                                        float array26[78];
                                        float array27[26];
                                        float array28[26];
                                        float array29[26];
                                        float array30[26];
                                        array26[0] = v218;
                                        uint v272 = 0u + 1u;
                                        array26[confine_uint(v272, 77u)] = v219;
                                        uint v273 = 0u + 2u;
                                        array26[confine_uint(v273, 77u)] = v220;
                                        float v274 = array26[0];
                                        uint v275 = confine_uint(((v191 + 0u) + 1u), length_in_tapes);
                                        float v276 = rint(fma(v274, in_tapes[v275], (in_tapes + 1)[v275]));
                                        array26[3] = fma(v276, -(in_tapes + 2)[v275], v274);
                                        float v277 = array26[3];
                                        float v278 = array26[1];
                                        float v279 = array26[2];
                                        uint v280 = confine_uint(((v191 + 16u) + 1u), length_in_tapes);
                                        float v281 = fabs((v277 - in_tapes[v280])) - (in_tapes + 3)[v280];
                                        float v282 = fabs((v278 - (in_tapes + 1)[v280])) - (in_tapes + 4)[v280];
                                        float v283 = fabs((v279 - (in_tapes + 2)[v280])) - (in_tapes + 5)[v280];
                                        float v284 = greater_float(v281, 0.0f);
                                        float v285 = greater_float(v282, 0.0f);
                                        float v286 = greater_float(v283, 0.0f);
                                        float v287 = lesser_float(greater_float(greater_float(v281, v282), v283), 0.0f) + sqrt(fma(v286, v286, fma(v285, v285, v284 * v284)));
                                        array27[0] = v287;
                                        float v288 = array26[3];
                                        float v289 = array26[1];
                                        float v290 = array26[2];
                                        uint v291 = confine_uint(((v191 + 32u) + 1u), length_in_tapes);
                                        float v292 = fabs((v288 - in_tapes[v291])) - (in_tapes + 3)[v291];
                                        float v293 = fabs((v289 - (in_tapes + 1)[v291])) - (in_tapes + 4)[v291];
                                        float v294 = fabs((v290 - (in_tapes + 2)[v291])) - (in_tapes + 5)[v291];
                                        float v295 = greater_float(v292, 0.0f);
                                        float v296 = greater_float(v293, 0.0f);
                                        float v297 = greater_float(v294, 0.0f);
                                        float v298 = lesser_float(greater_float(greater_float(v292, v293), v294), 0.0f) + sqrt(fma(v297, v297, fma(v296, v296, v295 * v295)));
                                        array27[1] = v298;
                                        float v299 = array27[1];
                                        float v300 = v299 - in_tapes[confine_uint(((v191 + 48u) + 1u), length_in_tapes)];
                                        array27[1] = v300;
                                        float v301 = array27[0];
                                        float v302 = array27[confine_uint((0u + 1u), 25u)];
                                        array27[0] = greater_float(v301, (-v302));
                                        float v303 = array27[0];
                                        state271 = v303;
                                    }
                                    int v304 = state216 <= (state215 + greater_float(state271, 0.0f));
                                    float v305 = lesser_float(greater_float(((state216 * 1.96f) / (state216 + (state215 - state271))), 1.0f), 2.0f);
                                    float v306 = v304 ? v217 : state214;
                                    float v307 = v304 ? state271 : state215;
                                    int v308 = (lesser_float(fma(v306, 1.9073486e-6f, v209), fma(v306, v187, v211)) < v307) & ((v306 + v307) <= v204);
                                    int v309 = v308 & (as_int(state212) < as_int(4096u));
                                    float v310 = v308 ? (v304 ? (state271 * v305) : state215) : 0.0f;
                                    state212 = state212 + 1u;
                                    state213 = v309;
                                    state214 = v306;
                                    state215 = v307;
                                    state216 = v310;
                                }
                                int v311 = (state215 <= lesser_float(fma(state214, 1.9073486e-6f, v209), fma(state214, v187, v211))) & (state214 <= v204);
                                state206 = v311;
                                state207 = state214;
                            }
                            state182 = state206;
                            state183 = state207;
                        }
                        float v312 = 0 ? (-1.0f) : greater_float((state183 * state159), v129);
                        int v313 = state182 & ((v312 < state79) | ((v312 == state79) & (as_int(v132) < as_int(state80))));
                        float v314 = v313 ? v312 : state79;
                        state133 = v314;
                        state134 = v314;
                        state135 = v313 ? v132 : state80;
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
        float state315 = in_background_x;
        float state316 = in_background_y;
        float state317 = in_background_z;
        if (as_int(state80) < as_int(2147483647u)) {
            // Find the normal, object by object.
            uint state318 = (as_int(state80) < as_int(2147483647u)) ? state80 : 2147483647u;
            float state319 = state10;
            float state320 = state11;
            float state321 = state12;
            float state322 = state7;
            float state323 = state8;
            float state324 = state9;
            uint state325 = 0u;
            for (;;) {
                if (!(as_int(state318) < as_int(2147483647u))) break;
                uint v326 = state318;
                int v327 = as_int(state318) == as_int(v326);
                uint v328 = v326 * 17u;
                uint v329 = confine_uint(v328, length_in_objects);
                float v330 = (in_objects + 1)[v329];
                uint v331 = confine_uint((v328 + 5u), length_in_objects);
                float v332 = in_objects[v331];
                float v333 = (in_objects + 1)[v331];
                float v334 = (in_objects + 2)[v331];
                float v335 = (in_objects + 3)[v331];
                float v336 = (in_objects + 4)[v331];
                float v337 = (in_objects + 5)[v331];
                float v338 = (in_objects + 6)[v331];
                float v339 = (in_objects + 7)[v331];
                float v340 = (in_objects + 8)[v331];
                float v341 = (in_objects + 9)[v331];
                float v342 = (in_objects + 10)[v331];
                float v343 = (in_objects + 11)[v331];
                uint v344 = as_uint(in_objects[v329]);
                uint v345 = as_uint((in_objects + 2)[v329]);
                float state346 = state7 - v332;
                float state347 = state8 - v333;
                float state348 = state9 - v334;
                float state349 = state10;
                float state350 = state11;
                float state351 = state12;
                float state352 = 1.0f;
                if (as_int(0u) < as_int((v345 & 1u))) {
                    float v353 = fma(v337, state12, fma(v336, state11, v335 * state10));
                    float v354 = fma(v340, state12, fma(v339, state11, v338 * state10));
                    float v355 = fma(v343, state12, fma(v342, state11, v341 * state10));
                    float v356 = 1.0f / sqrt(fma(v355, v355, fma(v354, v354, v353 * v353)));
                    float v357 = state7 - v332;
                    float v358 = state8 - v333;
                    float v359 = state9 - v334;
                    state346 = fma(v337, v359, fma(v336, v358, v335 * v357));
                    state347 = fma(v340, v359, fma(v339, v358, v338 * v357));
                    state348 = fma(v343, v359, fma(v342, v358, v341 * v357));
                    state349 = v353 * v356;
                    state350 = v354 * v356;
                    state351 = v355 * v356;
                    state352 = v356;
                }
                float v360 = state79 / state352;
                float v361 = fma(state349, v360, state346);
                float v362 = fma(state350, v360, state347);
                float v363 = fma(state351, v360, state348);
                if (as_int(v344) == as_int(0u)) {
                }
                if (as_int(v344) == as_int(1u)) {
                }
                float state364 = v361;
                float state365 = v362;
                float state366 = v363;
                float state367 = 0.0f;
                if (as_int(v344) == as_int(2u)) {
                    uint v368 = as_uint(v330);
                    uint v369 = confine_uint(v368, length_in_tapes);
                    uint v370 = v368 + 16u;
                    uint v371 = as_uint((in_tapes + 1)[v369]);
                    float state372 = v361;
                    float state373 = v361;
                    float state374 = v362;
                    float state375 = v363;
                    if (as_int(v371) == as_int(0u)) {
                        float array31[78];
                        float array32[26];
                        float array33[26];
                        float array34[26];
                        float array35[26];
                        array31[0] = v361;
                        uint v376 = 0u + 1u;
                        array31[confine_uint(v376, 77u)] = v362;
                        uint v377 = 0u + 2u;
                        array31[confine_uint(v377, 77u)] = v363;
                        float v378 = array31[0];
                        float v379 = array31[1];
                        float v380 = array31[2];
                        uint v381 = confine_uint(((v370 + 0u) + 1u), length_in_tapes);
                        float v382 = v378 - in_tapes[v381];
                        float v383 = v379 - (in_tapes + 1)[v381];
                        float v384 = v380 - (in_tapes + 2)[v381];
                        float v385 = sqrt(fma(v382, v382, v384 * v384));
                        float v386 = v385 - (in_tapes + 3)[v381];
                        float v387 = sqrt(fma(v386, v386, v383 * v383));
                        float v388 = v386 * (1.0f / greater_float(v385, 1e-30f));
                        float v389 = 1.0f / greater_float(v387, 1e-30f);
                        array32[0] = v387 - (in_tapes + 4)[v381];
                        array33[0] = (v382 * v388) * v389;
                        array34[0] = v383 * v389;
                        array35[0] = (v384 * v388) * v389;
                        float v390 = array32[0];
                        float v391 = array33[0];
                        float v392 = array34[0];
                        float v393 = array35[0];
                        state372 = v390;
                        state373 = v391;
                        state374 = v392;
                        state375 = v393;
                    }
                    float state394 = state372;
                    float state395 = state373;
                    float state396 = state374;
                    float state397 = state375;
                    if (as_int(v371) == as_int(1u)) {
                        float array36[78];
                        float array37[26];
                        float array38[26];
                        float array39[26];
                        float array40[26];
                        array36[0] = v361;
                        uint v398 = 0u + 1u;
                        array36[confine_uint(v398, 77u)] = v362;
                        uint v399 = 0u + 2u;
                        array36[confine_uint(v399, 77u)] = v363;
                        float v400 = array36[0];
                        float v401 = array36[1];
                        float v402 = array36[2];
                        uint v403 = confine_uint(((v370 + 0u) + 1u), length_in_tapes);
                        float v404 = in_tapes[v403];
                        float v405 = (in_tapes + 1)[v403];
                        float v406 = (in_tapes + 2)[v403];
                        float v407 = fma(v402, v406, fma(v401, v405, fma(v400, v404, -(in_tapes + 3)[v403])));
                        array37[0] = v407;
                        array38[0] = v404;
                        array39[0] = v405;
                        array40[0] = v406;
                        float v408 = array37[0];
                        float v409 = array38[0];
                        float v410 = array39[0];
                        float v411 = array40[0];
                        state394 = v408;
                        state395 = v409;
                        state396 = v410;
                        state397 = v411;
                    }
                    float state412 = state394;
                    float state413 = state395;
                    float state414 = state396;
                    float state415 = state397;
                    if (as_int(v371) == as_int(2u)) {
                        float array41[78];
                        float array42[26];
                        float array43[26];
                        float array44[26];
                        float array45[26];
                        array41[0] = v361;
                        uint v416 = 0u + 1u;
                        array41[confine_uint(v416, 77u)] = v362;
                        uint v417 = 0u + 2u;
                        array41[confine_uint(v417, 77u)] = v363;
                        float v418 = array41[0];
                        float v419 = array41[1];
                        float v420 = array41[2];
                        uint v421 = confine_uint(((v370 + 0u) + 1u), length_in_tapes);
                        float v422 = v418 - in_tapes[v421];
                        float v423 = v419 - (in_tapes + 1)[v421];
                        float v424 = v420 - (in_tapes + 2)[v421];
                        float v425 = fabs(v422) - (in_tapes + 3)[v421];
                        float v426 = fabs(v423) - (in_tapes + 4)[v421];
                        float v427 = fabs(v424) - (in_tapes + 5)[v421];
                        float v428 = greater_float(v425, 0.0f);
                        float v429 = greater_float(v426, 0.0f);
                        float v430 = greater_float(v427, 0.0f);
                        float v431 = greater_float(greater_float(v425, v426), v427);
                        float v432 = sqrt(fma(v430, v430, fma(v429, v429, v428 * v428)));
                        int v433 = 0.0f < v432;
                        float v434 = 1.0f / greater_float(v432, 1e-30f);
                        float v435 = v433 ? (v428 * v434) : ((v431 <= v425) ? 1.0f : 0.0f);
                        float v436 = v433 ? (v429 * v434) : ((v431 <= v426) ? 1.0f : 0.0f);
                        float v437 = v433 ? (v430 * v434) : ((v431 <= v427) ? 1.0f : 0.0f);
                        array42[0] = lesser_float(v431, 0.0f) + v432;
                        array43[0] = (v422 < 0.0f) ? (-v435) : v435;
                        array44[0] = (v423 < 0.0f) ? (-v436) : v436;
                        array45[0] = (v424 < 0.0f) ? (-v437) : v437;
                        float v438 = array42[0];
                        float v439 = v438 - in_tapes[confine_uint(((v370 + 16u) + 1u), length_in_tapes)];
                        array42[0] = v439;
                        float v440 = array41[0];
                        float v441 = array41[1];
                        float v442 = array41[2];
                        uint v443 = confine_uint(((v370 + 32u) + 1u), length_in_tapes);
                        float v444 = v440 - in_tapes[v443];
                        float v445 = v441 - (in_tapes + 1)[v443];
                        float v446 = v442 - (in_tapes + 2)[v443];
                        float v447 = sqrt(fma(v446, v446, fma(v445, v445, v444 * v444)));
                        float v448 = 1.0f / greater_float(v447, 1e-30f);
                        array42[1] = v447 - (in_tapes + 3)[v443];
                        array43[1] = v444 * v448;
                        array44[1] = v445 * v448;
                        array45[1] = v446 * v448;
                        float v449 = array42[0];
                        float v450 = array43[0];
                        float v451 = array44[0];
                        float v452 = array45[0];
                        uint v453 = 0u + 1u;
                        float v454 = array42[confine_uint(v453, 25u)];
                        float v455 = array43[confine_uint(v453, 25u)];
                        float v456 = array44[confine_uint(v453, 25u)];
                        float v457 = array45[confine_uint(v453, 25u)];
                        int v458 = (-v454) < v449;
                        array42[0] = greater_float(v449, (-v454));
                        array43[0] = v458 ? v450 : (-v455);
                        array44[0] = v458 ? v451 : (-v456);
                        array45[0] = v458 ? v452 : (-v457);
                        float v459 = array42[0];
                        float v460 = array43[0];
                        float v461 = array44[0];
                        float v462 = array45[0];
                        state412 = v459;
                        state413 = v460;
                        state414 = v461;
                        state415 = v462;
                    }
                    float state463 = state412;
                    float state464 = state413;
                    float state465 = state414;
                    float state466 = state415;
                    if (as_int(v371) == as_int(3u)) {
                        float array46[78];
                        float array47[26];
                        float array48[26];
                        float array49[26];
                        float array50[26];
                        array46[0] = v361;
                        uint v467 = 0u + 1u;
                        array46[confine_uint(v467, 77u)] = v362;
                        uint v468 = 0u + 2u;
                        array46[confine_uint(v468, 77u)] = v363;
                        float v469 = array46[0];
                        uint v470 = confine_uint(((v370 + 0u) + 1u), length_in_tapes);
                        float v471 = rint(fma(v469, in_tapes[v470], (in_tapes + 1)[v470]));
                        array46[3] = fma(v471, -(in_tapes + 2)[v470], v469);
                        float v472 = array46[3];
                        float v473 = array46[1];
                        float v474 = array46[2];
                        uint v475 = confine_uint(((v370 + 16u) + 1u), length_in_tapes);
                        float v476 = v472 - in_tapes[v475];
                        float v477 = v473 - (in_tapes + 1)[v475];
                        float v478 = v474 - (in_tapes + 2)[v475];
                        float v479 = fabs(v476) - (in_tapes + 3)[v475];
                        float v480 = fabs(v477) - (in_tapes + 4)[v475];
                        float v481 = fabs(v478) - (in_tapes + 5)[v475];
                        float v482 = greater_float(v479, 0.0f);
                        float v483 = greater_float(v480, 0.0f);
                        float v484 = greater_float(v481, 0.0f);
                        float v485 = greater_float(greater_float(v479, v480), v481);
                        float v486 = sqrt(fma(v484, v484, fma(v483, v483, v482 * v482)));
                        int v487 = 0.0f < v486;
                        float v488 = 1.0f / greater_float(v486, 1e-30f);
                        float v489 = v487 ? (v482 * v488) : ((v485 <= v479) ? 1.0f : 0.0f);
                        float v490 = v487 ? (v483 * v488) : ((v485 <= v480) ? 1.0f : 0.0f);
                        float v491 = v487 ? (v484 * v488) : ((v485 <= v481) ? 1.0f : 0.0f);
                        array47[0] = lesser_float(v485, 0.0f) + v486;
                        array48[0] = (v476 < 0.0f) ? (-v489) : v489;
                        array49[0] = (v477 < 0.0f) ? (-v490) : v490;
                        array50[0] = (v478 < 0.0f) ? (-v491) : v491;
                        float v492 = array46[3];
                        float v493 = array46[1];
                        float v494 = array46[2];
                        uint v495 = confine_uint(((v370 + 32u) + 1u), length_in_tapes);
                        float v496 = v492 - in_tapes[v495];
                        float v497 = v493 - (in_tapes + 1)[v495];
                        float v498 = v494 - (in_tapes + 2)[v495];
                        float v499 = fabs(v496) - (in_tapes + 3)[v495];
                        float v500 = fabs(v497) - (in_tapes + 4)[v495];
                        float v501 = fabs(v498) - (in_tapes + 5)[v495];
                        float v502 = greater_float(v499, 0.0f);
                        float v503 = greater_float(v500, 0.0f);
                        float v504 = greater_float(v501, 0.0f);
                        float v505 = greater_float(greater_float(v499, v500), v501);
                        float v506 = sqrt(fma(v504, v504, fma(v503, v503, v502 * v502)));
                        int v507 = 0.0f < v506;
                        float v508 = 1.0f / greater_float(v506, 1e-30f);
                        float v509 = v507 ? (v502 * v508) : ((v505 <= v499) ? 1.0f : 0.0f);
                        float v510 = v507 ? (v503 * v508) : ((v505 <= v500) ? 1.0f : 0.0f);
                        float v511 = v507 ? (v504 * v508) : ((v505 <= v501) ? 1.0f : 0.0f);
                        array47[1] = lesser_float(v505, 0.0f) + v506;
                        array48[1] = (v496 < 0.0f) ? (-v509) : v509;
                        array49[1] = (v497 < 0.0f) ? (-v510) : v510;
                        array50[1] = (v498 < 0.0f) ? (-v511) : v511;
                        float v512 = array47[1];
                        float v513 = v512 - in_tapes[confine_uint(((v370 + 48u) + 1u), length_in_tapes)];
                        array47[1] = v513;
                        float v514 = array47[0];
                        float v515 = array48[0];
                        float v516 = array49[0];
                        float v517 = array50[0];
                        uint v518 = 0u + 1u;
                        float v519 = array47[confine_uint(v518, 25u)];
                        float v520 = array48[confine_uint(v518, 25u)];
                        float v521 = array49[confine_uint(v518, 25u)];
                        float v522 = array50[confine_uint(v518, 25u)];
                        int v523 = (-v519) < v514;
                        array47[0] = greater_float(v514, (-v519));
                        array48[0] = v523 ? v515 : (-v520);
                        array49[0] = v523 ? v516 : (-v521);
                        array50[0] = v523 ? v517 : (-v522);
                        float v524 = array47[0];
                        float v525 = array48[0];
                        float v526 = array49[0];
                        float v527 = array50[0];
                        state463 = v524;
                        state464 = v525;
                        state465 = v526;
                        state466 = v527;
                    }
                    float v528 = greater_float(greater_float(fabs(v361), fabs(v362)), fabs(v363)) * 1.9073486e-6f;
                    float v529 = greater_float(fabs((v361 - (in_tapes + 11)[v369])), fabs((v362 - (in_tapes + 12)[v369])));
                    float v530 = fma(greater_float(v529, fabs((v363 - (in_tapes + 13)[v369]))), (in_tapes + 10)[v369], v528);
                    float v531 = fma(lesser_float((v528 + (in_tapes + 9)[v369]), v530), 3.0f, -state463);
                    state364 = state464;
                    state365 = state465;
                    state366 = state466;
                    state367 = greater_float(v531, 0.0f);
                }
                float state532 = state364;
                float state533 = state365;
                float state534 = state366;
                if (as_int(0u) < as_int((v345 & 1u))) {
                    state532 = fma(v341, state366, fma(v338, state365, v335 * state364));
                    state533 = fma(v342, state366, fma(v339, state365, v336 * state364));
                    state534 = fma(v343, state366, fma(v340, state365, v337 * state364));
                }
                float v535 = sqrt(fma(state534, state534, fma(state533, state533, state532 * state532)));
                float v536 = 1.0f / v535;
                float v537 = (0.0f < fma(state534, state12, fma(state533, state11, state532 * state10))) ? (-v536) : v536;
                int v538 = (1e-18f < v535) & (v535 < 1e18f);
                float v539 = v538 ? (state532 * v537) : (-state10);
                float v540 = v538 ? (state533 * v537) : (-state11);
                float v541 = v538 ? (state534 * v537) : (-state12);
                float v542 = greater_float(greater_float(fabs(state7), fabs(state8)), fabs(state9)) + state79;
                float v543 = fma(state367, v538 ? v536 : 1.0f, (v542 + (in_objects + 4)[v329]) * 9.536743e-7f);
                state318 = v327 ? 2147483647u : state318;
                state319 = v327 ? v539 : state319;
                state320 = v327 ? v540 : state320;
                state321 = v327 ? v541 : state321;
                state322 = v327 ? fma(v539, v543, fma(state10, state79, state7)) : state322;
                state323 = v327 ? fma(v540, v543, fma(state11, state79, state8)) : state323;
                state324 = v327 ? fma(v541, v543, fma(state12, state79, state9)) : state324;
                state325 = v327 ? as_uint((in_objects + 3)[v329]) : state325;
            }
            int v544 = as_int(state80) < as_int(2147483647u);
            float v545 = in_materials[confine_uint(((state325 * 26u) + 25u), length_in_materials)];
            uint state546 = 0u;
            float state547 = 0.0f;
            float state548 = 0.0f;
            float state549 = 0.0f;
            float state550 = 0.0f;
            float state551 = 0.0f;
            float state552 = 0.0f;
            for (;;) {
                if (!(as_int(state546) < as_int(in_light_count))) break;
                uint v553 = confine_uint((state546 * 8u), length_in_lights);
                float v554 = in_lights[v553];
                float v555 = (in_lights + 1)[v553];
                float v556 = (in_lights + 2)[v553];
                float state557 = v554;
                float state558 = v555;
                float state559 = v556;
                float state560 = in_far;
                float state561 = 1.0f;
                if (0.0f < (in_lights + 6)[v553]) {
                    float v562 = v554 - state322;
                    float v563 = v555 - state323;
                    float v564 = v556 - state324;
                    float v565 = sqrt(fma(v564, v564, fma(v563, v563, v562 * v562)));
                    float v566 = 1.0f / v565;
                    state557 = v562 * v566;
                    state558 = v563 * v566;
                    state559 = v564 * v566;
                    state560 = lesser_float(v565, in_far);
                    state561 = v566 * v566;
                }
                float v567 = fma(state321, state559, fma(state320, state558, state319 * state557));
                int v568 = v544 & (0.0f < v567);
                int state569 = v568;
                if ((0.0f < (in_lights + 7)[v553]) & v568) {
                    float v570 = v568 ? state560 : (-1.0f);
                    // Walk a tree.
                    float v571 = 1.0f / ((fabs(state557) < 1e-18f) ? 1e-18f : state557);
                    float v572 = 1.0f / ((fabs(state558) < 1e-18f) ? 1e-18f : state558);
                    float v573 = 1.0f / ((fabs(state559) < 1e-18f) ? 1e-18f : state559);
                    float v574 = greater_float(greater_float(fabs(state322), fabs(state323)), fabs(state324)) * 1.9073486e-6f;
                    float v575 = -((state322 + v574) * v571);
                    float v576 = -((state323 + v574) * v572);
                    float v577 = -((state324 + v574) * v573);
                    float v578 = (v574 - state322) * v571;
                    float v579 = (v574 - state323) * v572;
                    float v580 = (v574 - state324) * v573;
                    float v581 = (fabs(state557) < 1e-18f) ? 1e-18f : state557;
                    float v582 = (fabs(state558) < 1e-18f) ? 1e-18f : state558;
                    float v583 = (fabs(state559) < 1e-18f) ? 1e-18f : state559;
                    float v584 = state322;
                    float v585 = state322;
                    float v586 = state323;
                    float v587 = state323;
                    float v588 = state324;
                    float v589 = state324;
                    float v590 = greater_float(greater_float(greater_float(v585, (-v584)), greater_float(v587, (-v586))), greater_float(v589, (-v588)));
                    float v591 = v590 * 3.8146973e-6f;
                    float v592 = v584 - v591;
                    float v593 = v586 - v591;
                    float v594 = v588 - v591;
                    float v595 = v585 + v591;
                    float v596 = v587 + v591;
                    float v597 = v589 + v591;
                    float v598 = v581;
                    float v599 = v581;
                    uint v600 = 0u + 24u;
                    int v601 = 0.0f < v599;
                    uint v602 = v601 ? 0u : v600;
                    uint v603 = v601 ? v600 : 0u;
                    float8 v604 = (float8)((v601 ? v595 : v592));
                    float8 v605 = (float8)((v601 ? v592 : v595));
                    float8 v606 = (float8)((0.9999981f / (v601 ? v599 : v598)));
                    float v607 = (((v598 < 0.0f) & (0.0f < v599)) ? 0.9999981f : 1.0000019f) / (v601 ? v598 : v599);
                    float v608 = v582;
                    float v609 = v582;
                    uint v610 = 8u + 24u;
                    int v611 = 0.0f < v609;
                    uint v612 = v611 ? 8u : v610;
                    uint v613 = v611 ? v610 : 8u;
                    float8 v614 = (float8)((v611 ? v596 : v593));
                    float8 v615 = (float8)((v611 ? v593 : v596));
                    float8 v616 = (float8)((0.9999981f / (v611 ? v609 : v608)));
                    float v617 = (((v608 < 0.0f) & (0.0f < v609)) ? 0.9999981f : 1.0000019f) / (v611 ? v608 : v609);
                    float v618 = v583;
                    float v619 = v583;
                    uint v620 = 16u + 24u;
                    int v621 = 0.0f < v619;
                    uint v622 = v621 ? 16u : v620;
                    uint v623 = v621 ? v620 : 16u;
                    float8 v624 = (float8)((v621 ? v597 : v594));
                    float8 v625 = (float8)((v621 ? v594 : v597));
                    float8 v626 = (float8)((0.9999981f / (v621 ? v619 : v618)));
                    float v627 = (((v618 < 0.0f) & (0.0f < v619)) ? 0.9999981f : 1.0000019f) / (v621 ? v618 : v619);
                    float array51[142];
                    uint array52[142];
                    array51[0] = 0.0f;
                    array52[0] = 0u << 1u;
                    uint state628 = 1u;
                    float state629 = v570;
                    float state630 = v570;
                    uint state631 = 2147483647u;
                    for (;;) {
                        if (!(as_int(0u) < as_int(state628))) break;
                        uint v632 = state628 - 1u;
                        float v633 = array51[confine_uint(v632, 141u)];
                        uint v634 = array52[confine_uint(v632, 141u)];
                        uint state635 = v632;
                        float state636 = state629;
                        float state637 = state630;
                        uint state638 = state631;
                        if (v633 <= state629) {
                            uint v639 = v634 >> 1u;
                            uint v640 = as_uint(in_object_nodes[confine_uint((v639 + 48u), length_in_object_nodes)]);
                            int v641 = as_int(v640) < as_int(0u);
                            int state642 = 1;
                            if ((as_int(0u) < as_int((v634 & 1u))) & (!(v641 & 1))) {
                                float v643 = fma(v571, in_object_nodes[confine_uint(v639, length_in_object_nodes)], v575);
                                float v644 = fma(v571, in_object_nodes[confine_uint((v639 + 24u), length_in_object_nodes)], v578);
                                float v645 = fma(v572, in_object_nodes[confine_uint((v639 + 8u), length_in_object_nodes)], v576);
                                float v646 = fma(v572, in_object_nodes[confine_uint((v639 + 32u), length_in_object_nodes)], v579);
                                float v647 = fma(v573, in_object_nodes[confine_uint((v639 + 16u), length_in_object_nodes)], v577);
                                float v648 = fma(v573, in_object_nodes[confine_uint((v639 + 40u), length_in_object_nodes)], v580);
                                float v649 = greater_float(lesser_float(v647, v648), greater_float(lesser_float(v645, v646), greater_float(lesser_float(v643, v644), 0.0f)));
                                float v650 = lesser_float(greater_float(v647, v648), lesser_float(greater_float(v645, v646), lesser_float(greater_float(v643, v644), state630)));
                                state642 = v649 <= v650;
                            }
                            uint state651 = v632;
                            if (state642 & (!v641)) {
                                uint v652 = (v639 & 0xfffffff8u) + v640;
                                float8 v653 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v652 + v602), length_in_object_nodes)) - v604) * v606), (float8)(0.0f));
                                float8 v654 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v652 + v603), length_in_object_nodes)) - v605) * (float8)(v607)), (float8)(state629));
                                float8 v655 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v652 + v612), length_in_object_nodes)) - v614) * v616), v653);
                                float8 v656 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v652 + v613), length_in_object_nodes)) - v615) * (float8)(v617)), v654);
                                float8 v657 = greater_float8(((vload8(0, in_object_nodes + confine_uint((v652 + v622), length_in_object_nodes)) - v624) * v626), v655);
                                float8 v658 = lesser_float8(((vload8(0, in_object_nodes + confine_uint((v652 + v623), length_in_object_nodes)) - v625) * (float8)(v627)), v656);
                                uint v659 = v652 << 1u;
                                uint state660 = v632;
                                uint state661 = at_most(v657, v658);
                                for (;;) {
                                    if (!(as_int(0u) < as_int(state661))) break;
                                    uint v662 = lowest_bit(state661);
                                    float v663 = pick(v657, v662);
                                    uint v664 = v659 + (v662 << 1u);
                                    array51[confine_uint(state660, 141u)] = v663;
                                    array52[confine_uint(state660, 141u)] = v664;
                                    uint state665 = state660;
                                    for (;;) {
                                        float v666 = array51[confine_uint(greater_uint((state665 - 1u), v632), 141u)];
                                        if (!(v666 < v663)) break;
                                        uint v667 = state665 - 1u;
                                        float v668 = array51[confine_uint(v667, 141u)];
                                        uint v669 = array52[confine_uint(v667, 141u)];
                                        array51[confine_uint(state665, 141u)] = v668;
                                        array52[confine_uint(state665, 141u)] = v669;
                                        uint v670 = state665 - 1u;
                                        array51[confine_uint(v670, 141u)] = v663;
                                        array52[confine_uint(v670, 141u)] = v664;
                                        state665 = state665 - 1u;
                                    }
                                    state660 = state660 + 1u;
                                    state661 = state661 & (state661 - 1u);
                                }
                                state651 = state660;
                            }
                            float state671 = state629;
                            float state672 = state630;
                            uint state673 = state631;
                            if (state642 & v641) {
                                float v674 = fma(v571, in_object_nodes[confine_uint(v639, length_in_object_nodes)], v575);
                                float v675 = fma(v571, in_object_nodes[confine_uint((v639 + 24u), length_in_object_nodes)], v578);
                                float v676 = fma(v572, in_object_nodes[confine_uint((v639 + 8u), length_in_object_nodes)], v576);
                                float v677 = fma(v572, in_object_nodes[confine_uint((v639 + 32u), length_in_object_nodes)], v579);
                                float v678 = fma(v573, in_object_nodes[confine_uint((v639 + 16u), length_in_object_nodes)], v577);
                                float v679 = fma(v573, in_object_nodes[confine_uint((v639 + 40u), length_in_object_nodes)], v580);
                                float v680 = greater_float(lesser_float(v678, v679), greater_float(lesser_float(v676, v677), greater_float(lesser_float(v674, v675), 0.0f)));
                                float v681 = lesser_float(greater_float(v678, v679), lesser_float(greater_float(v676, v677), lesser_float(greater_float(v674, v675), state630)));
                                int v682 = v680 <= v681;
                                uint v683 = (v640 << 1u) >> 4u;
                                float state684 = state629;
                                float state685 = state630;
                                uint state686 = state631;
                                if (v682) {
                                    uint v687 = v683 * 17u;
                                    uint v688 = confine_uint(v687, length_in_objects);
                                    float v689 = (in_objects + 1)[v688];
                                    uint v690 = confine_uint((v687 + 5u), length_in_objects);
                                    float v691 = in_objects[v690];
                                    float v692 = (in_objects + 1)[v690];
                                    float v693 = (in_objects + 2)[v690];
                                    float v694 = (in_objects + 3)[v690];
                                    float v695 = (in_objects + 4)[v690];
                                    float v696 = (in_objects + 5)[v690];
                                    float v697 = (in_objects + 6)[v690];
                                    float v698 = (in_objects + 7)[v690];
                                    float v699 = (in_objects + 8)[v690];
                                    float v700 = (in_objects + 9)[v690];
                                    float v701 = (in_objects + 10)[v690];
                                    float v702 = (in_objects + 11)[v690];
                                    uint v703 = as_uint(in_objects[v688]);
                                    float state704 = state322 - v691;
                                    float state705 = state323 - v692;
                                    float state706 = state324 - v693;
                                    float state707 = state557;
                                    float state708 = state558;
                                    float state709 = state559;
                                    float state710 = 1.0f;
                                    if (as_int(0u) < as_int((as_uint((in_objects + 2)[v688]) & 1u))) {
                                        float v711 = fma(v696, state559, fma(v695, state558, v694 * state557));
                                        float v712 = fma(v699, state559, fma(v698, state558, v697 * state557));
                                        float v713 = fma(v702, state559, fma(v701, state558, v700 * state557));
                                        float v714 = 1.0f / sqrt(fma(v713, v713, fma(v712, v712, v711 * v711)));
                                        float v715 = state322 - v691;
                                        float v716 = state323 - v692;
                                        float v717 = state324 - v693;
                                        state704 = fma(v696, v717, fma(v695, v716, v694 * v715));
                                        state705 = fma(v699, v717, fma(v698, v716, v697 * v715));
                                        state706 = fma(v702, v717, fma(v701, v716, v700 * v715));
                                        state707 = v711 * v714;
                                        state708 = v712 * v714;
                                        state709 = v713 * v714;
                                        state710 = v714;
                                    }
                                    float v718 = v682 ? ((state630 * 1.000001f) / state710) : (-1.0f);
                                    int state719 = 0;
                                    float state720 = v718;
                                    if (as_int(v703) == as_int(0u)) {
                                        float v721 = -state704;
                                        float v722 = -state705;
                                        float v723 = -state706;
                                        float v724 = fma(v723, state709, fma(v722, state708, v721 * state707));
                                        float v725 = -v724;
                                        float v726 = fma(state707, v725, v721);
                                        float v727 = fma(state708, v725, v722);
                                        float v728 = fma(state709, v725, v723);
                                        float v729 = fma(-v727, v727, fma(-v726, v726, v689 * v689));
                                        float v730 = sqrt(fma(-v728, v728, v729));
                                        float v731 = v724 - v730;
                                        float v732 = (0.0f < v731) ? v731 : (v724 + v730);
                                        state719 = (0.0f < v732) & (v732 <= v718);
                                        state720 = v732;
                                    }
                                    if (as_int(v703) == as_int(1u)) {
                                    }
                                    int state733 = state719;
                                    float state734 = state720;
                                    if (as_int(v703) == as_int(2u)) {
                                        uint v735 = as_uint(v689);
                                        uint v736 = confine_uint(v735, length_in_tapes);
                                        float v737 = (in_tapes + 9)[v736];
                                        float v738 = (in_tapes + 10)[v736];
                                        float v739 = (in_tapes + 11)[v736];
                                        float v740 = (in_tapes + 12)[v736];
                                        float v741 = (in_tapes + 13)[v736];
                                        uint v742 = v735 + 16u;
                                        uint v743 = as_uint((in_tapes + 1)[v736]);
                                        // March through the solid's bounds.
                                        float v744 = 1.0f / ((fabs(state707) < 1e-18f) ? 1e-18f : state707);
                                        float v745 = 1.0f / ((fabs(state708) < 1e-18f) ? 1e-18f : state708);
                                        float v746 = 1.0f / ((fabs(state709) < 1e-18f) ? 1e-18f : state709);
                                        float v747 = greater_float(greater_float(fabs(state704), fabs(state705)), fabs(state706)) * 1.9073486e-6f;
                                        float v748 = fma(v744, (in_tapes + 3)[v736], -((state704 + v747) * v744));
                                        float v749 = fma(v744, (in_tapes + 6)[v736], (v747 - state704) * v744);
                                        float v750 = fma(v745, (in_tapes + 4)[v736], -((state705 + v747) * v745));
                                        float v751 = fma(v745, (in_tapes + 7)[v736], (v747 - state705) * v745);
                                        float v752 = fma(v746, (in_tapes + 5)[v736], -((state706 + v747) * v746));
                                        float v753 = fma(v746, (in_tapes + 8)[v736], (v747 - state706) * v746);
                                        float v754 = greater_float(lesser_float(v752, v753), greater_float(lesser_float(v750, v751), greater_float(lesser_float(v748, v749), 0.0f)));
                                        float v755 = lesser_float(greater_float(v752, v753), lesser_float(greater_float(v750, v751), lesser_float(greater_float(v748, v749), v718)));
                                        int v756 = v754 <= v755;
                                        int state757 = v756;
                                        float state758 = v754;
                                        if (v756) {
                                            float v759 = greater_float(greater_float(fabs(state704), fabs(state705)), fabs(state706)) * 1.9073486e-6f;
                                            float v760 = v759 + v737;
                                            float v761 = greater_float(greater_float(fabs((state704 - v739)), fabs((state705 - v740))), fabs((state706 - v741)));
                                            float v762 = fma(v761, v738, v759);
                                            uint state763 = 0u;
                                            int state764 = 1;
                                            float state765 = v754;
                                            float state766 = 0.0f;
                                            float state767 = 0.0f;
                                            for (;;) {
                                                if (!(state764)) break;
                                                float v768 = state765 + state767;
                                                float v769 = fma(state707, v768, state704);
                                                float v770 = fma(state708, v768, state705);
                                                float v771 = fma(state709, v768, state706);
                                                float state772 = v769;
                                                if (as_int(v743) == as_int(0u)) {
                                                    float array53[78];
                                                    float array54[26];
                                                    float array55[26];
                                                    float array56[26];
                                                    float array57[26];
                                                    array53[0] = v769;
                                                    uint v773 = 0u + 1u;
                                                    array53[confine_uint(v773, 77u)] = v770;
                                                    uint v774 = 0u + 2u;
                                                    array53[confine_uint(v774, 77u)] = v771;
                                                    float v775 = array53[0];
                                                    float v776 = array53[1];
                                                    float v777 = array53[2];
                                                    uint v778 = confine_uint(((v742 + 0u) + 1u), length_in_tapes);
                                                    float v779 = v775 - in_tapes[v778];
                                                    float v780 = v776 - (in_tapes + 1)[v778];
                                                    float v781 = v777 - (in_tapes + 2)[v778];
                                                    float v782 = sqrt(fma(v779, v779, v781 * v781)) - (in_tapes + 3)[v778];
                                                    float v783 = sqrt(fma(v782, v782, v780 * v780)) - (in_tapes + 4)[v778];
                                                    array54[0] = v783;
                                                    float v784 = array54[0];
                                                    state772 = v784;
                                                }
                                                float state785 = state772;
                                                if (as_int(v743) == as_int(1u)) {
                                                    float array58[78];
                                                    float array59[26];
                                                    float array60[26];
                                                    float array61[26];
                                                    float array62[26];
                                                    array58[0] = v769;
                                                    uint v786 = 0u + 1u;
                                                    array58[confine_uint(v786, 77u)] = v770;
                                                    uint v787 = 0u + 2u;
                                                    array58[confine_uint(v787, 77u)] = v771;
                                                    float v788 = array58[0];
                                                    float v789 = array58[1];
                                                    float v790 = array58[2];
                                                    uint v791 = confine_uint(((v742 + 0u) + 1u), length_in_tapes);
                                                    float v792 = fma(v788, in_tapes[v791], -(in_tapes + 3)[v791]);
                                                    float v793 = fma(v790, (in_tapes + 2)[v791], fma(v789, (in_tapes + 1)[v791], v792));
                                                    array59[0] = v793;
                                                    float v794 = array59[0];
                                                    state785 = v794;
                                                }
                                                float state795 = state785;
                                                if (as_int(v743) == as_int(2u)) {
                                                    float array63[78];
                                                    float array64[26];
                                                    float array65[26];
                                                    float array66[26];
                                                    float array67[26];
                                                    array63[0] = v769;
                                                    uint v796 = 0u + 1u;
                                                    array63[confine_uint(v796, 77u)] = v770;
                                                    uint v797 = 0u + 2u;
                                                    array63[confine_uint(v797, 77u)] = v771;
                                                    float v798 = array63[0];
                                                    float v799 = array63[1];
                                                    float v800 = array63[2];
                                                    uint v801 = confine_uint(((v742 + 0u) + 1u), length_in_tapes);
                                                    float v802 = fabs((v798 - in_tapes[v801])) - (in_tapes + 3)[v801];
                                                    float v803 = fabs((v799 - (in_tapes + 1)[v801])) - (in_tapes + 4)[v801];
                                                    float v804 = fabs((v800 - (in_tapes + 2)[v801])) - (in_tapes + 5)[v801];
                                                    float v805 = greater_float(v802, 0.0f);
                                                    float v806 = greater_float(v803, 0.0f);
                                                    float v807 = greater_float(v804, 0.0f);
                                                    float v808 = lesser_float(greater_float(greater_float(v802, v803), v804), 0.0f) + sqrt(fma(v807, v807, fma(v806, v806, v805 * v805)));
                                                    array64[0] = v808;
                                                    float v809 = array64[0];
                                                    float v810 = v809 - in_tapes[confine_uint(((v742 + 16u) + 1u), length_in_tapes)];
                                                    array64[0] = v810;
                                                    float v811 = array63[0];
                                                    float v812 = array63[1];
                                                    float v813 = array63[2];
                                                    uint v814 = confine_uint(((v742 + 32u) + 1u), length_in_tapes);
                                                    float v815 = v811 - in_tapes[v814];
                                                    float v816 = v812 - (in_tapes + 1)[v814];
                                                    float v817 = v813 - (in_tapes + 2)[v814];
                                                    float v818 = sqrt(fma(v817, v817, fma(v816, v816, v815 * v815))) - (in_tapes + 3)[v814];
                                                    array64[1] = v818;
                                                    float v819 = array64[0];
                                                    float v820 = array64[confine_uint((0u + 1u), 25u)];
                                                    array64[0] = greater_float(v819, (-v820));
                                                    float v821 = array64[0];
                                                    state795 = v821;
                                                }
                                                float state822 = state795;
                                                if (as_int(v743) == as_int(3u)) {
                                                    float array68[78];
                                                    float array69[26];
                                                    float array70[26];
                                                    float array71[26];
                                                    float array72[26];
                                                    array68[0] = v769;
                                                    uint v823 = 0u + 1u;
                                                    array68[confine_uint(v823, 77u)] = v770;
                                                    uint v824 = 0u + 2u;
                                                    array68[confine_uint(v824, 77u)] = v771;
                                                    float v825 = array68[0];
                                                    uint v826 = confine_uint(((v742 + 0u) + 1u), length_in_tapes);
                                                    float v827 = rint(fma(v825, in_tapes[v826], (in_tapes + 1)[v826]));
                                                    array68[3] = fma(v827, -(in_tapes + 2)[v826], v825);
                                                    float v828 = array68[3];
                                                    float v829 = array68[1];
                                                    float v830 = array68[2];
                                                    uint v831 = confine_uint(((v742 + 16u) + 1u), length_in_tapes);
                                                    float v832 = fabs((v828 - in_tapes[v831])) - (in_tapes + 3)[v831];
                                                    float v833 = fabs((v829 - (in_tapes + 1)[v831])) - (in_tapes + 4)[v831];
                                                    float v834 = fabs((v830 - (in_tapes + 2)[v831])) - (in_tapes + 5)[v831];
                                                    float v835 = greater_float(v832, 0.0f);
                                                    float v836 = greater_float(v833, 0.0f);
                                                    float v837 = greater_float(v834, 0.0f);
                                                    float v838 = lesser_float(greater_float(greater_float(v832, v833), v834), 0.0f) + sqrt(fma(v837, v837, fma(v836, v836, v835 * v835)));
                                                    array69[0] = v838;
                                                    float v839 = array68[3];
                                                    float v840 = array68[1];
                                                    float v841 = array68[2];
                                                    uint v842 = confine_uint(((v742 + 32u) + 1u), length_in_tapes);
                                                    float v843 = fabs((v839 - in_tapes[v842])) - (in_tapes + 3)[v842];
                                                    float v844 = fabs((v840 - (in_tapes + 1)[v842])) - (in_tapes + 4)[v842];
                                                    float v845 = fabs((v841 - (in_tapes + 2)[v842])) - (in_tapes + 5)[v842];
                                                    float v846 = greater_float(v843, 0.0f);
                                                    float v847 = greater_float(v844, 0.0f);
                                                    float v848 = greater_float(v845, 0.0f);
                                                    float v849 = lesser_float(greater_float(greater_float(v843, v844), v845), 0.0f) + sqrt(fma(v848, v848, fma(v847, v847, v846 * v846)));
                                                    array69[1] = v849;
                                                    float v850 = array69[1];
                                                    float v851 = v850 - in_tapes[confine_uint(((v742 + 48u) + 1u), length_in_tapes)];
                                                    array69[1] = v851;
                                                    float v852 = array69[0];
                                                    float v853 = array69[confine_uint((0u + 1u), 25u)];
                                                    array69[0] = greater_float(v852, (-v853));
                                                    float v854 = array69[0];
                                                    state822 = v854;
                                                }
                                                int v855 = state767 <= (state766 + greater_float(state822, 0.0f));
                                                float v856 = lesser_float(greater_float(((state767 * 1.96f) / (state767 + (state766 - state822))), 1.0f), 2.0f);
                                                float v857 = v855 ? v768 : state765;
                                                float v858 = v855 ? state822 : state766;
                                                int v859 = (lesser_float(fma(v857, 1.9073486e-6f, v760), fma(v857, v738, v762)) < v858) & ((v857 + v858) <= v755);
                                                int v860 = v859 & (as_int(state763) < as_int(4096u));
                                                float v861 = v859 ? (v855 ? (state822 * v856) : state766) : 0.0f;
                                                state763 = state763 + 1u;
                                                state764 = v860;
                                                state765 = v857;
                                                state766 = v858;
                                                state767 = v861;
                                            }
                                            int v862 = (state766 <= lesser_float(fma(state765, 1.9073486e-6f, v760), fma(state765, v738, v762))) & (state765 <= v755);
                                            state757 = v862;
                                            state758 = state765;
                                        }
                                        state733 = state757;
                                        state734 = state758;
                                    }
                                    float v863 = 1 ? (-1.0f) : greater_float((state734 * state710), v680);
                                    int v864 = state733 & ((v863 < state630) | ((v863 == state630) & (as_int(v683) < as_int(state631))));
                                    float v865 = v864 ? v863 : state630;
                                    state684 = v865;
                                    state685 = v865;
                                    state686 = v864 ? v683 : state631;
                                }
                                state671 = state684;
                                state672 = state685;
                                state673 = state686;
                            }
                            state635 = state651;
                            state636 = state671;
                            state637 = state672;
                            state638 = state673;
                        }
                        state628 = state635;
                        state629 = state636;
                        state630 = state637;
                        state631 = state638;
                    }
                    state569 = v568 & (!(as_int(state631) < as_int(2147483647u)));
                }
                float v866 = (in_lights + 3)[v553];
                float v867 = (in_lights + 4)[v553];
                float v868 = (in_lights + 5)[v553];
                float v869 = state569 ? (state561 * v567) : 0.0f;
                float state870 = state550;
                float state871 = state551;
                float state872 = state552;
                if (state569 & (0.0f <= v545)) {
                    float v873 = state557 - state10;
                    float v874 = state558 - state11;
                    float v875 = state559 - state12;
                    float v876 = fma(state321, v875, fma(state320, v874, state319 * v873)) / sqrt(fma(v875, v875, fma(v874, v874, v873 * v873)));
                    float v877 = lesser_float(greater_float(v876, 0.0f), 1.0f);
                    uint v878 = ((as_uint(v877) + 4913933u) >> 23u) - 127u;
                    float v879 = as_float((as_uint(v877) - (v878 << 23u)));
                    float v880 = (v879 - 1.0f) / (v879 + 1.0f);
                    float v881 = v880 * v880;
                    float v882 = fma(v880 * 2.88539f, fma(fma(fma(fma(0.11111111f, v881, 0.14285715f), v881, 0.2f), v881, 0.33333334f), v881, 1.0f), (float)as_int(v878));
                    float v883 = v882 * v545;
                    float v884 = lesser_float(greater_float(v883, (-125.0f)), 127.0f);
                    float v885 = rint(v884);
                    float v886 = (v884 - v885) * 0.6931472f;
                    float v887 = fma(fma(fma(fma(fma(fma(0.0001984127f, v886, 0.0013888889f), v886, 0.008333334f), v886, 0.041666668f), v886, 0.16666667f), v886, 0.5f), v886, 1.0f);
                    float v888 = fma(v887, v886, 1.0f) * as_float(((whole_float(v885) + 127u) << 23u));
                    float v889 = ((v877 < 1.1754944e-38f) & (0.0f < v545)) ? 0.0f : ((v883 < (-125.0f)) ? 0.0f : v888);
                    float v890 = state561 * v889;
                    state870 = fma(v866, v890, state550);
                    state871 = fma(v867, v890, state551);
                    state872 = fma(v868, v890, state552);
                }
                state546 = state546 + 1u;
                state547 = fma(v866, v869, state547);
                state548 = fma(v867, v869, state548);
                state549 = fma(v868, v869, state549);
                state550 = state870;
                state551 = state871;
                state552 = state872;
            }
            uint state891 = (as_int(state80) < as_int(2147483647u)) ? state325 : 2147483647u;
            float state892 = in_background_x;
            float state893 = in_background_y;
            float state894 = in_background_z;
            float state895 = 0.0f;
            float state896 = 0.0f;
            float state897 = 0.0f;
            for (;;) {
                if (!(as_int(state891) < as_int(2147483647u))) break;
                uint v898 = state891;
                int v899 = as_int(state891) == as_int(v898);
                uint v900 = v898 * 26u;
                uint v901 = confine_uint(v900, length_in_materials);
                float v902 = (state547 * in_materials[v901]) + (in_materials + 3)[v901];
                float v903 = (state548 * (in_materials + 1)[v901]) + (in_materials + 4)[v901];
                float v904 = (state549 * (in_materials + 2)[v901]) + (in_materials + 5)[v901];
                uint v905 = as_uint((in_materials + 15)[v901]);
                float state906 = v902;
                float state907 = v903;
                float state908 = v904;
                if (as_int(v905) == as_int(0u)) {
                    uint v909 = confine_uint((v900 + 16u), length_in_materials);
                    float v910 = floor((state322 * in_materials[v909])) + floor((state323 * (in_materials + 1)[v909]));
                    float v911 = (v910 + floor((state324 * (in_materials + 2)[v909]))) * 0.5f;
                    int v912 = floor(v911) == v911;
                    float v913 = v902 * (v912 ? (in_materials + 3)[v909] : (in_materials + 6)[v909]);
                    float v914 = v903 * (v912 ? (in_materials + 4)[v909] : (in_materials + 7)[v909]);
                    float v915 = v904 * (v912 ? (in_materials + 5)[v909] : (in_materials + 8)[v909]);
                    state906 = v913;
                    state907 = v914;
                    state908 = v915;
                }
                float state916 = state906;
                float state917 = state907;
                float state918 = state908;
                if (as_int(v905) == as_int(1u)) {
                    state916 = state906 * state322;
                    state917 = state907 * state323;
                    state918 = state908 * state324;
                }
                float state919 = state916;
                float state920 = state917;
                float state921 = state918;
                if (as_int(v905) == as_int(2u)) {
                    state919 = state916 * state322;
                    state920 = state917 * state323;
                    state921 = state918 * state324;
                }
                float v922 = (state919 + (in_materials + 6)[v901]) + (state550 * (in_materials + 9)[v901]);
                float v923 = (state920 + (in_materials + 7)[v901]) + (state551 * (in_materials + 10)[v901]);
                float v924 = (state921 + (in_materials + 8)[v901]) + (state552 * (in_materials + 11)[v901]);
                state891 = v899 ? 2147483647u : state891;
                state892 = v899 ? v922 : state892;
                state893 = v899 ? v923 : state893;
                state894 = v899 ? v924 : state894;
                state895 = v899 ? (in_materials + 12)[v901] : state895;
                state896 = v899 ? (in_materials + 13)[v901] : state896;
                state897 = v899 ? (in_materials + 14)[v901] : state897;
            }
            float v925 = fma(state321, state12, fma(state320, state11, state319 * state10)) * (-2.0f);
            float v926 = fma(state319, v925, state10);
            float v927 = fma(state320, v925, state11);
            float v928 = fma(state321, v925, state12);
            float v929 = 1.0f / sqrt(fma(v928, v928, fma(v927, v927, v926 * v926)));
            array0[0] = state895;
            array1[0] = state896;
            array2[0] = state897;
            array3[0] = state322;
            array4[0] = state323;
            array5[0] = state324;
            array6[0] = v926 * v929;
            array7[0] = v927 * v929;
            array8[0] = v928 * v929;
            state315 = state892;
            state316 = state893;
            state317 = state894;
        }
        float v930 = array0[0];
        float v931 = array1[0];
        float v932 = array2[0];
        float v933 = array3[0];
        float v934 = array4[0];
        float v935 = array5[0];
        float v936 = array6[0];
        float v937 = array7[0];
        float v938 = array8[0];
        float v939 = state13 * v930;
        float v940 = state14 * v931;
        float v941 = state15 * v932;
        float v942 = state6 ? (state16 + (state13 * state315)) : state16;
        float v943 = state6 ? (state17 + (state14 * state316)) : state17;
        float v944 = state6 ? (state18 + (state15 * state317)) : state18;
        state5 = state5 - 1u;
        state6 = state6 & (0.0f < greater_float(greater_float(v939, v940), v941));
        state7 = v933;
        state8 = v934;
        state9 = v935;
        state10 = v936;
        state11 = v937;
        state12 = v938;
        state13 = v939;
        state14 = v940;
        state15 = v941;
        state16 = v942;
        state17 = v943;
        state18 = v944;
    }
    float v945 = lesser_float(1e30f, state16);
    float v946 = lesser_float(1e30f, state17);
    float v947 = lesser_float(1e30f, state18);

    __global float *corner = out + (size_t)row * 3u * columns + column;
    *(corner + (size_t)(0u * 3u + 0u) * columns + 0u) = v945;
    *(corner + (size_t)(0u * 3u + 1u) * columns + 0u) = v946;
    *(corner + (size_t)(0u * 3u + 2u) * columns + 0u) = v947;
}
