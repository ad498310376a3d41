#define COUNT 4 // error: unexpected '#': WGSL has no preprocessor
