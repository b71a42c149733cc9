#include "stage/view.h"

#define GAME(name) extern const GameView name##_view;
#include "games/list.h"
#undef GAME

static const GameView *const views[] = {
#define GAME(name) &name##_view,
#include "games/list.h" // NOLINT(readability-duplicate-include)
#undef GAME
    NULL,
};

const GameView *view_of(const Game *game)
{
    const GameView *const *view = views;
    while (*view && (*view)->game != game)
        view++;
    return *view;
}
