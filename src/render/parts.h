/* The renderer's insides, shared by the files that fill a frame and those that draw it. */
#pragma once

#include "render/backdrop.h"
#include "render/shaders.h"
#include "render/surfaces.h"

/* Past these, more things are left out of the frame. */
enum {
    PROBE_ROW = 128,
    MOST_PROPS = PROBE_ROW * PROBE_ROW,
    MOST_VERTICES = 1 << 19,
    MOST_CLEAR_VERTICES = 1 << 17,
};

/* m; the camera sees nothing nearer or farther. */
#define LEAST_DEPTH 0.15F
#define MOST_DEPTH 1500.0F

typedef struct ClearVertex {
    float at[3];
    float spot[2], hardness;
    uint8_t color[4]; /* premultiplied */
} ClearVertex;

/* Quads that are seen through, four vertices each. */
typedef struct Quads {
    ClearVertex *vertices;
    int count;
} Quads;

typedef struct ClearThings {
    Quads shells; /* with no shape but their corners' colours; blended first */
    Quads others;
    GLuint layout, buffer, indices;
} ClearThings;

typedef struct Shadows {
    GLuint texture, framebuffers[CASCADES];
    int side; /* texels; 0 while there are no maps */
} Shadows;

struct Renderer {
    PixelBox viewport, clip;
    GLuint programs[PROGRAM_COUNT], uniform_buffer, empty_layout, sky_indices;
    bool has_drawn;
    Surfaces surfaces;
    Shadows shadows;
    Target unsmoothed;

    Frame frame;
    Basis axes;
    double pixel; /* the angle that one covers */
    Viewpoint viewpoint;
    Cover cover;
    Uniforms uniforms;
    Backdrop *backdrop;
    Prop *props;
    int prop_count;
    Batch moving;
    Lumel *probes; /* the moving props' light map: one lumel each */
    ClearThings clear;
    RenderCounts counts;
};

void renderer_use(Renderer *renderer, Program program);
/* The usual one stands in until the quicker is made. */
void renderer_use_quicker(Renderer *renderer, Program quicker, Program usual);
void renderer_send_uniforms(Renderer *renderer);

/* Finds one of this quality's quicker programs that is not made yet. */
bool solids_lack_program(const Renderer *renderer, Program *quicker);
/* These get the first frame's programs ready, while the backdrop is still being lit. */
void solids_rehearse(Renderer *renderer);
void sky_rehearse(Renderer *renderer);
/* Also finds what they hide. The viewport and the scissor are those that are set. */
void solids_draw(Renderer *renderer, PixelBox viewport, PixelBox clip);
/* Before the uniforms are sent. */
void sky_lay_rows(Renderer *renderer);
void sky_draw(Renderer *renderer);

ClearThings clear_things_open(void);
void clear_things_close(ClearThings *clear);
void clear_things_draw(Renderer *renderer);

/* Leaves the maps on unit 3 and their places in the uniforms, with another framebuffer bound. */
void shadows_draw(Renderer *renderer);
void shadows_close(Shadows *shadows);
