#include "base/translate.h"
#include "games/cube/tools/course.h"
#include "games/cube/view/extras.h"

static Level *make(const Mode *mode, uint64_t seed, Error *error)
{
    TextBuilder yaml = {0};
    Script proof = {.channels = cube_game.channels};
    course_make(seed, USUAL_STRETCHES, (Patience){0}, &yaml, &proof);
    Level *level = ff_level_parse(yaml.text, yaml.length, mode->id, error);
    script_free(&proof);
    free(yaml.text);
    return level;
}

const Mode cube_modes[] = {
    {.id = "daily",
     .label = N_("Course of the day"),
     .about = N_("The same course for everyone, new each day"),
     .daily = true,
     .make = make},
    {.id = "random",
     .label = N_("Surprise course"),
     .about = N_("A course that nobody has run before"),
     .make = make},
};
