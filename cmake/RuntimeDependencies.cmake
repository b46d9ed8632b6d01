# The libraries that core/runtime is built with.
find_package(FlatBuffers REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
if(NACRE_RUNTIME_GL)
    pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
endif()
