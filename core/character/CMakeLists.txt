nacre_library(character
    SOURCES occluders.cpp visibility.cpp
    PUBLIC nacre_base
    PRIVATE embree)
