pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET libzip)
find_package(ZLIB REQUIRED)

if(NOT RACKRECKON_FUZZ)
    rackreckon_tests(fuzz_tests WITHOUT libfuzzer.cpp USES model_handover PkgConfig::LibZip SQLite::SQLite3 ZLIB::ZLIB)
    return()
endif()

add_library(fuzzing OBJECT libfuzzer.cpp target.cpp)
target_link_libraries(fuzzing PUBLIC model_core)
target_link_options(fuzzing PUBLIC -fsanitize=fuzzer)
target_compile_definitions(fuzzing PRIVATE RACKRECKON_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for each target, so that a run builds only the readers that it needs.
function(rackreckon_fuzzer name)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE fuzzing ${ARGN})
    target_precompile_headers(fuzz_${name} REUSE_FROM pch_core)
endfunction()

rackreckon_fuzzer(quotes model_import)
rackreckon_fuzzer(xlsx model_import PkgConfig::LibZip)
rackreckon_fuzzer(amounts model_import)
rackreckon_fuzzer(config model_workload)
rackreckon_fuzzer(telemetry model_import)
rackreckon_fuzzer(devicetypes model_catalog PkgConfig::Yaml)
rackreckon_fuzzer(projects model_evaluate model_store SQLite::SQLite3)
target_sources(fuzz_quotes PRIVATE quotecheck.cpp)
target_sources(fuzz_xlsx PRIVATE quotecheck.cpp archive.cpp)
# Their library would bring the whole model with it.
target_sources(fuzz_devicetypes PRIVATE ../../model/handover/devicetypes.cpp ../../model/handover/yaml.cpp)
