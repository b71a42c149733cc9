#include "cli/cli.h"

#include <stdio.h>

static ExitStatus check(const Call *call)
{
    ExitStatus status = EXIT_YES;
    json_t *results = json_array();
    for (int i = 0; i < call->operand_count; i++) {
        Error error;
        Level *level = ff_level_open(call->operands[i], &error);
        json_t *result =
            json_pack("{so sb}", "file", json_text(call->operands[i]), "ok", level != NULL);
        if (level) {
            json_object_update_new(result, json_pack("{ss ss}", "game", level->game->name, "name",
                                                     level->header->name));
            if (!call->json)
                printf("%s: ok\n", call->operands[i]);
        } else {
            json_object_update_new(result, json_pack("{si si so}", "line", error.line, "column",
                                                     error.column, "error", json_text(error.what)));
            status = refuse(&error);
        }
        json_array_append_new(results, result);
        ff_level_close(level);
    }
    if (call->json)
        print_json(results);
    else
        json_decref(results);
    return status;
}

const CliCommand check_command = {
    .name = "check",
    .operands = "LEVEL...",
    .summary = "Validate levels",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .takes_json = true,
    .run = check,
};
