/* Pictures of keys, pad buttons and the mouse. */
#include "base/text.h"
#include "ui/drawing.h"
#include "ui/icons.h"

#include <stdio.h>
#include <string.h>

typedef struct Picture {
    const char *binding, *drawing, *label;
    unsigned color;
} Picture;

#define MOUSE "W 1.8 R 5 1.8 14 20.4 7 "
#define CROSS "W 1.3 P 9 2 15 2 15 9 22 9 22 15 15 15 15 22 9 22 9 15 2 15 2 9 9 9 "
#define BUTTON "D 12 12 11.5"
#define STICK "W 1.4 O 12 12 11 D 12 12 7.5 "

static const Picture pictures[] = {
    {"mouse:left", MOUSE "W 1 F 11.5 2.5 11.5 11 5.5 11 5.6 7.2 8 3.6", "", 0},
    {"mouse:right", MOUSE "W 1 F 12.5 2.5 12.5 11 18.5 11 18.4 7.2 16 3.6", "", 0},
    {"mouse:middle", MOUSE "W 4 L 12 6.5 12 10.5", "", 0},
    {"mouse:wheel",
     MOUSE "W 2.6 L 12 6.5 12 10.5 W 1.2 L 21 7 22.3 5 23.6 7 L 21 10 22.3 12 23.6 10", "", 0},
    {"mouse:move", MOUSE "L 12 2 12 10.5 L 5 10.5 19 10.5", "", 0},
    {"pad:a", BUTTON, "A", 0x6fdc8c},
    {"pad:b", BUTTON, "B", 0xff8080},
    {"pad:x", BUTTON, "X", 0x6fb8ff},
    {"pad:y", BUTTON, "Y", 0xffd75e},
    {"pad:dpup", CROSS "F 9 2 15 2 15 9 12 11 9 9", "", 0},
    {"pad:dpdown", CROSS "F 9 22 15 22 15 15 12 13 9 15", "", 0},
    {"pad:dpleft", CROSS "F 2 9 2 15 9 15 11 12 9 9", "", 0},
    {"pad:dpright", CROSS "F 22 9 22 15 15 15 13 12 15 9", "", 0},
    {"pad:start", BUTTON " I 1 W 1.8 L 7 8 17 8 L 7 12 17 12 L 7 16 17 16", "", 0},
    {"pad:back", BUTTON " I 1 W 1.6 R 10 10.5 8 6.5 1 L 6.5 13.5 6.5 7.5 14 7.5", "", 0},
    {"pad:leftstick", STICK, "L", 0},
    {"pad:rightstick", STICK, "R", 0},
    {"pad:-leftx", STICK "I 2 F 1 12 4.5 9 4.5 15", "L", 0},
    {"pad:+leftx", STICK "I 2 F 23 12 19.5 9 19.5 15", "L", 0},
    {"pad:-lefty", STICK "I 2 F 12 1 9 4.5 15 4.5", "L", 0},
    {"pad:+lefty", STICK "I 2 F 12 23 9 19.5 15 19.5", "L", 0},
    {"pad:-rightx", STICK "I 2 F 1 12 4.5 9 4.5 15", "R", 0},
    {"pad:+rightx", STICK "I 2 F 23 12 19.5 9 19.5 15", "R", 0},
    {"pad:-righty", STICK "I 2 F 12 1 9 4.5 15 4.5", "R", 0},
    {"pad:+righty", STICK "I 2 F 12 23 9 19.5 15 19.5", "R", 0},
    {"pad:leftshoulder", NULL, "LB", 0},
    {"pad:rightshoulder", NULL, "RB", 0},
    {"pad:+lefttrigger", NULL, "LT", 0},
    {"pad:+righttrigger", NULL, "RT", 0},
    {"key:Up", NULL, "↑", 0},
    {"key:Down", NULL, "↓", 0},
    {"key:Left", NULL, "←", 0},
    {"key:Right", NULL, "→", 0},
    {"key:Return", NULL, "Enter", 0},
    {"key:Escape", NULL, "Esc", 0},
};

static Picture picture_of(const char *binding)
{
    for (int i = 0; i < COUNT_OF(pictures); i++)
        if (text_same(pictures[i].binding, binding))
            return pictures[i];
    const char *colon = strchr(binding, ':');
    return (Picture){.label = colon ? colon + 1 : binding};
}

static TextStyle label_style(double height)
{
    return (TextStyle){.size = height * 0.54,
                       .color = rgb(0x171c2b),
                       .weight = WEIGHT_HEAVY,
                       .align = ALIGN_CENTRE};
}

double glyph_width(Canvas *canvas, const char *binding, double height)
{
    Picture picture = picture_of(binding);
    if (picture.drawing)
        return height;
    return greater(canvas_text_width(canvas, label_style(height), picture.label) + height / 2,
                   height);
}

double glyph_draw(Canvas *canvas, const char *binding, Vec2 at, double height)
{
    Picture picture = picture_of(binding);
    Rect box = rect(at.x, at.y - height / 2, glyph_width(canvas, binding, height), height);
    TextStyle style = label_style(height);
    Color inks[] = {rgb(picture.color ? picture.color : 0xe6eaf5), style.color, rgb(0x5cc8ff)};
    if (picture.drawing) {
        drawing_draw(canvas, picture.drawing, rect_centre(box), height, inks);
    } else {
        double radius = height * (strncmp(binding, "pad:", 4) == 0 ? 0.4 : 0.22);
        canvas_round_rect(canvas, box, radius, rgb(0x8e98b5));
        box.h *= 0.9;
        canvas_round_rect(canvas, box, radius, inks[0]);
    }
    canvas_text(canvas, rect_centre(box), style, picture.label);
    return box.w;
}

/* Measures a prompt, and draws it too if there is a place for its left end. */
static double lay_out_prompt(Canvas *canvas, const char *bindings, const char *label,
                             const Vec2 *left, TextStyle style)
{
    double width = 0, height = style.size * 1.45, gap = style.size * 0.2;
    for (bindings += strspn(bindings, " "); *bindings; bindings += strspn(bindings, " ")) {
        char binding[64];
        size_t length = strcspn(bindings, " ");
        snprintf(binding, sizeof binding, "%.*s", (int)length, bindings);
        for (char *mark = binding; length > strlen("key:_") && (mark = strchr(mark, '_'));)
            *mark = ' ';
        bindings += length;
        width += gap + (left ? glyph_draw(canvas, binding, v2(left->x + width, left->y), height)
                             : glyph_width(canvas, binding, height));
    }
    if (!label || !*label)
        return greater(width - gap, 0);
    width += width > 0 ? gap * 1.3 : 0;
    style.align = ALIGN_LEFT;
    return width + (left ? canvas_text(canvas, v2(left->x + width, left->y), style, label)
                         : canvas_text_width(canvas, style, label));
}

double prompt_width(Canvas *canvas, const char *bindings, const char *label, TextStyle style)
{
    return lay_out_prompt(canvas, bindings, label, NULL, style);
}

double prompt_draw(Canvas *canvas, const char *bindings, const char *label, Vec2 at,
                   TextStyle style)
{
    at.x -= prompt_width(canvas, bindings, label, style) * (double)style.align / 2;
    canvas_push(canvas);
    canvas_fade(canvas, style.color.a);
    style.color.a = 1;
    double width = lay_out_prompt(canvas, bindings, label, &at, style);
    canvas_pop(canvas);
    return width;
}
