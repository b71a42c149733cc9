#include "any_save.h"
#include "support/player.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define PROFILE "profiles/1/profile.yaml"

static Profile load(const Player *player, SaveState expected)
{
    Profile profile;
    Error error;
    assert_int_equal(profile_load(&profile, player->home, 1, &error), expected);
    return profile;
}

static int add(Profile *profile, uint64_t level, double score, bool assisted)
{
    ShortText hash = text_of_hash(level);
    return profile_add_record(profile, (Record){.level = "cube/a",
                                                .hash = hash.text,
                                                .name = "A: \"%s\"",
                                                .text = "",
                                                .score = score,
                                                .won = true,
                                                .assisted = assisted,
                                                .when = 1e12 + 1000 * (double)level + score});
}

static void save_and_free(Profile *profile)
{
    Error error;
    assert_true(profile_save(profile, &error));
    profile_free(profile);
}

static void save_one_record(const Player *player)
{
    Profile profile = load(player, SAVE_GOOD);
    add(&profile, 1, 10, false);
    save_and_free(&profile);
}

static int count_records(const Player *player, SaveState expected)
{
    Profile profile = load(player, expected);
    int count = profile.records.count;
    profile_free(&profile);
    return count;
}

static const char *text_of(Player *player, const char *name)
{
    Error error;
    size_t size;
    char *bytes = file_read(player_file(player, name, NULL), 1 << 20, &size, &error);
    assert_non_null(bytes);
    const char *text = arena_text(&player->arena, bytes, size);
    free(bytes);
    return text;
}

static void five_best_are_kept_and_assisted_runs_rank_below(void **state)
{
    Player *player = *state;
    Profile profile = load(player, SAVE_GOOD);
    assert_int_equal(add(&profile, 1, 1, true), 0);
    const char *beaten = profile_replay_path(&profile, profile.records.items, &player->arena);
    player_file(player, beaten + strlen(player->home) + 1, "a replay");
    for (int i = 0; i < 5; i++)
        assert_int_equal(add(&profile, 1, 20 - i, false), 0);
    assert_int_equal(add(&profile, 1, 30, false), -1);
    save_and_free(&profile);
    profile = load(player, SAVE_GOOD);
    assert_int_equal(profile.records.count, 5);
    assert_near(profile_records(&profile, 1).items[0].score, 16, 0);
    assert_string_equal(profile.records.items->name, "A: \"%s\"");
    assert_false(file_exists(beaten));
    profile_free(&profile);
}

static void a_changed_level_neither_erases_nor_mixes_its_times(void **state)
{
    save_one_record(*state);
    Profile profile = load(*state, SAVE_GOOD);
    assert_int_equal(profile_records(&profile, 2).count, 0);
    assert_true(profile_has_won(&profile, "cube/a"));
    for (int i = 0; i < 7; i++)
        add(&profile, 2, i, false);
    save_and_free(&profile);
    profile = load(*state, SAVE_GOOD);
    assert_int_equal(profile_records(&profile, 1).count, 1);
    assert_int_equal(profile_records(&profile, 2).count, 5);
    profile_free(&profile);
}

static void two_running_copies_keep_each_others_records(void **state)
{
    enum { EACH = 15 };
    Profile profile = load(*state, SAVE_GOOD);
    pid_t other = fork();
    bool saved = true;
    profile_set_value(&profile, "runner", other ? "hat" : "scarf", 1);
    for (uint64_t i = 0; i < EACH; i++) {
        Error error;
        add(&profile, 2 * i + !other, 1, false);
        saved &= profile_save(&profile, &error);
    }
    profile_free(&profile);
    if (!other)
        _exit(!saved);
    int status;
    waitpid(other, &status, 0);
    assert_true(saved && status == 0);
    profile = load(*state, SAVE_GOOD);
    assert_int_equal(profile.records.count, 2 * EACH);
    assert_near(profile_value(&profile, "runner", "hat") +
                    profile_value(&profile, "runner", "scarf"),
                2, 0);
    profile_free(&profile);
}

/* Saves one record after another, and reports each that was said to be saved. */
static void save_until_killed(const Player *player, int report)
{
    Profile profile;
    Error error;
    profile_load(&profile, player->home, 1, &error);
    for (int count = profile.records.count; write(report, &count, sizeof count) > 0; count++) {
        add(&profile, (uint64_t)count, 1, false);
        if (!profile_save(&profile, &error))
            break;
    }
    _exit(1);
}

static void kills_while_saving_lose_no_earlier_record(void **state)
{
    Player *player = *state;
    Random random = random_stream(8, 0);
    int total = 0;
    for (int kill_count = 0; kill_count < soaked(200); kill_count++) {
        int reports[2], said = 0, status;
        assert_int_equal(pipe(reports), 0);
        pid_t saver = fork();
        if (!saver)
            save_until_killed(player, reports[1]);
        close(reports[1]);
        for (int awaited = 1 + kill_count % 2; awaited > 0; awaited--)
            assert_int_equal(read(reports[0], &said, sizeof said), sizeof said);
        nanosleep(&(struct timespec){.tv_nsec = random_below(&random, 2000000)}, NULL);
        kill(saver, SIGKILL);
        waitpid(saver, &status, 0);
        assert_true(WIFSIGNALED(status));
        while (read(reports[0], &said, sizeof said) > 0)
            ;
        close(reports[0]);
        assert_in_range(count_records(player, SAVE_GOOD), said, said + 1);
        total += said > 0;
        if (said > 20)
            remove(player_file(player, PROFILE, NULL));
    }
    assert_true(total >= 100);
}

static void the_copy_that_saves_last_does_not_lower_a_best_distance(void **state)
{
    Profile far = load(*state, SAVE_GOOD), near = load(*state, SAVE_GOOD);
    profile_raise_value(&far, "runner", "best", 900);
    profile_raise_value(&near, "runner", "best", 30);
    save_and_free(&far);
    assert_true(profile_save(&near, &(Error){0}));
    profile_raise_value(&near, "runner", "best", 40);
    save_and_free(&near);
    Profile profile = load(*state, SAVE_GOOD);
    assert_near(profile_value(&profile, "runner", "best"), 900, 0);
    profile_free(&profile);
}

static void two_copies_keep_the_hats_that_either_found(void **state)
{
    Profile first = load(*state, SAVE_GOOD), second = load(*state, SAVE_GOOD);
    profile_add_bits(&first, "runner", "hats", 0x5);
    profile_add_bits(&second, "runner", "hats", 0x3);
    save_and_free(&first);
    assert_true(profile_save(&second, &(Error){0}));
    profile_add_bits(&second, "runner", "hats", 0xb);
    save_and_free(&second);
    Profile profile = load(*state, SAVE_GOOD);
    assert_near(profile_value(&profile, "runner", "hats"), 0xf, 0);
    profile_free(&profile);
}

static void a_read_only_folder_is_reported_and_loses_nothing(void **state)
{
    enum { NOBODY = 65534 };
    Player *player = *state;
    mode_t usual = umask(022);
    save_one_record(player);
    umask(usual);
    Profile profile = load(player, SAVE_GOOD);
    add(&profile, 2, 10, false);
    assert_int_equal(chmod(player->home, 0755) | chmod(profile.folder, 0555), 0);
    /* Root may write anywhere, so for this one save it stands down. */
    uid_t user = geteuid();
    bool bound = user != 0 || seteuid(NOBODY) == 0;
    Error error;
    bool saved = bound && profile_save(&profile, &error);
    assert_int_equal(seteuid(user) | chmod(profile.folder, 0755), 0);
    if (!bound) {
        profile_free(&profile);
        skip();
    }
    assert_false(saved);
    assert_non_null(strstr(error.what, "Permission denied"));
    assert_int_equal(count_records(player, SAVE_GOOD), 1);
    save_and_free(&profile);
    assert_int_equal(count_records(player, SAVE_GOOD), 2);
}

static void a_full_disk_is_reported_and_loses_nothing(void **state)
{
    save_one_record(*state);
    Profile profile = load(*state, SAVE_GOOD);
    add(&profile, 2, 10, false);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max});
    Error error;
    bool saved = profile_save(&profile, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_non_null(strstr(error.what, "cannot write"));
    assert_int_equal(count_records(*state, SAVE_GOOD), 1);
    save_and_free(&profile);
    assert_int_equal(count_records(*state, SAVE_GOOD), 2);
}

static void a_damaged_profile_is_set_aside_and_the_last_good_copy_used(void **state)
{
    Player *player = *state;
    save_one_record(player);
    player_file(player, PROFILE, "records: [{lev");
    assert_int_equal(count_records(player, SAVE_MENDED), 1);
    player_file(player, PROFILE, "\xff\xfe\xfd");
    assert_int_equal(count_records(player, SAVE_MENDED), 1);
    assert_int_equal(count_records(player, SAVE_GOOD), 1);
    assert_string_equal(text_of(player, PROFILE ".damaged"), "records: [{lev");
    assert_string_equal(text_of(player, PROFILE ".damaged-2"), "\xff\xfe\xfd");
}

static void a_profile_cut_short_anywhere_shows_as_damaged(void **state)
{
    Player *player = *state;
    save_one_record(player);
    const char *whole = text_of(player, PROFILE);
    for (size_t length = 0; length + 1 < strlen(whole); length += 1 + length % 3) {
        player_file(player, PROFILE, arena_text(&player->arena, whole, length));
        assert_int_equal(count_records(player, SAVE_MENDED), 1);
    }
}

static void what_could_not_be_read_back_is_not_written(void **state)
{
    save_one_record(*state);
    Profile profile = load(*state, SAVE_GOOD);
    profile_set_looks(&profile, "", -1);
    assert_false(profile_save(&profile, &(Error){0}));
    profile_free(&profile);
    assert_int_equal(count_records(*state, SAVE_GOOD), 1);
}

static void a_newer_profile_is_left_untouched(void **state)
{
    Player *player = *state;
    const char *newer = "trophies: [1, 2]\nformat: 2\n";
    player_file(player, PROFILE, newer);
    Profile profile = load(player, SAVE_NEWER);
    add(&profile, 1, 10, false);
    Error error;
    assert_false(profile_save(&profile, &error));
    assert_non_null(strstr(error.what, "newer"));
    assert_string_equal(text_of(player, PROFILE), newer);
    profile_free(&profile);
}

static void settings_are_read_as_people_save_them(void **state)
{
    Player *player = *state;
    static const char *const spellings[] = {
        "speed: 0.5\ncaptions: true\nquality: high\n",
        "\xef\xbb\xbfspeed: 0.5\r\n\r\ncaptions: true\r\nquality: high",
        "# mine\n---\nSpeed: .5   # slow\nCAPTIONS: Yes\nQuality: \"HIGH\"\nmicrophone: Café\n",
        "{speed: 5e-1, captions: on, quality: High, bindings: []}",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        Settings settings;
        Error error;
        player_file(player, "settings.yaml", spellings[i]);
        assert_int_equal(settings_load(&settings, player->home, &error), SAVE_GOOD);
        assert_true(settings.speed == 0.5 && settings.captions && settings.quality == QUALITY_HIGH);
        settings_free(&settings);
    }
}

static void empty_settings_are_the_defaults(void **state)
{
    Player *player = *state;
    Settings settings;
    Error error;
    player_file(player, "settings.yaml", "# nothing yet\n");
    assert_int_equal(settings_load(&settings, player->home, &error), SAVE_GOOD);
    assert_near(settings.speed, 1, 0);
    settings_free(&settings);
}

static void a_slip_in_the_settings_is_named_and_kept(void **state)
{
    Player *player = *state;
    Settings settings;
    Error error;
    player_file(player, "settings.yaml", "speed: 1\nvolum: 0.5\n");
    assert_int_equal(settings_load(&settings, player->home, &error), SAVE_MENDED);
    assert_non_null(strstr(error_text(&error).text,
                           "settings.yaml:2:1: unknown key \"volum\" (did you mean \"volume\"?)"));
    assert_string_equal(text_of(player, "settings.yaml.damaged"), "speed: 1\nvolum: 0.5\n");
    settings_free(&settings);
}

static void a_file_past_the_limit_is_set_aside_unread(void **state)
{
    Player *player = *state;
    save_one_record(player);
    assert_int_equal(truncate(player_file(player, PROFILE, NULL), 2L << 30), 0);
    assert_int_equal(count_records(player, SAVE_MENDED), 1);
    assert_true(file_exists(player_file(player, PROFILE ".damaged", NULL)));
}

static void mangled_saves_break_nothing(void **state)
{
    Player *player = *state;
    static const char *const samples[] = {"tests/app/saves/settings.yaml",
                                          "tests/app/saves/profile.yaml"};
    static const char letters[] = "0123456789-.e:,{}[]\"'\\&*#\n \xc3%";
    Random random = random_stream(2, 0);
    for (int i = 0; i < soaked(40); i++) {
        Error error;
        size_t size;
        char *bytes = file_read(samples[i % 2], 4096, &size, &error);
        assert_non_null(bytes);
        for (int slips = i / 2 % 3; slips > 0; slips--) {
            int at = random_below(&random, (int)size);
            bytes[at] = letters[random_below(&random, sizeof letters)];
        }
        check_any_save(player->home, bytes, size);
        free(bytes);
    }
}

static void a_few_levels_are_open_and_a_skip_opens_another(void **state)
{
    Pack pack = {0};
    static const char *const ids[] = {"cube/a", "cube/b", "cube/c", "cube/d", "cube/sandbox"};
    for (int i = 0; i < COUNT_OF(ids); i++)
        ARRAY_PUSH(&pack.entries,
                   (PackEntry){.id = ids[i], .hash = (uint64_t)i + 1, .endless = i == 4});
    Profile profile = load(*state, SAVE_GOOD);
    assert_int_equal(progress_open_count(&profile, &pack), 3);
    add(&profile, 1, 10, false);
    assert_int_equal(progress_open_count(&profile, &pack), 4);
    progress_skip(&profile, "cube/b");
    assert_int_equal(progress_next(&profile, &pack), 2);
    assert_int_equal(progress_open_count(&profile, &pack), 4);
    progress_skip(&profile, "cube/d");
    assert_int_equal(progress_open_count(&profile, &pack), 5);
    assert_int_equal(progress_of(&profile, &pack).done, 1);
    profile_free(&profile);
    pack_free(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(five_best_are_kept_and_assisted_runs_rank_below),
        PLAYER_TEST(a_changed_level_neither_erases_nor_mixes_its_times),
        PLAYER_TEST(two_running_copies_keep_each_others_records),
        PLAYER_TEST(kills_while_saving_lose_no_earlier_record),
        PLAYER_TEST(the_copy_that_saves_last_does_not_lower_a_best_distance),
        PLAYER_TEST(two_copies_keep_the_hats_that_either_found),
        PLAYER_TEST(a_read_only_folder_is_reported_and_loses_nothing),
        PLAYER_TEST(a_full_disk_is_reported_and_loses_nothing),
        PLAYER_TEST(a_damaged_profile_is_set_aside_and_the_last_good_copy_used),
        PLAYER_TEST(a_profile_cut_short_anywhere_shows_as_damaged),
        PLAYER_TEST(what_could_not_be_read_back_is_not_written),
        PLAYER_TEST(a_newer_profile_is_left_untouched),
        PLAYER_TEST(settings_are_read_as_people_save_them),
        PLAYER_TEST(empty_settings_are_the_defaults),
        PLAYER_TEST(a_slip_in_the_settings_is_named_and_kept),
        PLAYER_TEST(a_file_past_the_limit_is_set_aside_unread),
        PLAYER_TEST(mangled_saves_break_nothing),
        PLAYER_TEST(a_few_levels_are_open_and_a_skip_opens_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
