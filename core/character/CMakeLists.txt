nacre_library(character
    SOURCES glow.cpp occluders.cpp refine.cpp visibility.cpp
    PUBLIC nacre_base
    PRIVATE embree)
