#pragma once

namespace hlsl {
template <typename A, typename B> struct is_same { static const bool value = false; };
template <typename T> struct is_same<T, T> { static const bool value = true; };

template <typename T> struct is_vector { static const bool value = false; };
template <typename T, int size> struct is_vector<vector<T, size> > { static const bool value = true; };

template <typename T> struct strip_vector_type { typedef T type; };
template <typename T, int size> struct strip_vector_type<vector<T, size> > { typedef T type; };

template <typename T> struct is_signed {
    static const bool value = !(is_same<T, uint16_t>::value || is_same<T, uint>::value || is_same<T, uint64_t>::value);
};

template <typename T> struct is_arithmetic {
    static const bool is_integer = !is_signed<T>::value || is_same<T, int16_t>::value || is_same<T, int>::value || is_same<T, int64_t>::value;
    static const bool value = is_integer || is_same<T, half>::value || is_same<T, float>::value || is_same<T, double>::value;
};

template <typename T> struct is_arithmetic_vector {
    static const bool value = is_arithmetic<typename strip_vector_type<T>::type>::value;
};
}
