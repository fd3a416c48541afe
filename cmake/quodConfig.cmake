include(CMakeFindDependencyMacro)
find_dependency(Threads)

include("${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake")
if(quod_missing)
  set(quod_FOUND FALSE)
  set(quod_NOT_FOUND_MESSAGE "${quod_missing_message}")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/quodTargets.cmake")
