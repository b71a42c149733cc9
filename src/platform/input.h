/* Everything that can be pressed or pushed has one number, whatever its device, and a frame's input
 * is one plain record. All pads count as one. */
#pragma once

#include "base/text.h"
#include "base/vector.h"
#include "platform/window.h"

typedef enum Device { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } Device;

/* A key by its position, a mouse button, a pad button, or one direction of a pad's axis. */
typedef int Key;

enum {
    KEY_NONE = 0,
    /* Positions on a keyboard, as USB numbers them. */
    KEY_RETURN = 40,
    KEY_ESCAPE = 41,
    KEY_SPACE = 44,
    KEY_F11 = 68,
    KEY_F12 = 69,
    KEY_LEFT_SHIFT = 225,
    KEY_RIGHT_SHIFT = 229,

    KEY_MOUSE = 512,
    KEY_MOUSE_LEFT = KEY_MOUSE,
    KEY_MOUSE_MIDDLE,
    KEY_MOUSE_RIGHT,

    KEY_PAD = KEY_MOUSE + 5,
    KEY_PAD_START = KEY_PAD + 6,

    KEY_AXIS = KEY_PAD + 21, /* minus, then plus, of each axis */
    KEY_LEFT_STICK = KEY_AXIS,
    KEY_RIGHT_STICK = KEY_AXIS + 4, /* left, right, up, down */
    KEY_TRIGGERS = KEY_AXIS + 8,

    KEY_COUNT = KEY_AXIS + 12,
};

Device key_device(Key key);
/* From "key:Left_Shift", "mouse:left", "pad:a" or "pad:-lefty"; KEY_NONE if it is none of these. */
Key key_parse(const char *name);
ShortText key_name(Key key);
/* As the player knows it: by the keyboard's layout, and translated. */
ShortText key_label(Key key);

typedef struct Input {
    float amount[KEY_COUNT]; /* 0 to 1 */
    bool held[KEY_COUNT];
    Vec2 pointer; /* as shares of the window's width and height, from its top left */
    Device last_used;
    bool hidden, unfocused;

    /* What happened since the last frame. */
    struct Happened {
        bool pressed[KEY_COUNT], released[KEY_COUNT];
        Vec2 motion; /* of the mouse, in points */
        bool pointer_moved;
        double wheel;
        char typed[64];
        char dropped[1024]; /* a file's path */
        bool anything;      /* the picture may need drawing again */
        bool quit, focus_lost, resized, moved;
        bool pad_lost, pad_unknown;
        bool sound_changed; /* a speaker or a microphone came or went */
    } now;
} Input;

/* For a source of input other than the devices, too. */
void input_set(Input *input, Key key, double amount);
/* The first key that went down this frame, or KEY_NONE. */
Key input_first_pressed(const Input *input);

/* Pads take a while to find, so they are started once the first frame is up. */
void input_start_pads(void);
/* Whether keys fill `typed`. */
void input_accept_text(bool accept);
/* Replaces `now`. Waits up to `seconds` for something to happen. */
void input_poll(Input *input, const Window *window, double seconds);
void input_sleep(double seconds);
