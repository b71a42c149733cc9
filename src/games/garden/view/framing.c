#include "games/garden/view/garden_view.h"

static const struct {
    double field_of_view; /* degrees */
    double half_life;     /* seconds */
    double headroom;      /* room above the ground, against the plant's height */
    double meadow_span;   /* metres */
} tuning = {
    .field_of_view = 32,
    .half_life = 0.55,
    .headroom = 1.17,
    .meadow_span = 5.5,
};

static Framing wanted_for_field(const Bed *bed, double aspect)
{
    double far = bed->plant_count ? bed->plants[bed->plant_count - 1].at.z : 0;
    double span = (2.2 - 0.08 * far) * greater(1.5 / aspect, 1);
    return (Framing){.span = span, .ground = 0.1, .middle = 0.4 * far};
}

static Framing wanted(const GardenView *view, const Moment *moment)
{
    const Garden *garden = moment->run->state;
    double aspect = moment->size.y > 0 ? clamp(moment->size.x / moment->size.y, 0.5, 3) : 1;
    if (view->page >= 0)
        return (Framing){.span = tuning.meadow_span * greater(1.7 / aspect, 1), .ground = 0.15};
    if (view->level->field)
        return wanted_for_field(&garden->bed, aspect);
    const Plant *plant = &garden->bed.plants[0];
    const Species *species = species_at(view->level, plant->species);
    double grown = smoothstep(0, 0.4, plant->growth / species->seconds);
    double margin = 0.03 + grown * species->flower.size * 0.5 +
                    0.1 * smoothstep(1, 4, plant->growth) * (1 - grown);
    Framing framing = {.ground = lerp(0.32, 0.21, grown)};
    double tall = tuning.headroom * (garden_scale(garden) + margin) / (1 - framing.ground);
    framing.span = greater(tall, 2.35 * (plant->spread + margin) / aspect);
    return framing;
}

void framing_update(GardenView *view, const Moment *moment, double seconds)
{
    Framing *framing = &view->framing, goal = wanted(view, moment);
    double share = ease_share(tuning.half_life, seconds);
    double least = 0.92 * goal.span; /* however fast it grows, it stays in the picture */
    /* Without camera motion, it keeps still and cuts to a wider view when it must. */
    if (!view->equipment.preferences->camera_motion && framing->span > 0) {
        share = goal.span > 1.05 * framing->span;
        goal.span *= 1.35;
    }
    if (framing->span == 0)
        share = 1;
    framing->span = greater(lerp(framing->span, goal.span, share), least);
    framing->ground = lerp(framing->ground, goal.ground, share);
    framing->middle = lerp(framing->middle, goal.middle, share);
}

Placing bed_placing(const GardenView *view)
{
    double turn = view->framing.turn;
    Vec3 middle = v3(0, 0, view->framing.middle);
    return (Placing){v3_sub(middle, turned_about_y(middle, turn)), .turn = turn};
}

Vec3 in_evening(const GardenView *view, Vec3 of_bed)
{
    Placing bed = bed_placing(view);
    return v3_add(bed.at, turned_about_y(of_bed, bed.turn));
}

Evening evening_of(const GardenView *view, const Moment *moment)
{
    const Garden *garden = moment->run->state;
    const Framing *framing = &view->framing;
    bool cutaway = view->page < 0 && !view->level->field;
    double span = framing->span, height = (cutaway          ? 0.075
                                           : view->page < 0 ? 0.44
                                                            : 0.26) +
                                          0.3 * framing->raised;
    double distance = span / 2 / tan(radians(tuning.field_of_view) / 2);
    return (Evening){
        .camera = {v3(0, height * span, distance), v3(0, (0.5 - framing->ground) * span, 0),
                   tuning.field_of_view},
        .size = moment->size,
        .quality = view->equipment.preferences->quality,
        .seconds = view->seconds,
        .span = span,
        .turn = framing->turn,
        .cutaway = cutaway,
        .light = in_evening(view, garden->light),
        .feed = garden->feed,
        .sky = view->level->sky,
        .horizon = view->level->horizon,
    };
}

Vec3 pointed_light(const GardenView *view, const Moment *moment)
{
    Evening evening = evening_of(view, moment);
    Vec3 eye = evening.camera.eye, ray = camera_ray(&evening.camera, moment->size, view->pointer);
    Vec3 at = v3_add_scaled(eye, ray, (view->depth * evening.span - eye.z) / lesser(ray.z, -0.1));
    at.y = greater(at.y, 0.04 * evening.span);
    Placing bed = bed_placing(view);
    return v3_limit(turned_about_y(v3_sub(at, bed.at), -bed.turn), LIGHT_REACH - 1);
}
