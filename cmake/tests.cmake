# tests/PART/test_NAME.c and test_NAME.sh become the test PART.NAME; bench/NAME.c becomes bench_NAME.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS tests/support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC tests)
target_link_libraries(support PUBLIC shown PkgConfig::CMOCKA PkgConfig::SDL)
# cmocka hands every test a fixture, which few need.
target_compile_options(support PUBLIC -Wno-unused-parameter)

if(NOT FIVEFOLD_SANITIZE)
    add_library(witness MODULE tests/support/preload/witness.c)
    target_include_directories(witness PRIVATE ${SDL_INCLUDE_DIRS})
    set_target_properties(witness PROPERTIES C_VISIBILITY_PRESET default)
endif()

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} tests/*/test_*.c tests/*/test_*.sh)
foreach(path ${tests})
    string(REGEX REPLACE "tests/(.*)/test_(.*)\\.(c|sh)" "\\1.\\2" name ${path})
    if(path MATCHES "\\.c$")
        add_executable(test.${name} ${path})
        target_link_libraries(test.${name} PRIVATE support)
        add_test(NAME ${name} COMMAND test.${name})
    else()
        add_test(NAME ${name} COMMAND ${CMAKE_SOURCE_DIR}/${path})
        set_tests_properties(${name} PROPERTIES LABELS script)
    endif()
    set_tests_properties(${name} PROPERTIES WORKING_DIRECTORY ${CMAKE_SOURCE_DIR} TIMEOUT 300
                         ENVIRONMENT "FIVEFOLD=${CMAKE_BINARY_DIR}/fivefold")
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.c)
foreach(path ${benchmarks})
    get_filename_component(name ${path} NAME_WE)
    add_executable(bench_${name} ${path})
    target_link_libraries(bench_${name} PRIVATE shown)
endforeach()

file(GLOB path_sources CONFIGURE_DEPENDS bench/paths/*.c)
add_executable(bench_paths ${path_sources})
target_link_libraries(bench_paths PRIVATE support)

include(cmake/fuzz.cmake)
