#include "editor/panel.h"

#include "base/hash.h"
#include "editor/patch.h"
#include "editor/screens.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ITEMS_SHOWN = 200, LONGEST_OPEN_LIST = 6, INDENT = 6 };

static void show_slot(Panel *panel, const Slot *slot);

static KeyPath path_within(KeyPath outer, const char *key)
{
    KeyPath path;
    snprintf(path.text, sizeof path.text, "%.200s%s%.50s", outer.text, *outer.text ? "." : "", key);
    return path;
}

static const Node *written(const Panel *panel, const Slot *slot)
{
    return manuscript_node(panel->shop->sheet->manuscript, slot->where, slot->path.text);
}

/* The least that can be written for a property. */
static void write_starter(const Property *property, TextBuilder *yaml)
{
    double least = property->least < property->most ? clamp(1, property->least, property->most) : 1;
    if (property->type == PROPERTY_LIST) {
        text_add(yaml, "[");
        write_starter(property->item, yaml);
        text_add(yaml, "]");
    } else if (property->type == PROPERTY_RECORD) {
        text_add(yaml, "{");
        for (int i = 0, count = 0; i < schema_count(property->schema); i++) {
            const Property *inner = schema_property(property->schema, i);
            if (!(inner->flags & REQUIRED))
                continue;
            text_add(yaml, "%s%s: ", count++ ? ", " : "", inner->key);
            write_starter(inner, yaml);
        }
        text_add(yaml, "}");
    } else if (property->type == PROPERTY_VECTOR) {
        double other = greater(property->least, 0);
        text_add(yaml, "%s", tidy_vector(v3(other, other, least)).text);
    } else {
        const char *starters[] = {[PROPERTY_BOOL] = "true",
                                  [PROPERTY_COLOR] = "\"#ffffff\"",
                                  [PROPERTY_TEXT] = "text",
                                  [PROPERTY_KEYWORD] =
                                      property->keywords ? property->keywords[0] : ""};
        text_add(yaml, "%s",
                 starters[property->type] ? starters[property->type] : tidy_number(least).text);
    }
}

/* Draws a row's label and its button to remove it, and returns what is left for a control. */
static Rect begin_row(Panel *panel, const Slot *slot, bool is_section)
{
    Ui *ui = panel->ui;
    Rect row = ui_row(ui, &panel->column);
    bool is_written = written(panel, slot);
    if (slot->property->help && rect_holds(row, panel->shop->pointer))
        panel->shop->help = slot->property->help;
    Rect button = rect_cut_right(&row, row.h * 0.7, 2);
    if (is_written && slot->removable) {
        UiArea area = ui_area(ui, button, "#remove");
        icon_draw(ui_canvas(ui), ICON_CROSS, rect_centre(button), button.w * 0.65,
                  color_mix(color_fade(THEME_MUTED, 0.7F), THEME_BAD, (float)area.glow));
        if (area.pressed) {
            panel_change(panel, slot);
            panel->change.kind = *slot->path.text ? CHANGE_SET : CHANGE_REMOVE_ITEM;
        }
    }
    if (is_section)
        return row;
    TextStyle style = ui_text(ui, is_written ? TEXT_LABEL : TEXT_BODY);
    style.color = is_written ? THEME_TEXT : THEME_MUTED;
    canvas_text_fitted(ui_canvas(ui), rect_cut_left(&row, row.w * 0.36, 2), style, slot->label);
    return row;
}

/* Returns whether the section is open. Short ones that the level mentions start so. */
static bool show_fold(Panel *panel, const Slot *slot, bool starts_open)
{
    uint64_t id = hash_bytes(slot->path.text, strlen(slot->path.text), (uint64_t)slot->where);
    uint64_t *fold = &panel->shop->folds[id % MOST_FOLDS];
    bool open = starts_open != (*fold == id);
    if (ui_item(panel->ui, begin_row(panel, slot, true), open ? ICON_DOWN : ICON_RIGHT, slot->label,
                NULL))
        *fold = *fold == id ? 0 : id;
    return open;
}

static bool show_adder(Panel *panel, Rect row)
{
    return ui_button(panel->ui, row, ICON_PLUS, _("Add"));
}

static bool is_hidden(const Panel *panel, const Schema *schema, const void *record,
                      const Property *property)
{
    const GameEditor *table = panel->shop->table;
    return property == schema_find(&level_header_schema, "format") ||
           property == schema_find(&level_header_schema, "game") ||
           (table->hides && table->hides(schema, record, property));
}

static void show_members(Panel *panel, const Slot *outer)
{
    const Schema *schema = outer->property->schema;
    for (int i = 0; i < schema_count(schema); i++) {
        const Property *property = schema_property(schema, i);
        if (!is_hidden(panel, schema, outer->value, property))
            show_slot(panel, &(Slot){property, property->key,
                                     (const char *)outer->value + property->offset, outer->where,
                                     path_within(outer->path, property->key),
                                     !(property->flags & REQUIRED)});
    }
}

static bool has_required(const Schema *schema)
{
    for (int i = 0; i < schema_count(schema); i++)
        if (schema_property(schema, i)->flags & REQUIRED)
            return true;
    return false;
}

static void show_items(Panel *panel, const Slot *slot)
{
    const Property *item = slot->property->item;
    AnyList list = property_list(slot->value);
    for (int i = 0; i < lesser_int(list.count, MOST_ITEMS_SHOWN); i++)
        show_slot(panel, &(Slot){item, text_of_number(i + 1).text,
                                 list.items + (size_t)i * property_size(item), slot->where,
                                 path_within(slot->path, text_of_number(i).text), true});
    if (!show_adder(panel, ui_row(panel->ui, &panel->column)))
        return;
    const Node *last = node_at(written(panel, slot), text_of_number(list.count - 1).text);
    Slot next = {.where = slot->where,
                 .path = path_within(slot->path, text_of_number(list.count).text)};
    if (last)
        node_write(last, panel_change(panel, &next));
    else
        write_starter(item, panel_change(panel, &next));
}

/* A top-level list of records, whose items are passages. */
static void show_passages(Panel *panel, const Slot *slot)
{
    const Manuscript *manuscript = panel->shop->sheet->manuscript;
    for (int i = 0, number = 0; i < manuscript->passages.count && number < MOST_ITEMS_SHOWN; i++) {
        const Passage *passage = manuscript->passages.items[i];
        if (passage->kind == PASSAGE_ITEM && passage->property == slot->property)
            show_slot(panel, &(Slot){slot->property->item, text_of_number(++number).text,
                                     passage->value, i, .removable = true});
    }
    if (show_adder(panel, ui_row(panel->ui, &panel->column))) {
        write_starter(slot->property->item, panel_change(panel, slot));
        panel->change.kind = CHANGE_ADD_ITEM;
    }
}

static void show_section(Panel *panel, const Slot *slot)
{
    const Property *property = slot->property;
    bool is_list = property->type == PROPERTY_LIST, is_written = written(panel, slot);
    bool of_passages = slot->where == AT_LEVEL && !strchr(slot->path.text, '.') &&
                       property_lists_records(property);
    if (!is_written && !of_passages && (is_list || has_required(property->schema))) {
        if (show_adder(panel, begin_row(panel, slot, false)))
            write_starter(property, panel_change(panel, slot));
        return;
    }
    bool is_short = !is_list || property_list(slot->value).count <= LONGEST_OPEN_LIST;
    if (!show_fold(panel, slot, is_written && property->key && is_short))
        return;
    double top = panel->column.y;
    panel->column = rect(panel->column.x + INDENT, top, panel->column.w - INDENT, 0);
    (of_passages ? show_passages : is_list ? show_items : show_members)(panel, slot);
    panel->column = rect(panel->column.x - INDENT, panel->column.y, panel->column.w + INDENT, 0);
    canvas_rect(ui_canvas(panel->ui),
                rect(panel->column.x, top, 2, panel->column.y - top - SPACE_XS), THEME_RAISED);
}

static void show_slot(Panel *panel, const Slot *slot)
{
    if (slot->property->type == PROPERTY_RECORD || slot->property->type == PROPERTY_LIST) {
        show_section(panel, slot);
        return;
    }
    uint64_t scope = hash_bytes(slot->path.text, strlen(slot->path.text), (uint64_t)slot->where);
    ui_push_scope(panel->ui, (int)(scope >> 33));
    panel_control(panel, slot, begin_row(panel, slot, false));
    ui_pop_scope(panel->ui);
}

static void show_level(Panel *panel)
{
    const Manuscript *manuscript = panel->shop->sheet->manuscript;
    const Schema *schema = manuscript->game->schema;
    for (int i = 0; i < schema_count(schema); i++) {
        const Property *property = schema_property(schema, i);
        if (!is_hidden(panel, schema, NULL, property))
            show_slot(panel,
                      &(Slot){property, property->key, manuscript_value(manuscript, property->key),
                              AT_LEVEL, path_within((KeyPath){""}, property->key),
                              !(property->flags & REQUIRED)});
    }
}

static void set_in(Editor *editor, const Change *change, int where)
{
    Workshop *shop = &editor->shop;
    Manuscript *manuscript = shop->sheet->manuscript;
    if (change->part >= 0 && manuscript_node(manuscript, where, change->path.text))
        manuscript_set(manuscript, where,
                       path_within(change->path, text_of_number(change->part).text).text,
                       text_of_number(change->number).text);
    else
        manuscript_set(manuscript, where, change->path.text, change->value.text);
    if (where != AT_LEVEL && shop->table->mend)
        shop->table->mend(editor->tool, where, change->path.text);
}

/* A change to one of the selected things is a change to all of its kind. */
static void make_change(Editor *editor, const Change *change)
{
    Sheet *sheet = editor->shop.sheet;
    Passage *const *passages = sheet->manuscript->passages.items;
    if (change->kind == CHANGE_ADD_ITEM)
        manuscript_add(sheet->manuscript, change->path.text, change->value.text);
    else if (change->kind == CHANGE_REMOVE_ITEM)
        manuscript_remove(sheet->manuscript, change->where);
    else if (change->where == AT_LEVEL || !sheet_is_selected(sheet, change->where) ||
             strcmp(change->path.text, "id") == 0)
        set_in(editor, change, change->where);
    else
        for (int i = -1; (i = sheet_next_selected(sheet, i)) >= 0;)
            if (passages[i]->property->item == passages[change->where]->property->item)
                set_in(editor, change, i);
    workshop_commit(&editor->shop);
}

/* Returns the item to show, or AT_LEVEL. */
static int show_tabs(Editor *editor, Rect *box)
{
    const Sheet *sheet = editor->shop.sheet;
    int first = sheet_next_selected(sheet, -1);
    while (first >= 0 && sheet->manuscript->passages.items[first]->kind != PASSAGE_ITEM)
        first = sheet_next_selected(sheet, first);
    editor->shows_level &= first == editor->first_selected;
    editor->first_selected = first;
    Rect row = rect_cut_top(box, ui_row_height(editor->shop.ui), SPACE_S);
    if (first < 0) {
        ui_section(editor->shop.ui, row, _("Level"));
        return AT_LEVEL;
    }
    char selection[64];
    snprintf(selection, sizeof selection, _("Selected: %d"), sheet_selected_count(sheet));
    int tab = editor->shows_level;
    ui_tabs(editor->shop.ui, row, &tab, (const char *[]){selection, _("Level")}, 2);
    editor->shows_level = tab;
    return tab ? AT_LEVEL : first;
}

void panel_show(Editor *editor, Rect box)
{
    Workshop *shop = &editor->shop;
    int where = show_tabs(editor, &box);
    Panel panel = {shop, shop->ui,
                   .column = ui_scroll_begin(shop->ui, box, where < 0 ? "level" : "item")};
    if (where == AT_LEVEL) {
        show_level(&panel);
    } else {
        const Passage *passage = shop->sheet->manuscript->passages.items[where];
        show_members(&panel,
                     &(Slot){passage->property->item, .value = passage->value, .where = where});
    }
    ui_scroll_end(shop->ui, panel.column.y);
    if (panel.change.kind != CHANGE_NONE)
        make_change(editor, &panel.change);
    free(panel.change.value.text);
}
