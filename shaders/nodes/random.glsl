float randomFromNumber(Fragment fragment, float value, float seed, out vec3 color) {
    float key = floor(value * 1024.0);
    vec4 random = vec4(hashCell(vec2(key, 0.0), floor(seed)), hashCell(vec2(key, 1.0), floor(seed)));
    color = random.yzw;
    return random.x;
}
