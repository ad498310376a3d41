#version 450
#extension GL_EXT_spirv_intrinsics : require
int varying_number;
spirv_execution_mode(extensions = [4], 4446); // error: expected an extension's name in quotes
spirv_execution_mode(colour = 1, 4446); // error: expected 'extensions', 'capabilities', 'set = "NAME"' or 'id =
spirv_execution_mode(4459, varying_number); // error: a literal operand must be a constant scalar or a string
spirv_execution_mode_id(38, varying_number + 1); // error: this operand must be a constant
spirv_execution_mode(extensions = ["SPV_KHR_float_controls"]); // error: this needs the number of what it stands for
spirv_instruction(id = 70000) void unknown(); // error: there is no SPIR-V instruction 70000
spirv_instruction(id = 61) int load(spirv_by_reference int from);

void main()
{
    load(varying_number + 1); // error: this argument is passed by reference, so it must be a variable
}

void ordinary(spirv_literal int count) {} // error: only a 'spirv_instruction' can have such a parameter
