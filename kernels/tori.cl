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
    float in_eye_z,
    __global const float *restrict in_nodes, uint length_in_nodes,
    __global const float *restrict in_placements, uint length_in_placements,
    __global const float *restrict in_mesh_nodes, uint length_in_mesh_nodes,
    __global const float *restrict in_triangles, uint length_in_triangles)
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
    float state66 = 1e18f;
    float state67 = 1e18f;
    uint state68 = 2147483647u;
    uint state69 = 0u;
    for (;;) {
        if (!(as_int(0u) < as_int(state65))) break;
        uint v70 = state65 - 1u;
        float v71 = array0[confine_uint(v70, 141u)];
        uint v72 = array1[confine_uint(v70, 141u)];
        uint state73 = v70;
        float state74 = state66;
        float state75 = state67;
        uint state76 = state68;
        uint state77 = state69;
        if (v71 <= state66) {
            uint v78 = v72 >> 1u;
            uint v79 = as_uint(in_nodes[confine_uint((v78 + 48u), length_in_nodes)]);
            int v80 = as_int(v79) < as_int(0u);
            int state81 = 1;
            if ((as_int(0u) < as_int((v72 & 1u))) & (!(v80 & 1))) {
                float v82 = fma(v8, in_nodes[confine_uint(v78, length_in_nodes)], v12);
                float v83 = fma(v8, in_nodes[confine_uint((v78 + 24u), length_in_nodes)], v15);
                float v84 = fma(v9, in_nodes[confine_uint((v78 + 8u), length_in_nodes)], v13);
                float v85 = fma(v9, in_nodes[confine_uint((v78 + 32u), length_in_nodes)], v16);
                float v86 = fma(v10, in_nodes[confine_uint((v78 + 16u), length_in_nodes)], v14);
                float v87 = fma(v10, in_nodes[confine_uint((v78 + 40u), length_in_nodes)], v17);
                float v88 = greater_float(lesser_float(v86, v87), greater_float(lesser_float(v84, v85), greater_float(lesser_float(v82, v83), 0.0f)));
                float v89 = lesser_float(greater_float(v86, v87), lesser_float(greater_float(v84, v85), lesser_float(greater_float(v82, v83), state67)));
                state81 = v88 <= v89;
            }
            uint state90 = v70;
            if (state81 & (!v80)) {
                uint v91 = (v78 & 0xfffffff8u) + (v79 & 0xfffffffeu);
                float8 v92 = greater_float8(((vload8(0, in_nodes + confine_uint((v91 + v39), length_in_nodes)) - v41) * v43), (float8)(0.0f));
                float8 v93 = lesser_float8(((vload8(0, in_nodes + confine_uint((v91 + v40), length_in_nodes)) - v42) * (float8)(v44)), (float8)(state66));
                float8 v94 = greater_float8(((vload8(0, in_nodes + confine_uint((v91 + v49), length_in_nodes)) - v51) * v53), v92);
                float8 v95 = lesser_float8(((vload8(0, in_nodes + confine_uint((v91 + v50), length_in_nodes)) - v52) * (float8)(v54)), v93);
                float8 v96 = greater_float8(((vload8(0, in_nodes + confine_uint((v91 + v59), length_in_nodes)) - v61) * v63), v94);
                float8 v97 = lesser_float8(((vload8(0, in_nodes + confine_uint((v91 + v60), length_in_nodes)) - v62) * (float8)(v64)), v95);
                uint state98 = v70;
                if ((as_int((v79 & 1u)) == as_int(0u)) | 1) {
                    uint v99 = v91 << 1u;
                    uint state100 = v70;
                    uint state101 = at_most(v96, v97);
                    for (;;) {
                        if (!(as_int(0u) < as_int(state101))) break;
                        uint v102 = lowest_bit(state101);
                        float v103 = pick(v96, v102);
                        uint v104 = v99 + (v102 << 1u);
                        array0[confine_uint(state100, 141u)] = v103;
                        array1[confine_uint(state100, 141u)] = v104;
                        uint state105 = state100;
                        for (;;) {
                            float v106 = array0[confine_uint(greater_uint((state105 - 1u), v70), 141u)];
                            if (!(v106 < v103)) break;
                            uint v107 = state105 - 1u;
                            float v108 = array0[confine_uint(v107, 141u)];
                            uint v109 = array1[confine_uint(v107, 141u)];
                            array0[confine_uint(state105, 141u)] = v108;
                            array1[confine_uint(state105, 141u)] = v109;
                            uint v110 = state105 - 1u;
                            array0[confine_uint(v110, 141u)] = v103;
                            array1[confine_uint(v110, 141u)] = v104;
                            state105 = state105 - 1u;
                        }
                        state100 = state100 + 1u;
                        state101 = state101 & (state101 - 1u);
                    }
                    state98 = state100;
                }
                state90 = state98;
            }
            float state111 = state66;
            float state112 = state67;
            uint state113 = state68;
            uint state114 = state69;
            if (state81 & v80) {
                float v115 = fma(v8, in_nodes[confine_uint(v78, length_in_nodes)], v12);
                float v116 = fma(v8, in_nodes[confine_uint((v78 + 24u), length_in_nodes)], v15);
                float v117 = fma(v9, in_nodes[confine_uint((v78 + 8u), length_in_nodes)], v13);
                float v118 = fma(v9, in_nodes[confine_uint((v78 + 32u), length_in_nodes)], v16);
                float v119 = fma(v10, in_nodes[confine_uint((v78 + 16u), length_in_nodes)], v14);
                float v120 = fma(v10, in_nodes[confine_uint((v78 + 40u), length_in_nodes)], v17);
                float v121 = greater_float(lesser_float(v119, v120), greater_float(lesser_float(v117, v118), greater_float(lesser_float(v115, v116), 0.0f)));
                float v122 = lesser_float(greater_float(v119, v120), lesser_float(greater_float(v117, v118), lesser_float(greater_float(v115, v116), state67)));
                int v123 = v121 <= v122;
                uint v124 = (as_uint(in_nodes[confine_uint((v78 + 48u), length_in_nodes)]) << 1u) >> 4u;
                float state125 = state67;
                uint state126 = state68;
                uint state127 = state69;
                if (v123) {
                    uint v128 = confine_uint((v124 * 12u), length_in_placements);
                    float v129 = (in_placements + 3)[v128];
                    float v130 = (in_placements + 4)[v128];
                    float v131 = (in_placements + 5)[v128];
                    float v132 = (in_placements + 6)[v128];
                    float v133 = (in_placements + 7)[v128];
                    float v134 = (in_placements + 8)[v128];
                    float v135 = (in_placements + 9)[v128];
                    float v136 = (in_placements + 10)[v128];
                    float v137 = (in_placements + 11)[v128];
                    float v138 = fma(v131, v7, fma(v130, v6, v129 * v5));
                    float v139 = fma(v134, v7, fma(v133, v6, v132 * v5));
                    float v140 = fma(v137, v7, fma(v136, v6, v135 * v5));
                    float v141 = 1.0f / sqrt(fma(v140, v140, fma(v139, v139, v138 * v138)));
                    float v142 = in_eye_x - in_placements[v128];
                    float v143 = in_eye_y - (in_placements + 1)[v128];
                    float v144 = in_eye_z - (in_placements + 2)[v128];
                    float v145 = fma(v131, v144, fma(v130, v143, v129 * v142));
                    float v146 = fma(v134, v144, fma(v133, v143, v132 * v142));
                    float v147 = fma(v137, v144, fma(v136, v143, v135 * v142));
                    float v148 = v138 * v141;
                    float v149 = v139 * v141;
                    float v150 = v140 * v141;
                    float v151 = v123 ? ((state67 * 1.000001f) / v141) : (-1.0f);
                    int v152 = fabs(v150) < fabs(v148);
                    float v153 = v152 ? (-v149) : 0.0f;
                    float v154 = v152 ? v148 : (-v150);
                    float v155 = v152 ? 0.0f : v149;
                    float v156 = fma(v149, v155, -(v150 * v154));
                    float v157 = fma(v150, v153, -(v148 * v155));
                    float v158 = fma(v148, v154, -(v149 * v153));
                    float v159 = -fma(v147, v155, fma(v146, v154, v145 * v153));
                    float v160 = -fma(v147, v158, fma(v146, v157, v145 * v156));
                    float v161 = -fma(v147, v150, fma(v146, v149, v145 * v148));
                    // Walk a tree.
                    float v162 = lesser_float(greater_float((1.0f / v148), (-1e18f)), 1e18f);
                    float v163 = lesser_float(greater_float((1.0f / v149), (-1e18f)), 1e18f);
                    float v164 = lesser_float(greater_float((1.0f / v150), (-1e18f)), 1e18f);
                    float v165 = greater_float(greater_float(fabs(v145), fabs(v146)), fabs(v147)) * 1.9073486e-6f;
                    float v166 = -((v145 + v165) * v162);
                    float v167 = -((v146 + v165) * v163);
                    float v168 = -((v147 + v165) * v164);
                    float v169 = (v165 - v145) * v162;
                    float v170 = (v165 - v146) * v163;
                    float v171 = (v165 - v147) * v164;
                    float v172 = (fabs(v148) < 1e-18f) ? 1e-18f : v148;
                    float v173 = (fabs(v149) < 1e-18f) ? 1e-18f : v149;
                    float v174 = (fabs(v150) < 1e-18f) ? 1e-18f : v150;
                    float v175 = v145;
                    float v176 = v145;
                    float v177 = v146;
                    float v178 = v146;
                    float v179 = v147;
                    float v180 = v147;
                    float v181 = greater_float(greater_float(greater_float(v176, (-v175)), greater_float(v178, (-v177))), greater_float(v180, (-v179)));
                    float v182 = v181 * 3.8146973e-6f;
                    float v183 = v175 - v182;
                    float v184 = v177 - v182;
                    float v185 = v179 - v182;
                    float v186 = v176 + v182;
                    float v187 = v178 + v182;
                    float v188 = v180 + v182;
                    float v189 = v172;
                    float v190 = v172;
                    uint v191 = 0u + 24u;
                    int v192 = 0.0f < v190;
                    uint v193 = v192 ? 0u : v191;
                    uint v194 = v192 ? v191 : 0u;
                    float8 v195 = (float8)((v192 ? v186 : v183));
                    float8 v196 = (float8)((v192 ? v183 : v186));
                    float8 v197 = (float8)((0.9999981f / (v192 ? v190 : v189)));
                    float v198 = (((v189 < 0.0f) & (0.0f < v190)) ? 0.9999981f : 1.0000019f) / (v192 ? v189 : v190);
                    float v199 = v173;
                    float v200 = v173;
                    uint v201 = 8u + 24u;
                    int v202 = 0.0f < v200;
                    uint v203 = v202 ? 8u : v201;
                    uint v204 = v202 ? v201 : 8u;
                    float8 v205 = (float8)((v202 ? v187 : v184));
                    float8 v206 = (float8)((v202 ? v184 : v187));
                    float8 v207 = (float8)((0.9999981f / (v202 ? v200 : v199)));
                    float v208 = (((v199 < 0.0f) & (0.0f < v200)) ? 0.9999981f : 1.0000019f) / (v202 ? v199 : v200);
                    float v209 = v174;
                    float v210 = v174;
                    uint v211 = 16u + 24u;
                    int v212 = 0.0f < v210;
                    uint v213 = v212 ? 16u : v211;
                    uint v214 = v212 ? v211 : 16u;
                    float8 v215 = (float8)((v212 ? v188 : v185));
                    float8 v216 = (float8)((v212 ? v185 : v188));
                    float8 v217 = (float8)((0.9999981f / (v212 ? v210 : v209)));
                    float v218 = (((v209 < 0.0f) & (0.0f < v210)) ? 0.9999981f : 1.0000019f) / (v212 ? v209 : v210);
                    float array2[142];
                    uint array3[142];
                    array2[0] = 0.0f;
                    array3[0] = 0u << 1u;
                    uint state219 = 1u;
                    float state220 = v151;
                    float state221 = v151;
                    uint state222 = 2147483647u;
                    for (;;) {
                        if (!(as_int(0u) < as_int(state219))) break;
                        uint v223 = state219 - 1u;
                        float v224 = array2[confine_uint(v223, 141u)];
                        uint v225 = array3[confine_uint(v223, 141u)];
                        uint state226 = v223;
                        float state227 = state220;
                        float state228 = state221;
                        uint state229 = state222;
                        if (v224 <= state220) {
                            uint v230 = v225 >> 1u;
                            uint v231 = as_uint(in_mesh_nodes[confine_uint((v230 + 48u), length_in_mesh_nodes)]);
                            int v232 = as_int(v231) < as_int(0u);
                            int state233 = 1;
                            if ((as_int(0u) < as_int((v225 & 1u))) & (!(v232 & 1))) {
                                float v234 = fma(v162, in_mesh_nodes[confine_uint(v230, length_in_mesh_nodes)], v166);
                                float v235 = fma(v162, in_mesh_nodes[confine_uint((v230 + 24u), length_in_mesh_nodes)], v169);
                                float v236 = fma(v163, in_mesh_nodes[confine_uint((v230 + 8u), length_in_mesh_nodes)], v167);
                                float v237 = fma(v163, in_mesh_nodes[confine_uint((v230 + 32u), length_in_mesh_nodes)], v170);
                                float v238 = fma(v164, in_mesh_nodes[confine_uint((v230 + 16u), length_in_mesh_nodes)], v168);
                                float v239 = fma(v164, in_mesh_nodes[confine_uint((v230 + 40u), length_in_mesh_nodes)], v171);
                                float v240 = greater_float(lesser_float(v238, v239), greater_float(lesser_float(v236, v237), greater_float(lesser_float(v234, v235), 0.0f)));
                                float v241 = lesser_float(greater_float(v238, v239), lesser_float(greater_float(v236, v237), lesser_float(greater_float(v234, v235), state221)));
                                state233 = v240 <= v241;
                            }
                            uint state242 = v223;
                            if (state233 & (!v232)) {
                                uint v243 = (v230 & 0xfffffff8u) + (v231 & 0xfffffffeu);
                                float8 v244 = greater_float8(((vload8(0, in_mesh_nodes + confine_uint((v243 + v193), length_in_mesh_nodes)) - v195) * v197), (float8)(0.0f));
                                float8 v245 = lesser_float8(((vload8(0, in_mesh_nodes + confine_uint((v243 + v194), length_in_mesh_nodes)) - v196) * (float8)(v198)), (float8)(state220));
                                float8 v246 = greater_float8(((vload8(0, in_mesh_nodes + confine_uint((v243 + v203), length_in_mesh_nodes)) - v205) * v207), v244);
                                float8 v247 = lesser_float8(((vload8(0, in_mesh_nodes + confine_uint((v243 + v204), length_in_mesh_nodes)) - v206) * (float8)(v208)), v245);
                                float8 v248 = greater_float8(((vload8(0, in_mesh_nodes + confine_uint((v243 + v213), length_in_mesh_nodes)) - v215) * v217), v246);
                                float8 v249 = lesser_float8(((vload8(0, in_mesh_nodes + confine_uint((v243 + v214), length_in_mesh_nodes)) - v216) * (float8)(v218)), v247);
                                uint state250 = v223;
                                if ((as_int((v231 & 1u)) == as_int(0u)) | 1) {
                                    uint v251 = v243 << 1u;
                                    uint state252 = v223;
                                    uint state253 = at_most(v248, v249);
                                    for (;;) {
                                        if (!(as_int(0u) < as_int(state253))) break;
                                        uint v254 = lowest_bit(state253);
                                        float v255 = pick(v248, v254);
                                        uint v256 = v251 + (v254 << 1u);
                                        array2[confine_uint(state252, 141u)] = v255;
                                        array3[confine_uint(state252, 141u)] = v256;
                                        uint state257 = state252;
                                        for (;;) {
                                            float v258 = array2[confine_uint(greater_uint((state257 - 1u), v223), 141u)];
                                            if (!(v258 < v255)) break;
                                            uint v259 = state257 - 1u;
                                            float v260 = array2[confine_uint(v259, 141u)];
                                            uint v261 = array3[confine_uint(v259, 141u)];
                                            array2[confine_uint(state257, 141u)] = v260;
                                            array3[confine_uint(state257, 141u)] = v261;
                                            uint v262 = state257 - 1u;
                                            array2[confine_uint(v262, 141u)] = v255;
                                            array3[confine_uint(v262, 141u)] = v256;
                                            state257 = state257 - 1u;
                                        }
                                        state252 = state252 + 1u;
                                        state253 = state253 & (state253 - 1u);
                                    }
                                    state250 = state252;
                                }
                                state242 = state250;
                            }
                            float state263 = state220;
                            float state264 = state221;
                            uint state265 = state222;
                            if (state233 & v232) {
                                uint v266 = as_uint(in_mesh_nodes[confine_uint((v230 + 48u), length_in_mesh_nodes)]);
                                float v267 = fma(v162, in_mesh_nodes[confine_uint(v230, length_in_mesh_nodes)], v166);
                                float v268 = fma(v162, in_mesh_nodes[confine_uint((v230 + 24u), length_in_mesh_nodes)], v169);
                                float v269 = fma(v163, in_mesh_nodes[confine_uint((v230 + 8u), length_in_mesh_nodes)], v167);
                                float v270 = fma(v163, in_mesh_nodes[confine_uint((v230 + 32u), length_in_mesh_nodes)], v170);
                                float v271 = fma(v164, in_mesh_nodes[confine_uint((v230 + 16u), length_in_mesh_nodes)], v168);
                                float v272 = fma(v164, in_mesh_nodes[confine_uint((v230 + 40u), length_in_mesh_nodes)], v171);
                                float v273 = greater_float(lesser_float(v271, v272), greater_float(lesser_float(v269, v270), greater_float(lesser_float(v267, v268), 0.0f)));
                                float v274 = lesser_float(greater_float(v271, v272), lesser_float(greater_float(v269, v270), lesser_float(greater_float(v267, v268), state221)));
                                int v275 = v273 <= v274;
                                uint v276 = (v266 << 1u) >> 4u;
                                uint v277 = (v266 & 7u) + 1u;
                                float state278 = state221;
                                uint state279 = state222;
                                if (v275) {
                                    uint state280 = 0u;
                                    float state281 = state221;
                                    uint state282 = state222;
                                    for (;;) {
                                        if (!(as_int(state280) < as_int(v277))) break;
                                        uint v283 = v276 + state280;
                                        uint v284 = confine_uint((v283 * 9u), length_in_triangles);
                                        float v285 = in_triangles[v284];
                                        float v286 = (in_triangles + 1)[v284];
                                        float v287 = (in_triangles + 2)[v284];
                                        float v288 = (in_triangles + 3)[v284];
                                        float v289 = (in_triangles + 4)[v284];
                                        float v290 = (in_triangles + 5)[v284];
                                        float v291 = (in_triangles + 6)[v284];
                                        float v292 = (in_triangles + 7)[v284];
                                        float v293 = (in_triangles + 8)[v284];
                                        float v294 = fma(v155, v287, fma(v154, v286, fma(v153, v285, v159)));
                                        float v295 = fma(v155, v290, fma(v154, v289, fma(v153, v288, v159)));
                                        float v296 = fma(v155, v293, fma(v154, v292, fma(v153, v291, v159)));
                                        float v297 = fma(v158, v287, fma(v157, v286, fma(v156, v285, v160)));
                                        float v298 = fma(v158, v290, fma(v157, v289, fma(v156, v288, v160)));
                                        float v299 = fma(v158, v293, fma(v157, v292, fma(v156, v291, v160)));
                                        float v300 = (v295 * v299) - (v296 * v298);
                                        float v301 = (v296 * v297) - (v294 * v299);
                                        float v302 = (v294 * v298) - (v295 * v297);
                                        int v303 = (0.0f <= lesser_float(lesser_float(v300, v301), v302)) | (greater_float(greater_float(v300, v301), v302) <= 0.0f);
                                        int v304 = v303 & v275;
                                        float state305 = state281;
                                        uint state306 = state282;
                                        if (v304) {
                                            float v307 = fma(v301, fma(v150, v290, fma(v149, v289, fma(v148, v288, v161))), v300 * fma(v150, v287, fma(v149, v286, fma(v148, v285, v161))));
                                            float v308 = fma(v302, fma(v150, v293, fma(v149, v292, fma(v148, v291, v161))), v307) / ((v300 + v301) + v302);
                                            float v309 = greater_float(v308, v273);
                                            int v310 = (v304 & (0.0f < v308)) & ((v309 < state281) | ((v309 == state281) & (as_int(v283) < as_int(state282))));
                                            state305 = v310 ? v309 : state281;
                                            state306 = v310 ? v283 : state282;
                                        }
                                        state280 = state280 + 1u;
                                        state281 = state305;
                                        state282 = state306;
                                    }
                                    state278 = state281;
                                    state279 = state282;
                                }
                                state263 = state278;
                                state264 = state278;
                                state265 = state279;
                            }
                            state226 = state242;
                            state227 = state263;
                            state228 = state264;
                            state229 = state265;
                        }
                        state219 = state226;
                        state220 = state227;
                        state221 = state228;
                        state222 = state229;
                    }
                    float v311 = greater_float((state221 * v141), v121);
                    int v312 = (as_int(state222) < as_int(2147483647u)) & ((v311 < state67) | ((v311 == state67) & (as_int(v124) < as_int(state68))));
                    state125 = v312 ? v311 : state67;
                    state126 = v312 ? v124 : state68;
                    state127 = v312 ? state222 : state69;
                }
                state111 = state125;
                state112 = state125;
                state113 = state126;
                state114 = state127;
            }
            state73 = state90;
            state74 = state111;
            state75 = state112;
            state76 = state113;
            state77 = state114;
        }
        state65 = state73;
        state66 = state74;
        state67 = state75;
        state68 = state76;
        state69 = state77;
    }
    float state313 = 0.0f;
    if (as_int(state68) < as_int(2147483647u)) {
        uint v314 = confine_uint((state69 * 9u), length_in_triangles);
        float v315 = in_triangles[v314];
        float v316 = (in_triangles + 1)[v314];
        float v317 = (in_triangles + 2)[v314];
        float v318 = (in_triangles + 3)[v314] - v315;
        float v319 = (in_triangles + 4)[v314] - v316;
        float v320 = (in_triangles + 5)[v314] - v317;
        float v321 = (in_triangles + 6)[v314] - v315;
        float v322 = (in_triangles + 7)[v314] - v316;
        float v323 = (in_triangles + 8)[v314] - v317;
        float v324 = fma(v319, v323, -(v320 * v322));
        float v325 = fma(v320, v321, -(v318 * v323));
        float v326 = fma(v318, v322, -(v319 * v321));
        uint v327 = confine_uint((state68 * 12u), length_in_placements);
        float v328 = fma((in_placements + 6)[v327], v325, (in_placements + 3)[v327] * v324);
        float v329 = fma((in_placements + 7)[v327], v325, (in_placements + 4)[v327] * v324);
        float v330 = fma((in_placements + 8)[v327], v325, (in_placements + 5)[v327] * v324);
        float v331 = fma((in_placements + 9)[v327], v326, v328);
        float v332 = fma((in_placements + 10)[v327], v326, v329);
        float v333 = fma((in_placements + 11)[v327], v326, v330);
        float v334 = fma(v333, -0.36f, fma(v332, 0.8f, v331 * 0.48f)) / greater_float(sqrt(fma(v333, v333, fma(v332, v332, v331 * v331))), 1e-30f);
        state313 = fma(lesser_float(greater_float(v334, 0.0f), 1.0f), 0.9f, 0.1f);
    }

    __global float *corner = out + (size_t)row * 1u * columns + column;
    *(corner + (size_t)(0u * 1u + 0u) * columns + 0u) = state313;
}
