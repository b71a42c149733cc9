/* Ids, and the links that go by them. */
#include "base/translate.h"
#include "editor/patch.h"
#include "editor/space/arrange.h"
#include "world/roles.h"

#include <ctype.h>
#include <string.h>

static void note_ids(const Thing *thing, json_t *taken)
{
    if (thing->id)
        json_object_set_new(taken, thing->id, json_true());
    for (int i = 0; i < thing->things.count; i++)
        note_ids(&thing->things.items[i], taken);
}

static json_t *ids_in(const Manuscript *manuscript)
{
    json_t *taken = json_object();
    for (int i = 0; i < manuscript->passages.count; i++)
        if (thing_in(manuscript, i))
            note_ids(thing_in(manuscript, i), taken);
    return taken;
}

/* "plate", then "plate2". A hyphen before the number is left to the copies that `repeat` makes. */
static const char *unused_id(const char *wanted, json_t *taken, Arena *arena)
{
    int stem = (int)strlen(wanted);
    while (stem > 1 && isdigit((unsigned char)wanted[stem - 1]))
        stem--;
    const char *id = wanted;
    for (int number = 2; json_object_get(taken, id); number++)
        id = arena_format(arena, "%.*s%d", stem, wanted, number);
    json_object_set_new(taken, id, json_true());
    return id;
}

typedef struct Renaming {
    Manuscript *manuscript;
    json_t *taken, *new_ids;
    Arena arena;
} Renaming;

static void give_ids(Renaming *renaming, int passage, const Thing *thing, const char *within)
{
    Arena *arena = &renaming->arena;
    if (thing->id) {
        const char *id = unused_id(thing->id, renaming->taken, arena);
        json_object_set_new(renaming->new_ids, thing->id, json_string(id));
        manuscript_set_text(renaming->manuscript, passage, arena_format(arena, "%sid", within), id);
    }
    for (int i = 0; i < thing->things.count; i++)
        give_ids(renaming, passage, &thing->things.items[i],
                 arena_format(arena, "%sthings.%d.", within, i));
}

static void follow_id(Renaming *renaming, int passage, const char *path, const char *old)
{
    const char *id = old ? json_string_value(json_object_get(renaming->new_ids, old)) : NULL;
    if (id)
        manuscript_set_text(renaming->manuscript, passage, path, id);
}

static void follow_ids(Renaming *renaming, int passage, const Thing *thing, const char *within)
{
    Arena *arena = &renaming->arena;
    follow_id(renaming, passage, arena_format(arena, "%steleport", within), thing->teleport);
    for (int i = 0; i < thing->needs.count; i++)
        follow_id(renaming, passage, arena_format(arena, "%sneeds.%d", within, i),
                  thing->needs.items[i]);
    for (int i = 0; i < thing->things.count; i++)
        follow_ids(renaming, passage, &thing->things.items[i],
                   arena_format(arena, "%sthings.%d.", within, i));
}

void arrange_copy(Figures *figures, TextBuilder *lines)
{
    const Manuscript *manuscript = figures->sheet->manuscript;
    for (int i = -1; (i = sheet_next_selected(figures->sheet, i)) >= 0;) {
        const Passage *passage = manuscript->passages.items[i];
        if (passage->kind != PASSAGE_ITEM)
            continue;
        text_add(lines, "%s ", passage->property->key);
        node_write(passage->root, lines);
        text_add(lines, "\n");
    }
}

void arrange_paste(Figures *figures, const char *lines)
{
    Sheet *sheet = figures->sheet;
    Manuscript *manuscript = sheet->manuscript;
    Renaming renaming = {manuscript, ids_in(manuscript), json_object(), {0}};
    sheet_select_none(sheet);
    for (; *lines; lines += line_end(lines, 0)) {
        size_t space = strcspn(lines, " ");
        const char *list = arena_text(&renaming.arena, lines, space);
        const char *item =
            arena_text(&renaming.arena, lines + space + 1, strcspn(lines + space + 1, "\n"));
        /* What was copied from another game's level may have no list here. */
        if (schema_find(manuscript->game->schema, list))
            sheet_select(sheet, manuscript_add(manuscript, list, item), true);
    }
    for (int pass = 0; pass < 2; pass++)
        for (int i = -1; (i = sheet_next_selected(sheet, i)) >= 0;)
            if (thing_in(manuscript, i))
                (pass ? follow_ids : give_ids)(&renaming, i, thing_in(manuscript, i), "");
    json_decref(renaming.taken);
    json_decref(renaming.new_ids);
    arena_release(&renaming.arena);
}

static const char *id_for(Manuscript *manuscript, int passage, const char *wanted)
{
    if (thing_in(manuscript, passage)->id)
        return thing_in(manuscript, passage)->id;
    json_t *taken = ids_in(manuscript);
    const char *id = unused_id(wanted, taken, &manuscript->arena);
    manuscript_set_text(manuscript, passage, "id", id);
    json_decref(taken);
    return id;
}

bool thing_starts_links(const Thing *thing)
{
    return thing && (thing->teleport || thing_is_railed(thing));
}

bool arrange_link(Figures *figures, int from, int to, Error *error)
{
    Manuscript *manuscript = figures->sheet->manuscript;
    const Thing *source = thing_in(manuscript, from), *target = thing_in(manuscript, to);
    if (!thing_starts_links(source) || !target || from == to)
        return fail(error, "%s",
                    _("Link a plate to a door or a goal, or a teleporter to its exit."));
    if (source->repeat.count > 1 ||
        (source->teleport && (target->repeat.count > 1 || target->shape == SHAPE_GROUP)))
        return fail(error, "%s",
                    _("A link cannot tell the copies of a thing apart; use the panel."));
    if (source->teleport) {
        manuscript_set_text(manuscript, from, "teleport", id_for(manuscript, to, "exit"));
        return true;
    }
    if (!target->goal && v3_length(target->door) == 0)
        return fail(error, "%s", _("A plate can open a door or a goal, and that is neither."));
    const char *id = id_for(manuscript, from, source->plate > 0 ? "plate" : "door");
    int at = 0, count = target->needs.count;
    while (at < count && !(target->needs.items[at] && strcmp(target->needs.items[at], id) == 0))
        at++;
    char path[32];
    snprintf(path, sizeof path, "needs.%d", at);
    if (at == count)
        manuscript_set_text(manuscript, to, path, id);
    else
        manuscript_set(manuscript, to, count == 1 ? "needs" : path, NULL);
    return true;
}
