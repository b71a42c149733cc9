/* A player at the controls of the magnet game, with nothing drawn. */
#pragma once

#include "games/magnet/view/view.h"
#include "magnet/playing.h"
#include "stage/stage.h"

#define FRAME_SECONDS (1.0 / 60)

typedef struct Seat {
    Kit kit;
    Level *level;
    Stage *stage;
    const Run *run;
    MagnetView *view;
    Device device;
} Seat;

static inline Seat *seat_open(Level *level, StageSetup setup)
{
    Seat *seat = NEW(Seat, 1);
    assert_non_null(level);
    seat->kit = kit_open(false, false);
    setup.level = seat->level = level;
    seat->stage = stage_open(&seat->kit, setup);
    seat->run = seat->stage->run;
    seat->view = seat->stage->host->view;
    return seat;
}

/* `keys` are top-level lines; `things` follow a wide floor at height 0. */
static inline Seat *seat_in(const char *keys, const char *things)
{
    return seat_open(level_of("format: 1\ngame: magnet\nname: Test\nstart: [0, 0.5, 0]\n%s\n"
                              "things:\n- {at: [0, -0.5, 0], size: [200, 1, 200]}\n%s",
                              keys, things),
                     (StageSetup){0});
}

static inline void seat_close(Seat *seat)
{
    stage_close(seat->stage);
    kit_close(&seat->kit);
    ff_level_close(seat->level);
    free(seat);
}

/* DO_COUNT holds nothing. */
static inline void seat_hold(Seat *seat, MagnetAction action, double seconds)
{
    for (int frame = 0; frame < (int)ceil(seconds / FRAME_SECONDS); frame++) {
        Controls controls = {.last_used = seat->device};
        controls.actions[action] = (Button){.held = true, .pressed = frame == 0, .amount = 1};
        stage_advance(seat->stage, &controls, FRAME_SECONDS);
    }
}

static inline void seat_wait(Seat *seat, double seconds)
{
    seat_hold(seat, DO_COUNT, seconds);
}

static inline void seat_tap(Seat *seat, MagnetAction action)
{
    seat_hold(seat, action, FRAME_SECONDS);
    seat_wait(seat, FRAME_SECONDS);
}

static inline Camera seat_camera(const Seat *seat)
{
    return director_camera(&seat->view->director, &seat->kit.preferences);
}

/* Turns the camera, as a hand would, until a point is in the middle of the picture. */
static inline void seat_look_at(Seat *seat, Vec3 point)
{
    for (int frame = 0; frame < 40; frame++) {
        Camera camera = seat_camera(seat);
        Basis axes = camera_axes(&camera);
        Vec3 seen = basis_to_local(&axes, v3_sub(point, camera.eye));
        Controls controls = {.look = {atan2(seen.x, seen.z), atan2(seen.y, seen.z)},
                             .last_used = seat->device};
        stage_advance(seat->stage, &controls, FRAME_SECONDS);
    }
}
