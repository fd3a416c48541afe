# CPack reads this once for each kind of package.
if(NOT CPACK_QUOD_LINK_OPTIONS MATCHES "-static")
  message(FATAL_ERROR "The packages promise a static program: configure with the release preset")
endif()

if(CPACK_GENERATOR STREQUAL "DEB")
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)
else()
  # The library is left out, since it only links with the C++ runtime that it was built for.
  list(TRANSFORM CPACK_INSTALL_CMAKE_PROJECTS REPLACE "^ALL$" program)
endif()
