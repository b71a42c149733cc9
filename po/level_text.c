/* Prints the words that players see in the given levels as C source, for xgettext to read. */
#include "engine/level.h"

#include <stdio.h>

static void print_words(const Node *node, const char *key)
{
    static const char *const shown[] = {"name", "chapter", "about", "tip", "say"};
    for (int i = 0; node->kind == NODE_SCALAR && *node->text && i < COUNT_OF(shown); i++)
        if (text_same(key, shown[i])) {
            TextBuilder quoted = {0};
            text_add_quoted(&quoted, node->text);
            printf("/* xgettext: no-c-format */\nN_(%s);\n", quoted.text);
            free(quoted.text);
        }
    for (int i = 0; node->kind == NODE_LIST && i < node->count; i++)
        print_words(node->items[i], key);
    for (int i = 0; node->kind == NODE_MAP && i < node->count; i++)
        print_words(node->items[2 * i + 1], node->items[2 * i]->text);
}

int main(int count, char **paths)
{
    for (int i = 1; i < count; i++) {
        Error error;
        Level *level = ff_level_open(paths[i], &error);
        if (!level) {
            error_print(&error);
            return 2;
        }
        print_words(level->header->origin, "");
        ff_level_close(level);
    }
    return 0;
}
