// The cosine-weighted share of the sky that a pixel sees, from the horizons in a few planes through the eye.
// Jimenez, Wu, Pesce and Jarabo 2016, "Practical Realtime Strategies for Accurate Indirect Occlusion".
// The pixels of each 4x4 block take different planes and steps, which openness.glsl averages.
layout(set = 1, binding = 1) uniform sampler2D distances;
layout(set = 1, binding = 2) uniform sampler2D wholeDistances;

const int sliceCount = 3;
const int stepCount = 8;

vec3 inViewSpace(vec2 place, float away) {
    return vec3((2.0 * place - 1.0) * effect.edgeSlope, -1.0) * away;
}

// From the neighbour on the side where the surface goes on more evenly.
vec3 tangentAlong(ivec2 way, vec3 here) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec2 next = vec2(fetchClamped(distances, pixel + way).r, fetchClamped(distances, pixel - way).r);
    vec2 beyond = vec2(fetchClamped(distances, pixel + 2 * way).r, fetchClamped(distances, pixel - 2 * way).r);
    vec2 bend = abs(2.0 / next - 1.0 / beyond + 1.0 / here.z);
    bool isFirst = any(lessThan(pixel - 2 * way, ivec2(0)));
    bool isLast = any(greaterThanEqual(pixel + 2 * way, textureSize(distances, 0)));
    float side = isFirst || (!isLast && bend.x < bend.y) ? 1.0 : -1.0;
    float away = side > 0.0 ? next.x : next.y;
    return side * (inViewSpace(inWhole(gl_FragCoord.xy + side * vec2(way)), away < nowhere ? away : -here.z) - here);
}

// The cosine of the angle from the eye to the highest thing within the radius. `reach` is that radius on the picture.
float horizon(vec3 here, vec3 normal, vec2 reach, float phase, float level) {
    const float lowestSine = 0.08; // Below it lie the facets of a smooth mesh, and the errors of the depth buffer.
    const float fadeWidth = 0.2;
    vec2 texels = vec2(textureSize(wholeDistances, 0));
    vec3 toEye = normalize(-here);
    float highest = level;
    for (int index = 0; index < stepCount; ++index) {
        float along = (float(index) + phase) / float(stepCount);
        vec2 texel = floor((inWhole(gl_FragCoord.xy) + reach * along * sqrt(along)) * texels);
        texel = clamp(texel, vec2(0.0), texels - 1.0);
        vec3 toThing = inViewSpace((texel + 0.5) / texels, texelFetch(wholeDistances, ivec2(texel), 0).r) - here;
        float span = length(toThing);
        float weight = clamp((1.0 - span / effect.occlusionRadius) / fadeWidth + 0.5, 0.0, 1.0);
        if (dot(toThing, normal) > lowestSine * max(span, -8.0 * here.z * effect.edgeSlope.y / texels.y)) {
            highest = max(highest, mix(level, dot(toThing, toEye) / span, weight));
        }
    }
    return min(highest, 1.0);
}

// The integral over the arc from the eye to `angle`, for a normal at `tilt`.
float arc(float angle, float tilt) {
    return cos(tilt) + 2.0 * angle * sin(tilt) - cos(2.0 * angle - tilt);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float away = texelFetch(distances, pixel, 0).r;
    outColor = vec4(1.0);
    if (away >= nowhere) {
        return;
    }
    vec3 here = inViewSpace(inWhole(gl_FragCoord.xy), away);
    vec3 toEye = normalize(-here);
    vec3 normal = normalize(cross(normalize(tangentAlong(ivec2(1, 0), here)), normalize(tangentAlong(ivec2(0, 1), here))));
    int rank = (pixel.x & 3) + 4 * (pixel.y & 3);
    float turn = (float(rank) + effect.noiseShift) / 16.0;
    float phase = fract((float(rank * 7 & 15) + 0.5) / 16.0 + effect.noiseShift);
    float seen = 0.0;
    float open = 0.0;
    for (int slice = 0; slice < sliceCount; ++slice) {
        float angle = (float(slice) + turn) * halfTurn / float(sliceCount);
        vec3 way = vec3(cos(angle), sin(angle), 0.0);
        vec2 projected = vec2(dot(normal, toEye), dot(normal, normalize(way - toEye * dot(way, toEye))));
        float tilt = atan(projected.y, max(projected.x, 1e-4));
        vec2 reach = way.xy * effect.occlusionRadius / (2.0 * away * effect.edgeSlope);
        float ahead = acos(horizon(here, normal, reach, phase, -sin(tilt)));
        float behind = acos(horizon(here, normal, -reach, phase, sin(tilt)));
        seen += length(projected) * (arc(ahead, tilt) + arc(-behind, tilt));
        open += length(projected) * (arc(tilt + 0.5 * halfTurn, tilt) + arc(tilt - 0.5 * halfTurn, tilt));
    }
    outColor = vec4(clamp(seen / max(open, 1e-6), 0.0, 1.0));
}
