cmake_minimum_required(VERSION 3.20)
project(fivefold VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Five games on one small, deterministic engine")

option(FIVEFOLD_STRICT "Treat the compiler's warnings as errors" OFF)
option(FIVEFOLD_SANITIZE "Build with ASan and UBSan" OFF)
option(FIVEFOLD_WINDOW "Build the program, not only the headless library" ON)
option(FIVEFOLD_TESTS "Build the tests and benchmarks" OFF)

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

include(cmake/compiler.cmake)
include(cmake/headless.cmake)
if(FIVEFOLD_WINDOW)
    include(cmake/program.cmake)
    include(cmake/translations.cmake)
endif()
include(cmake/install.cmake)
if(FIVEFOLD_TESTS)
    enable_testing()
    include(cmake/tests.cmake)
endif()
