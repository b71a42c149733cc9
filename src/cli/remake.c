#include "base/file.h"
#include "cli/cli.h"
#include "engine/pack.h"
#include "engine/replay.h"

/* A replay is replaced only by one that ends the same way, so a proof is never lost. */
static ExitStatus remake_from(const Replay *old, const char *path, Error *error)
{
    Level *level = replay_open_level(old, error);
    Replay *fresh =
        level ? replay_of_script(level, old->seed, &old->script,
                                 old->outcome == FF_PLAYING ? old->ticks
                                                            : old->ticks + 10 * TICKS_PER_SECOND,
                                 error)
              : NULL;
    ExitStatus status = level ? EXIT_NO : EXIT_BAD_INPUT;
    if (fresh && old->cut_short) {
        fail(error, "the file is cut short, so it is left as it is");
    } else if (fresh && fresh->outcome != old->outcome) {
        fail(error, "its inputs now end %s instead of %s, so it is left as it is",
             outcome_name(fresh->outcome), outcome_name(old->outcome));
    } else if (fresh) {
        fresh->assisted = old->assisted;
        status = replay_save(fresh, path, error) ? EXIT_YES : EXIT_BAD_INPUT;
    }
    replay_close(fresh);
    ff_level_close(level);
    return status;
}

static ExitStatus remake_file(const char *path, json_t *results, bool quiet)
{
    Error error;
    Replay *old = replay_open(path, &error);
    ExitStatus status = old ? remake_from(old, path, &error) : EXIT_BAD_INPUT;
    replay_close(old);
    if (status != EXIT_YES && !fail_in(&error, path))
        error_print(&error);
    else if (!quiet)
        printf("%s: remade\n", path);
    json_array_append_new(results,
                          json_pack("{so sb}", "file", json_text(path), "ok", status == EXIT_YES));
    return status;
}

static ExitStatus remake(const Call *call)
{
    ARRAY_OF(const char *) paths = {0};
    for (int i = 0; i < call->operand_count; i++)
        ARRAY_PUSH(&paths, call->operands[i]);
    for (int i = 0; !call->operand_count && i < game_count(); i++) {
        const char *folder = shipped_folder(game_at(i), call->arena);
        Names names = folder_list(folder, ".replay", call->arena);
        for (int j = 0; j < names.count; j++)
            ARRAY_PUSH(&paths, arena_format(call->arena, "%s/%s", folder, names.items[j]));
    }
    ExitStatus worst = EXIT_YES;
    json_t *results = json_array();
    for (int i = 0; i < paths.count; i++) {
        ExitStatus status = remake_file(paths.items[i], results, call->json);
        worst = status > worst ? status : worst;
    }
    print_json_if(call->json, results);
    free(paths.items);
    return worst;
}

const CliCommand remake_command = {
    .name = "remake",
    .operands = "[FILE...]",
    .summary = "Record replays anew from their inputs; by default, all that are shipped",
    .most_operands = ANY_NUMBER,
    .takes_json = true,
    .run = remake,
};
