/* Every screen, at each shape of window and size of text. A layout depends only on the shape, so
 * the windows are small; with SHOTS set to a folder they are full size, and each is saved there. */
#include "editor/editor.h"
#include "editor/sheet.h"
#include "render/canvas_batch.h"
#include "render/gl.h"
#include "support/player.h"
#include "ui/widget.h"

#include <SDL.h>

typedef struct Viewing {
    Size size;
    double text_size;
    const char *language;
} Viewing;

static void check_spots(const App *app, const char *name)
{
    const Ui *ui = app->ui;
    for (const Spot *spot = ui->spots; spot < ui->spots + ui->spot_count; spot++) {
        Rect inside = rect_common(spot->box, rect(0, 0, app->size.x, app->size.y));
        if (inside.w < spot->box.w - 0.5 || (!spot->scroll && inside.h < spot->box.h - 0.5))
            fail_msg("%s: \"%s\" leaves the screen", name, spot->name);
        for (const Spot *other = ui->spots; other < spot; other++) {
            Rect shared = rect_common(spot->box, other->box);
            if (spot->scroll == other->scroll && shared.w > 0.5 && shared.h > 0.5)
                fail_msg("%s: \"%s\" overlaps \"%s\"", name, spot->name, other->name);
        }
    }
}

static void look(Player *player, const char *screen)
{
    App *app = player->app;
    const char *shots = getenv("SHOTS");
    const char *name =
        arena_format(&player->arena, "%dx%d-text%.0f%s-%s", player->size.width, player->size.height,
                     100 * app->settings.text_size, getenv("LANGUAGE"), screen);
    for (int frame = 0; frame < (shots ? 12 : 3); frame++)
        app_advance(app, 0.1);
    app->kit.canvas->cut_lines = 0;
    player_window_event(player, SDL_WINDOWEVENT_EXPOSED);
    Error error;
    if (shots)
        assert_true(gl_save_picture(arena_format(&player->arena, "%s/%s.png", shots, name),
                                    player->size.width, player->size.height, &error));
    assert_near(app->size.x / app->size.y, (double)player->size.width / player->size.height, 0.01);
    check_spots(app, name);
    if (app->kit.canvas->cut_lines)
        print_error("%s: a line of text is cut short\n", name);
    player->faults += app->kit.canvas->cut_lines;
}

static void look_and_leave(Player *player, const char *screen)
{
    look(player, screen);
    app_pop(player->app);
}

static void fill_best_runs(Player *player, uint64_t level_hash)
{
    ShortText hash = text_of_hash(level_hash);
    for (int i = 1; i < BEST_RUNS; i++)
        profile_add_record(&player->app->profile, (Record){.level = "cube",
                                                           .hash = hash.text,
                                                           .name = "Short run",
                                                           .text = "12:34.56",
                                                           .score = 1e9 + i,
                                                           .medal = i % 4,
                                                           .won = true,
                                                           .assisted = i > 3,
                                                           .when = 1.8e12 + i});
}

static void look_at_play(Player *player)
{
    App *app = player->app;
    fill_best_runs(player, player_session(player)->outing.level->hash);
    player_set(player, "key:W", true);
    player_wait_for_results(player);
    player_set(player, "key:W", false);
    look(player, "results");
    player_choose(player, _("Play again"));
    player_pause(player);
    look_and_leave(player, "pause-cube");
    const PackEntry *first = app_pack(app, game_named("magnet"))->entries.items;
    app->settings.show_inputs = true;
    open_viewer_at(app, first->proof);
    look_and_leave(player, "replay");
    open_play_at(app, "garden/free", (Outing){0});
    look(player, "microphone");
    player_press(player, UI_BACK);
    player_pause(player);
    look_and_leave(player, "pause");
    fill_best_runs(player, first->hash);
    profile_set_last_level(&app->profile, first->id);
    open_ending(app, first->game, 0, -1);
    look_and_leave(player, "ending");
}

static void look_at_menus(Player *player)
{
    App *app = player->app;
    player_wait(player, 0.3);
    look(player, "front");
    for (int i = 0; i < game_count(); i++) {
        open_levels(app, game_at(i));
        look_and_leave(player, arena_format(&player->arena, "levels-%s", game_at(i)->name));
        open_rebinding(app, view_of(game_at(i)));
        look_and_leave(player, arena_format(&player->arena, "keys-%s", game_at(i)->name));
    }
    open_settings(app);
    for (int tab = 1; tab <= 4; tab++) {
        look(player, arena_format(&player->arena, "settings-%d", tab));
        player_press(player, UI_TAB_RIGHT);
    }
    open_folder_of_levels(app, app_folder(app, "levels"));
    look_and_leave(player, "home-made");
    open_shelf(app);
    look_and_leave(player, "shelf");
    open_credits(app);
    look_and_leave(player, "credits");
    open_profiles(app);
    look(player, "players");
    player_choose(player, _("New player"));
    look(player, "new-player");
}

static void look_at_games(Player *player)
{
    App *app = player->app;
    for (int i = 0; i < game_count(); i++) {
        open_play_at(app, app_pack(app, game_at(i))->entries.items->path, (Outing){0});
        player_wait(player, PLAYER_FRAME);
        if (player_session(player)->phase == PHASE_ASKING)
            player_choose(player, _("Play without"));
        look_and_leave(player, arena_format(&player->arena, "play-%s", game_at(i)->name));
    }
}

static void look_at_editor(Player *player)
{
    open_editor(player->app, NULL);
    look_and_leave(player, "editor");
    for (int i = 0; i < game_count(); i++) {
        Sheet *sheet = editor_read(game_at(i)->name, &(Error){0});
        sheet->recovered = i == 0;
        open_editor(player->app, sheet);
        look_and_leave(player, arena_format(&player->arena, "editor-%s", game_at(i)->name));
    }
}

static void look_at_everything(Player *player, Viewing viewing)
{
    int shrink = getenv("SHOTS") ? 1 : viewing.size.height / 120;
    player->size = (Size){viewing.size.width / shrink, viewing.size.height / shrink};
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("LANGUAGE", viewing.language, 1);
    player_file(
        player, "data/fivefold/levels/mine.yaml",
        "format: 1\ngame: gems\nname: Ένα βήμα, один шаг, à côté\nboard: R..\ngoals: .r.\n");
    player_file(player, "config/fivefold/settings.yaml",
                arena_format(&player->arena, "text_size: %g\n", viewing.text_size));
    player_file(player, "level.replay", "");
    player_file(player, "level.fast.replay", "");
    player_start_level(player, short_run, (Outing){0});
    player->app->settings.ghost = GHOST_FAST;
    look_at_play(player);
    look_at_menus(player);
    assert_string_equal(_("Quit"), *viewing.language ? "Beenden" : "Quit");
    if (*viewing.language || getenv("SHOTS"))
        look_at_games(player);
    look_at_editor(player);
    assert_int_equal(player->faults, 0);
}

static void at_800_by_600(void **state)
{
    look_at_everything(*state, (Viewing){{800, 600}, 1, ""});
}

static void at_1280_by_720(void **state)
{
    look_at_everything(*state, (Viewing){{1280, 720}, 1, ""});
}

static void at_3440_by_1440(void **state)
{
    look_at_everything(*state, (Viewing){{3440, 1440}, 1, ""});
}

static void at_3440_by_1440_with_the_largest_text(void **state)
{
    look_at_everything(*state, (Viewing){{3440, 1440}, 1.5, ""});
}

static void at_800_by_600_with_the_largest_text_in_german(void **state)
{
    look_at_everything(*state, (Viewing){{800, 600}, 1.5, "de"});
}

/* An argument picks some of them, such as "*german". */
int main(int count, char **arguments)
{
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(at_800_by_600),
        PLAYER_TEST(at_1280_by_720),
        PLAYER_TEST(at_3440_by_1440),
        PLAYER_TEST(at_3440_by_1440_with_the_largest_text),
        PLAYER_TEST(at_800_by_600_with_the_largest_text_in_german),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
