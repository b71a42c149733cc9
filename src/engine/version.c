#include <fivefold/fivefold.h>

const char *ff_version(void)
{
    return FIVEFOLD_VERSION;
}
