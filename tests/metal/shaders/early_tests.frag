#version 460
#extension GL_ARB_fragment_shader_interlock : require
// first: msl2.0 msl2.0-ios
layout(early_fragment_tests, pixel_interlock_ordered) in;
// check: \[\[buffer\(0\), raster_order_group\(0\)\]\]
layout(binding = 0) buffer Counts { uint counts[]; };

void main()
{
    beginInvocationInterlockARB();
    counts[int(gl_FragCoord.x)]++;
    endInvocationInterlockARB();
    // check-not: \[\[depth
    gl_FragDepth = 1.0;
}
