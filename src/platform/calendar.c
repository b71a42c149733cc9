#include "platform/calendar.h"

#include <math.h>
#include <time.h>

double calendar_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (double)now.tv_sec * 1000 + floor((double)now.tv_nsec / 1e6);
}

uint64_t calendar_today(void)
{
    return strtoull(calendar_text(calendar_now(), "%Y%m%d").text, NULL, 10);
}

ShortText calendar_text(double when, const char *format)
{
    time_t seconds = (time_t)(when / 1000);
    struct tm parts;
    ShortText text = {""};
    if (localtime_r(&seconds, &parts))
        strftime(text.text, sizeof text.text, format, &parts);
    return text;
}
