/* Who is playing: profiles, known by their pictures so that a child can find their own. */
#include "app/page.h"

#include <stdio.h>

enum { COLUMNS = 4, NAME_BYTES = 40 };

typedef struct Player {
    int number, picture;
    ShortText title;
} Player;

typedef struct Players {
    Player players[MOST_PROFILES];
    int count;
    bool listed;
} Players;

typedef struct Looks {
    char name[NAME_BYTES];
    bool asking; /* whether to remove the profile */
} Looks;

static void retire(App *app)
{
    Error error;
    app_save_profile(app);
    if (!app_report_write(app, profile_retire(&app->profile, &error), &error))
        return;
    int numbers[MOST_PROFILES] = {1};
    profile_numbers(app->saves, numbers);
    household_choose(app, numbers[0]);
    app_pop(app);
}

static void show_pictures(App *app, const Looks *looks, Rect grid)
{
    const int columns = 6;
    double size = lesser((grid.w + SPACE_M) / columns - SPACE_M, (grid.h - SPACE_M) / 2);
    for (int i = 0; i < AVATAR_COUNT; i++) {
        Rect cell = rect_cell(grid, columns, size, SPACE_M, i);
        bool chosen = i == app->profile.picture % AVATAR_COUNT;
        ui_push_scope(app->ui, i);
        if (chosen)
            ui_prefer_next(app->ui);
        if (ui_card(app->ui, cell, "picture").pressed)
            profile_set_looks(&app->profile, looks->name, i);
        ui_pop_scope(app->ui);
        avatar_draw(app->kit.canvas, i, rect_centre(cell), 0.78 * size);
        if (chosen) {
            Vec2 corner = {cell.x + cell.w - 18, cell.y + 18};
            canvas_circle(app->kit.canvas, corner, 14, THEME_GOOD);
            icon_draw(app->kit.canvas, ICON_CHECK, corner, 18, THEME_BACKGROUND);
        }
    }
}

static void show_looks(App *app, void *state)
{
    Looks *looks = state;
    Ui *ui = app->ui;
    Rect column = page_column(app, page_begin(app, profile_title(&app->profile).text));
    show_pictures(app, looks, rect_cut_top(&column, lesser(column.w / 3, 280), SPACE_L));
    if (ui_text_field(ui, ui_row(ui, &column), _("Name"), looks->name, sizeof looks->name))
        profile_set_looks(&app->profile, looks->name, app->profile.picture);
    if (ui_main_button(ui, ui_row(ui, &column), ICON_CHECK, _("Done")))
        app_pop(app);
    bool asked = looks->asking;
    looks->asking |= ui_button(ui, rect_cut_bottom(&column, ui_row_height(ui), 0), ICON_BIN,
                               _("Remove this player"));
    page_end(app);
    const char *const answers[] = {_("Remove"), _("Keep")};
    int answer = asked ? ui_dialog(ui, _("Remove this player?"),
                                   _("Their progress will no longer be shown. The files stay in "
                                     "the folder of saves."),
                                   answers, COUNT_OF(answers))
                       : -1;
    looks->asking &= answer < 0;
    if (answer == 0)
        retire(app);
}

static void close_looks(App *app, void *state)
{
    (void)state;
    app_save_profile(app);
}

static void open_looks(App *app)
{
    Looks *looks = NEW(Looks, 1);
    ShortText name = text_excerpt(app->profile.name);
    if (snprintf(looks->name, sizeof looks->name, "%s", name.text) >= NAME_BYTES)
        looks->name[0] = '\0';
    app_push(app,
             (Screen){.name = "looks", .state = looks, .show = show_looks, .close = close_looks});
}

static Player player_of(const Profile *profile)
{
    return (Player){profile->number, profile->picture % AVATAR_COUNT, profile_title(profile)};
}

static Player read_player(App *app, int number)
{
    Profile profile;
    Error error;
    SaveState state = profile_load(&profile, app->saves, number, &error);
    if (state == SAVE_MENDED)
        app_show_save_state(app, state, &error);
    Player player = player_of(&profile);
    profile_free(&profile);
    return player;
}

static void list_players(App *app, Players *players)
{
    /* A first profile exists only once it has been saved. */
    int numbers[MOST_PROFILES];
    app->profile.changed |= !profile_is_on_disk(&app->profile);
    app_save_profile(app);
    players->count = profile_numbers(app->saves, numbers);
    for (int i = 0; i < players->count; i++)
        players->players[i] = numbers[i] == app->profile.number ? player_of(&app->profile)
                                                                : read_player(app, numbers[i]);
    players->listed = true;
}

static void add_player(App *app, const Players *players)
{
    int number = 1;
    while (number <= players->count && players->players[number - 1].number == number)
        number++;
    household_choose(app, number);
    profile_set_looks(&app->profile, "", (number - 1) % AVATAR_COUNT);
    open_looks(app);
}

/* The card of a player, or with none, the one that adds a player. */
static bool show_card(App *app, Rect card, const Player *player)
{
    const char *title = player ? player->title.text : _("New player");
    if (player && player->number == app->profile.number)
        ui_prefer_next(app->ui);
    UiArea area = ui_card(app->ui, card, title);
    TextStyle style = ui_text(app->ui, TEXT_LABEL);
    style.align = ALIGN_CENTRE;
    card = rect_inset(card, SPACE_S, SPACE_M);
    page_fitted(app, rect_cut_bottom(&card, 1.4 * style.size, SPACE_S), style, title);
    double size = lesser(card.w, card.h) * (0.9 + 0.1 * area.glow);
    if (player)
        avatar_draw(app->kit.canvas, player->picture, rect_centre(card), size);
    else
        icon_draw(app->kit.canvas, ICON_PLUS, rect_centre(card), size / 2, THEME_MUTED);
    return area.pressed;
}

static void show_players(App *app, void *state)
{
    Players *players = state;
    if (!players->listed)
        list_players(app, players);
    Rect room = page_column(app, page_begin(app, _("Who is playing?")));
    Rect button = rect_cut_bottom(&room, ui_row_height(app->ui), SPACE_M);
    int cards = lesser_int(players->count + 1, MOST_PROFILES), columns = lesser_int(cards, COLUMNS),
        rows = (cards + COLUMNS - 1) / COLUMNS;
    double height = lesser((room.h + SPACE_M) / rows - SPACE_M, 220);
    Rect grid = rect_around(rect_centre(room), lesser(room.w, columns * 220),
                            rows * (height + SPACE_M) - SPACE_M);
    for (int i = 0; i < cards; i++) {
        const Player *player = i < players->count ? &players->players[i] : NULL;
        ui_push_scope(app->ui, i);
        bool pressed = show_card(app, rect_cell(grid, columns, height, SPACE_M, i), player);
        ui_pop_scope(app->ui);
        if (pressed && player) {
            household_choose(app, player->number);
            app_pop(app);
        } else if (pressed) {
            add_player(app, players);
        }
    }
    if (ui_button(app->ui, button, ICON_PENCIL,
                  arena_format(&app->scratch, _("Change %s"), profile_title(&app->profile).text)))
        open_looks(app);
    page_end(app);
}

static void cover_players(App *app, void *state)
{
    (void)app;
    ((Players *)state)->listed = false;
}

void open_profiles(App *app)
{
    app_push(app, (Screen){.name = "players",
                           .state = NEW(Players, 1),
                           .show = show_players,
                           .cover = cover_players});
}
