#include "world/tree.h"

/* Past this depth items are split by count, so that no layout can make the tree a chain. */
enum { DEEPEST_SPLIT_BY_PLACE = 48, BRANCH = -1 };

/* Nodes lie in the order of a walk, so a query needs no stack. */
typedef struct TreeNode {
    Bounds bounds;
    int item;
    int next; /* where to go when its bounds are missed */
} TreeNode;

typedef struct Leaf {
    Vec3 centre;
    int item;
} Leaf;

/* Moves the leaves on the low side of the middle of their longest extent to the front. */
static int split_by_place(Leaf *leaves, int count)
{
    Bounds centres = {leaves[0].centre, leaves[0].centre};
    for (int i = 1; i < count; i++)
        centres = bounds_join(centres, (Bounds){leaves[i].centre, leaves[i].centre});
    Vec3 size = bounds_size(centres);
    int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2, low = 0;
    double middle = v3_axis(bounds_centre(centres), axis);
    for (int i = 0; i < count; i++)
        if (v3_axis(leaves[i].centre, axis) < middle) {
            Leaf moved = leaves[low];
            leaves[low++] = leaves[i];
            leaves[i] = moved;
        }
    return low;
}

static Bounds grow(Tree *tree, const Bounds *items, Leaf *leaves, int count, int depth)
{
    TreeNode *node = &tree->nodes[tree->count++];
    if (count == 1) {
        *node = (TreeNode){.bounds = items[leaves[0].item], .item = leaves[0].item};
    } else {
        int low = depth < DEEPEST_SPLIT_BY_PLACE ? split_by_place(leaves, count) : 0;
        if (low == 0 || low == count)
            low = count / 2;
        Bounds first = grow(tree, items, leaves, low, depth + 1);
        Bounds second = grow(tree, items, leaves + low, count - low, depth + 1);
        *node = (TreeNode){.bounds = bounds_join(first, second), .item = BRANCH};
    }
    node->next = tree->count;
    return node->bounds;
}

Tree tree_build(const Bounds *items, int count, Arena *arena)
{
    if (count == 0)
        return (Tree){0};
    Tree tree = {.nodes = ARENA_NEW(arena, TreeNode, 2 * count)};
    Leaf *leaves = NEW(Leaf, count);
    for (int i = 0; i < count; i++)
        leaves[i] = (Leaf){bounds_centre(items[i]), i};
    grow(&tree, items, leaves, count, 0);
    free(leaves);
    return tree;
}

int tree_query(const Tree *tree, Bounds bounds, int *found)
{
    int count = 0;
    for (int at = 0; at < tree->count;) {
        const TreeNode *node = &tree->nodes[at];
        bool met = bounds_overlap(&node->bounds, &bounds);
        if (met && node->item != BRANCH)
            found[count++] = node->item;
        at = met ? at + 1 : node->next;
    }
    return count;
}

static bool ray_meets(Bounds bounds, Vec3 from, Vec3 direction, double reach)
{
    double enter = 0, leave = reach;
    for (int axis = 0; axis < 3; axis++) {
        double low = v3_axis(bounds.least, axis) - v3_axis(from, axis);
        double high = v3_axis(bounds.most, axis) - v3_axis(from, axis);
        double speed = v3_axis(direction, axis);
        if (fabs(speed) < 1e-12) {
            if (low > 0 || high < 0)
                return false;
            continue;
        }
        enter = greater(enter, lesser(low / speed, high / speed));
        leave = lesser(leave, greater(low / speed, high / speed));
    }
    return enter <= leave;
}

void tree_ray(const Tree *tree, Vec3 from, Vec3 direction, double reach, double margin,
              double (*visit)(void *context, int item, double reach), void *context)
{
    /* A turned box, grown by a margin, reaches up to the root of three times that further. */
    double grown = margin * 1.75;
    for (int at = 0; at < tree->count;) {
        const TreeNode *node = &tree->nodes[at];
        bool met = ray_meets(bounds_grown(node->bounds, grown), from, direction, reach);
        if (met && node->item != BRANCH)
            reach = visit(context, node->item, reach);
        at = met ? at + 1 : node->next;
    }
}
