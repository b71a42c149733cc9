#include "games/magnet/view/forecast.h"

#include "games/magnet/view/fields.h"
#include "games/magnet/view/rig.h"

static const struct {
    double patience;   /* s for which the aim must rest */
    double wander;     /* m that it may move over a plain surface */
    double difference; /* m by which a shot must change where a thing goes */
    int body_ticks;    /* the work of one frame: bodies times ticks, in each copy */
    int most_ticks;
    double loop;      /* s in which a phantom travels its track and rests */
    double clearance; /* m between a thing and a mark that is brought out of it */
} tuning = {.patience = 0.25,
            .wander = 0.3,
            .difference = 0.25,
            .body_ticks = 240,
            .most_ticks = 20,
            .loop = 2.2,
            .clearance = 0.3};

static const Vec3 robot_phantom = {0.55, 1, 0.55};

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

static Vec3 extent_of(const Room *room, int thing)
{
    return thing == NO_THING ? robot_phantom : thing_extent(room_thing(room, thing));
}

/* From the middle of a box to its side, along a direction in the world. */
static double depth_along(Vec3 extent, Quat turn, Vec3 way)
{
    Vec3 own = v3_abs(quat_apply(quat_inverse(turn), way));
    return 0.5 /
           greater(greater(own.x / extent.x, own.y / extent.y), greater(own.z / extent.z, 1e-6));
}

Vec3 forecast_mark_at(const Room *room, const PreviewTrack *track, int pose, Vec3 eye)
{
    Vec3 at = track->poses[pose].at, way = v3_sub(eye, at), extent = extent_of(room, track->thing);
    Pose now = track->poses[0];
    double depth = depth_along(extent, now.turn, v3_unit(way)) + v3_distance(at, now.at);
    double within = smoothstep(0.75, 0.5, v3_distance(at, now.at) / v3_length(extent));
    return v3_add(at, v3_limit(v3_scale(way, 0.6), within * (depth + tuning.clearance)));
}

/* Glass that lies on its own thing would pass for the colour of a charge, so it clears there. */
static float glass_share(Vec3 extent, Pose now, Pose pose)
{
    Vec3 moved = v3_sub(pose.at, now.at);
    return (float)smoothstep(0.3, 1.6,
                             v3_length(moved) / depth_along(extent, now.turn, v3_unit(moved)));
}

/* The corners of a box, which show where the glass is while it is clear. */
static void draw_corners(Renderer *renderer, Pose pose, Vec3 extent, Color color)
{
    Vec3 half = v3_add(v3_scale(extent, 0.5), v3(0.04, 0.04, 0.04));
    for (int i = 0; i < 8 && color.a > 0.01F; i++) {
        Vec3 at = {i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y, i & 4 ? half.z : -half.z};
        const Vec3 ends[] = {
            {0.6 * at.x, at.y, at.z}, {at.x, 0.6 * at.y, at.z}, {at.x, at.y, 0.6 * at.z}};
        for (int end = 0; end < COUNT_OF(ends); end++)
            renderer_line(renderer, pose_to_world(pose, at), pose_to_world(pose, ends[end]), 0.09,
                          color, 0);
    }
}

static void draw_phantom(const Room *room, const PreviewTrack *track, Pose pose, Color color,
                         Scene *scene, Renderer *renderer)
{
    Vec3 extent = extent_of(room, track->thing);
    float share = glass_share(extent, track->poses[0], pose);
    Color glass = color_fade(color, 0.5F * share);
    if (track->thing == NO_THING) {
        renderer_phantom(renderer, &(Prop){FORM_CAPSULE, pose.at, .size = extent, .tint = glass});
        return;
    }
    scene_draw_phantom(scene, track->thing, pose, glass);
    if (room_thing(room, track->thing)->shape == SHAPE_BOX)
        draw_corners(renderer, pose, extent, color_fade(color, 1 - share));
}

static void draw_track(const Room *room, const Prospect *prospect, double shown, Vec3 eye,
                       Renderer *renderer)
{
    const PreviewTrack *track = &prospect->track;
    float opacity = (float)smoothstep(0, 0.15, shown);
    Color color = color_fade(charge_color(prospect->charge), opacity);
    Vec3 at;
    double scale; /* a mark that is brought nearer must look no larger */
    for (int i = 1; i < PREVIEW_POSES; i++) {
        at = forecast_mark_at(room, track, i, eye);
        scale = v3_distance(at, eye) / greater(v3_distance(track->poses[i].at, eye), 0.01);
        renderer_sprite(renderer, &(Sprite){SPRITE_DISC, at, 0.085 * scale,
                                            color_fade(COLOR_WHITE, opacity), .shine = 0});
        renderer_sprite(renderer, &(Sprite){SPRITE_DISC, at, 0.06 * scale, color, .shine = 0});
    }
    badge_draw(renderer, at, 0.2 * scale, prospect->charge, opacity);
    if (track->gone)
        renderer_sprite(renderer, &(Sprite){SPRITE_RING, at, (0.5 + 0.2 * sin(8 * shown)) * scale,
                                            color, .shine = 0});
}

void forecast_draw(const Forecast *forecast, const Room *room, Vec3 eye, Scene *scene,
                   Renderer *renderer)
{
    double along = lesser(fmod(forecast->shown, tuning.loop) / (PREVIEW_TICKS * TICK_SECONDS), 1);
    float opacity = (float)smoothstep(0, 0.15, forecast->shown);
    for (int i = 0; i < forecast->prospect_count; i++) {
        const Prospect *prospect = &forecast->prospects[i];
        draw_phantom(room, &prospect->track, pose_along(&prospect->track, along),
                     color_fade(charge_color(prospect->charge), opacity), scene, renderer);
        draw_track(room, prospect, forecast->shown, eye, renderer);
    }
}
