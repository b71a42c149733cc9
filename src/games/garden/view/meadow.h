/* The kept plants, newest first. A few stand far behind the plant that grows; on a visit they all
 * stand together, a page at a time. Each is read in a frame of its own, so nothing waits. */
#pragma once

#include "engine/level.h"
#include "games/garden/rules/bed.h"
#include "games/garden/view/painter.h"

typedef struct Meadow Meadow;

/* `folder` is NULL where nothing is kept. */
Meadow *meadow_open(const char *folder);
void meadow_close(Meadow *meadow);
bool meadow_keep(Meadow *meadow, const Level *level, const Bed *bed, Error *error);
/* Saves a model beside the kept plants, and gives its path, which lasts until the next call. */
const char *meadow_save_model(Meadow *meadow, const Level *level, const Bed *bed, Error *error);
int meadow_count(const Meadow *meadow);
int meadow_pages(const Meadow *meadow);
/* The page to visit, or -1 to stand behind the garden. */
void meadow_show(Meadow *meadow, int page);

/* Reads the next plant that is missing, into a mesh that it leaves empty. False if one could not
 * be read; its file is left alone. */
bool meadow_load(Meadow *meadow, Mesh *mesh, Quality quality, Error *error);

void meadow_paint(const Meadow *meadow, Painter *painter, const Evening *evening, Paint *paint);
