/* Some of the libraries are empty, but C wants a declaration. */
typedef int Nothing;
