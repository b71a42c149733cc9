#include "stage/words.h"

#include "ui/icons.h"
#include "ui/theme.h"

#include <stdio.h>
#include <string.h>

static const struct {
    double fade, caption_life;      /* seconds */
    double least_life, letter_life; /* seconds, and seconds for each byte */
} tuning = {.fade = 0.25, .caption_life = 2, .least_life = 2.2, .letter_life = 0.06};

static bool is_shown(const Line *line)
{
    return line->age < line->life;
}

/* A line that is repeated stays up, and does not blink. */
static void line_set(Line *line, const char *text, double life)
{
    bool repeated = is_shown(line) && strcmp(line->text, text) == 0;
    line->age = repeated ? lesser(line->age, tuning.fade) : 0;
    line->life = life;
    snprintf(line->text, sizeof line->text, "%s", text);
}

void words_say(Words *words, const char *text)
{
    line_set(&words->speech, text, tuning.least_life + tuning.letter_life * (double)strlen(text));
}

void words_caption(Words *words, const char *text)
{
    Line *chosen = words->captions;
    for (Line *line = words->captions; line < words->captions + MOST_CAPTIONS; line++) {
        if (is_shown(line) && strcmp(line->text, text) == 0) {
            chosen = line;
            break;
        }
        if (line->life - line->age < chosen->life - chosen->age)
            chosen = line;
    }
    line_set(chosen, text, tuning.caption_life);
}

void words_prompt(Words *words, const char *glyphs, const char *label)
{
    if (words->prompt_count == MOST_PROMPTS || !*glyphs)
        return;
    Prompt *prompt = &words->prompts[words->prompt_count++];
    snprintf(prompt->glyphs, sizeof prompt->glyphs, "%s", glyphs);
    snprintf(prompt->label, sizeof prompt->label, "%s", label);
}

void words_age(Words *words, double seconds)
{
    words->speech.age += seconds;
    for (int i = 0; i < MOST_CAPTIONS; i++)
        words->captions[i].age += seconds;
}

bool words_are_still(const Words *words)
{
    for (int i = 0; i < MOST_CAPTIONS; i++)
        if (is_shown(&words->captions[i]))
            return false;
    return !is_shown(&words->speech);
}

/* Each of these draws just above `foot`, and returns the foot for what comes next. */

static double draw_line(const Line *line, Canvas *canvas, double foot, TextStyle style)
{
    if (!is_shown(line))
        return foot;
    Vec2 size = canvas_size(canvas);
    style.align = ALIGN_LEFT;
    style.width = lesser(canvas_text_width(canvas, style, line->text) + 2,
                         lesser(size.x - 2 * SPACE_XL, 40 * style.size));
    double height = canvas_paragraph_height(canvas, style, line->text);
    Rect box = rect((size.x - style.width) / 2, foot - height - SPACE_S, style.width, height);
    canvas_push(canvas);
    canvas_fade(canvas, clamp(lesser(line->age, line->life - line->age) / tuning.fade, 0, 1));
    canvas_round_rect(canvas, rect_inset(box, -SPACE_M, -SPACE_S), RADIUS_CONTROL,
                      color_fade(THEME_BACKGROUND, 0.78F));
    canvas_paragraph(canvas, v2(box.x, box.y), style, line->text);
    canvas_pop(canvas);
    return box.y - SPACE_M;
}

static double draw_prompts(const Words *words, Canvas *canvas, double foot, TextStyle style)
{
    double room = canvas_size(canvas).x, widths[MOST_PROMPTS], height = style.size * 2.4;
    for (int i = 0; i < words->prompt_count; i++)
        widths[i] = prompt_width(canvas, words->prompts[i].glyphs, words->prompts[i].label, style);
    for (int end = words->prompt_count, first; end > 0; end = first) {
        double width = widths[first = end - 1];
        while (first > 0 && width + SPACE_L + widths[first - 1] < room - 2 * SPACE_XL)
            width += SPACE_L + widths[--first];
        Vec2 at = {(room - width) / 2, foot - height / 2};
        canvas_round_rect(canvas, rect(at.x - SPACE_M, foot - height, width + 2 * SPACE_M, height),
                          height / 2, color_fade(THEME_BACKGROUND, 0.55F));
        for (int i = first; i < end; i++) {
            prompt_draw(canvas, words->prompts[i].glyphs, words->prompts[i].label, at, style);
            at.x += widths[i] + SPACE_L;
        }
        foot -= height + SPACE_S;
    }
    return foot;
}

double words_draw(const Words *words, Canvas *canvas, double foot, double text_scale)
{
    TextStyle small = theme_text(TEXT_SMALL, text_scale);
    small.color = THEME_TEXT;
    foot = draw_prompts(words, canvas, foot, small);
    foot = draw_line(&words->speech, canvas, foot, theme_text(TEXT_BODY, text_scale));
    small.color = THEME_WARNING;
    for (int i = 0; i < MOST_CAPTIONS; i++)
        foot = draw_line(&words->captions[i], canvas, foot, small);
    return foot;
}
