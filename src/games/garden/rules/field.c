/* A field grows from how a person speaks. Each phrase sows a plant: its pitch picks the species and
 * the colour, its loudness the height, its pace how thick the clump, and the pause before it how
 * much bare ground is left. */
#include "games/garden/rules/garden.h"

static const struct {
    double sown_after;     /* seconds of a phrase */
    double longest_phrase; /* seconds, after which another begins */
    double pause;          /* seconds that end a phrase */
    double spacing;        /* metres between plants with no pause between them */
    double quick_onsets;   /* a second, for the thickest clump */
    double small, tall;    /* sizes, from the softest voice to the loudest */
    double intonation;     /* how much a phrase above or below one's usual pitch counts */
    int thickest;
} tuning = {
    .sown_after = 0.25,
    .longest_phrase = 1.3,
    .pause = 0.22,
    .spacing = 0.36,
    .quick_onsets = 10,
    .small = 0.55,
    .tall = 1.35,
    .intonation = 4,
    .thickest = 3,
};

/* Steps of the golden ratio fill a wedge evenly, as it widens away from the origin. */
static Vec3 next_place(Garden *garden, double pause)
{
    Phrase *phrase = &garden->phrase;
    double radius = tuning.spacing * sqrt(phrase->walked);
    double turns = 0.5 + 0.6180339887498949 * garden->bed.plant_count;
    double side = 2 * fraction(turns) - 1;
    phrase->walked += 1 + 2 * lesser(pause, 1.5);
    return v3(side * (1.3 + 0.85 * radius), 0, -0.4 * radius * (1 + radius));
}

static void sow_phrase(const GardenLevel *level, Garden *garden, Events *events)
{
    Phrase *phrase = &garden->phrase;
    Look look = garden->look;
    double lilt = tuning.intonation * (phrase->tone / phrase->seconds - look.tone);
    double choice = look.tone + lilt + random_between(&garden->random, -0.3, 0.3);
    int species = clamp_int((int)(choice * species_count(level)), 0, species_count(level) - 1);
    look.tone = (float)clamp(look.tone + lilt, 0, 1);
    Vec3 at = next_place(garden, phrase->pause);
    Plant *plant = bed_sow(&garden->bed, species, at, look, random_next(&garden->random));
    if (!plant)
        return;
    plant->size = lerp(tuning.small, tuning.tall, phrase->loudness / phrase->seconds);
    phrase->plant = garden->bed.plant_count - 1;
    events_add(events, (Event){.kind = EVENT_SOWN, .subject = phrase->plant, .at = at});
}

static void end_phrase(Garden *garden)
{
    Phrase *phrase = &garden->phrase;
    if (phrase->plant >= 0) {
        double pace = phrase->onsets / phrase->seconds / tuning.quick_onsets;
        garden->bed.plants[phrase->plant].clump =
            (int)(lerp(1, tuning.thickest, lesser(pace, 1)) + 0.5);
    }
    *phrase = (Phrase){.walked = phrase->walked, .plant = -1};
}

static void hear(const GardenLevel *level, Garden *garden, double loudness, double tone, bool onset,
                 Events *events)
{
    Phrase *phrase = &garden->phrase;
    bool waiting = phrase->seconds < tuning.sown_after;
    phrase->seconds += TICK_SECONDS;
    phrase->loudness += loudness * TICK_SECONDS;
    phrase->tone += tone * TICK_SECONDS;
    phrase->onsets += onset;
    if (waiting && phrase->seconds >= tuning.sown_after)
        sow_phrase(level, garden, events);
    if (phrase->seconds >= tuning.sown_after)
        phrase->pause = 0;
    if (phrase->seconds >= tuning.longest_phrase)
        end_phrase(garden);
}

void field_tick(const GardenLevel *level, Garden *garden, double loudness, double tone, bool onset,
                Events *events)
{
    Phrase *phrase = &garden->phrase;
    Bed *bed = &garden->bed;
    if (loudness > 0 || garden->sap > 0) {
        hear(level, garden, greater(loudness, 0.2), tone, onset, events);
    } else {
        phrase->pause += TICK_SECONDS;
        if (phrase->pause >= tuning.pause && phrase->seconds >= tuning.sown_after)
            end_phrase(garden);
    }
    /* What has been sown comes up by itself, and then stays as it is. */
    bool growing = false;
    for (int i = 0; i < bed->plant_count; i++) {
        const Species *species = species_at(level, bed->plants[i].species);
        if (plant_is_grown(&bed->plants[i], species))
            continue;
        growing = true;
        bed_grow(bed, i, species, (Care){TICK_SECONDS, garden->light, onset}, events);
        bed_pose(bed, i, species, garden->light, TICK_SECONDS);
    }
    garden->ripe = growing || bed->plant_count == 0 ? 0 : garden->ripe + TICK_SECONDS;
    if (growing)
        garden->ripe_voiced = 0;
}
