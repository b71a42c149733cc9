#include "stage/view.h"

#include "base/translate.h"
#include "games/magnet/rules/magnet.h"

static void *open_view(const Equipment *equipment, const Level *level)
{
    (void)equipment, (void)level;
    return NULL;
}

static void close_view(void *view)
{
    (void)view;
}

static void observe(void *view, const Moment *moment)
{
    (void)view, (void)moment;
}

static void command(void *view, const Moment *moment, const Controls *controls, Command *command)
{
    (void)view, (void)moment, (void)controls, (void)command;
}

static void update(void *view, const Moment *moment, const Controls *controls, double seconds)
{
    (void)view, (void)moment, (void)controls, (void)seconds;
}

const GameView magnet_view = {
    .game = &magnet_game,
    .title = N_("Magnet"),
    .tagline = N_("Escape the plant, with no weapon but polarity"),
    .open = open_view,
    .close = close_view,
    .reset = observe,
    .command = command,
    .after_tick = observe,
    .update = update,
    .draw = observe,
};
