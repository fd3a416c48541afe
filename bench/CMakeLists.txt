find_package(benchmark REQUIRED)

add_executable(quod_bench)
quod_configure(quod_bench)
quod_add_folders(quod_bench .)
target_link_libraries(quod_bench PRIVATE quod_parts benchmark::benchmark)
