/* Draws the patches that show, each with the quickest program that can. */
#include "render/parts.h"

/* What the player's light reaches is near, and textured things lie on floors of panels. Slivers and
 * round things hide little, and are often hidden, so they come after those. */
static const PatchKind low_order[] = {
    PATCH_EVEN,
    PATCH_SUMMED,
    PATCH_PANELS | PATCH_EVEN,
    PATCH_PANELS | PATCH_SUMMED,
    PATCH_SUMMED | PATCH_STILL,
    PATCH_PANELS | PATCH_SUMMED | PATCH_STILL,
    PATCH_PANELS | PATCH_EVEN | PATCH_STILL,
    PATCH_EVEN | PATCH_STILL,
    PATCH_FULL,
    PATCH_SLIGHT | PATCH_EVEN,
    PATCH_SLIGHT | PATCH_SUMMED | PATCH_STILL,
    PATCH_SLIGHT | PATCH_EVEN | PATCH_STILL,
    KIND_OF_SLIVERS,
    KIND_OF_BARS,
    PATCH_DISTANT | PATCH_SLIGHT,
    PATCH_DISTANT,
};
static const PatchKind medium_order[] = {
    PATCH_FULL, PATCH_STILL, PATCH_SLIGHT, PATCH_SLIGHT | PATCH_STILL, PATCH_DISTANT,
};
static const PatchKind high_order[] = {PATCH_FULL, PATCH_SHONE_ON, PATCH_DISTANT};

static const struct Order {
    const PatchKind *kinds;
    int count;
} orders[] = {
    [QUALITY_LOW] = {low_order, COUNT_OF(low_order)},
    [QUALITY_MEDIUM] = {medium_order, COUNT_OF(medium_order)},
    [QUALITY_HIGH] = {high_order, COUNT_OF(high_order)},
};

/* The kind whose program can stand in for this one's. */
static PatchKind fullest_of(PatchKind kind)
{
    return kind & (PATCH_SHONE_ON | PATCH_DISTANT);
}

bool solids_lack_program(const Renderer *renderer, Program *quicker)
{
    const struct Order *order = &orders[renderer->frame.quality];
    for (const PatchKind *kind = order->kinds; kind < order->kinds + order->count; kind++) {
        *quicker = solid_program(renderer->frame.quality, *kind);
        if (*kind != fullest_of(*kind) && !renderer->programs[*quicker])
            return true;
    }
    return false;
}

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
    /* No other program can stand in for this one. */
    if (renderer->programs[solid_program(renderer->frame.quality, KIND_OF_BARS)])
        for (int i = 0; i < count; i++)
            batch_join_bars(batches[i], &renderer->viewpoint);
}

static void use_kind(Renderer *renderer, PatchKind kind)
{
    Quality quality = renderer->frame.quality;
    renderer_use_quicker(renderer, solid_program(quality, kind),
                         solid_program(quality, fullest_of(kind)));
    if (kind & PATCH_DISTANT && quality == QUALITY_LOW)
        glBindSampler(0, renderer->surfaces.unfiltered);
}

static void leave_kind(PatchKind kind)
{
    if (kind & PATCH_DISTANT)
        glBindSampler(0, 0);
}

static void draw_kind(Renderer *renderer, Batch *batch, PatchKind kind)
{
    int count = batch_pick(batch, kind);
    if (count == 0)
        return;
    use_kind(renderer, kind);
    batch_draw(batch, count, &renderer->counts);
    leave_kind(kind);
}

static void rehearse_kind(Renderer *renderer, PatchKind kind)
{
    use_kind(renderer, kind);
    batch_draw_nothing(&renderer->moving);
    leave_kind(kind);
}

void solids_rehearse(Renderer *renderer)
{
    rehearse_kind(renderer, PATCH_FULL);
    if (!renderer->frame.atmosphere->skyless)
        rehearse_kind(renderer, PATCH_DISTANT);
}

static PixelBox pixels_about(const Cover *cover, const Reach *reach, PixelBox viewport)
{
    PixelBox about = cover_true_pixels(cover, cover_box_extent(cover, reach->centre, reach->half));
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
    /* Each pixel once, where faces overlap. */
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    renderer_use(renderer, PROGRAM_DROP_SHADOW);
    batch_draw(batch, count, &renderer->counts);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_BLEND);
    glScissor(clip.x, clip.y, clip.width, clip.height);
}

void solids_draw(Renderer *renderer, PixelBox viewport, PixelBox clip)
{
    /* What moves stands before what does not, more often than behind it. */
    Batch *batches[] = {&renderer->moving, renderer->backdrop ? &renderer->backdrop->batch : NULL};
    int count = renderer->backdrop ? 2 : 1;
    find_what_shows(renderer, batches, count);
    const struct Order *order = &orders[renderer->frame.quality];
    for (PatchKind delay = 0; delay < PATCH_KINDS; delay += PATCH_FORMS)
        for (int i = 0; i < count; i++)
            for (int turn = 0; turn < order->count; turn++)
                draw_kind(renderer, batches[i], order->kinds[turn] | delay);
    for (int i = 0; i < count; i++)
        draw_drop_shadow(renderer, batches[i], viewport, clip);
}
