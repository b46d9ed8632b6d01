# The Debian package that `./run package` makes from the install rules.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME nacre)
set(CPACK_PACKAGE_CONTACT "The Nacre project" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for game materials")
set(CPACK_PACKAGE_DESCRIPTION [[
Nacre builds a material in a feature panel or a node graph, shows it under
image-based light, counts its shader variants, and exports a pack with shaders
for OpenGL, OpenGL ES, Vulkan, Direct3D and Metal.

This package holds the editor with its commands, the player, the runtime
library that games link, and a sample game.]])

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

# dpkg-shlibdeps finds the libraries that are linked, and so Qt's X11 and offscreen platforms and Qt3D's renderer, which
# come with theirs. The list is of what is loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(loaded
    fonts-inter
    "fonts-wqy-microhei | fonts-noto-cjk"   # Chinese.
    qt6-translations-l10n                   # The words of Qt's own dialogs.
    libegl1 libgl1 libgles2 libgl1-mesa-dri # libepoxy opens the first three, and the last has the drivers.
    libqt6svg6                              # The window's icons.
    qt6-image-formats-plugins)              # TGA, TIFF and WebP.
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libepoxy-dev)

# The Debian packages whose code is compiled into the programs: docs/licences.md.
set(CPACK_NACRE_COMPILED_IN
    glslang-dev libcxxopts-dev libflatbuffers-dev libfmt-dev libglm-dev libhwy-dev libspdlog-dev
    libspirv-cross-c-shared-dev libtbb-dev libxxhash-dev nlohmann-json3-dev spirv-tools)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/PackageDocs.cmake)

include(CPack)
