void placeUv(inout Fragment fragment, Surface surface, vec2 tiling, float rotation, vec2 offset) {
    fragment.uv0 = transformUv(fragment.uv0, tiling, offset, rotation);
    fragment.tangentToWorld *= mat3(slopeTransform(tiling, rotation));
}
