/* Built and run by scripts/soak.d/app, in a folder of its own. */
#include "any_save.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    check_any_save(".", bytes, size);
    return 0;
}
