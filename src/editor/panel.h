/* The property panel. It knows no game: it walks the tables that level files are read by, and turns
 * what the maker does into one change to the text. */
#pragma once

#include "editor/workshop.h"

typedef struct KeyPath {
    char text[256];
} KeyPath;

/* One value of a record, and where it is written. */
typedef struct Slot {
    const Property *property;
    const char *label;
    const void *value;
    int where; /* as manuscript_set takes it */
    KeyPath path;
    bool removable;
} Slot;

typedef enum ChangeKind { CHANGE_NONE, CHANGE_SET, CHANGE_ADD_ITEM, CHANGE_REMOVE_ITEM } ChangeKind;

/* It is made once the panel is drawn, so that nothing moves under the walk. */
typedef struct Change {
    ChangeKind kind;
    int where;
    KeyPath path;
    TextBuilder value; /* none removes */
    int part;          /* of a vector, if only that changed; else -1 */
    double number;
} Change;

typedef struct Panel {
    Workshop *shop;
    Ui *ui;
    Rect column;
    Change change;
} Panel;

/* Returns where to write the new value. */
TextBuilder *panel_change(Panel *panel, const Slot *slot);
/* The control for anything but a record or a list. */
void panel_control(Panel *panel, const Slot *slot, Rect box);
