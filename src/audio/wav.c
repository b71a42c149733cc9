#include "audio/wav.h"

#include "audio/synth.h"
#include "base/file.h"

#include <sndfile.h>

struct WavWriter {
    FileDraft draft;
    SNDFILE *file;
};

static bool fail_to_write(WavWriter *writer, const char *reason, Error *error)
{
    fail(error, "cannot write sound: %s", reason);
    return fail_in(error, writer->draft.path);
}

WavWriter *wav_open(const char *path, Error *error)
{
    WavWriter *writer = NEW(WavWriter, 1);
    if (!draft_open(&writer->draft, path, error)) {
        free(writer);
        return NULL;
    }
    SF_INFO format = {
        .samplerate = SAMPLE_RATE, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    writer->file = sf_open_fd(fileno(writer->draft.stream), SFM_WRITE, &format, SF_FALSE);
    if (!writer->file) {
        fail_to_write(writer, sf_strerror(NULL), error);
        wav_drop(writer);
        return NULL;
    }
    return writer;
}

bool wav_write(WavWriter *writer, const float *stereo, int frames, Error *error)
{
    return sf_writef_float(writer->file, stereo, frames) == frames ||
           fail_to_write(writer, sf_strerror(writer->file), error);
}

bool wav_keep(WavWriter *writer, Error *error)
{
    int fault = sf_close(writer->file);
    writer->file = NULL;
    if (fault) {
        fail_to_write(writer, sf_error_number(fault), error);
        wav_drop(writer);
        return false;
    }
    bool kept = draft_keep(&writer->draft, error);
    free(writer);
    return kept;
}

void wav_drop(WavWriter *writer)
{
    if (writer->file)
        sf_close(writer->file);
    draft_drop(&writer->draft);
    free(writer);
}
