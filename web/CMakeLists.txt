# The page's engine. scripts/web configures this with Emscripten.
add_executable(quod_engine bindings.cpp decoder.cpp)
quod_configure(quod_engine)
target_link_libraries(quod_engine PRIVATE quod_web embind)
target_link_options(quod_engine PRIVATE
  --no-entry -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=instantiateWasm -Wno-version-check)
