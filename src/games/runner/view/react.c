/* How the picture and the sound answer what happens. */
#include "base/translate.h"
#include "games/runner/view/show.h"
#include "games/runner/view/sounds.h"

static const unsigned every_hat = (1U << HAT_COUNT) - 1;
static const SpringTuning wobble = {.stiffness = 420, .damping = 15, .longest_step = TICK_SECONDS};

static int recall_between(const Show *show, const char *key, int least, int most)
{
    return (int)clamp(host_recall(show->equipment.host, key), least, most);
}

void keepsakes_recall(Show *show, const RunnerState *state)
{
    int found = lesser_int(state->tally.hats, HAT_COUNT);
    show->keepsakes = (Keepsakes){(1U << found) - 1, found - 1, .lesson = LESSON_NONE};
    if (show->equipment.purpose != PURPOSE_PLAY)
        return;
    show->keepsakes = (Keepsakes){
        .hats = (unsigned)recall_between(show, "hats", 0, (int)every_hat),
        .worn = recall_between(show, "worn", 0, HAT_COUNT) - 1,
        .best = host_recall(show->equipment.host, show->best_key),
        .lesson = (Lesson)recall_between(show, "lesson", 0, LESSON_NONE),
    };
}

static void learn(Show *show, Lesson lesson)
{
    if (show->keepsakes.lesson == lesson)
        host_remember_most(show->equipment.host, "lesson", ++show->keepsakes.lesson);
}

int show_hat_of(const Show *show, double x, int variety)
{
    for (int hat = 0; hat < HAT_COUNT && x >= show->new_hats_from; hat++)
        if (!(show->keepsakes.hats >> hat & 1))
            return hat;
    return variety % HAT_COUNT;
}

static void pull_face(Show *show, Face face, double seconds)
{
    if (face < show->reaction && show->reaction >= FACE_OUCH && show->time < show->reaction_ends)
        return;
    show->reaction = face;
    show->reaction_ends = show->time + seconds;
}

static void noise(const Show *show, Noise which, int step)
{
    sound_noise(show->equipment.mixer, which, step);
}

/* Bits keep most of the player's speed, or they would be gone before they were seen. */
static void burst(Show *show, const Runner *player, Burst bits)
{
    bits.at = v2_add(player->at, bits.at);
    bits.velocity.x += player->velocity.x * 0.9;
    effects_burst(&show->effects, bits);
}

static void blow_gas(Show *show, const Runner *player, int count, double size)
{
    burst(show, player,
          (Burst){BIT_GAS,
                  count,
                  {-0.65, 0.35},
                  {-2.2, player->stance == STANCE_RUNNING ? 0.8 : -1.2},
                  1.6,
                  size});
}

static void toot(Show *show, const Runner *player, double seconds)
{
    sound_toot(show->equipment.mixer, &show->effects.random, seconds);
    blow_gas(show, player, 2, 0.4);
    show->gas_size = 0.35 + seconds * 0.4;
    show->stink = lesser(1, show->stink + seconds * 1.3);
    show->next_toot = show->time + seconds + 0.05;
}

static void celebrate(Show *show, const Runner *player, int step)
{
    noise(show, NOISE_FANFARE, step);
    burst(show, player, (Burst){BIT_CONFETTI, 36, {1, 1.5}, {4.5, 5}, 6, 0.12});
    pull_face(show, FACE_THRILLED, 1);
}

static void answer_launch(Show *show, const Runner *player, Launch launch, int hops)
{
    if (launch == LAUNCH_DROP) {
        if (player->at.y > runner_tuning.land + show->level->hills + 0.1) {
            noise(show, NOISE_POP, 0);
            burst(show, player, (Burst){BIT_GAS, 7, {0, 0.6}, {0, 0}, 4, 0.45});
        }
        return;
    }
    show->squash.rate = -6;
    if (launch == LAUNCH_JUMP || launch == LAUNCH_HOP) {
        toot(show, player, random_between(&show->effects.random, 0.03, 0.13));
        learn(show, LESSON_JUMP);
    }
    if (launch == LAUNCH_HOP) {
        noise(show, NOISE_HOP, hops - 1);
        burst(show, player, (Burst){BIT_STAR, lesser_int(hops, 4), {0, 0.1}, {0, 3}, 3, 0.2});
    }
    if (hops >= 4)
        learn(show, LESSON_HOP);
    if (launch == LAUNCH_BOUNCE || launch == LAUNCH_ROCKET || (hops > 0 && hops % 5 == 0))
        show->spin = -TAU;
    if (launch == LAUNCH_BOUNCE)
        noise(show, NOISE_BOING, 0);
    if (launch == LAUNCH_OUCH) {
        noise(show, NOISE_SQUEAL, 0);
        host_caption(show->equipment.host, _("Squeal!"));
        burst(show, player, (Burst){BIT_STAR, 7, {0, 0.3}, {0, 5}, 5, 0.26});
        pull_face(show, FACE_OUCH, 1);
        show->shake = 1;
    }
}

static void put_on_hat(Show *show, double x, int variety)
{
    const double between_new_hats = 300;
    Keepsakes *keepsakes = &show->keepsakes;
    keepsakes->worn = show_hat_of(show, x, variety);
    if (x < show->new_hats_from)
        return;
    show->new_hats_from = x + between_new_hats;
    show->hat_found = show->time;
    keepsakes->hats |= 1U << keepsakes->worn;
    host_remember_bits(show->equipment.host, "hats", keepsakes->hats);
    host_remember(show->equipment.host, "worn", keepsakes->worn + 1);
}

static void answer_touch(Show *show, const Runner *player, const Event *event)
{
    if (event->subject == ITEM_FOOD) {
        show->munches = show->time - show->last_munch < 0.9 ? (show->munches + 1) % 9 : 0;
        show->last_munch = show->time;
        noise(show, NOISE_MUNCH, show->munches);
        burst(show, player, (Burst){BIT_STAR, 1, {1, 1.1}, {4, 4}, 2, 0.16});
        pull_face(show, FACE_MUNCHING, 0.25);
    } else if (event->subject == ITEM_HAT) {
        put_on_hat(show, event->at.x, event->other);
        celebrate(show, player, 4);
    } else if (event->subject == ITEM_ROCKET) {
        noise(show, NOISE_ROCKET, 0);
        host_caption(show->equipment.host, _("Whoosh!"));
        show->shake = 0.7;
    }
}

static void answer(Show *show, const Runner *player, const Event *event)
{
    Host *host = show->equipment.host;
    switch (event->kind) {
    case RUNNER_LAUNCHED:
        answer_launch(show, player, (Launch)event->subject, event->other);
        break;
    case RUNNER_LANDED:
        show->squash = (Spring){.value = 0.3};
        noise(show, NOISE_LAND, 0);
        burst(show, player, (Burst){BIT_DUST, 5, {0, 0.1}, {0, 0.8}, 2.5, 0.17});
        break;
    case RUNNER_TOUCHED:
        answer_touch(show, player, event);
        break;
    case RUNNER_WARNED:
        noise(show, event->subject == ITEM_GROUND ? NOISE_DRIP : NOISE_DANGER, 0);
        break;
    case RUNNER_PUFFED:
        if (event->other) {
            noise(show, NOISE_EMPTY, 0);
            burst(show, player, (Burst){BIT_DUST, 2, {-0.7, 0.4}, {-1, 0}, 1, 0.14});
            pull_face(show, FACE_SHEEPISH, 0.6);
        }
        host_caption(host, event->other ? _("Pfff...") : _("Parp!"));
        show->next_toot = show->time;
        break;
    case RUNNER_FELL:
        noise(show, NOISE_SPLASH, 0);
        host_caption(host, _("Splash!"));
        burst(show, player, (Burst){BIT_DROP, 14, {0, 0.7}, {0, 8}, 4, 0.12});
        show->shake = 0.6;
        break;
    case RUNNER_RESCUED:
        noise(show, NOISE_BUBBLES, 0);
        toot(show, player, 0.5);
        pull_face(show, FACE_DIZZY, 1.2);
        break;
    case RUNNER_PASSED_FLAG:
        celebrate(show, player, 0);
        break;
    default:
        break;
    }
}

static void keep_best(Show *show, const Runner *player)
{
    double reached = floor(player->at.x);
    if (show->level->length > 0 || reached <= show->keepsakes.best)
        return;
    if (show->keepsakes.best == show->best_before && show->best_before > 0)
        celebrate(show, player, 7);
    show->keepsakes.best = reached;
    host_remember_most(show->equipment.host, show->best_key, reached);
}

void show_answer_tick(Show *show, const Run *run)
{
    const int first_accident = TICKS_PER_SECOND * 5 / 4;
    const RunnerState *state = run->state;
    const Runner *player = &state->player;
    for (int i = 0; i < run->events.count; i++)
        answer(show, player, &run->events.items[i]);

    /* The book opens on a joke, whether or not the child has found the button. */
    if (state->tick == first_accident) {
        toot(show, player, 0.8);
        pull_face(show, FACE_SHEEPISH, 1.6);
        host_caption(show->equipment.host, _("Paaarp!"));
        show->squash.rate = 5;
    }
    if (player->flying && show->time >= show->next_toot)
        toot(show, player, random_between(&show->effects.random, 0.14, 0.36));
    if (show->time < show->next_toot && state->tick % 8 == 0)
        blow_gas(show, player, 1, show->gas_size);
    if (seconds_of(player->flown_ticks) > 0.45)
        learn(show, LESSON_FLY);
    if (player->stance == STANCE_RIDING && state->tick % 5 == 0)
        burst(show, player, (Burst){BIT_DUST, 1, {-2, -0.1}, {0, 0}, 2, 0.4});
    effects_extend_trail(&show->effects, v2(player->at.x, player->at.y + runner_tuning.size / 2));
    keep_best(show, player);
    if (run->outcome == FF_WON)
        celebrate(show, player, 7);
    if (run->outcome != FF_PLAYING)
        show->ended = show->time;
}

static Face face_of(const Show *show, const RunnerState *state)
{
    const Runner *player = &state->player;
    if (player->flying)
        return FACE_STRAINING;
    if (player->stance == STANCE_AIRBORNE && player->velocity.y < 0 &&
        player->at.y < runner_tuning.land + 0.6 && !island_at(state, player->at.x, 1))
        return FACE_SCARED;
    if (show->time < show->reaction_ends)
        return show->reaction;
    if (player->stance == STANCE_CARRIED)
        return FACE_SHEEPISH;
    return player->hops > 1 || player->stance == STANCE_RIDING ? FACE_THRILLED : FACE_HAPPY;
}

void show_animate(Show *show, const RunnerState *state, double seconds)
{
    const Runner *player = &state->player;
    Hero *hero = &show->hero;
    double quick = ease_share(0.05, seconds), slow = ease_share(0.25, seconds);
    double pace = smoothstep(runner_tuning.run_speed, runner_tuning.top_speed, player->velocity.x);
    double rising = clamp(player->velocity.y / show->level->jump_speed, -1, 1);
    show->time += seconds;
    show->stink = approach(show->stink, 0, seconds * 0.24);
    show->shake = approach(show->shake, 0, seconds * 3);
    show->spin = approach(show->spin, 0, seconds * 10);
    show->rainbow = lerp(show->rainbow, player->hops > 1 ? pace : 0, slow);

    hero->face = face_of(show, state);
    hero->hat = show->keepsakes.worn;
    hero->running = player->stance == STANCE_RUNNING;
    hero->stride += seconds * (hero->running ? 22 + 14 * pace : 16);
    hero->flop = lerp(hero->flop, rising, quick);
    hero->tilt = lerp(hero->tilt, hero->running ? 0.1 : -0.35 * rising, quick);
    hero->belly = lerp(hero->belly, player->gas / show->level->tank, slow);
    spring_advance(&show->squash, wobble, seconds);
    hero->squash = show->squash.value;
    effects_update(&show->effects, seconds);
    mixer_set_intensity(show->equipment.mixer, pace);
}
