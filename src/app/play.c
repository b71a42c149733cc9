#include "app/session.h"

static const struct {
    double restart_hold;  /* seconds, where a restart would throw much away */
    double results_delay; /* seconds from the end of the run */
    double worth_keeping; /* seconds of an endless run */
    double child_delay;
    double button_lingers; /* seconds after the pointer last moved */
} tuning = {.restart_hold = 0.8,
            .results_delay = 1,
            .worth_keeping = 10,
            .child_delay = 2.5,
            .button_lingers = 2};

void session_enter(App *app, Session *session, Phase phase)
{
    bool was_live = session->phase == PHASE_LIVE;
    session->phase = phase;
    session->phase_seconds = session->restart_held = 0;
    session->stage->waiting = (Controls){0};
    bool heard = phase == PHASE_LIVE || phase == PHASE_RESULTS;
    mixer_set_gain(session->stage->host->equipment.mixer, heard ? 1 : 0);
    if (phase == PHASE_LIVE && !was_live) {
        session->bindings = settings_bindings(&app->settings, session->view);
        devices_forget_menu_keys(app);
    }
    if (phase == PHASE_PAUSED || phase == PHASE_ASLEEP) {
        session_keep_unfinished(app, session);
        app_save_profile_soon(app);
    }
    app->wishes.motion = true;
}

static uint64_t new_seed(App *app)
{
    /* Short enough to read out, and to type after --seed. */
    return (uint64_t)random_below(&app->random, 1000000000);
}

/* A win that is left early still counts, and so does a long run of a level with no end. */
static void keep_what_was_won(App *app, Session *session)
{
    const Run *run = session->stage->run;
    bool lasted = run->level->header->endless && run->ticks * TICK_SECONDS > tuning.worth_keeping;
    if (run->outcome == FF_WON || (lasted && runs_are_ranked(session->view, true)))
        session_conclude(app, session);
}

static void start_again(App *app, Session *session, uint64_t seed)
{
    const Stage *stage = session->stage;
    session->outing.earlier_ticks =
        lesser_int(session->outing.earlier_ticks + stage->run->ticks, MOST_TICKS);
    session->outing.earlier_assists |= stage->host->assisted;
    keep_what_was_won(app, session);
    session->concluded = false;
    session_find_rival(app, session);
    stage_restart(session->stage, seed);
    session_enter(app, session, PHASE_LIVE);
}

void session_restart(App *app, Session *session)
{
    bool varies = session->outing.level->header->endless && !session->outing.seeded;
    start_again(app, session, varies ? new_seed(app) : session->stage->run->seed);
}

void session_go_to(App *app, Session *session, const char *path_or_id)
{
    Error error;
    Outing next = {
        .level = ff_level_open(path_or_id, &error),
        .for_child = session->outing.for_child,
        .child_minutes = session->outing.child_minutes,
        .campaign = session->outing.campaign,
        .earlier_ticks =
            lesser_int(session->outing.earlier_ticks + session->stage->run->ticks, MOST_TICKS),
        .earlier_assists = session->outing.earlier_assists || session->stage->host->assisted};
    if (!next.level) {
        app_show_error(app, &error);
        return;
    }
    app_pop(app);
    open_play(app, next);
    devices_forget_menu_keys(app);
}

const PackEntry *session_next_level(App *app, const Session *session)
{
    const Level *level = session->outing.level;
    const Pack *pack = level->id ? app_pack(app, level->game) : NULL;
    int index = pack ? pack_index_of(pack, level->id) : -1;
    int next = index >= 0 && !level->header->endless ? pack_next_winnable(pack, index) : -1;
    return next >= 0 ? &pack->entries.items[next] : NULL;
}

static bool restart_is_asked(App *app, Session *session)
{
    const Binding *keys = &session->bindings.restart;
    unsigned traits = session->view->traits;
    if (!(traits & VIEW_RESUMES) || (traits & VIEW_TURN_BASED))
        return binding_pressed(keys, &app->input);
    bool holds = binding_held(keys, &app->input) &&
                 (session->restart_held > 0 || binding_pressed(keys, &app->input));
    session->restart_held = holds ? session->restart_held + greater(app->seconds, 1e-6) : 0;
    return session->restart_held > tuning.restart_hold;
}

static bool pause_is_asked(const App *app, const Session *session)
{
    const struct Happened *now = &app->input.now;
    bool by_key = now->pressed[KEY_ESCAPE] || now->pressed[KEY_PAD_START] ||
                  binding_pressed(&session->bindings.pause, &app->input);
    return now->focus_lost || now->pad_lost || (by_key && !session->outing.for_child);
}

static void tend_microphone(App *app, Session *session)
{
    Host *host = session->stage->host;
    bool asks =
        host->wants_microphone && microphone_consent(app) == 0 && !session->outing.for_child;
    bool listens = host->wants_microphone && microphone_consent(app) > 0;
    bool works = sound_has_microphone(app->sound);
    if (asks)
        session_enter(app, session, PHASE_ASKING);
    app->wishes.microphone = listens;
    host->sound = listens && works ? app->sound : NULL;
    host->microphone = asks                                     ? MICROPHONE_ASKING
                       : host->sound                            ? MICROPHONE_OPEN
                       : listens && app->microphone_fault_shown ? MICROPHONE_MISSING
                                                                : MICROPHONE_CLOSED;
}

static void end_run(App *app, Session *session)
{
    session_conclude(app, session);
    const PackEntry *next = session_next_level(app, session);
    bool won = session->stage->run->outcome == FF_WON;
    if (session->outing.for_child || (session->outing.campaign && !won))
        session_restart(app, session);
    else if (session->outing.campaign && next)
        session_go_to(app, session, next->path);
    else if (session->outing.campaign)
        session_conclude_campaign(app, session);
    else
        session_enter(app, session, PHASE_RESULTS);
}

static void serve_requests(App *app, Session *session)
{
    Stage *stage = session->stage;
    bool restarts = restart_is_asked(app, session);
    double delay = session->outing.for_child ? tuning.child_delay : tuning.results_delay;
    /* A view may show its ending for as long as it likes; the win is safe by then. */
    if (stage->ended > tuning.results_delay)
        keep_what_was_won(app, session);
    session->concluded &= stage->ended > 0;
    if (stage->host->requests.reseed)
        start_again(app, session, new_seed(app));
    else if (restarts)
        session_restart(app, session);
    else if (stage_is_over(stage) && stage->ended > delay)
        end_run(app, session);
}

/* For whoever has the level open in a text editor. A fault in it leaves the old one playing. */
static void follow_file(App *app, Session *session)
{
    Outing outing = session->outing;
    const char *path = outing.level->path;
    if (outing.mode || outing.campaign || !file_watch_changed(&session->watch, path))
        return;
    Error error;
    outing.level = ff_level_open(path, &error);
    if (!outing.level) {
        app_show_error(app, &error);
        return;
    }
    ui_clear_toasts(app->ui);
    outing.rival = NULL;
    /* The new session opens before this one closes. */
    session_keep_unfinished(app, session);
    app_pop(app);
    open_play(app, outing);
}

static void look_out(App *app, void *state)
{
    session_tend_unfinished(app, state);
    follow_file(app, state);
}

static void play(App *app, Session *session)
{
    Stage *stage = session->stage;
    Controls controls = controls_read(&session->bindings, &app->input,
                                      settings_looking(&app->settings), app->seconds);
    controls.pointer = app->pointer;
    bool slowed = app->settings.speed < 1 && !(session->view->traits & VIEW_TURN_BASED);
    stage->host->assisted |= slowed;
    stage_advance(stage, &controls, app->seconds * (slowed ? app->settings.speed : 1));
    serve_requests(app, session);
    if (session->phase == PHASE_LIVE && !app->turned)
        tend_microphone(app, session);
    app->wishes.motion |= !stage_is_still(stage) || stage_is_over(stage);
}

static void draw_banner(App *app, const char *text, double share)
{
    Canvas *canvas = app->kit.canvas;
    TextStyle style = ui_text(app->ui, TEXT_LABEL);
    style.align = ALIGN_CENTRE;
    Rect box =
        rect_around(v2_scale(app->size, 0.5), canvas_text_width(canvas, style, text) + 2 * SPACE_XL,
                    2 * style.size + 2 * SPACE_L);
    ui_panel(app->ui, box);
    box = rect_inset(box, SPACE_L, SPACE_M);
    ui_meter(app->ui, rect_cut_bottom(&box, SPACE_S, SPACE_XS), share, ui_accent(app->ui));
    canvas_text_in(canvas, box, style, text);
}

static void draw_campaign_clock(App *app, const Session *session)
{
    TextStyle style = ui_text(app->ui, TEXT_LABEL);
    style.tabular = style.shadow = true;
    int ticks = session->outing.earlier_ticks + session->stage->run->ticks;
    Vec2 at = {SPACE_XL, app->size.y - SPACE_XL};
    icon_draw(app->kit.canvas, ICON_FLAG, at, style.size, THEME_TEXT);
    canvas_text(app->kit.canvas, v2(at.x + style.size, at.y), style,
                text_of_time(ticks * TICK_SECONDS).text);
}

static void draw_level(App *app, Session *session)
{
    const Stage *stage = session->stage;
    if (stage->resuming) {
        ui_backdrop(app->ui);
        draw_banner(app, _("Finding your place"),
                    (double)stage->run->ticks / greater_int(stage->resuming->ticks, 1));
        return;
    }
    host_draw(stage->host);
    if (*stage->host->requests.picture.text)
        app_save_picture(app, stage->host->requests.picture.text);
    stage->host->requests.picture = (ShortText){""};
    if (session->phase != PHASE_LIVE)
        return;
    ui_keep_toasts_above(app->ui, host_draw_words(stage->host, SPACE_M));
    if (session->outing.campaign)
        draw_campaign_clock(app, session);
    if (session->restart_held > 0)
        draw_banner(app, _("Hold to restart"), session->restart_held / tuning.restart_hold);
}

/* For whoever plays by pointer alone. */
static void show_pause_button(App *app, Session *session)
{
    ui_screen(app->ui, "play");
    bool pointing =
        app->input.last_used == DEVICE_MOUSE && app->idle_seconds < tuning.button_lingers;
    if (!pointing || (session->view->traits & VIEW_CAPTURES_MOUSE) || session->phase != PHASE_LIVE)
        return;
    Rect box = rect(app->size.x - SPACE_XXL, app->size.y - SPACE_XXL, 48, 48);
    app->wishes.motion = true;
    UiArea area = ui_area(app->ui, box, _("Pause"));
    canvas_round_rect(app->kit.canvas, box, RADIUS_CONTROL,
                      area.hovered ? THEME_RAISED : color_fade(THEME_BACKGROUND, 0.55F));
    icon_draw(app->kit.canvas, ICON_PAUSE, rect_centre(box), 24, THEME_TEXT);
    if (area.pressed)
        session_enter(app, session, PHASE_PAUSED);
}

static void show(App *app, void *state)
{
    Session *session = state;
    ui_set_accent(app->ui, session->view->accent);
    session->phase_seconds += app->seconds;
    Phase phase = session->phase;
    if (phase == PHASE_LIVE && pause_is_asked(app, session))
        session_enter(app, session, PHASE_PAUSED);
    else if (phase == PHASE_LIVE)
        play(app, session);
    draw_level(app, session);
    if (session->outing.for_child)
        show_child_guard(app, session);
    else if (phase == PHASE_PAUSED)
        show_pause(app, session);
    else if (phase == PHASE_ASKING)
        show_microphone_question(app, session);
    else if (phase == PHASE_RESULTS)
        show_results(app, session);
    else
        show_pause_button(app, session);
    bool live = session->phase == PHASE_LIVE;
    app->wishes.keys = live;
    app->wishes.deaf |= !live && session->phase != phase;
    app->wishes.tuning = live && !session->stage->resuming;
    app->wishes.mouse = live && (session->view->traits & VIEW_CAPTURES_MOUSE);
}

static void cover(App *app, void *state)
{
    Session *session = state;
    if (session->phase == PHASE_LIVE)
        session_enter(app, session, PHASE_PAUSED);
    mixer_set_gain(session->stage->host->equipment.mixer, 0);
}

static void close_session(App *app, void *state)
{
    Session *session = state;
    keep_what_was_won(app, session);
    session_keep_unfinished(app, session);
    session_write_recording(app, session);
    stage_close(session->stage);
    replay_close(session->ghost);
    replay_close(session->unfinished);
    replay_close(session->outing.rival);
    ff_level_close(session->outing.level);
    app_save_profile_soon(app);
}

void open_play(App *app, Outing outing)
{
    Session *session = NEW(Session, 1);
    session->outing = outing;
    session->view = view_of(outing.level->game);
    session->bindings = settings_bindings(&app->settings, session->view);
    session_find_ways(app, session);
    app->for_child = outing.for_child;
    app_push(app, (Screen){.name = "play",
                           .has_sound = true,
                           .title = page_name(outing.level->header->name),
                           .state = session,
                           .show = show,
                           .cover = cover,
                           .close = close_session,
                           .look_out = look_out});
    session->stage =
        stage_open(&app->kit, (StageSetup){.level = outing.level,
                                           .seed = outing.seeded ? outing.seed : new_seed(app),
                                           .host = {.purpose = PURPOSE_PLAY,
                                                    .keeper = &app->keeper,
                                                    .bindings = &session->bindings,
                                                    .for_child = outing.for_child}});
    session_find_rival(app, session);
    session_find_unfinished(app, session);
    if (outing.level->id && !outing.campaign)
        profile_set_last_level(&app->profile, outing.level->id);
    devices_forget_menu_keys(app);
    if (app->input.unfocused)
        session_enter(app, session, PHASE_PAUSED);
}
