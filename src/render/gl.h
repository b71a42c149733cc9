/* The little of OpenGL ES 3.0 that everything which draws has in common. A context is current. */
#pragma once

#include "base/error.h"

#include <GLES3/gl3.h>

/* The version line, high precision and `prelude` (may be NULL) go before both sources. Shaders are
 * our own, so one that does not compile ends the process with the driver's log. */
GLuint gl_program(const char *prelude, const char *vertex, const char *fragment);

/* RGBA, filtered, clamped at its edges, with no mipmaps. It is left bound. */
GLuint gl_texture(int width, int height);

typedef struct Attribute {
    int count;
    GLenum type;
    bool normalised;
    size_t offset;
} Attribute;

/* Describes the bound vertex buffer to the bound vertex array, from location 0 on. */
void gl_attributes(const Attribute *attributes, int count, size_t stride);

/* Somewhere to draw that is not the window: a colour texture, with depth and stencil. */
typedef struct Target {
    GLuint framebuffer, color, depth;
    int width, height;
} Target;

bool target_open(Target *target, int width, int height, Error *error);
/* Also sets the viewport to all of it. */
void target_bind(const Target *target);
void target_close(Target *target);

/* Opaque RGBA from the bound framebuffer, top row first. Free the result. */
uint8_t *gl_read_pixels(int width, int height);
/* Opaque RGBA, top row first; the file is whole or absent. */
bool png_save(const char *path, const uint8_t *pixels, int width, int height, Error *error);
/* Saves the bound framebuffer. */
bool gl_save_picture(const char *path, int width, int height, Error *error);
