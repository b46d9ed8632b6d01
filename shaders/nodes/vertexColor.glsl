vec3 readVertexColor(Fragment fragment, out float alpha) {
    alpha = fragment.color.a;
    return fragment.color.rgb;
}
