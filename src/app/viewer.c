/* The replay viewer. Keys and pads work it directly; the pointer has buttons for the same. */
#include "app/page.h"

#include <stdio.h>

static const double speeds[] = {0.1, 0.25, 0.5, 1, 2, 4};
enum { USUAL_SPEED = 3, BAR_HEIGHT = 104 };

static const struct {
    double seek;        /* seconds for a tap */
    double hold, scrub; /* seconds until a held key scrubs, and how many times faster than life */
    double bar_lingers; /* seconds after the last input */
    double end_lingers;
} tuning = {.seek = 2, .hold = 0.35, .scrub = 6, .bar_lingers = 2.5, .end_lingers = 4};

typedef enum Wish { WISH_WATCH, WISH_PLAY, WISH_RACE } Wish;

typedef struct Viewer {
    Replay *replay;
    Level *level;
    Stage *stage;
    Binding inputs_key, play_key, race_key;
    int speed;
    bool paused, heard, leaves, has_shown;
    bool seeking; /* a far tick takes several frames to reach */
    int sought;
    double held; /* seconds, of a key that seeks */
} Viewer;

static bool by_turns(const Viewer *viewer)
{
    return viewer->stage->host->table->traits & VIEW_TURN_BASED;
}

static bool can_race(const Viewer *viewer)
{
    return viewer->stage->host->table->traits & VIEW_RACES_GHOST;
}

/* Where the replay is, or is on its way to. */
static int place_of(const Viewer *viewer)
{
    return viewer->seeking ? viewer->sought : viewer->stage->run->ticks;
}

static void seek_to(Viewer *viewer, int tick)
{
    viewer->sought = clamp_int(tick, 0, viewer->replay->ticks);
    viewer->seeking = viewer->sought != viewer->stage->run->ticks;
}

static void go_on_seeking(App *app, Viewer *viewer)
{
    if (!viewer->seeking)
        return;
    viewer->seeking = stage_seek_toward(viewer->stage, viewer->sought);
    host_update(viewer->stage->host, NULL, app->seconds);
}

/* While paused, a step is one tick. */
static void step_by(Viewer *viewer, int direction)
{
    int ticks = viewer->paused || by_turns(viewer) ? 1 : (int)(tuning.seek * TICKS_PER_SECOND);
    seek_to(viewer, place_of(viewer) + direction * ticks);
}

static void toggle_pause(Viewer *viewer)
{
    bool ended = viewer->stage->ended > 0;
    if (ended)
        stage_seek(viewer->stage, 0);
    viewer->paused = !viewer->paused && !ended;
}

static void take_over(App *app, Viewer *viewer, Wish wish)
{
    app_pop(app);
    if (text_same(app_screen_name(app), "play"))
        app_pop(app);
    if (!app->screens.count)
        open_front(app);
    stage_close(viewer->stage);
    if (wish == WISH_RACE)
        open_play(app, (Outing){.level = viewer->level, .rival = viewer->replay});
    else
        open_play_of_replay(app, viewer->replay, viewer->level);
    *viewer = (Viewer){0};
}

static void take_keys(App *app, Viewer *viewer)
{
    const Input *input = &app->input;
    const Binding *keys = app->menu_keys;
    if (binding_pressed(&keys[UI_ACCEPT], input) || input->now.pressed[KEY_PAD_START])
        toggle_pause(viewer);
    viewer->paused |= input->now.focus_lost || input->now.pad_lost;
    int faster = binding_pressed(&keys[UI_UP], input) - binding_pressed(&keys[UI_DOWN], input);
    viewer->speed = clamp_int(viewer->speed + faster, 0, COUNT_OF(speeds) - 1);
    int tapped = binding_pressed(&keys[UI_RIGHT], input) - binding_pressed(&keys[UI_LEFT], input);
    int held = binding_held(&keys[UI_RIGHT], input) - binding_held(&keys[UI_LEFT], input);
    viewer->held = held ? viewer->held + app->seconds : 0;
    if (tapped)
        step_by(viewer, tapped);
    else if (viewer->held > tuning.hold && !by_turns(viewer))
        seek_to(viewer, place_of(viewer) +
                            held * (int)ceil(tuning.scrub * app->seconds * TICKS_PER_SECOND));
    if (binding_pressed(&keys[UI_HOME], input))
        seek_to(viewer, 0);
    if (binding_pressed(&keys[UI_END], input))
        seek_to(viewer, viewer->replay->ticks);
    app->settings.show_inputs ^= binding_pressed(&viewer->inputs_key, input);
    app->wishes.motion |= held != 0;
}

static void draw_channel(App *app, const Channel *channel, const Command *command, Rect *column)
{
    Canvas *canvas = app->kit.canvas;
    const int32_t *slots = &command->slots[channel->slot];
    Color back = color_fade(THEME_BACKGROUND, 0.75F), lit = ui_accent(app->ui);
    if (channel->type == CHANNEL_NUMBERS)
        return;
    if (channel->type == CHANNEL_STICK) {
        Vec2 centre = rect_centre(rect_cut_top(column, column->w, SPACE_S));
        canvas_circle(canvas, centre, column->w / 2, back);
        canvas_circle(canvas, v2_add_scaled(centre, v2(-slots[0], -slots[1]), column->w / 3000), 10,
                      lit);
        return;
    }
    ShortText word =
        channel->type == CHANNEL_WORD && *slots ? channel->spell(*slots) : (ShortText){""};
    TextStyle style = theme_text(TEXT_LABEL, 0.9);
    style.align = ALIGN_CENTRE;
    style.color = *slots ? THEME_BACKGROUND : THEME_MUTED;
    Rect box = rect_cut_top(column, 32, SPACE_XS);
    canvas_round_rect(canvas, box, box.h / 2, *slots ? lit : back);
    page_fitted(app, box, style, *word.text ? word.text : channel->name);
}

/* By the names that an input script gives them. */
static void draw_inputs(App *app, const Viewer *viewer)
{
    const Script *script = &viewer->replay->script;
    int tick = viewer->stage->run->ticks;
    Command command = tick > 0 ? script_command(script, tick - 1) : (Command){0};
    Rect column = rect(app->size.x - SPACE_L - 84, 0.3 * app->size.y, 84, 0);
    for (int i = 0; i < script->channels.count; i++)
        draw_channel(app, &script->channels.items[i], &command, &column);
}

static void show_seek_bar(App *app, Viewer *viewer, Rect box)
{
    Canvas *canvas = app->kit.canvas;
    const Replay *replay = viewer->replay;
    TextStyle style = ui_text(app->ui, TEXT_SMALL);
    style.tabular = true;
    char time[220];
    if (by_turns(viewer))
        snprintf(time, sizeof time, "%d / %d", viewer->stage->run->ticks, replay->ticks);
    else
        snprintf(time, sizeof time, "%s / %s",
                 text_of_time(viewer->stage->run->ticks * TICK_SECONDS).text,
                 text_of_time(replay->ticks * TICK_SECONDS).text);
    canvas_text_in(canvas,
                   rect_cut_right(&box, canvas_text_width(canvas, style, time) + 2, SPACE_M), style,
                   time);
    if (ui_area(app->ui, box, "seek").held)
        seek_to(viewer, (int)(clamp((app->pointer.x - box.x) / box.w, 0, 1) * replay->ticks + 0.5));
    double y = rect_centre(box).y, per_tick = box.w / greater_int(replay->ticks, 1);
    ui_meter(app->ui, rect(box.x, y - 3, box.w, 6), viewer->stage->run->ticks * per_tick / box.w,
             ui_accent(app->ui));
    for (int i = 0; i < replay->splits.count; i++)
        canvas_circle(canvas, v2(box.x + lesser(replay->splits.items[i] * per_tick, box.w), y), 4,
                      THEME_MUTED);
    canvas_circle(canvas, v2(box.x + place_of(viewer) * per_tick, y), 9, THEME_TEXT);
}

static bool bar_button(App *app, Rect *row, Icon icon, const char *tip, bool on)
{
    return ui_icon_button(app->ui, rect_cut_left(row, row->h, SPACE_XS), icon, tip, on);
}

static const char *marks_of(App *app, const Viewer *viewer)
{
    const Replay *replay = viewer->replay;
    const char *marks[] = {viewer->stage->as_ghost ? _("made under other rules") : NULL,
                           replay->cut_short ? _("cut short") : NULL,
                           replay->assisted ? _("assisted") : NULL};
    const char *text = page_name(viewer->level->header->name);
    for (int i = 0; i < COUNT_OF(marks); i++)
        text = marks[i] ? arena_format(&app->scratch, "%s  ·  %s", text, marks[i]) : text;
    return text;
}

static Wish show_buttons(App *app, Viewer *viewer, Rect row)
{
    if (bar_button(app, &row, ICON_LEFT, _("Back"), false))
        viewer->leaves = true;
    bool stopped = viewer->paused || viewer->stage->ended > 0;
    if (bar_button(app, &row, stopped ? ICON_PLAY : ICON_PAUSE, _("Play or pause"), false))
        toggle_pause(viewer);
    viewer->speed -= bar_button(app, &row, ICON_REWIND, _("Slower"), false) && viewer->speed > 0;
    TextStyle style = theme_text(TEXT_LABEL, 1);
    style.align = ALIGN_CENTRE;
    canvas_textf(app->kit.canvas, rect_centre(rect_cut_left(&row, 64, SPACE_XS)), style, "%g×",
                 speeds[viewer->speed]);
    viewer->speed += bar_button(app, &row, ICON_FORWARD, _("Faster"), false) &&
                     viewer->speed < COUNT_OF(speeds) - 1;
    app->settings.show_inputs ^=
        bar_button(app, &row, ICON_PAD, _("Inputs"), app->settings.show_inputs);
    bool races = can_race(viewer) && bar_button(app, &row, ICON_FLAG, _("Race it"), false);
    style = ui_text(app->ui, TEXT_LABEL);
    double width = canvas_text_width(app->kit.canvas, style, _("Play it")) + 2 * SPACE_L;
    bool plays = ui_button(app->ui, rect_cut_left(&row, width, SPACE_S), ICON_NONE, _("Play it"));
    style.align = ALIGN_RIGHT;
    style.color = viewer->stage->as_ghost ? THEME_WARNING : style.color;
    page_fitted(app, row, style, marks_of(app, viewer));
    return races ? WISH_RACE : plays ? WISH_PLAY : WISH_WATCH;
}

static void add_prompts(App *app, const Viewer *viewer)
{
    Words *words = &viewer->stage->host->words;
    bool pad = app->input.last_used == DEVICE_PAD;
    words_prompt(words, key_glyph(pad ? KEY_PAD : KEY_SPACE).text, _("Pause"));
    words_prompt(words, pad ? "pad:dpleft pad:dpright" : "key:← key:→", _("Seek"));
    words_prompt(words, pad ? "pad:dpdown pad:dpup" : "key:↓ key:↑", _("Speed"));
    words_prompt(words, key_glyph(binding_shown(&viewer->inputs_key, app->input.last_used)).text,
                 _("Inputs"));
    if (can_race(viewer) && !pad)
        words_prompt(words, "key:P", _("Play it"));
    words_prompt(words, key_glyph(binding_shown(&viewer->race_key, app->input.last_used)).text,
                 can_race(viewer) ? _("Race it") : _("Play it"));
}

/* The picture makes room for the bar, so that the game's own display stays in sight. */
static void draw_picture(App *app, const Viewer *viewer, Rect room, bool with_prompts)
{
    Canvas *canvas = app->kit.canvas;
    Host *host = viewer->stage->host;
    canvas_push(canvas);
    canvas_clip(canvas, room);
    canvas_enter(canvas, room);
    host_draw(host);
    if (with_prompts)
        add_prompts(app, viewer);
    if (!app->setup.uncapped)
        words_prompt(&host->words,
                     key_glyph(binding_shown(&app->menu_keys[UI_BACK], app->input.last_used)).text,
                     _("Leave the replay"));
    ui_keep_toasts_above(app->ui, room.y + room.h * host_draw_words(host, SPACE_M) / CANVAS_HEIGHT);
    canvas_pop(canvas);
    if (app->settings.show_inputs && !(host->table->traits & VIEW_SHOWS_INPUTS))
        draw_inputs(app, viewer);
}

static Wish show_picture_and_bar(App *app, Viewer *viewer)
{
    bool wanted = viewer->paused || viewer->seeking || viewer->stage->ended > 0 ||
                  viewer->stage->as_ghost || app->idle_seconds < tuning.bar_lingers;
    double shown = ui_ease(app->ui, "bar", wanted && !app->setup.uncapped);
    Rect room = rect(0, 0, app->size.x, app->size.y - round(shown * BAR_HEIGHT));
    draw_picture(app, viewer, room, shown > 0.5 && app->input.last_used != DEVICE_MOUSE);
    if (room.h == app->size.y)
        return WISH_WATCH;
    Rect bar = rect(0, room.h, room.w, BAR_HEIGHT);
    canvas_rect(app->kit.canvas, rect(0, room.h - 1, room.w, BAR_HEIGHT + 1), THEME_PANEL);
    bar = rect_inset(bar, page_room(app).x, SPACE_S + SPACE_XS);
    show_seek_bar(app, viewer, rect_cut_top(&bar, 32, SPACE_XS));
    return show_buttons(app, viewer, bar);
}

static void show(App *app, void *state)
{
    Viewer *viewer = state;
    Stage *stage = viewer->stage;
    ui_screen(app->ui, "watch");
    ui_set_accent(app->ui, stage->host->table->accent);
    /* The first frame needs both cores. */
    if (viewer->has_shown)
        stage_look_ahead(stage);
    viewer->has_shown = true;
    take_keys(app, viewer);
    if (stage->ended > 0 && app->setup.uncapped)
        stage_seek(stage, 0);
    go_on_seeking(app, viewer);
    bool moves = !viewer->paused && !viewer->seeking && stage->ended < tuning.end_lingers;
    if (moves)
        stage_advance(stage, NULL, app->seconds * speeds[viewer->speed]);
    if (moves != viewer->heard)
        mixer_set_gain(stage->host->equipment.mixer, viewer->heard = moves);
    Wish wish = show_picture_and_bar(app, viewer);
    if (binding_pressed(&viewer->play_key, &app->input))
        wish = WISH_PLAY;
    if (binding_pressed(&viewer->race_key, &app->input))
        wish = can_race(viewer) ? WISH_RACE : WISH_PLAY;
    app->wishes.motion |= moves || viewer->seeking;
    app->wishes.keys = true;
    if (wish != WISH_WATCH)
        take_over(app, viewer, wish);
    else if (viewer->leaves || binding_pressed(&app->menu_keys[UI_BACK], &app->input))
        app_pop(app);
}

static void cover(App *app, void *state)
{
    (void)app;
    Viewer *viewer = state;
    viewer->paused = true;
    mixer_set_gain(viewer->stage->host->equipment.mixer, viewer->heard = false);
}

static void close_viewer(App *app, void *state)
{
    (void)app;
    Viewer *viewer = state;
    stage_close(viewer->stage);
    replay_close(viewer->replay);
    ff_level_close(viewer->level);
}

void open_viewer(App *app, Replay *replay, Level *level)
{
    Viewer *viewer = NEW(Viewer, 1);
    *viewer = (Viewer){.replay = replay,
                       .level = level,
                       .inputs_key = binding_parse("key:I pad:x", NULL),
                       .play_key = binding_parse("key:P", NULL),
                       .race_key = binding_parse("key:R pad:y", NULL),
                       .speed = USUAL_SPEED,
                       .heard = true};
    viewer->stage = stage_open(
        &app->kit, (StageSetup){.level = level,
                                .host = {.purpose = PURPOSE_REPLAY, .keeper = &app->keeper},
                                .replay = replay});
    app_push(app, (Screen){.name = "watch",
                           .has_sound = true,
                           .title = page_name(level->header->name),
                           .state = viewer,
                           .show = show,
                           .cover = cover,
                           .close = close_viewer});
}
