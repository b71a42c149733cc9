/* A tool's JSON report as text for people: a list of like objects becomes a table. */
#include "cli/job.h"

#include <stdio.h>
#include <string.h>

enum { MOST_COLUMNS = 24 };

static bool is_shown(const char *key)
{
    return strncmp(key, "plot", 4) != 0;
}

static void add_value(TextBuilder *text, json_t *value)
{
    if (json_is_string(value)) {
        text_add(text, "%s", json_string_value(value));
    } else if (json_is_array(value)) {
        text_add(text, "%s", json_array_size(value) ? "" : "-");
        for (size_t i = 0; i < json_array_size(value); i++) {
            text_add(text, "%s", !i ? "" : json_is_array(json_array_get(value, i)) ? ", " : " ");
            add_value(text, json_array_get(value, i));
        }
    } else {
        char *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(5));
        text_add(text, "%s", dumped ? dumped : "-");
        free(dumped);
    }
}

/* Prints a row, or with `printing` off only widens the columns to fit it. A NULL row is the head.
 */
static void lay_row(json_t *head, json_t *row, int *widths, int indent, bool printing)
{
    TextBuilder line = {0};
    int column = 0;
    for (void *at = json_object_iter(head); at && column < MOST_COLUMNS;
         at = json_object_iter_next(head, at)) {
        const char *key = json_object_iter_key(at);
        if (!is_shown(key))
            continue;
        size_t start = line.length;
        if (row)
            add_value(&line, json_object_get(row, key));
        else
            text_add(&line, "%s", key);
        int width = (int)(line.length - start);
        widths[column] = greater_int(widths[column], width);
        text_add(&line, "%*s", widths[column++] - width + 2, "");
    }
    while (line.length && line.text[line.length - 1] == ' ')
        line.length--;
    if (printing)
        printf("%*s%.*s\n", indent, "", (int)line.length, line.text ? line.text : "");
    free(line.text);
}

static void print_table(json_t *rows, int indent)
{
    int widths[MOST_COLUMNS] = {0};
    for (int printing = 0; printing < 2; printing++)
        for (size_t i = 0; i <= json_array_size(rows); i++)
            lay_row(json_array_get(rows, 0), i ? json_array_get(rows, i - 1) : NULL, widths, indent,
                    printing);
}

static void print_object(json_t *object, int indent)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        bool is_table = json_is_object(json_array_get(value, 0));
        if (!is_shown(key))
            continue;
        TextBuilder text = {0};
        if (!is_table && !json_is_object(value))
            add_value(&text, value);
        printf("%*s%s:%s%s\n", indent, "", key, text.text ? " " : "", text.text ? text.text : "");
        free(text.text);
        if (is_table)
            print_table(value, indent + 2);
        else if (json_is_object(value))
            print_object(value, indent + 2);
    }
}

void print_report(json_t *report, bool as_json)
{
    if (as_json) {
        print_json(report);
        return;
    }
    print_object(report, 0);
    json_decref(report);
}
