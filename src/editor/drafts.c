#include "editor/drafts.h"

#include "base/hash.h"
#include "base/text.h"
#include "engine/document.h"
#include "platform/calendar.h"

#include <string.h>

static const char *drafts_folder(Arena *arena)
{
    return arena_format(arena, "%s/drafts", folder_of_saves(arena));
}

static bool claim_file(const char *file, FolderLock *claim)
{
    Arena arena = {0};
    const char *name = path_name(file);
    bool claimed = folder_claim(drafts_folder(&arena), hash_bytes(name, strlen(name), 0), claim);
    arena_release(&arena);
    return claimed;
}

Names drafts_list(Arena *arena)
{
    const char *folder = drafts_folder(arena);
    Names names = folder_list(folder, ".yaml", arena), unclaimed = {names.items, 0};
    for (int i = 0; i < names.count; i++) {
        FolderLock claim;
        if (!claim_file(names.items[i], &claim))
            continue;
        folder_unlock(claim);
        unclaimed.items[unclaimed.count++] = arena_format(arena, "%s/%s", folder, names.items[i]);
    }
    return unclaimed;
}

bool drafts_read(const char *file, Draft *draft, Arena *arena, Error *error)
{
    char *text = file_read_text(file, DOCUMENT_MOST_BYTES, error);
    if (!text)
        return false;
    const char *rest = text[0] == '#' ? strchr(text, '\n') : NULL;
    const Node *head = rest ? document_parse(arena_text(arena, text + 1, (size_t)(rest - text)),
                                             arena, &(Error){0})
                            : NULL;
    const Node *origin = node_get(head, "draft of");
    bool sound = origin && origin->kind == NODE_SCALAR;
    if (sound)
        *draft = (Draft){arena_copy(arena, file), origin->text, arena_copy(arena, rest + 1)};
    else
        fail(error, "this is not a draft");
    free(text);
    return sound || fail_in(error, file);
}

/* Named by the time. A folder that cannot be made shows when the draft is written. */
static void claim_new_file(Drafter *drafter, Arena *arena)
{
    const char *folder = drafts_folder(arena);
    folder_make(folder, &(Error){0});
    for (long long when = (long long)calendar_now(); !drafter->file; when++) {
        const char *file = arena_format(arena, "%s/%lld.yaml", folder, when);
        if (!file_exists(file) && claim_file(file, &drafter->claim))
            drafter->file = file;
    }
}

static void write_draft(void *context)
{
    Drafter *drafter = context;
    drafter->failed =
        !folder_make_for(drafter->file, &drafter->error) ||
        !file_write(drafter->file, drafter->contents, strlen(drafter->contents), &drafter->error);
}

void drafter_let_go(Drafter *drafter)
{
    drafter_finish(drafter);
    if (drafter->file)
        folder_unlock(drafter->claim);
    drafter->file = NULL;
    drafter->failed = false;
}

static void remove_draft(Drafter *drafter)
{
    drafter_finish(drafter);
    if (drafter->file)
        remove(drafter->file);
    drafter_let_go(drafter);
}

bool drafter_adopt(Drafter *drafter, const char *file)
{
    FolderLock claim;
    if (!claim_file(file, &claim))
        return false;
    remove_draft(drafter);
    drafter->file = file;
    drafter->claim = claim;
    return true;
}

void drafter_keep(Drafter *drafter, const char *origin, const char *text, Arena *arena)
{
    if (!text) {
        remove_draft(drafter);
        return;
    }
    drafter_finish(drafter);
    if (!drafter->file)
        claim_new_file(drafter, arena);
    TextBuilder contents = {0};
    text_add(&contents, "# draft of: ");
    text_add_quoted(&contents, origin);
    text_add(&contents, "\n%s", text);
    drafter->contents = contents.text;
    task_start(&drafter->task, write_draft, drafter);
}

void drafter_finish(Drafter *drafter)
{
    task_collect(&drafter->task, true);
    free(drafter->contents);
    drafter->contents = NULL;
}
