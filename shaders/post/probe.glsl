// Shows what one wire carries, in place of a lit surface.
layout(location = 0) out vec4 outValue;

void writeProbe(Fragment fragment, Surface surface, vec3 value) {
    outValue = vec4(value, 1.0);
}
