find_package(Threads REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake)
if(quod_missing)
  message(FATAL_ERROR ${quod_missing_message})
endif()

list(TRANSFORM quod_engines PREPEND engines/ OUTPUT_VARIABLE engine_folders)
list(TRANSFORM quod_problems PREPEND problems/ OUTPUT_VARIABLE problem_folders)

add_library(quod STATIC)
add_library(quod::quod ALIAS quod)
quod_configure(quod)
quod_add_folders(quod core picture ${engine_folders} ${problem_folders})
target_include_directories(quod PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(quod PRIVATE quod::gmp quod::cadical Threads::Threads)

if(NOT QUOD_BUILD_PROGRAM)
  return()
endif()

find_package(nlohmann_json REQUIRED)
find_library(QUOD_MINIZIP_LIBRARY minizip REQUIRED)
find_path(QUOD_MINIZIP_INCLUDE_DIR minizip/zip.h REQUIRED)

# The program carries the texts that `show` prints and the sources that `bundle` joins.
set(embedded_patterns LICENSE include/quod/*.hpp src/core/*.?pp src/export/mains/*.hpp)
foreach(slug IN LISTS quod_problems)
  string(APPEND entry_includes "#include \"problems/${slug}/entry.hpp\"\n")
  string(APPEND entry_calls "&${slug}::entry(), ")
  list(APPEND embedded_patterns src/problems/${slug}/*.md src/problems/${slug}/*.?pp)
endforeach()
configure_file(catalog/entries.cpp.in entries.cpp @ONLY)

list(TRANSFORM embedded_patterns PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${embedded_patterns})
list(FILTER embedded EXCLUDE REGEX "/(brute|draw|entry|explain|generate|shrink|verify|witness)[a-z_]*[.].pp$")
list(JOIN embedded "\n" embedded_lines)
file(CONFIGURE OUTPUT embedded.txt CONTENT "${embedded_lines}\n")
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLIST=embedded.txt -DOUTPUT=embedded.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded} ${CMAKE_CURRENT_BINARY_DIR}/embedded.txt ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  VERBATIM)

# What the commands are made of, but for their printing; the tests link it too.
add_library(quod_parts STATIC
  ${CMAKE_CURRENT_BINARY_DIR}/entries.cpp ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
quod_configure(quod_parts)
quod_add_folders(quod_parts platform platform/linux catalog catalog/json lab export)
target_include_directories(quod_parts SYSTEM PRIVATE ${QUOD_MINIZIP_INCLUDE_DIR})
target_link_libraries(quod_parts
  PUBLIC quod Threads::Threads PRIVATE nlohmann_json::nlohmann_json minizip z)

add_subdirectory(cli)
