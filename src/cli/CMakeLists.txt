find_package(CLI11 REQUIRED)

add_executable(quod_program)
quod_configure(quod_program)
quod_add_folders(quod_program . parser)
set_target_properties(quod_program PROPERTIES OUTPUT_NAME quod)
target_compile_definitions(quod_program PRIVATE QUOD_VERSION="${PROJECT_VERSION}")
target_link_libraries(quod_program PRIVATE quod_parts CLI11::CLI11 gmp)

# Loading shared libraries takes longer than answering a sample.
if(QUOD_STATIC_PROGRAM)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static -Wl,--gc-sections)
  set(CMAKE_REQUIRED_LIBRARIES gmpxx gmp)
  check_cxx_source_compiles("int main() {}" QUOD_CAN_LINK_STATICALLY)
  if(QUOD_CAN_LINK_STATICALLY)
    target_link_options(quod_program PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
  endif()
endif()
