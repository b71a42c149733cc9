#include "stage/kit.h"

#include "audio/mixer.h"
#include "render/canvas.h"
#include "render/renderer.h"

Kit kit_open(bool picture, bool sound)
{
    return (Kit){.renderer = picture ? renderer_open() : NULL,
                 .mixer = mixer_open(sound),
                 .preferences = {.quality = QUALITY_HIGH,
                                 .field_of_view = 70,
                                 .shake = true,
                                 .flashes = true,
                                 .camera_motion = true,
                                 .inputs = true,
                                 .text_scale = 1}};
}

static void *open_scene(const Kit *kit, const Level *level)
{
    const GameView *view = view_of(level->game);
    return kit->renderer && view->open_scene ? view->open_scene(kit->renderer, level) : NULL;
}

/* One thing after another, so that on two cores the window does not open more slowly. */
static void work_ahead(void *context)
{
    Kit *kit = context;
    HeadStart *start = &kit->head_start;
    renderer_expect(kit->renderer, start->quality);
    start->scene = start->level ? open_scene(kit, start->level) : NULL;
}

void kit_expect(Kit *kit, Quality quality, const Level *level)
{
    kit->head_start = (HeadStart){
        .quality = quality, .level = level, .view = level ? view_of(level->game) : NULL};
    kit->head_start.thread = thread_start(work_ahead, kit);
}

static void finish_head_start(HeadStart *start)
{
    if (start->thread)
        thread_join(start->thread);
    start->thread = NULL;
}

void kit_stop_expecting(Kit *kit)
{
    HeadStart *start = &kit->head_start;
    finish_head_start(start);
    if (start->scene)
        start->view->close_scene(start->scene);
    *start = (HeadStart){0};
    if (kit->renderer)
        renderer_stop_expecting(kit->renderer);
}

void *kit_open_scene(Kit *kit, const Level *level)
{
    HeadStart *start = &kit->head_start;
    finish_head_start(start);
    if (level != start->level)
        return open_scene(kit, level);
    void *scene = start->scene;
    *start = (HeadStart){0};
    return scene;
}

bool kit_add_canvas(Kit *kit, Error *error)
{
    kit->canvas = canvas_open(error);
    finish_head_start(&kit->head_start);
    return kit->canvas != NULL;
}

void kit_close(Kit *kit)
{
    kit_stop_expecting(kit);
    if (kit->mixer)
        mixer_close(kit->mixer);
    if (kit->renderer)
        renderer_close(kit->renderer);
    if (kit->canvas)
        canvas_close(kit->canvas);
    *kit = (Kit){0};
}
