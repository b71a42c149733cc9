#include "app/session.h"
#include "base/file.h"
#include "platform/calendar.h"

#include <string.h>

const char *unfinished_path(App *app, const Game *game, const Mode *mode, const Level *level)
{
    ShortText hash = text_of_hash(mode ? 0 : level->hash);
    const char *name = mode ? mode->id : hash.text;
    return profile_resume_path(
        &app->profile, arena_format(&app->scratch, "%s-%s", game->name, name), &app->scratch);
}

static const char *unfinished_path_of(App *app, const Session *session)
{
    const Outing *outing = &session->outing;
    bool resumes = (session->view->traits & VIEW_RESUMES) && !outing->campaign && !outing->seeded;
    return resumes ? unfinished_path(app, outing->level->game, outing->mode, outing->level) : NULL;
}

/* One that is missing, or was made under other rules, is simply not used. */
static Replay *current_replay(const char *path, const Level *level)
{
    Error ignored;
    Replay *replay = path && file_exists(path) ? replay_open(path, &ignored) : NULL;
    if (replay && replay->game == level->game && replay_is_current(replay, level))
        return replay;
    replay_close(replay);
    return NULL;
}

/* A hint changes no state, but its mark must be kept too. */
static uint64_t hash_as_kept(const Replay *replay)
{
    return replay->last_hash ^ replay->assisted;
}

void session_find_unfinished(App *app, Session *session)
{
    session->unfinished = current_replay(unfinished_path_of(app, session), session->outing.level);
    if (!session->unfinished)
        return;
    session->unfinished_hash = hash_as_kept(session->unfinished);
    stage_resume(session->stage, session->unfinished);
}

void session_keep_unfinished(App *app, Session *session)
{
    const char *path = unfinished_path_of(app, session);
    const Stage *stage = session->stage;
    if (!path || stage->resuming)
        return;
    bool begun = stage->run->ticks > 0 || session->outing.mode;
    /* What is there now was left by another session or another version. */
    if (!begun && !session->unfinished_hash)
        return;
    if (!begun || stage->run->outcome != FF_PLAYING || session->concluded) {
        remove(path);
        session->unfinished_hash = 0;
    } else if (session->unfinished_hash != hash_as_kept(stage->recording) &&
               app_save_replay(app, stage->recording, path)) {
        session->unfinished_hash = hash_as_kept(stage->recording);
    }
}

/* The last run that ended; or, if none did, the one that was left. */
void session_write_recording(App *app, Session *session)
{
    const Stage *stage = session->stage;
    bool ended = stage->run->outcome != FF_PLAYING;
    if (!session->outing.record_path || (session->recorded_an_end && !ended))
        return;
    session->recorded_an_end = ended;
    app->failed = !replay_save(stage->recording, session->outing.record_path, &app->failure);
    if (app->failed)
        app_report_write(app, false, &app->failure);
}

static Result result_of_time(int ticks)
{
    Result result = {.score = ticks};
    snprintf(result.text, sizeof result.text, "%.60s", text_of_time(ticks * TICK_SECONDS).text);
    return result;
}

/* The time names the replay's file, so no two records may share one. */
static double unused_time(const Profile *profile)
{
    double when = calendar_now();
    for (int i = 0; i < profile->records.count; i++)
        if (profile->records.items[i].when == when) {
            when++;
            i = -1;
        }
    return when;
}

static void note_result(App *app, Session *session)
{
    const Stage *stage = session->stage;
    const Level *level = session->outing.level;
    ShortText hash = text_of_hash(level->hash), name = text_excerpt(level->header->name);
    Record record = {.level = level->id ? level->id : level->game->name,
                     .hash = hash.text,
                     .name = name.text,
                     .text = session->result.text,
                     .score = session->result.score,
                     .ticks = stage->run->ticks,
                     .medal = clamp_int(session->result.medal, 0, 3),
                     .won = stage->run->outcome == FF_WON,
                     .assisted = stage->host->assisted,
                     .when = unused_time(&app->profile)};
    session->place = profile_add_record(&app->profile, record);
    if (session->place >= 0)
        app_save_replay(app, stage->recording,
                        profile_replay_path(&app->profile, &record, &app->scratch));
}

void session_conclude(App *app, Session *session)
{
    const Run *run = session->stage->run;
    if (session->concluded)
        return;
    session->concluded = true;
    session->result = session->view->judge ? session->view->judge(run) : result_of_time(run->ticks);
    session->place = -1;
    session->stage->recording->assisted = session->stage->host->assisted;
    if (run->outcome == FF_WON ||
        (run->level->header->endless && runs_are_ranked(session->view, true)))
        note_result(app, session);
    const PackEntry *next = session_next_level(app, session);
    if (next && run->outcome == FF_WON && !session->outing.campaign)
        profile_set_last_level(&app->profile, next->id);
    session_keep_unfinished(app, session);
    session_write_recording(app, session);
    session->saved = app_save_profile(app);
}

void session_conclude_campaign(App *app, const Session *session)
{
    const Game *game = session->outing.level->game;
    int ticks = session->outing.earlier_ticks + session->stage->run->ticks;
    Result result = result_of_time(ticks);
    ShortText hash = text_of_hash(pack_hash(app_pack(app, game)));
    Record record = {.level = game->name,
                     .hash = hash.text,
                     .name = "",
                     .text = result.text,
                     .score = ticks,
                     .ticks = ticks,
                     .won = true,
                     .assisted = session->outing.earlier_assists || session->stage->host->assisted,
                     .when = unused_time(&app->profile)};
    int place = profile_add_record(&app->profile, record);
    app_save_profile(app);
    app_pop(app);
    open_ending(app, game, ticks, place);
}

double microphone_consent(const App *app)
{
    return profile_value(&app->profile, "consent", "microphone");
}

void microphone_set_consent(App *app, bool agreed)
{
    profile_set_value(&app->profile, "consent", "microphone", agreed ? 1 : -1);
    app_save_profile(app);
}
