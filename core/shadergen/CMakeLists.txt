nacre_library(shadergen
    SOURCES emit.cpp glsl_types.cpp graph_builder.cpp input_lowering.cpp lower.cpp material_form.cpp
            material_interface.cpp material_settings.cpp node_calls.cpp pipeline.cpp possible.cpp shader_graph.cpp
            stage_writer.cpp texture_fetch.cpp texture_packing.cpp texture_shipping.cpp variant_plan.cpp
    PUBLIC nacre_material
    PRIVATE PkgConfig::gmpxx)
