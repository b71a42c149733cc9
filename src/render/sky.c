/* The sky is a grid over the picture, of which only the cells that show are drawn. */
#include "render/parts.h"

static Program sky_program(const Renderer *renderer)
{
    return renderer->frame.atmosphere->stars > 0 ? PROGRAM_NIGHT_SKY : PROGRAM_DAY_SKY;
}

/* The air's colour turns sharply at the horizon, so two rows meet there. They keep to the blocks of
 * pixels that a software driver shades at once. */
void sky_lay_rows(Renderer *renderer)
{
    const double block = 4;
    Uniforms *uniforms = &renderer->uniforms;
    double half = renderer->viewport.height / 2.0;
    double row = ceil(2 * half / (SKY_ROWS - 1) / block) * block;
    double horizon = clamp(-uniforms->ahead[1] / greater(uniforms->up[1], 1e-6), -1, 1);
    double lowest = fmod(round((1 + horizon) * half / block) * block, row) - row;
    glm_vec2_copy((vec2){(float)(lowest / half - 1), (float)(row / half)}, uniforms->sky_rows);
}

/* From 0 to 1, up the picture. */
static double foot_of(const Renderer *renderer, int row)
{
    const float *rows = renderer->uniforms.sky_rows;
    return clamp((rows[0] + (double)rows[1] * row + 1) / 2, 0, 1);
}

static void draw_rows(Renderer *renderer, Program program, int first, int end)
{
    uint16_t indices[6 * SKY_COLUMNS * SKY_ROWS];
    int count = 0;
    for (int row = first; row < end; row++)
        for (int column = 0; column < SKY_COLUMNS; column++) {
            Vec2 from = {(double)column / SKY_COLUMNS, foot_of(renderer, row)};
            Vec2 to = {(column + 1.0) / SKY_COLUMNS, foot_of(renderer, row + 1)};
            if (to.y == from.y || cover_hides_area(&renderer->cover, from, to, MOST_DEPTH))
                continue;
            int low = row * (SKY_COLUMNS + 1) + column, high = low + SKY_COLUMNS + 1;
            const int quad[] = {low, low + 1, high, high, low + 1, high + 1};
            for (int i = 0; i < COUNT_OF(quad); i++)
                indices[count++] = (uint16_t)quad[i];
        }
    if (count == 0)
        return;
    size_t bytes = (size_t)count * sizeof *indices;
    renderer_use_quicker(renderer, program, sky_program(renderer));
    glBindVertexArray(renderer->empty_layout);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, renderer->sky_indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)bytes, indices, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, NULL);
    renderer->counts.draw_calls++;
    renderer->counts.triangles += count / 3;
    renderer->counts.bytes_uploaded += bytes;
}

/* How many rows of the sky's grid, from the bottom, lie wholly under the sine of some elevation. */
static int rows_under(const Renderer *renderer, double elevation)
{
    Vec2 size = {renderer->viewport.width, renderer->viewport.height};
    for (int row = 0; row < SKY_ROWS; row++)
        for (int half = 0; half < 2; half++) {
            Vec2 top = {half * size.x / 2, size.y * (1 - foot_of(renderer, row + 1))};
            if (camera_ray(&renderer->frame.camera, size, top).y > elevation)
                return row;
        }
    return SKY_ROWS;
}

void sky_rehearse(Renderer *renderer)
{
    if (renderer->frame.atmosphere->skyless)
        return;
    renderer_use(renderer, sky_program(renderer));
    glBindVertexArray(renderer->empty_layout);
    glDepthMask(GL_FALSE);
    glDrawArrays(GL_TRIANGLES, 0, 3); /* of no size: its corners are in one row */
    glDepthMask(GL_TRUE);
}

/* Even to find that a pixel is hidden takes time, so the colour of the depths is left to a clear.
 */
void sky_draw(Renderer *renderer)
{
    if (renderer->frame.atmosphere->skyless)
        return;
    int depths = rows_under(renderer, -0.92 * DEPTHS_BELOW), horizon = rows_under(renderer, 0.01);
    draw_rows(renderer, PROGRAM_AIR, depths, horizon);
    draw_rows(renderer, sky_program(renderer), horizon, SKY_ROWS);
}
