// A rasteriser's constant bias would depend on the driver, and on the depth range of the game's light.
void recedeFromLight(Fragment fragment, inout Vertex vertex, float bias) {
    vertex.position -= normalize(towardLamp(frame.toLight, frame.keyPlace, vertex.position)) * bias;
}
