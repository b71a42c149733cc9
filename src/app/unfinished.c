/* A run that is left in the middle waits on disk, and is written now and then while it is played.
 */
#include "app/session.h"
#include "base/file.h"

/* Seconds between writes in play. A long run makes a large file, so it waits for a share of its
 * length. */
static const struct {
    double least_wait, most_wait, share;
} tuning = {.least_wait = 5, .most_wait = 60, .share = 1.0 / 60};

static const char *start_of_path(App *app, const Game *game, const Mode *mode, const Level *level)
{
    ShortText hash = text_of_hash(mode ? 0 : level->hash);
    return arena_format(&app->scratch, "%s/unfinished/%s-%s", app->profile.folder, game->name,
                        mode ? mode->id : hash.text);
}

/* What a newer version left there stays as it is, and this one's run goes beside it. */
static const char *own_path(const char *start, const Game *game, Arena *arena)
{
    const char *path = arena_format(arena, "%s.replay", start);
    for (int number = 2; replay_file_is_newer(path, game); number++)
        path = arena_format(arena, "%s.older-%d.replay", start, number);
    return path;
}

const char *unfinished_path(App *app, const Game *game, const Mode *mode, const Level *level)
{
    return own_path(start_of_path(app, game, mode, level), game, &app->scratch);
}

static bool resumes(const Session *session)
{
    const Outing *outing = &session->outing;
    return (session->view->traits & VIEW_RESUMES) && !outing->campaign && !outing->seeded;
}

/* A hint changes no state, but its mark must be kept too. */
static uint64_t hash_as_kept(const Replay *replay)
{
    return replay->last_hash ^ replay->assisted;
}

/* One that is missing, or was made under other rules, is simply not used. */
void session_find_unfinished(App *app, Session *session)
{
    if (!resumes(session))
        return;
    const Level *level = session->outing.level;
    Replay *replay =
        replay_open(unfinished_path(app, level->game, session->outing.mode, level), &(Error){0});
    if (!replay || replay->game != level->game || !replay_is_current(replay, level)) {
        replay_close(replay);
        return;
    }
    session->unfinished = replay;
    session->unfinished_hash = hash_as_kept(replay);
    stage_resume(session->stage, replay);
}

static void write_unfinished(void *context)
{
    Bookmark *mark = context;
    const char *path = own_path(mark->start, mark->game, &mark->arena);
    mark->written = !mark->replay || (folder_make_for(path, &mark->error) &&
                                      replay_save(mark->replay, path, &mark->error));
    if (!mark->replay)
        remove(path);
    replay_close(mark->replay);
    arena_release(&mark->arena);
}

/* In play, a disk that stays full is mentioned once. */
static void collect_write(App *app, Bookmark *mark, bool wait)
{
    if (!task_collect(&mark->task, wait))
        return;
    if (wait || !mark->failed)
        app_report_write(app, mark->written, &mark->error);
    mark->failed = !mark->written;
}

/* A run that is lost but not concluded can still be rewound. */
static bool is_settled(const Session *session)
{
    return session->concluded || session->stage->run->outcome == FF_WON;
}

static void start_write(App *app, Session *session, bool even_unchanged)
{
    const Stage *stage = session->stage;
    if (!resumes(session) || stage->resuming)
        return;
    bool begun = stage->run->ticks > 0 || session->outing.mode;
    /* What is there now was left by another session. */
    if (!begun && !session->unfinished_hash)
        return;
    bool kept = begun && !is_settled(session);
    uint64_t hash = kept ? hash_as_kept(stage->recording) : 0;
    if (kept && hash == session->unfinished_hash && !even_unchanged)
        return;
    session->unfinished_hash = hash;
    const Level *level = session->outing.level;
    Bookmark *mark = &session->bookmark;
    mark->game = level->game;
    mark->start =
        arena_copy(&mark->arena, start_of_path(app, level->game, session->outing.mode, level));
    mark->replay = kept ? replay_copy(stage->recording) : NULL;
    mark->waited = 0;
    task_start(&mark->task, write_unfinished, mark);
}

void session_keep_unfinished(App *app, Session *session)
{
    collect_write(app, &session->bookmark, true);
    start_write(app, session, session->bookmark.failed);
    collect_write(app, &session->bookmark, true);
}

void session_tend_unfinished(App *app, Session *session)
{
    Bookmark *mark = &session->bookmark;
    collect_write(app, mark, false);
    if (session->phase != PHASE_LIVE || is_settled(session) || task_is_busy(&mark->task))
        return;
    mark->waited += app->seconds;
    double length = session->stage->run->ticks * TICK_SECONDS;
    if (app->still ||
        mark->waited > clamp(length * tuning.share, tuning.least_wait, tuning.most_wait))
        start_write(app, session, false);
}
