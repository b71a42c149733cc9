#include "stage/studio.h"

#include "audio/mixer.h"
#include "render/gl.h"
#include "stage/hosting.h"
#include "ui/theme.h"

enum { TICK_FRAMES = SAMPLE_RATE / TICKS_PER_SECOND };

struct Studio {
    StudioSetup setup;
    Window *context;
    Target target;
    Kit kit;
    Host *host;
    float sound[2 * TICK_FRAMES];
};

static bool open_target(Studio *studio, Error *error)
{
    studio->context = window_open_offscreen(error);
    return studio->context &&
           target_open(&studio->target, studio->setup.width, studio->setup.height, error);
}

static void begin_picture(Studio *studio)
{
    target_bind(&studio->target);
    canvas_begin(studio->kit.canvas, studio->setup.width, studio->setup.height);
}

static void end_picture(Studio *studio)
{
    canvas_flush(studio->kit.canvas);
    glFinish();
}

Studio *studio_open(const Run *run, StudioSetup setup, Error *error)
{
    Studio *studio = NEW(Studio, 1);
    studio->setup = setup;
    studio->kit = kit_open(setup.picture, setup.sound);
    if (setup.picture && !(open_target(studio, error) && kit_add_canvas(&studio->kit, error))) {
        studio_close(studio);
        return NULL;
    }
    studio->kit.preferences.quality = setup.quality;
    if (setup.picture)
        begin_picture(studio);
    studio->host = host_open(&studio->kit, run, (HostSetup){.purpose = PURPOSE_REPLAY});
    host_update(studio->host, NULL, 0);
    return studio;
}

const float *studio_follow(Studio *studio, const Command *command)
{
    host_follow(studio->host, command);
    host_update(studio->host, NULL, TICK_SECONDS);
    if (!studio->setup.sound)
        return NULL;
    mixer_render(studio->kit.mixer, studio->sound, TICK_FRAMES);
    return studio->sound;
}

void studio_draw(Studio *studio)
{
    begin_picture(studio);
    host_draw(studio->host);
    host_draw_words(studio->host, SPACE_M);
    end_picture(studio);
}

void studio_draw_study(Studio *studio, const json_t *report)
{
    const Host *host = studio->host;
    if (!host->table->draw_study) {
        studio_draw(studio);
        return;
    }
    begin_picture(studio);
    Canvas *canvas = studio->kit.canvas;
    Vec2 size = canvas_size(canvas);
    canvas_rect(canvas, rect(0, 0, size.x, size.y), THEME_BACKGROUND);
    host->table->draw_study(canvas, host->moment.run->level, report);
    end_picture(studio);
}

const Target *studio_target(const Studio *studio)
{
    return &studio->target;
}

bool studio_save_picture(Studio *studio, const char *path, Error *error)
{
    target_bind(&studio->target);
    return gl_save_picture(path, studio->setup.width, studio->setup.height, error);
}

void studio_close(Studio *studio)
{
    if (!studio)
        return;
    host_close(studio->host);
    kit_close(&studio->kit);
    if (studio->target.framebuffer)
        target_close(&studio->target);
    window_close(studio->context);
    free(studio);
}
