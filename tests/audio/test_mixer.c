#include "audio/mixer.h"
#include "base/random.h"
#include "support/support.h"

enum { TICK_FRAMES = SAMPLE_RATE / TICKS_PER_SECOND };

static const Patch hum = {.hertz = 200, .layers = {{.gain = 0.1}}};

/* What has come out of a mixer's left channel. */
typedef struct Heard {
    double peak, power;
    double sharpest; /* the largest change of slope between samples, which a click is */
    double last[2];
    int frames, rises;
} Heard;

static void listen_on(Mixer *mixer, double seconds, Heard *heard)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        float stereo[2 * TICK_FRAMES];
        mixer_render(mixer, stereo, TICK_FRAMES);
        for (int i = 0; i < TICK_FRAMES; i++, heard->frames++) {
            double now = stereo[2 * i], right = stereo[2 * i + 1];
            assert_true(isfinite(now) && isfinite(right));
            heard->peak = greater(heard->peak, greater(fabs(now), fabs(right)));
            heard->power += now * now;
            heard->sharpest =
                greater(heard->sharpest, fabs(now - 2 * heard->last[0] + heard->last[1]));
            heard->rises += heard->last[0] < 0 && now >= 0;
            heard->last[1] = heard->last[0];
            heard->last[0] = now;
        }
    }
}

static Heard listen(Mixer *mixer, double seconds)
{
    Heard heard = {0};
    listen_on(mixer, seconds, &heard);
    return heard;
}

static double loudness(Heard heard)
{
    return decibels_of(sqrt(heard.power / heard.frames));
}

static void a_tone_has_its_pitch_and_loudness(void **state)
{
    (void)state;
    Mixer *mixer = mixer_open(true);
    mixer_play(mixer, &hum, (Sound){.length = 1.2, .semitones = 12});
    listen(mixer, 0.1);
    Heard heard = listen(mixer, 1);
    assert_near(heard.rises, 400, 1);
    assert_near(loudness(heard), -23, 0.1);
    listen(mixer, 0.5);
    assert_true(listen(mixer, 0.1).peak < 1e-6);
    mixer_close(mixer);
}

static double loudness_through(Filter filter, double cutoff)
{
    Patch patch = hum;
    patch.layers[0].filter = filter;
    patch.layers[0].cutoff = cutoff;
    Mixer *mixer = mixer_open(true);
    mixer_play(mixer, &patch, (Sound){.length = 2});
    listen(mixer, 0.3);
    double heard = loudness(listen(mixer, 0.3));
    mixer_close(mixer);
    return heard;
}

static void each_filter_has_the_slopes_of_two_poles(void **state)
{
    (void)state;
    double whole = loudness_through(FILTER_NONE, 0);
    for (int octaves = -3; octaves <= 3; octaves++) {
        double above = exp2(octaves), cutoff = hum.hertz / above;
        double low = whole - decibels_of(sqrt(1 + pow(above, 4)));
        assert_near(loudness_through(FILTER_LOW, cutoff), low, 0.2);
        assert_near(loudness_through(FILTER_BAND, cutoff), low + decibels_of(sqrt(2) * above), 0.2);
        assert_near(loudness_through(FILTER_HIGH, cutoff), low + 2 * decibels_of(above), 0.2);
    }
}

static void no_change_clicks(void **state)
{
    (void)state;
    Mixer *root = mixer_open(true), *view = mixer_branch(root, true);
    Voice voice = mixer_start_voice(view, &hum, BUS_EFFECTS);
    Random random = {1};
    Heard heard = {0};
    for (int i = 0; i < soaked(200); i++) {
        double on = random_below(&random, 2);
        switch (random_below(&random, 7)) {
        case 0:
            mixer_play(view, &hum, (Sound){.length = 0.1 * on, .pan = -0.5});
            break;
        case 1:
            mixer_set_voice(view, voice,
                            (VoiceLevels){.gain = on, .semitones = -12 * on, .pan = on});
            break;
        case 2:
            mixer_set_volume(root, BUS_EFFECTS, on);
            break;
        case 3:
            mixer_set_gain(view, on);
            break;
        case 4:
            mixer_hush(view);
            break;
        case 5:
            mixer_stop_voice(view, voice);
            voice = mixer_start_voice(view, &hum, BUS_EFFECTS);
            break;
        default:
            mixer_close(view);
            view = mixer_branch(root, true);
            voice = mixer_start_voice(view, &hum, BUS_EFFECTS);
        }
        listen_on(root, 0.03, &heard);
    }
    /* Cutting one of these tones off would give up to 0.1. */
    assert_true(heard.peak > 0.1);
    assert_near(heard.sharpest, 0, 0.003);
    mixer_close(view);
    mixer_close(root);
}

static Patch wild_patch(Random *random)
{
    Patch patch = {.hertz = 20, .reverb = 1};
    patch.hertz *= exp2(random_between(random, 0, 11));
    Layer *layer = &patch.layers[0];
    layer->wave = (Wave)random_below(random, 5);
    layer->filter = (Filter)random_below(random, 4);
    layer->decay = 0.3;
    double *knobs[] = {&layer->gain,    &layer->sweep,     &layer->glide,        &layer->vibrato,
                       &layer->flutter, &layer->tremolo,   &layer->fm_depth,     &layer->fm_ratio,
                       &layer->cutoff,  &layer->resonance, &layer->cutoff_sweep, &layer->drive};
    for (int i = 0; i < COUNT_OF(knobs); i++)
        *knobs[i] = exp2(random_between(random, -6, 12));
    return patch;
}

static void nothing_clips_however_wild(void **state)
{
    (void)state;
    Mixer *mixer = mixer_open(true);
    Random random = {2};
    Heard heard = {0};
    for (int round = 0; round < soaked(6); round++) {
        for (int i = 0; i < 300; i++) {
            Patch patch = wild_patch(&random);
            mixer_play(mixer, &patch, (Sound){.decibels = i % 50 ? 0 : NAN});
        }
        listen_on(mixer, 0.2, &heard);
    }
    assert_near(heard.peak, 0.85, 0.05);
    mixer_close(mixer);
}

static const Patch pluck = {.layers = {{.gain = 0.1, .decay = 0.05}}};
static const Patch hiss = {
    .spread = 2, .reverb = 0.4, .layers = {{.wave = WAVE_NOISE, .gain = 0.1, .decay = 0.1}}};
static const Song song = {.beats_per_minute = 60,
                          .steps_per_bar = 4,
                          .root = 57,
                          .scale = {0, 2, 4, 7, 9},
                          .chords = {0, 5},
                          .chord_count = 2,
                          .tracks = {{.patch = &pluck, .pattern = "0 - - - |"},
                                     {.patch = &hiss, .pattern = ". . . x!", .enters = 0.5}}};

static void a_song_follows_its_chords_and_intensity(void **state)
{
    (void)state;
    Mixer *mixer = mixer_open(true);
    mixer_play_song(mixer, &song);
    for (int bar = 0; bar < 2; bar++) {
        assert_near(listen(mixer, 0.5).rises, bar ? 220 : 110, 2);
        listen(mixer, 0.35);
        assert_true(listen(mixer, 0.15).peak < 1e-3);
    }
    mixer_set_intensity(mixer, 1);
    listen(mixer, 0.85);
    assert_true(listen(mixer, 0.1).peak > 1e-3);
    assert_near(song_hertz(&song, -1), note_hertz(54), 1e-9);
    mixer_close(mixer);
}

static void pulls_of_any_size_give_the_same_samples(void **state)
{
    (void)state;
    float *takes[2];
    for (int take = 0; take < 2; take++) {
        Mixer *mixer = mixer_open(true);
        takes[take] = NEW(float, 2 * SAMPLE_RATE);
        mixer_set_intensity(mixer, 1);
        mixer_play_song(mixer, &song);
        for (int at = 0, size = take ? 75 : 400; at < SAMPLE_RATE; at += size)
            mixer_render(mixer, takes[take] + 2 * at, size);
        mixer_close(mixer);
    }
    assert_memory_equal(takes[0], takes[1], sizeof(float) * 2 * SAMPLE_RATE);
    free(takes[0]);
    free(takes[1]);
}

static void a_closed_or_unheard_branch_is_silent(void **state)
{
    (void)state;
    Mixer *root = mixer_open(true);
    for (int heard = 0; heard < 2; heard++) {
        Mixer *view = mixer_branch(root, heard);
        mixer_set_voice(view, mixer_start_voice(view, &hum, BUS_EFFECTS), (VoiceLevels){.gain = 1});
        mixer_play_song(view, &song);
        /* More than the queue holds: closing must not depend on it. */
        for (int i = 0; i < 1000; i++)
            mixer_play(view, &hum, (Sound){.length = 100});
        assert_int_equal(listen(root, 0.1).peak > 0, heard);
        mixer_close(view);
        listen(root, 0.5);
        assert_true(listen(root, 0.1).peak < 1e-5);
    }
    mixer_close(root);
}

static void the_room_rings_for_its_time(void **state)
{
    (void)state;
    Mixer *mixer = mixer_open(true);
    mixer_set_room(mixer, 2, 0);
    mixer_play(mixer, &(Patch){.hertz = 300, .reverb = 1, .layers = {{.gain = 0.3}}}, (Sound){0});
    listen(mixer, 0.25);
    double early = loudness(listen(mixer, 0.5));
    listen(mixer, 0.5);
    assert_near(early - loudness(listen(mixer, 0.5)), 30, 4);
    mixer_close(mixer);
}

static void a_place_is_heard_on_its_side_and_fainter_from_afar(void **state)
{
    (void)state;
    Listener listener = {.right = {1, 0, 0}, .reach = 10};
    Sound right = sound_from((Sound){0}, listener, v3(10, 0, 0));
    assert_true(right.pan > 0.5);
    assert_near(right.decibels, -6, 0.1);
    assert_true(sound_from((Sound){0}, listener, v3(-3, 0, 0)).pan < -0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tone_has_its_pitch_and_loudness),
        cmocka_unit_test(each_filter_has_the_slopes_of_two_poles),
        cmocka_unit_test(no_change_clicks),
        cmocka_unit_test(nothing_clips_however_wild),
        cmocka_unit_test(a_song_follows_its_chords_and_intensity),
        cmocka_unit_test(pulls_of_any_size_give_the_same_samples),
        cmocka_unit_test(a_closed_or_unheard_branch_is_silent),
        cmocka_unit_test(the_room_rings_for_its_time),
        cmocka_unit_test(a_place_is_heard_on_its_side_and_fainter_from_afar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
