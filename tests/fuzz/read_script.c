/* A script that a game accepts is written and read back as the same legal commands. */
#include "fuzz.h"

#include "engine/script.h"

const Schema *fuzz_schema(const char *text)
{
    (void)text;
    return NULL;
}

static void check_round_trip(const Script *script)
{
    TextBuilder text = {0};
    text_add(&text, "\n");
    script_write(script, "", &text);
    Script again = {.channels = script->channels};
    Error error;
    PROMISE(script_parse(&again, text.text, (Place){1, 1}, &error));
    PROMISE(again.ticks == script->ticks);
    for (int i = 0; i < script->steps.count; i++) {
        const ScriptStep *step = &script->steps.items[i];
        Command command = script_command(&again, step->tick);
        PROMISE(command_same(&command, &step->command));
        PROMISE(command_check(script->channels, &command, &error));
    }
    script_free(&again);
    free(text.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Error error = {0};
    char *text = text_decode((const char *)bytes, size, &error);
    if (!text)
        check_refusal(&error);
    for (int i = 0; text && i < game_count(); i++) {
        Script script = {.channels = game_at(i)->channels};
        if (script_parse(&script, text, (Place){1, 1}, &error))
            check_round_trip(&script);
        else
            check_refusal(&error);
        script_free(&script);
    }
    free(text);
    return 0;
}
