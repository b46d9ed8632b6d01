vec3 readMeshNormal(Fragment fragment, out vec3 tangent, out vec3 bitangent) {
    tangent = directionOf(fragment.tangentToWorld[0]);
    bitangent = directionOf(fragment.tangentToWorld[1]);
    return directionOf(fragment.tangentToWorld[2]);
}
