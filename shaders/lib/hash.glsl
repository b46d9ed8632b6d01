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
