#include "base/translate.h"
#include "stage/hosting.h"

#include <stdio.h>

static bool is_live(const Host *host)
{
    return host->setup.purpose == PURPOSE_PLAY;
}

void host_caption(Host *host, const char *text)
{
    if (host->kit->captions)
        words_caption(&host->words, text);
}

void host_say(Host *host, const char *text)
{
    words_say(&host->words, text);
}

void host_notice(Host *host, const char *text)
{
    if (host->setup.keeper && is_live(host))
        host->setup.keeper->notice(host->setup.keeper->context, text);
}

static Key key_of(const Host *host, int action)
{
    const Bindings *bindings = host->setup.bindings;
    return bindings ? binding_shown(bindings_get(bindings, action), host->kit->device) : KEY_NONE;
}

ShortText host_binding(const Host *host, int action)
{
    return key_label(key_of(host, action));
}

ShortText host_glyph(const Host *host, int action)
{
    return key_glyph(key_of(host, action));
}

void host_prompt(Host *host, int action, const char *label)
{
    words_prompt(&host->words, host_glyph(host, action).text, label);
}

void host_prompt_stick(Host *host, int left, int right, int down, int up, const char *label)
{
    Key first = key_of(host, left);
    char glyphs[4 * sizeof(ShortText)] = "";
    if (first == KEY_LEFT_STICK || first == KEY_RIGHT_STICK)
        snprintf(glyphs, sizeof glyphs, "pad:%sstick", first == KEY_LEFT_STICK ? "left" : "right");
    else if (first != KEY_NONE)
        snprintf(glyphs, sizeof glyphs, "%s %s %s %s", host_glyph(host, up).text,
                 host_glyph(host, left).text, host_glyph(host, down).text,
                 host_glyph(host, right).text);
    words_prompt(&host->words, glyphs, label);
}

void host_prompt_glyphs(Host *host, const char *glyphs, const char *label)
{
    if (is_live(host))
        words_prompt(&host->words, glyphs, label);
}

static void ask_for_ticks(const Host *host, int *request, int ticks)
{
    if (is_live(host))
        *request = lesser_int(*request + clamp_int(ticks, 0, MOST_TICKS), MOST_TICKS);
}

void host_rewind(Host *host, int ticks)
{
    host->requests.rewinds = is_live(host);
    ask_for_ticks(host, &host->requests.rewind, ticks);
}

void host_undo(Host *host, int ticks)
{
    ask_for_ticks(host, &host->requests.undo, ticks);
}

void host_redo(Host *host, int ticks)
{
    ask_for_ticks(host, &host->requests.redo, ticks);
}

bool host_can_redo(const Host *host)
{
    return host->can_redo;
}

void host_mark_assisted(Host *host)
{
    host->assisted |= is_live(host);
}

bool host_is_assisted(const Host *host)
{
    return host->assisted;
}

void host_reseed(Host *host)
{
    host->requests.reseed = is_live(host);
}

bool host_is_for_child(const Host *host)
{
    return host->setup.for_child;
}

double host_recall(const Host *host, const char *key)
{
    const Keeper *keeper = host->setup.keeper;
    return keeper ? keeper->recall(keeper->context, host->table->game, key) : 0;
}

void host_remember(Host *host, const char *key, double value)
{
    const Keeper *keeper = host->setup.keeper;
    if (keeper && is_live(host))
        keeper->remember(keeper->context, host->table->game, key, value);
}

void host_remember_most(Host *host, const char *key, double value)
{
    const Keeper *keeper = host->setup.keeper;
    if (keeper && is_live(host))
        keeper->remember_most(keeper->context, host->table->game, key, value);
}

void host_remember_bits(Host *host, const char *key, unsigned bits)
{
    const Keeper *keeper = host->setup.keeper;
    if (keeper && is_live(host))
        keeper->remember_bits(keeper->context, host->table->game, key, bits);
}

const char *host_folder(Host *host)
{
    const Keeper *keeper = host->setup.keeper;
    return keeper && is_live(host) ? keeper->folder(keeper->context, host->table->game) : NULL;
}

void host_save_picture(Host *host, const char *stem)
{
    if (is_live(host))
        snprintf(host->requests.picture.text, sizeof host->requests.picture.text, "%s", stem);
}

void host_want_microphone(Host *host, bool wanted)
{
    host->wants_microphone = wanted && is_live(host);
}

bool host_lacks_microphone(const Host *host)
{
    return host->wants_microphone &&
           (host->microphone == MICROPHONE_CLOSED || host->microphone == MICROPHONE_MISSING);
}

Microphone host_microphone(const Host *host)
{
    return host->microphone;
}

int host_listen(Host *host, float *heard, float *played, int most)
{
    return host->sound ? sound_listen(host->sound, heard, played, most) : 0;
}
