// The segments run clockwise from the top, and the middle one comes last. Each has a bit in a digit's pattern.
float drawDigit(Fragment fragment, Uv uv, float number, float weight, float glow) {
    const int patterns[10] = int[](0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F);
    const vec2 middles[7] = vec2[](vec2(0, -2), vec2(1, -1), vec2(1, 1), vec2(0, 2), vec2(-1, 1), vec2(-1, -1), vec2(0));
    const float halfSegment = 0.16;
    const float slant = 0.08;
    const float haloReach = 0.14;
    int pattern = patterns[clamp(int(number + 0.5), 0, 9)];
    vec2 place = uv.place - 0.5;
    place.x += slant * place.y;
    float toLit = 1.0;
    float toAny = 1.0;
    for (int segment = 0; segment < 7; ++segment) {
        vec2 away = abs(place - middles[segment] * halfSegment);
        away = segment % 3 == 0 ? away : away.yx;
        float outside = length(vec2(max(away.x - halfSegment + 0.85 * weight, 0.0), away.y)) - 0.5 * weight;
        toAny = min(toAny, outside);
        toLit = (pattern >> segment & 1) == 1 ? min(toLit, outside) : toLit;
    }
    float halo = glow * pow(clamp(1.0 - toLit / haloReach, 0.0, 1.0), 4.0);
    return max(shapeMask(uv, -toLit, 0.0, 0.0), halo + 0.02 * shapeMask(uv, -toAny, 0.0, 0.0));
}
