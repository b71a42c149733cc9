/* Verifies replays with nothing but the headless library. */
#include <fivefold/fivefold.h>

#include <stdio.h>

int main(int count, char **paths)
{
    int failures = 0;
    for (int i = 1; i < count; i++) {
        FfOutcome outcome;
        int64_t ticks;
        FfError error;
        if (!ff_replay_verify(paths[i], &outcome, &ticks, &error)) {
            fprintf(stderr, "%s: %s\n", error.file, error.what);
            failures++;
        }
    }
    printf("%d of %d replays verify\n", count - 1 - failures, count - 1);
    return failures > 0;
}
