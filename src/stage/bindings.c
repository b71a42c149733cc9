#include "stage/bindings.h"

#include "base/translate.h"

#include <stdio.h>
#include <string.h>

static const Action pause_action = {"pause", N_("Pause"), "key:Escape pad:start"};
static const Action restart_action = {"restart", N_("Restart"), "key:R key:Backspace pad:back"};

static void binding_add(Binding *binding, Key key)
{
    if (key != KEY_NONE && binding->count < KEYS_PER_ACTION)
        binding->keys[binding->count++] = key;
}

Binding binding_parse(const char *names, bool *whole)
{
    Binding binding = {0};
    bool known = true;
    for (size_t length; *(names += strspn(names, " \t\n")); names += length) {
        ShortText name = {0};
        length = strcspn(names, " \t\n");
        memcpy(name.text, names, length < sizeof name.text ? length : 0);
        bool any = text_same(name.text, "any");
        Key key = any ? KEY_NONE : key_parse(name.text);
        binding.any |= any;
        known &= any || key != KEY_NONE;
        binding_add(&binding, key);
    }
    if (whole)
        *whole = known;
    return binding;
}

void binding_write(const Binding *binding, TextBuilder *names)
{
    text_add(names, "%s", binding->any ? "any" : "");
    for (int i = 0; i < binding->count; i++)
        text_add(names, "%s%s", i || binding->any ? " " : "", key_name(binding->keys[i]).text);
}

bool binding_has(const Binding *binding, Key key)
{
    for (int i = 0; i < binding->count; i++)
        if (binding->keys[i] == key)
            return true;
    return false;
}

void binding_remove(Binding *binding, Key key)
{
    Binding rest = {.any = binding->any};
    for (int i = 0; i < binding->count; i++)
        if (binding->keys[i] != key)
            binding_add(&rest, binding->keys[i]);
    *binding = rest;
}

bool binding_pressed(const Binding *binding, const Input *input)
{
    for (int i = 0; i < binding->count; i++)
        if (input->now.pressed[binding->keys[i]])
            return true;
    return false;
}

bool binding_held(const Binding *binding, const Input *input)
{
    for (int i = 0; i < binding->count; i++)
        if (input->held[binding->keys[i]])
            return true;
    return false;
}

static bool suits(Key key, Device device)
{
    return (key_device(key) == DEVICE_PAD) == (device == DEVICE_PAD);
}

Key binding_shown(const Binding *binding, Device device)
{
    for (int i = 0; i < binding->count; i++)
        if (suits(binding->keys[i], device))
            return binding->keys[i];
    if (!binding->any)
        return KEY_NONE;
    return device == DEVICE_PAD ? KEY_PAD : device == DEVICE_MOUSE ? KEY_MOUSE_LEFT : KEY_SPACE;
}

ShortText key_glyph(Key key)
{
    if (key == KEY_NONE)
        return (ShortText){""};
    if (key_device(key) != DEVICE_KEYBOARD)
        return key_name(key);
    ShortText glyph;
    snprintf(glyph.text, sizeof glyph.text, "key:%.64s", key_label(key).text);
    for (char *space = glyph.text; (space = strchr(space, ' '));)
        *space = '_';
    return glyph;
}

bool key_is_reserved(Key key)
{
    return key == KEY_ESCAPE || key == KEY_PAD_START || key == KEY_F11 || key == KEY_F12;
}

const Action *action_at(const Action *table, int action)
{
    return action == ACTION_PAUSE     ? &pause_action
           : action == ACTION_RESTART ? &restart_action
                                      : &table[action];
}

const Binding *bindings_get(const Bindings *bindings, int action)
{
    return action == ACTION_PAUSE     ? &bindings->pause
           : action == ACTION_RESTART ? &bindings->restart
                                      : &bindings->of_game[action];
}

Binding *bindings_at(Bindings *bindings, int action)
{
    return (Binding *)bindings_get(bindings, action);
}

Bindings bindings_default(const Action *table, int count)
{
    Bindings bindings = {.count = count};
    for (int action = -STAGE_ACTIONS; action < count; action++)
        *bindings_at(&bindings, action) = binding_parse(action_at(table, action)->bindings, NULL);
    /* A key that plays the game must not also restart it. */
    for (const Binding *own = bindings.of_game; own < bindings.of_game + count; own++) {
        for (int i = 0; i < own->count; i++)
            binding_remove(&bindings.restart, own->keys[i]);
        if (own->any)
            bindings.restart = (Binding){0};
    }
    return bindings;
}

/* Puts one key in another's place, or with KEY_NONE for `old`, in front of them all. */
static void binding_replace(Binding *binding, Key old, Key key)
{
    Binding changed = {.any = binding->any};
    if (old == KEY_NONE)
        binding_add(&changed, key);
    for (int i = 0; i < binding->count; i++)
        binding_add(&changed, binding->keys[i] == old ? key : binding->keys[i]);
    *binding = changed;
}

bool bindings_assign(Bindings *bindings, int action, Key key)
{
    if (key_is_reserved(key))
        return false;
    Device device = key_device(key);
    Binding *binding = bindings_at(bindings, action);
    Key first = binding_shown(binding, device);
    Key given_up = binding->any || key_is_reserved(first) ? KEY_NONE : first;
    if (given_up == key)
        return true;
    if (binding->any) {
        Key other = binding_shown(binding, device == DEVICE_PAD ? DEVICE_KEYBOARD : DEVICE_PAD);
        *binding = (Binding){.count = 1, .keys = {other}};
        for (int holder = -STAGE_ACTIONS; holder < bindings->count; holder++)
            if (holder != action && binding_has(bindings_at(bindings, holder), other))
                binding->count = 0;
    }
    bool is_own = binding_has(binding, key);
    if (is_own)
        binding_remove(binding, key);
    binding_replace(binding, given_up, key);
    if (is_own)
        binding_add(binding, given_up);
    for (int other = -STAGE_ACTIONS; other < bindings->count; other++)
        if (other != action && binding_has(bindings_at(bindings, other), key))
            binding_replace(bindings_at(bindings, other), key, given_up);
    return true;
}
