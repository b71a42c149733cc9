/* The editor, worked by keys and mouse. An action's time is that of the longest frame it causes. */
#include "editor/editor.h"
#include "paths.h"

#include <SDL.h>

enum { FRAMES = 11, PROGRAM_MAKING_FRAMES = 12, SEARCHED_SPOTS = 200 };

static void point_at(int x, int y)
{
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 1}});
}

static double with_ctrl(Player *player, const char *key)
{
    player_set(player, "key:Left_Ctrl", true);
    double seconds = window_tap(player, key);
    player_set(player, "key:Left_Ctrl", false);
    window_frame(player);
    return seconds;
}

static void insist_on_change(const Sheet *sheet, unsigned *version)
{
    Error error;
    insist(sheet->manuscript->version != *version || fail(&error, "an edit changed nothing"),
           &error);
    *version = sheet->manuscript->version;
}

static void time_things(Player *player, const Sheet *sheet, const Game *game)
{
    unsigned version = sheet->manuscript->version;
    int x = 600, y = 380;
    double picking = 0;
    for (int i = 0; i < SEARCHED_SPOTS && !sheet_selected_count(sheet); i++) {
        point_at(x = 400 + i * 37 % 400, y = 300 + i * 53 % 200);
        window_frame(player);
        picking = window_tap(player, "mouse:left");
    }
    report("editor, picking", game, picking);
    player_set(player, "mouse:left", true);
    double dragging = 0;
    for (int i = 0; i < FRAMES; i++) {
        dragging += window_frame(player) / FRAMES;
        point_at(x += 9, y);
    }
    report("editor, a frame of dragging", game, dragging);
    player_set(player, "mouse:left", false);
    report("editor, one change", game, window_longest_frame(player, 3));
    insist_on_change(sheet, &version);
    with_ctrl(player, "key:A");
    report("editor, moving everything", game, window_tap(player, "key:Up"));
    insist_on_change(sheet, &version);
    report("editor, undo", game, with_ctrl(player, "key:Z"));
    insist_on_change(sheet, &version);
}

static void time_board(Player *player, const Sheet *sheet, const Game *game)
{
    unsigned version = sheet->manuscript->version;
    double painting = 0;
    for (int i = 0; i < SEARCHED_SPOTS && sheet->manuscript->version == version; i++) {
        point_at(500 + i * 37 % 200, 300 + i * 53 % 200);
        window_frame(player);
        painting = window_tap(player, "mouse:left");
    }
    report("editor, one change", game, painting);
    insist_on_change(sheet, &version);
    report("editor, undo", game, with_ctrl(player, "key:Z"));
    insist_on_change(sheet, &version);
}

void time_editor(Inputs *inputs, const Game *game)
{
    Player *player = window_start(inputs);
    open_credits(player->app);
    window_frame(player);
    Error error;
    double start = timer_seconds();
    Sheet *sheet = sheet_open(input_path(inputs, game, "yaml"), &error);
    insist(sheet, &error);
    open_editor(player->app, sheet);
    window_frame(player);
    report("editor, opening", game, timer_seconds() - start);
    window_longest_frame(player, PROGRAM_MAKING_FRAMES);
    report("editor, a frame", game, window_median_frame(player, FRAMES));
    if (game == game_named("gems"))
        time_board(player, sheet, game);
    else if (schema_find(game->schema, "things"))
        time_things(player, sheet, game);
    sheet->needs_home = true; /* so that the input stays as it is */
    report("editor, saving", game, with_ctrl(player, "key:S"));
    insist(!sheet->needs_home || fail(&error, "the level was not saved"), &error);
    remove(sheet->path);
    sheet_abandon(sheet);
    window_stop(player);
}
