# The rules and tools of every game. Nothing here may link SDL or GL.
pkg_check_modules(HEADLESS REQUIRED IMPORTED_TARGET yaml-0.1 jansson libxxhash ode)

file(GLOB game_rules CONFIGURE_DEPENDS LIST_DIRECTORIES true src/games/*/rules src/games/*/tools)
add_layer(headless src/base src/engine src/world ${game_rules})
target_sources(headless PRIVATE src/games/games.c)
target_link_libraries(headless PUBLIC PkgConfig::HEADLESS Threads::Threads m)
set_source_files_properties(src/engine/version.c PROPERTIES
                            COMPILE_DEFINITIONS FIVEFOLD_VERSION="${PROJECT_VERSION}")

# Linking all of it with no undefined symbol is what keeps the window out of the rules.
add_library(library SHARED $<TARGET_OBJECTS:headless>)
target_link_libraries(library PRIVATE PkgConfig::HEADLESS Threads::Threads m)
set_target_properties(library PROPERTIES OUTPUT_NAME fivefold VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR})
if(NOT FIVEFOLD_SANITIZE)
    target_link_options(library PRIVATE -Wl,--no-undefined)
endif()

# The build folder mirrors an installed tree, so the program finds its data in one way.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/share/fivefold)
file(CREATE_LINK ${CMAKE_SOURCE_DIR}/levels ${CMAKE_BINARY_DIR}/share/fivefold/levels SYMBOLIC)

add_executable(example_verify EXCLUDE_FROM_ALL examples/verify.c)
target_link_libraries(example_verify PRIVATE library)
