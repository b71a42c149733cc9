/* A level that has come inside a replay: the player chooses before anything is shown. */
#include "app/page.h"

typedef struct Offer {
    Replay *replay;
    Level *level;
} Offer;

static void show(App *app, void *state)
{
    Offer *offer = state;
    page_begin(app, "");
    const char *const answers[] = {_("Play it"), _("Watch the replay"), _("Cancel")};
    int answer = ui_dialog(app->ui, text_excerpt(offer->level->header->name).text,
                           _("This file holds a level, and a replay that may give it away."),
                           answers, COUNT_OF(answers));
    if (answer < 0)
        return;
    app_pop(app);
    if (answer == COUNT_OF(answers) - 1)
        return;
    (answer == 0 ? open_play_of_replay : open_viewer)(app, offer->replay, offer->level);
    *offer = (Offer){0};
}

static void close_offer(App *app, void *state)
{
    (void)app;
    Offer *offer = state;
    replay_close(offer->replay);
    ff_level_close(offer->level);
}

void open_offer(App *app, Replay *replay, Level *level)
{
    Offer *offer = NEW(Offer, 1);
    *offer = (Offer){replay, level};
    app_push(app, (Screen){.name = "offer", .state = offer, .show = show, .close = close_offer});
}
