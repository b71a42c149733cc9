#include "engine/game.h"

#define GAME(name) extern const Game name##_game;
#include "games/list.h"
#undef GAME

static const Game *const games[] = {
#define GAME(name) &name##_game,
#include "games/list.h" // NOLINT(readability-duplicate-include)
#undef GAME
    NULL,
};

int game_count(void)
{
    return COUNT_OF(games) - 1;
}

const Game *game_at(int index)
{
    return games[index];
}

const Game *game_named(const char *name)
{
    for (const Game *const *game = games; *game; game++)
        if (text_same((*game)->name, name))
            return *game;
    return NULL;
}
