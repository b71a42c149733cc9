/* The editor, as a screen of the app. */
#include "app/shell.h"
#include "editor/editor.h"

#include <string.h>

typedef struct Making {
    Editor *editor;
    ShortText title;
} Making;

static Bindings bindings_for(void *settings, const GameView *view)
{
    return settings_bindings(settings, view);
}

static void show(App *app, void *state)
{
    Making *making = state;
    EditorWishes wishes = editor_frame(making->editor, &app->input, app->pointer, app->seconds);
    ShortText title = editor_title(making->editor);
    if (strcmp(title.text, making->title.text) != 0) {
        making->title = title;
        app_follow_title(app);
    }
    app->wishes.motion = wishes.motion;
    app->wishes.deaf = wishes.plays;
    app->wishes.mouse = wishes.mouse;
    if (wishes.leave)
        app_pop(app);
}

static void look_out(App *app, void *state)
{
    if (editor_look_out(((Making *)state)->editor))
        app->still = false;
}

static void cover(App *app, void *state)
{
    (void)app;
    editor_pause(((Making *)state)->editor);
}

static void close_editor(App *app, void *state)
{
    Editor *editor = ((Making *)state)->editor;
    Error error;
    app_report_write(app, editor_keep_work(editor, &error), &error);
    editor_close(editor);
}

void open_editor(App *app, Sheet *sheet)
{
    Making *making = NEW(Making, 1);
    app_push(app, (Screen){.name = "editor",
                           .title = making->title.text,
                           .state = making,
                           .show = show,
                           .cover = cover,
                           .close = close_editor,
                           .look_out = look_out});
    making->editor =
        editor_open(&app->kit, app->ui, sheet,
                    (EditorSetup){bindings_for, &app->settings, settings_looking(&app->settings)});
}

void app_start_editing(App *app, Sheet *sheet)
{
    open_front(app);
    open_editor(app, sheet);
}
