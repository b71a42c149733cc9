/* One line over the picture: what is wrong with the level, or whether it is known to be winnable.
 */
#include "editor/screens.h"

#include <stdio.h>
#include <string.h>

typedef struct Finding {
    Icon icon;
    Color color;
    char text[700];
} Finding;

static Finding finding(Icon icon, Color color, const char *format, const char *detail)
{
    Finding found = {icon, color, ""};
    snprintf(found.text, sizeof found.text, format, detail);
    return found;
}

static Finding of_fault(const Error *fault, const char *format)
{
    Finding found = {ICON_WARNING, THEME_BAD, ""};
    snprintf(found.text, sizeof found.text, format, fault->line, fault->what);
    return found;
}

/* A solver may put its own verdict first, as in "there is no solution: ...". */
static const char *cause_of(const Error *why_not)
{
    const char *colon = strstr(why_not->what, ": ");
    return colon ? colon + 2 : why_not->what;
}

static ShortText length_of(const Replay *proof)
{
    if (!(view_of(proof->game)->traits & VIEW_TURN_BASED))
        return text_of_time(proof->ticks * TICK_SECONDS);
    int moves = 0;
    for (int tick = 0; tick < proof->ticks; tick++) {
        Command command = script_command(&proof->script, tick);
        moves += !command_same(&command, &(Command){0});
    }
    ShortText text;
    snprintf(text.text, sizeof text.text, PLURAL("%d move", "%d moves", moves), moves);
    return text;
}

static Finding judged(const Workshop *shop)
{
    const Sheet *sheet = shop->sheet;
    const Finder *finder = &shop->finder;
    bool searched = finder_is_about(finder, sheet->level);
    if (sheet->file_faulty)
        return of_fault(&sheet->file_fault, _("The file on disk has a fault on line %d: %s"));
    if (sheet->faulty)
        return finding(ICON_WARNING, THEME_BAD, "%s", sheet->fault.what);
    if (task_is_busy(&finder->task) && !(shop->table->solves_at_once && sheet_is_proved(sheet)))
        return finding(ICON_CLOCK, THEME_WARNING, _("Searching for %s s"),
                       text_of_number(floor(clock_seconds() - finder->started)).text);
    if (sheet_is_proved(sheet))
        return finding(ICON_CHECK, THEME_GOOD, _("Can be won in %s"), length_of(sheet->proof).text);
    if (sheet->level->header->endless)
        return finding(ICON_INFO, THEME_MUTED, "%s", _("It has no goal, so it needs no proof"));
    if (searched && finder->route_count > 0 && finder->routes[0].verdict == VERDICT_NO)
        return finding(ICON_CROSS, THEME_BAD, _("Cannot be won: %s"),
                       cause_of(&finder->routes[0].why_not));
    if (searched)
        return finding(ICON_FLAG, THEME_WARNING, "%s",
                       _("The search found no way to win; you still may"));
    return finding(ICON_FLAG, THEME_MUTED, "%s", _("Not proved yet: play it and win"));
}

void verdict_show(Editor *editor, Rect room)
{
    Workshop *shop = &editor->shop;
    Canvas *canvas = shop->kit->canvas;
    Finding found = judged(shop);
    TextStyle style = ui_text(shop->ui, TEXT_LABEL);
    double side = 2.1 * style.size;
    style.width =
        lesser(canvas_text_width(canvas, style, found.text) + 1, room.w - side - SPACE_XL);
    double height = canvas_paragraph_height(canvas, style, found.text) + 12;
    Rect box = rect_around(v2(rect_centre(room).x, room.y + SPACE_S + height / 2),
                           style.width + side + 12, height);
    canvas_round_rect(canvas, box, RADIUS_CONTROL,
                      color_fade(color_mix(THEME_BACKGROUND, found.color, 0.16F), 0.92F));
    icon_draw(canvas, found.icon, v2(box.x + side / 2 + 1, rect_centre(box).y), style.size * 1.1,
              found.color);
    canvas_paragraph(canvas, v2(box.x + side, box.y + 6), style, found.text);
}
