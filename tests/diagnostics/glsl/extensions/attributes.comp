#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_function_control_attributes : require
void torn() [[inline, noinline]] {} // error: a function cannot be both 'inline' and 'noinline'

void main()
{
    [[flatten]] for (int i = 0; i < 2; i++) {} // warning: the attribute 'flatten' means nothing here
    [[unroll(2)]] for (int i = 0; i < 2; i++) {} // warning: the attribute 'unroll' takes no argument, so it is ignored
}
