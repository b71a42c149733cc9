/* A level played without a window, as `run`, `study` and `bench` all do it. */
#pragma once

#include "cli/cli.h"
#include "stage/studio.h"

/* The base of those commands' options. */
typedef struct PerformanceOptions {
    PictureOptions picture;
    const char *inputs, *seed;
    int ticks; /* -1 when not given */
} PerformanceOptions;

extern const Schema performance_options_schema;

Quality performance_quality(const PerformanceOptions *options);

typedef struct Performance {
    const PerformanceOptions *options;
    const char *inputs; /* the file that the script came from, or NULL */
    Script script;
    bool assisted; /* the script came from a replay that is marked so */
    Run *run;
    Studio *studio;
    const RunExtras *extras;
    void *extra_state;
    bool extras_have_more;
    Command command;    /* of the last tick */
    const float *sound; /* of the last tick */
} Performance;

/* Refuses a path that ends as another format would. It may be NULL, or have no ending. */
bool check_ending(const char *option, const char *path, const char *ending, Error *error);

/* Call performance_close whether or not this succeeds. `inputs` may be NULL. */
bool performance_open(Performance *performance, const Call *call, const char *inputs, bool picture,
                      bool sound, Error *error);
/* Whether anything says how long to play. */
bool performance_has_length(const Performance *performance);
bool performance_is_over(const Performance *performance);
bool performance_step(Performance *performance, Error *error);
/* Lets the game write what its own options ask for. */
bool performance_finish(Performance *performance, Error *error);
void performance_close(Performance *performance);
