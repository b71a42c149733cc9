#include "editor/screens.h"

#include <string.h>

static const double lingering = 0.7; /* seconds after the end of a run */

static Level *copy_of_level(Editor *editor, bool from_cursor, Error *error)
{
    Workshop *shop = &editor->shop;
    Manuscript *manuscript = shop->sheet->manuscript;
    if (from_cursor && !shop->table->start_here(editor->tool)) {
        fail(error, "%s", _("Point at something to start on."));
        return NULL;
    }
    char *text = manuscript_text(manuscript);
    manuscript_drop(manuscript);
    Level *level = ff_level_parse(text, strlen(text), shop->sheet->path, error);
    free(text);
    return level;
}

void trial_begin(Editor *editor, bool from_cursor)
{
    Trial *trial = &editor->trial;
    Error error;
    Level *level = copy_of_level(editor, from_cursor, &error);
    if (!level) {
        editor_show_error(editor, &error);
        return;
    }
    trial_end(editor);
    trial->level = level;
    trial->bindings = editor->setup.bindings(editor->setup.context, view_of(level->game));
    trial->stage =
        stage_open(editor->shop.kit,
                   (StageSetup){.level = level,
                                .host = {.purpose = PURPOSE_PLAY, .bindings = &trial->bindings}});
}

/* A run from the cursor is of another level, so it proves nothing. */
static void keep_any_win(Workshop *shop, const Stage *stage)
{
    if (stage->run->outcome != FF_WON)
        return;
    const Level *level = sheet_settle(shop->sheet);
    sheet_offer_proof(shop->sheet, stage->recording);
    ui_toast(shop->ui, TOAST_GOOD,
             level && replay_is_current(stage->recording, level)
                 ? _("Won! That proves the level.")
                 : _("Won! Only a run from the start proves the level."));
}

void trial_end(Editor *editor)
{
    Trial *trial = &editor->trial;
    Workshop *shop = &editor->shop;
    if (!trial->stage)
        return;
    keep_any_win(shop, trial->stage);
    replay_close(shop->last_play);
    shop->last_play = trial->stage->recording;
    trial->stage->recording = NULL;
    stage_close(trial->stage);
    ff_level_close(trial->level);
    *trial = (Trial){0};
}

EditorWishes trial_show(Editor *editor, const Input *input)
{
    Workshop *shop = &editor->shop;
    Trial *trial = &editor->trial;
    Stage *stage = trial->stage;
    const Requests *asked = &stage->host->requests;
    workshop_listen(shop, input);
    bool returns = workshop_chord(shop, "Escape") || workshop_chord(shop, "P") ||
                   input->now.focus_lost || input->now.pressed[KEY_PAD_START] ||
                   binding_pressed(&trial->bindings.pause, input);
    if (binding_pressed(&trial->bindings.restart, input) || asked->reseed) {
        keep_any_win(shop, stage);
        stage_restart(stage, stage->run->seed + asked->reseed);
    }
    Controls controls =
        controls_read(&trial->bindings, input, editor->setup.looking, shop->seconds);
    controls.pointer = shop->pointer;
    stage_advance(stage, &controls, shop->seconds);
    host_draw(stage->host);
    host_prompt_glyphs(stage->host, "key:Escape", _("Back to the editor"));
    ui_keep_toasts_above(shop->ui, host_draw_words(stage->host, SPACE_M));
    if (returns || (stage_is_over(stage) && stage->ended > lingering)) {
        trial_end(editor);
        return (EditorWishes){.motion = true};
    }
    return (EditorWishes){.motion = !stage_is_still(stage) || stage_is_over(stage),
                          .plays = true,
                          .mouse = stage->host->table->traits & VIEW_CAPTURES_MOUSE};
}
