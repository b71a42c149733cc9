#include "render/video.h"

#include "base/maths.h"
#include "base/text.h"

/* BT.601 in studio range, which is what readers of this format assume; in 256ths. */
typedef struct Plane {
    int red, green, blue, offset;
    int span; /* pixels, each way, that share a sample */
} Plane;

static const Plane planes[] = {
    {66, 129, 25, 16, 1}, {-38, -74, 112, 128, 2}, {112, -94, -18, 128, 2}};

bool video_open(Video *video, const char *path, const Target *target, int rate, Error *error)
{
    static const char *const encoded[] = {".mp4", ".mkv", ".webm", ".mov", ".avi", ".gif"};
    for (int i = 0; i < COUNT_OF(encoded); i++)
        if (text_ends_with(path, encoded[i]))
            return fail(error,
                        "the frames are raw: write a .y4m file, then run "
                        "ffmpeg -i frames.y4m -i sound.wav video%s",
                        encoded[i]) ||
                   fail_in(error, path);
    *video = (Video){.target = target, .rate = rate};
    if (!draft_open(&video->draft, path, error))
        return false;
    fprintf(video->draft.stream, "YUV4MPEG2 W%d H%d F%d:1 Ip A1:1 C420jpeg XCOLORRANGE=LIMITED\n",
            target->width, target->height, rate);
    return true;
}

static uint8_t sample(const Plane *plane, const uint8_t *pixels, int width, int height, int left,
                      int top)
{
    int sum = 0, count = 0;
    for (int y = top; y < lesser_int(top + plane->span, height); y++)
        for (int x = left; x < lesser_int(left + plane->span, width); x++, count++) {
            const uint8_t *pixel = pixels + 4 * ((size_t)y * (size_t)width + (size_t)x);
            sum += plane->red * pixel[0] + plane->green * pixel[1] + plane->blue * pixel[2];
        }
    return (uint8_t)((sum / count + 256 * plane->offset + 128) / 256);
}

bool video_add_frame(Video *video, Error *error)
{
    int width = video->target->width, height = video->target->height;
    FILE *stream = video->draft.stream;
    target_bind(video->target);
    uint8_t *pixels = gl_read_pixels(width, height), *row = NEW(uint8_t, width);
    fputs("FRAME\n", stream);
    for (const Plane *plane = planes; plane < planes + COUNT_OF(planes); plane++)
        for (int y = 0; y < height; y += plane->span) {
            size_t length = 0;
            for (int x = 0; x < width; x += plane->span)
                row[length++] = sample(plane, pixels, width, height, x, y);
            fwrite(row, 1, length, stream);
        }
    free(row);
    free(pixels);
    return !ferror(stream) || fail_on_file(error, video->draft.path, "write");
}
