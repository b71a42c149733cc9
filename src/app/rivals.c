/* Other runs of the level being played: the ghost to race, and other ways through to watch. */
#include "app/session.h"
#include "base/file.h"
#include "base/hash.h"

#include <string.h>

static const char *way_path(App *app, const Session *session, const char *way)
{
    const char *proof = proof_path(session->outing.level->path, &app->scratch);
    return arena_format(&app->scratch, "%.*s%s.replay", (int)(strlen(proof) - strlen("replay")),
                        proof, way);
}

void session_find_ways(App *app, Session *session)
{
    const Level *level = session->outing.level;
    const char *proof = proof_path(level->path, &app->scratch);
    if (session->outing.mode || !file_exists(proof))
        return;
    session->has_proof = true;
    session->has_fast_run = file_exists(way_path(app, session, "fast"));
    const char *name = path_name(proof);
    size_t stem = strlen(name) - strlen("replay");
    Names files =
        folder_list(name > proof ? arena_text(&app->scratch, proof, (size_t)(name - proof)) : ".",
                    ".replay", &app->scratch);
    for (int i = 0; i < files.count && session->way_count < MOST_WAYS; i++) {
        int length = (int)strlen(files.items[i]) - (int)(stem + strlen(".replay"));
        if (length > 0 && strncmp(files.items[i], name, stem) == 0)
            snprintf(session->ways[session->way_count++].text, sizeof(ShortText), "%.*s", length,
                     files.items[i] + stem);
    }
}

static Ghost ghost_of(const App *app, const Session *session)
{
    Ghost wanted = app->settings.ghost;
    return wanted == GHOST_FAST && !session->has_fast_run ? GHOST_BEST : wanted;
}

static const char *ghost_path(App *app, const Session *session)
{
    Records best = profile_records(&app->profile, session->outing.level->hash);
    Ghost ghost = ghost_of(app, session);
    if (!(session->view->traits & VIEW_RACES_GHOST) || session->outing.rival)
        return "";
    if (ghost == GHOST_FAST)
        return way_path(app, session, "fast");
    return ghost == GHOST_BEST && best.count
               ? profile_replay_path(&app->profile, best.items, &app->scratch)
               : "";
}

void session_find_rival(App *app, Session *session)
{
    const char *path = ghost_path(app, session);
    uint64_t key = hash_bytes(path, strlen(path), 0);
    if (key != session->ghost_key) {
        Error ignored;
        replay_close(session->ghost);
        session->ghost = *path ? replay_open(path, &ignored) : NULL;
        session->ghost_key = key;
    }
    session->stage->host->moment.rival =
        session->outing.rival ? session->outing.rival : session->ghost;
}

static bool offers_ghosts(const Session *session)
{
    return (session->view->traits & VIEW_RACES_GHOST) && !session->outing.rival;
}

/* They would give a level away, so they wait until it has been won. */
static bool offers_ways(const App *app, const Session *session)
{
    Records best = profile_records(&app->profile, session->outing.level->hash);
    return session->way_count && best.count && !session->outing.campaign;
}

int rival_row_count(const App *app, const Session *session)
{
    return offers_ghosts(session) + offers_ways(app, session);
}

void show_rival_row(App *app, Session *session, int index, Rect row)
{
    if (index > 0 || !offers_ways(app, session)) {
        const char *const ghosts[] = {_("None"), _("My best"), _("Fast route")};
        int chosen = (int)ghost_of(app, session);
        if (ui_choice(app->ui, row, _("Ghost"), &chosen, ghosts,
                      session->has_fast_run ? GHOST_FAST + 1 : GHOST_FAST)) {
            app->settings.ghost = (Ghost)chosen;
            session_find_rival(app, session);
        }
        return;
    }
    const char *turn =
        session->way_count > 1
            ? arena_format(&app->scratch, "%d / %d", session->next_way + 1, session->way_count)
            : "";
    if (ui_item(app->ui, row, ICON_ROUTE, _("Another way"), turn)) {
        open_viewer_at(app, way_path(app, session, session->ways[session->next_way].text));
        session->next_way = (session->next_way + 1) % session->way_count;
    }
}
