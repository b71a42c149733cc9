/* A level's text while it is edited. The text is the only truth, so whatever an edit does not touch
 * is saved exactly as its maker wrote it.
 *
 * It is held as passages of whole lines: one for each top-level key, one for each record in a
 * top-level list, and the comments between. A passage is parsed on its own and never changes; an
 * edit puts another in its place, and undo puts it back. So neither costs more in a large level. */
#pragma once

#include "engine/level.h"

typedef enum PassageKind {
    PASSAGE_FILLER, /* comments and blank lines */
    PASSAGE_ENTRY,  /* `name: Towers` */
    PASSAGE_HEAD,   /* `things:`, before its items */
    PASSAGE_ITEM,   /* `  - {at: [0, 1, 0]}` */
} PassageKind;

typedef struct Passage {
    PassageKind kind;
    const Property *property; /* of the level; an item has its list's */
    const char *text;
    int serial;       /* the same in every version of a passage */
    const Node *root; /* an entry's is a map of its one key; an item's is the item */
    int offset;       /* of `text` in what was parsed */
    const void *value;
} Passage;

typedef struct Swap {
    int at;
    Passage *removed, *added; /* either may be NULL */
} Swap;

typedef struct Edit {
    int first_swap;
    unsigned version; /* of the text on its other side */
    uint64_t gesture;
} Edit;

typedef struct Manuscript {
    const Game *game;
    ARRAY_OF(Passage *) passages;
    unsigned version; /* undo and redo bring back old ones */
    int serials;
    bool has_anchors;

    ARRAY_OF(Swap) swaps;
    ARRAY_OF(Edit) edits;
    int edits_done, swaps_done, open_swap;
    unsigned versions;
    bool refused;
    Error refusal;

    const char *defaults; /* a whole level */
    Arena arena;
} Manuscript;

/* Where a path starts: at the level, or at the passage of that index, which is an item. */
enum { AT_LEVEL = -1 };

/* From text that has been through text_decode. It need not be a sound level yet, as long as each
 * passage reads. */
Manuscript *manuscript_open(const char *text, Error *error);
void manuscript_close(Manuscript *manuscript);
/* Free the result. */
char *manuscript_text(const Manuscript *manuscript);

/* The index of a top-level key's entry or head, or -1. */
int manuscript_find(const Manuscript *manuscript, const char *key);
/* A top-level value, or its default. A list of records is read through its items instead. */
const void *manuscript_value(const Manuscript *manuscript, const char *key);
/* As it is written, or NULL. */
const Node *manuscript_node(const Manuscript *manuscript, int where, const char *path);
/* The passage that holds a line, counted from 1. */
int manuscript_passage_of_line(const Manuscript *manuscript, int line);

/* Changes gather until they are committed as one step of the history. Values are as for
 * patch_value. Indices after an added or removed passage move. */
void manuscript_set(Manuscript *manuscript, int where, const char *path, const char *value);
/* These write the value first: quoted if it needs to be; without the noise of arithmetic. */
void manuscript_set_text(Manuscript *manuscript, int where, const char *path, const char *text);
void manuscript_set_number(Manuscript *manuscript, int where, const char *path, double number);
void manuscript_set_vector(Manuscript *manuscript, int where, const char *path, Vec3 vector);
/* `item` is YAML on one line. Returns its index, or -1. */
int manuscript_add(Manuscript *manuscript, const char *list_key, const char *item);
void manuscript_remove(Manuscript *manuscript, int index);
/* Takes on a whole new text, such as the file after another program has changed it. */
void manuscript_replace(Manuscript *manuscript, const char *text);
/* If any change left a passage unreadable, all are dropped. Commits that follow each other with one
 * `gesture` other than 0 are undone together. */
bool manuscript_commit(Manuscript *manuscript, uint64_t gesture, Error *error);
/* Takes back the changes since the last commit. */
void manuscript_drop(Manuscript *manuscript);

bool manuscript_can_undo(const Manuscript *manuscript);
bool manuscript_can_redo(const Manuscript *manuscript);
void manuscript_undo(Manuscript *manuscript);
void manuscript_redo(Manuscript *manuscript);
/* Undoes for good what a gesture has done so far, so that a drag can start afresh in each frame. */
void manuscript_retract(Manuscript *manuscript, uint64_t gesture);
