/* What the editor's own thread spends on each action in a level of 10,000 things, and what a whole
 * frame costs with its drawing. Times are medians of processor time. */
#include "editor/screens.h"
#include "editor/space/parts.h"
#include "platform/window.h"
#include "render/gl.h"

#include <time.h>

enum { SIDE = 100, TRIES = 21, WIDTH = 1280, HEIGHT = 720 };

typedef struct Rig {
    Kit kit;
    Ui *ui;
    Editor *editor;
    Input input;
    Vec2 pointer;
} Rig;

static double processor_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void frame(Rig *rig)
{
    editor_look_out(rig->editor);
    canvas_begin(rig->kit.canvas, WIDTH, HEIGHT);
    ui_begin(rig->ui, &(UiInput){.pointer = rig->pointer}, 1.0 / 60);
    editor_frame(rig->editor, &rig->input, rig->pointer, 1.0 / 60);
    ui_end(rig->ui);
    canvas_flush(rig->kit.canvas);
    glFinish();
    rig->input.now = (struct Happened){0};
}

static Figures *figures_of(Rig *rig)
{
    return &((Space *)rig->editor->tool)->figures;
}

static void pick(Rig *rig)
{
    Space *space = rig->editor->tool;
    Pick found = figures_pick(&space->figures, space->camera.eye, space->ray, false);
    sheet_select_none(rig->editor->shop.sheet);
    sheet_select(rig->editor->shop.sheet, found.passage, true);
}

static void drop(Rig *rig)
{
    arrange_move(figures_of(rig), v3(0, 0.01, 0));
    workshop_commit(&rig->editor->shop);
    editor_look_out(rig->editor);
}

static void undo(Rig *rig)
{
    manuscript_undo(rig->editor->shop.sheet->manuscript);
    editor_look_out(rig->editor);
}

static void drag_frame(Rig *rig)
{
    input_set(&rig->input, KEY_MOUSE_LEFT, 1);
    frame(rig);
    rig->pointer.x += 5;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(Rig *rig, const char *name, void (*action)(Rig *), clockid_t clock)
{
    double times[TRIES];
    for (int i = 0; i < TRIES; i++) {
        sheet_settle(rig->editor->shop.sheet);
        drafter_finish(&rig->editor->shop.sheet->drafter);
        double start = processor_ms(clock);
        action(rig);
        times[i] = processor_ms(clock) - start;
    }
    qsort(times, TRIES, sizeof *times, ascending);
    printf("%-46s %7.2f ms\n", name, times[TRIES / 2]);
}

static Sheet *large_level(Error *error)
{
    TextBuilder text = {0};
    text_add(&text, "format: 1\ngame: cube\nname: Large\nstart: [0, 3, 0]\nthings:\n");
    for (int i = 0; i < SIDE * SIDE; i++)
        text_add(&text, "  - {at: [%d, %d, %d], size: [4, 2, 4]} # %d\n", 4 * (i % SIDE) - 200,
                 i * 7 % 3, 4 * (i / SIDE) - 40, i);
    Sheet *sheet = sheet_new(text.text, error);
    free(text.text);
    return sheet;
}

int main(void)
{
    Error error;
    Rig *rig = NEW(Rig, 1);
    rig->kit = kit_open(true, false);
    Target target;
    Window *window = window_open_offscreen(&error);
    Sheet *sheet =
        window && target_open(&target, WIDTH, HEIGHT, &error) && kit_add_canvas(&rig->kit, &error)
            ? large_level(&error)
            : NULL;
    if (!sheet) {
        error_print(&error);
        return 1;
    }
    target_bind(&target);
    rig->kit.preferences.quality = QUALITY_LOW;
    rig->ui = ui_open(rig->kit.canvas, NULL);
    rig->editor = editor_open(&rig->kit, rig->ui, sheet, (EditorSetup){0});
    rig->pointer = v2(600, 400);
    frame(rig);
    measure(rig, "pick", pick, CLOCK_THREAD_CPUTIME_ID);
    measure(rig, "drop one thing", drop, CLOCK_THREAD_CPUTIME_ID);
    measure(rig, "undo that", undo, CLOCK_THREAD_CPUTIME_ID);
    measure(rig, "a frame of dragging, on the editor's thread", drag_frame,
            CLOCK_THREAD_CPUTIME_ID);
    measure(rig, "the same, on all threads", drag_frame, CLOCK_PROCESS_CPUTIME_ID);
    input_set(&rig->input, KEY_MOUSE_LEFT, 0);
    frame(rig);
    for (int i = 0; i < sheet->manuscript->passages.count; i++)
        sheet_select(sheet, i, true);
    measure(rig, "drop all 10,000", drop, CLOCK_THREAD_CPUTIME_ID);
    measure(rig, "undo that", undo, CLOCK_THREAD_CPUTIME_ID);
    sheet_abandon(sheet);
    editor_close(rig->editor);
    ui_close(rig->ui);
    kit_close(&rig->kit);
    target_close(&target);
    window_close(window);
    free(rig);
    return 0;
}
