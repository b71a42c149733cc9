/* A mesh as glTF 2.0, in one file: binary, or JSON with the buffer inside it. */
#pragma once

#include "games/garden/view/mesh.h"

#include <stdio.h>

void glb_write(FILE *file, const Mesh *mesh);
void gltf_write(FILE *file, const Mesh *mesh);
