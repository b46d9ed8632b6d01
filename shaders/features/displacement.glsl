layout(location = 12) VARYING vec3 restPosition;

// Never longer than `reach`, which is what bounds grow by.
vec3 displacementAt(Fragment atRest, float midLevel, float reach) {
    float height = clamp(displacement_height(atRest), 0.0, 1.0) - midLevel;
    vec3 move = normalize(atRest.tangentToWorld[2]) * height + displacement_offset(atRest);
    return move * (reach / max(length(move), 1.0));
}

#ifdef VERTEX_STAGE

void rememberRest(Fragment fragment, Vertex vertex) {
    restPosition = vertex.position;
}

void displace(Fragment fragment, inout Vertex vertex, float midLevel, float reach) {
    vertex.position += displacementAt(fragment, midLevel, reach);
}

#else

// Where the place so many pixels away has moved, from this pixel's place at rest. The triangle is laid into the plane
// of the smooth normal, so that facets do not show.
vec3 movedNeighbour(Fragment fragment, vec2 pixels, float midLevel, float reach) {
    vec3 normal = normalize(worldNormal);
    fragment.position = restPosition;
    fragment.positionSteps = stepsOf(restPosition);
    vec3 away = fragment.positionSteps * pixels;
    fragment = neighbourAt(fragment, pixels);
    fragment.toEye = normalize(frame.eye - fragment.position);
    fragment.tangentToWorld[2] = worldNormal + stepsOf(worldNormal) * pixels;
    return away - normal * dot(normal, away) + displacementAt(fragment, midLevel, reach);
}

// The shortest turn from one unit vector to another is two reflections.
mat3 turnedAxes(mat3 axes, vec3 from, vec3 to) {
    vec3 halfway = (from + to) * inversesqrt(max(dot(from + to, from + to), 1e-12));
    return mat3(reflect(reflect(axes[0], halfway), to), reflect(reflect(axes[1], halfway), to),
                reflect(reflect(axes[2], halfway), to));
}

// A small triangle about the pixel is displaced like the mesh, and the tangent frame turns to its normal.
void followSlopes(inout Fragment fragment, Surface surface, float midLevel, float reach) {
    // From close up it spans more than a pixel, or an 8-bit map would show its terraces.
    const float leastSpanInUv = 1.0 / 256.0;
    const float mostSpanInPixels = 16.0;
    float footprint = footprintOf(fragment.uv0);
    float span = footprint > 0.0 ? clamp(leastSpanInUv / footprint, 1.0, mostSpanInPixels) : 1.0;
    // It is its own mirror image in y, since pixels count upward in OpenGL and downward in the other APIs.
    vec3 corner = movedNeighbour(fragment, vec2(-1.0 / 3.0, -0.5) * span, midLevel, reach);
    vec3 across = movedNeighbour(fragment, vec2(2.0 / 3.0, 0.0) * span, midLevel, reach) - corner;
    vec3 up = movedNeighbour(fragment, vec2(-1.0 / 3.0, 0.5) * span, midLevel, reach) - corner;

    vec3 normal = normalize(worldNormal);
    vec3 moved = cross(across, up) * sign(dot(cross(dFdx(restPosition), dFdy(restPosition)), normal));
    moved = dot(moved, moved) > 1e-36 ? normalize(moved) : normal;
    fragment.tangentToWorld = turnedAxes(fragment.tangentToWorld, normal, moved);
    fragment.untiledTangentToWorld = turnedAxes(fragment.untiledTangentToWorld, normal, moved);
}

#endif
