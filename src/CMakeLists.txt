if(EMSCRIPTEN)
  # A page that is opened as a file has no threads, and the folder of its libraries has the JSON headers.
  add_library(Threads::Threads INTERFACE IMPORTED)
  add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
else()
  find_package(Threads REQUIRED)
endif()
include(${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake)
if(quod_missing)
  message(FATAL_ERROR ${quod_missing_message})
endif()

# The public library: solvers and checkers.
add_library(quod STATIC)
add_library(quod::quod ALIAS quod)
quod_configure(quod)
quod_add_folders(quod core/text core/solving ${quod_shared_folders} ${quod_problem_folders}
  QUICK_UNITS proofs -O1 "^families/|/(verify|witness)"
              search -O2 "^(search|puzzles)/"
              solvers -O3 ".")
target_include_directories(quod PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(quod PRIVATE quod::gmp quod::cadical Threads::Threads)

if(NOT QUOD_BUILD_PROGRAM)
  return()
endif()

if(NOT EMSCRIPTEN)
  find_package(nlohmann_json REQUIRED)
endif()

# The program carries the texts that `show` prints and the sources that `bundle` joins.
set(embedded_patterns LICENSE include/quod/*.hpp src/core/*/*.?pp src/export/mains/*.?pp
    src/tester/spec/*.?pp src/tester/spec/notation/*.?pp src/tester/tree/*.?pp
    src/tester/tree/properties/*.?pp
    src/tester/toolchain/*.toml src/tester/toolchain/*.py src/tester/toolchain/*.c
    src/tester/toolchain/*.java
    src/families/paths/answer_forms.hpp src/families/paths/tool/path_judging.hpp)
foreach(slug IN LISTS quod_problems)
  configure_file(problems/tool.hpp.in generated/${slug}_tool.hpp @ONLY)
  string(APPEND entry_includes "#include \"generated/${slug}_tool.hpp\"\n")
  string(APPEND entry_calls "&${slug}::entry(), ")
endforeach()
foreach(folder IN LISTS quod_problem_folders)
  list(APPEND embedded_patterns src/${folder}/*.md src/${folder}/*.?pp src/${folder}/tool/*.?pp)
endforeach()
configure_file(catalog/entries.cpp.in entries.cpp @ONLY)

list(TRANSFORM embedded_patterns PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${embedded_patterns})
list(FILTER embedded EXCLUDE REGEX "/(brute|draw|entry|explain|generate|shrink|verify|witness)[a-z_]*[.].pp$")
list(FILTER embedded EXCLUDE REGEX "/tree/(attacks|edits|enumeration|generator|mutation|removal|reshaping|shrinking)[.].pp$")
if(EMSCRIPTEN)
  list(FILTER embedded INCLUDE REGEX "statement[.]md$")
endif()
list(JOIN embedded "\n" embedded_lines)
file(CONFIGURE OUTPUT embedded.txt CONTENT "${embedded_lines}\n")
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLIST=embedded.txt -DOUTPUT=embedded.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded} ${CMAKE_CURRENT_BINARY_DIR}/embedded.txt ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  VERBATIM)

# A target of its own, so that after an edit it is rebuilt at the same time as the solver.
add_library(quod_embedded STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_compile_features(quod_embedded PRIVATE cxx_std_20)
target_include_directories(quod_embedded PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

# All that is done with a built-in problem, from bytes to pictures. It makes no system call.
add_library(quod_catalog STATIC ${CMAKE_CURRENT_BINARY_DIR}/entries.cpp)
quod_configure(quod_catalog)
set(tool_folders ${quod_shared_folders} ${quod_problem_folders})
list(TRANSFORM tool_folders APPEND /tool)
# The page leaves decoding to its browser.
if(NOT EMSCRIPTEN)
  set(decoding_folder catalog/encodings)
endif()
quod_add_folders(quod_catalog core/input core/contract picture ${tool_folders} catalog
                 catalog/certificates catalog/json ${decoding_folder}
  QUICK_UNITS reading -O3 "^core/input/|^catalog/[^/]*$|^problems/.*/format"
              making -O1 "^catalog/|/(brute|entry|generate|planting|terrain)[.]"
              showing -Og ".")
target_include_directories(quod_catalog PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(quod_catalog PUBLIC quod quod_embedded
  PRIVATE quod::gmp nlohmann_json::nlohmann_json)
if(NOT EMSCRIPTEN)
  find_path(QUOD_UCHARDET_INCLUDE_DIR uchardet/uchardet.h REQUIRED)
  target_include_directories(quod_catalog SYSTEM PRIVATE ${QUOD_UCHARDET_INCLUDE_DIR})
  target_link_libraries(quod_catalog PRIVATE uchardet icuuc icudata ${CMAKE_DL_LIBS})
endif()

# What the web page asks of quod. It names the puzzles, so it needs them all.
if(NOT QUOD_PROBLEMS)
  add_library(quod_web STATIC EXCLUDE_FROM_ALL)
  quod_configure(quod_web)
  quod_add_folders(quod_web web QUICK_UNITS all -Og ".")
  target_link_libraries(quod_web PUBLIC quod_catalog)
endif()
if(EMSCRIPTEN)
  add_subdirectory(${PROJECT_SOURCE_DIR}/web page)
  return()
endif()

find_library(QUOD_MINIZIP_LIBRARY minizip REQUIRED)
find_path(QUOD_MINIZIP_INCLUDE_DIR minizip/zip.h REQUIRED)
find_path(QUOD_CMARK_INCLUDE_DIR cmark-gfm-core-extensions.h REQUIRED)

add_library(quod_platform STATIC)
quod_configure(quod_platform)
quod_add_folders(quod_platform platform platform/running platform/linux QUICK_UNITS all -Og ".")
target_link_libraries(quod_platform PUBLIC quod Threads::Threads PRIVATE seccomp event_extra event_core)

add_library(quod_format STATIC)
quod_configure(quod_format)
# Nothing refers to a property's file, so the linker keeps it only as part of a unit that it needs.
quod_add_folders(quod_format tester/spec tester/spec/notation tester/tree tester/tree/properties
  QUICK_UNITS all -O1 ".")
target_link_libraries(quod_format PUBLIC quod_catalog)

add_library(quod_statement STATIC)
quod_configure(quod_statement)
quod_add_folders(quod_statement tester/infer tester/statement tester/statement/layout
                 tester/statement/text tester/statement/phrases
  QUICK_UNITS infer -O1 "^tester/infer/"
              statement -Og ".")
target_include_directories(quod_statement SYSTEM PRIVATE ${QUOD_CMARK_INCLUDE_DIR})
target_link_libraries(quod_statement PUBLIC quod_format PRIVATE re2 gumbo cmark-gfm)

# GCC misfires where it has inlined the move of a std::variant.
foreach(target quod_format quod_statement)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endforeach()

add_library(quod_tester STATIC)
quod_configure(quod_tester)
quod_add_folders(quod_tester tester/campaign tester/campaign/marking tester/documents
                 tester/toolchain tester/toolchain/sources tester/folder tester/folder/inputs
                 tester/layouts
  QUICK_UNITS all -Og ".")
target_include_directories(quod_tester SYSTEM PRIVATE ${QUOD_MINIZIP_INCLUDE_DIR})
target_link_libraries(quod_tester PUBLIC quod_statement quod_platform PRIVATE yaml-cpp pugixml xxhash md minizip z)

add_library(quod_export STATIC)
quod_configure(quod_export)
quod_add_folders(quod_export export QUICK_UNITS all -Og ".")
target_include_directories(quod_export SYSTEM PRIVATE ${QUOD_MINIZIP_INCLUDE_DIR} ${QUOD_CMARK_INCLUDE_DIR})
target_link_libraries(quod_export PUBLIC quod_tester PRIVATE cmark-gfm-extensions cmark-gfm minizip z)

add_subdirectory(cli)
