#include "games/garden/rules/garden.h"

/* Distances are shares of the garden's scale, so that they look the same as the view draws back. */
static const struct {
    double fade_in; /* seconds before a new pocket can be reached */
    double light_reach, tip_reach;
    double lure, lure_speed; /* a pocket this near a moving light drifts to it; a second */
    double near, far;        /* from the middle of the crown */
    double drift;
    double light_sap, tip_sap; /* seconds of growth */
    double chord_time;         /* seconds within which notes combine */
    double easy, hard;         /* seconds between finds */
    double step;               /* of the distance, after an easy find or a hard wait */
} tuning = {
    .fade_in = 1.5,
    .light_reach = 0.1,
    .tip_reach = 0.07,
    .lure = 0.3,
    .lure_speed = 1.2,
    .near = 0.4,
    .far = 0.95,
    .drift = 0.04,
    .light_sap = 2,
    .tip_sap = 0.4,
    .chord_time = 4,
    .easy = 5,
    .hard = 14,
    .step = 0.12,
};

Color note_color(int note)
{
    static const unsigned colors[POCKET_NOTES] = {0x7f7bff, 0x5aa2ff, 0x4fd4f0, 0x5cf0c0, 0xb2f57a,
                                                  0xffe878, 0xffb866, 0xff8f80, 0xff86c0, 0xe89cff};
    return rgb(colors[note]);
}

/* Low notes float low. */
static void renew(Pockets *pockets, Pocket *pocket, double wait)
{
    double side = random_between(&pockets->random, -1, 1);
    double depth = random_between(&pockets->random, -0.2, 0.2);
    double height = random_unit(&pockets->random);
    double out = lerp(tuning.near, tuning.far, pockets->distance) * (0.45 + 0.75 * fabs(side));
    *pocket = (Pocket){.home = v3(side < 0 ? -out : out, lerp(0.2, 1.02, height), depth),
                       .age = -wait,
                       .note = (int)(height * POCKET_NOTES)};
    pocket->phase = random_between(&pockets->random, 0, TAU);
    pocket->echo = random_below(&pockets->random, 4) == 0;
}

void pockets_start(Pockets *pockets, uint64_t seed)
{
    *pockets = (Pockets){.distance = 0.3, .random = random_stream(seed, 1)};
    for (int i = 0; i < POCKET_COUNT; i++)
        renew(pockets, &pockets->items[i], 1.5 * i);
}

static bool a_tip_reaches(const Bed *bed, Vec3 at, double reach)
{
    for (const Shoot *shoot = bed->shoots; shoot < bed->shoots + bed->shoot_count; shoot++) {
        Vec3 way = v3_sub(v3_add(bed->plants[shoot->plant].at, shoot_tip(bed, shoot)->at), at);
        if (!shoot->root && v3_dot(way, way) < reach * reach)
            return true;
    }
    return false;
}

/* The notes of a chord blend their colours, and each one strengthens the charm. */
static void charm(Look *look, int note, int chord)
{
    float strength = look->charm.a;
    look->charm = color_mix(look->charm, note_color(note), 1 / (float)chord);
    look->charm.a = (float)lesser(strength + 0.4, 1);
}

static void collect(Garden *garden, int index, double sap, Events *events)
{
    Pockets *pockets = &garden->pockets;
    Pocket *pocket = &pockets->items[index];
    pockets->chord = pockets->since < tuning.chord_time ? lesser_int(pockets->chord + 1, 5) : 1;
    if (pockets->since < tuning.easy)
        pockets->distance = lesser(pockets->distance + tuning.step, 1);
    pockets->since = 0;
    pockets->reached++;
    garden->sap = lesser(garden->sap + sap, 3 * tuning.light_sap);
    charm(&garden->look, pocket->note, pockets->chord);
    events_add(events, (Event){.kind = EVENT_POCKET,
                               .subject = pocket->note,
                               .other = pocket->echo,
                               .amount = pockets->chord,
                               .at = pocket->at});
    renew(pockets, pocket, 2.5);
}

static void draw_nearer(Pockets *pockets)
{
    double before = pockets->since;
    pockets->since += TICK_SECONDS;
    if (floor(before / tuning.hard) != floor(pockets->since / tuning.hard))
        pockets->distance = greater(pockets->distance - 2 * tuning.step, 0);
}

/* Only a moving light or a tended plant reaches a pocket, so a garden left alone waits. */
void pockets_tick(Garden *garden, bool tended, Events *events)
{
    double scale = garden_scale(garden);
    bool lit = garden->light_still < 0.5;
    draw_nearer(&garden->pockets);
    for (int i = 0; i < POCKET_COUNT; i++) {
        Pocket *pocket = &garden->pockets.items[i];
        pocket->age += TICK_SECONDS;
        double angle = pocket->phase + 0.5 * pocket->age;
        Vec3 drift = v3(steady_cos(angle), steady_sin(1.7 * angle), 0);
        pocket->at = v3_scale(v3_add_scaled(pocket->home, drift, tuning.drift), scale);
        if (pocket->age < tuning.fade_in)
            continue;
        Vec3 way = v3_scale(v3_sub(garden->light, pocket->at), 1 / scale);
        if (lit && v3_length(way) < tuning.lure)
            pocket->home = v3_add_scaled(pocket->home, way, tuning.lure_speed * TICK_SECONDS);
        if (lit && v3_length(way) < tuning.light_reach)
            collect(garden, i, tuning.light_sap, events);
        else if (tended && garden->ticks % POCKET_COUNT == i &&
                 a_tip_reaches(&garden->bed, pocket->at, tuning.tip_reach * scale))
            collect(garden, i, tuning.tip_sap, events);
    }
}
