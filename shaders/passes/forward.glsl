// Lights a surface with the environment and the lamps.
layout(location = 0) out vec4 outColor;

void prepareLobes(Fragment fragment, inout Surface surface) {
    surface.lobes = preparePixel(fragment, surface);
}

// It runs after every feature's step of the lobes hook.
void sumLobes(Fragment fragment, inout Surface surface) {
    Pixel pixel = surface.lobes;
    surface.radiance = glossyLight(surface, pixel) + matteLight(surface, pixel) + pixel.transmitted + surface.emission;
}

// In the order of SurfaceView in nacre/frame.h. Data is decoded here, so that encoding the picture restores it.
vec3 inspect(Fragment fragment, Surface surface) {
    if (frame.view <= 3) {
        return frame.view == 1 ? surface.baseColor : frame.view == 2 ? surface.specular : surface.emission;
    }
    float number = frame.view == 5 ? surface.roughness : frame.view == 6 ? surface.metallic : surface.occlusion;
    return srgbToLinear(frame.view == 4 ? shadingNormal(fragment, surface) * 0.5 + 0.5 : vec3(number));
}

void writeColor(Fragment fragment, Surface surface) {
    vec3 color = surface.radiance * frame.exposure;
    if (frame.view != 0) {
        color = inspect(fragment, surface);
    }
    outColor = vec4(min(color * surface.opacity, largestHalfFloat), surface.opacity);
}
