/* Long work on the command line: progress on a terminal, and Ctrl-C that keeps what is finished. */
#pragma once

#include "cli/cli.h"

/* The base of the options of a command that runs a tool. */
typedef struct JobOptions {
    const Node *origin;
    double seconds;
    int threads;
    const char *seed;
} JobOptions;

extern const Schema job_options_schema;

bool job_begin(Job *job, const JobOptions *options, const Call *call, Error *error);
/* Clears the line of progress. */
void job_end(void);

/* From here on, the first Ctrl-C only makes `interrupted` true. */
void catch_interrupt(void);
bool interrupted(void);

/* A report as lines of text, or as JSON; releases it. */
void print_report(json_t *report, bool as_json);
