#ifdef READS_visibility
// How far the vertices around this pixel can see in a direction. The baked harmonics are a blur of the true horizon,
// which a threshold sharpens again.
float visibilityToward(Fragment fragment, vec3 direction) {
    vec3 local = direction * unitAxes(fragment.untiledTangentToWorld);
    // Only the front is baked. The back of a sheet takes its mirror image.
    local.xy *= gl_FrontFacing ? 1.0 : -1.0;
    return smoothstep(0.35, 0.9, dot(meshVisibility, vec4(local, 1.0)));
}
#endif
