nacre_library(character
    SOURCES occluders.cpp refine.cpp visibility.cpp
    PUBLIC nacre_base
    PRIVATE embree)
