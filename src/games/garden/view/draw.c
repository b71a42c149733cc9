#include "base/translate.h"
#include "games/garden/view/garden_view.h"
#include "games/garden/view/plant_mesh.h"
#include "games/garden/view/scenery.h"
#include "stage/host.h"
#include "ui/theme.h"

#define RIPPLE_SECONDS 2.4
#define LAMP_COLOR rgb(0xffdf9e)

/* For each quality: pixels between two rows of a plant's vertices, the triangles that the bed may
 * have, and how much larger it is drawn to smooth it. */
static const struct {
    double row_pixels;
    int triangles;
    double smoothing;
} details[] = {{11, 6500, 1}, {8, 11000, 1.45}, {4.5, 42000, 2}};

#define FINENESS_STEP 1.2

/* It changes in steps, so that a mesh is not cut anew in every frame of a slow zoom. */
static double fineness_for(const GardenView *view, const Evening *evening)
{
    double pixels = evening->size.y / canvas_pixel(view->equipment.canvas);
    double fineness = lesser(pixels, 1080) / evening->span / details[evening->quality].row_pixels;
    return pow(FINENESS_STEP, round(log(greater(fineness, 1)) / log(FINENESS_STEP)));
}

/* The next seed drifts down from the top of the plant. */
static void add_falling_seed(Geometry *geometry, const Garden *garden, double seconds)
{
    const Bed *bed = &garden->bed;
    Vec3 top = v3(0, 0, 0);
    for (int i = 0; i < bed->shoot_count; i++)
        top = shoot_tip(bed, &bed->shoots[i])->at.y > top.y ? shoot_tip(bed, &bed->shoots[i])->at
                                                            : top;
    double scale = garden_scale(garden), fallen = smoothstep(1, SEED_LANDS, garden->ripe);
    double size = 0.03 * scale * smoothstep(0, 1, garden->ripe);
    Vec3 at = v3_lerp(top, v3(0.3 * scale, 0.9 * size, 0), fallen);
    at.x += 0.1 * scale * sin(2.2 * garden->ripe) * sin(PI * fallen);
    seed_mesh(geometry, at, size, 0);
    Color halo = color_fade(LAMP_COLOR, (float)(0.6 + 0.15 * sin(2 * seconds)));
    geometry_glow(geometry, (Glow){at, 4.5 * size, halo});
}

static void add_seeds(GardenView *view, const Garden *garden, const Evening *evening)
{
    const Plant *plant = &garden->bed.plants[0];
    seed_mesh(view->geometry, v3(0, 0, 0), SEED_SIZE, plant->growth);
    double waking = 0.3 + 0.08 * sin(1.5 * view->seconds) + 0.5 * garden->feed;
    Color halo =
        color_fade(LAMP_COLOR, (float)(waking * lerp(1, 0.3, smoothstep(2, 10, plant->growth))));
    geometry_glow(view->geometry, (Glow){v3(0, 0.01, 0), 0.17 * evening->span, halo});
    if (garden->ripe > 0.1)
        add_falling_seed(view->geometry, garden, view->seconds);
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
    geometry_clear(view->geometry);
    if (finished != view->finished_count || fineness != view->finished_fineness) {
        bed_mesh(view->geometry, view->level, bed, 0, finished, fineness, false);
        shape_fill(&view->finished, view->geometry);
        view->finished_count = finished;
        view->finished_fineness = fineness;
    }
    bed_mesh(view->geometry, view->level, bed, finished, bed->plant_count, fineness,
             evening->cutaway);
    return (view->finished.solid_indices + view->geometry->index_count) / 3;
}

/* A bed that has outgrown its share of triangles is cut more coarsely from then on. */
static void fill_plants(GardenView *view, const Garden *garden, const Evening *evening)
{
    if (view->affordable == 0 || view->quality != evening->quality)
        view->affordable = INFINITY;
    view->quality = evening->quality;
    double fineness = lesser(fineness_for(view, evening), view->affordable);
    /* A field is cut only once, has no soil to draw, and is smoothed only at `high`. */
    double most = details[evening->quality].triangles * (view->level->field ? 1.4 : 1);
    while (cut_plants(view, &garden->bed, evening, fineness) > most && fineness > 4)
        view->affordable = fineness /= FINENESS_STEP;
    if (evening->quality == QUALITY_LOW)
        view->geometry->glow_count = view->finished.glow_indices = 0;
    if (!view->level->field)
        add_seeds(view, garden, evening);
    shape_fill(&view->growing, view->geometry);
}

static void add_lamp(Geometry *geometry, const Evening *evening, double voice)
{
    double size = evening->span * (1 + 0.04 * sin(1.3 * evening->seconds) + 0.35 * voice);
    double halo = evening->quality == QUALITY_LOW ? 0.17 : 0.34;
    geometry_glow(geometry, (Glow){evening->light, halo * size, color_fade(LAMP_COLOR, 0.3F)});
    geometry_glow(geometry, (Glow){evening->light, 0.085 * size, color_fade(LAMP_COLOR, 0.9F)});
    for (int i = 0; i < 3; i++)
        geometry_glow(geometry, (Glow){evening->light, 0.032 * size, rgb(0xfff8e4)});
}

static Vec3 in_evening(const GardenView *view, Vec3 at)
{
    Placing bed = bed_placing(view);
    return v3_add(bed.at, turned_about_y(at, bed.turn));
}

/* Motes circle a pocket, more of them for a higher note. */
static void add_pocket(GardenView *view, const Evening *evening, const Pocket *pocket)
{
    Color color = color_fade(note_color(pocket->note), (float)smoothstep(0, 1.5, pocket->age));
    Vec3 at = in_evening(view, pocket->at);
    double size = evening->span * (1 + 0.1 * sin(2 * view->seconds + pocket->phase));
    geometry_glow(view->geometry, (Glow){at, 0.06 * size, color_fade(color, 0.55F)});
    geometry_glow(view->geometry, (Glow){at, 0.02 * size, color});
    geometry_glow(view->geometry, (Glow){at, 0.011 * size, color_fade(rgb(0xffffff), color.a)});
    int motes = 1 + pocket->note / 2;
    for (int i = 0; i < motes; i++) {
        double angle =
            view->seconds * (pocket->echo ? -0.9 : 0.9) + pocket->phase + TAU * i / motes;
        Vec3 mote = v3_add_scaled(at, v3(cos(angle), sin(angle), 0), 0.023 * evening->span);
        geometry_glow(view->geometry, (Glow){mote, 0.0065 * size, color});
    }
}

/* A pocket that is reached opens into a ring, whose motes then stream down to the seed. */
static void add_ripple(GardenView *view, const Evening *evening, const Ripple *ripple)
{
    enum { MOTES = 22 };
    double share = (view->seconds - ripple->seconds) / RIPPLE_SECONDS;
    if (share >= 1)
        return;
    Vec3 at = in_evening(view, ripple->at), seed = in_evening(view, v3(0, 0, 0));
    double opened = 1 - pow(1 - share, 5);
    if (view->equipment.preferences->flashes)
        geometry_glow(view->geometry,
                      (Glow){at, 0.2 * evening->span * (0.3 + opened),
                             color_fade(ripple->color, (float)(0.7 * (1 - opened)))});
    for (int i = 0; i < MOTES; i++) {
        double angle = TAU * i / MOTES + share,
               drawn = smoothstep(0.25 + 0.3 * (i * 7 % MOTES) / MOTES, 1, share);
        Vec3 mote =
            v3_add_scaled(at, v3(cos(angle), sin(angle), 0), 0.085 * evening->span * opened);
        geometry_glow(view->geometry,
                      (Glow){v3_lerp(mote, seed, drawn), 0.011 * evening->span,
                             color_fade(ripple->color, (float)smoothstep(1, 0.85, share))});
    }
}

static void fill_surroundings(GardenView *view, const Garden *garden, const Evening *evening)
{
    add_grass(view->geometry, evening);
    add_motes(view->geometry, evening);
    add_lamp(view->geometry, evening, view->voice);
    for (int i = 0; i < POCKET_COUNT && view->page < 0; i++)
        add_pocket(view, evening, &garden->pockets.items[i]);
    for (int i = 0; i < lesser_int(view->ripple_count, MOST_RIPPLES); i++)
        add_ripple(view, evening, &view->ripples[i]);
    shape_fill(&view->grass, view->geometry);
}

static void paint_bed(GardenView *view, const Evening *evening,
                      void (*paint)(Painter *painter, const Shape *shape, Placing placing))
{
    Placing bed = bed_placing(view);
    if (view->page >= 0)
        return;
    paint(view->painter, &view->finished, bed);
    bed.feed = evening->feed;
    paint(view->painter, &view->growing, bed);
}

/* The strip of the canvas that a plant and its roots can reach into. */
static Rect plant_region(const GardenView *view, const Garden *garden, const Evening *evening)
{
    const Bed *bed = &garden->bed;
    const Species *species = species_at(view->level, bed->plants[0].species);
    double margin =
        greater(1.3 * species->leaf.length, 1.5 * species->flower.size) + 0.05 * evening->span;
    double turn = view->framing.turn, left = evening->size.x / 2, right = left;
    for (int i = 0; i <= bed->joint_count; i++) {
        Vec3 at = i < bed->joint_count ? bed->joints[i].at : v3(0.3 * garden_scale(garden), 0, 0);
        at = turned_about_y(at, turn);
        double scale =
            evening->size.y / evening->span / greater(1 - at.z / evening->camera.eye.z, 0.2);
        left = lesser(left, evening->size.x / 2 + scale * (at.x - margin));
        right = greater(right, evening->size.x / 2 + scale * (at.x + margin));
    }
    return rect(left, 0, right - left, evening->size.y);
}

/* Flowers' haloes go behind them, where they cannot wash out their colours. `medium` smooths only
 * the one plant, which stands before all else. */
static void paint_all(GardenView *view, const Garden *garden, const Evening *evening)
{
    Painter *painter = view->painter;
    double smoothing = details[evening->quality].smoothing;
    bool all_smooth = evening->quality == QUALITY_HIGH;
    painter_begin(painter, view->equipment.canvas, evening);
    painter_begin_glows(painter);
    paint_bed(view, evening, painter_glows);
    if (evening->quality > QUALITY_LOW)
        meadow_paint(view->meadow, painter, evening, painter_glows);
    painter_begin_solids(painter, all_smooth ? smoothing : 1,
                         rect(0, 0, evening->size.x, evening->size.y));
    painter_solid(painter, &view->grass, (Placing){0});
    meadow_paint(view->meadow, painter, evening, painter_solid);
    if (!all_smooth && smoothing > 1 && evening->cutaway)
        painter_begin_solids(painter, smoothing, plant_region(view, garden, evening));
    paint_bed(view, evening, painter_solid);
    painter_begin_glows(painter);
    painter_glows(painter, &view->grass, (Placing){0});
    painter_end(painter);
}

static void draw_heading(const GardenView *view, Vec2 size, const char *title, const char *line,
                         double shown)
{
    Canvas *canvas = view->equipment.canvas;
    double scale = view->equipment.preferences->text_scale;
    TextStyle heading = theme_text(TEXT_HEADING, scale), body = theme_text(TEXT_BODY, scale);
    heading.align = body.align = ALIGN_CENTRE;
    heading.weight = WEIGHT_REGULAR;
    heading.tracking = 0.08;
    heading.width = body.width = lesser(size.x - 2 * SPACE_XXL, 620 * scale);
    heading.shadow = body.shadow = true;
    body.color = rgb(0xc4d8ec);
    canvas_push(canvas);
    canvas_fade(canvas, shown);
    canvas_text(canvas, v2(size.x / 2, SPACE_XXL), heading, title);
    canvas_paragraph(canvas, v2(size.x / 2, SPACE_XXL + heading.size), body, line);
    canvas_pop(canvas);
}

static void draw_meadow_words(const GardenView *view, Vec2 size)
{
    Host *host = view->equipment.host;
    int count = meadow_count(view->meadow), pages = meadow_pages(view->meadow);
    char line[160];
    snprintf(line, sizeof line, PLURAL("%d plant kept", "%d plants kept", count), count);
    draw_heading(view, size, _("Your meadow"),
                 count ? line : _("Every plant that flowers is kept, and will stand here."), 1);
    if (view->page + 1 < pages)
        host_prompt(host, ACTION_FARTHER, _("Older"));
    if (view->page > 0)
        host_prompt(host, ACTION_NEARER, _("Newer"));
    host_prompt(host, ACTION_PICTURE, _("Picture"));
    host_prompt(host, ACTION_MEADOW, _("Back to the garden"));
}

/* Words keep out of the way while the plant grows, and come back when the player rests. */
static void draw_words(const GardenView *view, const Garden *garden, Vec2 size)
{
    Host *host = view->equipment.host;
    const char *about = view->level->about ? _(view->level->about) : _("Hum, sing or talk.");
    bool seeded = garden->ripe >= SEED_LANDS;
    if (view->words > 0.01)
        draw_heading(view, size, _(view->level->header.name), about, view->words);
    if (!seeded && view->words < 0.5 && view->idle < 4)
        return;
    if (seeded)
        host_prompt(host, ACTION_SOW,
                    view->level->field ? _("Keep it, and begin again") : _("Plant the seed"));
    if (!seeded || view->level->field)
        host_prompt(host, ACTION_GROW, _("Hold to grow"));
    host_prompt(host, ACTION_MEADOW, _("Meadow"));
    if (garden_length(garden) > 0) {
        host_prompt(host, ACTION_PICTURE, _("Picture"));
        host_prompt(host, ACTION_MODEL, _("3D model"));
    }
}

void garden_draw(void *context, const Moment *moment)
{
    GardenView *view = context;
    const Garden *garden = moment->run->state;
    Canvas *canvas = view->equipment.canvas;
    Evening evening = evening_of(view, moment);
    Error error;
    if (!meadow_load(view->meadow, view->geometry, evening.quality, &error) && view->page >= 0)
        host_notice(view->equipment.host, error_text(&error).text);
    if (view->page < 0)
        fill_plants(view, garden, &evening);
    fill_surroundings(view, garden, &evening);

    draw_landscape(canvas, &evening);
    paint_all(view, garden, &evening);

    if (view->curtain > 0)
        canvas_rect(canvas, rect(0, 0, moment->size.x, moment->size.y),
                    color_fade(evening.sky, (float)smoothstep(0, 1, view->curtain)));
    if (view->equipment.purpose != PURPOSE_PLAY || view->posing)
        return;
    if (view->page >= 0)
        draw_meadow_words(view, moment->size);
    else
        draw_words(view, garden, moment->size);
}
