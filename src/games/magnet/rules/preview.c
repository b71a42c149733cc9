#include "games/magnet/rules/preview.h"

#include "base/ranking.h"

#include <string.h>

Preview *preview_open(const MagnetLevel *level)
{
    Preview *preview = NEW(Preview, 1);
    preview->level = level;
    preview->state = allocate(1, magnet_game.state_size(level));
    preview->scratch = magnet_game.scratch_open(level);
    preview->ticks = PREVIEW_TICKS;
    return preview;
}

void preview_close(Preview *preview)
{
    if (!preview)
        return;
    magnet_game.scratch_close(preview->scratch);
    free(preview->state);
    free(preview);
}

/* Keeps the tracks after the robot's in order of distance. */
static void choose_things(Preview *preview, Vec3 near)
{
    const MagnetLevel *level = preview->level;
    int things[PREVIEW_TRACKS - 1];
    double distances[PREVIEW_TRACKS - 1];
    Ranking nearest = RANKING_OF(things, distances);
    for (int i = 0; i < level->world.loose.count; i++) {
        int thing = level->world.loose.items[i];
        const Body *body = dynamics_body(&level->dynamics, &preview->state->dynamics, thing);
        if (!body->gone)
            ranking_offer(&nearest, &thing, v3_distance(body->pose.at, near));
    }
    for (int i = 0; i < nearest.count; i++)
        preview->tracks[preview->track_count++].thing = things[i];
}

static void note_poses(Preview *preview)
{
    const Dynamics *dynamics = &preview->level->dynamics;
    const MagnetState *state = preview->state;
    for (int i = 0; i < preview->track_count; i++) {
        PreviewTrack *track = &preview->tracks[i];
        bool is_robot = track->thing == NO_THING;
        Pose pose = is_robot ? (Pose){state->player.body.at, QUAT_IDENTITY}
                             : dynamics_pose(dynamics, &state->dynamics, track->thing);
        track->poses[preview->pose_count] = pose;
        track->furthest = greater(track->furthest, v3_distance(pose.at, track->poses[0].at));
        track->gone |= is_robot ? state->player.dead_ticks > 0
                                : dynamics_is_gone(dynamics, &state->dynamics, track->thing);
    }
    preview->pose_count++;
}

void preview_begin(Preview *preview, const MagnetState *state, const Command *command)
{
    memcpy(preview->state, state, magnet_game.live_size(preview->level, state));
    memset(preview->tracks, 0, sizeof preview->tracks);
    preview->command = *command;
    preview->outcome = FF_PLAYING;
    preview->ticks = preview->pose_count = 0;
    preview->tracks[0].thing = NO_THING;
    preview->track_count = 1;
    choose_things(preview, magnet_landing(preview->level, state, magnet_command_aim(command)).at);
    note_poses(preview);
}

bool preview_advance(Preview *preview, int ticks)
{
    for (; ticks > 0 && preview->ticks < PREVIEW_TICKS; ticks--) {
        if (preview->outcome == FF_PLAYING)
            preview->outcome = magnet_game.tick(preview->level, preview->state, preview->scratch,
                                                &preview->command, NULL);
        preview->command = command_held(magnet_game.channels, &preview->command);
        if (++preview->ticks % PREVIEW_STRIDE == 0)
            note_poses(preview);
    }
    return preview->ticks == PREVIEW_TICKS;
}
