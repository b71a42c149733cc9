/* How things look. `dress` gives the props that stay as they are; `enliven` adds, in each frame,
 * what turns, glows or drifts. */
#pragma once

#include "scene/fitting.h"

/* The box about a thing that is no compound, or about one of a compound's parts. */
Fitting fitting_of(Wardrobe *wardrobe, const Thing *shape, Pose pose);
Finish finish_of(const Fitting *fitting, const Thing *shape);

static inline Color color_or(const Thing *shape, Color usual)
{
    return shape->color.a > 0 ? shape->color : usual;
}

/* By its `look`. */
void dress_look(const Fitting *fitting, const Thing *shape);
bool look_is_lively(Look look);
void enliven_look(const Fitting *fitting, const Thing *shape, double seconds);
/* Where a lamp of some size shines from. */
Vec3 bulb_of(Vec3 size);
void dress_truss(const Fitting *upright, Finish finish);
/* A painted line just inside the edge of the top, so that the brink is seen from above. */
void dress_brink(const Fitting *platform, Finish finish);
/* The edges of a platform, and what makes a wall more than a slab. */
void dress_trims(const Fitting *fitting, const Thing *shape);

/* By what a thing does. False if it does nothing that has a look of its own. */
bool dress_role(const Fitting *fitting, const Thing *thing, const Thing *shape);
/* A goal or a checkpoint stands across the wider of its two level sides. */
Fitting as_gate(const Fitting *fitting);
bool is_belt(const Thing *thing);
bool role_is_lively(const Thing *thing);
void enliven_role(const Fitting *fitting, const Thing *thing, double seconds, bool passed);
void dress_mover(const Fitting *fitting);
void stamp_signs(const Fitting *fitting, Charge charge);
/* `wash` is the one that its props name, or 0. */
void enliven_charge(const Fitting *fitting, Shape shape, Charge charge, int wash);

/* What is added about a level's things. */
void add_supports(Wardrobe *wardrobe, const World *world);
void add_rails(Wardrobe *wardrobe, const World *world);
void add_skyline(Wardrobe *wardrobe, const World *world);
