/* Each command is one file that fills in a CliCommand; commands.h lists them. */
#pragma once

#include "engine/tools.h"
#include "render/quality.h"

typedef enum ExitStatus { EXIT_YES, EXIT_NO, EXIT_BAD_INPUT, EXIT_GAVE_UP } ExitStatus;

/* A command line, read. */
typedef struct Call {
    const char **operands;
    int operand_count;
    const void *options;      /* a record of the command's schema */
    const void *game_options; /* a record of the game's, or NULL */
    const void *extras;       /* a record of the game's RunExtras options, or NULL */
    const Game *game;         /* these two are set for a command that has `game_options`... */
    const Level *level;       /* ...or `takes_extras`; the level, unless its operand is a GAME */
    bool json;
    Arena *arena; /* lasts until the command returns */
} Call;

typedef struct CliCommand {
    const char *name;
    const char *operands; /* as help shows them: "LEVEL..." */
    const char *summary;
    int least_operands, most_operands; /* ANY_NUMBER for no most */
    /* Each key is an option, --KEY VALUE, with - for _; a BOOL takes no value. May be NULL. */
    const Schema *options;
    /* Optional: a game's further options for this command, or NULL. The game is the one that the
     * first operand names, or whose level it is. */
    const Schema *(*game_options)(const Game *game);
    bool takes_extras;
    bool takes_json;
    bool unlisted; /* for the build and the shell, so left out of the help */
    ExitStatus (*run)(const Call *call);
} CliCommand;

enum { ANY_NUMBER = INT32_MAX };

/* All of them, ending with NULL. */
extern const CliCommand *const cli_commands[];

int cli_main(int count, const char **arguments);

/* Prints the error, and returns EXIT_BAD_INPUT. */
ExitStatus refuse(const Error *error);
/* A word that should name a game. */
const Game *parse_game(const char *name, Error *error);
/* These print a value and release it. */
void print_json(json_t *value);
void print_json_if(bool wanted, json_t *value);
/* Any text as a JSON string: bytes that are not UTF-8, as a path may hold, become "?". */
json_t *json_text(const char *text);

/* The base of the options of a command that draws: --size WxH and --quality Q. */
typedef struct PictureOptions {
    const Node *origin;
    const char *size; /* NULL when not given */
    int quality;      /* a Quality, or -1 when not given */
} PictureOptions;

extern const char *const quality_names[];
extern const Schema picture_options_schema;
#define PICTURE_DEFAULTS \
    {                    \
        .quality = -1    \
    }

/* These leave their results as they are when the option is NULL. */
bool parse_size(const char *size, int *width, int *height, Error *error);
bool parse_seed(const char *text, uint64_t *seed, Error *error);
