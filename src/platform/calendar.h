/* The time of day, for naming files and for the puzzle of the day. */
#pragma once

#include "base/text.h"

/* Milliseconds since 1970, a whole number. */
double calendar_now(void);
/* Today, where the player is: 20270102. */
uint64_t calendar_today(void);
/* Such a time, as strftime spells it. */
ShortText calendar_text(double when, const char *format);
