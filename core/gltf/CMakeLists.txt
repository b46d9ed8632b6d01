add_library(nacre_gltf INTERFACE)
