// What an input of the type "draft" is in a shader. lowerDraft in core/shadergen fills it in.
struct Draft {
    mat4 rows; // Sixteen whole numbers, with a bit set for each crossing at which the warp is on top.
    vec2 size;
    vec2 turns; // The share of crossings after which the warp, and the weft, changes sides.
    float warpShare;
};

Draft draftOf(vec3 a, vec3 b, vec3 c, vec3 d, vec3 e, vec3 f, vec3 g) {
    return Draft(mat4(vec4(a, b.x), vec4(b.yz, c.xy), vec4(c.z, d), vec4(e, f.x)), f.yz, g.xy, g.z);
}

// 1 where the warp is on top, for three crossings of one row. The draft repeats.
vec3 warpsUp(Draft draft, vec3 columns, float row) {
    const vec4 quarters = vec4(0.0, 1.0, 2.0, 3.0);
    float index = floor(mod(row + 0.5, draft.size.y));
    vec4 fourRows = draft.rows * vec4(equal(quarters, vec4(floor(index / 4.0))));
    float bits = dot(fourRows, vec4(equal(quarters, vec4(mod(index, 4.0)))));
    return vec3((uvec3(bits) >> uvec3(mod(columns + 0.5, draft.size.x))) & 1u);
}
