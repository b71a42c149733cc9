#include "platform/input.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

/* An axis counts as a button past the first and lets go below the second, so it cannot flutter. */
static const double press_at = 0.55, release_at = 0.4;

void input_set(Input *input, Key key, double amount)
{
    bool held = amount >= (input->held[key] ? release_at : press_at);
    if (held && !input->held[key]) {
        input->now.pressed[key] = true;
        input->last_used = key_device(key);
    }
    input->now.released[key] |= !held && input->held[key];
    input->now.anything |= held || input->held[key];
    input->held[key] = held;
    input->amount[key] = (float)amount;
}

static void release_from(Input *input, Key first)
{
    for (Key key = first; key < KEY_COUNT; key++)
        input_set(input, key, 0);
}

static void input_release_all(Input *input)
{
    release_from(input, 1);
}

Key input_first_pressed(const Input *input)
{
    for (Key key = 1; key < KEY_COUNT; key++)
        if (input->now.pressed[key])
            return key;
    return KEY_NONE;
}

void input_start_pads(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void input_accept_text(bool accept)
{
    if (accept && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!accept && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

static void take_window_event(Input *input, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        input->now.focus_lost = input->unfocused = true;
        input_release_all(input);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        input->unfocused = false;
    } else if (event->event == SDL_WINDOWEVENT_HIDDEN ||
               event->event == SDL_WINDOWEVENT_MINIMIZED) {
        input->hidden = input->now.focus_lost = true;
    } else if (event->event == SDL_WINDOWEVENT_SHOWN || event->event == SDL_WINDOWEVENT_RESTORED ||
               event->event == SDL_WINDOWEVENT_EXPOSED ||
               event->event == SDL_WINDOWEVENT_MAXIMIZED) {
        input->hidden = false;
    }
    input->now.moved |= event->event == SDL_WINDOWEVENT_MOVED;
    input->now.resized |= event->event == SDL_WINDOWEVENT_SIZE_CHANGED;
}

static void point_at(Input *input, const Window *window, int x, int y)
{
    Size size = window_points(window);
    input->pointer = v2((double)x / size.width, (double)y / size.height);
    input->now.pointer_moved = true;
}

static void take_mouse_event(Input *input, const Window *window, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        point_at(input, window, event->motion.x, event->motion.y);
        input->now.motion = v2_add(input->now.motion, v2(event->motion.xrel, event->motion.yrel));
        if (v2_length(input->now.motion) > 2)
            input->last_used = DEVICE_MOUSE;
    } else if (event->type == SDL_MOUSEWHEEL) {
        input->now.wheel += event->wheel.y;
    } else if (event->button.button >= 1 && event->button.button <= KEY_PAD - KEY_MOUSE) {
        point_at(input, window, event->button.x, event->button.y);
        input_set(input, KEY_MOUSE + event->button.button - 1, event->button.state == SDL_PRESSED);
    }
}

static void take_pad_event(Input *input, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERAXISMOTION && event->caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
        double value = clamp(event->caxis.value / 32767.0, -1, 1);
        input_set(input, KEY_AXIS + 2 * event->caxis.axis, greater(-value, 0));
        input_set(input, KEY_AXIS + 2 * event->caxis.axis + 1, greater(value, 0));
    } else if (event->type != SDL_CONTROLLERAXISMOTION &&
               event->cbutton.button < KEY_AXIS - KEY_PAD) {
        input_set(input, KEY_PAD + event->cbutton.button, event->cbutton.state == SDL_PRESSED);
    }
}

static void take_device_event(Input *input, const SDL_Event *event)
{
    if (event->type == SDL_JOYDEVICEADDED) {
        input->now.pad_unknown |= !SDL_IsGameController(event->jdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        release_from(input, KEY_PAD);
        input->now.pad_lost = true;
        input->last_used = DEVICE_KEYBOARD;
    }
}

static void take_event(Input *input, const Window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        input->now.quit = true;
        break;
    case SDL_WINDOWEVENT:
        take_window_event(input, &event->window);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event->key.keysym.scancode != SDL_SCANCODE_UNKNOWN && !event->key.repeat)
            input_set(input, (Key)event->key.keysym.scancode, event->type == SDL_KEYDOWN);
        break;
    case SDL_TEXTINPUT:
        if (strlen(input->now.typed) + strlen(event->text.text) < sizeof input->now.typed)
            SDL_strlcat(input->now.typed, event->text.text, sizeof input->now.typed);
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_mouse_event(input, window, event);
        break;
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        take_pad_event(input, event);
        return;
    case SDL_JOYDEVICEADDED:
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
        take_device_event(input, event);
        break;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED:
        input->now.sound_changed = true;
        return;
    case SDL_DROPFILE:
        snprintf(input->now.dropped, sizeof input->now.dropped, "%s", event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        return;
    case SDL_KEYMAPCHANGED:
        break;
    default:
        return;
    }
    input->now.anything = true;
}

/* SDL_PollEvent would end the next frame's events where this frame's were left. */
static bool next_event(SDL_Event *event)
{
    return SDL_PeepEvents(event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;
}

/* SDL's own waiting wakes a thousand times a second once pads are started. */
void input_poll(Input *input, const Window *window, double seconds)
{
    const double nap = 0.012;
    input->now = (struct Happened){0};
    for (int naps = (int)ceil(seconds / nap);; naps--) {
        SDL_Event event;
        SDL_PumpEvents();
        for (bool clicked = false; !clicked && next_event(&event);) {
            take_event(input, window, &event);
            /* What follows a click waits, so that a slow frame sees the click where it was made. */
            clicked = (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
                      !SDL_GetRelativeMouseMode();
        }
        if (input->now.anything || naps <= 0)
            return;
        input_sleep(nap);
    }
}

void input_sleep(double seconds)
{
    if (seconds >= 0.001)
        SDL_Delay((Uint32)(seconds * 1000));
}
