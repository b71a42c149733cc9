/* The wait while a game makes a level to order. */
#include "app/session.h"
#include "base/file.h"
#include "platform/calendar.h"

/* It outlives its screen, so that the player can walk away from the wait. */
struct Order {
    const Mode *mode;
    uint64_t seed;
    Task task;
    bool awaited;
    Level *level;
    Error error;
};

typedef struct Wait {
    const Game *game;
    const Mode *mode;
    Order *order;
    double seconds;
} Wait;

static void make(void *context)
{
    Order *order = context;
    order->level = order->mode->make(order->mode, order->seed, &order->error);
}

static bool is_ready(Order *order, bool wait)
{
    task_collect(&order->task, wait);
    return !task_is_busy(&order->task);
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

static Order *place_order(App *app, const Wait *wait)
{
    Order *order = NEW(Order, 1);
    order->mode = wait->mode;
    order->awaited = true;
    order->seed = wait->mode->daily ? calendar_today() : random_next(&app->random);
    order->level = unfinished_level(app, wait->game, wait->mode);
    if (!order->level)
        task_start(&order->task, make, order);
    ARRAY_PUSH(&app->orders, order);
    return order;
}

void orders_clear(App *app, bool waiting)
{
    for (int i = app->orders.count - 1; i >= 0; i--) {
        Order *order = app->orders.items[i];
        if (order->awaited || !is_ready(order, waiting))
            continue;
        ff_level_close(order->level);
        free(order);
        app->orders.items[i] = app->orders.items[--app->orders.count];
    }
}

static void show(App *app, void *state)
{
    Wait *wait = state;
    if (!wait->order)
        wait->order = place_order(app, wait);
    Rect room = page_begin(app, _(wait->mode->label));
    double turn = 5 * (wait->seconds += app->seconds);
    canvas_arc(app->kit.canvas, v2_sub(rect_centre(room), v2(0, SPACE_XXL)), 28, turn, turn + 4.5,
               6, view_of(wait->game)->accent);
    ui_label(app->ui, room, TEXT_BODY, ALIGN_CENTRE, _("Making a level for you"));
    app->wishes.motion = true;
    Order *order = wait->order;
    if (is_ready(order, false)) {
        app_pop(app);
        if (order->level)
            open_play(app, (Outing){.level = order->level, .mode = wait->mode});
        else
            app_show_error(app, &order->error);
        order->level = NULL;
    }
    page_end(app);
}

static void close_wait(App *app, void *state)
{
    Wait *wait = state;
    if (wait->order)
        wait->order->awaited = false;
    orders_clear(app, false);
}

void open_mode(App *app, const Game *game, const Mode *mode)
{
    Wait *wait = NEW(Wait, 1);
    *wait = (Wait){.game = game, .mode = mode};
    app_push(app, (Screen){.name = "wait", .state = wait, .show = show, .close = close_wait});
}
