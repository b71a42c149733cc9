/* The front menu: every game alive in a tile of its own. */
#include "app/page.h"

#include <stdio.h>

enum { MOST_TILES = 16 };

typedef struct Front {
    Showcase tiles[MOST_TILES];
    int opened; /* one more each frame, so that the menu answers at once */
    bool shown;
} Front;

/* A level far enough into the game to show what it is about. */
static const PackEntry *entry_to_show(const Pack *pack, const GameView *view)
{
    const PackEntry *entries = pack->entries.items;
    for (int i = 0; view->demonstrate && i < pack->entries.count; i++)
        if (entries[i].endless)
            return &entries[i];
    for (int i = pack->entries.count / 3; i < pack->entries.count; i++)
        if (entries[i].proof)
            return &entries[i];
    return entries;
}

static void open_next_tile(App *app, Front *front)
{
    const Game *game = game_at(front->opened);
    const Pack *pack = app_pack(app, game);
    if (pack->entries.count)
        showcase_open(app, &front->tiles[front->opened], entry_to_show(pack, view_of(game)), true);
    front->opened++;
}

static void draw_progress(App *app, Rect *line, const Game *game)
{
    Progress progress = progress_of(&app->profile, app_pack(app, game));
    if (!progress.total)
        return;
    char text[32];
    snprintf(text, sizeof text, "%d / %d", progress.done, progress.total);
    TextStyle style = ui_text(app->ui, TEXT_SMALL);
    style.color = progress.done == progress.total ? THEME_GOOD : THEME_MUTED;
    double width = canvas_text_width(app->kit.canvas, style, text) + 2;
    canvas_text_in(app->kit.canvas, rect_cut_right(line, width, SPACE_S), style, text);
}

/* Where they would have to shrink too far, the titles stand alone. */
static bool taglines_fit(App *app, double width)
{
    for (int i = 0; i < game_count(); i++)
        if (0.75 * canvas_text_width(app->kit.canvas, ui_text(app->ui, TEXT_SMALL),
                                     _(view_of(game_at(i))->tagline)) >
            width - 2 * SPACE_M)
            return false;
    return true;
}

static void show_tile(App *app, Front *front, int index, Rect box)
{
    Canvas *canvas = app->kit.canvas;
    const GameView *view = view_of(game_at(index));
    ui_set_accent(app->ui, view->accent);
    UiArea area = ui_area(app->ui, box, _(view->title));
    TextStyle title = ui_text(app->ui, TEXT_LABEL), tagline = ui_text(app->ui, TEXT_SMALL);
    tagline.size *= taglines_fit(app, box.w);
    title.size *= 1.15;
    title.weight = WEIGHT_HEAVY;
    title.color = color_mix(THEME_TEXT, view->accent, (float)area.glow);
    Rect picture = box;
    Rect label = rect_cut_bottom(&picture, 1.3 * (title.size + tagline.size) + SPACE_M, 0);
    /* Only a free camera can fill a shape wider than 21:9; the label hides what is left over. */
    if (!(view->traits & VIEW_CAPTURES_MOUSE))
        picture.h = clamp(picture.w / 2.3, picture.h, box.h);
    showcase_show(app, &front->tiles[index], picture);
    canvas_rect(canvas, label, color_mix(THEME_PANEL, THEME_RAISED, (float)area.glow * 0.6F));
    label = rect_inset(label, SPACE_M, SPACE_S);
    Rect line = rect_cut_top(&label, 1.3 * title.size, 0);
    if (index < front->opened)
        draw_progress(app, &line, view->game);
    page_fitted(app, line, title, _(view->title));
    if (tagline.size > 0)
        page_fitted(app, label, tagline, _(view->tagline));
    canvas_mask_corners(canvas, box, RADIUS_CONTROL, THEME_BACKGROUND);
    ui_focus_ring(app->ui, box, RADIUS_CONTROL, area.glow);
    ui_set_accent(app->ui, THEME_ACCENT);
    if (area.pressed)
        open_levels(app, view->game);
}

/* Fewer and larger above, more and smaller below. */
static void show_tiles(App *app, Front *front, Rect room)
{
    int count = lesser_int(game_count(), MOST_TILES), above = count / 2;
    Rect top = rect_cut_top(&room, 0.52 * room.h, SPACE_M);
    for (int i = 0; i < count; i++)
        show_tile(app, front, i,
                  i < above ? rect_cell(top, above, top.h, SPACE_M, i)
                            : rect_cell(room, count - above, room.h, SPACE_M, i - above));
}

static void draw_logo(App *app, Rect *header)
{
    Canvas *canvas = app->kit.canvas;
    Vec2 centre = rect_centre(rect_cut_left(header, 48, SPACE_M));
    for (int i = 0; i < game_count(); i++) {
        canvas_push(canvas);
        canvas_translate(canvas, centre);
        canvas_rotate(canvas, TAU * i / game_count());
        const Vec2 petal[] = {{0, -3}, {-9, -15}, {0, -26}, {9, -15}};
        canvas_polygon(canvas, petal, COUNT_OF(petal), view_of(game_at(i))->accent);
        canvas_pop(canvas);
    }
    TextStyle style = theme_text(TEXT_TITLE, 0.75);
    double width = canvas_text(canvas, v2(header->x, centre.y), style, "Fivefold");
    rect_cut_left(header, width, SPACE_L);
}

static const PackEntry *entry_to_continue(App *app, const Front *front)
{
    for (int i = 0; i < front->opened; i++) {
        const Pack *pack = app_pack(app, game_at(i));
        int index = pack_index_of(pack, app->profile.last_level);
        if (index >= 0)
            return &pack->entries.items[index];
    }
    return NULL;
}

static void show_header(App *app, const Front *front, Rect header)
{
    draw_logo(app, &header);
    Rect badge = rect_cut_right(&header, header.h, SPACE_M);
    UiArea area = ui_area(app->ui, badge, _("Players"));
    avatar_draw(app->kit.canvas, app->profile.picture % AVATAR_COUNT, rect_centre(badge), badge.h);
    ui_focus_ring(app->ui, badge, badge.h / 2, area.glow);
    if (area.pressed)
        open_profiles(app);
    const PackEntry *entry = entry_to_continue(app, front);
    if (!entry)
        return;
    char label[200];
    snprintf(label, sizeof label, _("Continue: %s"), page_name(entry->name));
    double width =
        canvas_text_width(app->kit.canvas, ui_text(app->ui, TEXT_LABEL), label) + 3 * SPACE_XL;
    if (!app->pressed_any)
        ui_focus_next(app->ui);
    if (ui_main_button(app->ui, rect_cut_right(&header, lesser(width, header.w), 0), ICON_PLAY,
                       label)) {
        open_levels(app, entry->game);
        open_play_at(app, entry->path, (Outing){0});
    }
}

static void open_home_made(App *app)
{
    open_folder_of_levels(app, app_folder(app, "levels"));
}

static void make_a_level(App *app)
{
    open_editor(app, NULL);
}

static void leave(App *app)
{
    app->leaving = true;
}

static const struct {
    Icon icon;
    const char *label;
    void (*open)(App *app);
} footer_buttons[] = {
    {ICON_PENCIL, N_("Make a level"), make_a_level}, {ICON_EYE, N_("Replays"), open_shelf},
    {ICON_FOLDER, N_("Home-made"), open_home_made},  {ICON_SETTINGS, N_("Settings"), open_settings},
    {ICON_HEART, N_("Credits"), open_credits},       {ICON_EXIT, N_("Quit"), leave},
};

static double footer_label_width(App *app, int index)
{
    return canvas_text_width(app->kit.canvas, ui_text(app->ui, TEXT_LABEL),
                             _(footer_buttons[index].label));
}

/* What each of the first buttons gets beyond its label, if the rest show only their icons. */
static double footer_padding(App *app, Rect footer, int labelled)
{
    double spare = footer.w - (COUNT_OF(footer_buttons) - 1) * SPACE_S;
    for (int i = 0; i < COUNT_OF(footer_buttons); i++)
        spare -= i < labelled ? footer_label_width(app, i) : footer.h;
    return spare / labelled;
}

static void show_footer(App *app, Rect footer)
{
    double with_icon = 2 * SPACE_M + 40 * app->settings.text_size;
    int labelled = COUNT_OF(footer_buttons);
    while (labelled > 1 && footer_padding(app, footer, labelled) < SPACE_XL)
        labelled--;
    double padding = footer_padding(app, footer, labelled);
    for (int i = 0; i < COUNT_OF(footer_buttons); i++) {
        Rect box = rect_cut_left(
            &footer, i < labelled ? footer_label_width(app, i) + padding : footer.h, SPACE_S);
        Icon icon = footer_buttons[i].icon;
        const char *label = _(footer_buttons[i].label);
        if (i < labelled ? ui_button(app->ui, box, padding > with_icon ? icon : ICON_NONE, label)
                         : ui_icon_button(app->ui, box, icon, label, false))
            footer_buttons[i].open(app);
    }
}

static void show(App *app, void *state)
{
    Front *front = state;
    if (front->opened < lesser_int(game_count(), MOST_TILES)) {
        if (front->shown)
            open_next_tile(app, front);
        app->wishes.motion = front->shown = true;
    }
    ui_screen(app->ui, "front");
    canvas_rect(app->kit.canvas, rect(0, 0, app->size.x, app->size.y), THEME_BACKGROUND);
    Rect room = page_room(app);
    Rect header = rect_cut_top(&room, greater(ui_row_height(app->ui), 52), SPACE_M);
    Rect footer = rect_cut_bottom(&room, ui_row_height(app->ui), SPACE_M);
    show_tiles(app, front, room);
    show_header(app, front, header);
    show_footer(app, footer);
}

static void close_tiles(App *app, void *state)
{
    (void)app;
    Front *front = state;
    for (int i = 0; i < MOST_TILES; i++)
        showcase_close(&front->tiles[i]);
    *front = (Front){0};
}

void open_front(App *app)
{
    app_push(app, (Screen){.name = "front",
                           .state = NEW(Front, 1),
                           .show = show,
                           .cover = close_tiles,
                           .close = close_tiles});
}
