/* A record kept as YAML that must never be lost. Each write also leaves a last good copy beside it.
 * A file that cannot be understood is set aside, and one from a newer version is never touched. */
#pragma once

#include "engine/schema.h"

enum { SAVE_FORMAT = 1, SAVE_MOST_BYTES = 32 << 20 };

typedef enum SaveState {
    SAVE_GOOD,     /* or absent, which gives the defaults */
    SAVE_MENDED,   /* it was set aside, and the last good copy or the defaults took its place */
    SAVE_NEWER,    /* gives the defaults */
    SAVE_UNUSABLE, /* it can be neither read nor set aside; gives the last good copy */
} SaveState;

/* Always fills the record. Unless the state is good, `error` says what was wrong. */
SaveState save_read(const char *path, const Schema *schema, void *record, Arena *arena,
                    Error *error);
/* Read first: writing is safe only if that was good or mended. */
bool save_write(const char *path, const Schema *schema, const void *record, Error *error);

static inline bool save_is_writable(SaveState state)
{
    return state == SAVE_GOOD || state == SAVE_MENDED;
}
