#include "cli/windowed.h"

static ExitStatus menu(const Call *call)
{
    Error error;
    App *app = windowed_open(call->options, NULL, &error);
    if (!app)
        return refuse(&error);
    app_start_menu(app);
    return windowed_run(app);
}

const CliCommand menu_command = {
    .name = "menu",
    .operands = "",
    .summary = "Open the front menu; the same as no command",
    .options = &window_options_schema,
    .run = menu,
};
