set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

# A fused multiply-add rounds once instead of twice, which would make replays differ by compiler.
# The next two change no result; they let loops with roots and choices run on several lanes at once.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math -Wall -Wextra)
add_compile_definitions(_POSIX_C_SOURCE=200809L)
include_directories(src include)

if(FIVEFOLD_STRICT)
    add_compile_options(-Werror)
endif()
if(FIVEFOLD_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

# A library made of every C file under the given folders, held to the strict type warnings.
function(add_layer name)
    list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_library(${name} STATIC ${sources})
    target_compile_options(${name} PRIVATE -Wpedantic -Wconversion -Wshadow -Wvla -Wformat=2
                           -Wno-format-nonliteral -Wstrict-prototypes -Wmissing-prototypes)
endfunction()
