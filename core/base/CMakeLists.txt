nacre_library(base
    SOURCES bytes.cpp diagnostic.cpp files.cpp folders.cpp names.cpp parallel.cpp paths.cpp
    PUBLIC nacre_runtime glm::glm spdlog::spdlog
    PRIVATE PkgConfig::xxhash TBB::tbb)
