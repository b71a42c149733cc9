#include "ui/theme.h"

TextStyle theme_text(TextRole role, double scale)
{
    static const TextStyle styles[] = {
        [TEXT_SMALL] = {.size = 16},
        [TEXT_BODY] = {.size = 20},
        [TEXT_LABEL] = {.size = 20, .weight = WEIGHT_BOLD},
        [TEXT_HEADING] = {.size = 30, .weight = WEIGHT_HEAVY, .tracking = -0.01},
        [TEXT_TITLE] = {.size = 52, .weight = WEIGHT_HEAVY, .tracking = -0.02},
    };
    TextStyle style = styles[role];
    style.size *= scale;
    style.color = role == TEXT_SMALL ? THEME_MUTED : THEME_TEXT;
    return style;
}
