#include "editor/preview.h"

#include "stage/stage.h"

#include <string.h>

static const struct {
    double longest;     /* seconds of play */
    double stride;      /* seconds of play in one step of catching up */
    double catching_up; /* seconds of a frame */
} tuning = {.longest = 90, .stride = 0.5, .catching_up = 0.03};

typedef struct Showing {
    Workshop *shop;
    Level *level;
    unsigned version;
    Stage *stage;
    double played, wanted; /* seconds */
    uint64_t seed;
    bool paused;
} Showing;

void *showing_open(Workshop *shop)
{
    Showing *showing = NEW(Showing, 1);
    const PreviewRules *rules = shop->table->rules;
    showing->shop = shop;
    showing->wanted = rules ? rules->first_moment : 0;
    return showing;
}

static void close_stage(Showing *showing)
{
    stage_close(showing->stage);
    ff_level_close(showing->level);
}

void showing_close(void *tool)
{
    close_stage(tool);
    free(tool);
}

static void follow_level(Showing *showing)
{
    const Sheet *sheet = showing->shop->sheet;
    if (!sheet->level || sheet->level_version == showing->version)
        return;
    close_stage(showing);
    showing->level = level_copy(sheet->level);
    showing->version = sheet->level_version;
    showing->played = 0;
    showing->stage = stage_open(showing->shop->kit, (StageSetup){.level = showing->level,
                                                                 .seed = showing->seed,
                                                                 .host.purpose = PURPOSE_SHOWCASE});
}

static void rewind_to_start(Showing *showing)
{
    stage_restart(showing->stage, showing->seed);
    showing->played = 0;
}

static void toggle_pause(Showing *showing)
{
    showing->paused = !showing->paused;
    if (showing->wanted >= tuning.longest)
        showing->wanted = 0;
}

void showing_work(void *tool, Vec2 pointer, bool hovered)
{
    (void)pointer, (void)hovered;
    Showing *showing = tool;
    Workshop *shop = showing->shop;
    follow_level(showing);
    if (!showing->stage) {
        ui_backdrop(shop->ui);
        return;
    }
    if (workshop_chord(shop, "Space"))
        toggle_pause(showing);
    if (!showing->paused)
        showing->wanted += shop->seconds;
    if (!showing->paused && showing->wanted > tuning.longest) {
        showing->wanted = tuning.longest;
        showing->paused = true;
    }
    if (!showing->paused && stage_is_over(showing->stage))
        showing->wanted = 0;
    if (showing->wanted < showing->played - TICK_SECONDS)
        rewind_to_start(showing);
    double until = clock_seconds() + tuning.catching_up;
    do {
        double step = clamp(showing->wanted - showing->played, 0, tuning.stride);
        stage_advance(showing->stage, NULL, step);
        showing->played += step;
    } while (showing->played < showing->wanted - TICK_SECONDS && clock_seconds() < until);
    host_draw(showing->stage->host);
    shop->moving |= !showing->paused || showing->played < showing->wanted - TICK_SECONDS;
    workshop_hint(shop, "key:Space", showing->paused ? _("Go on") : _("Pause"));
    workshop_hint(shop, "mouse:left", _("Click a number to type it, or drag it sideways"));
}

void showing_palette(void *tool, Rect *column)
{
    Showing *showing = tool;
    Ui *ui = showing->shop->ui;
    ui_section(ui, ui_row(ui, column), _("Preview"));
    if (!showing->stage)
        return;
    if (ui_button(ui, ui_row(ui, column), showing->paused ? ICON_PLAY : ICON_PAUSE,
                  showing->paused ? _("Go on") : _("Pause")))
        toggle_pause(showing);
    ui_slider(ui, ui_row(ui, column), "#time", &showing->wanted, (UiRange){0, tuning.longest, 0},
              text_of_number(floor(showing->wanted)).text);
    if (ui_button(ui, ui_row(ui, column), ICON_RESTART, _("From the start"))) {
        showing->wanted = 0;
        showing->paused = false;
    }
    if (ui_button(ui, ui_row(ui, column), ICON_DICE, _("Another seed"))) {
        showing->seed++;
        rewind_to_start(showing);
    }
}

const GameEditor preview_editor = {PREVIEW_EDITOR, .blank = ""};
