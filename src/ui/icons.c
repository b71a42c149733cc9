#include "ui/icons.h"

#include "ui/drawing.h"
#include "ui/theme.h"

#define STAR "F 12 3 14.7 9 21 9.6 16.2 13.9 17.6 20.3 12 17 6.4 20.3 7.8 13.9 3 9.6 9.3 9"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long drawing runs on over lines
static const char *const icons[ICON_COUNT] = {
    [ICON_NONE] = "",
    [ICON_PLAY] = "F 7 4.5 19.5 12 7 19.5",
    [ICON_PAUSE] = "W 4.5 L 8 6 8 18 L 16 6 16 18",
    [ICON_STOP] = "F 6 6 18 6 18 18 6 18",
    [ICON_RESTART] = "A 12 12 8.5 -145 165 L 3.5 3.5 3.8 8.8 9 8.5",
    [ICON_SKIP] = "F 5 5.5 15 12 5 18.5 L 19 5 19 19",
    [ICON_REWIND] = "F 11 7 3.5 12 11 17 F 20.5 7 13 12 20.5 17",
    [ICON_FORWARD] = "F 13 7 20.5 12 13 17 F 3.5 7 11 12 3.5 17",
    [ICON_LEFT] = "W 2.8 L 15 5 8 12 15 19",
    [ICON_RIGHT] = "W 2.8 L 9 5 16 12 9 19",
    [ICON_UP] = "W 2.8 L 5 15 12 8 19 15",
    [ICON_DOWN] = "W 2.8 L 5 9 12 16 19 9",
    [ICON_UNDO] = "L 8.5 4 3.5 9 8.5 14 L 4 9 15 9 A 15 14.5 5.5 -90 90 L 15 20 10 20",
    [ICON_REDO] = "L 15.5 4 20.5 9 15.5 14 L 20 9 9 9 A 9 14.5 5.5 90 270 L 9 20 14 20",
    [ICON_CHECK] = "W 3 L 4.5 12.5 9.5 17.5 19.5 6.5",
    [ICON_CROSS] = "W 2.6 L 6 6 18 18 L 18 6 6 18",
    [ICON_PLUS] = "W 2.6 L 12 4.5 12 19.5 L 4.5 12 19.5 12",
    [ICON_WARNING] = "P 12 3 22 20.5 2 20.5 L 12 10 12 13.5 D 12 17 1.3",
    [ICON_INFO] = "O 12 12 9.5 L 12 11.5 12 16.5 D 12 7.6 1.4",
    [ICON_EXIT] = "L 10 3.5 4 3.5 4 20.5 10 20.5 L 10 12 21 12 L 16.5 7.5 21 12 16.5 16.5",
    [ICON_GRID] = "R 3.5 3.5 6.5 6.5 1.5 R 14 3.5 6.5 6.5 1.5 R 3.5 14 6.5 6.5 1.5 "
                  "R 14 14 6.5 6.5 1.5",
    [ICON_SETTINGS] = "L 3 5.5 21 5.5 L 3 12 21 12 L 3 18.5 21 18.5 D 15.5 5.5 3 D 8 12 3 "
                      "D 14 18.5 3",
    [ICON_LOCK] = "R 4.5 11 15 10 2.5 A 12 7.5 4.5 180 360 L 7.5 7.5 7.5 11 L 16.5 7.5 16.5 11 "
                  "D 12 16 1.6",
    [ICON_STAR] = STAR,
    [ICON_HEART] = "D 7.6 9.2 5.4 D 16.4 9.2 5.4 F 4.7 12.4 12 9 19.3 12.4 12 20",
    [ICON_FLAG] = "L 5 21 5 3.5 F 5 4 19.5 4 16 8.8 19.5 13.5 5 13.5",
    [ICON_CLOCK] = "O 12 12 9.5 L 12 6.5 12 12 15.8 14.2",
    [ICON_CALENDAR] = "R 3.5 5 17 16 2.5 L 4 10.5 20 10.5 L 8 2.5 8 6 L 16 2.5 16 6 D 8.5 15.5 1.5",
    [ICON_DICE] = "R 3 3 18 18 4 D 8 8 1.6 D 16 16 1.6 D 12 12 1.6 D 16 8 1.6 D 8 16 1.6",
    [ICON_EYE] = "A 12 16.5 11 204 336 A 12 7.5 11 24 156 D 12 12 3.2",
    [ICON_BULB] = "A 12 9.3 6.6 122 418 L 8.6 15 9.4 17.5 14.6 17.5 15.4 15 L 10 21.5 14 21.5",
    [ICON_MICROPHONE] = "W 6.5 L 12 5.5 12 11 W 2.2 A 12 11 7 0 180 L 12 18 12 22",
    [ICON_KEYBOARD] = "R 2 5.5 20 13 2.5 D 6.6 10 1.1 D 10.2 10 1.1 D 13.8 10 1.1 D 17.4 10 1.1 "
                      "L 8 14.5 16 14.5",
    [ICON_PAD] = "R 1.5 6 21 12.5 6 W 1.8 L 5.5 12.2 10 12.2 L 7.75 10 7.75 14.5 D 15 13.6 1.3 "
                 "D 17.8 10.8 1.3",
    [ICON_CAMERA] = "P 2.5 7.5 7 7.5 9 4.5 15 4.5 17 7.5 21.5 7.5 21.5 19.5 2.5 19.5 O 12 13 3.2",
    [ICON_PENCIL] = "P 3.5 20.5 4.5 15.5 16.5 3.5 20.5 7.5 8.5 19.5 L 14 6.5 17.5 10",
    [ICON_SAVE] = "P 4 4 16.5 4 20 7.5 20 20 4 20 L 8 20 8 13.5 16 13.5 16 20 L 8 4 8 8.5 14 8.5",
    [ICON_FOLDER] = "P 3 5 9.5 5 12 8 21 8 21 19.5 3 19.5",
    [ICON_SHARE] = "L 4.5 13 4.5 20.5 19.5 20.5 19.5 13 L 12 15 12 3 L 7.5 7.5 12 3 16.5 7.5",
    [ICON_COPY] = "R 8.5 8.5 12 12 2.2 L 4.8 15.5 3.5 15.5 3.5 3.5 15.5 3.5 15.5 4.8",
    [ICON_BIN] = "L 3.5 6.5 20.5 6.5 L 5.5 7 6.5 21 17.5 21 18.5 7 L 9 6 9.5 3 14.5 3 15 6 "
                 "L 10 11 10 16.5 L 14 11 14 16.5",
    [ICON_MOVE] =
        "L 12 3 12 21 L 3 12 21 12 L 9.3 5.2 12 2.5 14.7 5.2 L 9.3 18.8 12 21.5 14.7 18.8 "
        "L 5.2 9.3 2.5 12 5.2 14.7 L 18.8 9.3 21.5 12 18.8 14.7",
    [ICON_RESIZE] = "L 4 20 20 4 L 13 4 20 4 20 11 L 4 13 4 20 11 20",
    [ICON_BOX] =
        "P 12 2.5 20.5 7 20.5 17 12 21.5 3.5 17 3.5 7 L 4 7.3 12 11.8 20 7.3 L 12 12 12 21",
    [ICON_LINK] = "A 7 12 5 90 270 L 7 7 9.5 7 L 7 17 9.5 17 A 17 12 5 -90 90 L 17 7 14.5 7 "
                  "L 17 17 14.5 17 L 8 12 16 12",
    [ICON_ROUTE] = "D 5 19 3 D 19 5 3 L 5 19 16 19 A 16 15.5 3.5 -90 90 L 16 12 8 12 "
                   "A 8 8.5 3.5 90 270 L 8 5 19 5",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

void icon_draw(Canvas *canvas, Icon icon, Vec2 centre, double size, Color color)
{
    if (icon != ICON_NONE && color.a > 0)
        drawing_draw(canvas, icons[icon], centre, size, &color);
}

void medal_draw(Canvas *canvas, int medal, Vec2 centre, double size)
{
    static const unsigned metals[] = {0xd98c56, 0xcdd6e6, 0xffcb47};
    static const char *const marks[] = {"W 3.4 L 5 15 12 9 19 15",
                                        "W 3.2 L 5 11 12 5 19 11 L 5 19 12 13 19 19", STAR};
    double radius = size / 2;
    if (medal < 1 || medal > COUNT_OF(metals)) {
        canvas_ring(canvas, centre, radius * 0.8, size * 0.06, color_fade(THEME_MUTED, 0.35F));
        return;
    }
    Color metal = rgb(metals[medal - 1]), dark = color_mix(metal, rgb(0x3a2018), 0.58F);
    Color bright = color_mix(metal, rgb(0xffffff), 0.6F), rim = color_mix(metal, dark, 0.45F);
    Vec2 light = v2_add(centre, v2(-0.3 * radius, -0.35 * radius));
    canvas_circle(canvas, centre, radius, rim);
    canvas_ball(canvas, centre, v2(radius * 0.82, radius * 0.82), light, bright, metal);
    canvas_arc(canvas, centre, radius * 0.91, radians(195), radians(265), size * 0.045, bright);
    drawing_draw(canvas, marks[medal - 1], centre, size * 0.52, &dark);
}

/* The inks are the fur, a second colour, the eyes, and white. */
typedef struct Avatar {
    unsigned ground, fur, second;
    const char *behind, *face;
} Avatar;

#define SMILE "W 0.6 A 11 16 1 10 160 A 13 16 1 20 170"
#define NOSE "I 2 E 12 15.2 1 0.7 " SMILE

static const Avatar avatars[AVATAR_COUNT] = {
    {0x3f6fb5, 0xf2903d, 0xfff1e0, "W 1 F 5.5 11 5.8 4.5 11 7.5 F 18.5 11 18.2 4.5 13 7.5",
     "I 1 E 8.8 16 3.2 2.6 E 15.2 16 3.2 2.6 E 12 17 3 2.6 " NOSE},
    {0x4d9b6a, 0x9a6a45, 0xe6c39c, "D 6.5 7.5 2.7 D 17.5 7.5 2.7 I 1 D 6.5 7.5 1.4 D 17.5 7.5 1.4",
     "I 1 E 12 16 3.2 2.5 " NOSE},
    {0xc65b8c, 0xf6f1ee, 0xffb3c4,
     "E 9 5.8 1.9 4.4 E 15 5.8 1.9 4.4 I 1 E 9 5.8 0.9 3 E 15 5.8 0.9 3",
     "I 1 D 7.6 15.4 1.2 D 16.4 15.4 1.2 " NOSE},
    {0x2d7f9e, 0x79c850, 0xffb08a, "D 8 8 3 D 16 8 3",
     "I 1 D 7 15 1.1 D 17 15 1.1 I 2 W 0.7 A 12 12.5 4.8 45 135"},
    {0x7a5fc4, 0x9aa3b5, 0xffc0cb, "W 1 F 5.5 11 6 5 10.5 7.5 F 18.5 11 18 5 13.5 7.5",
     "I 3 W 0.4 L 3.5 14.5 7.5 15.2 L 3.8 17 7.5 16.3 L 20.5 14.5 16.5 15.2 L 20.2 17 16.5 "
     "16.3 " NOSE},
    {0xd9a035, 0xffffff, 0xaab2c5, "I 2 D 6.5 7.7 2.6 D 17.5 7.7 2.6",
     "I 1 E 8.8 12.8 2 2.4 E 15.2 12.8 2 2.4 " NOSE},
    {0x3c8f8a, 0xffa9b8, 0xf07f98, "I 1 W 1.4 F 5.5 10 5.3 6 9.5 7.5 F 18.5 10 18.7 6 14.5 7.5",
     "I 1 E 12 16 2.9 2.1 I 2 E 11 16 0.45 0.7 E 13 16 0.45 0.7"},
    {0x5a7ad6, 0xffd84d, 0xf2803d, "W 1.2 L 12 7 12 4 L 12 7 10 4.8 L 12 7 14 4.8",
     "I 1 W 0.8 F 10.2 14.8 13.8 14.8 12 17"},
    {0x35507f, 0xa8805e, 0xf5e3c8, "W 1 F 5.5 11 5 5.5 10.5 7.5 F 18.5 11 19 5.5 13.5 7.5",
     "I 1 D 9 12.6 2.9 D 15 12.6 2.9 I 2 W 0.5 F 11.2 15 12.8 15 12 16.8"},
    {0xb5533f, 0xe8c9a0, 0x7a5236, "",
     "I 1 E 5.2 12.5 2 4.4 E 18.8 12.5 2 4.4 I 3 E 12 16.2 3 2.4 " NOSE},
    {0x58a8c9, 0x39435e, 0xffa53d, "",
     "I 3 E 9.2 14 3.2 4.4 E 14.8 14 3.2 4.4 E 12 17 4.2 2.6 I 1 W 0.8 F 10.6 15 13.4 15 12 16.8"},
    {0x5d8f3f, 0xffcf70, 0xc9712c, "I 1 D 12 13 9.3 I 0 D 7 7.8 1.9 D 17 7.8 1.9",
     "I 3 E 12 16.2 2.8 2.2 " NOSE},
};

void avatar_draw(Canvas *canvas, int avatar, Vec2 centre, double size)
{
    const Avatar *chosen = &avatars[greater_int(avatar, 0) % AVATAR_COUNT];
    Color inks[] = {rgb(chosen->fur), rgb(chosen->second), rgb(0x232033), rgb(0xffffff)};
    canvas_circle(canvas, centre, size / 2, rgb(chosen->ground));
    const char *parts[] = {
        chosen->behind, "E 12 13.4 7.2 6.5", chosen->face,
        "I 2 E 9.2 12.6 0.95 1.15 E 14.8 12.6 0.95 1.15 I 3 D 9.5 12.2 0.35 D 15.1 12.2 0.35"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        drawing_draw(canvas, parts[i], centre, size, inks);
}
