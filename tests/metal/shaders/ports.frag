#version 460
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_ARB_shader_stencil_export : require
#extension GL_EXT_multiview : require
// first: msl2.3 msl2.3-ios
// check: interpolant<float2, interpolation::no_perspective> uv \[\[user\(locn0\)\]\];
layout(location = 0) noperspective centroid in vec2 uv;
// check: \[\[user\(locn1\), sample_perspective\]\]
layout(location = 1) sample in vec4 tint;
// check: \[\[user\(locn2\), flat\]\]
layout(location = 2) flat in float scale;
in float gl_ClipDistance[1];
layout(location = 0) out vec4 colour;
// check: \[\[color\(0\), index\(1\)\]\]
layout(location = 0, index = 1) out vec4 factor;
// check: \[\[depth\(greater\)\]\]
layout(depth_greater) out float gl_FragDepth;

float visible()
{
    // check: discard_fragment\(\);\n +return 0.0;
    if (gl_ClipDistance[0] < 0)
        discard;
    return gl_FrontFacing ? gl_PointCoord.x : gl_BaryCoordEXT.y;
}

void main()
{
    // check: position.xy = floor\(position.xy\) \+ get_sample_position\(sample_id\);
    colour = tint * scale * visible() + gl_FragCoord + gl_PrimitiveID + gl_ViewIndex;
    // check: in.uv.interpolate_at_offset\(float2\(.*\) \+ 0.4375\).y
    factor = vec4(uv, interpolateAtOffset(uv.y, vec2(0.25)), interpolateAtSample(uv, gl_SampleID).x);
    if (helperInvocationEXT() || dFdxFine(uv.x) > fwidth(scale))
        demote;
    // check: out.sample_mask = uint\(int\(sample_mask\) & 3\);
    gl_SampleMask[0] = gl_SampleMaskIn[0] & 3;
    gl_FragDepth = 0.5;
    gl_FragStencilRefARB = 1;
}
