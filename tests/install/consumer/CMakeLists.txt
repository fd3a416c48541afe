# A project outside quod. With QUOD_URL it fetches quod, and otherwise it finds an installed one.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(QUOD_URL)
  include(FetchContent)
  FetchContent_Declare(quod GIT_REPOSITORY ${QUOD_URL} GIT_TAG main)
  FetchContent_MakeAvailable(quod)
else()
  find_package(quod 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE quod::quod)
