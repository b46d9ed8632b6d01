layout(location = 0) out vec4 outColor;

void writeXray(Fragment fragment, Surface surface) {
    outColor = vec4(min(surface.radiance * surface.opacity, largestHalfFloat), surface.opacity);
}
