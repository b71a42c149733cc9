#include "base/random.h"
#include "editor/patch.h"
#include "editor/space/arrange.h"
#include "engine/pack.h"
#include "support/support.h"

#include <string.h>

#define HEAD "format: 1\ngame: cube\nname: T\nstart: [0, 1, 0]\n"

static Manuscript *opened(const char *text)
{
    Error error;
    Manuscript *manuscript = manuscript_open(text, &error);
    if (!manuscript)
        fail_msg("%s\nin:\n%s", error_text(&error).text, text);
    return manuscript;
}

static void commit(Manuscript *manuscript)
{
    Error error;
    if (!manuscript_commit(manuscript, 0, &error))
        fail_msg("%s", error_text(&error).text);
}

static void assert_text(const Manuscript *manuscript, const char *wanted)
{
    char *text = manuscript_text(manuscript);
    assert_string_equal(text, wanted);
    free(text);
}

static int last_item(const Manuscript *manuscript)
{
    int at = manuscript->passages.count - 1;
    while (manuscript->passages.items[at]->kind != PASSAGE_ITEM)
        at--;
    return at;
}

static void one_change_touches_one_place(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {"  - {at: [1,2,3],   size: [1, 1, 1]} # é\n", "at.1", "9",
         "  - {at: [1,9,3],   size: [1, 1, 1]} # é\n"},
        {"  - {id: ééé, AT: [1, 2, 3]}\n", "at", "[0, 0, 0]", "  - {id: ééé, AT: [0, 0, 0]}\n"},
        {"  - {}\n", "goal", "true", "  - {goal: true}\n"},
        {"  - { id: a, }\n", "goal", "true", "  - { id: a, goal: true, }\n"},
        {"  - {id: a # why\n    }\n", "goal", "true", "  - {id: a, goal: true # why\n    }\n"},
        {"  - {id: a}\n", "path.through.0", "[0, 1, 0]",
         "  - {id: a, path: {through: [[0, 1, 0]]}}\n"},
        {"  - {id: a, goal: true, mass: 10}\n", "goal", NULL, "  - {id: a, mass: 10}\n"},
        {"  - {id: a, mass: 10}\n", "mass", NULL, "  - {id: a}\n"},
        {"  - {id: a,\n     mass: 10}\n", "mass", NULL, "  - {id: a}\n"},
        {"  - {id: a,\n     mass: 10,\n     goal: on}\n", "mass", NULL,
         "  - {id: a,\n     goal: on}\n"},
        {"  - {id: a}\n", "mass", NULL, "  - {id: a}\n"},
        {"  - {needs: [a, b]}\n", "needs.2", "c", "  - {needs: [a, b, c]}\n"},
        {"- id: a # one\n  mass: 10 # two\n", "goal", "true",
         "- id: a # one\n  mass: 10 # two\n  goal: true\n"},
        {"- id: a\n  mass: 10 # two\n", "mass", NULL, "- id: a\n  # two\n"},
        {"- id: a\n  mass: 10\n", "id", NULL, "- mass: 10\n"},
        {"- id: a\n", "id", NULL, "- {}\n"},
        {"- id:\n  mass: 10\n", "id", "b", "- id: b\n  mass: 10\n"},
        {"- needs:\n  - a # x\n  - b\n", "needs.2", "c", "- needs:\n  - a # x\n  - b\n  - c\n"},
        {"- needs:\n  - a\n  - b # x\n", "needs.0", NULL, "- needs:\n  - b # x\n"},
        {"- needs:\n  - a\n  goal: on\n", "needs.0", NULL, "- needs:\n   []\n  goal: on\n"},
        {"  - &w {mass: 10}\n  - {<<: *w}\n", "mass", "20",
         "  - &w {mass: 10}\n  - {mass: 20, <<: *w}\n"},
        {"  - {at: &p [1, 2, 3]}\n  - {at: *p, id: a}\n", "at.0", "7",
         "  - {at: &p [1, 2, 3]}\n  - {at: [7, 2, 3], id: a}\n"},
        {"  - &w {mass: 10}\n  - *w # again\n", "id", "a",
         "  - &w {mass: 10}\n  - {mass: 10, id: a} # again\n"},
        {"  - {at: &p [1, 2, 3]}\n", "at", "[0, 0, 0]", "  - {at: &p [0, 0, 0]}\n"},
        {"  - &w\n    mass: 10\n", "id", "a", "  - &w\n    mass: 10\n    id: a\n"},
    };
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Manuscript *manuscript =
            opened(arena_format(&arena, HEAD "things:\n%s# end\n", cases[i][0]));
        manuscript_set(manuscript, last_item(manuscript), cases[i][1], cases[i][2]);
        commit(manuscript);
        assert_text(manuscript, arena_format(&arena, HEAD "things:\n%s# end\n", cases[i][3]));
        manuscript_close(manuscript);
    }
    arena_release(&arena);
}

static void keys_and_lists_are_added_where_a_person_would(void **state)
{
    (void)state;
    Manuscript *manuscript =
        opened(HEAD "sky: dawn # early\n\n# Floors\nthings: # all\n    - {id: a}\n# end");
    manuscript_set(manuscript, AT_LEVEL, "medals.gold", "12");
    manuscript_set_text(manuscript, AT_LEVEL, "name", "Yes: \"no\" #1");
    manuscript_set(manuscript, AT_LEVEL, "sky", NULL);
    manuscript_add(manuscript, "things", "{id: b}");
    manuscript_add(manuscript, "scenery", "{id: c}");
    commit(manuscript);
    assert_text(manuscript,
                "format: 1\ngame: cube\nname: \"Yes: \\\"no\\\" #1\"\nstart: [0, 1, 0]\n# early\n"
                "medals: {gold: 12}\n\n# Floors\nthings: # all\n    - {id: a}\n    - {id: b}\n"
                "scenery:\n  - {id: c}\n# end\n");
    manuscript_close(manuscript);
}

static void rows_of_stones_are_not_comments(void **state)
{
    (void)state;
    Manuscript *manuscript = opened(
        "format: 1\ngame: gems\nname: T\nboard: | # mine\n    R.\n    ##\n\n# par\npar: 1\n");
    manuscript_set(manuscript, AT_LEVEL, "board", "##\n.R\n");
    manuscript_set(manuscript, AT_LEVEL, "goals", "..\nr.\n");
    commit(manuscript);
    assert_text(manuscript,
                "format: 1\ngame: gems\nname: T\nboard: | # mine\n    ##\n    .R\n\n# par\npar: 1\n"
                "goals: |\n  ..\n  r.\n");
    manuscript_close(manuscript);
}

static uint64_t hash_of(const char *text)
{
    Level *level = level_of("%s", text);
    uint64_t hash = level->hash;
    ff_level_close(level);
    return hash;
}

static void any_layout_opens_and_plays_the_same(void **state)
{
    (void)state;
    static const char *const texts[] = {
        HEAD "things: [ # note\n  {size: [1, 1, 1]}, {size: [2, 2, 2]}]\nsky: dawn\n",
        HEAD "things: [] # note\n",
        "---\n" HEAD "things: &all # note\n- size: [1, 1, 1]\nscenery: *all\n...\n",
        HEAD
        "scenery:\n- &w {size: [1, 1, 1]} # note\nthings:\n- *w\n-\n  <<: *w\n  at: [1, 1, 1]\n",
        "# note\n  format: 1\n  game: cube\n  name: T\n  start: [0, 1, 0]\n  things:\n  - size: "
        "[1, 1, 1]\n",
        "{\"format\": 1, \"game\": \"cube\", \"name\": \"T\", # note\n \"start\": [0, 1, 0], "
        "\"things\": [{\"size\": [1, 1, 1]}]}",
        "{\"format\":1,\"game\":\"cube\",\"name\":\"T\",\"start\":[0,1,0],\"things\":[{\"size\":[1,"
        "1,1]}]} # note",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Manuscript *manuscript = opened(texts[i]);
        char *text = manuscript_text(manuscript);
        assert_int_equal(hash_of(text), hash_of(texts[i]));
        assert_non_null(strstr(text, "# note"));
        manuscript_add(manuscript, "things", "{size: [3, 3, 3]}");
        commit(manuscript);
        free(text);
        text = manuscript_text(manuscript);
        assert_int_not_equal(hash_of(text), hash_of(texts[i]));
        free(text);
        manuscript_close(manuscript);
    }
}

static void a_change_that_cannot_be_read_is_dropped_whole(void **state)
{
    (void)state;
    const char *text = HEAD "things:\n  - &w {size: [1, 1, 1]}\n  - {<<: *w}\n";
    Manuscript *manuscript = opened(text);
    Error error;
    manuscript_set(manuscript, AT_LEVEL, "sky", "dawn");
    manuscript_set(manuscript, last_item(manuscript), "mass", "1");
    assert_false(manuscript_commit(manuscript, 0, &error));
    assert_non_null(strstr(error.what, "from 10 to 1000"));
    manuscript_remove(manuscript, last_item(manuscript) - 1);
    assert_false(manuscript_commit(manuscript, 0, &error));
    assert_text(manuscript, text);
    assert_false(manuscript_can_undo(manuscript));

    manuscript_set(manuscript, last_item(manuscript) - 1, "size.0", "5");
    commit(manuscript);
    assert_near(thing_in(manuscript, last_item(manuscript))->size.x, 5, 0);
    manuscript_close(manuscript);
}

static void every_shipped_level_comes_back_byte_for_byte(void **state)
{
    (void)state;
    Pack pack = {0};
    Error error;
    for (int i = 0; i < game_count(); i++)
        assert_true(pack_add_shipped(&pack, game_at(i), &error));
    assert_true(pack.entries.count > game_count());
    for (int i = 0; i < pack.entries.count; i++) {
        char *text = file_read_text(pack.entries.items[i].path, DOCUMENT_MOST_BYTES, &error);
        Manuscript *manuscript = opened(text);
        assert_text(manuscript, text);
        manuscript_close(manuscript);
        free(text);
    }
    pack_free(&pack);
}

static int lines_that_differ(const char *a, const char *b)
{
    int count = 0;
    for (; *a || *b; a += line_end(a, 0), b += line_end(b, 0))
        count += line_end(a, 0) != line_end(b, 0) || memcmp(a, b, (size_t)line_end(a, 0)) != 0;
    return count;
}

static Pack worlds(void)
{
    Pack pack = {0};
    Error error;
    assert_true(pack_add_shipped(&pack, game_named("cube"), &error));
    assert_true(pack_add_shipped(&pack, game_named("magnet"), &error));
    return pack;
}

static Figures figures_of(const char *path)
{
    Error error;
    char *text = file_read_text(path, DOCUMENT_MOST_BYTES, &error);
    Figures figures = {.sheet = sheet_new(text, &error), .player_half = {0.5, 0.5, 0.5}};
    assert_non_null(figures.sheet);
    free(text);
    return figures;
}

static void close_figures(Figures *figures)
{
    figures_free(figures);
    sheet_abandon(figures->sheet);
    sheet_close(figures->sheet);
}

static void moving_any_shipped_thing_changes_one_line(void **state)
{
    (void)state;
    Pack pack = worlds();
    for (int level = 0; level < pack.entries.count; level++) {
        Figures figures = figures_of(pack.entries.items[level].path);
        Manuscript *manuscript = figures.sheet->manuscript;
        for (int i = 0; i < manuscript->passages.count; i++) {
            if (!figure_at(&figures, i))
                continue;
            Vec3 wanted = v3_add(figure_at(&figures, i)->at, v3(0.1, 2, -3));
            sheet_select_none(figures.sheet);
            sheet_select(figures.sheet, i, true);
            arrange_move(&figures, v3(0.1, 2, -3));
            char *text = manuscript_text(manuscript);
            assert_near(v3_distance(figure_at(&figures, i)->at, wanted), 0, 1e-5);
            assert_int_equal(lines_that_differ(text, figures.sheet->level->header->source), 1);
            manuscript_drop(manuscript);
            free(text);
        }
        close_figures(&figures);
    }
    pack_free(&pack);
}

static void edit_at_random(Figures *figures, Random *random)
{
    static const char *const settings[][2] = {{"mass", "50"},
                                              {"mass", "1"},
                                              {"mass", NULL},
                                              {"id", "twin"},
                                              {"shape", "sphere"},
                                              {"at", NULL},
                                              {"path.through.9", "[1, 2, 3]"},
                                              {"parts.0", NULL},
                                              {"repeat.count", "3"}};
    Manuscript *manuscript = figures->sheet->manuscript;
    int one = 0, other = 0;
    sheet_select_none(figures->sheet);
    for (int i = random_below(random, 4); i >= 0; i--) {
        other = one;
        one = random_below(random, manuscript->passages.count);
        sheet_select(figures->sheet, one, true);
    }
    const Thing *thing = thing_in(manuscript, one);
    const char *const *setting = settings[random_below(random, COUNT_OF(settings))];
    double amount = random_between(random, -3, 3);
    TextBuilder lines = {0};
    int kind = random_below(random, 10);
    if (kind == 0)
        arrange_move(figures, v3(amount, 1, 0));
    if (kind == 1)
        arrange_turn(figures, v3(1, 2, 3), quat_about(v3_unit(v3(1, amount, 2)), amount));
    if (kind == 2 && thing && thing->shape <= SHAPE_CAPSULE)
        arrange_resize(figures, one, 1, -1, amount);
    if (kind == 3)
        arrange_delete(figures);
    if (kind == 4)
        arrange_copy(figures, &lines);
    if (lines.text)
        arrange_paste(figures, lines.text);
    if (kind == 5)
        arrange_group(figures);
    if (kind == 6 && arrange_group(figures))
        arrange_ungroup(figures);
    if (kind == 7)
        arrange_link(figures, one, other, &(Error){0});
    if (kind == 8 && thing) {
        manuscript_set(manuscript, one, setting[0], setting[1]);
        arrange_mend(manuscript, one, setting[0]);
    }
    if (kind == 9)
        manuscript_set(manuscript, AT_LEVEL, "magnetism.damping",
                       amount > 0 ? tidy_number(amount).text : NULL);
    manuscript_commit(manuscript, 0, &(Error){0});
    free(lines.text);
}

/* What is worked out passage by passage must be what reading the whole text gives. */
static void assert_same_as_read_afresh(const Manuscript *manuscript, const char *text)
{
    Manuscript *fresh = opened(text);
    for (int i = 0, k = 0; i < manuscript->passages.count; i++) {
        if (!thing_in(manuscript, i))
            continue;
        while (!thing_in(fresh, k))
            k++;
        if (schema_hash(&thing_schema, thing_in(manuscript, i), 0) !=
            schema_hash(&thing_schema, thing_in(fresh, k++), 0))
            fail_msg("this reads differently within its level:\n%s",
                     manuscript->passages.items[i]->text);
    }
    manuscript_close(fresh);
}

static void as_many_undos_give_the_first_level_back(void **state)
{
    (void)state;
    enum { EDITS = 40 };
    int all_steps = 0;
    Pack pack = worlds();
    for (int trial = 0; trial < soaked(30); trial++) {
        Random random = random_stream(9, (uint64_t)trial);
        Figures figures =
            figures_of(pack.entries.items[random_below(&random, pack.entries.count)].path);
        Manuscript *manuscript = figures.sheet->manuscript;
        char *texts[EDITS + 1] = {manuscript_text(manuscript)};
        for (int i = 0; i < EDITS; i++) {
            if (random_below(&random, 8) == 0)
                manuscript_undo(manuscript);
            edit_at_random(&figures, &random);
            char *text = manuscript_text(manuscript);
            assert_same_as_read_afresh(manuscript, text);
            free(texts[manuscript->edits_done]);
            texts[manuscript->edits_done] = text;
        }
        int steps = manuscript->edits_done;
        all_steps += steps;
        for (int i = steps; i > 0; i--) {
            assert_true(sheet_is_unsaved(figures.sheet));
            manuscript_undo(manuscript);
            assert_text(manuscript, texts[i - 1]);
        }
        assert_text(manuscript, figures.sheet->level->header->source);
        assert_false(sheet_is_unsaved(figures.sheet));
        for (int i = 1; i <= steps; i++) {
            manuscript_redo(manuscript);
            assert_text(manuscript, texts[i]);
        }
        for (int i = 0; i <= EDITS; i++)
            free(texts[i]);
        close_figures(&figures);
    }
    /* Some edits are refused or change nothing, but enough of them must count. */
    assert_true(all_steps > soaked(30) * EDITS / 3);
    pack_free(&pack);
}

static void degrees_give_their_turn_back(void **state)
{
    (void)state;
    Random random = {3};
    for (int trial = 0; trial < soaked(2000); trial++) {
        double parts[3];
        for (int i = 0; i < 3; i++)
            parts[i] =
                trial % 2 ? 45 * random_below(&random, 8) : random_between(&random, -180, 180);
        Quat turn = quat_from_degrees(v3(parts[0], parts[1], parts[2]));
        Vec3 again = quat_apply(quat_from_degrees(degrees_of(turn)), v3(1, 2, 3));
        assert_near(v3_distance(again, quat_apply(turn, v3(1, 2, 3))), 0, 1e-3);
    }
    assert_string_equal(tidy_vector(degrees_of(quat_from_degrees(v3(0, 135, 0)))).text,
                        "[0, 135, 0]");
}

int main(void)
{
    /* Nothing here is saved, and no player's drafts are looked at. */
    setenv("XDG_DATA_HOME", "/nonexistent", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_change_touches_one_place),
        cmocka_unit_test(keys_and_lists_are_added_where_a_person_would),
        cmocka_unit_test(rows_of_stones_are_not_comments),
        cmocka_unit_test(any_layout_opens_and_plays_the_same),
        cmocka_unit_test(a_change_that_cannot_be_read_is_dropped_whole),
        cmocka_unit_test(every_shipped_level_comes_back_byte_for_byte),
        cmocka_unit_test(moving_any_shipped_thing_changes_one_line),
        cmocka_unit_test(as_many_undos_give_the_first_level_back),
        cmocka_unit_test(degrees_give_their_turn_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
