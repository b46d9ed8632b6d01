// Two random numbers in 0..1 for a cell: pcg3d of Jarzynski and Olano 2020, "Hash Functions for GPU Rendering".
vec2 hashCell(vec2 cell, float seed) {
    uvec3 state = uvec3(ivec3(vec3(cell, seed))) * 1664525u + 1013904223u;
    for (int turn = 0; turn < 2; ++turn) {
        state.x += state.y * state.z;
        state.y += state.z * state.x;
        state.z += state.x * state.y;
        state ^= state >> 16u;
    }
    return vec2(state.xy >> 8u) / 16777216.0;
}

// 32 random bits for each of four keys: lowbias32 of Wellons 2018, "Prospecting for Hash Functions".
uvec4 hashFour(uvec4 keys) {
    keys = (keys ^ (keys >> 16u)) * 0x7feb352du;
    keys = (keys ^ (keys >> 15u)) * 0x846ca68bu;
    return keys ^ (keys >> 16u);
}

// `count` bits of each word, from bit `first` up, as a number strictly between 0 and 1.
vec4 fractionsOf(uvec4 words, uint first, uint count) {
    uint values = 1u << count;
    return (vec4(ivec4((words >> first) & (values - 1u))) + 0.5) / float(values);
}
