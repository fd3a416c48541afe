cmake_minimum_required(VERSION 3.25)
project(quod VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Finds where a contest solution fails, and solves some problems with proof")

option(QUOD_BUILD_PROGRAM "Build the quod command" ${PROJECT_IS_TOP_LEVEL})
option(QUOD_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(QUOD_BUILD_TESTS "Build the tests and benchmarks" OFF)
option(QUOD_STATIC_PROGRAM "Link the command statically where the platform allows" OFF)
option(QUOD_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(QUOD_QUICK_BUILD "Compile a few large units, each optimised only as far as its work needs" OFF)
option(QUOD_PRECOMPILE_HEADERS "Precompile the standard headers, which can hide a missing include" OFF)
set(QUOD_PROBLEMS "" CACHE STRING "Build only these problems, for a quick edit cycle; empty for all")

include(cmake/Targets.cmake)

add_subdirectory(src)
if(QUOD_INSTALL)
  include(cmake/Install.cmake)
endif()
if(QUOD_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
