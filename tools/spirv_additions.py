"""What spry emits that is newer than the packaged SPIR-V grammar, in that grammar's form. The numbers are Khronos's.

An entry whose number the grammar has already only adds to its capabilities and extensions.
"""

from typing import Any

Json = dict[str, Any]

MICROSCALING = "SPV_EXT_ocp_microscaling_types"
MAINTENANCE = "SPV_EXT_cooperative_matrix_maintenance1"
GATHERS = "SPV_QCOM_image_processing3"


def enumerant(name: str, value: int, *needs: str, parameter: str = "") -> Json:
    """Each of `needs` is an extension or a capability."""
    return {
        "enumerant": name,
        "value": value,
        "capabilities": [need for need in needs if not need.startswith("SPV_")],
        "extensions": [need for need in needs if need.startswith("SPV_")],
        "parameters": [{"kind": parameter}] if parameter else [],
        "version": "None" if needs else "1.0",
    }


def instruction(name: str, opcode: int, id_count: int, *capabilities: str, optional: str = "") -> Json:
    """It has a typed result."""
    operands = [{"kind": kind} for kind in ["IdResultType", "IdResult", *["IdRef"] * id_count]]
    operands += [{"kind": optional, "quantifier": "?"}] if optional else []
    return {"opname": name, "opcode": opcode, "operands": operands, "capabilities": capabilities, "version": "None"}


INSTRUCTIONS = [
    instruction("OpBitcastExtractEXT", 4195, 2, "BitcastExtractEXT"),
    instruction(
        "OpImageGatherQCOM", 4545, 4, "ImageGatherLinearQCOM", "ImageGatherExtendedModesQCOM", optional="ImageOperands"
    ),
    instruction("OpCooperativeMatrixConvertNV", 5293, 1, "CooperativeMatrixConversionsEXT"),
    instruction("OpCooperativeMatrixGetCoordinateEXT", 5363, 2, "CooperativeMatrixGetCoordinateEXT"),
]

ENUMERANTS = {
    "Capability": [
        enumerant("Float6EXT", 4228, MICROSCALING),
        enumerant("Float4EXT", 4229, MICROSCALING),
        enumerant("Float8UnsignedE8M0EXT", 4230, MICROSCALING),
        enumerant("MXInt8EXT", 4231, MICROSCALING),
        enumerant("BitcastExtractEXT", 4232, MICROSCALING),
        enumerant("ImageGatherLinearQCOM", 4543, GATHERS),
        enumerant("ImageGatherExtendedModesQCOM", 4544, GATHERS),
        enumerant("CooperativeMatrixConversionsEXT", 5429, MAINTENANCE),
        enumerant("CooperativeMatrixReductionsNV", 5430, MAINTENANCE),
        enumerant("CooperativeMatrixPerElementOperationsNV", 5432, MAINTENANCE),
        enumerant("CooperativeMatrixGetCoordinateEXT", 5438, MAINTENANCE),
        enumerant(
            "CooperativeMatrixDecodeVectorNV",
            5447,
            "CooperativeMatrixBlockLoadsNV",
            "SPV_NV_cooperative_matrix_decode_vector",
        ),
        enumerant("RayTracingOpacityMicromapExecutionModeKHR", 6032, "Shader", "SPV_KHR_opacity_micromap"),
        enumerant("SplitBarrierINTEL", 6141, "SPV_EXT_split_barrier"),
    ],
    "Decoration": [enumerant("CooperativeMatrixTransposeEXT", 5440, "CooperativeMatrixConversionsEXT")],
    "ExecutionMode": [
        enumerant("OpacityMicromapIdKHR", 6031, "RayTracingOpacityMicromapExecutionModeKHR", parameter="IdRef")
    ],
    "FPEncoding": [
        enumerant("Float6E2M3EXT", 4223, "Float6EXT"),
        enumerant("Float6E3M2EXT", 4224, "Float6EXT"),
        enumerant("Float4E2M1EXT", 4225, "Float4EXT"),
        enumerant("Float8UnsignedE8M0EXT", 4226, "Float8UnsignedE8M0EXT"),
        enumerant("MXInt8EXT", 4227, "MXInt8EXT"),
    ],
    "LoopControl": [enumerant("MultipleWaitQueuesQCOM", 0x10000000, parameter="LiteralInteger")],
    "TensorAddressingOperands": [
        enumerant("DecodeVectorFunc", 4, "CooperativeMatrixDecodeVectorNV", parameter="IdRef")
    ],
}
