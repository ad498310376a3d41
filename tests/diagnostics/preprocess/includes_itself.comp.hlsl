#include "includes_itself.comp.hlsl" // error: includes nest deeper than the limit of 200; does
