/* Saving a level, and its proof; sharing both as one file. */
#include "base/translate.h"
#include "editor/sheet.h"
#include "engine/pack.h"
#include "platform/folders.h"

#include <ctype.h>
#include <string.h>

const char *folder_of_home_made(const Game *game, Arena *arena)
{
    return arena_format(arena, "%s/levels/%s", folder_of_saves(arena), game->name);
}

/* "My first level!" becomes "my-first-level". */
static ShortText stem_of_name(const char *text)
{
    enum { LONGEST = 60 };
    const unsigned char *name = (const unsigned char *)text;
    ShortText stem = {0};
    size_t length = 0;
    for (; name && *name && (length < LONGEST || continues_character((char)*name)); name++)
        if (*name >= 0x80 || isalnum(*name))
            stem.text[length++] = (char)(*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name);
        else if (length && stem.text[length - 1] != '-')
            stem.text[length++] = '-';
    if (length && stem.text[length - 1] == '-')
        stem.text[length - 1] = '\0';
    return length ? stem : (ShortText){"level"};
}

static ShortText stem_of(const Sheet *sheet)
{
    return stem_of_name(*(const char *const *)manuscript_value(sheet->manuscript, "name"));
}

/* "untitled", "untitled-2" and so on, followed by `ending`. */
static bool is_untitled(const char *name, const char *ending)
{
    ShortText stem = stem_of_name(_("Untitled"));
    if (strncmp(name, stem.text, strlen(stem.text)) != 0)
        return false;
    name += strlen(stem.text);
    return strcmp(name + strspn(name, "-0123456789"), ending) == 0;
}

/* Whether the editor named its file before the level had a name, and the level has one now. */
static bool has_outgrown_its_file(Sheet *sheet, const char *home)
{
    const char *name = path_name(sheet->path);
    return is_untitled(name, ".yaml") && !is_untitled(stem_of(sheet).text, "") &&
           file_same(sheet->path, arena_format(&sheet->arena, "%s/%s", home, name));
}

static const char *unused_path(Sheet *sheet, const char *folder, const char *ending, Error *error)
{
    const char *start = arena_format(&sheet->arena, "%s/%s", folder, stem_of(sheet).text);
    return folder_make(folder, error) ? path_unused(start, ending, &sheet->arena) : NULL;
}

static bool write_text(const Sheet *sheet, const char *path, Error *error)
{
    char *text = manuscript_text(sheet->manuscript);
    TextBuilder bytes = {0};
    text_add(&bytes, "%s", sheet->has_mark ? "\xef\xbb\xbf" : "");
    for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
        text_append(&bytes, line, strcspn(line, "\n"));
        text_add(&bytes, "%s", sheet->has_crlf ? "\r\n" : "\n");
    }
    bool written = file_write(path, bytes.text, bytes.length, error);
    free(bytes.text);
    free(text);
    return written;
}

/* Playing it again shows that it still wins, and puts the level's present text inside it. */
static Replay *played_again(const Level *level, const Replay *replay, Error *error)
{
    Replay *again = replay_of_script(level, replay->seed, &replay->script, replay->ticks, error);
    if (again && again->outcome == FF_WON) {
        again->assisted = replay->assisted;
        return again;
    }
    if (again)
        fail(error, "%s", _("The proof no longer wins this level."));
    replay_close(again);
    return NULL;
}

static bool write_proof(const Sheet *sheet, const char *path, Error *error)
{
    if (replay_file_is_newer(path, sheet->level->game))
        return fail(error, "it was written by a newer version of Fivefold") || fail_in(error, path);
    Replay *proof = played_again(sheet->level, sheet->proof, error);
    bool written = proof && replay_save(proof, path, error);
    replay_close(proof);
    return written;
}

bool sheet_is_proved(const Sheet *sheet)
{
    return sheet->level && !sheet->faulty && sheet->proof && sheet->proof->outcome == FF_WON &&
           replay_is_current(sheet->proof, sheet->level);
}

void sheet_offer_proof(Sheet *sheet, const Replay *replay)
{
    if (!sheet->level || replay->outcome != FF_WON || !replay_is_current(replay, sheet->level) ||
        (sheet_is_proved(sheet) && sheet->proof->ticks <= replay->ticks))
        return;
    Replay *copy = played_again(sheet->level, replay, &(Error){0});
    if (copy) {
        replay_close(sheet->proof);
        sheet->proof = copy;
    }
}

/* A version that could not be reloaded is still someone's work. */
static bool set_faulty_file_aside(Sheet *sheet, Error *error)
{
    size_t size;
    bool in_the_way = sheet->file_faulty && !sheet->needs_home;
    char *bytes = in_the_way ? file_read(sheet->path, DOCUMENT_MOST_BYTES, &size, error) : NULL;
    bool kept = !bytes || file_write(arena_format(&sheet->arena, "%s.faulty", sheet->path), bytes,
                                     size, error);
    free(bytes);
    return kept;
}

bool sheet_save(Sheet *sheet, Error *error)
{
    const char *path = sheet->path;
    const char *home = folder_of_home_made(sheet->manuscript->game, &sheet->arena);
    bool moves = has_outgrown_its_file(sheet, home);
    if (sheet->needs_home || moves)
        path = unused_path(sheet, home, ".yaml", error);
    if (!path || !set_faulty_file_aside(sheet, error) || !write_text(sheet, path, error))
        return false;
    if (moves) {
        rename(proof_path(sheet->path, &sheet->arena), proof_path(path, &sheet->arena));
        remove(sheet->path);
    }
    drafter_keep(&sheet->drafter, sheet->path, NULL, &sheet->arena);
    sheet->path = file_absolute(path, &sheet->arena);
    sheet->needs_home = sheet->file_faulty = false;
    sheet->saved_version = sheet->drafted_version = sheet->manuscript->version;
    file_watch_accept(&sheet->watch, path);
    sheet_settle(sheet);
    return !sheet_is_proved(sheet) || write_proof(sheet, proof_path(path, &sheet->arena), error);
}

const char *sheet_share(Sheet *sheet, Error *error)
{
    const Level *level = sheet_settle(sheet);
    if (!level) {
        *error = sheet->fault;
        return NULL;
    }
    bool proved = sheet_is_proved(sheet);
    if (!proved && !level->header->endless) {
        fail(error, "%s",
             _("Win the level first, or let the solver win it: a shared level carries its proof."));
        return NULL;
    }
    const char *folder = arena_format(&sheet->arena, "%s/shared", folder_of_saves(&sheet->arena));
    const char *path = unused_path(sheet, folder, proved ? ".replay" : ".yaml", error);
    return path && (proved ? write_proof : write_text)(sheet, path, error) ? path : NULL;
}
