/* Counts what a frame asks of OpenGL, which is what it costs a graphics card's driver. Preload it
 * into `fivefold bench`; at the end it prints a line of JSON about the last frame. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include <GLES3/gl3.h>
#include <dlfcn.h>
#include <stdio.h>

static struct Counts {
    long draws, changes, bytes;
} now, last;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define COUNTED(name, parameters, arguments, counting)           \
    void name parameters                                         \
    {                                                            \
        counting;                                                \
        ((void(*) parameters)dlsym(RTLD_NEXT, #name)) arguments; \
    }
// NOLINTEND(bugprone-macro-parentheses)

COUNTED(glFinish, (void), (), (last = now, now = (struct Counts){0}))
COUNTED(glDrawArrays, (GLenum mode, GLint first, GLsizei count), (mode, first, count), now.draws++)
COUNTED(glDrawElements, (GLenum mode, GLsizei count, GLenum type, const void *indices),
        (mode, count, type, indices), now.draws++)
COUNTED(glUseProgram, (GLuint program), (program), now.changes++)
COUNTED(glBindTexture, (GLenum target, GLuint texture), (target, texture), now.changes++)
COUNTED(glBindSampler, (GLuint unit, GLuint sampler), (unit, sampler), now.changes++)
COUNTED(glBindVertexArray, (GLuint array), (array), now.changes++)
COUNTED(glBindFramebuffer, (GLenum target, GLuint framebuffer), (target, framebuffer),
        now.changes++)
COUNTED(glEnable, (GLenum cap), (cap), now.changes++)
COUNTED(glDisable, (GLenum cap), (cap), now.changes++)
COUNTED(glBufferData, (GLenum target, GLsizeiptr size, const void *data, GLenum usage),
        (target, size, data, usage), now.bytes += size)
COUNTED(glTexSubImage2D,
        (GLenum target, GLint level, GLint xoffset, GLint yoffset, GLsizei width, GLsizei height,
         GLenum format, GLenum type, const void *pixels),
        (target, level, xoffset, yoffset, width, height, format, type, pixels),
        now.bytes += (long)width * height * (format == GL_RGBA ? 4 : 1))

__attribute__((destructor)) static void report(void)
{
    printf("{\"draws\": %ld, \"changes\": %ld, \"kilobytes\": %ld}\n", last.draws, last.changes,
           last.bytes / 1024);
}
