#include "linked.h"

#include "py/runtime.h"

const mp_obj_dict_t snubbe_no_globals = {
    .base = {&mp_type_dict},
    .map = {.all_keys_are_qstrs = 1, .is_fixed = 1, .is_ordered = 1},
};

static void load_from_module(mp_obj_t self, qstr name, mp_obj_t *result) {
    qstr its_name = ((const linked_module_t *)MP_OBJ_TO_PTR(self))->name;
    mp_map_t *loaded = &MP_STATE_VM(mp_loaded_modules_dict).map;
    mp_map_elem_t *found = mp_map_lookup(loaded, MP_OBJ_NEW_QSTR(its_name), MP_MAP_LOOKUP);
    mp_obj_t module = found ? found->value : mp_import_name(its_name, mp_const_true, MP_OBJ_NEW_SMALL_INT(0));
    mp_map_t *globals = &((mp_obj_module_t *)MP_OBJ_TO_PTR(module))->globals->map;
    found = mp_map_lookup(globals, MP_OBJ_NEW_QSTR(name), MP_MAP_LOOKUP);
    if (found != NULL) {
        result[0] = found->value;
    } else {
        mp_load_method_maybe(module, name, result);
    }
}

// As the module's __getattr__, so that the REPL can import a function too.
static mp_obj_t find_function(mp_obj_t self, size_t count, size_t keywords, const mp_obj_t *name) {
    const linked_module_t *module = MP_OBJ_TO_PTR(self);
    for (const mp_obj_fun_bc_t *const *function = module->functions; *function; function++) {
        if (MP_OBJ_NEW_QSTR(mp_obj_fun_get_name(MP_OBJ_FROM_PTR(*function))) == *name) {
            return MP_OBJ_FROM_PTR(*function);
        }
    }
    return MP_OBJ_NULL;
}

MP_DEFINE_CONST_OBJ_TYPE(
    snubbe_linked_module, MP_QSTR_module, MP_TYPE_FLAG_NONE, attr, load_from_module, call, find_function);
