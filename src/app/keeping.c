#include "app/session.h"
#include "platform/calendar.h"

#include <stdio.h>

/* The last run that ended; or, if none did, the one that was left. */
void session_write_recording(App *app, Session *session)
{
    const Stage *stage = session->stage;
    bool ended = stage->run->outcome != FF_PLAYING;
    if (!session->outing.record_path || (session->recorded_an_end && !ended))
        return;
    session->recorded_an_end = ended;
    Error error;
    bool written = replay_save(stage->recording, session->outing.record_path, &error);
    app->record_failed = !app_report_write(app, written, &error);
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
                     .medal = clamp_int(session->result.medal, MEDAL_NONE, MEDAL_GOLD),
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
