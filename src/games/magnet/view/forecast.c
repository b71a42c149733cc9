#include "games/magnet/view/forecast.h"

#include "games/magnet/view/fields.h"
#include "games/magnet/view/rig.h"

static const struct {
    double patience;   /* s for which the aim must rest */
    double wander;     /* m that it may move over a plain surface */
    double difference; /* m by which a shot must change where a thing goes */
    int body_ticks;    /* the work of one frame: bodies times ticks, in each copy */
    int most_ticks;
    double loop; /* s in which a phantom travels its track and rests */
} tuning = {.patience = 0.25,
            .wander = 0.3,
            .difference = 0.25,
            .body_ticks = 240,
            .most_ticks = 20,
            .loop = 2.2};

void forecast_open(Forecast *forecast, const MagnetLevel *level)
{
    for (int i = 0; i < CHARGE_KINDS; i++)
        forecast->futures[i] = preview_open(level);
    forecast_forget(forecast);
}

void forecast_close(Forecast *forecast)
{
    for (int i = 0; i < CHARGE_KINDS; i++)
        preview_close(forecast->futures[i]);
}

void forecast_forget(Forecast *forecast)
{
    forecast->playing = false;
    forecast->thing = NO_THING;
    forecast->rested = forecast->shown = 0;
    forecast->prospect_count = 0;
}

static void begin(Forecast *forecast, const Room *room, Vec3 aim)
{
    for (Charge charge = CHARGE_NONE; charge <= CHARGE_MINUS; charge++) {
        Command command = {0};
        magnet_command_fire(&command, aim, charge);
        command.slots[MAGNET_CLEAR] = 0;
        preview_begin(forecast->futures[charge], room->state, &command);
    }
    forecast->playing = true;
}

static bool differ(const PreviewTrack *a, const PreviewTrack *b)
{
    for (int i = 0; i < PREVIEW_POSES; i++)
        if (v3_distance(a->poses[i].at, b->poses[i].at) > tuning.difference)
            return true;
    return a->gone != b->gone;
}

static void publish(Forecast *forecast)
{
    const Preview *untouched = forecast->futures[CHARGE_NONE];
    forecast->prospect_count = 0;
    for (Charge charge = CHARGE_PLUS; charge <= CHARGE_MINUS; charge++)
        for (int i = 0; i < untouched->track_count; i++) {
            const PreviewTrack *track = &forecast->futures[charge]->tracks[i];
            if (differ(track, &untouched->tracks[i]))
                forecast->prospects[forecast->prospect_count++] = (Prospect){charge, *track};
        }
    forecast->playing = false;
}

void forecast_update(Forecast *forecast, const Room *room, const Aim *aim, double seconds)
{
    const Landing *landing = &aim->landing;
    if (landing->thing != forecast->thing ||
        (!landing->on_metal && v3_distance(landing->at, forecast->at) > tuning.wander)) {
        forecast_forget(forecast);
        forecast->thing = landing->thing;
        forecast->at = landing->at;
    }
    forecast->rested += seconds;
    forecast->shown = forecast->prospect_count > 0 ? forecast->shown + seconds : 0;
    if (forecast->thing == NO_THING || forecast->rested < tuning.patience)
        return;
    if (!forecast->playing)
        begin(forecast, room, aim->at);
    int ticks =
        clamp_int(tuning.body_ticks / (room->level->world.loose.count + 1), 1, tuning.most_ticks);
    bool complete = true;
    for (int i = 0; i < CHARGE_KINDS; i++)
        complete &= preview_advance(forecast->futures[i], ticks);
    if (complete)
        publish(forecast);
}

static Pose pose_along(const PreviewTrack *track, double share)
{
    double place = share * (PREVIEW_POSES - 1);
    int before = lesser_int((int)place, PREVIEW_POSES - 2);
    return pose_blend(track->poses[before], track->poses[before + 1], place - before);
}

static void draw_prospect(const Prospect *prospect, double shown, Scene *scene, Renderer *renderer)
{
    const PreviewTrack *track = &prospect->track;
    float opacity = (float)smoothstep(0, 0.15, shown);
    Color color = color_fade(charge_color(prospect->charge), opacity);
    for (int i = 1; i < PREVIEW_POSES; i++) {
        Vec3 at = track->poses[i].at;
        renderer_sprite(renderer, &(Sprite){SPRITE_DISC, at, 0.085,
                                            color_fade(COLOR_WHITE, opacity), .shine = 0});
        renderer_sprite(renderer, &(Sprite){SPRITE_DISC, at, 0.06, color, .shine = 0});
    }
    double playing = PREVIEW_TICKS * TICK_SECONDS;
    Pose pose = pose_along(track, lesser(fmod(shown, tuning.loop) / playing, 1));
    if (track->thing == NO_THING)
        renderer_phantom(renderer, &(Prop){FORM_CAPSULE, pose.at, .size = {0.55, 1, 0.55},
                                           .tint = color_fade(color, 0.5F)});
    else
        scene_draw_phantom(scene, track->thing, pose, color_fade(color, 0.5F));
    Vec3 end = track->poses[PREVIEW_POSES - 1].at;
    badge_draw(renderer, end, 0.2, prospect->charge, opacity);
    if (track->gone)
        renderer_sprite(renderer,
                        &(Sprite){SPRITE_RING, end, 0.5 + 0.2 * sin(8 * shown), color, .shine = 0});
}

void forecast_draw(const Forecast *forecast, Scene *scene, Renderer *renderer)
{
    for (int i = 0; i < forecast->prospect_count; i++)
        draw_prospect(&forecast->prospects[i], forecast->shown, scene, renderer);
}
