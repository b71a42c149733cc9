#include "render/canvas_batch.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { ELLIPSIS = 0x2026, NOT_A_CHARACTER = '?' };
static const double capital_height = 0.72; /* ems */

/* Part of a text, to be set on one line. */
typedef struct Line {
    const char *start, *end;
    double width;
    bool cut_short;
} Line;

static uint32_t next_character(const char **text)
{
    const unsigned char *at = (const unsigned char *)*text;
    int more = *at >= 0xf0 ? 3 : *at >= 0xe0 ? 2 : *at >= 0xc0 ? 1 : 0;
    uint32_t character = more ? *at & (0x3fU >> more) : *at >= 0x80 ? NOT_A_CHARACTER : *at;
    for (at++; more > 0 && (*at & 0xc0) == 0x80; more--)
        character = character << 6 | (*at++ & 0x3fU);
    *text = (const char *)at;
    return more ? NOT_A_CHARACTER : character < ' ' ? ' ' : character;
}

static double advance_of(Canvas *canvas, const TextStyle *style, uint32_t character)
{
    Letter letter = font_letter(canvas->font, style->weight, character, style->tabular);
    return (letter.advance + style->tracking) * style->size;
}

/* As much of the text as fits in `room`. */
static Line fitting(Canvas *canvas, const TextStyle *style, const char *text, double room,
                    bool stop_at_newline)
{
    Line line = {text, text, 0, false};
    while (*text && !(stop_at_newline && *text == '\n')) {
        double width = line.width + advance_of(canvas, style, next_character(&text));
        if (width > room + 1e-6 && line.end > line.start)
            break;
        line.end = text;
        line.width = width;
    }
    return line;
}

static Line single_line(Canvas *canvas, const TextStyle *style, const char *text)
{
    Line line = fitting(canvas, style, text, style->width > 0 ? style->width : INFINITY, false);
    if (!*line.end)
        return line;
    double dots = advance_of(canvas, style, ELLIPSIS);
    line = fitting(canvas, style, text, style->width - dots, false);
    line.width += dots;
    line.cut_short = true;
    return line;
}

static Line wrapped_line(Canvas *canvas, const TextStyle *style, const char *text)
{
    Line line = fitting(canvas, style, text, style->width > 0 ? style->width : INFINITY, true);
    if (!*line.end || *line.end == '\n')
        return line;
    const char *space = line.end;
    while (space > text && *space != ' ')
        space--;
    if (space == text)
        return line;
    for (const char *dropped = space; dropped < line.end;)
        line.width -= advance_of(canvas, style, next_character(&dropped));
    line.end = space;
    return line;
}

/* Whether text can be drawn pixel for pixel. Large text that may be growing cannot, since every
 * size that it passed through would go into the atlas. */
static bool is_exact(const Canvas *canvas, double size)
{
    const CanvasState *state = &canvas->state;
    bool plain = is_upright(canvas) && fabs(state->x_axis.x - state->scale) < 1e-6 &&
                 fabs(state->y_axis.y - state->scale) < 1e-6;
    bool settled = state->scale == state->viewport.h / CANVAS_HEIGHT && size == round(size);
    return plain && size * state->scale < (settled ? FONT_LARGEST : 40);
}

static double stepped_size(double pixels)
{
    return clamp(round(exp2(ceil(log2(pixels) * 8) / 8)), 1, FONT_LARGEST);
}

static void add_glyph(Canvas *canvas, GlyphKey key, Vec2 pen, Vec2 right, Vec2 down, Color color)
{
    const Glyph *glyph = font_glyph(canvas->font, key);
    if (!glyph) {
        canvas_flush(canvas);
        font_clear(canvas->font);
        glyph = font_glyph(canvas->font, key);
    }
    if (!glyph || !glyph->width)
        return;
    int first = batch_reserve(canvas, 4, 6);
    batch_use(canvas, INK_TEXT);
    for (int corner = 0; corner < 4; corner++) {
        int x = corner % 3 ? glyph->width : 0, y = corner >= 2 ? glyph->height : 0;
        Vec2 at = v2_add_scaled(v2_add_scaled(pen, right, glyph->left + x), down, y - glyph->top);
        BatchVertex *vertex = batch_vertex(canvas, at, color, 1);
        vertex->u = (uint16_t)(glyph->x + x);
        vertex->v = (uint16_t)(glyph->y + y);
    }
    batch_quad(canvas, first, first + 1, first + 2, first + 3);
}

static void add_letters(Canvas *canvas, Vec2 pen, const TextStyle *style, Line line, double outline,
                        Color color)
{
    const CanvasState *state = &canvas->state;
    bool snaps = is_exact(canvas, style->size);
    double pixels = style->size * state->scale;
    double size = snaps ? round(pixels * 2) / 2 : stepped_size(pixels);
    Vec2 right = snaps ? v2(1, 0) : v2_scale(state->x_axis, style->size / size);
    Vec2 down = snaps ? v2(0, 1) : v2_scale(state->y_axis, style->size / size);
    GlyphKey key = {.quarter_pixels = (uint16_t)(size * 4),
                    .weight = (uint8_t)style->weight,
                    .outline = (uint16_t)clamp(outline / style->size * size * 4, 0, size * 2)};
    canvas->cut_lines += line.cut_short;
    for (const char *text = line.start; text < line.end || line.cut_short;) {
        bool is_dots = text >= line.end;
        uint32_t character = is_dots ? ELLIPSIS : next_character(&text);
        line.cut_short &= !is_dots;
        Letter letter = font_letter(canvas->font, style->weight, character, style->tabular);
        Vec2 at = to_pixels(canvas, pen);
        pen.x += (letter.advance + style->tracking) * style->size;
        if (character == ' ' || !pixels_show(canvas, rect(at.x, at.y, 0, 0), 2 * pixels))
            continue;
        key.index = (uint16_t)letter.index;
        if (snaps) {
            key.shift = (uint8_t)lesser((at.x - floor(at.x)) * FONT_SHIFTS, FONT_SHIFTS - 1);
            at = v2(floor(at.x), round(at.y));
        }
        add_glyph(canvas, key, at, right, down, color);
    }
}

static void draw_line(Canvas *canvas, Vec2 at, const TextStyle *style, Line line)
{
    if (!(style->size * canvas->state.scale >= 1) || style->color.a <= 0)
        return;
    Vec2 pen = {at.x - line.width * (double)style->align / 2,
                at.y + style->size * capital_height / 2};
    if (style->shadow) {
        double drop = greater(style->size * 0.05, 1);
        add_letters(canvas, v2(pen.x, pen.y + drop), style, line, style->outline + drop * 0.6,
                    (Color){0, 0, 0, 0.45F * style->color.a});
    }
    if (style->outline > 0)
        add_letters(canvas, pen, style, line, style->outline, style->outline_color);
    add_letters(canvas, pen, style, line, 0, style->color);
}

double canvas_text(Canvas *canvas, Vec2 at, TextStyle style, const char *text)
{
    Line line = single_line(canvas, &style, text);
    draw_line(canvas, at, &style, line);
    return line.width;
}

double canvas_textf(Canvas *canvas, Vec2 at, TextStyle style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, at, style, text);
}

double canvas_text_in(Canvas *canvas, Rect box, TextStyle style, const char *text)
{
    style.width = greater(box.w, 1);
    return canvas_text(canvas, v2(box.x + box.w * (double)style.align / 2, box.y + box.h / 2),
                       style, text);
}

double canvas_text_width(Canvas *canvas, TextStyle style, const char *text)
{
    return single_line(canvas, &style, text).width;
}

double canvas_paragraph(Canvas *canvas, Vec2 at, TextStyle style, const char *text)
{
    double height = 0, step = style.size * TEXT_LINE_HEIGHT;
    while (*text) {
        Line line = wrapped_line(canvas, &style, text);
        draw_line(canvas, v2(at.x, at.y + height + step / 2), &style, line);
        text = line.end + (*line.end == ' ' || *line.end == '\n');
        height += step;
    }
    return height;
}

double canvas_paragraph_height(Canvas *canvas, TextStyle style, const char *text)
{
    style.color.a = 0;
    return canvas_paragraph(canvas, v2(0, 0), style, text);
}

void canvas_text_fitted(Canvas *canvas, Rect box, TextStyle style, const char *text)
{
    double width = canvas_text_width(canvas, style, text);
    style.size *= clamp(0.97 * box.w / greater(width, 1), 0.55, 1);
    canvas_text_in(canvas, box, style, text);
}
