#include "games/magnet/view/fields.h"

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
    fields->noted_count = 0;
    for (int i = 0; i < fields->magnets.count; i++) {
        Bounds bounds = fields->magnets.items[i].bounds;
        double distance =
            v3_distance(robot, v3_lesser(v3_greater(robot, bounds.least), bounds.most));
        bool full = fields->noted_count == MOST_NOTED;
        if (full && distance >= distances[MOST_NOTED - 1])
            continue;
        int at = full ? MOST_NOTED - 1 : fields->noted_count++;
        for (; at > 0 && distances[at - 1] > distance; at--) {
            distances[at] = distances[at - 1];
            fields->noted[at] = fields->noted[at - 1];
        }
        distances[at] = distance;
        fields->noted[at] = i;
    }
}

static void note_link(Fields *fields, Link link)
{
    bool full = fields->link_count == MOST_LINKS;
    if (full && link.share <= fields->links[MOST_LINKS - 1].share)
        return;
    int at = full ? MOST_LINKS - 1 : fields->link_count++;
    for (; at > 0 && fields->links[at - 1].share < link.share; at--)
        fields->links[at] = fields->links[at - 1];
    fields->links[at] = link;
}

void fields_survey(Fields *fields, const Room *room)
{
    Vec3 robot = room->state->player.body.at;
    magnets_gather(&fields->magnets, &room->level->dynamics, &room->state->dynamics,
                   bounds_around(robot, v3(surveyed, surveyed, surveyed)));
    note_nearest(fields, robot);
    fields->link_count = 0;
    Link link;
    for (int i = 0; i < fields->noted_count && room->level->world.magnetism.strength > 0; i++)
        for (int j = 0; j < i; j++)
            if (magnets_link(&fields->magnets, fields->noted[i], fields->noted[j], &link))
                note_link(fields, link);
}

bool link_attracts(const Fields *fields, const Link *link)
{
    return fields->magnets.items[link->first].charge != fields->magnets.items[link->second].charge;
}
