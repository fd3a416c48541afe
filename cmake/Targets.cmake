# What every target of the project shares.

# A line of the list is a problem's slug, then the folders of search/ and families/ that it uses.
set(quod_problem_list ${PROJECT_SOURCE_DIR}/src/catalog/problems.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${quod_problem_list})
file(STRINGS ${quod_problem_list} lines)
set(quod_problems "")
set(quod_problem_folders "")
set(quod_shared_folders "")
foreach(line IN LISTS lines)
  separate_arguments(folders UNIX_COMMAND ${line})
  list(POP_FRONT folders slug)
  if(NOT QUOD_PROBLEMS OR slug IN_LIST QUOD_PROBLEMS)
    list(APPEND quod_problems ${slug})
    if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/src/puzzles/${slug})
      list(APPEND quod_problem_folders puzzles/${slug})
    else()
      list(APPEND quod_problem_folders problems/${slug})
    endif()
    list(APPEND quod_shared_folders ${folders})
  endif()
endforeach()
list(REMOVE_DUPLICATES quod_shared_folders)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  find_program(QUOD_CCACHE ccache)
  if(QUOD_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base folder, every clone and build folder shares one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros ${QUOD_CCACHE})
  endif()
endif()

function(quod_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # Fused multiply-adds would make answers and pictures differ between processors.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Wno-missing-field-initializers
    -ffp-contract=off -fno-math-errno -ffunction-sections -fdata-sections)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # These misfire on code that the optimiser has inlined or unrolled; the sanitizers cover them.
    target_compile_options(${target} PRIVATE
      -Wno-restrict -Wno-stringop-overread -Wno-stringop-overflow -Wno-array-bounds)
    if(QUOD_QUICK_BUILD)
      # A large unit would spend a tenth of its time on collecting garbage, and would use up its
      # allowance for inlining.
      target_compile_options(${target} PRIVATE
        --param=ggc-min-heapsize=786432 --param=inline-unit-growth=100)
    endif()
  else()
    # libstdc++ 12's stable_sort calls a function that it has itself deprecated.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF
    UNITY_BUILD OFF
    COMPILE_WARNING_AS_ERROR ${QUOD_WARNINGS_AS_ERRORS})
  if(NOT QUOD_PRECOMPILE_HEADERS)
    return()
  elseif(target STREQUAL "quod")
    target_precompile_headers(quod PRIVATE
      <algorithm> <array> <atomic> <bit> <charconv> <chrono> <cmath> <filesystem> <functional> <map>
      <memory> <numeric> <optional> <ranges> <set> <span> <stdexcept> <string> <variant> <vector>)
  elseif(target STREQUAL "quod_tests")
    target_precompile_headers(quod_tests PRIVATE <gmock/gmock.h> <algorithm> <filesystem> <ranges>)
  else()
    target_precompile_headers(${target} REUSE_FROM quod)
  endif()
endfunction()

# quod_add_unit(TARGET NAME PATTERN...) compiles the files that match as one translation unit, and
# leaves the unit's path in `quod_unit`. Headers and their templates cost more than most files.
function(quod_add_unit target name)
  if(NOT ARGN)
    return()
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set(unit ${CMAKE_CURRENT_BINARY_DIR}/units/${target}/${name}.cpp)
  set(quod_unit ${unit} PARENT_SCOPE)
  set(lines "")
  foreach(source IN LISTS sources)
    string(APPEND lines "#include \"${source}\"\n")
  endforeach()
  if(sources)
    file(CONFIGURE OUTPUT ${unit} CONTENT "@lines@" @ONLY)
    target_sources(${target} PRIVATE ${unit})
  endif()
endfunction()

# quod_add_folders(TARGET FOLDER... [QUICK_UNITS NAME LEVEL REGEX ...]) makes a unit of each folder.
# A quick build instead puts each source in the first of the QUICK_UNITS that matches its path.
function(quod_add_folders target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" QUICK_UNITS)
  if(NOT QUOD_QUICK_BUILD OR NOT given_QUICK_UNITS)
    foreach(folder IN LISTS given_UNPARSED_ARGUMENTS)
      string(MAKE_C_IDENTIFIER ${folder} name)
      quod_add_unit(${target} ${name} ${folder}/*.cpp)
    endforeach()
    return()
  endif()
  list(TRANSFORM given_UNPARSED_ARGUMENTS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB left CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  while(given_QUICK_UNITS)
    list(POP_FRONT given_QUICK_UNITS name level regex)
    set(files_${name} ${left})
    list(FILTER files_${name} INCLUDE REGEX ${regex})
    list(FILTER left EXCLUDE REGEX ${regex})
    if(files_${name})
      list(APPEND names${level} ${name})
    endif()
  endwhile()
  # The linker keeps the first copy of a template that it meets, so the best optimised come first.
  foreach(level -O3 -O2 -O1 -Og)
    foreach(name IN LISTS names${level})
      quod_add_unit(${target} ${name} ${files_${name}})
      set_source_files_properties(${quod_unit} PROPERTIES COMPILE_OPTIONS ${level})
    endforeach()
  endforeach()
endfunction()
