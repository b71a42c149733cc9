#include "cli/cli.h"
#include "engine/pack.h"

#include <stdio.h>

static void print_entries(const Pack *pack, bool as_json)
{
    json_t *list = json_array();
    for (int i = 0; i < pack->entries.count; i++) {
        const PackEntry *entry = &pack->entries.items[i];
        if (!as_json)
            printf("%-32s %s\n", entry->id, entry->name);
        json_array_append_new(list, json_pack("{so ss ss so so so sb}", "id", json_text(entry->id),
                                              "game", entry->game->name, "name", entry->name,
                                              "chapter", json_text(entry->chapter), "path",
                                              json_text(entry->path), "proof",
                                              json_text(entry->proof), "endless", entry->endless));
    }
    print_json_if(as_json, list);
}

static ExitStatus list_levels(const Call *call)
{
    Error error;
    const Game *only = call->operand_count ? parse_game(call->operands[0], &error) : NULL;
    if (call->operand_count && !only)
        return refuse(&error);
    ExitStatus status = EXIT_YES;
    Pack pack = {0};
    for (int i = 0; i < game_count(); i++)
        if ((!only || only == game_at(i)) && !pack_add_shipped(&pack, game_at(i), &error))
            status = refuse(&error);
    print_entries(&pack, call->json);
    pack_free(&pack);
    return status;
}

const CliCommand levels_command = {
    .name = "levels",
    .operands = "[GAME]",
    .summary = "List the shipped levels",
    .most_operands = 1,
    .takes_json = true,
    .run = list_levels,
};
