// Three flat projections of the world, each upright and unmirrored from outside.

// `across` and `down` are the ways in which U and V grow.
Uv projectOnto(Fragment fragment, vec3 across, vec3 down, float scale) {
    mat3x2 projection = transpose(mat2x3(across, down)) * scale;
    return Uv(projection * fragment.position, projection * fragment.positionSteps, vec2(0.0));
}

// 1 or -1 for each axis.
vec3 sidesFaced(Fragment fragment) {
    return step(0.0, fragment.tangentToWorld[2]) * 2.0 - 1.0;
}

Uv projectAlongX(Fragment fragment, float scale) {
    return projectOnto(fragment, vec3(0.0, 0.0, -sidesFaced(fragment).x), vec3(0.0, -1.0, 0.0), scale);
}

Uv projectAlongY(Fragment fragment, float scale) {
    return projectOnto(fragment, vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, sidesFaced(fragment).y), scale);
}

Uv projectAlongZ(Fragment fragment, float scale) {
    return projectOnto(fragment, vec3(sidesFaced(fragment).z, 0.0, 0.0), vec3(0.0, -1.0, 0.0), scale);
}

// How squarely the surface faces each. They add up to 1.
vec3 projectionWeights(Fragment fragment, float sharpness) {
    vec3 facing = abs(fragment.tangentToWorld[2]);
    facing = pow(facing / max(max(facing.x, facing.y), facing.z) + 1e-6, vec3(clamp(sharpness, 1.0, 64.0)));
    return facing / (facing.x + facing.y + facing.z);
}
