/* The editor as a maker meets it: through the pointer and the keys, in the whole program. */
#include "base/hash.h"
#include "editor/screens.h"
#include "editor/space/parts.h"
#include "render/gl.h"
#include "support/player.h"
#include "ui/widget.h"

#include <SDL.h>
#include <unistd.h>

static const char yard[] =
    "format: 1\ngame: magnet\nname: Yard\nsky: dawn\nstart: [0, 0.5, -8]\nthings:\n"
    "  - {at: [0, -0.5, 0], size: [24, 1, 24]}\n"
    "  - {at: [4, 1, 0], size: [2, 2, 2]} # the block\n"
    "  - {at: [-4, 0.1, 0], size: [3, 0.2, 3], plate: 300}\n"
    "  - {at: [0, 1.5, 8], size: [4, 3, 1], goal: true}\n";
enum { FLOOR = 6, BLOCK, PLATE, GOAL };

static Editor *editor_of(const Player *player)
{
    assert_screen(player, "editor");
    return *(Editor **)player->app->screens.items[player->app->screens.count - 1].state;
}

static Sheet *sheet_of(const Player *player)
{
    return editor_of(player)->shop.sheet;
}

static Space *space_of(const Player *player)
{
    return editor_of(player)->tool;
}

static const Thing *thing(const Player *player, int passage)
{
    return thing_in(sheet_of(player)->manuscript, passage);
}

static Player *start(void **state, const char *level)
{
    Player *player = *state;
    Error error;
    Sheet *sheet =
        editor_read(strchr(level, '\n') ? player_file(player, "level.yaml", level) : level, &error);
    assert_non_null(sheet);
    player->size = (Size){256, 144};
    app_start_editing(player_start(player), sheet);
    player_wait(player, 2 * PLAYER_FRAME);
    return player;
}

/* In canvas units, which is finer than this small window's points could say. */
static void point(Player *player, Vec2 at)
{
    player->app->input.pointer = v2(at.x / player->app->size.x, at.y / player->app->size.y);
    player->app->still = false;
    player_wait(player, PLAYER_FRAME);
}

static void button(Player *player, Key key, bool down)
{
    Vec2 at = player->app->input.pointer;
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = (Uint8)(key - KEY_MOUSE + 1),
                                          .state = down,
                                          .x = (int)lround(at.x * player->size.width),
                                          .y = (int)lround(at.y * player->size.height)}});
    player_wait(player, PLAYER_FRAME);
}

static void drag(Player *player, Vec2 from, Vec2 to)
{
    point(player, from);
    button(player, KEY_MOUSE_LEFT, true);
    if (v2_distance(from, to) > 0) {
        point(player, v2_lerp(from, to, 0.5));
        point(player, to);
    }
    button(player, KEY_MOUSE_LEFT, false);
    player_wait(player, PLAYER_FRAME);
}

static void click(Player *player, Vec2 at)
{
    drag(player, at, at);
}

static Vec2 seen(const Player *player, double x, double y, double z)
{
    Rect room = editor_of(player)->room;
    Vec2 at;
    assert_true(space_project(space_of(player), v3(x, y, z), &at));
    return v2_add_scaled(v2(room.x, room.y), at, room.h / CANVAS_HEIGHT);
}

static Vec2 widget(const Player *player, const char *label, int skipped)
{
    const Ui *ui = player->app->ui;
    for (const Spot *spot = ui->spots; spot < ui->spots + ui->spot_count; spot++)
        if (strcmp(spot->name, label) == 0 && skipped-- == 0)
            return rect_centre(spot->box);
    fail_msg("there is no \"%s\"", label);
    return v2(0, 0);
}

static void chord(Player *player, const char *modifier, const char *key)
{
    player_set(player, modifier, true);
    player_tap(player, key);
    player_set(player, modifier, false);
    player_wait(player, PLAYER_FRAME);
}

static void type(Player *player, const char *text)
{
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    snprintf(event.text.text, sizeof event.text.text, "%s", text);
    SDL_PushEvent(&event);
    player_wait(player, PLAYER_FRAME);
    player_tap(player, "key:Return");
}

#define assert_vector(value, ...) assert_near(v3_distance(value, v3(__VA_ARGS__)), 0, 1e-9)

/* Of the middle of the window, which only the 3D tool draws in. */
static uint64_t picture_hash(const Player *player)
{
    enum { SIDE = 96 };
    uint8_t pixels[SIDE * SIDE * 4];
    glReadPixels((player->size.width - SIDE) / 2 - 12, (player->size.height - SIDE) / 2, SIDE, SIDE,
                 GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return hash_bytes(pixels, sizeof pixels, 0);
}

static bool bubble_shows(Player *player, double field)
{
    manuscript_set_number(sheet_of(player)->manuscript, BLOCK, "field", field);
    assert_true(workshop_commit(&editor_of(player)->shop));
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        player_tap(player, "key:B");
        player_wait(player, PLAYER_FRAME);
        hashes[i] = picture_hash(player);
    }
    return hashes[0] != hashes[1];
}

static void the_bubble_of_a_ball_reaches_from_its_centre(void **state)
{
    Player *player = start(
        state, "format: 1\ngame: magnet\nname: Ball\nsky: dawn\nstart: [0, 0.5, -8]\nthings:\n"
               "  - {at: [0, -0.5, 0], size: [24, 1, 24], goal: true}\n"
               "  - {at: [0, 4, 0], shape: sphere, radius: 4, material: metal, charge: plus}\n");
    /* Until the quicker shaders are made, each frame may differ a little from the last. */
    player_wait(player, 20 * PLAYER_FRAME);
    assert_true(bubble_shows(player, 6));
    assert_false(bubble_shows(player, 3));
}

static void handles_move_resize_and_turn_in_one_step_each(void **state)
{
    Player *player = start(state, yard);
    click(player, seen(player, 4, 2, 0));
    assert_int_equal(space_only_thing(space_of(player)), BLOCK);
    drag(player, seen(player, 4, 4, 0), seen(player, 4, 7, 0));
    assert_vector(thing(player, BLOCK)->at, 4, 4, 0);
    drag(player, seen(player, 3.2, 5, -0.8), seen(player, 5.2, 5, -3.8));
    assert_vector(thing(player, BLOCK)->at, 6, 4, -3);

    player_tap(player, "key:2");
    drag(player, seen(player, 5, 4, -3), seen(player, 2, 4, -3));
    assert_vector(thing(player, BLOCK)->size, 5, 2, 2);
    assert_vector(thing(player, BLOCK)->at, 4.5, 4, -3);

    player_tap(player, "key:3");
    Vec2 centre = seen(player, 4.5, 4, -3), from = centre;
    for (int tries = 0; space_of(player)->hot_handle != 1; tries++) {
        assert_true(tries < 20);
        point(player, from = v2_add(from, v2(-8, 0)));
    }
    drag(player, from, v2_add(centre, v2(0, 80)));
    assert_vector(thing(player, BLOCK)->turn, 0, 90, 0);

    for (int i = 0; i < 4; i++) {
        assert_true(sheet_is_unsaved(sheet_of(player)));
        chord(player, "key:Left_Ctrl", "key:Z");
    }
    assert_false(sheet_is_unsaved(sheet_of(player)));
}

static void a_box_is_drawn_on_a_floor_or_a_wall(void **state)
{
    Player *player = start(state, yard);
    player_tap(player, "key:4");
    drag(player, seen(player, -8, 0, -8), seen(player, -4, 0, -5));
    assert_vector(thing(player, GOAL + 1)->size, 4, 1, 3);
    assert_vector(thing(player, GOAL + 1)->at, -6, 0.5, -6.5);
    drag(player, seen(player, 3.5, 1.5, -1), seen(player, 6, 3, -1));
    assert_vector(thing(player, GOAL + 2)->size, 2.5, 1.5, 1);
    assert_vector(thing(player, GOAL + 2)->at, 4.75, 2.25, -1.5);
}

static void copies_of_linked_things_are_linked_to_each_other(void **state)
{
    Player *player = start(state, yard);
    player_tap(player, "key:5");
    click(player, seen(player, -4, 0.2, 0));
    click(player, seen(player, 0, 2, 7.5));
    assert_string_equal(thing(player, GOAL)->needs.items[0], thing(player, PLATE)->id);

    player_tap(player, "key:1");
    Vec2 left = seen(player, 7, 0, 2), right = seen(player, -7, 0, -2);
    drag(player, v2(left.x - 30, seen(player, 0, 6, 9).y),
         v2(right.x + 30, seen(player, 6, 0, -3).y));
    assert_int_equal(sheet_selected_count(sheet_of(player)), 3);
    chord(player, "key:Left_Ctrl", "key:D");
    assert_string_equal(thing(player, PLATE + 3)->id, "plate2");
    assert_string_equal(thing(player, GOAL + 3)->needs.items[0], "plate2");

    Vec3 before = thing(player, GOAL + 3)->at;
    chord(player, "key:Left_Ctrl", "key:G");
    assert_int_equal(thing(player, GOAL + 1)->things.count, 3);
    assert_non_null(sheet_settle(sheet_of(player)));
    player_set(player, "key:Left_Shift", true);
    chord(player, "key:Left_Ctrl", "key:G");
    assert_near(v3_distance(thing(player, GOAL + 3)->at, before), 0, 1e-9);
}

static void the_panel_sets_a_property_and_what_goes_with_it(void **state)
{
    Player *player = start(state, yard);
    click(player, seen(player, 4, 2, 0));
    click(player, widget(player, "#part", 1));
    type(player, "2,5");
    click(player, widget(player, "#keyword", 3));
    click(player, widget(player, "#keyword", 0));
    assert_string_equal(sheet_of(player)->manuscript->passages.items[BLOCK]->text,
                        "  - {at: [4, 2.5, 0], charge: plus, material: metal, shape: sphere, "
                        "radius: 1} # the block\n");
    assert_non_null(sheet_settle(sheet_of(player)));
}

static void a_path_is_drawn_out_by_its_waypoint(void **state)
{
    Player *player = start(state, yard);
    click(player, widget(player, "Lift", 0));
    click(player, seen(player, -6, 0, -6));
    drag(player, seen(player, -6, 4.15, -6), seen(player, 0, 4.15, -4));
    assert_vector(thing(player, GOAL + 1)->path.through.items[0], 6, 4, 2);
}

static void everything_in_a_palette_leaves_the_level_sound(void **state)
{
    for (int i = 0; i < 2; i++) {
        Player *player = start(state, i ? "cube" : "magnet");
        const SpaceRules *rules = space_of(player)->rules;
        point(player, seen(player, 2, 0, 2));
        for (int stock = 0; stock < rules->stock_count; stock++) {
            space_choose_stock(space_of(player), &rules->stock[stock]);
            button(player, KEY_MOUSE_LEFT, true);
            button(player, KEY_MOUSE_LEFT, false);
            assert_int_equal(sheet_of(player)->manuscript->edits_done, stock + 1);
            if (!sheet_settle(sheet_of(player)))
                fail_msg("%s: %s", rules->stock[stock].label, sheet_of(player)->fault.what);
        }
        player_quit(player);
    }
}

static void play_until_back(Player *player)
{
    assert_non_null(editor_of(player)->trial.stage);
    player_set(player, "key:W", true);
    for (int frames = 0; editor_of(player)->trial.stage; frames++) {
        assert_true(frames < 200);
        app_advance(player->app, 0.1);
    }
    player_set(player, "key:W", false);
}

static void only_a_win_from_the_start_is_a_proof(void **state)
{
    Player *player = start(state, short_run);
    point(player, seen(player, 0, 0, 3));
    chord(player, "key:Left_Shift", "key:P");
    assert_near(((const World *)editor_of(player)->trial.level->definition)->start.z, 3, 0.01);
    play_until_back(player);
    assert_false(sheet_is_proved(sheet_of(player)) || sheet_is_unsaved(sheet_of(player)));
    player_tap(player, "key:P");
    play_until_back(player);
    assert_true(sheet_is_proved(sheet_of(player)));
}

static const Finder *after_the_search(Player *player)
{
    const Finder *finder = &editor_of(player)->shop.finder;
    player_wait(player, 2 * PLAYER_FRAME);
    while (task_is_busy(&finder->task) || !finder_is_about(finder, sheet_of(player)->level)) {
        input_sleep(0.05);
        editor_look_out(editor_of(player));
    }
    return finder;
}

static void the_route_finder_proves_a_level(void **state)
{
    Player *player = start(state, short_run);
    /* The second press stops the search, which would go on polishing its route. */
    for (int tries = 0; !sheet_is_proved(sheet_of(player)); tries++) {
        assert_true(tries < 8);
        player_tap(player, "key:R");
        input_sleep(0.1 * (1 << tries));
        player_tap(player, "key:R");
        after_the_search(player);
    }
    assert_true(workshop_solution(&editor_of(player)->shop)->track.count > 2);
}

static void the_physics_runs_on_a_copy(void **state)
{
    Player *player = start(state, yard);
    manuscript_set(sheet_of(player)->manuscript, BLOCK, "mass", "50");
    manuscript_set(sheet_of(player)->manuscript, BLOCK, "id", "block");
    manuscript_set(sheet_of(player)->manuscript, BLOCK, "at.1", "9");
    workshop_commit(&editor_of(player)->shop);
    player_tap(player, "key:L");
    const Space *space = space_of(player);
    while (space->live->ticks < TICKS_PER_SECOND)
        player_wait(player, PLAYER_FRAME);
    json_t *line = run_observe(space->live);
    double x, y;
    assert_int_equal(json_unpack(line, "{s{s{s[FF]}}}", "things", "block", "at", &x, &y), 0);
    json_decref(line);
    assert_near(y, 4.1, 0.6);
    assert_near(thing(player, BLOCK)->at.y, 9, 0);
}

static void a_board_is_solved_after_every_stroke(void **state)
{
    Player *player =
        start(state, "format: 1\ngame: gems\nname: Row\nboard: |\n  r..\ngoals: |\n  ..R\n");
    assert_int_equal(after_the_search(player)->routes[0].replay->ticks, 2);
    player_tap(player, "key:7");
    click(player, rect_centre(editor_of(player)->room));
    assert_string_equal(
        *(const char *const *)manuscript_value(sheet_of(player)->manuscript, "board"), "r#.\n");
    assert_int_equal(after_the_search(player)->routes[0].verdict, VERDICT_NO);
    assert_false(sheet_is_proved(sheet_of(player)));
    click(player, widget(player, "Height", 0));
    assert_int_equal(after_the_search(player)->routes[0].replay->ticks, 4);
}

static void saving_keeps_what_is_being_typed_and_closing_asks(void **state)
{
    Player *player = start(state, one_move);
    click(player, widget(player, "#name", 0));
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "Half a na"}});
    chord(player, "key:Left_Ctrl", "key:S");
    assert_string_equal(sheet_of(player)->level->header->name, "Half a na");
    assert_false(sheet_is_unsaved(sheet_of(player)));
    chord(player, "key:Left_Ctrl", "key:Z");
    chord(player, "key:Left_Ctrl", "key:W");
    player_choose(player, "Discard");
    assert_null(sheet_of(player));
    assert_int_equal(drafts_list(&player->arena).count, 0);
}

static void backing_out_of_the_offer_of_unsaved_work_keeps_it(void **state)
{
    Player *player = start(state, one_move);
    manuscript_set(sheet_of(player)->manuscript, AT_LEVEL, "name", "Later");
    assert_true(workshop_commit(&editor_of(player)->shop));
    player_quit(player);
    start(state, one_move);
    assert_true(player_sees(player, "Restore it"));
    player_press(player, UI_BACK);
    player_quit(player);
    assert_int_equal(drafts_list(&player->arena).count, 1);
}

static void a_draft_past_the_limit_is_listed_and_says_why_it_stays_shut(void **state)
{
    Player *player = *state;
    const char *file = player_file(player, "data/fivefold/drafts/1.yaml", "# draft of: \"\"\n");
    assert_int_equal(truncate(file, DOCUMENT_MOST_BYTES + 1), 0);
    open_editor(player_start(player), NULL);
    player_wait(player, PLAYER_FRAME);
    player_choose(player, "1.yaml");
    assert_null(sheet_of(player));
    assert_true(player_sees_toast(player, "limit of 64 MiB"));
    assert_true(file_exists(file));
}

static void orbiting_keeps_the_point_under_the_pointer_in_place(void **state)
{
    Player *player = start(state, yard);
    Vec2 held = seen(player, 4, 2, 0), other = seen(player, -4, 0, 0);
    point(player, held);
    button(player, KEY_MOUSE_RIGHT, true);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = 150, .yrel = 40}});
    button(player, KEY_MOUSE_RIGHT, false);
    assert_near(v2_distance(seen(player, 4, 2, 0), held), 0, 6);
    assert_true(v2_distance(seen(player, -4, 0, 0), other) > 40);
}

static void a_pad_gets_in_and_out_from_the_menu(void **state)
{
    Player *player = *state;
    player->hands = HANDS_ON_PAD;
    player_start_at_menu(player);
    player_choose(player, "Make a level");
    player_choose(player, "Runner");
    assert_non_null(sheet_of(player));
    player_press(player, UI_BACK);
    player_press(player, UI_BACK);
    assert_screen(player, "front");
}

static void stir(Player *player, Random *random)
{
    static const char *const keys[] = {
        "key:1",      "key:2",   "key:3",      "key:4",         "key:5",      "key:Z",
        "key:Y",      "key:C",   "key:V",      "key:D",         "key:G",      "key:A",
        "key:H",      "key:J",   "key:L",      "key:F",         "key:Delete", "key:Up",
        "key:Escape", "key:Tab", "key:Return", "key:Left_Shift"};
    int kind = random_below(random, 10);
    Vec2 at = {random_between(random, 0, 1280), 0};
    at.y = random_between(random, 50, 720);
    if (kind < 3)
        point(player, kind ? at : v2_lerp(at, v2(600, 400), 0.8));
    else if (kind < 6)
        button(player, KEY_MOUSE_LEFT, !player->app->input.held[KEY_MOUSE_LEFT]);
    else if (kind < 8)
        player_tap(player, keys[random_below(random, COUNT_OF(keys))]);
    else
        chord(player, "key:Left_Ctrl", keys[random_below(random, COUNT_OF(keys))]);
}

static void whatever_is_pressed_undo_leads_back(void **state)
{
    for (int trial = 0; trial < soaked(game_count()); trial++) {
        Random random = random_stream(4, (uint64_t)trial);
        Player *player = start(state, game_at(trial % game_count())->name);
        Sheet *sheet = sheet_of(player);
        char *first = manuscript_text(sheet->manuscript);
        for (int i = 0; i < 60 && sheet_of(player) == sheet; i++)
            stir(player, &random);
        while (sheet_of(player) == sheet && manuscript_can_undo(sheet->manuscript))
            manuscript_undo(sheet->manuscript);
        if (sheet_of(player) == sheet && sheet_settle(sheet))
            assert_string_equal(sheet->level->header->source, first);
        free(first);
        player_quit(player);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(handles_move_resize_and_turn_in_one_step_each),
        PLAYER_TEST(the_bubble_of_a_ball_reaches_from_its_centre),
        PLAYER_TEST(a_box_is_drawn_on_a_floor_or_a_wall),
        PLAYER_TEST(copies_of_linked_things_are_linked_to_each_other),
        PLAYER_TEST(the_panel_sets_a_property_and_what_goes_with_it),
        PLAYER_TEST(a_path_is_drawn_out_by_its_waypoint),
        PLAYER_TEST(everything_in_a_palette_leaves_the_level_sound),
        PLAYER_TEST(only_a_win_from_the_start_is_a_proof),
        PLAYER_TEST(the_route_finder_proves_a_level),
        PLAYER_TEST(the_physics_runs_on_a_copy),
        PLAYER_TEST(a_board_is_solved_after_every_stroke),
        PLAYER_TEST(saving_keeps_what_is_being_typed_and_closing_asks),
        PLAYER_TEST(backing_out_of_the_offer_of_unsaved_work_keeps_it),
        PLAYER_TEST(a_draft_past_the_limit_is_listed_and_says_why_it_stays_shut),
        PLAYER_TEST(orbiting_keeps_the_point_under_the_pointer_in_place),
        PLAYER_TEST(a_pad_gets_in_and_out_from_the_menu),
        PLAYER_TEST(whatever_is_pressed_undo_leads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
