/* Draws the patches that show, each with the quickest program that can. */
#include "render/parts.h"

/* What the player's light reaches is near. Slivers and round things hide little, and are often
 * hidden, so they come after the broad faces. */
static const PatchKind order[PATCH_KINDS] = {
    PATCH_USUAL | PATCH_EVEN,
    PATCH_USUAL,
    PATCH_PANELS | PATCH_EVEN,
    PATCH_PANELS,
    PATCH_PANELS | PATCH_STILL,
    PATCH_PANELS | PATCH_STILL | PATCH_EVEN,
    PATCH_USUAL | PATCH_STILL,
    PATCH_USUAL | PATCH_STILL | PATCH_EVEN,
    PATCH_ANY,
    PATCH_SLIGHT | PATCH_EVEN,
    PATCH_SLIGHT | PATCH_STILL,
    PATCH_SLIGHT | PATCH_STILL | PATCH_EVEN,
    PATCH_SHONE_ON,
    PATCH_DISTANT_SLIGHT,
    PATCH_DISTANT,
};

static void find_what_shows(Renderer *renderer, Batch *const *batches, int count)
{
    Cover *cover = &renderer->cover;
    cover_begin(cover, renderer->uniforms.to_screen, renderer->viewport.width,
                renderer->viewport.height, LEAST_DEPTH);
    for (int i = 0; i < count; i++) {
        batch_look(batches[i], &renderer->viewpoint);
        batch_add_cover(batches[i], cover);
    }
    for (int i = 0; i < count; i++)
        batch_drop_hidden(batches[i], cover);
}

static Program medium_program(PatchKind kind)
{
    if (kind & PATCH_USUAL)
        return kind & PATCH_STILL ? PROGRAM_MEDIUM_STILL : PROGRAM_SOLID_MEDIUM;
    return kind & PATCH_STILL ? PROGRAM_MEDIUM_SLIGHT_STILL : PROGRAM_MEDIUM_SLIGHT;
}

static void use_for(Renderer *renderer, PatchKind kind)
{
    Quality quality = renderer->frame.quality;
    if (kind == PATCH_DISTANT_SLIGHT)
        renderer_use_quicker(renderer, PROGRAM_DISTANT_SLIGHT, PROGRAM_DISTANT);
    else if (kind >= PATCH_LOW_KINDS)
        renderer_use(renderer, kind == PATCH_DISTANT ? PROGRAM_DISTANT : PROGRAM_SHONE_ON);
    else if (quality == QUALITY_HIGH)
        renderer_use(renderer, PROGRAM_SOLID_HIGH);
    else if (quality == QUALITY_MEDIUM)
        renderer_use_quicker(renderer, medium_program(kind), PROGRAM_SOLID_MEDIUM);
    else
        renderer_use_quicker(renderer, (Program)kind, PROGRAM_SOLID_LOW);
}

/* A count of 0 only gets the program ready. */
static void draw_picked(Renderer *renderer, Batch *batch, PatchKind kind, int count)
{
    bool unfiltered = kind >= PATCH_DISTANT_SLIGHT && renderer->frame.quality == QUALITY_LOW;
    use_for(renderer, kind);
    if (unfiltered)
        glBindSampler(0, renderer->surfaces.unfiltered);
    if (count > 0)
        batch_draw(batch, count, &renderer->counts);
    else
        batch_draw_nothing(batch);
    if (unfiltered)
        glBindSampler(0, 0);
}

static void draw_kind(Renderer *renderer, Batch *batch, PatchKind kind)
{
    int count = batch_pick(batch, kind);
    if (count > 0)
        draw_picked(renderer, batch, kind, count);
}

void solids_rehearse(Renderer *renderer)
{
    Batch *batch = &renderer->backdrop->batch;
    if (batch->geometry.vertex_count == 0 || renderer->frame.quality == QUALITY_HIGH)
        return;
    batch->light_map = renderer->moving.light_map;
    renderer_send_uniforms(renderer);
    draw_picked(renderer, batch, PATCH_USUAL, 0);
    if (!renderer->frame.atmosphere->skyless)
        draw_picked(renderer, batch, PATCH_DISTANT, 0);
}

static PixelBox pixels_about(const Cover *cover, const Reach *reach, PixelBox viewport)
{
    Patch box = {0};
    glm_vec3_copy((float *)reach->centre, box.centre);
    glm_vec3_copy((float *)reach->half, box.half);
    PixelBox about = cover_true_pixels(cover, cover_extent(cover, &box));
    return (PixelBox){viewport.x + about.x, viewport.y + about.y, about.width, about.height};
}

/* A spot on a floor that may fill the picture: the floor is drawn again, but only about the spot.
 */
static void draw_drop_shadow(Renderer *renderer, Batch *batch, PixelBox viewport, PixelBox clip)
{
    const Reach *column = &renderer->viewpoint.drop;
    int count = column->half[0] > 0 ? batch_pick_floors(batch, column) : 0;
    if (count == 0)
        return;
    PixelBox about = pixels_in_both(pixels_about(&renderer->cover, column, viewport), clip);
    glScissor(about.x, about.y, about.width, about.height);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    renderer_use(renderer, PROGRAM_DROP_SHADOW);
    batch_draw(batch, count, &renderer->counts);
    glDisable(GL_BLEND);
    glScissor(clip.x, clip.y, clip.width, clip.height);
}

void solids_draw(Renderer *renderer, PixelBox viewport, PixelBox clip)
{
    /* What moves stands before what does not, more often than behind it. */
    Batch *batches[] = {&renderer->moving, renderer->backdrop ? &renderer->backdrop->batch : NULL};
    int count = renderer->backdrop ? 2 : 1;
    find_what_shows(renderer, batches, count);
    for (int i = 0; i < count; i++)
        for (int turn = 0; turn < PATCH_KINDS; turn++) {
            /* Most of the pixels are now queued, and most of the triangles are still to come. */
            if (i > 0 && order[turn] == (PATCH_USUAL | PATCH_STILL | PATCH_EVEN))
                gl_start_software_shading();
            draw_kind(renderer, batches[i], order[turn]);
        }
    for (int i = 0; i < count; i++)
        draw_drop_shadow(renderer, batches[i], viewport, clip);
}
