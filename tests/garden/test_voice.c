/* The ear, on made-up sounds whose pitch and timing are known exactly. */
#include "support/support.h"

#include "audio/synth.h"
#include "games/garden/rules/garden.h"
#include "games/garden/view/ear.h"

enum { TICK_FRAMES = SAMPLE_RATE / TICKS_PER_SECOND };

typedef struct Tone {
    double hertz, decibels;
    int harmonics;
    double cents, rate; /* of its waver */
    double starts;      /* seconds */
    double syllables;   /* a second; 0 for one held note */
} Tone;

typedef struct Heard {
    int first_tick, voiced_ticks, onsets;
    Command last;
} Heard;

static float sample_of(const Tone *tone, double time, double *phase)
{
    *phase +=
        TAU * tone->hertz * exp2(tone->cents / 1200 * sin(TAU * tone->rate * time)) / SAMPLE_RATE;
    double sum = 0;
    for (int k = 1; k <= greater_int(tone->harmonics, 1); k++)
        sum += sin(k * *phase) / k;
    double swell = tone->syllables > 0 ? pow(sin(PI * tone->syllables * time), 2) : 1;
    return time < tone->starts ? 0 : (float)(swell * sum * sqrt(2) * pow(10, tone->decibels / 20));
}

static Heard hear(Tone tone, double seconds, int chunk)
{
    Ear *ear = ear_open();
    Heard heard = {.first_tick = -1};
    float sound[TICK_FRAMES], silence[TICK_FRAMES] = {0};
    double phase = 0;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < TICK_FRAMES; i++)
            sound[i] = sample_of(&tone, (double)(tick * TICK_FRAMES + i) / SAMPLE_RATE, &phase);
        for (int done = 0; done < TICK_FRAMES; done += chunk)
            ear_hear(ear, sound + done, silence, lesser_int(chunk, TICK_FRAMES - done));
        ear_tell(ear, &heard.last);
        if (heard.last.slots[SLOT_VOICE] > 0 && heard.voiced_ticks++ == 0) {
            heard.first_tick = tick;
        }
        heard.onsets += heard.last.slots[SLOT_ONSET];
    }
    ear_close(ear);
    return heard;
}

static void pitch_is_within_twenty_cents(void **state)
{
    (void)state;
    Random random = {1};
    for (int trial = 0; trial < soaked(40); trial++) {
        double share = trial < 2 ? trial : random_unit(&random);
        Tone tone = {70 * pow(1000.0 / 70, share), -30, .harmonics = 1 + trial % 3 * 4};
        Heard heard = hear(tone, 0.25, TICK_FRAMES);
        assert_true(heard.last.slots[SLOT_VOICE] > 0);
        assert_near(1200 * log2(from_thousandths(heard.last.slots[SLOT_PITCH]) / tone.hertz), 0,
                    20);
    }
}

static void a_voice_is_heard_within_a_tenth_of_a_second(void **state)
{
    (void)state;
    Random random = {2};
    for (int trial = 0; trial < soaked(20); trial++) {
        Tone tone = {.decibels = -35, .harmonics = 1 + trial % 2 * 5, .cents = 20, .rate = 5};
        tone.hertz = 70 * pow(1000.0 / 70, random_unit(&random));
        tone.starts = random_between(&random, 0.2, 0.3);
        Heard heard = hear(tone, 0.5, TICK_FRAMES);
        assert_near((heard.first_tick + 1) * TICK_SECONDS - tone.starts, 0.05, 0.05);
    }
}

static void a_long_note_is_a_voice_only_if_it_wavers(void **state)
{
    (void)state;
    const Tone hums[] = {{110, -35, 1, .cents = 20, .rate = 5},
                         {440, -10, 1, .cents = 10, .rate = 0.7}};
    for (int i = 0; i < COUNT_OF(hums); i++) {
        Tone tone = hums[i];
        assert_true(hear(tone, 20, TICK_FRAMES).voiced_ticks > 19.5 * TICKS_PER_SECOND);
        tone.cents = 0;
        assert_true(hear(tone, 5, TICK_FRAMES).voiced_ticks < 0.35 * TICKS_PER_SECOND);
    }
}

static void syllables_are_onsets(void **state)
{
    (void)state;
    Tone tone = {180, -25, 4, .cents = 60, .rate = 3, .syllables = 4};
    assert_near(hear(tone, 5, TICK_FRAMES).onsets, 20, 2);
    tone.syllables = 0;
    assert_int_equal(hear(tone, 5, TICK_FRAMES).onsets, 1);
}

static void features_follow_the_voice(void **state)
{
    (void)state;
    Command dark = hear((Tone){150, -40, 1, .cents = 20, .rate = 5}, 2, TICK_FRAMES).last;
    Command bright = hear((Tone){150, -20, 12, .cents = 200, .rate = 2}, 2, TICK_FRAMES).last;
    assert_true(bright.slots[SLOT_VOICE] > dark.slots[SLOT_VOICE] + 250);
    assert_true(bright.slots[SLOT_BRIGHT] > dark.slots[SLOT_BRIGHT] + 250);
    assert_true(dark.slots[SLOT_STEADY] > bright.slots[SLOT_STEADY] + 250);
}

/* A device hands over whatever it has; a file, a tick at a time. */
static void the_size_of_a_chunk_does_not_matter(void **state)
{
    (void)state;
    Tone tone = {200, -25, 3, .cents = 90, .rate = 3, .syllables = 3};
    Heard whole = hear(tone, 1.5, TICK_FRAMES), pieces = hear(tone, 1.5, 7);
    assert_true(whole.voiced_ticks > 0);
    assert_memory_equal(&whole, &pieces, sizeof whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pitch_is_within_twenty_cents),
        cmocka_unit_test(a_voice_is_heard_within_a_tenth_of_a_second),
        cmocka_unit_test(a_long_note_is_a_voice_only_if_it_wavers),
        cmocka_unit_test(syllables_are_onsets),
        cmocka_unit_test(features_follow_the_voice),
        cmocka_unit_test(the_size_of_a_chunk_does_not_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
