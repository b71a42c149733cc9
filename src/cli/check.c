#include "cli/cli.h"
#include "engine/pack.h"

#include <stdio.h>

static bool check_level(const char *path, json_t *results, bool quiet)
{
    Error error;
    Level *level = ff_level_open(path, &error);
    bool ok = level;
    json_t *result = json_pack("{so sb}", "file", json_text(path), "ok", ok);
    json_object_update_new(
        result, ok ? json_pack("{ss ss}", "game", level->game->name, "name", level->header->name)
                   : json_pack("{si si so}", "line", error.line, "column", error.column, "error",
                               json_text(error.what)));
    json_array_append_new(results, result);
    if (!ok)
        error_print(&error);
    else if (!quiet)
        printf("%s: ok\n", path);
    ff_level_close(level);
    return ok;
}

static ExitStatus check(const Call *call)
{
    ExitStatus status = EXIT_YES;
    json_t *results = json_array();
    for (int i = 0; i < call->operand_count; i++) {
        Names paths = pack_paths(call->operands[i], call->arena);
        if (!paths.count)
            paths = (Names){&call->operands[i], 1};
        for (int j = 0; j < paths.count; j++)
            if (!check_level(paths.items[j], results, call->json))
                status = EXIT_BAD_INPUT;
    }
    print_json_if(call->json, results);
    return status;
}

const CliCommand check_command = {
    .name = "check",
    .operands = "LEVEL...",
    .summary = "Validate levels, or folders of them",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .takes_json = true,
    .run = check,
};
