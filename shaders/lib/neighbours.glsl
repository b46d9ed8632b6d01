// The fragment as it is a little way off, so that a deferred input can be read there.

// Moves every UV set by so many pixels.
Fragment shiftedBy(Fragment fragment, vec2 pixels) {
    fragment.uv0.place += fragment.uv0.steps * pixels;
    fragment.uv1.place += fragment.uv1.steps * pixels;
    fragment.uv2.place += fragment.uv2.steps * pixels;
    fragment.uv3.place += fragment.uv3.steps * pixels;
    fragment.untiledUv.place += fragment.untiledUv.steps * pixels;
    return fragment;
}

// Moves the position and the vertex colour too.
Fragment neighbourAt(Fragment fragment, vec2 pixels) {
    fragment.position += fragment.positionSteps * pixels;
    fragment.color += fragment.colorSteps * pixels;
    return shiftedBy(fragment, pixels);
}

// How many pixels `change` in `uv` is, and none where the UVs have no area.
vec2 inPixels(Uv uv, vec2 change) {
    return determinant(uv.steps) == 0.0 ? vec2(0.0) : inverse(uv.steps) * change;
}

// Where the first UV set is at `place`. Nothing flows there.
Fragment neighbourAtUv(Fragment fragment, vec2 place) {
    Fragment neighbour = neighbourAt(fragment, inPixels(fragment.uv0, place - fragment.uv0.place));
    neighbour.uv0 = Uv(place, fragment.uv0.steps, vec2(0.0));
    return neighbour;
}
