// Coordinates that have moved to `place`. The mapping's Jacobian carries their steps and their drift along.
Uv mappedUv(Uv uv, vec2 place, mat2 jacobian) {
    return Uv(place, jacobian * uv.steps, jacobian * uv.drift);
}

// `linear` is applied about `pivot`, which stays where it is.
Uv pivotedUv(Uv uv, vec2 pivot, mat2 linear) {
    return mappedUv(uv, pivot + linear * (uv.place - pivot), linear);
}
