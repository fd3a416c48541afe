find_package(CLI11 REQUIRED)

add_library(quod_commands STATIC)
quod_configure(quod_commands)
quod_add_folders(quod_commands . commands testing parser
  QUICK_UNITS answering -O2 "^(console|commands/solve)[.]"
              commands -Og ".")
target_compile_definitions(quod_commands PUBLIC QUOD_VERSION="${PROJECT_VERSION}")
target_link_libraries(quod_commands PUBLIC quod_export PRIVATE quod::gmp CLI11::CLI11)

add_executable(quod_program)
quod_configure(quod_program)
quod_add_folders(quod_program main QUICK_UNITS all -O1 ".")
set_target_properties(quod_program PROPERTIES OUTPUT_NAME quod)
# Ahead of the archives, so that their copies of a template win over less optimised ones.
# The filter leaves out a precompiled header.
foreach(target quod quod_format quod_catalog)
  target_link_libraries(quod_program PRIVATE "$<FILTER:$<TARGET_OBJECTS:${target}>,INCLUDE,[.]o$>")
endforeach()
target_link_libraries(quod_program PRIVATE quod_commands)

# Loading shared libraries takes longer than answering a sample.
if(QUOD_STATIC_PROGRAM)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static -Wl,--gc-sections)
  set(CMAKE_REQUIRED_LIBRARIES quod::gmp)
  check_cxx_source_compiles("int main() {}" QUOD_CAN_LINK_STATICALLY)
  if(QUOD_CAN_LINK_STATICALLY)
    target_link_options(quod_program PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
  endif()
endif()

add_executable(quod_manuals)
quod_configure(quod_manuals)
quod_add_folders(quod_manuals manuals QUICK_UNITS all -Og ".")
target_link_libraries(quod_manuals PRIVATE quod_commands)

set(manuals ${PROJECT_BINARY_DIR}/manuals)
file(MAKE_DIRECTORY ${manuals})
add_custom_command(OUTPUT ${manuals}/quod.1 ${manuals}/quod.bash ${manuals}/quod.zsh
                   COMMAND quod_manuals DEPENDS quod_manuals WORKING_DIRECTORY ${manuals})
add_custom_target(quod_installable ALL DEPENDS quod_program ${manuals}/quod.1)
