/* Fivefold without a window: load a level of any of the five games, step it, look at it, go back.
 *
 *     FfError error;
 *     FfLevel *level = ff_level_open("cube/first-steps", &error);
 *     FfRun *run = ff_run_start(level, 0);
 *     FfCommand command = {0};
 *     ff_command_set(level, &command, "move=0,1", &error);
 *     while (ff_run_outcome(run) == FF_PLAYING && ff_run_ticks(run) < 600)
 *         ff_run_step(run, &command, &error);
 *     puts(ff_run_observe(run));
 *     ff_run_close(run);
 *     ff_level_close(level);
 *
 * The same level, seed and commands always give the same bits. A level never changes once open, so
 * threads may share it; each run belongs to one thread at a time. Running out of memory ends the
 * process. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FF_API __attribute__((visibility("default")))

enum { FF_TICKS_PER_SECOND = 120, FF_COMMAND_SLOTS = 12 };

typedef struct FfLevel FfLevel;
typedef struct FfRun FfRun;

/* Filled in by a call that returns false or NULL. `line` is 0 when the fault has no place. */
typedef struct FfError {
    char file[1024];
    int line, column;
    char what[512];
} FfError;

/* What the player does during one tick. All zeros is "nothing". */
typedef struct FfCommand {
    int32_t slots[FF_COMMAND_SLOTS];
} FfCommand;

typedef enum FfOutcome { FF_PLAYING, FF_WON, FF_LOST } FfOutcome;

FF_API const char *ff_version(void);

/* Opens a level file, or a shipped level by its id. */
FF_API FfLevel *ff_level_open(const char *path_or_id, FfError *error);
/* Reads a level from memory; `name` stands for the file in errors. */
FF_API FfLevel *ff_level_parse(const char *text, size_t size, const char *name, FfError *error);
/* Close a level after its runs. */
FF_API void ff_level_close(FfLevel *level);
FF_API const char *ff_level_game(const FfLevel *level);
FF_API const char *ff_level_name(const FfLevel *level);

/* Changes a command by settings as an input script spells them, such as "move=0,1 jump=1". */
FF_API bool ff_command_set(const FfLevel *level, FfCommand *command, const char *settings,
                           FfError *error);
/* Readies a command for the next tick, as a script does: what acts only once, such as a gem's move
 * or a shot, is cleared. */
FF_API void ff_command_hold(const FfLevel *level, FfCommand *command);

FF_API FfRun *ff_run_start(const FfLevel *level, uint64_t seed);
FF_API void ff_run_close(FfRun *run);
/* Plays one tick. An illegal command changes nothing and gives false. A run that is won or lost
 * stays as it is. */
FF_API bool ff_run_step(FfRun *run, const FfCommand *command, FfError *error);
FF_API int64_t ff_run_ticks(const FfRun *run);
FF_API FfOutcome ff_run_outcome(const FfRun *run);
FF_API uint64_t ff_run_hash(const FfRun *run);
/* The state as one line of a trace, in JSON. The text lasts until the next call on this run. */
FF_API const char *ff_run_observe(FfRun *run);

/* A snapshot is plain bytes, good for any run of the same level in this build of the library. */
FF_API size_t ff_run_snapshot_size(const FfRun *run);
FF_API void ff_run_snapshot(const FfRun *run, void *snapshot);
FF_API void ff_run_restore(FfRun *run, const void *snapshot);

/* Plays a replay file again. True when it does all that it claims; else `error` says why not. */
FF_API bool ff_replay_verify(const char *path, FfOutcome *outcome, int64_t *ticks, FfError *error);

#ifdef __cplusplus
}
#endif
