/* An image may travel through variables that are declared with another format, as an OpBitcast to their type. Once
 * legalising has brought such a value to where it is used, the use takes the image itself. */
#include "ssa/opt/optimizer.h"

static bool takes_image_first(SpvOp op)
{
    return op == SpvOpImageTexelPointer || (op >= SpvOpSampledImage && op <= SpvOpImageQuerySamples) ||
           (op >= SpvOpImageSparseSampleImplicitLod && op <= SpvOpImageSparseDrefGather) || op == SpvOpImageSparseRead;
}

void opt_use_original_image(Optimizer *o, Id id)
{
    if (!takes_image_first(opt_op(o, id)) || opt_op(o, opt_operand(o, id, 0)) != SpvOpBitcast)
        return;
    Id image = opt_operand(o, id, 0);
    while (opt_op(o, image) == SpvOpBitcast)
        image = opt_operand(o, image, 0);
    if (opt_op(o, id) == SpvOpSampledImage) {
        Id type = opt_intern(o, SpvOpTypeSampledImage, NO_ID, WORDS(opt_type(o, image)));
        ssa_inst(o->module, id)->type = type;
    }
    opt_operands(o, id)[0] = image;
}
