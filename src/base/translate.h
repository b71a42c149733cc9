/* Text that players see: _() translates it now, N_() marks it to be translated where it is shown.
 */
#pragma once

#include <libintl.h>

#define _(text) dgettext("fivefold", text) // NOLINT(bugprone-reserved-identifier)
#define N_(text) text
#define PLURAL(one, many, count) dngettext("fivefold", one, many, (unsigned long)(count))
