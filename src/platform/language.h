#pragma once

/* Shows players' text in the language that the environment asks for. Numbers keep their point. */
void language_start(void);
