#include "cli/windowed.h"

static const Property properties[] = {
    {FIELD(WindowOptions, uncapped, BOOL),
     .help = "draw every frame as fast as it can, for timing"},
};

const Schema window_options_schema = {
    .name = "options",
    SCHEMA_OF(WindowOptions, properties),
    .defaults = &(const WindowOptions){.picture = PICTURE_DEFAULTS},
    .base = &picture_options_schema,
};

App *windowed_open(const WindowOptions *options, const Level *first_level, Error *error)
{
    AppSetup setup = {.quality = options->picture.quality,
                      .uncapped = options->uncapped,
                      .first_level = first_level};
    if (!parse_size(options->picture.size, &setup.size.width, &setup.size.height, error))
        return NULL;
    return app_open(setup, error);
}

ExitStatus windowed_run(App *app)
{
    while (app_frame(app))
        ;
    return app_close(app) ? EXIT_YES : EXIT_BAD_INPUT;
}

ExitStatus windowed_refuse(App *app, const Error *error)
{
    if (app)
        app_close(app);
    return refuse(error);
}
