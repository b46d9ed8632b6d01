vec4 turnWorldToNormal(Fragment fragment, vec3 direction) {
    // The cofactors give the inverse up to a scale, even where the axes are not at right angles.
    mat3 axes = fragment.tangentToWorld;
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    return vec4(directionOf(direction * cofactors * sign(dot(cofactors[0], axes[0]))), 0.0);
}
