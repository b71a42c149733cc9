#include "editor/sheet.h"
#include "engine/pack.h"
#include "support/player.h"

#include <string.h>

static Sheet *opened(const char *path)
{
    Error error;
    Sheet *sheet = sheet_open(path, &error);
    if (!sheet)
        fail_msg("%s", error_text(&error).text);
    return sheet;
}

static void set(Sheet *sheet, const char *key, const char *value)
{
    manuscript_set(sheet->manuscript, AT_LEVEL, key, value);
    assert_true(manuscript_commit(sheet->manuscript, 0, &(Error){0}));
    sheet_update(sheet);
}

static void save(Sheet *sheet)
{
    Error error;
    if (!sheet_save(sheet, &error))
        fail_msg("%s", error_text(&error).text);
}

static void assert_file(const char *path, const char *wanted)
{
    size_t size;
    char *bytes = file_read(path, DOCUMENT_MOST_BYTES, &size, &(Error){0});
    assert_non_null(bytes);
    assert_string_equal(bytes, wanted);
    free(bytes);
}

static const char *name_of(const Sheet *sheet)
{
    return *(const char *const *)manuscript_value(sheet->manuscript, "name");
}

static SheetNews look_again(Sheet *sheet)
{
    input_sleep(WATCH_SECONDS + 0.01);
    return sheet_update(sheet);
}

static void line_ends_and_the_byte_order_mark_are_kept(void **state)
{
    const char *path =
        player_file(*state, "a b.yaml",
                    "\xef\xbb\xbf# é\r\nformat: 1\r\ngame: gems\r\nname: A\r\nboard: R\r\n");
    Sheet *sheet = opened(path);
    set(sheet, "name", "B");
    save(sheet);
    assert_file(path, "\xef\xbb\xbf# é\r\nformat: 1\r\ngame: gems\r\nname: B\r\nboard: R\r\n");
    assert_int_equal(look_again(sheet), SHEET_QUIET);
    sheet_close(sheet);
}

static void an_untitled_file_takes_the_name_that_the_level_is_given(void **state)
{
    Error error;
    Sheet *sheet = sheet_new("format: 1\ngame: gems\nname: Untitled\nboard: R\n", &error);
    save(sheet);
    const char *first = player_file(*state, "data/fivefold/levels/gems/untitled.yaml", NULL);
    assert_true(file_same(sheet->path, first));
    const char *names[] = {"Push", "Pull"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        set(sheet, "name", names[i]);
        save(sheet);
        assert_true(text_ends_with(sheet->path, "/gems/push.yaml"));
        assert_false(file_exists(first));
    }
    sheet_close(sheet);
}

static void a_shipped_level_is_saved_as_a_copy_with_its_proof(void **state)
{
    Player *player = *state;
    for (int copy = 1; copy <= 2; copy++) {
        Sheet *sheet = opened("cube/first-steps");
        const char *shipped = sheet->path;
        const char *source = arena_format(&player->arena, "%s", sheet->level->header->source);
        set(sheet, "name", "Mein Übungsplatz / ..");
        save(sheet);
        assert_file(shipped, source);
        assert_true(
            file_same(sheet->path,
                      player_file(player,
                                  copy == 1 ? "data/fivefold/levels/cube/mein-Übungsplatz.yaml"
                                            : "data/fivefold/levels/cube/mein-Übungsplatz-2.yaml",
                                  NULL)));
        FfOutcome outcome;
        assert_true(ff_replay_verify(proof_path(sheet->path, &player->arena), &outcome,
                                     &(int64_t){0}, &(Error){0}));
        assert_int_equal(outcome, FF_WON);
        sheet_close(sheet);
    }
    assert_int_equal(drafts_list(&player->arena).count, 0);
}

static void the_unsaved_mark_follows_undo_and_redo(void **state)
{
    Sheet *sheet = opened(player_file(*state, "level.yaml", short_run));
    set(sheet, "name", "Short run");
    assert_false(sheet_is_unsaved(sheet));
    set(sheet, "name", "One");
    save(sheet);
    manuscript_undo(sheet->manuscript);
    assert_true(sheet_is_unsaved(sheet));
    manuscript_redo(sheet->manuscript);
    assert_false(sheet_is_unsaved(sheet));
    manuscript_undo(sheet->manuscript);
    set(sheet, "name", "Two");
    assert_true(sheet_is_unsaved(sheet));
    sheet_close(sheet);
}

static void a_failed_save_is_no_save(void **state)
{
    player_file(*state, "data/fivefold/levels", "a file, where a folder should be");
    Sheet *sheet = sheet_new(short_run, &(Error){0});
    set(sheet, "name", "One");
    Error error;
    assert_false(sheet_save(sheet, &error));
    assert_non_null(strstr(error.file, "levels"));
    assert_true(sheet_is_unsaved(sheet));
    sheet_close(sheet);
}

static void unsaved_work_is_offered_back_until_it_is_given_up(void **state)
{
    Player *player = *state;
    const char *path = player_file(player, "level.yaml", short_run);
    Sheet *sheet = opened(path);
    set(sheet, "name", "Later");
    sheet_close(sheet);
    assert_file(path, short_run);

    for (int way = 0; way < 3; way++) {
        if (way == 2)
            remove(path);
        Names drafts = drafts_list(&player->arena);
        assert_int_equal(drafts.count, 1);
        sheet = way ? sheet_of_draft(drafts.items[0], &(Error){0}) : opened(path);
        assert_string_equal(name_of(sheet), "Later");
        assert_true(sheet_is_unsaved(sheet));
        if (way == 2)
            sheet_abandon(sheet);
        sheet_close(sheet);
    }
    assert_int_equal(drafts_list(&player->arena).count, 0);
}

static void two_editors_on_one_file_each_keep_a_draft(void **state)
{
    Player *player = *state;
    const char *path = player_file(player, "level.yaml", short_run);
    static const char *const names[] = {"One", "Two", "Given up"};
    Sheet *sheets[3];
    for (int i = 0; i < 3; i++) {
        sheets[i] = opened(path);
        assert_false(sheets[i]->recovered);
        set(sheets[i], "name", names[i]);
        drafter_finish(&sheets[i]->drafter);
    }
    assert_null(sheet_of_draft(sheets[0]->drafter.file, &(Error){0}));
    sheet_abandon(sheets[2]);
    for (int i = 0; i < 3; i++)
        sheet_close(sheets[i]);
    Names drafts = drafts_list(&player->arena);
    assert_int_equal(drafts.count, 2);
    for (int i = 0; i < 2; i++) {
        Sheet *again = sheet_of_draft(drafts.items[i], &(Error){0});
        assert_string_equal(name_of(again), names[i]);
        assert_true(file_same(again->path, path));
        sheet_close(again);
    }
}

static void work_that_a_reload_replaces_keeps_its_draft_until_it_is_saved(void **state)
{
    Player *player = *state;
    const char *path = player_file(player, "level.yaml", short_run);
    Sheet *sheet = opened(path);
    set(sheet, "name", "Early");
    set(sheet, "name", "Mine");
    player_file(player, "level.yaml", arena_format(&player->arena, "%sauthor: B\n", short_run));
    assert_int_equal(look_again(sheet), SHEET_RELOADED);
    set(sheet, "name", "After");
    /* As it would be found after a crash. */
    Sheet *found = opened(path);
    assert_true(found->recovered);
    assert_string_equal(name_of(found), "Mine");
    sheet_close(found);

    drafter_finish(&sheet->drafter);
    manuscript_undo(sheet->manuscript);
    manuscript_undo(sheet->manuscript);
    sheet_update(sheet);
    save(sheet);
    sheet_close(sheet);
    assert_int_equal(drafts_list(&player->arena).count, 0);
}

static void a_newer_proof_is_left_untouched(void **state)
{
    Player *player = *state;
    Sheet *sheet = opened("cube/first-steps");
    save(sheet);
    const char *proof = proof_path(sheet->path, &player->arena), *newer = "replay_format: 99\n";
    assert_true(file_write(proof, newer, strlen(newer), &(Error){0}));
    Error error;
    assert_false(sheet_save(sheet, &error));
    assert_non_null(strstr(error.what, "newer"));
    assert_file(proof, newer);
    sheet_close(sheet);
}

static void a_change_from_outside_is_followed_unless_it_is_broken(void **state)
{
    Sheet *sheet =
        opened(player_file(*state, "level.yaml", "format: 1\ngame: gems\nname: A\nboard: R\n"));
    set(sheet, "name", "Mine");
    player_file(*state, "level.yaml", "format: 1\ngame: gems\nname: B\nboard: RX\n");
    assert_int_equal(look_again(sheet), SHEET_QUIET);
    assert_true(sheet->file_faulty);
    assert_int_equal(sheet->file_fault.line, 4);
    assert_string_equal(sheet->level->header->name, "Mine");
    save(sheet);
    assert_file(player_file(*state, "level.yaml.faulty", NULL),
                "format: 1\ngame: gems\nname: B\nboard: RX\n");

    player_file(*state, "level.yaml", "format: 1\ngame: gems\nname: C\nboard: RY\n");
    assert_int_equal(look_again(sheet), SHEET_RELOADED);
    assert_string_equal(sheet->level->header->name, "C");
    assert_false(sheet->file_faulty || sheet_is_unsaved(sheet));
    manuscript_undo(sheet->manuscript);
    assert_string_equal(name_of(sheet), "Mine");
    sheet_close(sheet);
}

static void only_a_proved_level_is_shared_and_in_one_file(void **state)
{
    (void)state;
    Sheet *sheet = opened("cube/first-steps");
    Error error;
    set(sheet, "gravity", "21");
    assert_null(sheet_share(sheet, &error));
    manuscript_undo(sheet->manuscript);
    set(sheet, "author", "Someone");
    const char *shared = sheet_share(sheet, &error);
    assert_non_null(shared);
    Sheet *received = opened(shared);
    assert_string_equal(received->level->header->source, sheet->level->header->source);
    assert_true(sheet_is_proved(received));
    sheet_close(received);
    sheet_close(sheet);
}

static void a_large_level_is_checked_on_the_side(void **state)
{
    Player *player = *state;
    TextBuilder text = {0};
    text_add(&text, "%s", short_run);
    for (int i = 0; i < 1500; i++)
        text_add(&text, "  - {id: box%d, at: [%d, -9, 0], size: [1, 1, 1]}\n", i, 2 * i);
    Sheet *sheet = opened(player_file(player, "large.yaml", text.text));
    int last = sheet->manuscript->passages.count - 1;
    manuscript_set(sheet->manuscript, last, "id", "box7");
    assert_true(manuscript_commit(sheet->manuscript, 0, &(Error){0}));
    sheet_update(sheet);
    assert_false(sheet->faulty);
    assert_null(sheet_settle(sheet));
    assert_int_equal(manuscript_passage_of_line(sheet->manuscript, sheet->fault.line), last);
    sheet_close(sheet);
    free(text.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(line_ends_and_the_byte_order_mark_are_kept),
        PLAYER_TEST(a_shipped_level_is_saved_as_a_copy_with_its_proof),
        PLAYER_TEST(an_untitled_file_takes_the_name_that_the_level_is_given),
        PLAYER_TEST(the_unsaved_mark_follows_undo_and_redo),
        PLAYER_TEST(a_failed_save_is_no_save),
        PLAYER_TEST(unsaved_work_is_offered_back_until_it_is_given_up),
        PLAYER_TEST(two_editors_on_one_file_each_keep_a_draft),
        PLAYER_TEST(work_that_a_reload_replaces_keeps_its_draft_until_it_is_saved),
        PLAYER_TEST(a_newer_proof_is_left_untouched),
        PLAYER_TEST(a_change_from_outside_is_followed_unless_it_is_broken),
        PLAYER_TEST(only_a_proved_level_is_shared_and_in_one_file),
        PLAYER_TEST(a_large_level_is_checked_on_the_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
