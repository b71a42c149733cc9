#include "engine/script.h"

#include <string.h>

/* The step in force at a tick, or NULL before the first. */
static ScriptStep *step_at(const Script *script, int tick)
{
    int low = 0, high = script->steps.count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (script->steps.items[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &script->steps.items[low - 1] : NULL;
}

Command script_command(const Script *script, int tick)
{
    const ScriptStep *step = step_at(script, tick);
    if (!step)
        return (Command){0};
    return step->tick == tick ? step->command : command_held(script->channels, &step->command);
}

Place script_place(const Script *script, int tick)
{
    const ScriptStep *step = step_at(script, tick);
    return step ? step->place : (Place){0};
}

static bool parse_line(Script *script, const char *line, Place place, Error *error)
{
    size_t indent = strspn(line, " \t"), digits = strspn(line + indent, "0123456789");
    line += indent;
    place.column += (int)indent;
    if (strchr("\n#", *line))
        return true;
    if (!digits || !strchr(" \t\n#\xc2", line[digits]))
        return fail_at(error, place, "a line starts with a tick: a whole number, counted from 0");
    long tick = strtol(line, NULL, 10);
    if (tick >= MOST_TICKS)
        return fail_at(error, place, "this tick is past the limit of %d (24 hours)", MOST_TICKS);
    if (tick < script->ticks - 1)
        return fail_at(error, place, "tick %ld comes after tick %d; ticks must not go back", tick,
                       script->ticks - 1);
    place.column += (int)(digits + strspn(line + digits, " \t"));
    line += digits + strspn(line + digits, " \t");
    if (tick >= script->ticks) {
        if (script->steps.count == MOST_CHANGES)
            return fail_at(error, place, "more than the limit of %d changes of input",
                           MOST_CHANGES);
        ScriptStep step = {(int)tick, place, script_command(script, (int)tick)};
        ARRAY_PUSH(&script->steps, step);
        script->ticks = (int)tick + 1;
    }
    return command_parse(script->channels, line, place, &step_at(script, (int)tick)->command,
                         error);
}

bool script_parse(Script *script, const char *text, Place start, Error *error)
{
    for (const char *line = text; *line; start.line++) {
        if (!parse_line(script, line, start, error))
            return false;
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    return true;
}

void script_append(Script *script, const Command *command)
{
    Command held = script_command(script, script->ticks);
    if (!command_same(&held, command))
        ARRAY_PUSH(&script->steps, (ScriptStep){.tick = script->ticks, .command = *command});
    script->ticks++;
}

void script_cut(Script *script, int ticks)
{
    while (script->steps.count && script->steps.items[script->steps.count - 1].tick >= ticks)
        script->steps.count--;
    script->ticks = ticks;
}

void script_write(const Script *script, const char *indent, TextBuilder *text)
{
    Command held = {0};
    int last = -1;
    for (int i = 0; i < script->steps.count; i++) {
        const ScriptStep *step = &script->steps.items[i];
        if (command_same(&held, &step->command))
            continue;
        text_add(text, "%s%d", indent, last = step->tick);
        command_write_changes(script->channels, &held, &step->command, text);
        text_add(text, "\n");
        held = command_held(script->channels, &step->command);
    }
    /* A bare tick says how long the last settings hold. */
    if (last < script->ticks - 1)
        text_add(text, "%s%d\n", indent, script->ticks - 1);
}

void script_free(Script *script)
{
    free(script->steps.items);
    *script = (Script){.channels = script->channels};
}
