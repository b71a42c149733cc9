#include "render/shaders.h"

#include "base/text.h"
#include "glsl/clear_things.h"
#include "glsl/depth.h"
#include "glsl/distant.h"
#include "glsl/drop_shadow.h"
#include "glsl/shared.h"
#include "glsl/sheets.h"
#include "glsl/sky.h"
#include "glsl/smooth.h"
#include "glsl/solid.h"
#include "render/light_maps.h"
#include "render/surfaces.h"

/* Adds the names that choose among a file's forms, and returns the file. */
static const char *choose(Program program, TextBuilder *prelude)
{
    static const struct {
        const char *file, *names;
    } recipes[PROGRAM_SOLIDS] = {
        [PROGRAM_DROP_SHADOW] = {drop_shadow_glsl, ""},
        [PROGRAM_DAY_SKY] = {sky_glsl, ""},
        [PROGRAM_NIGHT_SKY] = {sky_glsl, "#define STARS"},
        [PROGRAM_AIR] = {sky_glsl, "#define AIR"},
        [PROGRAM_CLEAR_THINGS] = {clear_things_glsl, ""},
        [PROGRAM_SHELLS] = {clear_things_glsl, "#define SHELLS"},
        [PROGRAM_DEPTH] = {depth_glsl, ""},
        [PROGRAM_SMOOTH] = {smooth_glsl, ""},
    };
    if (program < PROGRAM_SOLIDS) {
        text_add(prelude, "%s\n", recipes[program].names);
        return recipes[program].file;
    }
    static const struct {
        PatchKind flag;
        const char *name;
    } flags[] = {{PATCH_STILL, "STILL"},   {PATCH_SLIGHT, "SLIGHT"},    {PATCH_PANELS, "PANELS"},
                 {PATCH_EVEN, "EVEN"},     {PATCH_SUMMED, "SUMMED"},    {PATCH_SLIVER, "SLIVER"},
                 {PATCH_JOINED, "JOINED"}, {PATCH_SHONE_ON, "SHONE_ON"}};
    unsigned form = program - PROGRAM_SOLIDS;
    text_add(prelude, "#define QUALITY %u\n", form / PATCH_FORMS);
    for (int i = 0; i < COUNT_OF(flags); i++)
        if (form & flags[i].flag)
            text_add(prelude, "#define %s\n", flags[i].name);
    return form & PATCH_DISTANT ? distant_glsl : solid_glsl;
}

GLuint program_make(Program program)
{
    TextBuilder prelude = {0};
    text_add(&prelude,
             "#define DEPTHS_BELOW %f\n#define CLOUDS %d\n"
             "#define MOLTEN %d.0\n#define SKY_COLUMNS %d\n#define WASHES %d\n",
             DEPTHS_BELOW, SURFACE_CLOUDS, SURFACE_MOLTEN, SKY_COLUMNS, WASHES);
    text_add(&prelude, "#define DOUBLINGS %d\n#define SHEET_ROWS %d.0\n", SURFACE_DOUBLINGS,
             SHEET_ROWS);
    text_add(&prelude, "#define FILL vec4(%f, %f, %f, %f)\n", fill_way.x, fill_way.y, fill_way.z,
             fill_level);
    const char *file = choose(program, &prelude);
    text_add(&prelude, "%s%s", shared_glsl, sheets_glsl);
    GLuint made = gl_program(prelude.text, file);
    free(prelude.text);

    static const char *const units[] = {"colors", "light_map", "slopes", "shadows"};
    glUseProgram(made);
    for (int unit = 0; unit < COUNT_OF(units); unit++)
        glUniform1i(glGetUniformLocation(made, units[unit]), unit);
    return made;
}
