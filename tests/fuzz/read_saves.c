/* Settings and profiles load whatever their files hold, and what loads can be written and read
 * back. */
#include "fuzz.h"

#include "app/profile.h"
#include "app/settings.h"

#include <string.h>

const Schema *fuzz_schema(const char *text)
{
    return strstr(text, "name:") ? &profile_schema : &settings_schema;
}

static void check_round_trip(const Schema *schema, const void *record)
{
    Arena arena = {0};
    TextBuilder text = {0};
    Error error;
    schema_write(schema, record, &text);
    const Node *map = document_parse(text.text, &arena, &error);
    PROMISE(map && schema_read(schema, map, arena_take(&arena, 1, schema->size), &arena, &error));
    free(text.text);
    arena_release(&arena);
}

static void try_settings(void)
{
    Settings settings;
    Error error = {0};
    if (settings_load(&settings, scratch_folder(), &error) != SAVE_GOOD)
        check_refusal(&error);
    for (int i = 0; i < game_count(); i++) {
        Bindings bindings = settings_bindings(&settings, view_of(game_at(i)));
        settings_set_bindings(&settings, view_of(game_at(i)), &bindings);
    }
    check_round_trip(&settings_schema, &settings);
    settings_free(&settings);
}

static void try_profile(Arena *arena)
{
    Profile profile;
    Error error = {0};
    if (profile_load(&profile, scratch_folder(), 1, &error) != SAVE_GOOD)
        check_refusal(&error);
    profile_add_record(&profile, (Record){.level = "cube", .hash = text_of_hash(1).text});
    profile_set_value(&profile, "cube", "plays", profile_value(&profile, "cube", "plays"));
    profile_has_won(&profile, "cube/first-steps");
    for (int i = 0; i < profile.records.count; i++)
        PROMISE(!strstr(profile_replay_path(&profile, &profile.records.items[i], arena), "/../"));
    check_round_trip(&profile_schema, &profile);
    profile_free(&profile);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Arena arena = {0};
    bool is_profile = fuzz_schema(arena_text(&arena, (const char *)bytes, size)) == &profile_schema;
    const char *path =
        scratch_file(is_profile ? "profiles/1/profile.yaml" : "settings.yaml", bytes, size, &arena);
    if (is_profile)
        try_profile(&arena);
    else
        try_settings();
    remove(arena_format(&arena, "%s.damaged", path));
    remove(arena_format(&arena, "%s.good", path));
    arena_release(&arena);
    return 0;
}
