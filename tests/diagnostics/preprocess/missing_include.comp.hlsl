#include "absent.hlsli" // error: cannot include 'absent.hlsli': file not found
