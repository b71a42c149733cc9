#include "stage/kit.h"

#include "audio/mixer.h"
#include "render/canvas.h"
#include "render/renderer.h"

bool kit_open(Kit *kit, bool picture, bool sound, Error *error)
{
    *kit = (Kit){.preferences = {.quality = QUALITY_HIGH,
                                 .field_of_view = 70,
                                 .shake = true,
                                 .flashes = true,
                                 .camera_motion = true,
                                 .inputs = true,
                                 .text_scale = 1}};
    if (picture) {
        kit->canvas = canvas_open(error);
        if (!kit->canvas)
            return false;
        kit->renderer = renderer_open();
    }
    kit->mixer = mixer_open(sound);
    return true;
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
