// A vertex in world space as a fragment, so that steps of the world hook can take textures and wires.
Uv vertexUv(vec2 place) {
    // As large as a texel of the largest texture: maps and patterns are read in full detail.
    const float footprint = 1.0 / 16384.0;
    return Uv(place, mat2(footprint), vec2(0.0));
}

Fragment fragmentAt(Vertex vertex) {
    vertex = withUnitAxes(vertex);
    vec3 tangent = vertex.tangent.xyz;
    Fragment fragment = beginFragment();
    fragment.uv0 = vertexUv(vertexUv0);
    fragment.uv1 = vertexUv(vertexUv1);
    fragment.uv2 = vertexUv(vertexUv2);
    fragment.uv3 = vertexUv(vertexUv3);
    fragment.color = vertexColor;
    fragment.position = vertex.position;
    fragment.toEye = normalize(frame.eye - vertex.position);
    fragment.tangentToWorld = mat3(tangent, cross(vertex.normal, tangent) * vertex.tangent.w, vertex.normal);
    fragment.untiledUv = fragment.uv0;
    fragment.untiledTangentToWorld = fragment.tangentToWorld;
    return fragment;
}
