/* What a room was worth, and what the whole escape took. */
#include "games/magnet/view/view.h"

#include "base/translate.h"
#include "ui/theme.h"

#include <stdio.h>

Result magnet_judge(const Run *run)
{
    const MagnetLevel *level = run->level->definition;
    int shots = ((const MagnetState *)run->state)->shots_fired, par = level->par;
    double seconds = run->ticks * TICK_SECONDS;
    Result result = {.medal = par == 0 || run->outcome != FF_WON ? MEDAL_NONE
                              : shots <= par                     ? MEDAL_GOLD
                              : shots <= 2 * par                 ? MEDAL_SILVER
                                                                 : MEDAL_BRONZE};
    /* A better medal beats any time. */
    result.score = seconds + (par ? MEDAL_GOLD - result.medal : 0) * (MOST_TICKS * TICK_SECONDS);
    snprintf(result.text, sizeof result.text, PLURAL("%.20s, %d shot", "%.20s, %d shots", shots),
             text_of_time(seconds).text, shots);
    if (result.medal == MEDAL_BRONZE || result.medal == MEDAL_SILVER)
        snprintf(result.note, sizeof result.note,
                 PLURAL("Gold for %d shot", "Gold for %d shots", par), par);
    return result;
}

void tally_open(MagnetView *view)
{
    const Host *host = view->equipment.host;
    view->tally = (Tally){host_recall(host, "seconds"), host_recall(host, "shots"),
                          host_recall(host, "deaths")};
    view->tallies = view_is_live(view) && view->level->id && !view->level->header->endless &&
                    host_recall(host, "escaped") == 0;
}

void tally_follow(MagnetView *view, const Run *run)
{
    if (!view->tallies)
        return;
    Host *host = view->equipment.host;
    Tally *tally = &view->tally;
    tally->seconds += TICK_SECONDS;
    for (int i = 0; i < run->events.count; i++) {
        tally->shots += run->events.items[i].kind == EVENT_FIRED;
        tally->deaths += run->events.items[i].kind == EVENT_DIED;
    }
    if (run->ticks % TICKS_PER_SECOND != 0 && run->outcome == FF_PLAYING)
        return;
    host_remember(host, "seconds", tally->seconds);
    host_remember(host, "shots", tally->shots);
    host_remember(host, "deaths", tally->deaths);
    if (run->outcome == FF_WON && ((const MagnetLevel *)run->level->definition)->ending) {
        host_remember(host, "escaped", 1);
        view->tallies = false;
    }
}

static void draw_line(const MagnetView *view, Vec2 at, double from, TextRole role, const char *text)
{
    Canvas *canvas = view->equipment.canvas;
    TextStyle style = theme_text(role, 1);
    style.align = ALIGN_CENTRE;
    canvas_push(canvas);
    canvas_fade(canvas, smoothstep(from, from + 0.7, view->ended));
    canvas_text(canvas, at, style, text);
    canvas_pop(canvas);
}

static void draw_figure(const MagnetView *view, Vec2 at, double from, const char *figure,
                        const char *label)
{
    draw_line(view, at, from, TEXT_HEADING, figure);
    draw_line(view, v2(at.x, at.y + 34), from, TEXT_SMALL, label);
}

/* A replay, or a level from elsewhere, has only its own figures to show. */
static Tally shown_tally(const MagnetView *view, const Run *run)
{
    const MagnetState *state = run->state;
    bool campaign = view_is_live(view) && view->level->id && view->tally.seconds > 0;
    return campaign ? view->tally
                    : (Tally){run->ticks * TICK_SECONDS, state->shots_fired, state->player.deaths};
}

void ending_draw(const MagnetView *view, const Moment *moment)
{
    Canvas *canvas = view->equipment.canvas;
    Vec2 size = moment->size;
    Tally tally = shown_tally(view, moment->run);
    double middle = size.x / 2, drawn = smoothstep(0.3, 1.6, view->ended);
    canvas_rect(canvas, rect(0, 0, size.x, 150 * drawn), color_fade(THEME_BACKGROUND, 0.9F));
    canvas_rect(canvas, rect(0, size.y - 200 * drawn, size.x, 200 * drawn),
                color_fade(THEME_BACKGROUND, 0.9F));
    draw_line(view, v2(middle, 58), 1.5, TEXT_TITLE, _("Outside"));
    draw_line(view, v2(middle, 114), 2.4, TEXT_BODY,
              _("We are one fewer. It is very quiet. Do write."));
    draw_figure(view, v2(middle - 240, size.y - 160), 3.6, text_of_time(tally.seconds).text,
                _("Time taken"));
    draw_figure(view, v2(middle, size.y - 160), 4.2, text_of_number(tally.shots).text,
                _("Shots fired"));
    draw_figure(view, v2(middle + 240, size.y - 160), 4.8, text_of_number(tally.deaths).text,
                _("Bodies used up"));
    if (view_is_live(view) && view->level->id)
        draw_line(view, v2(middle, size.y - 84), 5.8, TEXT_LABEL, _("The sandboxes are open."));
    if (view->ended > ENDING_SECONDS)
        host_prompt(view->equipment.host, DO_JUMP, _("Go on"));
}
