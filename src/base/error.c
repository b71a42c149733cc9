#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void describe(Error *error, Place place, const char *format, va_list arguments)
{
    /* Formatted aside, because the arguments may quote the error that this one replaces. */
    Error described = {.line = place.line, .column = place.column};
    vsnprintf(described.what, sizeof described.what, format, arguments);
    /* A stranger's file may be quoted here, and must not steer the terminal. */
    for (char *letter = described.what; *letter; letter++)
        if ((unsigned char)*letter < ' ')
            *letter = ' ';
    *error = described;
}

bool fail(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(error, (Place){0}, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_at(Error *error, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(error, place, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_in(Error *error, const char *file)
{
    if (!error->file[0])
        snprintf(error->file, sizeof error->file, "%s", file);
    return false;
}

bool fail_on_file(Error *error, const char *file, const char *doing)
{
    fail(error, "cannot %s: %s", doing, strerror(errno));
    return fail_in(error, file);
}

static ErrorText text_with_place(const Error *error)
{
    char place[32] = "";
    if (error->line > 0)
        snprintf(place, sizeof place, ":%d:%d", error->line, error->column);
    ErrorText whole;
    snprintf(whole.text, sizeof whole.text, "%s%s: %s", error->file[0] ? error->file : "fivefold",
             place, error->what);
    return whole;
}

ErrorText error_text(const Error *error)
{
    if (error->file[0])
        return text_with_place(error);
    ErrorText cause;
    snprintf(cause.text, sizeof cause.text, "%s", error->what);
    return cause;
}

void error_print(const Error *error)
{
    fprintf(stderr, "%s\n", text_with_place(error).text);
}
