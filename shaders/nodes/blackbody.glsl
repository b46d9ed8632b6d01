// The Planckian locus in CIE 1960 u and v, by the rational fit of Krystek 1985.
vec3 blackbodyColor(Fragment fragment, float kelvin) {
    float heat = clamp(kelvin, 1000.0, 15000.0);
    vec3 powers = vec3(1.0, heat, heat * heat);
    float u = dot(powers, vec3(0.860117757, 1.54118254e-4, 1.28641212e-7)) /
              dot(powers, vec3(1.0, 8.42420235e-4, 7.08145163e-7));
    float v = dot(powers, vec3(0.317398726, 4.22806245e-5, 4.20481691e-8)) /
              dot(powers, vec3(1.0, -2.89741816e-5, 1.61456053e-7));
    const mat3 xyzToRgb = mat3(3.2406, -0.9689, 0.0557, -1.5372, 1.8758, -0.2040, -0.4986, 0.0415, 1.0570);
    vec3 color = max(xyzToRgb * vec3(3.0 * u, 2.0 * v, 4.0 - u - 10.0 * v), 0.0);
    return color / largestOf(color);
}
