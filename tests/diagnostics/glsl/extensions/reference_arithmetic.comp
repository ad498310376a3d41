#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_nonuniform_qualifier : require
layout(buffer_reference) buffer Later;
layout(buffer_reference) buffer Open { uint words[]; };
layout(push_constant) uniform Pushed { Later later; Open open; };

void nothing() {}

void main()
{
    later.word; // error: the members of 'Later' have not been declared yet
    open + 1; // error: 'Open' has no fixed size, so there is no arithmetic on its references
    nonuniformEXT(nothing()); // error: 'nonuniformEXT' needs a value
}
