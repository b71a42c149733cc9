/* What the view remembers between frames. None of it reaches the rules. */
#pragma once

#include "base/spring.h"
#include "games/runner/tools/player.h"
#include "games/runner/view/effects.h"
#include "stage/host.h"

/* What a wordless hint still has to teach. */
typedef enum Lesson { LESSON_JUMP, LESSON_FLY, LESSON_HOP, LESSON_NONE } Lesson;

/* Kept in the profile, in live play. */
typedef struct Keepsakes {
    unsigned hats; /* a bit for each one found */
    int worn;      /* -1 for none */
    double best;   /* metres, on this level */
    Lesson lesson;
} Keepsakes;

typedef struct Show {
    Equipment equipment;
    const RunnerLevel *level;
    char best_key[32];
    Keepsakes keepsakes;
    double best_before;   /* as this run began */
    double new_hats_from; /* x */
    Simulated demonstrator;

    Effects effects;
    Hero hero;
    Spring squash;
    double spin;
    Face reaction;
    double time, stink, gas_size, rainbow, shake;
    /* Values of `time`. */
    double reaction_ends, next_toot, last_munch, hat_found, ended;
    int munches; /* in a row */
    bool overlay;
} Show;

/* react.c */
void show_answer_tick(Show *show, const Run *run);
void show_animate(Show *show, const RunnerState *state, double seconds);
/* A hat on the course is a new one to keep, unless one was just found: then any is lent. */
int show_hat_of(const Show *show, double x, int variety);
/* Outside live play, only the hats of this run count. */
void keepsakes_recall(Show *show, const RunnerState *state);

/* display.c */
void draw_markers(const Page *page);
void draw_display(const Show *show, const Page *page);

/* chart.c */
void draw_study_chart(Canvas *canvas, const Level *level, const json_t *report);
