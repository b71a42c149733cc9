/* The editor's first page: a new level of any game, unsaved work, and the levels there are. */
#include "editor/screens.h"

enum { MOST_SHELVES = 16 };

void library_free(Library *library)
{
    free(library->listings.items);
    arena_release(&library->arena);
    *library = (Library){.shelf = library->shelf};
}

static void describe(Library *library, Listing *listing, const char *text)
{
    Arena arena = {0};
    Error error;
    const Node *root = text ? document_parse(text, &arena, &error) : NULL;
    const Node *name = node_get(root, "name");
    listing->name = arena_copy(
        &library->arena, name && name->kind == NODE_SCALAR ? name->text : path_name(listing->path));
    listing->game = root ? game_of_document(root, &arena, &error) : NULL;
    arena_release(&arena);
}

static void describe_file(Library *library, Listing *listing)
{
    char *text = file_read_text(listing->path, DOCUMENT_MOST_BYTES, &(Error){0});
    describe(library, listing, text);
    free(text);
}

/* Unlike a pack, this lists levels with faults too: here is where they are mended. */
static void list_own(Library *library)
{
    Arena *arena = &library->arena;
    Names drafts = drafts_list(arena);
    for (int i = 0; i < drafts.count; i++) {
        Draft draft;
        Listing listing = {.path = drafts.items[i], .is_draft = true};
        bool is_read = drafts_read(listing.path, &draft, arena, &(Error){0});
        describe(library, &listing, is_read ? draft.text : NULL);
        ARRAY_PUSH(&library->listings, listing);
    }
    for (int game = 0; game < game_count(); game++) {
        const char *folder = folder_of_home_made(game_at(game), arena);
        Names names = folder_list(folder, ".yaml", arena);
        for (int i = 0; i < names.count; i++)
            ARRAY_PUSH(&library->listings,
                       (Listing){.path = arena_format(arena, "%s/%s", folder, names.items[i])});
    }
}

static void list_shipped(Library *library, const Game *game)
{
    Pack pack = {0};
    pack_add_shipped(&pack, game, &(Error){0});
    for (int i = 0; i < pack.entries.count; i++)
        ARRAY_PUSH(&library->listings,
                   (Listing){.path = arena_copy(&library->arena, pack.entries.items[i].path),
                             .name = arena_copy(&library->arena, pack.entries.items[i].name),
                             .game = game});
    pack_free(&pack);
}

static void open_or_complain(Editor *editor, Sheet *sheet, const Error *error)
{
    if (sheet)
        editor_take_sheet(editor, sheet);
    else
        editor_show_error(editor, error);
}

static const Game *show_games(Ui *ui, Rect row)
{
    const Game *chosen = NULL;
    for (int i = 0; i < game_count(); i++) {
        const GameView *view = view_of(game_at(i));
        Rect card = rect_cell(row, game_count(), row.h, SPACE_M, i);
        ui_set_accent(ui, view->accent);
        UiArea area = ui_card(ui, card, view->title);
        Rect label = rect_cut_bottom(&card, ui_row_height(ui), 0);
        Vec2 centre = {rect_centre(card).x, rect_centre(card).y + SPACE_S};
        canvas_circle(ui_canvas(ui), centre, 23 + 2 * area.glow, view->accent);
        icon_draw(ui_canvas(ui), ICON_PLUS, centre, 24, THEME_BACKGROUND);
        ui_label(ui, label, TEXT_LABEL, ALIGN_CENTRE, _(view->title));
        chosen = area.pressed ? view->game : chosen;
    }
    ui_set_accent(ui, THEME_ACCENT);
    return chosen;
}

static void show_shelves(Library *library, Ui *ui, Rect row)
{
    const char *labels[MOST_SHELVES] = {_("Yours")};
    int count = lesser_int(game_count() + 1, MOST_SHELVES);
    for (int i = 1; i < count; i++)
        labels[i] = _(view_of(game_at(i - 1))->title);
    if (!ui_tabs(ui, row, &library->shelf, labels, count) && library->loaded)
        return;
    library_free(library);
    if (library->shelf == 0)
        list_own(library);
    else
        list_shipped(library, game_at(library->shelf - 1));
    library->loaded = true;
}

/* A file is read only once its row is near the screen. */
static const Listing *show_listings(Library *library, Ui *ui, Rect box)
{
    if (library->listings.count == 0)
        ui_label(ui, box, TEXT_SMALL, ALIGN_CENTRE, _("The levels that you save will be here."));
    const Listing *chosen = NULL;
    Rect list = ui_scroll_begin(ui, box, "levels"), cell = list;
    for (int i = 0; i < library->listings.count; i++) {
        Listing *listing = &library->listings.items[i];
        cell = rect_cell(list, 2, ui_row_height(ui), SPACE_S, i);
        if (!listing->name && ui_is_near_sight(ui, cell))
            describe_file(library, listing);
        const char *detail = listing->is_draft ? _("Unsaved work")
                             : library->shelf  ? _("Edit a copy")
                             : listing->game   ? _(view_of(listing->game)->title)
                                               : "";
        if (i == 0 && listing->is_draft)
            ui_prefer_next(ui);
        ui_push_scope(ui, i);
        if (ui_item(ui, cell, listing->is_draft ? ICON_RESTART : ICON_PENCIL,
                    listing->name ? listing->name : "", detail))
            chosen = listing;
        ui_pop_scope(ui);
    }
    ui_scroll_end(ui, cell.y + cell.h + SPACE_S);
    return chosen;
}

void library_show(Editor *editor)
{
    Ui *ui = editor->shop.ui;
    Vec2 size = canvas_size(ui_canvas(ui));
    Rect room =
        rect_inset(rect(0, 0, size.x, size.y), greater((size.x - 1120) / 2, SPACE_XL), SPACE_L);
    ui_screen(ui, "editor's library");
    ui_backdrop(ui);
    Rect head = rect_cut_top(&room, ui_row_height(ui), SPACE_S);
    Rect back = rect_cut_left(&head, head.h, SPACE_M);
    ui_label(ui, head, TEXT_HEADING, ALIGN_LEFT, _("Make a level"));
    ui_section(ui, rect_cut_top(&room, SPACE_XL, 0), _("Start a new one"));
    const Game *game = show_games(ui, rect_cut_top(&room, 72 + ui_row_height(ui), SPACE_M));
    ui_section(ui, rect_cut_top(&room, SPACE_XL, 0), _("Or open one"));
    show_shelves(&editor->library, ui, rect_cut_top(&room, ui_row_height(ui), SPACE_M));
    const Listing *listing = show_listings(&editor->library, ui, room);
    editor->leaving = ui_icon_button(ui, back, ICON_LEFT, _("Back"), false) || ui_take(ui, UI_BACK);

    Error error;
    if (game)
        open_or_complain(editor, sheet_blank(game, &error), &error);
    else if (listing)
        open_or_complain(editor,
                         (listing->is_draft ? sheet_of_draft : sheet_open)(listing->path, &error),
                         &error);
}
