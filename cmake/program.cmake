pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(SHOWN REQUIRED IMPORTED_TARGET glesv2 cglm freetype2 libpng sndfile speexdsp
                  kissfft-float nettle popt)

# SDL is private to this layer: its headers are out of every other layer's reach.
add_layer(platform src/platform)
target_link_libraries(platform PUBLIC headless PRIVATE PkgConfig::SDL)

file(GLOB game_views CONFIGURE_DEPENDS LIST_DIRECTORIES true src/games/*/view)
add_layer(shown src/render src/audio src/ui src/scene src/stage src/app src/editor ${game_views})
target_sources(shown PRIVATE src/games/views.c)
target_link_libraries(shown PUBLIC headless platform PkgConfig::SHOWN)
# Built for AVX, cglm would expect matrices on 32 bytes, which calloc does not promise.
target_compile_definitions(shown PUBLIC CGLM_ALL_UNALIGNED)

# Each NAME.glsl becomes `const char NAME_glsl[]`, in "glsl/NAME.h".
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS src/*.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
foreach(shader ${shaders})
    get_filename_component(name ${shader} NAME_WE)
    file(READ ${shader} bytes HEX)
    string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
    file(CONFIGURE OUTPUT glsl/${name}.h CONTENT "static const char ${name}_glsl[] = {${bytes}0};\n")
endforeach()
target_include_directories(shown PRIVATE ${CMAKE_BINARY_DIR})

find_path(FIVEFOLD_FONTS Manrope-Medium.ttf REQUIRED DOC "The folder of the Manrope typeface"
          PATH_SUFFIXES share/fonts/truetype/manrope share/fonts/manrope share/fonts/TTF)
set_source_files_properties(src/render/font.c PROPERTIES
                            COMPILE_DEFINITIONS FONT_FOLDER="${FIVEFOLD_FONTS}")

add_layer(commands src/cli)
target_link_libraries(commands PUBLIC shown)

add_executable(fivefold src/main.c)
target_link_libraries(fivefold PRIVATE commands)
if(FIVEFOLD_SANITIZE)
    target_sources(platform INTERFACE ${CMAKE_SOURCE_DIR}/tests/sanitize/keep_loaded.c)
endif()
