/* Frames as a YUV4MPEG2 stream: raw video that states its own size and rate, which ffmpeg and most
 * players read from a file or a pipe. */
#pragma once

#include "base/file.h"
#include "render/gl.h"

/* Finish it by keeping or dropping its draft. */
typedef struct Video {
    FileDraft draft;
    const Target *target;
    int rate; /* frames a second */
} Video;

bool video_open(Video *video, const char *path, const Target *target, int rate, Error *error);
/* Adds what the target holds now. */
bool video_add_frame(Video *video, Error *error);
