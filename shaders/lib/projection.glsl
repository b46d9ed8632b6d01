// Three flat projections of the world, each upright and unmirrored from outside.

Uv projectAlongX(Fragment fragment, float scale) {
    float side = fragment.tangentToWorld[2].x < 0.0 ? -1.0 : 1.0;
    Uv uv = measureUv(-fragment.position.zy * scale);
    return tileUv(uv, vec2(side, 1.0), vec2(0.0));
}

Uv projectAlongY(Fragment fragment, float scale) {
    float side = fragment.tangentToWorld[2].y < 0.0 ? -1.0 : 1.0;
    Uv uv = measureUv(fragment.position.xz * scale);
    return tileUv(uv, vec2(1.0, side), vec2(0.0));
}

Uv projectAlongZ(Fragment fragment, float scale) {
    float side = fragment.tangentToWorld[2].z < 0.0 ? -1.0 : 1.0;
    Uv uv = measureUv(fragment.position.xy * scale);
    return tileUv(uv, vec2(side, -1.0), vec2(0.0));
}

// How squarely the surface faces each. They add up to 1.
vec3 projectionWeights(Fragment fragment, float sharpness) {
    vec3 facing = abs(fragment.tangentToWorld[2]);
    facing = pow(facing / max(max(facing.x, facing.y), facing.z) + 1e-6, vec3(clamp(sharpness, 1.0, 64.0)));
    return facing / (facing.x + facing.y + facing.z);
}
