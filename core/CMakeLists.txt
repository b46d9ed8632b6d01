# In dependency order: a folder links only those above it.
add_subdirectory(runtime)
add_subdirectory(base)
add_subdirectory(texture)
add_subdirectory(environment)
add_subdirectory(mesh)
add_subdirectory(schema)
add_subdirectory(material)
add_subdirectory(interchange)
