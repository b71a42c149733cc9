#include "base/maths.h"
#include "base/translate.h"
#include "platform/input.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

_Static_assert((int)KEY_MOUSE >= (int)SDL_NUM_SCANCODES, "keys are SDL's scancodes");
_Static_assert((int)KEY_RETURN == (int)SDL_SCANCODE_RETURN && (int)KEY_F11 == (int)SDL_SCANCODE_F11,
               "keys are SDL's scancodes");
_Static_assert(KEY_PAD_START - KEY_PAD == SDL_CONTROLLER_BUTTON_START, "buttons are SDL's");

static const char *const mouse_names[] = {"left", "middle", "right", "back", "forward"};

static const char *const labels[KEY_COUNT - KEY_MOUSE] = {
    N_("Left click"),
    N_("Middle click"),
    N_("Right click"),
    N_("Mouse back"),
    N_("Mouse forward"),
    "A",
    "B",
    "X",
    "Y",
    "Back",
    "Guide",
    "Start",
    "L3",
    "R3",
    "LB",
    "RB",
    N_("D-pad up"),
    N_("D-pad down"),
    N_("D-pad left"),
    N_("D-pad right"),
    "Share",
    "P1",
    "P2",
    "P3",
    "P4",
    N_("Touchpad"),
    N_("Left stick left"),
    N_("Left stick right"),
    N_("Left stick up"),
    N_("Left stick down"),
    N_("Right stick left"),
    N_("Right stick right"),
    N_("Right stick up"),
    N_("Right stick down"),
    "LT",
    "LT",
    "RT",
    "RT",
};

static const struct {
    SDL_Keycode code;
    const char *label;
} key_words[] = {
    {SDLK_SPACE, N_("Space")},
    {SDLK_RETURN, N_("Enter")},
    {SDLK_ESCAPE, N_("Esc")},
    {SDLK_BACKSPACE, N_("Backspace")},
    {SDLK_DELETE, N_("Delete")},
    {SDLK_LSHIFT, N_("Shift")},
    {SDLK_LCTRL, N_("Ctrl")},
    {SDLK_LEFT, "←"},
    {SDLK_RIGHT, "→"},
    {SDLK_UP, "↑"},
    {SDLK_DOWN, "↓"},
};

Device key_device(Key key)
{
    return key >= KEY_PAD ? DEVICE_PAD : key >= KEY_MOUSE ? DEVICE_MOUSE : DEVICE_KEYBOARD;
}

/* Some of SDL's names are empty, or belong to two keys: those keys go by number. */
static ShortText name_of_scancode(SDL_Scancode scancode)
{
    ShortText name;
    const char *known = SDL_GetScancodeName(scancode);
    if (*known && SDL_GetScancodeFromName(known) == scancode)
        snprintf(name.text, sizeof name.text, "key:%s", known);
    else
        snprintf(name.text, sizeof name.text, "key:code%d", (int)scancode);
    for (char *space = name.text; (space = strchr(space, ' '));)
        *space = '_';
    return name;
}

ShortText key_name(Key key)
{
    if (key < KEY_MOUSE)
        return name_of_scancode((SDL_Scancode)key);
    ShortText name;
    if (key < KEY_PAD)
        snprintf(name.text, sizeof name.text, "mouse:%s", mouse_names[key - KEY_MOUSE]);
    else if (key < KEY_AXIS)
        snprintf(name.text, sizeof name.text, "pad:%s",
                 SDL_GameControllerGetStringForButton((SDL_GameControllerButton)(key - KEY_PAD)));
    else
        snprintf(
            name.text, sizeof name.text, "pad:%c%s", (key - KEY_AXIS) % 2 ? '+' : '-',
            SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)((key - KEY_AXIS) / 2)));
    return name;
}

/* The reverse of name_of_scancode, for the keys that SDL has a name for. */
static Key key_on_keyboard(const char *name)
{
    ShortText spaced;
    snprintf(spaced.text, sizeof spaced.text, "%s", name + strlen("key:"));
    for (char *bar = spaced.text; (bar = strchr(bar, '_'));)
        *bar = ' ';
    return (Key)SDL_GetScancodeFromName(spaced.text);
}

Key key_parse(const char *name)
{
    bool on_keyboard = SDL_strncasecmp(name, "key:", 4) == 0;
    Key first = on_keyboard ? greater_int(key_on_keyboard(name), 1) : KEY_MOUSE;
    for (Key key = first; key < KEY_COUNT; key++)
        if (text_same(key_name(key).text, name))
            return key;
    return KEY_NONE;
}

static const char *label_of_scancode(SDL_Scancode scancode)
{
    SDL_Keycode code = SDL_GetKeyFromScancode(scancode);
    for (int i = 0; i < COUNT_OF(key_words); i++)
        if (key_words[i].code == code)
            return _(key_words[i].label);
    const char *by_layout = SDL_GetKeyName(code);
    return *by_layout ? by_layout : SDL_GetScancodeName(scancode);
}

ShortText key_label(Key key)
{
    const char *known =
        key >= KEY_MOUSE ? _(labels[key - KEY_MOUSE]) : label_of_scancode((SDL_Scancode)key);
    ShortText label = {""};
    if (*known)
        snprintf(label.text, sizeof label.text, "%s", known);
    else if (key != KEY_NONE)
        snprintf(label.text, sizeof label.text, "#%d", key);
    return label;
}
