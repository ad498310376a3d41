/* libSPIRV is empty, but C wants a declaration. */
typedef int Nothing;
