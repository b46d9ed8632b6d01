// What passes from the vertex stage to the fragment stage. Only what a program reads is declared.
#ifdef READS_geometry
layout(location = 0) VARYING vec3 worldPosition;
layout(location = 1) VARYING vec3 worldNormal;
layout(location = 2) VARYING vec4 worldTangent;
#endif
#ifdef READS_uv0
layout(location = 3) VARYING vec2 meshUv0;
#endif
#ifdef READS_uv1
layout(location = 4) VARYING vec2 meshUv1;
#endif
#ifdef READS_uv2
layout(location = 5) VARYING vec2 meshUv2;
#endif
#ifdef READS_uv3
layout(location = 6) VARYING vec2 meshUv3;
#endif
#ifdef READS_color
layout(location = 7) VARYING vec4 meshColor;
#endif
#ifdef READS_visibility
layout(location = 8) VARYING vec4 meshVisibility; // As Attribute::Visibility in nacre/mesh.h.
#endif
#ifdef READS_probes
// With n the unit normal, dot(this, vec4(n, 1)) is that channel of a white matte surface's radiance.
layout(location = 9) VARYING vec4 probeRed;
layout(location = 10) VARYING vec4 probeGreen;
layout(location = 11) VARYING vec4 probeBlue;
#endif
