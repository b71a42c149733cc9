#include "games/magnet/view/sounds.h"

#include "base/translate.h"

// clang-format off
static const Patch pad = {.reverb = 0.7, .layers = {
    {.wave = WAVE_SAW, .gain = 0.039, .attack = 1.5, .decay = 4, .pan = -0.5, .filter = FILTER_LOW, .cutoff = 620},
    {.wave = WAVE_SAW, .gain = 0.039, .ratio = 1.005, .attack = 2, .decay = 4, .pan = 0.5, .filter = FILTER_LOW, .cutoff = 540}}};
static const Patch pulse = {.reverb = 0.1, .layers = {
    {.gain = 0.11, .attack = 0.008, .decay = 0.9, .fm_ratio = 1, .fm_depth = 1.1, .fm_time = 0.1}}};
static const Patch glass = {.reverb = 0.7, .layers = {
    {.gain = 0.058, .attack = 0.003, .decay = 1.8, .fm_ratio = 7, .fm_depth = 0.5, .fm_time = 0.08}}};
static const Patch chase = {.reverb = 0.2, .layers = {
    {.wave = WAVE_SQUARE, .gain = 0.052, .attack = 0.003, .decay = 0.22, .filter = FILTER_LOW, .cutoff = 500,
     .resonance = 0.4, .cutoff_sweep = 2, .cutoff_time = 0.05}}};
static const Patch tick = {.layers = {
    {.wave = WAVE_NOISE, .gain = 0.052, .attack = 0.001, .decay = 0.05, .filter = FILTER_HIGH, .cutoff = 6500}}};

static const Song song = {
    .beats_per_minute = 92, .root = 57, .scale = {0, 2, 3, 5, 7, 8, 10},
    .chords = {0, 0, -2, -2, 3, 3, -3, -1}, .chord_count = 8,
    .tracks = {
        {.patch = &pad, .stride = 2, .pattern = "0+4+8 - - - - - - - - - - - - - . ."},
        {.patch = &pulse, .octave = -1, .pattern = "0! . . . . . 0 . . . . . 0? . . ."},
        {.patch = &glass, .octave = 1, .pan = 0.3, .stride = 2,
         .pattern = "4 . . 7? . . 2 . . . . . . 6? . . 1 . . 4? . . ."},
        {.patch = &chase, .octave = -1, .enters = 0.5, .pattern = "0! . 0 7 . 0 4 . 0! . 0 7 . 1 0 ."},
        {.patch = &tick, .enters = 0.5, .pan = -0.3, .pattern = ". . x . . x? x! ."}}};

static const Patch drones[DRONE_COUNT] = {
    [DRONE_PULL] = {.hertz = 110, .reverb = 0.2, .layers = {
        {.gain = 0.072, .fm_ratio = 1, .fm_depth = 0.8},
        {.gain = 0.033, .ratio = 1.5, .tremolo = 0.3, .tremolo_rate = 3},
        {.wave = WAVE_TRIANGLE, .gain = 0.018, .ratio = 4.005}}},
    [DRONE_PUSH] = {.hertz = 82.4, .reverb = 0.2, .layers = {
        {.wave = WAVE_SAW, .gain = 0.072, .filter = FILTER_LOW, .cutoff = 420, .resonance = 0.4, .tremolo = 0.5, .tremolo_rate = 11},
        {.wave = WAVE_SAW, .gain = 0.046, .ratio = 2.03, .filter = FILTER_LOW, .cutoff = 600}}},
    [DRONE_WHEELS] = {.hertz = 140, .layers = {
        {.wave = WAVE_SAW, .gain = 0.078, .filter = FILTER_BAND, .cutoff = 800, .flutter = 0.4, .flutter_rate = 14}}},
    [DRONE_JET] = {.hertz = 1500, .layers = {
        {.wave = WAVE_NOISE, .gain = 0.1, .filter = FILTER_BAND, .cutoff = 1400, .sputter = 0.2, .flutter_rate = 20},
        {.gain = 0.0065}}},
    [DRONE_RUMBLE] = {.layers = {
        {.wave = WAVE_NOISE, .gain = 0.65, .filter = FILTER_LOW, .cutoff = 140, .resonance = 0.3, .sputter = 0.4, .flutter_rate = 9}}},
    [DRONE_REWIND] = {.hertz = 620, .layers = {
        {.wave = WAVE_TRIANGLE, .gain = 0.052, .vibrato = 5, .vibrato_rate = 9, .flutter = 3, .flutter_rate = 17},
        {.wave = WAVE_NOISE, .gain = 0.052, .filter = FILTER_BAND, .cutoff = 3000}}},
};

/* A plus rises and a minus falls. */
static const Patch shots[] = {
    [CHARGE_NONE] = {.hertz = 660, .reverb = 0.2, .layers = {
        {.wave = WAVE_NOISE, .gain = 0.21, .attack = 0.01, .decay = 0.3, .filter = FILTER_BAND, .cutoff = 900, .cutoff_sweep = 2.5, .cutoff_time = 0.06}}},
    [CHARGE_PLUS] = {.hertz = 880, .spread = 0.3, .reverb = 0.3, .layers = {
        {.gain = 0.22, .attack = 0.003, .decay = 0.4, .sweep = -19, .sweep_time = 0.035, .fm_ratio = 2, .fm_depth = 2, .fm_time = 0.06},
        {.wave = WAVE_NOISE, .gain = 0.1, .attack = 0.001, .decay = 0.08, .filter = FILTER_HIGH, .cutoff = 3000}}},
    [CHARGE_MINUS] = {.hertz = 220, .spread = 0.3, .reverb = 0.3, .layers = {
        {.gain = 0.27, .attack = 0.003, .decay = 0.45, .sweep = 22, .sweep_time = 0.045, .fm_ratio = 1, .fm_depth = 1.6, .fm_time = 0.1},
        {.wave = WAVE_NOISE, .gain = 0.1, .attack = 0.001, .decay = 0.1, .filter = FILTER_BAND, .cutoff = 1200}}},
};

static const Patch ring = {.hertz = 1320, .reverb = 0.5, .layers = {
    {.gain = 0.12, .delay = 0.04, .attack = 0.002, .decay = 0.7, .fm_ratio = 1.41, .fm_depth = 1, .fm_time = 0.1}}};
static const Patch fizz = {.layers = {
    {.wave = WAVE_NOISE, .gain = 0.13, .attack = 0.02, .decay = 0.3, .filter = FILTER_BAND, .cutoff = 4200, .sputter = 0.8, .flutter_rate = 60}}};
static const Patch clang = {.hertz = 190, .spread = 1, .reverb = 0.35, .layers = {
    {.gain = 0.34, .ratio = 0.4, .attack = 0.002, .decay = 0.3, .sweep = 12, .sweep_time = 0.02},
    {.gain = 0.17, .attack = 0.001, .decay = 0.7, .fm_ratio = 2.76, .fm_depth = 2.2, .fm_time = 0.12},
    {.gain = 0.065, .ratio = 5.4, .attack = 0.001, .decay = 0.35},
    {.wave = WAVE_NOISE, .gain = 0.21, .attack = 0.001, .decay = 0.06, .filter = FILTER_BAND, .cutoff = 2200}}};
static const Patch thud = {.hertz = 85, .spread = 1, .reverb = 0.25, .layers = {
    {.gain = 0.39, .attack = 0.002, .decay = 0.22, .sweep = 14, .sweep_time = 0.02},
    {.wave = WAVE_NOISE, .gain = 0.33, .attack = 0.001, .decay = 0.12, .filter = FILTER_LOW, .cutoff = 900}}};
static const Patch smash = {.hertz = 55, .reverb = 0.5, .layers = {
    {.gain = 0.44, .attack = 0.002, .decay = 0.7, .sweep = 20, .sweep_time = 0.05},
    {.wave = WAVE_NOISE, .gain = 0.44, .attack = 0.002, .decay = 0.9, .filter = FILTER_LOW, .cutoff = 700, .cutoff_sweep = 3, .cutoff_time = 0.12},
    {.wave = WAVE_NOISE, .gain = 0.16, .delay = 0.1, .attack = 0.01, .decay = 1, .filter = FILTER_BAND, .cutoff = 3400, .sputter = 1, .flutter_rate = 35}}};
static const Patch footfall = {.hertz = 260, .spread = 1.5, .reverb = 0.12, .layers = {
    {.gain = 0.065, .attack = 0.001, .decay = 0.06, .sweep = 9, .sweep_time = 0.01},
    {.wave = WAVE_NOISE, .gain = 0.046, .attack = 0.001, .decay = 0.035, .filter = FILTER_BAND, .cutoff = 2600}}};
static const Patch servo = {.hertz = 330, .spread = 0.5, .layers = {
    {.wave = WAVE_TRIANGLE, .gain = 0.12, .attack = 0.008, .decay = 0.2, .glide = 70}}};
static const Patch ouch = {.hertz = 420, .reverb = 0.2, .layers = {
    {.wave = WAVE_SQUARE, .gain = 0.14, .attack = 0.003, .decay = 0.45, .glide = -36, .vibrato = 2, .vibrato_rate = 28, .filter = FILTER_LOW, .cutoff = 2200}}};
static const Patch alarm = {.hertz = 740, .reverb = 0.4, .layers = {
    {.wave = WAVE_SQUARE, .gain = 0.078, .attack = 0.004, .hold = 0.05, .decay = 0.08, .filter = FILTER_LOW, .cutoff = 2400},
    {.wave = WAVE_SQUARE, .gain = 0.078, .ratio = 1.41, .delay = 0.11, .attack = 0.004, .hold = 0.08, .decay = 0.15, .filter = FILTER_LOW, .cutoff = 2400}}};
static const Patch slide = {.hertz = 70, .reverb = 0.4, .layers = {
    {.wave = WAVE_NOISE, .gain = 0.18, .attack = 0.08, .hold = 0.35, .decay = 0.6, .filter = FILTER_BAND, .cutoff = 700, .cutoff_sweep = 1.5, .cutoff_time = 0.2},
    {.wave = WAVE_SAW, .gain = 0.1, .attack = 0.08, .hold = 0.45, .decay = 0.4, .glide = 6, .filter = FILTER_LOW, .cutoff = 350}}};
static const Patch chime = {.reverb = 0.6, .layers = {
    {.gain = 0.14, .attack = 0.003, .decay = 1.3, .fm_ratio = 3, .fm_depth = 0.6, .fm_time = 0.1}}};
static const Patch hive = {.hertz = 110, .reverb = 0.7, .layers = {
    {.wave = WAVE_SAW, .gain = 0.078, .attack = 0.05, .hold = 0.3, .decay = 0.4, .filter = FILTER_BAND, .cutoff = 700, .resonance = 0.7, .flutter = 1.5, .flutter_rate = 12, .sputter = 0.8, .pan = -0.5},
    {.wave = WAVE_SAW, .gain = 0.065, .ratio = 1.5, .attack = 0.05, .hold = 0.3, .decay = 0.4, .filter = FILTER_BAND, .cutoff = 1250, .resonance = 0.7, .flutter = 1.5, .flutter_rate = 9, .sputter = 0.8, .pan = 0.5}}};
// clang-format on

Sounds magnet_sounds_start(const Equipment *equipment)
{
    Sounds sounds = {equipment->mixer, equipment->host,
                     .listener = {.right = {-1, 0, 0}, .reach = 12}};
    for (int i = 0; i < DRONE_COUNT; i++)
        sounds.drones[i] = mixer_start_voice(sounds.mixer, &drones[i], BUS_EFFECTS);
    mixer_set_room(sounds.mixer, 1.9, 0.35);
    mixer_play_song(sounds.mixer, &song);
    return sounds;
}

static void play_at(Sounds *sounds, const Patch *patch, Sound sound, Vec3 at)
{
    mixer_play(sounds->mixer, patch, sound_from(sound, sounds->listener, at));
}

static void play_notes(Sounds *sounds, int first, int step, int count)
{
    for (int i = 0; i < count; i++)
        mixer_play(sounds->mixer, &chime,
                   (Sound){.hertz = song_hertz(&song, first + i * step), .delay = 0.09 * i});
}

/* Heavier is lower and louder; faster is louder and brighter. */
static void play_impact(Sounds *sounds, const Event *event, const Room *room)
{
    const Thing *thing = room_thing(room, event->subject);
    double weight = log2(greater(thing->mass, 10) / 100);
    if (sounds->clatter > 8)
        return;
    double gain = smoothstep(-1, 9, event->amount) / (1 + 0.4 * sounds->clatter++);
    play_at(sounds, thing->material == MATERIAL_METAL ? &clang : &thud,
            (Sound){.decibels = decibels_of(gain) + 1.5 * weight,
                    .semitones = -3.5 * weight,
                    .brighter = clamp(event->amount / 8 - 1, -1, 1)},
            event->at);
}

static void play_switch(Sounds *sounds, const Event *event, const Room *room)
{
    const Thing *thing = room_thing(room, event->subject);
    bool on = event->amount > 0;
    if (thing->plate > 0) {
        play_notes(sounds, on ? 7 : 9, on ? 4 : -4, 2);
        host_caption(sounds->host, on ? _("A plate clicks down") : _("A plate springs up"));
    } else if (thing->goal) {
        play_notes(sounds, on ? 7 : 11, on ? 2 : -2, 3);
        host_caption(sounds->host, on ? _("The exit opens") : _("The exit shuts"));
    } else {
        play_at(sounds, &slide, (Sound){.semitones = on ? 0 : -3}, event->at);
        host_caption(sounds->host, on ? _("A door opens") : _("A door closes"));
    }
}

void magnet_sounds_follow(Sounds *sounds, const Event *event, const Room *room)
{
    Mixer *mixer = sounds->mixer;
    switch (event->kind) {
    case EVENT_FIRED:
        mixer_play(mixer, &shots[(int)event->amount], (Sound){0});
        break;
    case EVENT_SHOT_CHARGED:
        play_at(sounds, &ring, (Sound){.semitones = event->amount == CHARGE_PLUS ? 0 : -7},
                event->at);
        break;
    case EVENT_SHOT_STUCK:
    case EVENT_SHOT_FADED:
        play_at(sounds, &fizz, (Sound){.brighter = event->kind == EVENT_SHOT_FADED ? -1 : 0},
                event->at);
        break;
    case EVENT_IMPACT:
        play_impact(sounds, event, room);
        break;
    case EVENT_BROKE:
        play_at(sounds, &smash, (Sound){0}, event->at);
        host_caption(sounds->host, _("Something shatters"));
        break;
    case EVENT_JUMPED:
    case EVENT_BOUNCED:
        mixer_play(mixer, &servo, (Sound){.semitones = event->kind == EVENT_BOUNCED ? 7 : 0});
        break;
    case EVENT_LANDED:
        mixer_play(mixer, &thud,
                   (Sound){.decibels = lesser(event->amount, 14) - 17, .semitones = 7});
        break;
    case EVENT_HURT:
        mixer_play(mixer, &ouch, (Sound){0});
        break;
    case EVENT_DIED:
        mixer_play(mixer, &ouch, (Sound){.semitones = -7, .length = 0.5});
        break;
    case EVENT_ENEMY_ALERTED:
        play_at(sounds, &alarm,
                (Sound){.semitones = -4.0 * log2(room_thing(room, event->subject)->mass / 80)},
                event->at);
        host_caption(sounds->host, _("A guard has seen you"));
        break;
    case EVENT_SWITCHED:
        play_switch(sounds, event, room);
        break;
    case EVENT_SPLIT:
    case EVENT_ROOM_CLEARED:
    case EVENT_REACHED_GOAL:
        play_notes(sounds, 9, 2, event->kind == EVENT_REACHED_GOAL ? 5 : 3);
        break;
    default:
        break;
    }
}

void magnet_sounds_step(Sounds *sounds, const Room *room)
{
    int ground = room->state->player.body.ground;
    bool metal = ground != NO_THING && (room->level->world.masks[ground] & IS_METAL);
    mixer_play(sounds->mixer, &footfall, (Sound){.semitones = metal ? 9 : 0, .brighter = metal});
}

void magnet_sounds_speak(Sounds *sounds)
{
    mixer_play(sounds->mixer, &hive, (Sound){0});
}

/* The sources of one drone, as heard from where the listener stands. */
typedef struct Chorus {
    double power, pan, pitch; /* the last two are weighted by power */
} Chorus;

static void join(Chorus *chorus, Listener listener, Vec3 at, double gain, double semitones)
{
    Vec3 way = v3_sub(at, listener.at);
    double heard = gain / (1 + v3_length(way) / listener.reach), power = heard * heard;
    chorus->power += power;
    chorus->pan += power * 0.7 * v3_dot(v3_unit(way), listener.right);
    chorus->pitch += power * semitones;
}

static bool gather_enemies(Chorus *choruses, Listener listener, const Room *room)
{
    bool chased = false;
    for (int i = 0; i < room->level->enemies.count; i++) {
        int thing = room->level->enemies.items[i];
        const Body *body = room_body(room, thing);
        Enemy kind = room_thing(room, thing)->enemy;
        double speed = lesser(v3_length(body->velocity), 6);
        chased |= room->state->alert[i] > 0;
        if (kind == ENEMY_FLYER && !body->gone)
            join(&choruses[DRONE_JET], listener, body->pose.at, 0.5 + 0.08 * speed, speed);
        else if (body->touching)
            join(&choruses[kind == ENEMY_GIANT ? DRONE_RUMBLE : DRONE_WHEELS], listener,
                 body->pose.at, speed / 4, 2 * speed);
    }
    return chased;
}

void magnet_sounds_update(Sounds *sounds, const Room *room, const Fields *fields, bool rewinding,
                          double seconds)
{
    Chorus choruses[DRONE_COUNT] = {[DRONE_REWIND] = {.power = rewinding}};
    for (const Link *link = fields->links; link < fields->links + fields->link_count; link++)
        join(&choruses[link_attracts(fields, link) ? DRONE_PULL : DRONE_PUSH], sounds->listener,
             link->from, 1.5 * sqrt(link->share), 7 * link->share - 2);
    mixer_set_intensity(sounds->mixer, gather_enemies(choruses, sounds->listener, room));
    for (int i = 0; i < DRONE_COUNT; i++) {
        double power = greater(choruses[i].power, 1e-9), gain = tanh(sqrt(choruses[i].power));
        mixer_set_voice(
            sounds->mixer, sounds->drones[i],
            (VoiceLevels){gain, choruses[i].pitch / power, choruses[i].pan / power, gain - 0.5});
    }
    sounds->clatter *= 1 - ease_share(0.12, seconds);
}
