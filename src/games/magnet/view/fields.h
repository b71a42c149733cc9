/* Charges, bubbles and the pairs that act, from the same list that the force law uses.
 *
 * Nothing rests on colour. A plus has an unbroken rim and a minus a dashed one. A pair that
 * attracts is joined by an unbroken line with arrows that meet; a pair that repels, by two arrows
 * that point away from a gap. In a crowd the rims fade, except those of what is aimed at. */
#pragma once

#include "games/magnet/view/room.h"
#include "scene/scene.h"
#include "world/magnets.h"

enum { MOST_NOTED = 40, MOST_LINKS = 72 };

typedef struct Fields {
    Magnets magnets;
    int noted[MOST_NOTED]; /* the magnets nearest to the robot, nearest first */
    int noted_count;
    Link links[MOST_LINKS]; /* between those, strongest first */
    int link_count;
} Fields;

Fields fields_open(const MagnetLevel *level);
void fields_close(Fields *fields);
void fields_survey(Fields *fields, const Room *room);
bool link_attracts(const Fields *fields, const Link *link);

typedef struct FieldScene {
    const World *world;
    Scene *scene;
    Renderer *renderer;
    Camera camera;
    int singled_out; /* a thing, or NO_THING */
    double seconds;
} FieldScene;

static inline double field_distance(const FieldScene *scene, Vec3 at)
{
    return v3_distance(at, scene->camera.eye);
}

void fields_draw(const Fields *fields, const Room *room, const FieldScene *scene);
/* `crowd` is how many there are. */
void bubble_draw(const Magnet *magnet, const FieldScene *scene, int crowd);
/* Its width is a share of its distance from the eye, and it fades as it comes too close. */
void field_stroke(const FieldScene *scene, Vec3 from, Vec3 to, double width, Color color);
/* A disc with a white sign on it, facing the camera. */
void badge_draw(Renderer *renderer, Vec3 at, double radius, Charge charge, float opacity);
