#include "audio/mixer.h"
#include "base/hash.h"
#include "base/memory.h"
#include "ui/widget.h"

#include <assert.h>
#include <string.h>

static const struct {
    double repeat_after, repeat_every, ease_half_life, screen_entry, longest_frame;
} timing = {0.38, 0.07, 0.035, 0.22, 0.1};

Ui *ui_open(Canvas *canvas, Mixer *mixer)
{
    Ui *ui = NEW(Ui, 1);
    ui->canvas = canvas;
    ui->mixer = mixer;
    ui->text_scale = 1;
    ui->accent = THEME_ACCENT;
    ui->enabled = ui->moving = true;
    ui->frame = 1;
    return ui;
}

void ui_close(Ui *ui)
{
    free(ui);
}

static void read_keys(Ui *ui)
{
    for (int key = 0; key < UI_KEY_COUNT; key++) {
        bool repeats = key != UI_ACCEPT && key != UI_BACK && ui->input.held[key];
        ui->keys[key] = ui->input.pressed[key];
        ui->held_for[key] = repeats && !ui->keys[key] ? ui->held_for[key] + ui->seconds : 0;
        if (ui->held_for[key] > timing.repeat_after) {
            ui->held_for[key] -= timing.repeat_every;
            ui->keys[key] = true;
        }
        ui->moving |= repeats || ui->keys[key];
        ui->keys_lead |= ui->keys[key] && (!ui->compact || ui->had_modal);
    }
}

/* A press ends the typing, and a release works a widget. When one frame has both, the release waits
 * for the next, or a widget drawn before the field would act before the text is kept. */
static void split_quick_click(Ui *ui)
{
    UiInput *input = &ui->input;
    input->pointer_released |= ui->release_owed;
    ui->release_owed = ui->typing.id && input->pointer_pressed && input->pointer_released;
    input->pointer_released &= !ui->release_owed;
    input->pointer_held |= ui->release_owed;
}

void ui_begin(Ui *ui, const UiInput *input, double seconds)
{
    ui->input = *input;
    split_quick_click(ui);
    input = &ui->input;
    ui->seconds = clamp(seconds, 0, timing.longest_frame);
    ui->frame++;
    /* What input changes may already have been drawn, so one more frame must follow it. */
    ui->moving = input->pointer_moved || input->pointer_pressed || input->pointer_released ||
                 input->wheel != 0 || input->typed[0];
    ui->had_modal = ui->has_modal;
    ui->has_modal = ui->typing.drawn = false;
    ui->keys_lead &= !input->pointer_moved && !input->pointer_pressed;
    read_keys(ui);
    ui->screen = 1;
    ui->spot_count = ui->scope_count = 0;
    ui->preferred = ui->last = ui->scroll = 0;
    ui->tip[0] = '\0';
    ui->enabled = true;
}

void ui_end(Ui *ui)
{
    widget_settle_focus(ui);
    widget_draw_overlays(ui);
    if (!ui->typing.drawn)
        ui->typing.id = 0;
    if (!ui->input.pointer_held)
        ui->dragged = 0;
    ui->moving |= ui->has_modal != ui->had_modal;
}

bool ui_is_still(const Ui *ui)
{
    return !ui->moving && ui->toast_count == 0;
}

bool ui_is_typing(const Ui *ui)
{
    return ui->typing.id != 0;
}

bool ui_take(Ui *ui, UiKey key)
{
    /* A key is for the modal panel, if there is one, even when what lies under it asks first. */
    if (!ui->keys[key] || (ui->had_modal && !ui->has_modal))
        return false;
    ui->keys[key] = false;
    if (key == UI_BACK && !ui->compact)
        widget_sound(ui, UI_SOUND_BACK);
    return true;
}

void ui_set_text_scale(Ui *ui, double scale)
{
    ui->text_scale = clamp(scale, 0.5, 2);
}

void ui_set_accent(Ui *ui, Color accent)
{
    ui->accent = accent;
}

void ui_set_compact(Ui *ui, bool compact)
{
    ui->compact = compact;
}

void ui_set_enabled(Ui *ui, bool enabled)
{
    ui->enabled = enabled;
}

Canvas *ui_canvas(const Ui *ui)
{
    return ui->canvas;
}

Color ui_accent(const Ui *ui)
{
    return ui->accent;
}

/* A tool's panels stand side by side, so their text grows only as far as the window has room. */
static double text_scale(const Ui *ui)
{
    double room = greater(canvas_size(ui->canvas).x / 1000, 0.9);
    return ui->compact ? lesser(ui->text_scale, room) : ui->text_scale;
}

TextStyle ui_text(const Ui *ui, TextRole role)
{
    double compact = role == TEXT_SMALL ? 0.8125 : 0.725;
    /* Headings are large already, and would outgrow the screen first. */
    double scale = role >= TEXT_HEADING ? sqrt(text_scale(ui)) : text_scale(ui);
    TextStyle style = theme_text(role, scale * (ui->compact ? compact : 1));
    style.color = widget_color(ui, style.color);
    return style;
}

double ui_row_height(const Ui *ui)
{
    return round(ui->compact ? 12 + 16 * text_scale(ui) : 26 + 24 * ui->text_scale);
}

Rect ui_row(const Ui *ui, Rect *column)
{
    return rect_cut_top(column, ui_row_height(ui), ui->compact ? SPACE_XS : SPACE_S);
}

static WidgetId id_within(WidgetId outer, const char *name)
{
    return hash_bytes(name, strlen(name), outer);
}

WidgetId widget_id(const Ui *ui, const char *name)
{
    return id_within(ui->scope_count ? ui->scopes[ui->scope_count - 1] : ui->screen, name);
}

double ui_screen(Ui *ui, const char *name)
{
    ui->screen = id_within(0, name);
    if (ui->screen != ui->shown_screen) {
        ui->shown_screen = ui->screen;
        ui->screen_age = 0;
        ui->reveals_focus = true;
    }
    ui->screen_age += ui->seconds;
    double left = 1 - lesser(ui->screen_age / timing.screen_entry, 1);
    ui->moving |= left > 0;
    return 1 - left * left * left;
}

void ui_push_scope(Ui *ui, int number)
{
    assert(ui->scope_count < MOST_SCOPES);
    WidgetId scope = hash_bytes(&number, sizeof number, widget_id(ui, ""));
    ui->scopes[ui->scope_count++] = scope;
}

void ui_pop_scope(Ui *ui)
{
    assert(ui->scope_count > 0);
    ui->scope_count--;
}

Memory *widget_memory(Ui *ui, WidgetId id)
{
    enum { WAYS = 8 };
    Memory *set = &ui->memories[id % (MEMORIES / WAYS) * WAYS], *oldest = set;
    for (Memory *memory = set; memory < set + WAYS; memory++) {
        if (memory->id == id)
            return memory;
        if (memory->frame < oldest->frame)
            oldest = memory;
    }
    *oldest = (Memory){.id = id};
    return oldest;
}

double widget_ease(Ui *ui, WidgetId id, double target)
{
    Memory *memory = widget_memory(ui, id);
    double eased = lerp(memory->value, target, ease_share(timing.ease_half_life, ui->seconds));
    bool is_new = memory->frame + 1 < ui->frame || memory->frame == 0;
    memory->value = is_new || fabs(eased - target) < 0.004 ? target : eased;
    memory->frame = ui->frame;
    ui->moving |= memory->value != target;
    return memory->value;
}

double ui_ease(Ui *ui, const char *name, double target)
{
    return widget_ease(ui, ~widget_id(ui, name), target);
}

void widget_sound(Ui *ui, UiSound sound)
{
    static const Patch patches[] = {
        [UI_SOUND_MOVE] = {.hertz = 1320, .layers = {{.gain = 0.045, .decay = 0.07}}},
        [UI_SOUND_PRESS] = {.hertz = 660,
                            .reverb = 0.15,
                            .layers = {{.wave = WAVE_TRIANGLE, .gain = 0.1, .decay = 0.14},
                                       {.gain = 0.1, .ratio = 1.5, .delay = 0.05, .decay = 0.3}}},
        [UI_SOUND_STEP] = {.hertz = 990,
                           .layers = {{.wave = WAVE_TRIANGLE, .gain = 0.07, .decay = 0.08}}},
        [UI_SOUND_BACK] = {.hertz = 587,
                           .layers = {{.wave = WAVE_TRIANGLE, .gain = 0.09, .decay = 0.12},
                                      {.gain = 0.09, .ratio = 0.75, .delay = 0.05, .decay = 0.2}}},
    };
    if (ui->mixer)
        mixer_play(ui->mixer, &patches[sound], (Sound){.bus = BUS_MENU});
}
