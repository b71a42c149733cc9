#include "editor/sheet.h"

#include "engine/pack.h"

#include <string.h>

/* A text this small is checked within the frame. */
enum { CHECKED_AT_ONCE = 32 << 10 };

static void read_whole(void *context)
{
    Check *check = context;
    check->level = ff_level_parse(check->text, strlen(check->text), check->name, &check->fault);
}

static void take_check(Sheet *sheet)
{
    Check *check = &sheet->check;
    free(check->text);
    sheet->checked_version = check->version;
    sheet->faulty = !check->level;
    sheet->fault = check->fault;
    if (check->level) {
        ff_level_close(sheet->level);
        sheet->level = check->level;
        sheet->level_version = check->version;
    }
}

static void keep_checking(Sheet *sheet, bool wait)
{
    Check *check = &sheet->check;
    if (task_collect(&check->task, wait))
        take_check(sheet);
    if (task_is_busy(&check->task) || sheet->checked_version == sheet->manuscript->version)
        return;
    check->text = manuscript_text(sheet->manuscript);
    check->name = sheet->path;
    check->version = sheet->manuscript->version;
    if (wait || strlen(check->text) < CHECKED_AT_ONCE) {
        read_whole(check);
        take_check(sheet);
    } else {
        task_start(&check->task, read_whole, check);
    }
}

const Level *sheet_settle(Sheet *sheet)
{
    keep_checking(sheet, true);
    return sheet->faulty ? NULL : sheet->level;
}

bool sheet_is_unsaved(const Sheet *sheet)
{
    return sheet->manuscript->version != sheet->saved_version;
}

static void keep_drafting(Sheet *sheet)
{
    if (sheet->drafted_version == sheet->manuscript->version || task_is_busy(&sheet->drafter.task))
        return;
    /* Undo has brought back the work that a reload replaced. */
    if (sheet->displaced_file && sheet->displaced_version == sheet->manuscript->version &&
        drafter_adopt(&sheet->drafter, sheet->displaced_file))
        sheet->displaced_file = NULL;
    char *text = sheet_is_unsaved(sheet) ? manuscript_text(sheet->manuscript) : NULL;
    drafter_keep(&sheet->drafter, sheet->path, text, &sheet->arena);
    sheet->drafted_version = sheet->manuscript->version;
    free(text);
}

bool sheet_keep_draft(Sheet *sheet, Error *error)
{
    drafter_finish(&sheet->drafter);
    if (sheet->drafter.failed)
        sheet->drafted_version = 0;
    keep_drafting(sheet);
    drafter_finish(&sheet->drafter);
    *error = sheet->drafter.error;
    return !sheet->drafter.failed;
}

/* The text of a file, noting how its lines end so that saving can end them the same. */
static char *read_file(Sheet *sheet, const char *path, Error *error)
{
    size_t size;
    char *bytes = file_read(path, DOCUMENT_MOST_BYTES, &size, error);
    char *text = bytes ? text_decode(bytes, size, error) : NULL;
    if (text) {
        sheet->has_crlf = strstr(bytes, "\r\n");
        sheet->has_mark = strncmp(bytes, "\xef\xbb\xbf", 3) == 0;
    } else {
        fail_in(error, path);
    }
    free(bytes);
    return text;
}

static bool reload(Sheet *sheet)
{
    Error *fault = &sheet->file_fault;
    char *text = read_file(sheet, sheet->path, fault);
    Level *level = text ? ff_level_parse(text, strlen(text), sheet->path, fault) : NULL;
    unsigned before = sheet->manuscript->version;
    bool drafted = level && sheet_is_unsaved(sheet) && sheet_keep_draft(sheet, &(Error){0});
    if (level)
        manuscript_replace(sheet->manuscript, text);
    sheet->file_faulty = !level || !manuscript_commit(sheet->manuscript, 0, fault);
    /* Undo would not survive a crash, so the work that was replaced keeps its draft. */
    if (drafted && sheet->manuscript->version != before) {
        sheet->displaced_file = sheet->drafter.file;
        sheet->displaced_version = before;
        drafter_let_go(&sheet->drafter);
    }
    if (!sheet->file_faulty) {
        sheet->saved_version = sheet->manuscript->version;
        sheet->drafted_version = 0;
    }
    ff_level_close(level);
    free(text);
    return !sheet->file_faulty;
}

SheetNews sheet_update(Sheet *sheet)
{
    SheetNews news = SHEET_QUIET;
    if (*sheet->path && file_watch_changed(&sheet->watch, sheet->path) && reload(sheet))
        news = SHEET_RELOADED;
    keep_checking(sheet, false);
    if (task_collect(&sheet->drafter.task, false)) {
        if (sheet->drafter.failed && !sheet->draft_failed)
            news = SHEET_DRAFT_FAILED;
        sheet->draft_failed = sheet->drafter.failed;
    }
    keep_drafting(sheet);
    return news;
}

static bool begin(Sheet *sheet, const char *text, const char *path, Error *error)
{
    sheet->manuscript = manuscript_open(text, error);
    if (!sheet->manuscript)
        return path && fail_in(error, path);
    sheet->path = path ? file_absolute(path, &sheet->arena) : "";
    sheet->needs_home = !path || shipped_id(path, &sheet->arena);
    sheet->saved_version = sheet->drafted_version = sheet->manuscript->version;
    file_watch_accept(&sheet->watch, sheet->path);
    sheet_settle(sheet);
    return true;
}

static Sheet *unless_failed(Sheet *sheet, bool opened)
{
    if (!opened)
        sheet_close(sheet);
    return opened ? sheet : NULL;
}

static bool take_up(Sheet *sheet, const char *file)
{
    Arena arena = {0};
    Draft draft;
    bool taken = drafts_read(file, &draft, &arena, &(Error){0}) &&
                 strcmp(draft.origin, sheet->path) == 0 && drafter_adopt(&sheet->drafter, file);
    if (taken) {
        manuscript_replace(sheet->manuscript, draft.text);
        taken = manuscript_commit(sheet->manuscript, 0, &(Error){0});
    }
    if (taken)
        sheet->drafted_version = 0;
    else
        drafter_let_go(&sheet->drafter);
    sheet->recovered = sheet_is_unsaved(sheet);
    arena_release(&arena);
    return taken;
}

static void take_up_newest(Sheet *sheet)
{
    Names drafts = drafts_list(&sheet->arena);
    for (int i = drafts.count - 1; i >= 0 && !take_up(sheet, drafts.items[i]);)
        i--;
}

static bool begin_from_replay(Sheet *sheet, const char *text, Error *error)
{
    sheet->proof = replay_parse(text, error);
    Level *level = sheet->proof ? replay_open_level(sheet->proof, error) : NULL;
    bool begun = level && begin(sheet, level->header->source, NULL, error);
    ff_level_close(level);
    return begun;
}

static Sheet *open_as_saved(const char *path_or_id, Error *error)
{
    Sheet *sheet = NEW(Sheet, 1);
    const char *shipped = file_exists(path_or_id) ? NULL : shipped_path(path_or_id, &sheet->arena);
    const char *path = shipped ? shipped : path_or_id;
    char *text = read_file(sheet, path, error);
    bool opened = false;
    if (!text && !file_exists(path)) {
        suggest_shipped(path_or_id, error);
    } else if (text && text_is_replay(text)) {
        opened = begin_from_replay(sheet, text, error) || fail_in(error, path);
    } else if (text && begin(sheet, text, path, error)) {
        sheet->proof = replay_open(proof_path(path, &sheet->arena), &(Error){0});
        opened = true;
    }
    free(text);
    return unless_failed(sheet, opened);
}

Sheet *sheet_open(const char *path_or_id, Error *error)
{
    Sheet *sheet = open_as_saved(path_or_id, error);
    if (sheet && *sheet->path)
        take_up_newest(sheet);
    return sheet;
}

Sheet *sheet_new(const char *text, Error *error)
{
    Sheet *sheet = NEW(Sheet, 1);
    return unless_failed(sheet, begin(sheet, text, NULL, error));
}

static Sheet *orphan_of(Draft draft, Error *error)
{
    Sheet *sheet = sheet_new(draft.text, error);
    if (!sheet)
        return NULL;
    bool adopted = drafter_adopt(&sheet->drafter, arena_copy(&sheet->arena, draft.file));
    if (adopted)
        sheet->saved_version = 0;
    return unless_failed(sheet, adopted || fail(error, "this work is open in another window"));
}

Sheet *sheet_of_draft(const char *file, Error *error)
{
    Arena arena = {0};
    Draft draft;
    Sheet *sheet = NULL;
    if (drafts_read(file, &draft, &arena, error)) {
        sheet = open_as_saved(draft.origin, error);
        sheet = unless_failed(sheet, sheet && take_up(sheet, arena_copy(&sheet->arena, file)));
        /* Without a file that can be read, the draft becomes a level of its own. */
        sheet = sheet ? sheet : orphan_of(draft, error);
    }
    arena_release(&arena);
    return sheet;
}

void sheet_abandon(Sheet *sheet)
{
    sheet->saved_version = sheet->manuscript->version;
    sheet->drafted_version = 0;
}

void sheet_close(Sheet *sheet)
{
    if (!sheet)
        return;
    if (task_collect(&sheet->check.task, true))
        take_check(sheet);
    if (sheet->manuscript)
        sheet_keep_draft(sheet, &(Error){0});
    drafter_let_go(&sheet->drafter);
    manuscript_close(sheet->manuscript);
    ff_level_close(sheet->level);
    replay_close(sheet->proof);
    free(sheet->selected.items);
    arena_release(&sheet->arena);
    free(sheet);
}

bool sheet_is_selected(const Sheet *sheet, int passage)
{
    int serial = sheet->manuscript->passages.items[passage]->serial;
    return serial < sheet->selected.count && sheet->selected.items[serial];
}

void sheet_select(Sheet *sheet, int passage, bool selected)
{
    if (passage < 0)
        return;
    int serial = sheet->manuscript->passages.items[passage]->serial;
    while (sheet->selected.count <= serial)
        ARRAY_PUSH(&sheet->selected, false);
    sheet->selected.items[serial] = selected;
}

void sheet_select_none(Sheet *sheet)
{
    sheet->selected.count = 0;
}

int sheet_next_selected(const Sheet *sheet, int after)
{
    for (int i = after + 1; sheet->selected.count && i < sheet->manuscript->passages.count; i++)
        if (sheet_is_selected(sheet, i))
            return i;
    return -1;
}

int sheet_selected_count(const Sheet *sheet)
{
    int count = 0;
    for (int i = -1; (i = sheet_next_selected(sheet, i)) >= 0;)
        count++;
    return count;
}
