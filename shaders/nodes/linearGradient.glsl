float fadeAlongLine(Fragment fragment, Uv uv, vec2 start, vec2 end) {
    vec2 along = end - start;
    return rampBetween(0.0, dot(along, along), dot(uv.place - start, along));
}
