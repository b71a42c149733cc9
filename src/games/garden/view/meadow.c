#include "games/garden/view/meadow.h"

#include "base/file.h"
#include "base/hash.h"
#include "games/garden/view/keep.h"
#include "games/garden/view/model.h"
#include "games/garden/view/plant_mesh.h"

#include <time.h>

enum { PAGE = 7 };

/* Places on the ground, as x and z. */
static const Vec2 visited[PAGE] = {{0, 0},    {-3, -0.4}, {3, -0.3}, {-1.9, -4.4},
                                   {2, -4.6}, {-6, -5},   {6, -5.2}};
static const Vec2 behind[] = {{-5.2, -9}, {5.9, -11}, {-10.5, -15}, {11, -17}};

/* For each quality. */
static const struct {
    double visited_fineness, behind_fineness;
    int behind;
} details[] = {{5.5, 2.5, 2}, {10, 3.9, 3}, {22, 9, COUNT_OF(behind)}};

struct Meadow {
    const char *folder;
    Arena lasting, listing;
    Names files; /* oldest first */
    int page, loaded;
    Shape shapes[PAGE];
    Bed *bed;
};

static void list_files(Meadow *meadow)
{
    arena_release(&meadow->listing);
    if (meadow->folder)
        meadow->files = folder_list(meadow->folder, KEPT_ENDING, &meadow->listing);
    meadow->loaded = 0;
}

Meadow *meadow_open(const char *folder)
{
    Meadow *meadow = NEW(Meadow, 1);
    meadow->page = -1;
    meadow->folder = arena_copy(&meadow->lasting, folder);
    meadow->bed = folder ? ARENA_NEW(&meadow->lasting, Bed, 1) : NULL;
    list_files(meadow);
    return meadow;
}

void meadow_close(Meadow *meadow)
{
    for (int i = 0; i < PAGE; i++)
        shape_close(&meadow->shapes[i]);
    arena_release(&meadow->listing);
    arena_release(&meadow->lasting);
    free(meadow);
}

/* Names sort by age, and the hash keeps two running copies from choosing the same one. */
static const char *new_path(Meadow *meadow, const Bed *bed, const char *ending, Error *error)
{
    if (!meadow->folder) {
        fail(error, "there is no folder to keep plants in");
        return NULL;
    }
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", gmtime(&now));
    unsigned mark = (unsigned)hash_bytes(bed->plants, sizeof bed->plants, 0) & 0xffff;
    return arena_format(&meadow->listing, "%s/%s-%04x%s", meadow->folder, date, mark, ending);
}

bool meadow_keep(Meadow *meadow, const Level *level, const Bed *bed, Error *error)
{
    const char *path = new_path(meadow, bed, KEPT_ENDING, error);
    return path && keep_save(path, level, bed, error);
}

const char *meadow_save_model(Meadow *meadow, const Level *level, const Bed *bed, Error *error)
{
    const char *path = new_path(meadow, bed, ".glb", error);
    return path && model_save(path, level->definition, bed, error) ? path : NULL;
}

int meadow_count(const Meadow *meadow)
{
    return meadow->files.count;
}

int meadow_pages(const Meadow *meadow)
{
    return (meadow->files.count + PAGE - 1) / PAGE;
}

void meadow_show(Meadow *meadow, int page)
{
    meadow->page = page;
    list_files(meadow);
}

bool meadow_load(Meadow *meadow, Mesh *mesh, Quality quality, Error *error)
{
    bool visiting = meadow->page >= 0;
    int room = visiting ? PAGE : details[quality].behind;
    int file = meadow->files.count - 1 - PAGE * greater_int(meadow->page, 0) - meadow->loaded;
    if (meadow->loaded >= room || file < 0)
        return true;
    const char *path =
        arena_format(&meadow->listing, "%s/%s", meadow->folder, meadow->files.items[file]);
    Level *level = keep_open(path, meadow->bed, error);
    bool read = level;
    double fineness = visiting
                          ? details[quality].visited_fineness * 9 / (9 - visited[meadow->loaded].y)
                          : details[quality].behind_fineness;
    if (read)
        bed_mesh(mesh, level->definition, meadow->bed, 0, meadow->bed->plant_count, fineness,
                 false);
    if (quality == QUALITY_LOW)
        mesh->glow_count = 0;
    shape_fill(&meadow->shapes[meadow->loaded++], mesh);
    ff_level_close(level);
    return read;
}

void meadow_paint(const Meadow *meadow, Painter *painter, const Evening *evening, Paint *paint)
{
    for (int i = 0; i < meadow->loaded; i++) {
        Vec2 place = meadow->page >= 0 ? visited[i] : behind[i];
        double x = place.x + 0.25 * place.y * sin(evening->turn);
        double haze = meadow->page >= 0 ? -0.045 * place.y : 0.28 - 0.014 * place.y;
        paint(painter, &meadow->shapes[i],
              (Placing){v3(x, 0, place.y), evening->turn, .haze = haze});
    }
}
