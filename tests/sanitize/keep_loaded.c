/* Linked into the sanitizer build alone. Mesa's driver holds memory in its own globals; were it
 * unloaded before the leak check, that memory would look lost. */
__attribute__((visibility("default"))) int dlclose(void *library);

int dlclose(void *library)
{
    (void)library;
    return 0;
}
