# The libraries that libquod.a needs, which have no CMake files of their own. The build and the
# installed package both read this. It leaves the Debian packages that it misses in quod_missing.
set(quod_missing "")
find_path(QUOD_GMP_INCLUDE_DIR gmpxx.h)
find_library(QUOD_GMP_LIBRARY gmpxx)
if(NOT QUOD_GMP_INCLUDE_DIR OR NOT QUOD_GMP_LIBRARY)
  list(APPEND quod_missing libgmp-dev)
elseif(NOT TARGET quod::gmp)
  cmake_path(GET QUOD_GMP_LIBRARY PARENT_PATH quod_gmp_folder)
  add_library(quod::gmp INTERFACE IMPORTED GLOBAL)
  # By name, so that a static link takes the archives.
  set_target_properties(quod::gmp PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${QUOD_GMP_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES "-L${quod_gmp_folder};gmpxx;gmp")
endif()

find_path(QUOD_CADICAL_INCLUDE_DIR cadical.hpp)
find_library(QUOD_CADICAL_LIBRARY cadical)
if(NOT QUOD_CADICAL_INCLUDE_DIR OR NOT QUOD_CADICAL_LIBRARY)
  list(APPEND quod_missing libcadical-dev)
elseif(NOT TARGET quod::cadical)
  add_library(quod::cadical UNKNOWN IMPORTED GLOBAL)
  set_target_properties(quod::cadical PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${QUOD_CADICAL_INCLUDE_DIR}"
    IMPORTED_LOCATION "${QUOD_CADICAL_LIBRARY}")
endif()

list(JOIN quod_missing " " quod_missing)
set(quod_missing_message
    "quod needs the development files of GMP and CaDiCaL. On Debian: apt-get install ${quod_missing}")
