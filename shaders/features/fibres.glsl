// Lengths are in cells. A fibre is an arc of a parabola that thins toward both ends.
const float longestHalfFibre = 0.8;

float fibreCoverage(Mark fibre, float halfLength, float width, float curl, float pixel) {
    float along = fibre.place.x / halfLength;
    float bow = curl * halfLength * (fibre.chances.y - 0.5);
    float stretch = length(vec2(1.0, 2.0 * bow * along / halfLength));
    float taper = max(1.0 - along * along, 0.0);
    return lineCoverage(fibre.place.y - bow * along * along, width * taper, pixel * stretch);
}

void scatterFibres(Fragment fragment, inout Surface surface, float density, vec3 color, vec2 count, float fibreLength,
                   float thickness, float curl, float fuzz) {
    vec2 cells = floor(count + 0.5);
    float pixel = cellsInPixel(fragment.uv0, cells);
    float halfLength = longestHalfFibre * fibreLength;
    float width = 0.1 * thickness;
    float present = clamp(density, 0.0, 1.0);
    float detail = 1.0 - smoothstep(0.15, 0.4, pixel);
    float bare = 1.0;
    for (int index = 0; index < cellsAroundMark && detail > 0.0; ++index) {
        Mark fibre = markNear(fragment.uv0.place * cells, index, cells, 1.0, 0.0, 180.0);
        bare *= 1.0 - float(fibre.chances.x < present) * fibreCoverage(fibre, halfLength, width, curl, pixel);
    }
    bare = mix(exp(-present * width * halfLength * 4.0 / 3.0), bare, detail);
    // Fibres that stand up hide more of the surface the more aslant it is seen.
    float aslant = 1.0 - abs(dot(normalize(fragment.tangentToWorld[2]), fragment.toEye));
    bare *= 1.0 - clamp(fuzz, 0.0, 1.0) * aslant * aslant * aslant;

    surface.baseColor = mix(clamp(color, 0.0, 1.0), surface.baseColor, bare);
    surface.roughness = mix(1.0, surface.roughness, bare);
    surface.occlusion = mix(sqrt(surface.occlusion), surface.occlusion, bare);
    surface.metallic *= bare;
    surface.normal.xy *= bare;
    surface.grain *= bare;
}
