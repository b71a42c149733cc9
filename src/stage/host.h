/* What a view may ask of whatever hosts it: the window, a replay, a tile in the menu or a run with
 * no display. Every call is safe in all of them, and does nothing where it makes no sense. Requests
 * that change the run take effect after the view's own call has returned, and `reset` follows. */
#pragma once

#include "stage/view.h"

/* Words. The host copies the text, which is already translated, and draws it over the view. */

/* Names a sound for those who cannot hear it; shown only if the player wants captions. */
void host_caption(Host *host, const char *text);
/* A line that someone in the game speaks; always shown, for as long as it takes to read. */
void host_say(Host *host, const char *text);
/* A short message about the program, such as "Picture saved". It replaces the last one. */
void host_notice(Host *host, const char *text);

/* Prompts. An action is an index into the game's table, ACTION_PAUSE or ACTION_RESTART. */

/* An action's binding on the device last used: "Space", "Left click", "A". Empty outside play. */
ShortText host_binding(const Host *host, int action);
/* The same as a glyph for prompt_draw, for a view that places a prompt itself. */
ShortText host_glyph(const Host *host, int action);
/* Call from `draw`: adds the binding and the label to this frame's row at the foot of the picture.
 */
void host_prompt(Host *host, int action, const char *label);
/* The same for four actions that make a stick: "W A S D", "Left stick". */
void host_prompt_stick(Host *host, int left, int right, int down, int up, const char *label);
/* For what cannot be rebound, with glyphs as prompt_draw takes them: "mouse:wheel". */
void host_prompt_glyphs(Host *host, const char *glyphs, const char *label);

/* The run. */

/* Goes back, and marks the run as assisted. Call it every frame while the key is held: no tick
 * passes in a frame that rewinds, even by no ticks. */
void host_rewind(Host *host, int ticks);
/* Goes back without any mark. What was undone can be redone until the next tick is played. */
void host_undo(Host *host, int ticks);
void host_redo(Host *host, int ticks);
bool host_can_redo(const Host *host);
/* For help that the game itself gave, such as a hint. */
void host_mark_assisted(Host *host);
bool host_is_assisted(const Host *host);
/* From tick 0, with a new seed. */
void host_reseed(Host *host);
/* True while a child plays alone: offer nothing that needs reading or leads elsewhere. */
bool host_is_for_child(const Host *host);

/* The player's profile. Keys are the game's own; all reads give 0, false or NULL with no profile.
 */

double host_recall(const Host *host, const char *key);
/* Cheap: the profile is written at the next pause, result or exit, and every few seconds. */
void host_remember(Host *host, const char *key, double value);
/* For a record: the greatest stays, even of those set in two running copies. */
void host_remember_most(Host *host, const char *key, double value);
/* For a collection, a bit to each thing: no bit is cleared, even one set in another running copy.
 */
void host_remember_bits(Host *host, const char *key, unsigned bits);
/* This game's folder for the files that the player keeps. It exists once this has returned. */
const char *host_folder(Host *host);
/* Saves the next frame, without prompts or captions, in the player's pictures, and says where. */
void host_save_picture(Host *host, const char *stem);

/* The microphone. It opens only in live play, once the player has agreed: the host asks, shows a
 * sign while it is open, says so if it is missing or dead, and closes it with the view. */

typedef enum Microphone {
    MICROPHONE_CLOSED, /* not asked for, or refused */
    MICROPHONE_ASKING,
    MICROPHONE_OPEN,
    MICROPHONE_MISSING,
} Microphone;

/* May be called from `open`. */
void host_want_microphone(Host *host, bool wanted);
Microphone host_microphone(const Host *host);
/* Whether play goes on without the microphone that it asked for. */
bool host_lacks_microphone(const Host *host);
/* Takes up to `most` frames of what has been heard, oldest first, and returns how many. Both are
 * mono at SAMPLE_RATE. `played` is what went to the speakers, for an echo canceller: its echo
 * reaches `heard` later, by the devices' delay, and never earlier. */
int host_listen(Host *host, float *heard, float *played, int most);
