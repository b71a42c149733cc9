#include "audio/desk.h"

/* Above this many sounds, the faintest makes way for each new one. */
enum { CROWD = DESK_SOUNDS * 3 / 4 };
static const double glide_share = BLOCK_SECONDS / 0.018;
static const double hush_seconds = 0.25, make_way_seconds = 0.01;

Playing playing_of(const Patch *patch, Sound sound, int branch)
{
    double hertz = sound.hertz > 0 ? sound.hertz : patch->hertz > 0 ? patch->hertz : 440;
    return (Playing){.tone = {.patch = *patch,
                              .pan = sound.pan,
                              .brighter = sound.brighter,
                              .age = -clamp(sound.delay, 0, 60),
                              .length = clamp(sound.length, 0, 600)},
                     .bus = sound.bus,
                     .branch = branch,
                     .gain = pow(10, clamp(sound.decibels, -200, 40) / 20),
                     .hertz = hertz * exp2(sound.semitones / 12),
                     .fade = 1};
}

static void make_way(Desk *desk)
{
    Playing *faintest = NULL;
    double least = INFINITY;
    for (Playing *sound = desk->sounds; sound < desk->sounds + desk->sound_count; sound++) {
        double strength = 0;
        for (int i = 0; i < PATCH_LAYERS; i++)
            strength += sound->tone.layers[i].left + sound->tone.layers[i].right;
        if (!sound->voice && sound->begun && sound->fade_step == 0 && strength < least) {
            least = strength;
            faintest = sound;
        }
    }
    if (faintest)
        faintest->fade_step = BLOCK_SECONDS / make_way_seconds;
}

static void start(Desk *desk, Playing *sound)
{
    if (desk->sound_count >= CROWD)
        make_way(desk);
    if (desk->sound_count >= (sound->voice ? DESK_SOUNDS : DESK_SOUNDS - 8))
        return;
    sound->hertz *= exp2(sound->tone.patch.spread * random_between(&desk->random, -1, 1) / 12);
    sound->tone.hertz = sound->hertz;
    sound->tone.random.state = random_next(&desk->random);
    desk->sounds[desk->sound_count++] = *sound;
}

static void play_song(Desk *desk, int branch)
{
    Sequencer *sequencer = &desk->sequencers[branch];
    const Song *song = desk->branches[branch].song;
    if (song != sequencer->song)
        *sequencer = (Sequencer){.song = song};
    Note notes[MOST_NOTES_AT_ONCE];
    int count =
        sequencer_advance(sequencer, BLOCK_SECONDS, desk->branches[branch].intensity, notes);
    for (const Note *note = notes; note < notes + count; note++) {
        Sound sound = {.decibels = decibels_of(note->gain),
                       .hertz = note->hertz,
                       .pan = note->track->pan,
                       .length = note->length,
                       .bus = BUS_MUSIC};
        Playing playing = playing_of(note->track->patch, sound, branch);
        playing.song = song;
        start(desk, &playing);
    }
}

/* Returns the gain that the voice is set to. */
static double follow_voice(Desk *desk, Playing *sound)
{
    const VoiceSetting *setting = &desk->voices[sound->voice % DESK_VOICES];
    Tone *tone = &sound->tone;
    if (!sound->released && setting->id != sound->voice) {
        sound->released = true;
        tone_release(tone);
    }
    if (sound->released)
        return sound->gain;
    double share = sound->level > 1e-4 ? glide_share : 1;
    tone->hertz = lerp(tone->hertz, sound->hertz * exp2(setting->semitones / 12), share);
    tone->pan = lerp(tone->pan, setting->pan, share);
    tone->brighter = lerp(tone->brighter, setting->brighter, share);
    sound->gain = setting->gain;
    return sound->gain;
}

static bool is_unwanted(const Playing *sound, const Branch *branch)
{
    if (sound->song)
        return sound->song != branch->song;
    return sound->era != branch->era && (!sound->voice || sound->released);
}

/* Returns whether it goes on. */
static bool mix(Desk *desk, Playing *sound, float *sent)
{
    const Branch *branch = &desk->branches[sound->branch];
    double volume = desk->volumes[sound->bus];
    double gain = sound->voice ? follow_voice(desk, sound) : sound->gain;
    double level = gain * branch->gain * volume * volume;
    sound->level = sound->begun || sound->voice ? lerp(sound->level, level, glide_share) : level;
    if (sound->fade_step == 0 && is_unwanted(sound, branch)) {
        if (sound->tone.age <= 0)
            return false;
        sound->fade_step = BLOCK_SECONDS / hush_seconds;
    }
    sound->begun = true;
    sound->fade = greater(sound->fade - sound->fade_step, 0);
    sound->tone.gain = sound->level * sound->fade * sound->fade;

    Block own = {0};
    bool goes_on = tone_render(&sound->tone, &own);
    float send = (float)clamp(sound->tone.patch.reverb, 0, 4) / 2;
    for (int i = 0; i < BLOCK; i++) {
        desk->block.left[i] += own.left[i];
        desk->block.right[i] += own.right[i];
        sent[i] += (own.left[i] + own.right[i]) * send;
    }
    return goes_on && sound->fade > 0;
}

static void render_block(Desk *desk)
{
    for (unsigned next = desk->taken; next != desk->queued; desk->taken = ++next)
        start(desk, &desk->queue[next % DESK_QUEUE]);
    for (int branch = 0; branch < DESK_BRANCHES; branch++)
        play_song(desk, branch);
    float sent[BLOCK] = {0};
    desk->block = (Block){0};
    for (int i = desk->sound_count - 1; i >= 0; i--)
        if (!mix(desk, &desk->sounds[i], sent) && i < --desk->sound_count)
            desk->sounds[i] = desk->sounds[desk->sound_count];
    room_render(&desk->room, sent, desk->room_seconds, desk->room_damping, &desk->block);
    limiter_apply(&desk->limiter, &desk->block);
}

void desk_render(Desk *desk, float *stereo, int frames)
{
    for (int i = 0; i < frames; i++) {
        if (desk->frames_left == 0) {
            render_block(desk);
            desk->frames_left = BLOCK;
        }
        int at = BLOCK - desk->frames_left--;
        *stereo++ = desk->block.left[at];
        *stereo++ = desk->block.right[at];
    }
}
