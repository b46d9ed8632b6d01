// Shows a procedural sky behind the model. The sun, the moon and the stars are drawn here, so that they are sharp at
// any size. nacre/environment.h says what the maps hold.

// In the environment's space.
layout(std140, set = 1, binding = 1) uniform SkyDisc {
    vec3 direction;
    float isMoon;
    vec3 radiance;
    float formerShare; // Of the backdrop that the last one took over from.
    vec2 drift;        // How far the wind has carried the clouds since it was made, in units of their altitude.
    vec2 formerDrift;
} disc;

layout(set = 1, binding = 2) uniform sampler2D skyBackdrop;
layout(set = 1, binding = 3) uniform sampler2D skyStars;
layout(set = 1, binding = 4) uniform sampler2D formerBackdrop;

layout(location = 0) in vec2 clipPosition;
layout(location = 0) out vec4 outColor;

// Catmull-Rom, from nine bilinear fetches.
vec4 backdropAlong(sampler2D backdrop, vec2 drift, vec3 direction) {
    direction.xz -= drift * direction.y;
    float side = float(textureSize(backdrop, 0).x);
    vec2 texel = hemiOctahedralTexel(direction, side);
    vec2 corner = floor(texel);
    vec2 t = texel - corner;
    vec2 before = -0.5 * t * (1.0 - t) * (1.0 - t);
    vec2 after = -0.5 * t * t * (1.0 - t);
    vec2 between = 1.0 - before - after;
    vec2 second = t * (0.5 + t * (2.0 - 1.5 * t));
    mat3x2 weights = mat3x2(before, between, after);
    mat3x2 places = mat3x2(corner - 0.5, corner + 0.5 + second / between, corner + 2.5) / side;
    vec4 sum = vec4(0.0);
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) {
            sum += textureLod(backdrop, vec2(places[x].x, places[y].y), 0.0) * (weights[x].x * weights[y].y);
        }
    }
    return max(sum, 0.0);
}

// Each is a spot about a pixel wide, which holds the star's irradiance.
vec3 starsAlong(vec3 direction, float pixelAngle) {
    int side = textureSize(skyStars, 0).x;
    ivec2 corner = clamp(ivec2(hemiOctahedralTexel(direction, float(side))), 0, side - 2);
    float variance = pow(max(0.55 * pixelAngle, 2e-4), 2.0);
    vec3 sum = vec3(0.0);
    for (int index = 0; index < 4; ++index) {
        vec4 star = texelFetch(skyStars, corner + ivec2(index & 1, index >> 1), 0);
        vec3 offset = direction - star.xyz;
        vec3 tint = mix(vec3(1.15, 0.98, 0.8), vec3(0.8, 1.0, 1.45), fract(star.a * 37.0));
        sum += tint * (star.a * exp(-0.5 * dot(offset, offset) / variance));
    }
    return sum * (1e-6 / (6.2831853 * variance));
}

// Dark seas on a bright face. `place` is in radii, with Y up.
float moonFace(vec2 place) {
    const vec3 seas[7] = vec3[](vec3(-0.58, 0.12, 0.36), vec3(-0.26, 0.52, 0.28), vec3(0.22, 0.44, 0.2),
                                vec3(0.42, 0.16, 0.22), vec3(0.76, 0.3, 0.12), vec3(0.66, -0.16, 0.15),
                                vec3(-0.28, -0.34, 0.22));
    float sea = 0.0;
    for (int index = 0; index < 7; ++index) {
        vec2 offset = (place - seas[index].xy) / seas[index].z;
        sea += exp(-dot(offset, offset));
    }
    return 1.0 - 0.45 * smoothstep(0.2, 0.75, sea);
}

// Both are drawn larger than life, as they are remembered, and in the glow of the air around them.
vec3 discAlong(vec3 direction, float pixelAngle) {
    float radius = mix(0.009, 0.019, disc.isMoon);
    vec3 offset = direction - disc.direction;
    float cover = clamp(0.5 + (radius - length(offset)) / pixelAngle, 0.0, 1.0);
    float glow = 1.0 / pow(1.0 + dot(offset, offset) / (radius * radius * 2.0), 1.5);
    if (disc.isMoon == 0.0) {
        float softened = 1.0 / (1.0 + largestOf(disc.radiance) / 2000.0);
        return disc.radiance * (cover + 0.004 * softened * glow * exp(-12.0 * length(offset)));
    }
    vec3 right = normalize(cross(disc.direction, vec3(1e-4, 1.0, 0.0)));
    vec2 place = vec2(dot(offset, right), dot(offset, cross(right, disc.direction))) / radius;
    vec3 pale = mix(disc.radiance, disc.radiance.ggg, 0.75);
    return mix(disc.radiance * (0.07 * glow), pale / (0.2 + pale.g) * moonFace(place), cover);
}

void main() {
    vec3 inWorld = normalize(mat3(background.clipToDirection) * vec3(clipPosition, 1.0));
    vec3 direction = toEnvironment(inWorld);
    float pixelAngle = max(length(dFdy(direction)), 1e-6);
    vec3 radiance = prefilteredRadiance(inWorld, background.blur);

    // The ground is smooth enough to come from the cube, and so is a blurred sky.
    float sharp = smoothstep(-0.006, 0.0, direction.y) * (1.0 - smoothstep(0.0, 0.1, background.blur));
    if (sharp > 0.0) {
        vec4 sky = backdropAlong(skyBackdrop, disc.drift, direction);
        if (disc.formerShare > 0.0) {
            sky = mix(sky, backdropAlong(formerBackdrop, disc.formerDrift, direction), disc.formerShare);
        }
        float shown = min(sky.a, 1.0) * clamp(0.5 + direction.y / pixelAngle, 0.0, 1.0);
        vec3 beyond = discAlong(direction, pixelAngle) + starsAlong(direction, pixelAngle);
        radiance = mix(radiance, (sky.rgb + beyond * shown) * frame.environmentScale, sharp);
    }

    // The fog lies low, so a level look passes through the most of it.
    float clear = exp(-background.fogThickness * (0.5 + 6.0 / (1.0 + 12.0 * abs(direction.y))));
    radiance = mix(frame.fogColor, radiance * background.brightness, clear);
    outColor = vec4(min(radiance * frame.exposure, largestHalfFloat), 1.0);
}
