#include "cli/windowed.h"
#include "editor/editor.h"

static ExitStatus edit(const Call *call)
{
    Error error;
    Sheet *sheet = call->operand_count ? editor_read(call->operands[0], &error) : NULL;
    App *app = sheet || !call->operand_count ? windowed_open(call->options, NULL, &error) : NULL;
    if (!app) {
        sheet_close(sheet);
        return refuse(&error);
    }
    app_start_editing(app, sheet);
    return windowed_run(app);
}

const CliCommand edit_command = {
    .name = "edit",
    .operands = "[LEVEL|GAME]",
    .summary = "Change a level, or make a new one",
    .most_operands = 1,
    .options = &window_options_schema,
    .run = edit,
};
