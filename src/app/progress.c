#include "app/progress.h"

#include <string.h>

enum { OPEN_AHEAD = 3 };

bool progress_is_done(const Profile *profile, const PackEntry *entry)
{
    Records best = profile_records(profile, entry->hash);
    return (best.count && best.items->won) || (entry->id && profile_has_won(profile, entry->id));
}

Progress progress_of(const Profile *profile, const Pack *pack)
{
    Progress progress = {0};
    for (int i = pack_next_winnable(pack, -1); i >= 0; i = pack_next_winnable(pack, i)) {
        Records best = profile_records(profile, pack->entries.items[i].hash);
        progress.total++;
        progress.done += progress_is_done(profile, &pack->entries.items[i]);
        progress.gold += best.count && best.items->medal == MEDAL_GOLD;
        progress.ticks += best.count ? lesser_int(best.items->ticks, MOST_TICKS) : 0;
    }
    return progress;
}

static bool is_left(const Profile *profile, const PackEntry *entry)
{
    return entry->id && !entry->endless && !progress_is_done(profile, entry) &&
           profile_value(profile, "skipped", entry->id) == 0;
}

int progress_open_count(const Profile *profile, const Pack *pack)
{
    int count = 0;
    for (int left = 0; count < pack->entries.count && left < OPEN_AHEAD; count++) {
        const PackEntry *entry = &pack->entries.items[count];
        /* What follows the last level is its reward. */
        if (count > 0 && pack_next_winnable(pack, count - 1) < 0 && is_left(profile, entry - 1))
            break;
        left += is_left(profile, entry);
    }
    return count;
}

void progress_skip(Profile *profile, const char *level_id)
{
    profile_set_value(profile, "skipped", level_id, 1);
}

int progress_next(const Profile *profile, const Pack *pack)
{
    int last = pack_index_of(pack, profile->last_level);
    if (last >= 0 || (pack->entries.count && pack->entries.items->endless))
        return greater_int(last, 0);
    for (int i = 0; i < pack->entries.count; i++)
        if (is_left(profile, &pack->entries.items[i]))
            return i;
    return 0;
}

bool runs_are_ranked(const GameView *view, bool endless)
{
    return !endless || (view->judge && !(view->traits & VIEW_RESUMES));
}
