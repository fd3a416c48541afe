# Two components: `program` is all that the command's users need, and `library` is for C++ projects.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/quod)
install(TARGETS quod EXPORT quodTargets COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/quod TYPE INCLUDE COMPONENT library)
install(EXPORT quodTargets NAMESPACE quod:: DESTINATION ${package_folder} COMPONENT library)
# Any later release serves a program that was written for an earlier one.
write_basic_package_version_file(quodConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/quodConfig.cmake cmake/Libraries.cmake ${PROJECT_BINARY_DIR}/quodConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)

if(NOT QUOD_BUILD_PROGRAM)
  return()
endif()

set(manuals ${PROJECT_BINARY_DIR}/manuals)
install(TARGETS quod_program COMPONENT program)
install(FILES ${manuals}/quod.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES ${manuals}/quod.bash RENAME quod
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT program)
install(FILES ${manuals}/quod.zsh RENAME _quod
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions COMPONENT program)
install(FILES README.md CHANGELOG.md LICENSE THIRD-PARTY.md TYPE DOC COMPONENT program)
install(DIRECTORY docs examples TYPE DOC COMPONENT program)
# The manual links to these.
install(DIRECTORY src/problems src/puzzles DESTINATION ${CMAKE_INSTALL_DOCDIR}/src COMPONENT program
        FILES_MATCHING PATTERN *.md)

# The texts that THIRD-PARTY.md refers to come from the very packages that were linked.
foreach(package libc6-dev libcadical-dev libcli11-dev libcmark-gfm-dev libcmark-gfm-extensions-dev
        libgmp-dev libicu-dev libmd-dev libpugixml-dev libseccomp-dev libtomlplusplus-dev
        libgumbo-dev libre2-dev libuchardet-dev libxxhash-dev
        libevent-dev libyaml-cpp-dev libminizip-dev nlohmann-json3-dev zlib1g-dev gcc-12-base)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  install(FILES ${notice} RENAME ${package} OPTIONAL
          DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences COMPONENT program)
endforeach()
foreach(licence GPL-3 LGPL-2.1 LGPL-3)
  install(FILES /usr/share/common-licenses/${licence} OPTIONAL
          DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences COMPONENT program)
endforeach()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Packages.cmake)
endif()
