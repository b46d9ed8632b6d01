// The glTF 2.0 reflection model, with the energy of multiple scattering put back.
layout(set = 0, binding = 3) uniform sampler2D dfgTable;

const float pi = 3.14159265;

// Walter et al. 2007, "Microfacet Models for Refraction through Rough Surfaces".
float ggxDistribution(float normalDotHalf, float alpha) {
    float k = alpha / (1.0 + normalDotHalf * normalDotHalf * (alpha * alpha - 1.0));
    return k * k / pi;
}

// Height-correlated Smith over 4 N.L N.V: Heitz 2014, "Understanding the Masking-Shadowing Function".
float smithVisibility(float normalDotView, float normalDotLight, float alpha) {
    float towardView = normalDotLight * sqrt(mix(normalDotView * normalDotView, 1.0, alpha * alpha));
    float towardLight = normalDotView * sqrt(mix(normalDotLight * normalDotLight, 1.0, alpha * alpha));
    return 0.5 / (towardView + towardLight);
}

// Schlick 1994, "An Inexpensive BRDF Model for Physically-based Rendering".
vec3 schlickFresnel(vec3 reflectance, float viewDotHalf) {
    float grazing = 1.0 - viewDotHalf;
    float squared = grazing * grazing;
    return mix(reflectance, vec3(1.0), squared * squared * grazing);
}

// The second sum of Karis 2013, "Real Shading in Unreal Engine 4".
vec2 lookUpDfg(float normalDotView, float roughness) {
    vec2 size = vec2(textureSize(dfgTable, 0));
    return textureLod(dfgTable, (vec2(sqrt(normalDotView), roughness) * (size - 1.0) + 0.5) / size, 0.0).rg;
}

// The share of light that leaves after one bounce off the microfacets, and after several.
struct Albedo {
    vec3 single;
    vec3 multiple;
};

// Fdez-Aguera 2019, "A Multiple-Scattering Microfacet Model for Real-Time Image-based Lighting".
Albedo specularAlbedo(vec3 reflectance, vec2 dfg) {
    vec3 single = reflectance * dfg.x + dfg.y;
    vec3 averageFresnel = reflectance + (1.0 - reflectance) / 21.0;
    vec3 kept = averageFresnel * (1.0 - dfg.x - dfg.y);
    return Albedo(single, single * kept / (1.0 - kept));
}
