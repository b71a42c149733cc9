/* What the garden's view keeps between frames, shared by the files that make it up. */
#pragma once

#include "games/garden/rules/garden.h"
#include "games/garden/view/ear.h"
#include "games/garden/view/meadow.h"
#include "games/garden/view/music.h"

enum GardenAction {
    ACTION_GROW,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_UP,
    ACTION_NEARER,
    ACTION_FARTHER,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_SOW,
    ACTION_MEADOW,
    ACTION_PICTURE,
    ACTION_MODEL,
};

enum { MOST_RIPPLES = 8 };

/* What is left of a pocket that has been reached. */
typedef struct Ripple {
    Vec3 at;
    Color color;
    double seconds; /* the view's, when it began */
} Ripple;

/* Eases after the plant as it grows. */
typedef struct Framing {
    double span;   /* metres from the top of the picture to its foot */
    double ground; /* share of the picture below the ground at the plant */
    double middle; /* z of the point that a field turns about */
    double turn;   /* radians */
    double raised; /* 0 to 1: how high the player has dragged the eye */
} Framing;

typedef struct GardenView {
    Equipment equipment;
    const GardenLevel *level;
    double seconds;
    Framing framing;
    double curtain; /* 1 after a change of scene, and fading */
    double idle;    /* seconds since anything grew or was touched */
    double words;   /* how much of the opening words is shown */
    double voice;   /* loudness, smoothed, for the light to breathe with */

    Vec2 pointer, dragged_from; /* canvas units */
    bool pointed;               /* the player has moved the light */
    double depth;               /* of the light, as a share of the span */
    int page;                   /* of the meadow, or -1 */
    Vec3 left_light;            /* where the bed's light stays during a visit to the meadow */
    bool posing;                /* for a picture, without words */
    Ear *ear;
    double unheard; /* seconds since the microphone gave anything */
    Music music;
    Ripple ripples[MOST_RIPPLES];
    int ripple_count;

    Meadow *meadow;
    Painter *painter;
    Mesh *mesh;
    Shape growing, finished, grass;
    int finished_count; /* of a field's plants, which no longer change */
    double finished_fineness;
    double affordable; /* the most fineness at this quality; 0 until it is known */
    Quality quality;
} GardenView;

/* framing.c */
void framing_update(GardenView *view, const Moment *moment, double seconds);
Evening evening_of(const GardenView *view, const Moment *moment);
/* Where the bed stands in the evening. */
Placing bed_placing(const GardenView *view);
Vec3 in_evening(const GardenView *view, Vec3 of_bed);
/* The point of the bed that the player is holding the light at. */
Vec3 pointed_light(const GardenView *view, const Moment *moment);

/* draw.c */
void garden_draw(void *context, const Moment *moment);

/* lights.c: into the view's mesh. Seeds are measured in the bed, and the rest in the evening. */
void add_seeds(GardenView *view, const Garden *garden, const Evening *evening);
void add_lights(GardenView *view, const Garden *garden, const Evening *evening);

/* words.c */
void draw_words(const GardenView *view, const Garden *garden, Vec2 size);

/* chart.c */
void garden_draw_study(Canvas *canvas, const Level *level, const json_t *report);
