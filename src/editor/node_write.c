#include "editor/node_write.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void scalar_write(const char *text, TextBuilder *yaml)
{
    size_t length = strlen(text);
    bool plain =
        length > 0 && text[length - 1] != ' ' && !text_same(text, "null") &&
        (isalnum((unsigned char)text[0]) || (text[0] == '-' && isdigit((unsigned char)text[1])));
    for (size_t i = 0; i < length; i++)
        plain &= isalnum((unsigned char)text[i]) || strchr(" -_.", text[i]);
    if (plain)
        text_append(yaml, text, length);
    else
        text_add_quoted(yaml, text);
}

ShortText tidy_number(double number)
{
    return text_of_number(round(number * 1e5) / 1e5 + 0.0);
}

ShortText tidy_vector(Vec3 vector)
{
    ShortText text;
    snprintf(text.text, sizeof text.text, "[%.28s, %.28s, %.28s]", tidy_number(vector.x).text,
             tidy_number(vector.y).text, tidy_number(vector.z).text);
    return text;
}

/* With `path` NULL, as it is. */
static void write_collection(const Node *node, const char *path, const char *value,
                             TextBuilder *yaml)
{
    PathStep step = path_first_step(path ? path : "");
    int changed = path ? node_find(node, &step) : -1, written = 0;
    text_add(yaml, node->kind == NODE_MAP ? "{" : "[");
    for (int i = 0; i < greater_int(node->count, changed + 1); i++) {
        if (i == changed && !value && (!*step.rest || i == node->count))
            continue;
        text_add(yaml, "%s", written++ ? ", " : "");
        if (node->kind == NODE_MAP)
            text_add(yaml, "%s: ", i < node->count ? node->items[2 * i]->text : step.name);
        if (i == changed)
            node_write_changed(node_child(node, i), step.rest, value, yaml);
        else
            node_write(node_child(node, i), yaml);
    }
    text_add(yaml, node->kind == NODE_MAP ? "}" : "]");
}

void node_write(const Node *node, TextBuilder *yaml)
{
    if (node->kind != NODE_SCALAR)
        write_collection(node, NULL, NULL, yaml);
    else if (!node_is_blank(node))
        scalar_write(node->text, yaml);
}

void node_write_changed(const Node *node, const char *path, const char *value, TextBuilder *yaml)
{
    Node empty = {.kind = path_first_step(path).is_index ? NODE_LIST : NODE_MAP};
    if (*path)
        write_collection(node && node->kind != NODE_SCALAR ? node : &empty, path, value, yaml);
    else if (strchr(value, '\n'))
        text_add_quoted(yaml, value);
    else
        text_add(yaml, "%s", value);
}
