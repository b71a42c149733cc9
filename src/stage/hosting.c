#include "stage/hosting.h"

#include "audio/mixer.h"
#include "render/renderer.h"

#include <string.h>

Host *host_open(Kit *kit, const Run *run, HostSetup setup)
{
    const Level *level = run->level;
    size_t state_size = level->game->state_size(level->definition);
    Host *host = NEW(Host, 1);
    host->kit = kit;
    host->setup = setup;
    host->table = view_of(level->game);
    host->before = allocate(1, state_size);
    host->latest = allocate(1, state_size);
    Vec2 size = kit->canvas ? canvas_size(kit->canvas) : v2(0, 0);
    host->moment = (Moment){.run = run,
                            .past = setup.past,
                            .rival = setup.rival,
                            .size = size.x > 0 ? size : v2(1280, CANVAS_HEIGHT)};
    bool heard = setup.purpose != PURPOSE_SHOWCASE && mixer_is_heard(kit->mixer);
    host->equipment = (Equipment){.renderer = kit->renderer,
                                  .canvas = kit->canvas,
                                  .mixer = mixer_branch(kit->mixer, heard),
                                  .host = host,
                                  .preferences = &kit->preferences,
                                  .purpose = setup.purpose,
                                  .scene = kit_open_scene(kit, level)};
    if (kit->renderer && !host->equipment.scene && setup.purpose != PURPOSE_SHOWCASE)
        renderer_rest(kit->renderer);
    host->view = host->table->open(&host->equipment, level);
    host_reset(host);
    return host;
}

void host_close(Host *host)
{
    if (!host)
        return;
    host->table->close(host->view);
    if (host->equipment.scene)
        host->table->close_scene(host->equipment.scene);
    mixer_close(host->equipment.mixer);
    free(host->before);
    free(host->latest);
    free(host);
}

static void keep_state(Host *host)
{
    void *oldest = host->before;
    host->moment.before = host->before = host->latest;
    host->latest = memcpy(oldest, host->moment.run->state, run_live_size(host->moment.run));
    host->moment.blend = 1;
}

void host_follow(Host *host, const Command *command)
{
    keep_state(host);
    host->moment.command = *command;
    host->table->after_tick(host->view, &host->moment);
}

void host_reset(Host *host)
{
    keep_state(host);
    keep_state(host);
    host->moment.command = (Command){0};
    host->table->reset(host->view, &host->moment);
}

void host_update(Host *host, const Controls *controls, double seconds)
{
    Controls idle = {.last_used = host->kit->device};
    words_age(&host->words, seconds);
    host->table->update(host->view, &host->moment, controls ? controls : &idle, seconds);
}

void host_draw(Host *host)
{
    Canvas *canvas = host->kit->canvas;
    canvas_flush(canvas);
    renderer_set_viewport(host->kit->renderer, canvas_viewport(canvas));
    renderer_set_clip(host->kit->renderer, canvas_scissor(canvas));
    host->moment.size = canvas_size(canvas);
    host->words.prompt_count = 0;
    canvas_push(canvas);
    host->table->draw(host->view, &host->moment);
    canvas_pop(canvas);
}

double host_draw_words(const Host *host, double margin)
{
    const Kit *kit = host->kit;
    return words_draw(&host->words, kit->canvas, CANVAS_HEIGHT - margin,
                      kit->preferences.text_scale);
}

bool host_is_still(const Host *host)
{
    return host->table->is_still && host->table->is_still(host->view) &&
           words_are_still(&host->words);
}

bool host_is_finishing(const Host *host)
{
    return host->table->is_finishing && host->table->is_finishing(host->view);
}
