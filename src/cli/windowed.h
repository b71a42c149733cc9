/* What the commands that open a window share. */
#pragma once

#include "app/app.h"
#include "cli/cli.h"

typedef struct WindowOptions {
    PictureOptions picture;
    bool uncapped;
} WindowOptions;

extern const Schema window_options_schema;

App *windowed_open(const WindowOptions *options, const Level *first_level, Error *error);
/* Runs the app until the player leaves, and closes it. */
ExitStatus windowed_run(App *app);
/* Closes the app, which could not start because of this error. */
ExitStatus windowed_refuse(App *app, const Error *error);
