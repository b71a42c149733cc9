/* The one palette, spacing scale and type scale that every menu and display shares. */
#pragma once

#include "render/canvas.h"

enum { SPACE_XS = 4, SPACE_S = 8, SPACE_M = 16, SPACE_L = 24, SPACE_XL = 40, SPACE_XXL = 64 };
enum { RADIUS_SMALL = 6, RADIUS_CONTROL = 12, RADIUS_PANEL = 20 };

#define THEME_BACKGROUND rgb(0x0d1019)
#define THEME_PANEL rgb(0x171c2b)
#define THEME_CONTROL rgb(0x232a3f)
#define THEME_RAISED rgb(0x323b57)
#define THEME_TEXT rgb(0xf2f4fa)
#define THEME_MUTED rgb(0x9ca6c2)
#define THEME_ACCENT rgb(0x5cc8ff)
#define THEME_GOOD rgb(0x62dc9c)
#define THEME_WARNING rgb(0xffc857)
#define THEME_BAD rgb(0xff7474)

typedef enum TextRole { TEXT_SMALL, TEXT_BODY, TEXT_LABEL, TEXT_HEADING, TEXT_TITLE } TextRole;

/* 16 muted, 20, 20 bold, 30 heavy and 52 heavy, times `scale`. */
TextStyle theme_text(TextRole role, double scale);
