/* Linked into the sanitizer build alone. Mesa's driver holds memory in its own globals; were it
 * unloaded before the leak check, that memory would look lost. */
__attribute__((visibility("default"))) int dlclose(void *library);

int dlclose(void *library)
{
    (void)library;
    return 0;
}

/* SDL starts D-Bus with each X11 window, and loses a table inside it when it is started again. */
// NOLINTBEGIN(bugprone-reserved-identifier)
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);

const char *__lsan_default_suppressions(void)
{
    return "leak:libdbus-1.so\n";
}
// NOLINTEND(bugprone-reserved-identifier)
