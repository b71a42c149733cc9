/* The wait while a game makes a level to order. */
#include "app/session.h"
#include "base/file.h"
#include "base/thread.h"
#include "platform/calendar.h"

#include <stdatomic.h>

typedef struct Making {
    const Game *game;
    const Mode *mode;
    bool started;
    uint64_t seed;
    Thread *thread;
    atomic_bool done;
    Level *level;
    Error error;
    double seconds;
} Making;

static void make(void *context)
{
    Making *making = context;
    making->level = making->mode->make(making->mode, making->seed, &making->error);
    atomic_store(&making->done, true);
}

/* A puzzle that was left unfinished comes back before a new one is made. */
static Level *unfinished_level(App *app, const Game *game, const Mode *mode)
{
    Error ignored;
    const char *path = unfinished_path(app, game, mode, NULL);
    Replay *replay = !mode->daily && file_exists(path) ? replay_open(path, &ignored) : NULL;
    Level *level = replay && replay->game == game ? replay_open_level(replay, &ignored) : NULL;
    replay_close(replay);
    return level;
}

static void start(App *app, Making *making)
{
    making->level = unfinished_level(app, making->game, making->mode);
    making->seed = making->mode->daily ? calendar_today() : random_next(&app->random);
    if (making->level)
        atomic_store(&making->done, true);
    else
        making->thread = thread_start(make, making);
}

static void show(App *app, void *state)
{
    Making *making = state;
    if (!making->started)
        start(app, making);
    making->started = true;
    Rect room = page_begin(app, _(making->mode->label));
    double turn = 5 * (making->seconds += app->seconds);
    canvas_arc(app->kit.canvas, v2_sub(rect_centre(room), v2(0, SPACE_XXL)), 28, turn, turn + 4.5,
               6, view_of(making->game)->accent);
    ui_label(app->ui, room, TEXT_BODY, ALIGN_CENTRE, _("Making a level for you"));
    app->wishes.motion = true;
    if (atomic_load(&making->done)) {
        app_pop(app);
        if (making->level)
            open_play(app, (Outing){.level = making->level, .mode = making->mode});
        else
            app_show_error(app, &making->error);
        making->level = NULL;
    }
    page_end(app);
}

static void close_making(App *app, void *state)
{
    (void)app;
    Making *making = state;
    if (making->thread)
        thread_join(making->thread);
    ff_level_close(making->level);
}

void open_mode(App *app, const Game *game, const Mode *mode)
{
    Making *making = NEW(Making, 1);
    making->game = game;
    making->mode = mode;
    app_push(app, (Screen){.name = "making", .state = making, .show = show, .close = close_making});
}
