/* Refuses a module that no pipeline layout can fit. */
#ifndef SPRY_API_BINDING_CONFLICTS_H
#define SPRY_API_BINDING_CONFLICTS_H

#include "ssa/module.h"

/* Reports each binding on which one entry point uses resources that no one descriptor type can serve. */
void report_binding_conflicts(const Module *module, const spry_options *options);

#endif
