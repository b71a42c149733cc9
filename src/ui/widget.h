/* Inside the widgets: what they share, and what each of them is built from. */
#pragma once

#include "ui/ui.h"

enum { MOST_SPOTS = 1024, MEMORIES = 2048, MOST_SCOPES = 16, MOST_TOASTS = 4, TYPING_ROOM = 512 };

typedef uint64_t WidgetId;

/* Somewhere that the focus can go. */
typedef struct Spot {
    WidgetId id, scroll;
    Rect box;
    bool visible;
    char name[32]; /* the start of its label, to find it by */
} Spot;

/* What outlives a frame: an eased value, a list's scrolling, or a screen's focus. */
typedef struct Memory {
    WidgetId id;
    uint64_t frame;
    double value, target, extent;
    Spot focus;
} Memory;

typedef struct Toast {
    ToastKind kind;
    char text[400];
    double age, life;
} Toast;

typedef struct Typing {
    WidgetId id;
    char text[TYPING_ROOM];
    int caret; /* bytes */
    bool all_selected, drawn, ending;
} Typing;

typedef enum UiSound { UI_SOUND_MOVE, UI_SOUND_PRESS, UI_SOUND_STEP, UI_SOUND_BACK } UiSound;

struct Ui {
    Canvas *canvas;
    Mixer *mixer;
    double text_scale;
    Color accent;
    bool compact, enabled;

    UiInput input;
    bool keys[UI_KEY_COUNT]; /* pressed or repeated, and not yet used */
    double held_for[UI_KEY_COUNT];
    double seconds;
    uint64_t frame;
    bool moving, keys_lead, release_owed;

    WidgetId screen, shown_screen, scopes[MOST_SCOPES];
    int scope_count;
    double screen_age;
    bool in_modal, has_modal, had_modal;

    Spot spots[MOST_SPOTS];
    int spot_count;
    WidgetId preferred, last, last_focused, dragged;
    bool prefers_next, focuses_next, reveals_focus;
    Vec2 drag_from;
    double drag_value;
    bool drag_moved;

    WidgetId scroll;
    Rect scroll_box;
    double scroll_top;
    char tip[160];
    Rect tip_box;

    Typing typing;
    Toast toasts[MOST_TOASTS];
    int toast_count;
    double toast_lift, wanted_toast_lift; /* above their usual place */
    Memory memories[MEMORIES];
};

WidgetId widget_id(const Ui *ui, const char *name);
/* A memory that has been forgotten comes back as zeros, with a `frame` of 0. */
Memory *widget_memory(Ui *ui, WidgetId id);
double widget_ease(Ui *ui, WidgetId id, double target);
/* Whether input reaches what is being drawn now. */
bool widget_is_live(const Ui *ui);
/* -1 or 1 if the focused widget was nudged left or right. */
int widget_nudge(Ui *ui, UiArea area);
void widget_sound(Ui *ui, UiSound sound);
void widget_settle_focus(Ui *ui);

double widget_padding(const Ui *ui);
Color widget_color(const Ui *ui, Color color);
/* A plate with a label on its left; returns what is left for the control, `share` of the width. */
Rect widget_labelled(Ui *ui, Rect box, UiArea area, const char *label, double share);
double widget_snap(double value, UiRange range);
void widget_draw_overlays(Ui *ui);
