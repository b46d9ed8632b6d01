// Writes sRGB with straight alpha, and may first smooth edges after Lottes 2009, "FXAA": find which way an edge runs,
// walk to the ends of its stair, and blend across it by where on the stair the pixel lies.
layout(set = 1, binding = 1) uniform sampler2D display;

vec4 colorAt(vec2 offset) {
    return textureLod(display, (gl_FragCoord.xy + offset) / effect.imageSize, 0.0);
}

// Roughly as it is seen over a dark grey, so that a black object's outline counts too.
float lightnessAt(vec2 offset) {
    vec4 color = colorAt(offset);
    return sqrt(dot(color.rgb, vec3(0.3, 0.59, 0.11)) + 0.02 * max(1.0 - color.a, 0.0));
}

// How far the stair goes on along `way`, and how the lightness on the edge differs there.
vec2 stairEnd(vec2 across, vec2 way, float onEdge, float contrast) {
    const float longestStair = 16.0;
    vec2 end = vec2(0.0);
    while (end.x < longestStair && abs(end.y) < 0.25 * contrast) {
        end.x += 1.0;
        end.y = 0.5 * (lightnessAt(way * end.x) + lightnessAt(way * end.x + across)) - onEdge;
    }
    return end;
}

vec2 smoothingOffset() {
    const float faintestEdge = 0.04;
    const float faintestShare = 0.125;
    const float speckSmoothing = 0.7;
    float middle = lightnessAt(vec2(0.0));
    vec4 sides = vec4(lightnessAt(vec2(1, 0)), lightnessAt(vec2(0, 1)), lightnessAt(vec2(-1, 0)), lightnessAt(vec2(0, -1)));
    float brightest = max(middle, max(largestOf(sides.xyz), sides.w));
    float range = brightest - min(middle, min(smallestOf(sides.xyz), sides.w));
    if (range < max(faintestEdge, faintestShare * brightest)) {
        return vec2(0.0);
    }
    vec4 corners = vec4(lightnessAt(vec2(1, 1)), lightnessAt(vec2(-1, 1)), lightnessAt(vec2(-1, -1)), lightnessAt(vec2(1, -1)));
    vec2 bend = 2.0 * abs(sides.xy + sides.zw - 2.0 * middle) + abs(corners.xx + corners.yw - 2.0 * sides.yx) +
                abs(corners.zz + corners.wy - 2.0 * sides.wz);
    vec2 axis = bend.x > bend.y ? vec2(1, 0) : vec2(0, 1);
    vec2 steps = vec2(dot(sides.xy, axis), dot(sides.zw, axis)) - middle;
    bool isForward = abs(steps.x) >= abs(steps.y);
    vec2 across = isForward ? axis : -axis;
    float rise = isForward ? steps.x : steps.y;

    vec2 ahead = stairEnd(across, axis.yx, middle + 0.5 * rise, abs(rise));
    vec2 behind = stairEnd(across, -axis.yx, middle + 0.5 * rise, abs(rise));
    vec2 nearer = ahead.x < behind.x ? ahead : behind;
    float onStair = nearer.y * rise > 0.0 ? 0.5 - (nearer.x - 0.5) / max(ahead.x + behind.x - 1.0, 1.0) : 0.0;
    float speck = smoothstep(0.0, 1.0, abs(dot(2.0 * sides + corners, vec4(1.0 / 12.0)) - middle) / range);
    return across * max(onStair, speckSmoothing * speck * speck);
}

void main() {
    vec2 offset = effect.smoothing > 0.0 ? smoothingOffset() : vec2(0.0);
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 color = mix(texelFetch(display, pixel, 0), fetchClamped(display, pixel + ivec2(sign(offset))), length(offset));
    outColor = vec4(linearToSrgb(color.rgb / max(color.a, 1e-6)), color.a);
}
