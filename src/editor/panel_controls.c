#include "editor/panel.h"
#include "editor/patch.h"

#include <stdio.h>
#include <string.h>

TextBuilder *panel_change(Panel *panel, const Slot *slot)
{
    free(panel->change.value.text);
    panel->change = (Change){CHANGE_SET, slot->where, slot->path, .part = -1};
    return &panel->change.value;
}

static UiRange range_of(const Property *property)
{
    NumberRange allowed = property_range(property);
    UiRange range = {allowed.least, allowed.most, 1};
    double span = range.most - range.least;
    if (property->type != PROPERTY_INT)
        range.step = span <= 0.5   ? 0.001
                     : span <= 5   ? 0.01
                     : span <= 200 ? 0.1
                     : span <= 2e4 ? 1
                                   : 0.25;
    return range;
}

static void number_control(Panel *panel, const Slot *slot, Rect box)
{
    bool whole = slot->property->type == PROPERTY_INT;
    double number = whole ? *(const int *)slot->value : *(const double *)slot->value;
    const char *zero = slot->property->flags & AUTOMATIC ? _("automatic") : NULL;
    if (ui_number_or_word(panel->ui, box, "#number", &number, range_of(slot->property), zero))
        text_add(panel_change(panel, slot), "%s",
                 text_of_number(whole ? round(number) : number).text);
}

static void vector_control(Panel *panel, const Slot *slot, Rect box)
{
    const Vec3 *vector = slot->value;
    double parts[] = {vector->x, vector->y, vector->z};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (!ui_number_field(panel->ui, rect_cell(box, 3, box.h, 3, i), "#part", &parts[i],
                             range_of(slot->property)))
            continue;
        text_add(panel_change(panel, slot), "%s",
                 tidy_vector(v3(parts[0], parts[1], parts[2])).text);
        panel->change.part = i;
        panel->change.number = parts[i];
    }
}

static void keyword_control(Panel *panel, const Slot *slot, Rect box)
{
    const char *const *words = slot->property->keywords;
    int count = 0, chosen = *(const int *)slot->value;
    while (words[count])
        count++;
    if (ui_choice(panel->ui, box, "#keyword", &chosen, words, count))
        text_add(panel_change(panel, slot), "%s", words[chosen]);
}

static void text_control(Panel *panel, const Slot *slot, Rect box)
{
    const char *old = *(const char *const *)slot->value;
    char text[500];
    ui_set_enabled(panel->ui, snprintf(text, sizeof text, "%s", old ? old : "") < (int)sizeof text);
    if (ui_text_field(panel->ui, box, "#text", text, sizeof text)) {
        TextBuilder *value = panel_change(panel, slot);
        if (*text)
            scalar_write(text, value);
    }
    ui_set_enabled(panel->ui, true);
}

/* A swatch, then red, green and blue. */
static void color_control(Panel *panel, const Slot *slot, Rect box)
{
    Color color = *(const Color *)slot->value;
    color = color.a > 0 ? color : rgb(0xffffff); /* no tint is the same as white */
    Rect swatch = rect_cut_left(&box, box.h * 0.8, 3);
    canvas_round_rect(ui_canvas(panel->ui), swatch, RADIUS_SMALL, color);
    canvas_round_rect_outline(ui_canvas(panel->ui), swatch, RADIUS_SMALL, 1, THEME_RAISED);
    double parts[] = {round(color.r * 255), round(color.g * 255), round(color.b * 255)};
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (ui_number_field(panel->ui, rect_cell(box, 3, box.h, 3, i), "#part", &parts[i],
                            (UiRange){0, 255, 5}))
            text_add(panel_change(panel, slot), "\"#%02x%02x%02x\"", (unsigned)parts[0],
                     (unsigned)parts[1], (unsigned)parts[2]);
}

static void switch_control(Panel *panel, const Slot *slot, Rect box)
{
    bool on = *(const bool *)slot->value;
    if (ui_toggle(panel->ui, box, "#switch", &on))
        text_add(panel_change(panel, slot), "%s", on ? "true" : "false");
}

void panel_control(Panel *panel, const Slot *slot, Rect box)
{
    static void (*const controls[])(Panel *, const Slot *, Rect) = {
        [PROPERTY_BOOL] = switch_control,     [PROPERTY_INT] = number_control,
        [PROPERTY_NUMBER] = number_control,   [PROPERTY_VECTOR] = vector_control,
        [PROPERTY_COLOR] = color_control,     [PROPERTY_TEXT] = text_control,
        [PROPERTY_KEYWORD] = keyword_control,
    };
    controls[slot->property->type](panel, slot, box);
}
