#include "editor/workshop.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* A tap may be over by the time that its frame sees it. */
static bool was_down(const Input *input, const char *left, const char *right)
{
    Key keys[] = {key_parse(left), key_parse(right)};
    return input->held[keys[0]] || input->held[keys[1]] || input->now.released[keys[0]] ||
           input->now.released[keys[1]];
}

/* Ctrl+Z is wherever the layout has its Z; all else goes by position, as flying does. */
static ShortText chord_of(const Workshop *shop, Key key)
{
    ShortText label = key_label(key), name = key_name(key), chord;
    bool by_label = shop->ctrl && isalpha((unsigned char)label.text[0]) && !label.text[1];
    snprintf(chord.text, sizeof chord.text, "%s%s%.64s", shop->ctrl ? "Ctrl+" : "",
             shop->shift ? "Shift+" : "", by_label ? label.text : name.text + strlen("key:"));
    return chord;
}

void workshop_listen(Workshop *shop, const Input *input)
{
    shop->input = input;
    shop->ctrl = was_down(input, "key:Left_Ctrl", "key:Right_Ctrl");
    shop->shift = was_down(input, "key:Left_Shift", "key:Right_Shift");
    shop->chord_count = shop->hint_count = 0;
    shop->help = NULL;
    for (Key key = 1; key < KEY_MOUSE && shop->chord_count < MOST_CHORDS; key++)
        if (input->now.pressed[key])
            shop->chords[shop->chord_count++] = chord_of(shop, key);
}

bool workshop_chord(const Workshop *shop, const char *chord)
{
    for (int i = 0; i < shop->chord_count; i++)
        if (text_same(shop->chords[i].text, chord))
            return true;
    return false;
}

void workshop_hint(Workshop *shop, const char *glyphs, const char *label)
{
    if (shop->hint_count < MOST_HINTS)
        shop->hints[shop->hint_count++] = (KeyHint){glyphs, label};
}

bool workshop_commit(Workshop *shop)
{
    Error error;
    bool committed = manuscript_commit(shop->sheet->manuscript, shop->gesture, &error);
    if (!committed)
        ui_toast(shop->ui, TOAST_BAD, error.what);
    shop->moving = true;
    return committed;
}

const Replay *workshop_solution(const Workshop *shop)
{
    const Finder *finder = &shop->finder;
    bool found = !shop->sheet->faulty && finder_is_about(finder, shop->sheet->level) &&
                 finder->route_count > 0 && finder->routes[0].verdict == VERDICT_YES;
    return found ? finder->routes[0].replay : NULL;
}
