// The glTF 2.0 reflection model, with the energy of multiple scattering put back. Where a cosine is a vec3, its
// components are for three lamps.
layout(set = 0, binding = 3) uniform sampler2D dfgTable;

const float pi = 3.14159265;

// Walter et al. 2007, "Microfacet Models for Refraction through Rough Surfaces".
vec3 ggxDistribution(vec3 normalDotHalf, float alpha) {
    vec3 k = alpha / (1.0 + normalDotHalf * normalDotHalf * (alpha * alpha - 1.0));
    return k * k / pi;
}

// Height-correlated Smith over 4 N.L N.V: Heitz 2014, "Understanding the Masking-Shadowing Function".
vec3 smithVisibility(float normalDotView, vec3 normalDotLight, float alpha) {
    vec3 towardView = normalDotLight * sqrt(mix(normalDotView * normalDotView, 1.0, alpha * alpha));
    vec3 towardLight = normalDotView * sqrt(mix(normalDotLight * normalDotLight, vec3(1.0), alpha * alpha));
    return 0.5 / (towardView + towardLight);
}

// Schlick 1994, "An Inexpensive BRDF Model for Physically-based Rendering".
vec3 schlickSlant(vec3 viewDotHalf) {
    vec3 slant = 1.0 - viewDotHalf;
    vec3 squared = slant * slant;
    return squared * squared * slant;
}

vec3 schlickFresnel(vec3 headOn, float grazing, float viewDotHalf) {
    return mix(headOn, vec3(grazing), schlickSlant(vec3(viewDotHalf)));
}

vec3 schlickFresnel(vec3 headOn, float viewDotHalf) {
    return schlickFresnel(headOn, 1.0, viewDotHalf);
}

// core/environment/environment.h says what the channels hold.
vec4 lookUpAlbedos(float normalDotView, float roughness) {
    vec2 size = vec2(textureSize(dfgTable, 0));
    return textureLod(dfgTable, (vec2(sqrt(normalDotView), roughness) * (size - 1.0) + 0.5) / size, 0.0);
}

// The second sum of Karis 2013, "Real Shading in Unreal Engine 4".
vec2 lookUpDfg(float normalDotView, float roughness) {
    return lookUpAlbedos(normalDotView, roughness).rg;
}

// Fdez-Aguera 2019, "A Multiple-Scattering Microfacet Model for Real-Time Image-based Lighting".
Albedo withFurtherBounces(vec3 single, vec3 averageFresnel, vec2 dfg) {
    vec3 kept = averageFresnel * (1.0 - dfg.x - dfg.y);
    return Albedo(single, single * kept / (1.0 - kept));
}

Albedo specularAlbedo(vec3 headOn, float grazing, vec2 dfg) {
    return withFurtherBounces(headOn * dfg.x + grazing * dfg.y, headOn + (grazing - headOn) / 21.0, dfg);
}

Albedo specularAlbedo(vec3 headOn, vec2 dfg) {
    return specularAlbedo(headOn, 1.0, dfg);
}

Albedo mixAlbedos(Albedo first, Albedo second, float share) {
    return Albedo(mix(first.single, second.single, share), mix(first.multiple, second.multiple, share));
}
