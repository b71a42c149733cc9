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

bool kit_add_canvas(Kit *kit, Error *error)
{
    kit->canvas = canvas_open(error);
    return kit->canvas != NULL;
}

void kit_close(Kit *kit)
{
    if (kit->mixer)
        mixer_close(kit->mixer);
    if (kit->renderer)
        renderer_close(kit->renderer);
    if (kit->canvas)
        canvas_close(kit->canvas);
    *kit = (Kit){0};
}
