#include "audio/sequencer.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

static const char separators[] = " |\n";

double song_hertz(const Song *song, int degree)
{
    int size = 1;
    while (size < COUNT_OF(song->scale) && song->scale[size] > 0)
        size++;
    int within = (degree % size + size) % size, octave = (degree - within) / size;
    return note_hertz(song->root + song->scale[within] + 12 * octave);
}

static double step_seconds(const Song *song)
{
    double beat = 60 / clamp(song->beats_per_minute, 1, 1000);
    return beat / (song->steps_per_beat ? song->steps_per_beat : 4);
}

static const char *next_word(const char *word)
{
    word += strcspn(word, separators);
    return word + strspn(word, separators);
}

static bool word_has(const char *word, char mark)
{
    return memchr(word, mark, strcspn(word, separators)) != NULL;
}

static int holds_after(const char *word)
{
    int holds = 0;
    for (word = next_word(word); *word == '-' && strcspn(word, separators) == 1;
         word = next_word(word))
        holds++;
    return holds;
}

static int chord_now(const Sequencer *sequencer)
{
    const Song *song = sequencer->song;
    int64_t bar = sequencer->step / (song->steps_per_bar ? song->steps_per_bar : 16);
    return song->chord_count ? song->chords[bar % song->chord_count] : 0;
}

static int add_notes(Sequencer *sequencer, const Track *track, const char *word, Note *notes,
                     int count)
{
    const Song *song = sequencer->song;
    if (word_has(word, '?') && random_below(&sequencer->random, 2))
        return count;
    double gain = (track->gain > 0 ? track->gain : 1) * (word_has(word, '!') ? 1.4 : 1);
    Note note = {track, 0, gain * random_between(&sequencer->random, 0.9, 1),
                 holds_after(word) * greater_int(track->stride, 1) * step_seconds(song)};
    if (*word == 'x' && count < MOST_NOTES_AT_ONCE)
        notes[count++] = note;
    int base = track->ignores_chords ? 0 : chord_now(sequencer);
    while (count < MOST_NOTES_AT_ONCE) {
        char *end;
        int degree = (int)strtol(word, &end, 10);
        if (end == word)
            break;
        note.hertz = song_hertz(song, base + degree) * exp2(track->octave);
        notes[count++] = note;
        if (*end != '+')
            break;
        word = end + 1;
    }
    return count;
}

int sequencer_advance(Sequencer *sequencer, double seconds, double intensity,
                      Note notes[MOST_NOTES_AT_ONCE])
{
    const Song *song = sequencer->song;
    if (!song || (sequencer->until_step -= seconds) > 0)
        return 0;
    int count = 0;
    for (int i = 0; i < SONG_TRACKS; i++) {
        const Track *track = &song->tracks[i];
        if (!track->patch || sequencer->step % greater_int(track->stride, 1))
            continue;
        const char *word = sequencer->cursors[i];
        if (!word || !*word)
            word = track->pattern + strspn(track->pattern, separators);
        if (intensity >= track->enters && (track->leaves == 0 || intensity <= track->leaves))
            count = add_notes(sequencer, track, word, notes, count);
        sequencer->cursors[i] = next_word(word);
    }
    double swing = sequencer->step++ % 2 ? -song->swing : song->swing;
    sequencer->until_step += step_seconds(song) * (1 + swing);
    return count;
}
