#include "games/garden/view/garden_view.h"
#include "games/garden/view/plant_mesh.h"
#include "games/garden/view/scenery.h"
#include "stage/host.h"

/* For each quality: pixels between two rows of a plant's vertices, and the bed's triangles. */
static const struct {
    double row_pixels;
    int triangles;
} details[] = {{11, 6500}, {7, 16000}, {4.5, 42000}};

#define FINENESS_STEP 1.2

/* It changes in steps, so that a mesh is not cut anew in every frame of a slow zoom. */
static double fineness_for(const GardenView *view, const Evening *evening)
{
    double pixels = evening->size.y / canvas_pixel(view->equipment.canvas);
    double fineness =
        clamp(pixels, 400, 1080) / evening->span / details[evening->quality].row_pixels;
    return pow(FINENESS_STEP, round(log(greater(fineness, 1)) / log(FINENESS_STEP)));
}

/* A field's finished plants are cut once; only the growing ones are cut in every frame. Returns
 * the triangles of both. */
static int cut_plants(GardenView *view, const Bed *bed, const Evening *evening, double fineness)
{
    int finished = 0;
    while (view->level->field && finished < bed->plant_count &&
           plant_is_grown(&bed->plants[finished],
                          species_at(view->level, bed->plants[finished].species)))
        finished++;
    mesh_clear(view->mesh);
    if (finished != view->finished_count || fineness != view->finished_fineness) {
        bed_mesh(view->mesh, view->level, bed, 0, finished, fineness, false);
        shape_fill(&view->finished, view->mesh);
        view->finished_count = finished;
        view->finished_fineness = fineness;
    }
    bed_mesh(view->mesh, view->level, bed, finished, bed->plant_count, fineness, evening->cutaway);
    return (view->finished.solid_indices + view->mesh->index_count) / 3;
}

/* A bed that has outgrown its share of triangles is cut more coarsely from then on. */
static void fill_plants(GardenView *view, const Garden *garden, const Evening *evening)
{
    if (view->affordable == 0 || view->quality != evening->quality)
        view->affordable = INFINITY;
    view->quality = evening->quality;
    double fineness = lesser(fineness_for(view, evening), view->affordable);
    /* A field is cut only once, and has no soil to draw. */
    double most = details[evening->quality].triangles * (view->level->field ? 1.6 : 1);
    while (cut_plants(view, &garden->bed, evening, fineness) > most && fineness > 4)
        view->affordable = fineness /= FINENESS_STEP;
    if (evening->quality == QUALITY_LOW)
        view->mesh->glow_count = view->finished.glow_indices = 0;
    if (!view->level->field)
        add_seeds(view, garden, evening);
    shape_fill(&view->growing, view->mesh);
}

static void fill_surroundings(GardenView *view, const Garden *garden, const Evening *evening)
{
    add_grass(view->mesh, evening);
    add_motes(view->mesh, evening);
    add_lights(view, garden, evening);
    shape_fill(&view->grass, view->mesh);
}

static void paint_plants(GardenView *view, const Evening *evening, Paint *paint)
{
    Placing bed = bed_placing(view);
    if (view->page < 0) {
        paint(view->painter, &view->finished, bed);
        bed.feed = evening->feed;
        paint(view->painter, &view->growing, bed);
    }
    meadow_paint(view->meadow, view->painter, evening, paint);
}

/* Flowers' haloes go behind them, where they cannot wash out their colours. */
static void paint_all(GardenView *view, const Evening *evening)
{
    Painter *painter = view->painter;
    painter_begin(painter, view->equipment.canvas, evening);
    painter_begin_glows(painter);
    paint_plants(view, evening, painter_glows);
    painter_begin_solids(painter);
    paint_plants(view, evening, painter_solid);
    painter_solid(painter, &view->grass, (Placing){0});
    painter_begin_glows(painter);
    painter_glows(painter, &view->grass, (Placing){0});
    painter_end(painter);
}

void garden_draw(void *context, const Moment *moment)
{
    GardenView *view = context;
    const Garden *garden = moment->run->state;
    Canvas *canvas = view->equipment.canvas;
    Evening evening = evening_of(view, moment);
    if (view->page >= 0 && view->pointed)
        evening.light = in_evening(view, pointed_light(view, moment));
    Error error;
    if (!meadow_load(view->meadow, view->mesh, evening.quality, &error) && view->page >= 0) {
        error_print(&error);
        host_notice(view->equipment.host, error_text(&error).text);
    }
    if (view->page < 0)
        fill_plants(view, garden, &evening);
    fill_surroundings(view, garden, &evening);

    draw_landscape(canvas, &evening);
    paint_all(view, &evening);

    if (view->curtain > 0)
        canvas_rect(canvas, rect(0, 0, moment->size.x, moment->size.y),
                    color_fade(evening.sky, (float)smoothstep(0, 1, view->curtain)));
    if (view->equipment.purpose == PURPOSE_PLAY && !view->posing)
        draw_words(view, garden, moment->size);
}
