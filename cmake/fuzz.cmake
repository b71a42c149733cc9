# tests/fuzz/read_NAME.c becomes fuzz_NAME: a seeded pass, or with FIVEFOLD_FUZZ a libFuzzer target.
option(FIVEFOLD_FUZZ "Drive the fuzz targets with libFuzzer; see scripts/soak.d/fuzz" OFF)

add_library(fuzz OBJECT tests/fuzz/fuzz.c tests/fuzz/mutate.c)
target_link_libraries(fuzz PUBLIC headless)
if(FIVEFOLD_FUZZ)
    target_sources(fuzz PRIVATE tests/fuzz/guided.c)
    target_link_options(fuzz INTERFACE -fsanitize=fuzzer)
else()
    target_sources(fuzz PRIVATE tests/fuzz/seeded.c)
endif()

foreach(reader level script replay saves voice)
    add_executable(fuzz_${reader} tests/fuzz/read_${reader}.c)
    target_link_libraries(fuzz_${reader} PRIVATE fuzz)
endforeach()
target_link_libraries(fuzz_saves PRIVATE shown)
target_link_libraries(fuzz_voice PRIVATE shown)
