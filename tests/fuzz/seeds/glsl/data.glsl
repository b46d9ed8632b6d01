struct P { vec2 v[2]; bool f; };
P p = P(vec2[2](uv, vec2(1)), x > y && z < 1.0);
mat3 m = mat3(a, b, c);
m[int(x)].y = p.v[int(y)].x;
float w;
float r = modf(x, w);
return p.f ? inverse(m) * a.zyx : vec3(r, w, dFdx(uv.y));
