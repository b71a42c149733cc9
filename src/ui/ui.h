/* Immediate-mode widgets: each call draws one in a rectangle, and says whether it was used.
 *
 * Keys and pads move one focus to the nearest widget in a direction; the pointer moves the same
 * focus. A widget is known from frame to frame by its label and scope; when the focused one goes,
 * the focus passes to whichever is nearest to where it was. */
#pragma once

#include "ui/icons.h"
#include "ui/theme.h"

typedef enum UiKey {
    UI_UP,
    UI_DOWN,
    UI_LEFT,
    UI_RIGHT,
    UI_ACCEPT, /* Enter, Space, the pad's A */
    UI_BACK,   /* Escape, the pad's B */
    UI_NEXT,   /* Tab */
    UI_PREVIOUS,
    UI_TAB_LEFT, /* Page Up, the left shoulder */
    UI_TAB_RIGHT,
    UI_HOME,
    UI_END,
    UI_BACKSPACE,
    UI_DELETE,
    UI_KEY_COUNT
} UiKey;

typedef struct UiInput {
    /* `pressed` is since the last frame. Held keys repeat by themselves. */
    bool pressed[UI_KEY_COUNT], held[UI_KEY_COUNT];
    bool from_pad; /* the keys came from a pad, so text is entered with the stick */
    Vec2 pointer;  /* canvas units */
    bool pointer_moved, pointer_held, pointer_pressed, pointer_released;
    double wheel;   /* notches, up */
    char typed[64]; /* UTF-8 */
} UiInput;

typedef struct Ui Ui;
typedef struct Mixer Mixer;

/* The mixer is for its clicks, and may be NULL. */
Ui *ui_open(Canvas *canvas, Mixer *mixer);
void ui_close(Ui *ui);

/* Once a frame, around all the widgets, within a frame of the canvas. The end draws the toasts. */
void ui_begin(Ui *ui, const UiInput *input, double seconds);
void ui_end(Ui *ui);
/* True when another frame without input would look the same. */
bool ui_is_still(const Ui *ui);
/* True while a field takes the keys: letters are then text, and not shortcuts or directions. */
bool ui_is_typing(const Ui *ui);
/* The field that is being typed in keeps what it has, when it is next drawn. */
void ui_end_typing(Ui *ui);
/* Whether a key was pressed that no widget has used; it then counts as used. Ask after drawing. */
bool ui_take(Ui *ui, UiKey key);

/* ---- Looks. These last until changed. ---- */

void ui_set_text_scale(Ui *ui, double scale);
void ui_set_accent(Ui *ui, Color accent);
/* For tools: smaller widgets, and a focus that only the pointer and Tab move. */
void ui_set_compact(Ui *ui, bool compact);
/* Widgets that follow are dimmed, and take neither input nor focus. */
void ui_set_enabled(Ui *ui, bool enabled);

Canvas *ui_canvas(const Ui *ui);
Color ui_accent(const Ui *ui);
TextStyle ui_text(const Ui *ui, TextRole role);
/* The height of an ordinary widget at the present text size. */
double ui_row_height(const Ui *ui);
/* Cuts one row and a small gap off the top of a column. */
Rect ui_row(const Ui *ui, Rect *column);

/* ---- Screens, scopes and focus ---- */

/* Names the screen that this frame shows. Each remembers its focus and scrolling. Returns how far
 * it has come in, eased from 0 to 1, to fade or slide it by. */
double ui_screen(Ui *ui, const char *name);
/* Tells apart widgets that have the same label. */
void ui_push_scope(Ui *ui, int number);
void ui_pop_scope(Ui *ui);
/* The next widget has the focus when its screen has none yet; otherwise the first has. */
void ui_prefer_next(Ui *ui);
/* The next widget takes the focus now. */
void ui_focus_next(Ui *ui);
/* Whether the widget just drawn has the focus, say to explain it. */
bool ui_last_focused(const Ui *ui);
/* A value that follows `target` smoothly, and starts at it. */
double ui_ease(Ui *ui, const char *name, double target);

/* ---- Things to look at ---- */

void ui_backdrop(Ui *ui);
/* Darkens whatever is already drawn, by a share from 0 to 1. */
void ui_dim(Ui *ui, double share);
void ui_panel(Ui *ui, Rect box);
void ui_label(Ui *ui, Rect box, TextRole role, Align align, const char *text);
/* A small heading over a group of rows. */
void ui_section(Ui *ui, Rect box, const char *text);
void ui_meter(Ui *ui, Rect box, double share, Color color);

/* A status is a note that replaces the status before it. */
typedef enum ToastKind { TOAST_NOTE, TOAST_GOOD, TOAST_BAD, TOAST_STATUS } ToastKind;
/* Shows a copy of the text for a few seconds. It may be called at any time. */
void ui_toast(Ui *ui, ToastKind kind, const char *text);
/* For this frame, to leave other words at the foot of the screen in sight. */
void ui_keep_toasts_above(Ui *ui, double y);
/* For when what they say no longer holds. */
void ui_clear_toasts(Ui *ui);

/* ---- Widgets. Each returns true when it is pressed or has changed its value. ---- */

bool ui_button(Ui *ui, Rect box, Icon icon, const char *label);
/* The one that the player most likely wants. */
bool ui_main_button(Ui *ui, Rect box, Icon icon, const char *label);
/* Only an icon, which may be switched on; the tip appears beside it while it has the focus. */
bool ui_icon_button(Ui *ui, Rect box, Icon icon, const char *tip, bool on);
/* A row of a list: a label, and on the right a detail. */
bool ui_item(Ui *ui, Rect box, Icon icon, const char *label, const char *detail);
/* The same, with the glyphs of bindings on the right. */
bool ui_binding(Ui *ui, Rect box, const char *label, const char *bindings);
bool ui_toggle(Ui *ui, Rect box, const char *label, bool *value);

typedef struct UiRange {
    double least, most, step;
} UiRange;

/* `shown` is the value as text, such as "80%". */
bool ui_slider(Ui *ui, Rect box, const char *label, double *value, UiRange range,
               const char *shown);
/* Options and tabs are shown as given, so translate them first. */
bool ui_choice(Ui *ui, Rect box, const char *label, int *chosen, const char *const *options,
               int count);
/* The tab keys also turn these from anywhere on the screen. */
bool ui_tabs(Ui *ui, Rect box, int *chosen, const char *const *labels, int count);
/* Fields change their value when the typing ends, and Back abandons it. A label that starts with #
 * is not shown. A number can also be stepped by keys, or by dragging across it. */
bool ui_text_field(Ui *ui, Rect box, const char *label, char *text, size_t capacity);
bool ui_number_field(Ui *ui, Rect box, const char *label, double *value, UiRange range);
/* The same, showing `zero` in place of 0 unless it is NULL. */
bool ui_number_or_word(Ui *ui, Rect box, const char *label, double *value, UiRange range,
                       const char *zero);

/* For widgets that draw themselves, such as level cards and live tiles. */
typedef struct UiArea {
    bool pressed, focused, hovered;
    bool held;    /* the pointer went down on it and is still down */
    bool visible; /* false when scrolled out of sight */
    double glow;  /* follows `focused`, from 0 to 1 */
} UiArea;

UiArea ui_area(Ui *ui, Rect box, const char *name);
/* An area with a card drawn under it. */
UiArea ui_card(Ui *ui, Rect box, const char *name);
void ui_focus_ring(Ui *ui, Rect box, double radius, double glow);

/* ---- Containers ---- */

/* Returns a column to cut rows or cells from; pass the y at which they ended to the end call. It
 * follows the focus, the wheel and its own bar. */
Rect ui_scroll_begin(Ui *ui, Rect box, const char *name);
void ui_scroll_end(Ui *ui, double bottom);
/* Whether a row of the open list is in sight, or within the list's own height of it. */
bool ui_is_near_sight(const Ui *ui, Rect row);

/* A panel in the middle of a dimmed screen, with all the input. Draw it last. Returns its inside.
 */
Rect ui_modal_begin(Ui *ui, const char *title, Vec2 inside);
void ui_modal_end(Ui *ui);
/* A modal question. Returns the answer chosen, or -1 until one is; Back chooses the last. */
int ui_dialog(Ui *ui, const char *title, const char *text, const char *const *answers, int count);
