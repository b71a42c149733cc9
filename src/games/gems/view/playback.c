#include "games/gems/view/playback.h"

/* All in seconds. */
static const struct {
    double slide, beat, longest_chain;
    double shift, swap, home, flash;
    double melt; /* half-life of an offset */
} pace = {.slide = 0.11,
          .beat = 0.17,
          .longest_chain = 1.5,
          .shift = 0.19,
          .swap = 0.3,
          .home = 0.32,
          .flash = 0.3,
          .melt = 0.035};

double playback_link_time(const Playback *playback, int link)
{
    return pace.slide + link * playback->beat;
}

double playback_step_time(const Playback *playback, Step step)
{
    if (step.kind == STEP_SLIDE)
        return 0;
    return playback_link_time(playback, step.kind == STEP_HOME ? playback->last.turn.fired
                                                               : playback->link_of[step.actor]);
}

static double step_length(Step step)
{
    return step.kind == STEP_SLIDE  ? pace.slide
           : step.kind == STEP_SWAP ? pace.swap
           : step.kind == STEP_HOME ? pace.home
                                    : pace.shift;
}

double playback_end(const Playback *playback)
{
    const Turn *turn = &playback->last.turn;
    double end = 0;
    for (const Step *step = turn->steps; step < turn->steps + turn->step_count; step++)
        end = greater(end, playback_step_time(playback, *step) + step_length(*step));
    return end;
}

int playback_links_fired(const Playback *playback)
{
    double links = (playback->clock - pace.slide) / playback->beat + 1;
    return (int)clamp(links, 0, playback->last.turn.fired);
}

/* A push is sudden and overshoots; a pull gathers speed. */
static double travelled(StepKind kind, double share)
{
    double left = 1 - share;
    if (kind == STEP_PUSH)
        return 1 - left * left * (2.6 * left - 1.6);
    if (kind == STEP_PULL)
        return share * share * (2.2 - 1.2 * share);
    return kind == STEP_HOME ? share >= 0.5 : smoothstep(0, 1, share);
}

static void swing(JewelPose *pose, Vec2 from, Vec2 to, double share)
{
    double along = smoothstep(0, 1, share);
    Vec2 bend = swap_bend(from, to);
    Vec2 at = v2_lerp(v2_lerp(from, bend, along), v2_lerp(bend, to, along), along);
    pose->at = v2_add(pose->at, v2_sub(at, from));
    pose->turn += share < 1 ? TAU * along : 0;
    pose->lift += 0.1 * sin(PI * share);
}

static void pose_step(Playback *playback, Step step, double share)
{
    JewelPose *pose = &playback->poses[step.gem];
    Vec2 from = cell_centre(step.from), to = cell_centre(step.to), way = v2_sub(to, from);
    double swell = sin(PI * share);
    if (step.kind == STEP_SWAP) {
        swing(pose, from, to, share);
        swing(&playback->poses[step.actor], to, from, share);
        return;
    }
    pose->at = v2_add_scaled(pose->at, way, travelled((StepKind)step.kind, share));
    /* A push squashes a gem along its way, a pull draws it out, and a blue goes home as a drop. */
    double along = step.kind == STEP_PUSH ? -0.2 : step.kind == STEP_PULL ? 0.24 : 0;
    Vec2 stretch = step.kind == STEP_HOME ? v2(-1, -0.5)
                   : way.x != 0           ? v2(along, -along)
                                          : v2(-along, along);
    pose->stretch = v2_add_scaled(pose->stretch, stretch, swell);
    if (step.kind == STEP_WAKE)
        pose->turn += 0.16 * sin(2 * TAU * share) * (1 - share);
}

/* A primed gem glows until its moment, and then flares. */
static void pose_link(Playback *playback, int index)
{
    Link link = playback->last.turn.links[index];
    JewelPose *pose = &playback->poses[link.gem];
    double primed =
        link.cause < 0 ? 0 : playback_link_time(playback, playback->link_of[link.cause]);
    double since = (playback->clock - playback_link_time(playback, index)) / pace.flash;
    if (playback->clock < primed || since >= 1)
        return;
    double flare = since < 0 ? 0 : (1 - since) * (1 - since);
    pose->flash = since < 0 ? 0.22 : 0.7 * flare;
    pose->glint = flare;
    pose->stretch = v2_add_scaled(pose->stretch, v2(1, 1), 0.16 * flare);
}

void playback_advance(Playback *playback, double seconds)
{
    const Outlook *last = &playback->last;
    double kept = 1 - ease_share(pace.melt, seconds);
    playback->clock += seconds;
    for (int gem = 0; gem < last->before.gems; gem++) {
        playback->offsets[gem] = v2_scale(playback->offsets[gem], kept);
        playback->poses[gem] = (JewelPose){
            .at = v2_add(cell_centre(last->before.cell_of[gem]), playback->offsets[gem])};
    }
    for (int i = 0; i < last->turn.step_count; i++) {
        Step step = last->turn.steps[i];
        double since = playback->clock - playback_step_time(playback, step);
        pose_step(playback, step, clamp(since / step_length(step), 0, 1));
    }
    for (int i = 0; i < last->turn.fired; i++)
        pose_link(playback, i);
}

void playback_begin(Playback *playback, const Board *board, Move move)
{
    for (int gem = 0; gem < playback->last.before.gems; gem++)
        playback->offsets[gem] = v2_sub(playback->poses[gem].at, cell_centre(board->cell_of[gem]));
    outlook_play(&playback->last, board, move);
    const Turn *turn = &playback->last.turn;
    for (int i = 0; i < turn->fired; i++)
        playback->link_of[turn->links[i].gem] = i;
    playback->beat = lesser(pace.beat, pace.longest_chain / greater_int(turn->fired, 1));
    playback->clock = 0;
    playback_advance(playback, 0);
}

void playback_displace(Playback *playback, int gem, Vec2 offset)
{
    playback->poses[gem].at =
        v2_add(playback->poses[gem].at, v2_sub(offset, playback->offsets[gem]));
    playback->offsets[gem] = offset;
}
