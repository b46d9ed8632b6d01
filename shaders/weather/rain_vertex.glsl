// Each quad is a drop that falls through the cube from -1 to 1, drawn as the streak that it leaves in one exposure.
layout(std140, set = 1, binding = 0) uniform Rain {
    mat4 cubeToWorld;
    float pixelSlope; // The side of a pixel, at a distance of 1.
} rain;

layout(location = 0) in vec3 vertexPosition; // Where it starts, from 0 to 1.
layout(location = 3) in vec2 vertexUv0;
layout(location = 7) in vec4 vertexColor; // Its size, from 0 to 1.
layout(location = 0) out vec2 withinStreak;
layout(location = 1) out vec4 streakColor;

// A drop is a fisheye lens: it shows a wide view of what lies behind and above it, and sends lamps mostly onward.
// Garg and Nayar 2007, "Vision and Rain". The lobe is Henyey and Greenstein's.
vec3 dropRadiance(vec3 position, vec3 toEye) {
    const float onward = 0.45;
    Lamps lamps = lampsAt(position);
    vec3 spread = 1.0 + onward * onward + 2.0 * onward * (toEye * lamps.toward);
    vec3 phases = (1.0 - onward * onward) / (radians(720.0) * spread * sqrt(spread));
#ifdef CLOUDS
    phases *= cloudShares(position);
#endif
    return mix(matteRadiance(vec3(0.0, 1.0, 0.0)), matteRadiance(-toEye), 0.4) + lamps.light * phases;
}

void main() {
    const float exposureSeconds = 1.0 / 28.0;
    const float narrowestPixels = 2.0;
    const vec2 shiftPerFall = vec2(0.7548777, 0.5698403);
    float size = vertexColor.x;
    float fallsPerSecond = mix(0.8, 1.3, size);
    float falls = vertexPosition.y + frame.time * fallsPerSecond;
    vec2 column = fract(vertexPosition.xz + floor(falls) * shiftPerFall);
    vec3 inCube = vec3(column.x, 1.0 - fract(falls), column.y) * 2.0 - 1.0;
    vec3 up = rain.cubeToWorld[1].xyz;
    vec3 middle = (rain.cubeToWorld * vec4(inCube, 1.0)).xyz;
    float halfSide = length(up);
    float away = max(distance(frame.eye, middle), 1e-20);
    vec3 toEye = (frame.eye - middle) / away;

    // One that is thinner than the pixels is drawn as wide as they are, and fainter.
    float width = halfSide * mix(0.0007, 0.002, size * size);
    float drawnWidth = max(width, narrowestPixels * rain.pixelSlope * away);
    float opacity = mix(0.15, 0.4, size) * width / drawnWidth * (1.0 - smoothstep(0.85, 1.0, abs(inCube.y))) *
                    smoothstep(0.15, 0.5, away / halfSide);
    streakColor = vec4(min(dropRadiance(middle, toEye) * frame.exposure, largestHalfFloat), 1.0) * opacity;

    withinStreak = vertexUv0 * 2.0 - 1.0;
    vec3 aside = cross(up / halfSide, toEye);
    aside *= inversesqrt(max(dot(aside, aside), 1e-12));
    vec3 toCorner = aside * (0.5 * drawnWidth * withinStreak.x) + up * (fallsPerSecond * exposureSeconds * withinStreak.y);
    gl_Position = frame.viewProjection * vec4(opacity > 0.0 ? middle + toCorner : middle, 1.0);
    // The depth range hugs the mesh, and what is outside it is wholly before or behind that.
    if (gl_Position.w > 0.0) {
        gl_Position.z = clamp(gl_Position.z, -0.999999 * gl_Position.w, 0.999999 * gl_Position.w);
    }
}
