layout(location = 10) in mat4 instanceToObject;

void placeInstance(inout Vertex vertex) {
    transformVertex(vertex, instanceToObject);
}
