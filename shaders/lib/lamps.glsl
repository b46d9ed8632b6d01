// The key, fill and rim lights.

// As they reach one place. Each has a column of a matrix, or a component of a vector.
struct Lamps {
    mat3 toward; // Of length 1.
    mat3 light;  // The irradiance on a surface that faces the lamp.
    float count; // Up to the last that is on.
};

const Lamps noLamps = Lamps(mat3(1.0), mat3(0.0), 1.0);

vec3 towardLamp(vec3 axis, vec4 place, vec3 position) {
    return mix(axis, place.xyz - position, place.w);
}

// The falloff and the cone of KHR_lights_punctual.
Lamps lampsAt(vec3 position) {
    float count = frame.rimColor != vec3(0.0) ? 3.0 : frame.fillColor != vec3(0.0) ? 2.0 : 1.0;
    // A sun alone, the usual frame, needs none of the rest.
    if (count + frame.keyPlace.w == 1.0) {
        const vec3 none = vec3(0.0);
        return Lamps(mat3(frame.toLight, none, none), mat3(frame.lightColor, none, none), 1.0);
    }
    vec3 key = towardLamp(frame.toLight, frame.keyPlace, position);
    vec3 fill = towardLamp(frame.toFill, frame.fillPlace, position);
    vec3 rim = towardLamp(frame.toRim, frame.rimPlace, position);
    vec3 squares = max(vec3(dot(key, key), dot(fill, fill), dot(rim, rim)), 1e-12);
    vec3 nearness = inversesqrt(squares);
    vec3 cosines = vec3(dot(key, frame.toLight), dot(fill, frame.toFill), dot(rim, frame.toRim)) * nearness;
    mat3 fades = transpose(mat3(frame.keyFade, frame.fillFade, frame.rimFade));
    vec3 atInfinity = 1.0 - vec3(frame.keyPlace.w, frame.fillPlace.w, frame.rimPlace.w);
    vec3 cones = clamp(cosines * fades[0] + fades[1], atInfinity, vec3(1.0)) * nearness;
    vec3 reached = squares * fades[2];
    vec3 shares = cones * cones * max(1.0 - reached * reached, 0.0);
    return Lamps(mat3(key * nearness.x, fill * nearness.y, rim * nearness.z),
                 mat3(frame.lightColor * shares.x, frame.fillColor * shares.y, frame.rimColor * shares.z), count);
}

// Runs `statement` with `lamp` as the index of each lamp, up to the last that is on. It is for dear terms: cheap ones
// take all three lamps in a vector. It is no loop, since llvmpipe's time to compile grows steeply with their number.
#define FOR_EACH_LAMP(lamps, statement)                       \
    { const int lamp = 0; statement; }                        \
    if (lamps.count > 1.0) { const int lamp = 1; statement; } \
    if (lamps.count > 2.0) { const int lamp = 2; statement; }
