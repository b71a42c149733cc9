/* fuzz_NAME COUNT FILE...: each file as it is, then COUNT changed copies of it; the same ones each
 * time. The one being read is left in the scratch folder, as "input". */
#include "fuzz.h"

#include "base/file.h"

#include <string.h>

enum { MOST_BYTES = 1 << 20 };

static void try_copies(const char *original, size_t original_size, int count, Random *random)
{
    uint8_t *bytes = NEW(uint8_t, MOST_BYTES);
    for (int copy = 0; copy <= count; copy++) {
        size_t size = original_size;
        memcpy(bytes, original, size);
        for (int changes = copy ? 1 + copy % 3 : 0; changes > 0; changes--)
            size = mutate(bytes, size, MOST_BYTES, random);
        Arena arena = {0};
        scratch_file("input", bytes, size, &arena);
        arena_release(&arena);
        LLVMFuzzerTestOneInput(bytes, size);
    }
    free(bytes);
}

int main(int count, char **arguments)
{
    int64_t copies;
    PROMISE(count > 2 && text_to_integer(arguments[1], &copies));
    for (int i = 2; i < count; i++) {
        Error error;
        size_t size;
        char *original = file_read(arguments[i], MOST_BYTES, &size, &error);
        PROMISE(original);
        try_copies(original, size, (int)copies, &(Random){size});
        free(original);
    }
}
