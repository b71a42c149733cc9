#include "games/garden/view/recording.h"

#include "audio/synth.h"
#include "base/maths.h"
#include "base/memory.h"

#include <sndfile.h>
#include <speex/speex_resampler.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK_SAMPLES = 4096, LOWEST_RATE = 4000, HIGHEST_RATE = 384000, RESAMPLER_QUALITY = 2 };

struct Recording {
    const char *path;
    SNDFILE *file;
    SF_INFO info;
    SpeexResamplerState *resampler;
    float block[BLOCK_SAMPLES];
    unsigned used, held; /* frames of the block */
    sf_count_t read, given;
    bool ended;
};

/* libsndfile reads a file that ends early as if it were whole, and says so only in its log:
 * "data : 88200 (should be 956)". A program that writes to a pipe cannot know the length, and
 * promises 2 GB or so instead; such a file is whole. */
static bool is_cut_short(SNDFILE *file)
{
    char log[4096] = "";
    sf_command(file, SFC_GET_LOG_INFO, log, sizeof log);
    const char *const chunks[] = {"\ndata : ", " SSND : "};
    for (int i = 0; i < COUNT_OF(chunks); i++) {
        const char *line = strstr(log, chunks[i]);
        char *rest = NULL;
        long long promised = line ? strtoll(line + strlen(chunks[i]), &rest, 10) : 0;
        const char note[] = " (should be ";
        if (rest && strncmp(rest, note, strlen(note)) == 0 && promised < 0x7f000000)
            return strtoll(rest + strlen(note), NULL, 10) < promised - 1;
    }
    return false;
}

static bool fail_cut_short(const Recording *recording, sf_count_t frames, Error *error)
{
    fail(error, "the sound is cut short: it ends after %.2f seconds, and its header promises more",
         (double)frames / recording->info.samplerate);
    return fail_in(error, recording->path);
}

static bool open_file(Recording *recording, Error *error)
{
    const SF_INFO *info = &recording->info;
    recording->file = sf_open(recording->path, SFM_READ, &recording->info);
    if (!recording->file && sf_error(NULL) == SF_ERR_SYSTEM)
        return fail_on_file(error, recording->path, "read");
    if (!recording->file)
        return fail(error, "this is not a sound file, or its header is damaged or cut short (%s)",
                    sf_strerror(NULL));
    if (is_cut_short(recording->file))
        return fail_cut_short(recording, info->frames, error);
    if (info->samplerate < LOWEST_RATE || info->samplerate > HIGHEST_RATE)
        return fail(error, "its rate is %d Hz, and must be from %d to %d", info->samplerate,
                    LOWEST_RATE, HIGHEST_RATE);
    return true;
}

Recording *recording_open(const char *path, Error *error)
{
    Recording *recording = NEW(Recording, 1);
    recording->path = path;
    if (!open_file(recording, error)) {
        fail_in(error, path);
        recording_close(recording);
        return NULL;
    }
    recording->resampler = speex_resampler_init(1, (unsigned)recording->info.samplerate,
                                                SAMPLE_RATE, RESAMPLER_QUALITY, NULL);
    speex_resampler_skip_zeros(recording->resampler);
    return recording;
}

void recording_close(Recording *recording)
{
    if (recording->resampler)
        speex_resampler_destroy(recording->resampler);
    if (recording->file)
        sf_close(recording->file);
    free(recording);
}

static void read_block(Recording *recording)
{
    int channels = recording->info.channels, wanted = BLOCK_SAMPLES / channels;
    float *block = recording->block;
    int got = (int)sf_readf_float(recording->file, block, wanted);
    for (int frame = 0; frame < wanted; frame++) {
        double sum = 0;
        for (int channel = 0; channel < channels && frame < got; channel++)
            sum += block[frame * channels + channel];
        block[frame] = isfinite(sum) ? (float)clamp(sum / channels, -2, 2) : 0;
    }
    recording->read += got;
    recording->ended = got < wanted;
    recording->used = 0;
    recording->held = (unsigned)wanted;
}

bool recording_read(Recording *recording, float *mono, int frames)
{
    for (unsigned done = 0; done < (unsigned)frames;) {
        if (recording->used == recording->held)
            read_block(recording);
        unsigned taken = recording->held - recording->used, made = (unsigned)frames - done;
        speex_resampler_process_float(recording->resampler, 0, recording->block + recording->used,
                                      &taken, mono + done, &made);
        recording->used += taken;
        done += made;
    }
    recording->given += frames;
    sf_count_t length = recording->ended ? recording->read : recording->info.frames;
    return recording->given * recording->info.samplerate / SAMPLE_RATE < length;
}

bool recording_was_whole(const Recording *recording, Error *error)
{
    bool has_length = recording->info.seekable && recording->info.frames != SF_COUNT_MAX;
    if (recording->ended && has_length && recording->read < recording->info.frames)
        return fail_cut_short(recording, recording->read, error);
    return true;
}
