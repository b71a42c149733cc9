#include "editor/drafts.h"

#include "base/hash.h"
#include "base/text.h"
#include "engine/document.h"
#include "platform/folders.h"

#include <inttypes.h>
#include <string.h>

static const char *drafts_folder(Arena *arena)
{
    return arena_format(arena, "%s/drafts", folder_of_saves(arena));
}

Names drafts_list(Arena *arena)
{
    const char *folder = drafts_folder(arena);
    Names names = folder_list(folder, ".yaml", arena);
    for (int i = 0; i < names.count; i++)
        names.items[i] = arena_format(arena, "%s/%s", folder, names.items[i]);
    return names;
}

bool drafts_read(const char *file, Draft *draft, Arena *arena)
{
    Error error;
    char *text = file_read_text(file, DOCUMENT_MOST_BYTES, &error);
    const char *rest = text && text[0] == '#' ? strchr(text, '\n') : NULL;
    const Node *head =
        rest ? document_parse(arena_text(arena, text + 1, (size_t)(rest - text)), arena, &error)
             : NULL;
    const Node *origin = node_get(head, "draft of");
    bool sound = origin && origin->kind == NODE_SCALAR;
    if (sound)
        *draft = (Draft){arena_format(arena, "%s", file), origin->text,
                         arena_format(arena, "%s", rest + 1)};
    free(text);
    return sound;
}

const char *drafts_file_for(const char *origin, Arena *arena)
{
    double now = clock_seconds();
    uint64_t name =
        *origin ? hash_bytes(origin, strlen(origin), 0) : hash_bytes(&now, sizeof now, 0);
    return arena_format(arena, "%s/%016" PRIx64 ".yaml", drafts_folder(arena), name);
}

static void write_draft(void *context)
{
    Drafter *drafter = context;
    drafter->failed =
        !folder_make_for(drafter->file, &drafter->error) ||
        !file_write(drafter->file, drafter->contents, strlen(drafter->contents), &drafter->error);
}

void drafter_keep(Drafter *drafter, Draft draft)
{
    drafter_finish(drafter);
    if (!draft.text) {
        remove(draft.file);
        return;
    }
    TextBuilder contents = {0};
    text_add(&contents, "# draft of: ");
    text_add_quoted(&contents, draft.origin);
    text_add(&contents, "\n%s", draft.text);
    drafter->file = draft.file;
    drafter->contents = contents.text;
    task_start(&drafter->task, write_draft, drafter);
}

void drafter_finish(Drafter *drafter)
{
    task_collect(&drafter->task, true);
    free(drafter->contents);
    drafter->contents = NULL;
}
