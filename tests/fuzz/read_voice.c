/* libsndfile reads the file; the checks on its header, the mixing down and the resampling are
 * ours. */
#include "fuzz.h"

#include "games/garden/view/recording.h"

const Schema *fuzz_schema(const char *text)
{
    (void)text;
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Arena arena = {0};
    Error error = {0};
    Recording *recording = recording_open(scratch_file("voice.wav", bytes, size, &arena), &error);
    float mono[400];
    for (int tick = 0; recording && tick < 30 && recording_read(recording, mono, COUNT_OF(mono));
         tick++)
        for (int i = 0; i < COUNT_OF(mono); i++)
            PROMISE(isfinite(mono[i]));
    if (!recording || !recording_was_whole(recording, &error))
        check_refusal(&error);
    if (recording)
        recording_close(recording);
    arena_release(&arena);
    return 0;
}
