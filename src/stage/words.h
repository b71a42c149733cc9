/* The words that a host lays over a view: spoken lines, captions for sounds, and prompts. */
#pragma once

#include "base/text.h"
#include "render/canvas.h"

enum { MOST_CAPTIONS = 3, MOST_PROMPTS = 10 };

typedef struct Line {
    char text[400];
    double age, life; /* seconds */
} Line;

typedef struct Prompt {
    char glyphs[160];
    char label[128];
} Prompt;

/* Starts as {0}. */
typedef struct Words {
    Line speech, captions[MOST_CAPTIONS];
    Prompt prompts[MOST_PROMPTS];
    int prompt_count;
} Words;

void words_say(Words *words, const char *text);
void words_caption(Words *words, const char *text);
void words_prompt(Words *words, const char *glyphs, const char *label);
void words_age(Words *words, double seconds);
bool words_are_still(const Words *words);
/* Stacks them upward from `foot`, and returns the top of the stack. */
double words_draw(const Words *words, Canvas *canvas, double foot, double text_scale);
