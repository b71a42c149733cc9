/* A YAML text as a tree in which every value remembers where it stands, for error messages and for
 * saving by patching the text. */
#pragma once

#include "base/error.h"
#include "base/memory.h"

enum {
    DOCUMENT_MOST_BYTES = 64 << 20,
    DOCUMENT_MOST_DEPTH = 32,
    DOCUMENT_MOST_VALUES = 4000000, /* counting what aliases repeat */
    DOCUMENT_MOST_ANCHORS = 100000,
};

typedef enum NodeKind { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node {
    NodeKind kind;
    bool block;     /* a `|` or `>` scalar, or a list or map without brackets */
    bool quoted;    /* a scalar in quotes */
    Place place;    /* of its first character */
    int start, end; /* bytes of the text that it covers */
    int count;      /* items in a list, pairs in a map */
    int weight;     /* what an alias of it costs, in values; long text counts as several */
    union {
        const char *text;
        const struct Node **items; /* a map's alternate: key, value */
    };
} Node;

/* Reads text that has been through text_decode. Aliases share nodes, and `<<` keys are merged. */
const Node *document_parse(const char *text, Arena *arena, Error *error);

/* Whether nothing was written, as after `things:`. */
bool node_is_blank(const Node *node);
/* The value of a key in any letter case, or NULL; `map` may be NULL. */
const Node *node_get(const Node *map, const char *key);
/* Where a key's value stands, or else where the map does. */
Place node_place(const Node *map, const char *key);
/* Where a character of a block scalar stands in `text`, the whole document; both count from 0. */
Place node_place_within(const Node *scalar, const char *text, int row, int column);
