/* The commands that every game shares, and the questions that they ask. */
#include "editor/screens.h"

#include <stdio.h>

static bool save(Editor *editor)
{
    Sheet *sheet = editor->shop.sheet;
    Error error;
    if (!sheet_save(sheet, &error)) {
        editor_show_error(editor, &error);
        return false;
    }
    char text[400];
    snprintf(text, sizeof text,
             sheet_is_proved(sheet) ? _("Saved with its proof: %s") : _("Saved: %s"), sheet->path);
    ui_toast(editor->shop.ui, TOAST_GOOD, text);
    return true;
}

static void share(Editor *editor)
{
    Error error;
    editor->shared_path = sheet_share(editor->shop.sheet, &error);
    if (editor->shared_path)
        editor->question = ASK_SHARED;
    else
        editor_show_error(editor, &error);
}

static void search(Editor *editor)
{
    Workshop *shop = &editor->shop;
    const Level *level = sheet_settle(shop->sheet);
    if (task_is_busy(&shop->finder.task)) {
        finder_call_off(&shop->finder);
    } else if (level) {
        finder_start(&shop->finder, level, 0, shop->table->solver_options);
        editor->routes_taken = 0;
    } else {
        editor_show_error(editor, &shop->sheet->fault);
    }
}

static void leave(Editor *editor)
{
    if (sheet_is_unsaved(editor->shop.sheet))
        editor->question = ASK_LEAVE;
    else
        editor_take_sheet(editor, NULL);
}

static bool icon_command(Workshop *shop, Rect *bar, Icon icon, const char *tip, const char *chord,
                         bool enabled)
{
    char text[128];
    snprintf(text, sizeof text, "%s  (%s)", tip, chord);
    ui_set_enabled(shop->ui, enabled);
    bool pressed =
        ui_icon_button(shop->ui, rect_cut_left(bar, bar->h * 1.2, SPACE_XS), icon, text, false);
    ui_set_enabled(shop->ui, true);
    return enabled && (pressed || workshop_chord(shop, chord));
}

static Rect cut_button(Workshop *shop, Rect *bar, const char *label)
{
    double width = canvas_text_width(shop->kit->canvas, ui_text(shop->ui, TEXT_LABEL), label);
    return rect_cut_right(bar, width + 1.9 * bar->h, SPACE_S);
}

static void show_name(Workshop *shop, Rect *bar)
{
    Manuscript *manuscript = shop->sheet->manuscript;
    char name[256];
    snprintf(name, sizeof name, "%s", *(const char *const *)manuscript_value(manuscript, "name"));
    Rect field = rect_cut_left(bar, lesser(8 * bar->h, bar->w * 0.6), SPACE_S);
    if (ui_text_field(shop->ui, field, "#name", name, sizeof name) && *name) {
        manuscript_set_text(manuscript, AT_LEVEL, "name", name);
        workshop_commit(shop);
    }
    canvas_round_rect_outline(shop->kit->canvas, field, RADIUS_SMALL, 1,
                              color_fade(THEME_TEXT, 0.14F));
    if (!sheet_is_unsaved(shop->sheet))
        return;
    canvas_circle(shop->kit->canvas, rect_centre(rect_cut_left(bar, SPACE_M, 2)), 4, THEME_WARNING);
    ui_label(shop->ui, *bar, TEXT_SMALL, ALIGN_LEFT, _("Unsaved"));
}

static void show_proving(Editor *editor, Rect *bar)
{
    Workshop *shop = &editor->shop;
    bool here = shop->table->start_here && workshop_chord(shop, "Shift+P");
    if (ui_main_button(shop->ui, cut_button(shop, bar, _("Play (P)")), ICON_PLAY, _("Play (P)")) ||
        workshop_chord(shop, "P") || here)
        trial_begin(editor, here);
    bool busy = task_is_busy(&shop->finder.task);
    const char *label = busy ? _("Stop (R)") : _("Find a route (R)");
    if (finder_can_solve(shop->sheet->manuscript->game) && !shop->table->solves_at_once &&
        (ui_button(shop->ui, cut_button(shop, bar, _("Find a route (R)")),
                   busy ? ICON_STOP : ICON_ROUTE, label) ||
         workshop_chord(shop, "R")))
        search(editor);
    if (ui_button(shop->ui, cut_button(shop, bar, _("Share")), ICON_SHARE, _("Share")) ||
        workshop_chord(shop, "Ctrl+E"))
        share(editor);
}

void toolbar_show(Editor *editor, Rect bar)
{
    Workshop *shop = &editor->shop;
    Manuscript *manuscript = shop->sheet->manuscript;
    bool at_rest = !shop->input->held[KEY_MOUSE_LEFT];
    editor->closes = icon_command(shop, &bar, ICON_LEFT, _("All levels"), "Ctrl+W", true);
    editor->saves |= icon_command(shop, &bar, ICON_SAVE, _("Save"), "Ctrl+S", true);
    if (icon_command(shop, &bar, ICON_UNDO, _("Undo"), "Ctrl+Z", manuscript_can_undo(manuscript)) &&
        at_rest)
        manuscript_undo(manuscript);
    if ((icon_command(shop, &bar, ICON_REDO, _("Redo"), "Ctrl+Y",
                      manuscript_can_redo(manuscript)) ||
         workshop_chord(shop, "Ctrl+Shift+Z")) &&
        at_rest)
        manuscript_redo(manuscript);
    rect_cut_left(&bar, SPACE_S, 0);
    show_proving(editor, &bar);
    show_name(shop, &bar);
    /* A pad has no pointer, but must be able to get out again. */
    editor->closes |= shop->input->now.pressed[key_parse("pad:b")];
}

static void ask_to_restore(Editor *editor)
{
    /* Back gives the last answer, so that one must lose nothing. */
    const char *answers[] = {_("Restore it"), _("Use the saved level"), _("Cancel")};
    int answer = ui_dialog(editor->shop.ui, _("Unsaved work"),
                           _("This level has changes from last time that were never saved."),
                           answers, COUNT_OF(answers));
    if (answer == 1)
        manuscript_undo(editor->shop.sheet->manuscript);
    if (answer >= 0)
        editor->question = ASK_NOTHING;
    if (answer == 2)
        editor_take_sheet(editor, NULL);
}

static void ask_to_save(Editor *editor)
{
    const char *answers[] = {_("Save"), _("Discard"), _("Cancel")};
    int answer = ui_dialog(editor->shop.ui, _("Save this level?"),
                           _("It has changes that are not saved."), answers, COUNT_OF(answers));
    if (answer >= 0)
        editor->question = ASK_NOTHING;
    if (answer == 1)
        sheet_abandon(editor->shop.sheet);
    if (answer == 1 || (answer == 0 && save(editor)))
        editor_take_sheet(editor, NULL);
}

static void tell_of_sharing(Editor *editor)
{
    char text[1400];
    snprintf(text, sizeof text,
             _("Send this one file. Whoever gets it can drop it on Fivefold's window.\n\n%s"),
             editor->shared_path);
    if (ui_dialog(editor->shop.ui, _("Ready to share"), text, (const char *[]){_("Done")}, 1) == 0)
        editor->question = ASK_NOTHING;
}

void toolbar_conclude(Editor *editor)
{
    if (editor->saves)
        save(editor);
    if (editor->closes && !editor->question)
        leave(editor);
    else if (editor->question == ASK_RESTORE)
        ask_to_restore(editor);
    else if (editor->question == ASK_LEAVE)
        ask_to_save(editor);
    else if (editor->question == ASK_SHARED)
        tell_of_sharing(editor);
}
