void placeUv(inout Fragment fragment, Surface surface, vec2 tiling, float rotation, vec2 offset) {
    fragment.uv0 = transformUv(fragment.uv0, tiling, offset, rotation);
    // The tangent frame turns and mirrors along, so that a normal map still slopes the way that its picture does.
    vec2 mirror = step(0.0, tiling) * 2.0 - 1.0;
    fragment.tangentToWorld *= mat3(mat2(mirror.x, 0.0, 0.0, mirror.y) * rotationBy(rotation));
}
