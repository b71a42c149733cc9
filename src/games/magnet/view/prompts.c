/* Each prompt comes when it is first of use, and goes once it has been used. */
#include "games/magnet/view/view.h"

#include "base/translate.h"
#include "stage/host.h"

static bool is_new(const MagnetView *view, MagnetAction action)
{
    return !(view->learned >> action & 1);
}

static void teach(const MagnetView *view, MagnetAction action, const char *label)
{
    if (is_new(view, action))
        host_prompt(view->equipment.host, (int)action, label);
}

void magnet_prompts_draw(const MagnetView *view, const Room *room)
{
    Host *host = view->equipment.host;
    int sighted = view->aim.landing.thing;
    if (view->outcome == FF_LOST) {
        host_prompt(host, DO_REWIND, _("Hold to rewind"));
        host_prompt(host, ACTION_RESTART, _("Start the room again"));
    }
    if (view->outcome != FF_PLAYING)
        return;
    if (is_new(view, DO_FORWARD)) {
        host_prompt_stick(host, DO_LEFT, DO_RIGHT, DO_BACK, DO_FORWARD, _("Walk"));
        host_prompt_glyphs(host, view->device == DEVICE_PAD ? "pad:rightstick" : "mouse:move",
                           _("Aim"));
    }
    teach(view, DO_PLUS, _("Shoot plus"));
    teach(view, DO_MINUS, _("Shoot minus"));
    if (is_new(view, DO_FORWARD))
        return;
    teach(view, DO_JUMP, _("Jump"));
    if (is_new(view, DO_PLUS) || is_new(view, DO_MINUS))
        return;
    if (sighted != NO_THING && room_charge(room, sighted) != CHARGE_NONE)
        teach(view, DO_CLEAR, _("Clear its charge"));
    if (room->state->shots_fired >= 4)
        teach(view, DO_REWIND, _("Hold to rewind"));
    if (view->forecast.prospect_count > 0 && room->level->world.header.order <= 2)
        teach(view, DO_PREVIEW, _("Hide what each shot would do"));
}
