int k = 7 / 2 % 3 << 1;
uint u = uint(x) >> 2u ^ 5u;
switch (k + int(y)) { case 0: k = -k; case 1: u++; break; default: return b; }
k = k / (k - 2);
return mix(a, vec3(k, u, floatBitsToInt(z)), lessThan(b, c)) * 1.0 + 0.0;
