# `cpack` in the build folder makes a .deb with everything, and a tarball with the program.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR "The quod maintainers")
set(CPACK_PACKAGE_CONTACT "The quod maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "quod finds the smallest input on which a contest solution fails, from a pasted\nstatement, and judges a class. It also solves twelve problems and some puzzles.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER quod-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/PackageKinds.cmake)
get_target_property(CPACK_QUOD_LINK_OPTIONS quod_program LINK_OPTIONS)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcadical-dev, libgmp-dev")

include(CPack)
