/* libFuzzer supplies main. One change in four is its own; the rest know the format. */
#include "fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed)
{
    Random random = {seed};
    return random_below(&random, 4) ? mutate(bytes, size, most, &random)
                                    : LLVMFuzzerMutate(bytes, size, most);
}
