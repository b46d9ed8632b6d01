// Of every 4x4 pixels, wherever they lie, it keeps the share `opacity`, to the nearest sixteenth.
// Bayer 1973, "An Optimum Method for Two-Level Rendition of Continuous-Tone Pictures".
float screenDoor(float opacity) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int crossed = pixel.x ^ pixel.y;
    int rank = (crossed & 1) << 3 | (pixel.y & 1) << 2 | (crossed & 2) | (pixel.y & 2) >> 1;
    return step((float(rank) + 0.5) / 16.0, opacity);
}
