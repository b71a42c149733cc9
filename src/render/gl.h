/* The little of OpenGL ES 3.0 that everything which draws has in common. A context is current. */
#pragma once

#include "base/error.h"

#include <GLES3/gl3.h>

/* The source is compiled twice: with VERTEX defined, and without. What the first hands on to the
 * second is declared PASSED, and the second sets `pixel`. `prelude` goes before it. Shaders are our
 * own, so one that does not compile ends the process with the driver's log. */
GLuint gl_program(const char *prelude, const char *source);

/* RGBA, filtered, with no mipmaps. It is left bound. Where its edges are never read, GL_REPEAT is
 * the quicker `wrap`. */
GLuint gl_texture(int width, int height, GLint wrap);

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
/* Saves the bound framebuffer as a PNG, which is whole or absent. */
bool gl_save_picture(const char *path, int width, int height, Error *error);
