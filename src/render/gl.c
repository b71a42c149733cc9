#include "render/gl.h"

#include "base/file.h"

#include <png.h>
#include <string.h>

/* Samplers are of low precision unless told otherwise, and a software driver then works in half
 * floats, which are far slower than whole ones. */
static const char opening[] =
    "#version 300 es\n"
    "precision highp float; precision highp int; precision highp sampler2D;\n";

static GLuint attach_shader(GLuint program, GLenum kind, const char *prelude, const char *source)
{
    const char *stage = kind == GL_VERTEX_SHADER ? "#define VERTEX\n#define PASSED out\n"
                                                 : "#define PASSED in\nout vec4 pixel;\n";
    const char *parts[] = {opening, stage, prelude, "\n#line 1\n", source};
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return shader;
}

static void report_failure(GLuint program)
{
    char log[2048] = "";
    GLuint shaders[2];
    GLsizei count = 0;
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    fprintf(stderr, "fivefold: the graphics driver refused a shader: %s\n", log);
    glGetAttachedShaders(program, COUNT_OF(shaders), &count, shaders);
    for (int i = 0; i < count; i++) {
        glGetShaderInfoLog(shaders[i], sizeof log, NULL, log);
        fputs(log, stderr);
    }
}

GLuint gl_program(const char *prelude, const char *source)
{
    GLuint program = glCreateProgram();
    GLuint vertex = attach_shader(program, GL_VERTEX_SHADER, prelude, source);
    GLuint fragment = attach_shader(program, GL_FRAGMENT_SHADER, prelude, source);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        report_failure(program);
        exit(2);
    }
    /* Until then, the driver keeps all that it made of their text. */
    glDetachShader(program, vertex);
    glDetachShader(program, fragment);
    return program;
}

GLuint gl_texture(int width, int height, GLint wrap)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, width, height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

void gl_attributes(const Attribute *attributes, int count, size_t stride)
{
    for (int i = 0; i < count; i++) {
        const void *offset = (const void *)attributes[i].offset;
        glEnableVertexAttribArray((GLuint)i);
        glVertexAttribPointer((GLuint)i, attributes[i].count, attributes[i].type,
                              attributes[i].normalised, (GLsizei)stride, offset);
    }
}

bool target_open(Target *target, int width, int height, Error *error)
{
    *target = (Target){.width = width, .height = height};
    target->color = gl_texture(width, height, GL_CLAMP_TO_EDGE);
    glGenRenderbuffers(1, &target->depth);
    glBindRenderbuffer(GL_RENDERBUFFER, target->depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, width, height);

    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->color, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              target->depth);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    target_close(target);
    return fail(error, "the graphics driver cannot draw a picture of %dx%d", width, height);
}

void target_bind(const Target *target)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void target_close(Target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->depth);
    glDeleteTextures(1, &target->color);
    *target = (Target){0};
}

uint8_t *gl_read_pixels(int width, int height)
{
    size_t row = (size_t)width * 4, rows = (size_t)height;
    uint8_t *upward = allocate(rows, row), *pixels = allocate(rows, row);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, upward);
    for (size_t y = 0; y < rows; y++)
        memcpy(pixels + y * row, upward + (rows - 1 - y) * row, row);
    for (size_t alpha = 3; alpha < rows * row; alpha += 4)
        pixels[alpha] = 255;
    free(upward);
    return pixels;
}

static bool png_save(const char *path, const uint8_t *pixels, int width, int height, Error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = allocate(size, 1);
    bool saved = png_image_write_to_memory(&image, bytes, &size, 0, pixels, 0, NULL)
                     ? file_write(path, bytes, size, error)
                     : fail(error, "cannot make a picture: %s", image.message);
    free(bytes);
    return saved;
}

bool gl_save_picture(const char *path, int width, int height, Error *error)
{
    uint8_t *pixels = gl_read_pixels(width, height);
    bool saved = png_save(path, pixels, width, height, error);
    free(pixels);
    return saved;
}
