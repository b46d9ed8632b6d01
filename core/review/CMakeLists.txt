nacre_library(review
    SOURCES heat_map.cpp image_names.cpp image_samples.cpp pbr_ranges.cpp review.cpp surface_review.cpp
    PUBLIC nacre_convert
    PRIVATE nacre_interchange)
nacre_fingerprint(nacre_review sample
    FOLDERS core/texture
    FILES ${CMAKE_CURRENT_SOURCE_DIR}/image_samples.cpp ${CMAKE_CURRENT_SOURCE_DIR}/image_samples.h
    VERSIONS ${JPEG_VERSION} ${PNG_VERSION_STRING} ${OpenEXR_VERSION} ${Qt6_VERSION})
