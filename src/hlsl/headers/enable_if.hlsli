#pragma once

namespace hlsl {
template <bool condition, typename T> struct enable_if {};
template <typename T> struct enable_if<true, T> { typedef T type; };
}
