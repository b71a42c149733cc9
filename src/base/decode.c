#include "base/text.h"

#include <iconv.h>
#include <string.h>

Place text_place_after(const char *text, const char *end)
{
    Place place = {1, 1};
    for (; text < end; text++) {
        if (*text == '\n')
            place = (Place){place.line + 1, 1};
        else if (!continues_character(*text))
            place.column++;
    }
    return place;
}

/* Drops a byte order mark and turns CR LF and CR into LF, in place; returns the new end. */
static char *tidy(char *text, const char *end)
{
    const char *from = end - text >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
    for (; from < end; from++)
        if (*from != '\r')
            *text++ = *from;
        else if (from + 1 == end || from[1] != '\n')
            *text++ = '\n';
    *text = '\0';
    return text;
}

/* iconv lets through sequences past the last character of Unicode, which JSON and YAML refuse. */
static char *end_of_unicode(char *text, const char *end)
{
    const unsigned char *byte = (unsigned char *)text, *last = (const unsigned char *)end;
    while (byte < last && (*byte < 0xf4 || (*byte == 0xf4 && byte[1] < 0x90)))
        byte++;
    return (char *)byte;
}

char *text_decode(const char *bytes, size_t size, Error *error)
{
    bool wide =
        size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0);
    size_t room = wide ? size / 2 * 3 : size;
    char *text = allocate(room + 1, 1), *out = text, *in = (char *)bytes;
    iconv_t converter = iconv_open("UTF-8", wide ? "UTF-16" : "UTF-8");
    bool whole = iconv(converter, &in, &size, &out, &room) != (size_t)-1;
    iconv_close(converter);

    const char *good = end_of_unicode(text, out);
    const char *end = tidy(text, good), *zero = text + strlen(text);
    if (whole && good == out && zero == end)
        return text;
    if (zero < end)
        fail_at(error, text_place_after(text, zero),
                "a zero byte: this is not text, or is UTF-16 without a byte order mark; save it "
                "as UTF-8");
    else
        fail_at(error, text_place_after(text, end), "this is not %s text; save the file as UTF-8",
                wide ? "UTF-16" : "UTF-8");
    free(text);
    return NULL;
}
