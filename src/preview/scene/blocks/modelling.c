/* Standing a model in a tract, piece by piece and column by column. */
#include "preview/scene/blocks/masonry.h"

/* A piece at its model's size: in the unturned box, and in steps above the world's zero. */
typedef struct SizedPiece {
    const ModelPiece *piece;
    Area box;
    int32_t bottom, top;
    uint32_t salt;
} SizedPiece;

static float place_bound(PieceBound bound, int32_t size)
{
    return (float)(int32_t)(bound.part * (float)(size - 1)) + bound.blocks;
}

static bool has_column(const SizedPiece *sized, Point at, uint32_t hash)
{
    const ModelPiece *piece = sized->piece;
    const Area box = sized->box;
    const int32_t edges = (at.x == box.x0 || at.x == box.x1) + (at.z == box.z0 || at.z == box.z1);
    if (edges < (piece->corners ? 2 : piece->walls))
        return false;
    if (piece->every > 1) {
        /* A range that starts inside the model counts; one that spans it keeps its far edge too. */
        const bool on_x =
            (at.x - box.x0) % piece->every == 0 || (at.x == box.x1 && piece->x[0].blocks == 0);
        const bool on_z =
            (at.z - box.z0) % piece->every == 0 || (at.z == box.z1 && piece->z[0].blocks == 0);
        if (!on_x || !on_z)
            return false;
    }
    return (int32_t)((hash & 0xffff) * 100 >> 16) < piece->percent;
}

/* The parts of the piece's height that a column fills, at a place from -1 to 1 across it. */
static bool fill_of(PieceForm form, float u, float v, float *from, float *to)
{
    const float square = u * u + v * v;
    const bool round = form >= FORM_BALL && form <= FORM_DRIP;
    if (round && square > 1)
        return false;
    *from = 0;
    *to = 1;
    switch (form) {
    case FORM_BOX:
        break;
    case FORM_BALL:
        *to = 0.5F + sqrtf(1 - square) / 2;
        *from = 1 - *to;
        break;
    case FORM_DOME:
        *to = sqrtf(1 - square);
        break;
    case FORM_CONE:
        *to = 1 - sqrtf(square);
        break;
    case FORM_DRIP:
        *from = sqrtf(square);
        break;
    case FORM_PYRAMID:
        *to = 1 - MAXIMUM(fabsf(u), fabsf(v));
        break;
    case FORM_GABLE:
        *to = 1 - fabsf(u);
        break;
    case FORM_HULL:
        *from = u * u * 0.6F + v * v * v * v * 0.5F;
        return fabsf(u) < 1.1F - v * v * v * v;
    }
    return true;
}

BlockCoats piece_block(const ModelStand *stand, const ModelPiece *piece, const RunStack *stack)
{
    if (piece->stuff == STUFF_FOLIAGE)
        return block_colored(piece->block, rgb_mix(stack->foliage, 0x0a1e04,
                                                   0.3F + 0.025F * (float)(stand->salt >> 8 & 7)));
    if (piece->stuff == STUFF_GRASS)
        return block_colored(piece->block, grass_color(stack->grass));
    return piece->stuff == STUFF_MATERIAL ? stand->material : piece->block;
}

static void build_column(RunStack *stack, const ModelStand *stand, const SizedPiece *sized,
                         Point at)
{
    const ModelPiece *piece = sized->piece;
    const Area box = sized->box;
    const uint32_t hash = column_hash(at, sized->salt);
    const float u = (float)(2 * at.x - box.x0 - box.x1) / (float)(box.x1 - box.x0 + 1);
    const float v = (float)(2 * at.z - box.z0 - box.z1) / (float)(box.z1 - box.z0 + 1);
    float from = 0;
    float to = 0;
    if (!has_column(sized, at, hash) || !fill_of(piece->form, u, v, &from, &to))
        return;
    int32_t bottom = sized->bottom;
    int32_t top = sized->top;
    if (piece->form != FORM_BOX) {
        /* Roofs rise by half blocks, and all else by whole ones. */
        const int32_t unit =
            piece->form == FORM_GABLE || piece->form == FORM_PYRAMID ? STEPS / 2 : STEPS;
        const float units = (float)(top - bottom) / (float)unit;
        top -= (int32_t)((1 - to) * units + 0.4F) * unit;
        bottom += (int32_t)(from * units + 0.4F) * unit;
        top = MAXIMUM(top, bottom + unit);
    }
    const int32_t change = ((int32_t)(hash >> 16) * (2 * piece->rough + 2) >> 16) - piece->rough;
    if (piece->form == FORM_DRIP || (piece->form == FORM_BALL && hash & 1))
        bottom -= MINIMUM(change, piece->rough - 1) * STEPS * (piece->rough > 0);
    else
        top += MINIMUM(change, piece->rough - 1) * STEPS * (piece->rough > 0);
    if (piece->rooted) {
        if (stack->count == 0 || stack->water || stack->room <= 0 ||
            !(stack->runs[0].traits & RUN_GROUND))
            return;
        bottom += stack->runs[0].top - stand->floor * STEPS;
        top += stack->runs[0].top - stand->floor * STEPS;
    }
    BlockRun run = run_of(piece_block(stand, piece, stack), bottom, top);
    run.slim = (uint8_t)piece->slim;
    run.traits = stand->traits | (piece->rooted ? RUN_SLIGHT : 0);
    if (piece->stuff == STUFF_AIR)
        stack_carve(stack, bottom, top);
    else
        stack_put(stack, run);
}

void masonry_stand(Masonry *masonry, const ModelStand *stand)
{
    const Area whole = stand->box;
    const Point size = {whole.x1 - whole.x0 + 1, whole.z1 - whole.z0 + 1};
    const int32_t width = stand->turn % 2 ? size.z : size.x;
    const int32_t depth = stand->turn % 2 ? size.x : size.z;
    const Area yard = area_moved(masonry->yard, -whole.x0, -whole.z0);
    for (int32_t i = 0; i < stand->model->piece_count; i++) {
        const ModelPiece *piece = &stand->model->pieces[i];
        const SizedPiece sized = {
            piece,
            {(int32_t)place_bound(piece->x[0], width), (int32_t)place_bound(piece->z[0], depth),
             (int32_t)place_bound(piece->x[1], width), (int32_t)place_bound(piece->z[1], depth)},
            (int32_t)(place_bound(piece->y[0], stand->height) * STEPS) + stand->floor * STEPS,
            (int32_t)(place_bound(piece->y[1], stand->height) * STEPS) + (stand->floor + 1) * STEPS,
            stand->salt + (uint32_t)i * 0x3c6ef372U};
        const Area part = area_overlap(area_turned(sized.box, width, depth, stand->turn), yard);
        for (int32_t z = part.z0; z <= part.z1; z++) {
            for (int32_t x = part.x0; x <= part.x1; x++) {
                const Point unturned[TURN_COUNT] = {{x, z},
                                                    {z, size.x - 1 - x},
                                                    {size.x - 1 - x, size.z - 1 - z},
                                                    {size.z - 1 - z, x}};
                build_column(masonry_stack(masonry, (Point){whole.x0 + x, whole.z0 + z}), stand,
                             &sized, unturned[stand->turn]);
            }
        }
    }
}

ModelStand plant_stand(const Model *model, Point centre, int32_t floor, uint32_t salt)
{
    return (ModelStand){
        .model = model,
        .box = area_around(centre, model->width, model->width),
        .turn = (int32_t)(salt >> 4 & 3),
        .floor = floor,
        .height = model->height + (int32_t)((salt >> 16) % (uint32_t)(model->taller + 1)),
        .salt = salt,
        .traits = (salt >> 11 & 7) << RUN_VARIETY,
    };
}
