#include "app/page.h"

static const struct {
    double fade, linger; /* seconds */
} tuning = {.fade = 0.35, .linger = 1.5};

void showcase_open(App *app, Showcase *showcase, const PackEntry *entry, bool plays)
{
    Error ignored;
    showcase_close(showcase);
    showcase->level = ff_level_open(entry->path, &ignored);
    if (!showcase->level)
        return;
    if (plays && entry->proof)
        showcase->replay = replay_open(entry->proof, &ignored);
    if (showcase->replay && !replay_is_current(showcase->replay, showcase->level)) {
        replay_close(showcase->replay);
        showcase->replay = NULL;
    }
    showcase->stage = stage_open(
        &app->kit, (StageSetup){.level = showcase->level,
                                .seed = random_next(&app->random),
                                .host = {.purpose = PURPOSE_SHOWCASE, .keeper = &app->keeper},
                                .replay = showcase->replay,
                                .held = !plays});
}

void showcase_close(Showcase *showcase)
{
    stage_close(showcase->stage);
    replay_close(showcase->replay);
    ff_level_close(showcase->level);
    *showcase = (Showcase){0};
}

static void advance(App *app, Showcase *showcase)
{
    Stage *stage = showcase->stage;
    showcase->age += app->seconds;
    stage_advance(stage, NULL, app->seconds);
    bool over =
        stage_is_over(stage) ? stage->ended > tuning.linger : stage->ended > 5 * tuning.linger;
    if (over) {
        stage_restart(stage, showcase->replay ? showcase->replay->seed : random_next(&app->random));
        showcase->age = 0;
    }
    app->wishes.motion = true;
}

void showcase_show(App *app, Showcase *showcase, Rect box)
{
    Canvas *canvas = app->kit.canvas;
    if (showcase->stage) {
        if (app_is_watched(app) || showcase->age < tuning.fade)
            advance(app, showcase);
        canvas_push(canvas);
        canvas_clip(canvas, box);
        canvas_enter(canvas, box);
        host_draw(showcase->stage->host);
        canvas_pop(canvas);
    }
    double veil = 1 - smoothstep(0, tuning.fade, showcase->age);
    if (veil > 0)
        canvas_rect(canvas, box, color_fade(THEME_PANEL, (float)veil));
}
