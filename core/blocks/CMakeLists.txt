set(vector_sources bc4_encoder.cpp bc7_encoder.cpp eac_encoder.cpp etc_encoder.cpp)

nacre_library(blocks
    SOURCES astc.cpp astc_context.cpp bc1_encoder.cpp bc7_decoder.cpp bc7_packing.cpp bc_decoders.cpp blocks.cpp
            etc_decoders.cpp ${vector_sources}
    PUBLIC nacre_base
    PRIVATE astcenc::astcenc hwy::hwy PkgConfig::stb)

# For sources that include lanes_inl.h. SVE's vectors cannot be members of a struct, and SSSE3 and AVX-512 are not
# worth their compile time.
function(nacre_vector_sources)
    set_source_files_properties(${ARGN} PROPERTIES
        COMPILE_DEFINITIONS
        "HWY_DISABLED_TARGETS=(HWY_SSSE3+HWY_AVX3+HWY_AVX3_DL+HWY_SVE+HWY_SVE2+HWY_SVE_256+HWY_SVE2_128)")
endfunction()
nacre_vector_sources(${vector_sources})

# -O3 unrolls the loops over channels. A multiply and add that the compiler fused would round differently from one
# processor to the next.
if(NOT MSVC)
    set_source_files_properties(${vector_sources} bc7_packing.cpp PROPERTIES
        COMPILE_OPTIONS "-O3;-ffp-contract=off" SKIP_PRECOMPILE_HEADERS ON)
endif()

# No fuzzer reaches the encoders, and Clang takes minutes to instrument them.
if(NACRE_LIBFUZZER)
    set_property(SOURCE ${vector_sources} APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=all)
endif()
