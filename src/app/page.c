#include "app/page.h"

#include "platform/calendar.h"

enum { WIDEST_PAGE = 1360, HEADER_HEIGHT = 52, WIDEST_COLUMN = 720 };

Rect page_room(const App *app)
{
    return rect_around(v2_scale(app->size, 0.5), lesser(app->size.x - 2 * SPACE_XL, WIDEST_PAGE),
                       app->size.y - 2 * SPACE_L);
}

Rect page_begin(App *app, const char *title)
{
    Canvas *canvas = app->kit.canvas;
    double arrived = ui_screen(app->ui, app_screen_name(app));
    ui_backdrop(app->ui);
    canvas_push(canvas);
    canvas_translate(canvas, v2(0, (1 - arrived) * SPACE_M));
    Rect room = page_room(app), header = rect_cut_top(&room, HEADER_HEIGHT, SPACE_M);
    rect_cut_left(&header, HEADER_HEIGHT, SPACE_M);
    rect_cut_right(&header, HEADER_HEIGHT, SPACE_M);
    canvas_text_in(canvas, header, ui_text(app->ui, TEXT_HEADING), title);
    return room;
}

void page_end(App *app)
{
    Rect room = page_room(app);
    bool pressed = ui_icon_button(app->ui, rect(room.x, room.y, HEADER_HEIGHT, HEADER_HEIGHT),
                                  ICON_LEFT, _("Back"), false);
    canvas_pop(app->kit.canvas);
    if (!app->turned && (pressed || ui_take(app->ui, UI_BACK)))
        app_pop(app);
}

Rect page_column(const App *app, Rect room)
{
    return rect_around(rect_centre(room), lesser(room.w, WIDEST_COLUMN * app->settings.text_size),
                       room.h);
}

void page_text(App *app, Rect *column, TextRole role, Align align, const char *text)
{
    TextStyle style = ui_text(app->ui, role);
    style.width = column->w;
    style.align = align;
    Vec2 at = {column->x + column->w * (double)align / 2, column->y};
    rect_cut_top(column, canvas_paragraph(app->kit.canvas, at, style, text), SPACE_S);
}

void page_fitted(App *app, Rect box, TextStyle style, const char *text)
{
    canvas_text_fitted(app->kit.canvas, box, style, text);
}

void page_record(App *app, Rect row, const Record *record, int place, bool lit)
{
    Canvas *canvas = app->kit.canvas;
    TextStyle small = ui_text(app->ui, TEXT_SMALL), label = ui_text(app->ui, TEXT_LABEL);
    label.tabular = small.tabular = true;
    label.color = lit ? ui_accent(app->ui) : label.color;
    row = rect_inset(row, SPACE_M, 0);
    canvas_textf(canvas, rect_centre(rect_cut_left(&row, 2, small.size + SPACE_S)), small, "%d",
                 place + 1);
    Vec2 medal_at = rect_centre(rect_cut_right(&row, 28, SPACE_S));
    if (record->medal)
        medal_draw(canvas, record->medal, medal_at, 28);
    ShortText day = calendar_text(record->when, "%Y-%m-%d");
    const char *note = record->assisted ? _("assisted") : day.text;
    double width = canvas_text_width(canvas, small, note) + 2;
    if (record->assisted || width < row.w / 2)
        canvas_text_in(canvas, rect_cut_right(&row, width, SPACE_S), small, note);
    page_fitted(app, row, label, record->text);
}

void page_empty_record(App *app, Rect row)
{
    canvas_round_rect(app->kit.canvas, row, RADIUS_CONTROL,
                      color_mix(THEME_PANEL, THEME_CONTROL, 0.35F));
}

const char *page_name(const char *name)
{
    return name && *name ? _(name) : "";
}
