/* The garden's own options for `run` and `study`: a recorded voice, and a model to save. */
#pragma once

#include "stage/view.h"

extern const RunExtras garden_extras;
