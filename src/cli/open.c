/* What the desktop runs. There is no terminal there, so a bad file is reported in the window. */
#include "cli/windowed.h"

static ExitStatus open_file(const Call *call)
{
    Error error;
    App *app = windowed_open(call->options, NULL, &error);
    if (!app)
        return refuse(&error);
    if (call->operand_count)
        app_start_opening(app, call->operands[0]);
    else
        app_start_menu(app);
    return windowed_run(app);
}

const CliCommand open_command = {
    .name = "open",
    .operands = "[FILE]",
    .summary = "Open a level, a replay or a folder of levels, as if dropped on the window",
    .most_operands = 1,
    .options = &window_options_schema,
    .run = open_file,
};
