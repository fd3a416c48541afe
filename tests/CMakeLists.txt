find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(quod_tests)
quod_configure(quod_tests)
quod_add_folders(quod_tests support core picture catalog format statement platform tester cli)
list(TRANSFORM quod_problem_folders APPEND /*.cpp OUTPUT_VARIABLE problem_tests)
quod_add_unit(quod_tests problems ${problem_tests})
list(TRANSFORM quod_shared_folders APPEND _*.cpp OUTPUT_VARIABLE search_tests)
quod_add_unit(quod_tests search ${search_tests})
if(NOT QUOD_PROBLEMS)
  quod_add_folders(quod_tests web)
  target_link_libraries(quod_tests PRIVATE quod_web)
endif()
target_include_directories(quod_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
# Test code is slow to optimise and gains little by it.
target_compile_options(quod_tests PRIVATE -O0 -Wno-conversion)
target_link_libraries(quod_tests PRIVATE quod_commands quod::gmp GTest::gmock_main)
add_dependencies(quod_tests quod_program)

# The paths come at run time, so that the objects do not depend on where the checkout is.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/source-dir.txt CONTENT "${PROJECT_SOURCE_DIR}")
gtest_discover_tests(quod_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME Layers.IncludesPointOneWay
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/layers/layers_test.py)
add_test(NAME Bench.Table
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/bench/table_test.py $<TARGET_FILE:quod_program>)

# Every compiler checks the fuzz targets; clang with the sanitizers also links and tries them.
add_library(quod_fuzz_targets OBJECT)
quod_configure(quod_fuzz_targets)
quod_add_folders(quod_fuzz_targets fuzz)
target_include_directories(quod_fuzz_targets PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(quod_fuzz_targets PUBLIC quod_export)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  add_executable(quod_fuzz)
  target_link_libraries(quod_fuzz PRIVATE quod_fuzz_targets)
  target_link_options(quod_fuzz PRIVATE -fsanitize=fuzzer)
  foreach(slug IN LISTS quod_problems)
    add_test(NAME Fuzz.${slug} COMMAND quod_fuzz ${PROJECT_SOURCE_DIR}/examples/${slug}.txt)
    set_tests_properties(Fuzz.${slug} PROPERTIES ENVIRONMENT QUOD_FUZZ=${slug})
  endforeach()
endif()

# The manual names every problem, and links its examples with a plain g++.
if(NOT QUOD_PROBLEMS AND NOT CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  add_test(NAME Docs.Manual
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/docs/manual_test.py
            $<TARGET_FILE:quod_program> $<TARGET_FILE:quod>)
endif()
