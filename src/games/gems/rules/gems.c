#include "games/gems/rules/gems.h"

#include "games/gems/tools/tools.h"

static const Channel channels[] = {
    {.name = "gem",
     .type = CHANNEL_WORD,
     .slot = GEMS_SLOT_MOVE,
     .width = 1,
     .once = true,
     .parse = move_parse,
     .spell = move_spell},
};

static size_t state_size(const void *definition)
{
    (void)definition;
    return sizeof(GemsState);
}

static void *scratch_open(const void *definition)
{
    (void)definition;
    return NEW(Turn, 1);
}

static void start(const void *definition, void *state, void *scratch, uint64_t seed)
{
    (void)scratch, (void)seed;
    const GemsLevel *level = definition;
    *(GemsState *)state = (GemsState){.board = level->puzzle.board};
}

static bool accepts(const void *definition, const void *state, const Command *command, Error *error)
{
    (void)definition;
    const GemsState *gems = state;
    Move move = command->slots[GEMS_SLOT_MOVE];
    return !move || board_allows(&gems->board, move, error);
}

static Outcome tick(const void *definition, void *state, void *scratch, const Command *command,
                    Events *events)
{
    const GemsLevel *level = definition;
    GemsState *gems = state;
    Turn *turn = scratch;
    Move move = command->slots[GEMS_SLOT_MOVE];
    if (move) {
        turn_play(turn, &gems->board, move);
        gems->moves++;
        events_add(events,
                   (Event){.kind = GEMS_EVENT_TURN, .subject = move, .amount = turn->fired});
    }
    return goals_are_met(&level->puzzle.goals, &gems->board) ? FF_WON : FF_PLAYING;
}

static json_t *board_json(const Board *board)
{
    Letters letters;
    board_to_letters(board, &letters);
    json_t *rows = json_array();
    for (int row = 0; row < letters.height; row++)
        json_array_append_new(rows, json_string(letters.rows[row]));
    return rows;
}

static void observe(const void *definition, const void *state, json_t *line)
{
    (void)definition;
    const GemsState *gems = state;
    json_object_set_new(line, "board", board_json(&gems->board));
    json_object_set_new(line, "moves", json_integer(gems->moves));
}

const Game gems_game = {
    .name = "gems",
    .rules_version = 1,
    .schema = &gems_level_schema,
    .channels = {channels, COUNT_OF(channels)},
    .prepare = gems_level_prepare,
    .state_size = state_size,
    .scratch_open = scratch_open,
    .scratch_close = free,
    .start = start,
    .accepts = accepts,
    .tick = tick,
    .observe = observe,
    .tools = &gems_tools,
};
