Any runCode(Fragment unread, Uv at, vec3 a, vec3 b, vec3 c, float x, float y, float z) { vec2 uv = at.place; { CODE
}} // The function opens on the first line, so that the compiler counts lines as the artist does.
