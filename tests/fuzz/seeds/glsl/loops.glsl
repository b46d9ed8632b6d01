vec3 sum = a;
for (int i = 0; i < 4; i++) { if (x > 0.5) continue; if (y > z) break; sum += b * float(i); }
int n = 3;
do { n--; if (uv.x < 0.1) return c; } while (n > 0);
while (sum.x < 1.0) { sum.xz += 0.25; if (sum.y > 2.0) discard; }
return sum;
