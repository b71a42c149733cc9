#include "games/magnet/view/fields.h"

#include "base/ranking.h"

static const double surveyed = 80; /* m about the robot */

Fields fields_open(const MagnetLevel *level)
{
    return (Fields){.magnets = magnets_open(&level->dynamics)};
}

void fields_close(Fields *fields)
{
    magnets_close(&fields->magnets);
}

static void note_nearest(Fields *fields, Vec3 robot)
{
    double distances[MOST_NOTED];
    Ranking nearest = RANKING_OF(fields->noted, distances);
    for (int i = 0; i < fields->magnets.count; i++) {
        Bounds bounds = fields->magnets.items[i].bounds;
        double distance = v3_distance(robot, bounds_nearest(bounds, robot));
        ranking_offer(&nearest, &i, distance);
    }
    fields->noted_count = nearest.count;
}

void fields_survey(Fields *fields, const Room *room)
{
    Vec3 robot = room->state->player.body.at;
    magnets_gather(&fields->magnets, &room->level->dynamics, &room->state->dynamics,
                   bounds_around(robot, v3(surveyed, surveyed, surveyed)));
    note_nearest(fields, robot);
    double keys[MOST_LINKS];
    Ranking strongest = RANKING_OF(fields->links, keys);
    Link link;
    for (int i = 0; i < fields->noted_count && room->level->world.magnetism.strength > 0; i++)
        for (int j = 0; j < i; j++)
            if (magnets_link(&fields->magnets, fields->noted[i], fields->noted[j], &link))
                ranking_offer(&strongest, &link, -link.share);
    fields->link_count = strongest.count;
}

bool link_attracts(const Fields *fields, const Link *link)
{
    return fields->magnets.items[link->first].charge != fields->magnets.items[link->second].charge;
}
