/* The elementary functions, with the same bits on every machine. C libraries round them in different ways, and folded
 * constants must not show which one spry was built with. Each takes what its namesake in <math.h> takes. */
#ifndef SPRY_BASE_ELEMENTARY_H
#define SPRY_BASE_ELEMENTARY_H

double real_sin(double x);
double real_cos(double x);
double real_tan(double x);
double real_asin(double x);
double real_acos(double x);
double real_atan2(double y, double x);

double real_sinh(double x);
double real_cosh(double x);
double real_tanh(double x);
double real_asinh(double x);
double real_acosh(double x);
double real_atanh(double x);

double real_exp(double x);
double real_exp2(double x);
double real_log(double x);
double real_log2(double x);
double real_pow(double x, double y);
double real_fma(double a, double b, double c);

#endif
