#include "stage/stage.h"

#include "audio/mixer.h"
#include "base/thread.h"

enum { TICKS_BETWEEN_LOOKS = 4 }; /* at the clock, while catching up */

static const struct {
    double longest_frame, stall; /* seconds */
    double turn;                 /* seconds for each move of a turn-based replay */
    double catching_up;          /* seconds of each frame, to resume or to seek */
} tuning = {.longest_frame = 0.1, .stall = 0.25, .turn = 1.3, .catching_up = 0.04};

static bool has_trait(const Stage *stage, unsigned trait)
{
    return stage->host->table->traits & trait;
}

static bool is_idle(const Command *command)
{
    return command_same(command, &(Command){0});
}

Stage *stage_open(Kit *kit, StageSetup setup)
{
    Stage *stage = NEW(Stage, 1);
    stage->replay = setup.replay;
    stage->held = setup.held;
    stage->run = ff_run_start(setup.level, setup.replay ? setup.replay->seed : setup.seed);
    stage->timeline = timeline_open(stage->run);
    stage->played.channels = setup.level->game->channels;
    stage->as_ghost = setup.replay && !replay_is_current(setup.replay, setup.level);
    if (setup.host.purpose == PURPOSE_PLAY)
        setup.host.past = stage->recording = replay_begin(stage->run);
    else if (stage->as_ghost)
        setup.host.rival = setup.replay;
    else
        setup.host.past = setup.replay;
    stage->host = host_open(kit, stage->run, setup.host);
    return stage;
}

void stage_close(Stage *stage)
{
    if (!stage)
        return;
    scout_recall(stage->scout);
    host_close(stage->host);
    if (stage->recording)
        replay_close(stage->recording);
    script_free(&stage->played);
    timeline_close(stage->timeline);
    ff_run_close(stage->run);
    free(stage);
}

double stage_frame_seconds(double measured)
{
    return measured > tuning.stall ? 2 * TICK_SECONDS : clamp(measured, 0, tuning.longest_frame);
}

static bool step(Stage *stage, const Command *command)
{
    Error refusal;
    if (stage->run->outcome != FF_PLAYING || stage->run->ticks >= MOST_TICKS ||
        !ff_run_step(stage->run, command, &refusal))
        return false;
    if (stage->host->setup.purpose != PURPOSE_SHOWCASE)
        timeline_note(stage->timeline, stage->run);
    if (stage->recording)
        replay_record(stage->recording, stage->run, command);
    return true;
}

/* A new move: whatever had been undone is gone for good. */
static bool step_anew(Stage *stage, const Command *command)
{
    int tick = stage->run->ticks;
    if (!step(stage, command))
        return false;
    if (stage->played.ticks > tick)
        script_cut(&stage->played, tick);
    script_append(&stage->played, command);
    return true;
}

static void after_jump(Stage *stage)
{
    stage->ended = 0;
    stage->host->can_redo = stage->played.ticks > stage->run->ticks;
    host_reset(stage->host);
}

static void go_back(Stage *stage, int ticks)
{
    timeline_seek(stage->timeline, stage->run, &stage->played,
                  greater_int(stage->run->ticks - ticks, 0));
    timeline_branch(stage->timeline, stage->run);
    replay_cut(stage->recording, stage->run);
    after_jump(stage);
}

/* The last tick is shown like any other, so that a redone move is seen and heard. */
static void go_forward(Stage *stage, int ticks)
{
    for (int left = lesser_int(ticks, stage->played.ticks - stage->run->ticks); left > 0; left--) {
        Command command = script_command(&stage->played, stage->run->ticks);
        if (left == 1)
            after_jump(stage);
        if (step(stage, &command) && left == 1)
            host_follow(stage->host, &command);
    }
}

/* Returns whether the run was rewound. */
static bool serve_requests(Stage *stage)
{
    Requests *asked = &stage->host->requests;
    bool rewound = asked->rewinds;
    stage->host->assisted |= asked->rewind > 0 && stage->run->ticks > 0;
    if (asked->rewind + asked->undo > 0 && stage->run->ticks > 0)
        go_back(stage, asked->rewind + asked->undo);
    go_forward(stage, asked->redo);
    asked->rewind = asked->undo = asked->redo = 0;
    asked->rewinds = false;
    stage->host->can_redo = stage->played.ticks > stage->run->ticks;
    stage->recording->assisted = stage->host->assisted;
    return rewound;
}

static bool has_ended(const Stage *stage)
{
    if (stage->replay && stage->run->ticks >= stage->replay->ticks)
        return true;
    return stage->run->outcome != FF_PLAYING;
}

static void play_tick(Stage *stage)
{
    Host *host = stage->host;
    Controls controls = controls_take(&stage->waiting);
    Command command = {0};
    host->table->command(host->view, &host->moment, &controls, &command);
    bool waits = has_trait(stage, VIEW_TURN_BASED) ||
                 (has_trait(stage, VIEW_WAITS_FOR_INPUT) && stage->run->ticks == 0);
    if (!(waits && is_idle(&command)) && step_anew(stage, &command))
        host_follow(host, &command);
}

static void watch_tick(Stage *stage)
{
    Host *host = stage->host;
    Command command;
    bool passes;
    do {
        command = (Command){0};
        if (stage->replay && !stage->as_ghost)
            command = script_command(&stage->replay->script, stage->run->ticks);
        else if (!stage->replay && host->table->demonstrate)
            host->table->demonstrate(host->view, &host->moment, &command);
        if (!step(stage, &command))
            return;
        host_follow(host, &command);
        passes = stage->replay && has_trait(stage, VIEW_TURN_BASED) && is_idle(&command);
    } while (passes && !has_ended(stage));
}

static void catch_up(Stage *stage)
{
    const Replay *earlier = stage->resuming;
    for (double until = clock_seconds() + tuning.catching_up; stage->run->ticks < earlier->ticks;) {
        Command command = script_command(&earlier->script, stage->run->ticks);
        if (!step_anew(stage, &command))
            break;
        if (stage->run->ticks % TICKS_BETWEEN_LOOKS == 0 && clock_seconds() > until)
            return;
    }
    stage->resuming = NULL;
    after_jump(stage);
}

static void pass_ticks(Stage *stage, double seconds)
{
    bool by_turns = has_trait(stage, VIEW_TURN_BASED);
    double period = by_turns && !stage->recording ? tuning.turn : TICK_SECONDS;
    if (!stage->recording && !stage->replay)
        period /= greater(stage->host->table->time_lapse, 1);
    /* Frames that add up to a whole number of ticks must give them, however the sum rounds. */
    const double slack = 1e-9;
    stage->owed += seconds;
    while (stage->owed + slack >= period && !has_ended(stage)) {
        stage->owed -= period;
        if (!stage->recording) {
            watch_tick(stage);
            continue;
        }
        play_tick(stage);
        serve_requests(stage);
    }
    bool settled = by_turns || has_ended(stage);
    stage->host->moment.blend = settled ? 1 : clamp(stage->owed / period, 0, 1);
    if (has_ended(stage)) {
        stage->ended += seconds;
        stage->owed = 0;
    }
}

void stage_advance(Stage *stage, const Controls *controls, double seconds)
{
    if (stage->resuming)
        catch_up(stage);
    if (stage->resuming)
        return;
    if (controls)
        controls_gather(&stage->waiting, controls);
    bool rewinding = stage->recording && serve_requests(stage);
    if (!rewinding && !stage->held)
        pass_ticks(stage, seconds);
    if (rewinding || has_ended(stage))
        controls_take(&stage->waiting);
    host_update(stage->host, controls, seconds);
}

bool stage_is_over(const Stage *stage)
{
    const Requests *asked = &stage->host->requests;
    return has_ended(stage) && !host_is_finishing(stage->host) && !asked->rewinds && !asked->undo;
}

bool stage_is_still(const Stage *stage)
{
    const Requests *asked = &stage->host->requests;
    bool waits = stage->recording && has_trait(stage, VIEW_TURN_BASED) && !stage->resuming;
    return waits && !asked->undo && !asked->redo && host_is_still(stage->host);
}

void stage_restart(Stage *stage, uint64_t seed)
{
    Host *host = stage->host;
    scout_recall(stage->scout);
    stage->scout = NULL;
    run_restart(stage->run, seed);
    timeline_close(stage->timeline);
    stage->timeline = timeline_open(stage->run);
    if (stage->recording) {
        replay_close(stage->recording);
        host->moment.past = stage->recording = replay_begin(stage->run);
    }
    script_cut(&stage->played, 0);
    stage->resuming = NULL;
    stage->waiting = (Controls){0};
    stage->owed = 0;
    host->assisted = false;
    host->requests = (Requests){0};
    mixer_hush(host->equipment.mixer);
    after_jump(stage);
}

void stage_resume(Stage *stage, const Replay *recording)
{
    stage_restart(stage, recording->seed);
    stage->resuming = recording;
    stage->host->assisted = recording->assisted;
}

static Script script_watched(const Stage *stage)
{
    const Script idle = {.channels = stage->played.channels, .ticks = stage->replay->ticks};
    return stage->as_ghost ? idle : stage->replay->script;
}

void stage_look_ahead(Stage *stage)
{
    if (!stage->scout)
        stage->scout = scout_send(stage->timeline, stage->run, script_watched(stage));
}

static bool seek_until(Stage *stage, int tick, double until)
{
    const Script script = script_watched(stage);
    tick = clamp_int(tick, 0, stage->replay->ticks);
    bool goes_on;
    do {
        timeline_approach(stage->timeline, stage->run, tick);
        int next = stage->run->ticks + TICKS_BETWEEN_LOOKS;
        timeline_seek(stage->timeline, stage->run, &script, lesser_int(next, tick));
        goes_on = next < tick && stage->run->ticks == next;
    } while (goes_on && clock_seconds() < until);
    stage->owed = 0;
    mixer_hush(stage->host->equipment.mixer);
    stage->host->words = (Words){0};
    after_jump(stage);
    return goes_on;
}

void stage_seek(Stage *stage, int tick)
{
    seek_until(stage, tick, INFINITY);
}

bool stage_seek_toward(Stage *stage, int tick)
{
    return seek_until(stage, tick, clock_seconds() + tuning.catching_up);
}
