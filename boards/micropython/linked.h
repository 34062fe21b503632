// What the builder's functions and modules in flash are made of: see frozen/linking.py.
#pragma once

#include "py/objfun.h"

// Stands for a module, which is loaded when one of its names is first read.
typedef struct {
    mp_obj_base_t base;
    qstr name;
    const mp_obj_fun_bc_t *functions[]; // those at its top, and then NULL
} linked_module_t;

extern const mp_obj_type_t snubbe_linked_module;
extern const mp_obj_dict_t snubbe_no_globals;

// A linked function has its module's constants, and no globals but the built-in names.
#define DEFINE_CONTEXT(file) \
    static const mp_module_context_t context_##file = { \
        {{&mp_type_module}, (mp_obj_dict_t *)&snubbe_no_globals}, frozen_module_##file.constants}
