// KHR_materials_iridescence, after Belcour and Barla 2017, "A Practical Extension to Microfacet Theory for the Modeling
// of Varying Iridescence".

// All of a film, seen at one angle, that does not depend on what lies under it.
struct ThinFilm {
    float ior;
    float topReflectance;
    float insideCosine;
    vec3 firstFringe; // Of two rays that are one round trip through the film apart,
    vec3 secondFringe; // and two.
};

// The colour of cos(2 pi lag / wavelength), with the lag in micrometres. The paper fits the CIE 1931 observer with four
// Gaussians in frequency, so this is the sum of their Fourier transforms.
vec3 fringeColor(float lag) {
    const vec4 areas = vec4(0.84659, 1.00022, 1.00112, 0.15387);
    const vec4 centres = vec4(1.6810, 1.7953, 2.2084, 2.2399);
    const vec4 widths = vec4(4.3278e-3, 9.3046e-3, 6.6121e-3, 4.5282e-3);
    const mat3 xyzToRec709 =
        mat3(3.2404542, -0.9692660, 0.0556434, -1.5371385, 1.8760108, -0.2040259, -0.4985314, 0.0415560, 1.0572252);
    float phase = 2.0 * pi * lag;
    vec4 waves = areas * cos(centres * phase) * exp(widths * -(phase * phase));
    return xyzToRec709 * vec3(waves.x + waves.w, waves.yz);
}

ThinFilm viewFilm(float ior, float nanometres, float cosine) {
    float amplitude = (ior - 1.0) / (ior + 1.0);
    float inside = sqrt(max(1.0 - (1.0 - cosine * cosine) / (ior * ior), 0.0));
    float lag = 2e-3 * ior * nanometres * inside;
    return ThinFilm(ior, schlickFresnel(vec3(amplitude * amplitude), cosine).x, inside, fringeColor(lag),
                    fringeColor(2.0 * lag));
}

// Airy's sum of the rays that leave the film, over a base that reflects `headOn` when it is bare.
vec3 filmFresnel(ThinFilm film, vec3 headOn) {
    vec3 bare = sqrt(min(headOn, 0.9999));
    vec3 baseIor = (1.0 + bare) / (1.0 - bare);
    vec3 amplitude = (film.ior - baseIor) / (film.ior + baseIor);
    vec3 bottom = schlickFresnel(amplitude * amplitude, film.insideCosine);
    float through = 1.0 - film.topReflectance;
    vec3 roundTrip = min(film.topReflectance * bottom, 0.9999);
    vec3 returned = through * through * bottom / (1.0 - roundTrip);
    // The amplitude is negative where the base is the denser, since the wave then turns over.
    vec3 fringes = sign(amplitude) * sqrt(roundTrip) * film.firstFringe + roundTrip * film.secondFringe;
    return clamp(film.topReflectance + returned + 2.0 * (returned - through) * fringes, 0.0, 1.0);
}

// The table integrates Schlick's reflectance over the lobe. The film adds its difference from that at one angle.
Albedo filmAlbedo(ThinFilm film, float cosine, float share, vec3 headOn, float grazing, vec2 dfg) {
    Albedo bare = specularAlbedo(headOn, grazing, dfg);
    float white = dfg.x + dfg.y;
    vec3 change = filmFresnel(film, headOn) - schlickFresnel(headOn, grazing, cosine);
    vec3 mean = clamp(bare.single / white + change, 0.0, 1.0);
    return mixAlbedos(bare, withFurtherBounces(mean * white, mean, dfg), share);
}

vec3 filmFresnel(ThinFilm film, Surface surface) {
    return mix(filmFresnel(film, surface.specular), filmFresnel(film, surface.baseColor), surface.metallic);
}

void layFilm(Fragment fragment, inout Surface surface, float strength, float ior, float thickness, float thinnest,
             float thickest) {
    Pixel pixel = surface.lobes;
    float share = clamp(strength, 0.0, 1.0);
    float nanometres = mix(thinnest, thickest, clamp(thickness, 0.0, 1.0));

    // The angle is that of the microfacets in the middle of the lobe.
    float eyeDotMiddle = dot(fragment.toEye, normalize(dominantReflection(pixel, fragment.toEye)));
    float cosine = sqrt(clamp(0.5 + 0.5 * eyeDotMiddle, 0.0, 1.0));
    ThinFilm film = viewFilm(ior, nanometres, cosine);
    shareLight(surface, pixel, filmAlbedo(film, cosine, share, surface.specular, surface.specularWeight, pixel.dfg),
               filmAlbedo(film, cosine, share, surface.baseColor, 1.0, pixel.dfg));

    vec3 cosines = fragment.toEye * halfwayBetween(fragment.lamps.toward, fragment.toEye);
    mat3 filmed = pixel.lampFresnels;
    FOR_EACH_LAMP(fragment.lamps, filmed[lamp] = filmFresnel(viewFilm(ior, nanometres, cosines[lamp]), surface))
    pixel.lampFresnels += (filmed - pixel.lampFresnels) * share;
    surface.lobes = pixel;
}
