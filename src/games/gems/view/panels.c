#include "base/translate.h"
#include "games/gems/view/view.h"
#include "stage/host.h"
#include "ui/icons.h"
#include "ui/theme.h"

#include <stdio.h>

/* Canvas units. */
enum {
    COLUMN = 236,
    FOOT = 64,
    TIP = 60,
    BUTTON = 52,
    WIDTH_FOR_LEGEND = 1120,
    WIDTH_FOR_TITLE = 760
};

static const struct {
    const char *name, *deed;
} legends[GEM_KINDS] = {
    {N_("Red"), N_("Pushes its neighbours one cell away")},
    {N_("Yellow"), N_("Pulls in gems from across an empty cell")},
    {N_("Blue"), N_("Wakes its neighbours, then goes home")},
    {N_("Purple"), N_("Swaps with the nearest in line, or with its mover")},
    {N_("White"), N_("Too heavy to drag; never fires")},
    {N_("Grey"), N_("Too heavy to drag; passes a chain on")},
};

GemsLayout gems_layout(const GemsView *view, Vec2 size)
{
    GemsLayout layout = {0};
    Rect room =
        rect_inset(rect(0, 0, size.x, size.y), greater(SPACE_XL, (size.x - 1500) / 2), SPACE_L);
    if (view->equipment.purpose != PURPOSE_SHOWCASE) {
        room = rect(room.x, room.y, room.w, size.y - FOOT - room.y);
        layout.tip = rect_cut_bottom(&room, TIP * view->equipment.preferences->text_scale, 0);
        if (size.x >= WIDTH_FOR_LEGEND)
            layout.legend = rect_inset(rect_cut_right(&room, COLUMN, SPACE_L), 0, SPACE_M);
        if (size.x >= WIDTH_FOR_TITLE)
            layout.title = rect_inset(rect_cut_left(&room, COLUMN, SPACE_L), 0, SPACE_M);
    }
    for (int i = 0;
         i < GEMS_BUTTONS && layout.title.w > 0 && view->equipment.purpose == PURPOSE_PLAY; i++)
        layout.buttons[i] = rect(layout.title.x + i * (BUTTON + SPACE_S),
                                 layout.title.y + layout.title.h - BUTTON, BUTTON, BUTTON);
    layout.board = slate_fit(&view->level->puzzle.board, room);
    return layout;
}

static TextStyle style_of(const GemsView *view, TextRole role, double width)
{
    TextStyle style = theme_text(role, view->equipment.preferences->text_scale);
    style.width = width;
    return style;
}

static void write_lines(Canvas *canvas, Rect *column, TextStyle style, const char *text, double gap)
{
    rect_cut_top(column, canvas_paragraph(canvas, v2(column->x, column->y), style, text), gap);
}

/* A bead for each move of par, filled as the moves are made. */
static void draw_beads(const GemsView *view, Canvas *canvas, Rect *column)
{
    enum { ACROSS = 10, PITCH = 22, MOST = 30 };
    int par = view->level->par, beads = par ? lesser_int(greater_int(par, view->moves), MOST) : 0;
    for (int i = 0; i < beads; i++) {
        int row = i / ACROSS;
        Vec2 at = {column->x + 8 + i % ACROSS * PITCH, column->y + 8 + row * PITCH};
        Vec2 bead[] = {{at.x, at.y - 8}, {at.x + 7, at.y}, {at.x, at.y + 8}, {at.x - 7, at.y}};
        if (i >= par)
            canvas_circle(canvas, at, 3.5, THEME_MUTED);
        else if (i < view->moves)
            canvas_polygon(canvas, bead, 4, THEME_WARNING);
        else
            canvas_polygon_outline(canvas, bead, 4, 1.5, color_fade(THEME_MUTED, 0.7F));
    }
    int rows = (beads + ACROSS - 1) / ACROSS;
    rect_cut_top(column, rows * PITCH, SPACE_L);
}

static void draw_chain_count(const GemsView *view, Canvas *canvas, Rect column)
{
    const Playback *playback = &view->playback;
    int links = view->preview.move ? view->preview.turn.fired : playback_links_fired(playback);
    if (links < 2)
        return;
    TextStyle style = style_of(view, TEXT_LABEL, column.w);
    style.color = view->preview.move ? THEME_MUTED : THEME_WARNING;
    if (!view->preview.move)
        style.color.a = (float)(1 - smoothstep(1.5, 2, playback->clock - playback_end(playback)));
    canvas_textf(canvas, v2(column.x, column.y + style.size / 2), style, _("Chain of %d"), links);
}

static void draw_title(const GemsView *view, Canvas *canvas, Rect column)
{
    const LevelHeader *header = &view->level->header;
    TextStyle small = style_of(view, TEXT_SMALL, column.w);
    small.tracking = 0.06;
    if (header->chapter && *header->chapter)
        write_lines(canvas, &column, small, _(header->chapter), 0);
    write_lines(canvas, &column, style_of(view, TEXT_HEADING, column.w), _(header->name), SPACE_L);

    TextStyle large = style_of(view, TEXT_TITLE, 0), label = style_of(view, TEXT_BODY, 0);
    Rect line = rect_cut_top(&column, large.size, SPACE_S);
    Vec2 at = {line.x, line.y + line.h / 2};
    at.x += canvas_textf(canvas, at, large, "%d", view->moves) + SPACE_S;
    at.y += 0.36 * (large.size - label.size);
    label.color = THEME_MUTED;
    at.x += canvas_text(canvas, at, label, PLURAL("move", "moves", view->moves));
    if (view->level->par)
        canvas_textf(canvas, at, label, _(" · par %d"), view->level->par);
    draw_beads(view, canvas, &column);
    draw_chain_count(view, canvas, column);
}

static bool board_has_kind(const Board *board, GemKind kind)
{
    for (int gem = 0; gem < board->gems; gem++)
        if (board->kind_of[gem] == kind)
            return true;
    return false;
}

/* Without a column of its own, it explains only the gem under the hand. */
static void draw_legend(const GemsView *view, Canvas *canvas, Rect column, bool whole)
{
    const Board *board = &view->playback.last.after;
    int under = board->holds[view->hand.cursor];
    Rect icons = rect_cut_left(&column, 48, SPACE_S + SPACE_XS);
    /* Six entries fill the column, so they grow less than other text. */
    double scale = lesser(view->equipment.preferences->text_scale, 1.1);
    TextStyle name = theme_text(TEXT_LABEL, 0.9 * scale),
              deed = theme_text(TEXT_SMALL, 0.94 * scale);
    name.width = deed.width = column.w;
    for (GemKind kind = 0; kind < GEM_KINDS; kind++) {
        if (whole ? !board_has_kind(board, kind) : under < 0 || board->kind_of[under] != kind)
            continue;
        slate_enter(canvas, (SlateFit){{rect_centre(icons).x, column.y + 26}, 54});
        jewel_draw(canvas, kind, (JewelPose){0});
        canvas_pop(canvas);
        write_lines(canvas, &column, name, _(legends[kind].name), 0);
        write_lines(canvas, &column, deed, _(legends[kind].deed), SPACE_M);
    }
}

static void draw_buttons(const GemsView *view, Canvas *canvas, const Rect *buttons)
{
    const Icon icons[] = {ICON_UNDO, ICON_REDO, ICON_BULB};
    const bool enabled[] = {view->moves > 0, host_can_redo(view->equipment.host), true};
    for (int i = 0; i < GEMS_BUTTONS && buttons[i].w > 0; i++) {
        bool hovered = enabled[i] && view->hovered_button == GEMS_UNDO + i;
        canvas_round_rect(canvas, buttons[i], RADIUS_CONTROL, hovered ? THEME_RAISED : THEME_PANEL);
        icon_draw(canvas, icons[i], rect_centre(buttons[i]), 26,
                  enabled[i] ? THEME_TEXT : THEME_RAISED);
    }
}

static const char *hint_text(Hint hint)
{
    switch (hint.kind) {
    case HINT_THINKING:
        return _("Looking for a way…");
    case HINT_MOVE:
        return PLURAL("This move wins.", "Try this. The shortest way from here is %d moves.",
                      hint.count);
    case HINT_GO_BACK:
        return PLURAL(
            "There is no way on from here. Ask again to take back the last move.",
            "There is no way on from here. Ask again to go back %d moves, to where there was.",
            hint.count);
    case HINT_IMPOSSIBLE:
        return _("This puzzle has no solution.");
    default:
        return _("There are too many ways to try from here. Undo a few moves and ask again.");
    }
}

static void draw_tip(const GemsView *view, Canvas *canvas, Rect box)
{
    char text[512] = "";
    TextStyle style = style_of(view, TEXT_BODY, box.w);
    style.align = ALIGN_CENTRE;
    style.color = view->hint.kind == HINT_MOVE ? THEME_GOOD
                  : view->hint.kind            ? THEME_WARNING
                                               : style.color;
    if (view->hint.kind)
        snprintf(text, sizeof text, hint_text(view->hint), view->hint.count);
    const char *tip = view->level->tip && *view->level->tip ? _(view->level->tip) : "";
    const char *shown = view->hint.kind ? text : tip;
    double height = canvas_paragraph_height(canvas, style, shown);
    canvas_paragraph(canvas, v2(rect_centre(box).x, box.y + greater(box.h - height, 0) / 2), style,
                     shown);
}

static void add_prompts(const GemsView *view)
{
    Host *host = view->equipment.host;
    const Hand *hand = &view->hand;
    if (hand->by_keys || view->device == DEVICE_PAD) {
        host_prompt_stick(host, GEMS_LEFT, GEMS_RIGHT, GEMS_DOWN, GEMS_UP,
                          hand->gem < 0 ? _("Choose") : _("Tap to move, hold to look"));
        host_prompt(host, GEMS_GRAB,
                    hand->gem < 0 ? _("Pick up")
                    : hand->aim   ? _("Move")
                                  : _("Put down"));
        host_prompt(host, GEMS_NEXT, _("Next gem"));
    } else {
        host_prompt_glyphs(host, "mouse:left", _("Drag a gem"));
    }
    host_prompt(host, GEMS_UNDO, _("Undo"));
    if (host_can_redo(host))
        host_prompt(host, GEMS_REDO, _("Redo"));
    host_prompt(host, GEMS_HINT, view->hint.kind == HINT_GO_BACK ? _("Go back") : _("Hint"));
    host_prompt(host, ACTION_RESTART, _("Restart"));
}

void gems_draw_panels(const GemsView *view, const GemsLayout *layout)
{
    Canvas *canvas = view->equipment.canvas;
    if (layout->title.w > 0)
        draw_title(view, canvas, layout->title);
    if (layout->legend.w > 0)
        draw_legend(view, canvas, layout->legend, true);
    else if (layout->title.w > 0)
        draw_legend(view, canvas, rect_moved(layout->title, 0, layout->title.h - 3 * BUTTON),
                    false);
    if (layout->tip.w > 0)
        draw_tip(view, canvas, layout->tip);
    draw_buttons(view, canvas, layout->buttons);
    if (view->equipment.purpose == PURPOSE_PLAY && view->won < 0)
        add_prompts(view);
}
