#include "platform/language.h"

#include "base/file.h"

#include <libintl.h>
#include <locale.h>

static const char *language_asked_for(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return "C";
}

void language_start(void)
{
    /* The system may lack the locale, but our own catalogue needs nothing from it. */
    if (!setlocale(LC_MESSAGES, "") && setlocale(LC_MESSAGES, "C.UTF-8"))
        setenv("LANGUAGE", language_asked_for(), 0);
    /* The system's own messages are drawn too, so they must be UTF-8 as well. */
    bind_textdomain_codeset("libc", "UTF-8");
    Arena arena = {0};
    bindtextdomain("fivefold", arena_format(&arena, "%s/../locale", folder_of_data(&arena)));
    bind_textdomain_codeset("fivefold", "UTF-8");
    arena_release(&arena);
}
