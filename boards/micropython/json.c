// Saves are tens of kilobytes of JSON, and MicroPython's code for that is small, not quick.

#include <string.h>

#include "py/cstack.h"
#include "py/objstr.h"
#include "py/runtime.h"

// Writing. MicroPython grows a text by 16 bytes at a time, and measures all of it each time.

static void append(void *target, const char *text, size_t length) {
    vstr_t *vstr = target;
    if (vstr->len + length > vstr->alloc) {
        size_t size = vstr->len + length + vstr->len / 8 + 16;
        vstr->buf = m_renew(char, vstr->buf, vstr->alloc, size);
        vstr->alloc = size;
    }
    char *to = vstr->buf + vstr->len;
    vstr->len += length;
    while (length--) {
        *to++ = *text++;
    }
}

void __wrap_vstr_init_print(vstr_t *vstr, size_t size, mp_print_t *print) {
    vstr_init(vstr, size);
    print->data = vstr;
    print->print_strn = append;
}

// It also takes each letter of a string through printf.

void __real_mp_str_print_json(const mp_print_t *print, const byte *text, size_t length);

void __wrap_mp_str_print_json(const mp_print_t *print, const byte *text, size_t length) {
    const byte *end = text + length;
    for (const byte *at = text; at < end; at++) {
        if (*at < ' ') {
            __real_mp_str_print_json(print, text, length);
            return;
        }
    }
    print->print_strn(print->data, "\"", 1);
    for (const byte *at = text; at < end; at++) {
        if (*at == '"' || *at == '\\') {
            print->print_strn(print->data, (const char *)text, at - text);
            print->print_strn(print->data, "\\", 1);
            text = at;
        }
    }
    print->print_strn(print->data, (const char *)text, end - text);
    print->print_strn(print->data, "\"", 1);
}

// Reading. MicroPython's parser asks a stream for each byte, and grows each list and dict by steps.
// This one reads what json_bytes writes, and hands anything else to that one.

#define MOST_OPEN_VALUES (160)

typedef struct {
    const byte *at, *end;
    mp_obj_t *top, *limit; // the values of the lists and dicts that are still open
} reader_t;

static mp_obj_t read_text(reader_t *reader) {
    const byte *start = reader->at, *at = start;
    size_t escapes = 0;
    for (; at < reader->end && *at != '"'; at++) {
        if (*at == '\\') {
            if (++at == reader->end || (*at != '"' && *at != '\\')) {
                return MP_OBJ_NULL;
            }
            escapes++;
        }
    }
    if (at == reader->end) {
        return MP_OBJ_NULL;
    }
    reader->at = at + 1;
    if (!escapes) {
        qstr known = qstr_find_strn((const char *)start, at - start);
        return known ? MP_OBJ_NEW_QSTR(known) : mp_obj_new_str_copy(&mp_type_str, start, at - start);
    }
    vstr_t plain;
    vstr_init_len(&plain, at - start - escapes);
    for (char *to = plain.buf; start < at; start++) {
        start += *start == '\\';
        *to++ = *start;
    }
    return mp_obj_new_str_from_vstr(&plain);
}

static mp_obj_t read_value(reader_t *reader);

static mp_obj_t read_items(reader_t *reader, byte closing) {
    mp_cstack_check();
    mp_obj_t *first = reader->top;
    bool is_closed = reader->at < reader->end && *reader->at == closing;
    for (reader->at += is_closed; !is_closed;) {
        mp_obj_t item = read_value(reader);
        if (item == MP_OBJ_NULL || reader->top == reader->limit || reader->at == reader->end) {
            return MP_OBJ_NULL;
        }
        *reader->top++ = item;
        is_closed = *reader->at++ == closing;
    }
    size_t count = reader->top - first;
    reader->top = first;
    if (closing == ']') {
        return mp_obj_new_list(count, first);
    }
    mp_obj_t dict = mp_obj_new_dict(count / 2);
    for (size_t at = 0; at + 1 < count; at += 2) {
        mp_obj_dict_store(dict, first[at], first[at + 1]);
    }
    return dict;
}

static mp_obj_t read_word(reader_t *reader, size_t rest, mp_obj_t value) {
    reader->at += rest;
    return reader->at <= reader->end ? value : MP_OBJ_NULL;
}

static mp_obj_t read_value(reader_t *reader) {
    byte first = reader->at < reader->end ? *reader->at++ : 0;
    switch (first) {
        case '"':
            return read_text(reader);
        case '[':
        case '{':
            return read_items(reader, first + 2);
        case 't':
            return read_word(reader, 3, mp_const_true);
        case 'f':
            return read_word(reader, 4, mp_const_false);
        case 'n':
            return read_word(reader, 3, mp_const_none);
    }
    reader->at -= first && first != '-';
    const byte *start = reader->at;
    mp_uint_t number = 0;
    while (reader->at < reader->end && (byte)(*reader->at - '0') <= 9) {
        number = 10 * number + *reader->at++ - '0';
    }
    bool is_float = reader->at < reader->end && (*reader->at == '.' || (*reader->at | 32) == 'e');
    if (reader->at == start || reader->at - start > 9 || is_float) {
        return MP_OBJ_NULL;
    }
    return MP_OBJ_NEW_SMALL_INT(first == '-' ? -(mp_int_t)number : (mp_int_t)number);
}

static mp_obj_t json_value(mp_obj_t text) {
    mp_obj_t open_values[MOST_OPEN_VALUES];
    size_t length;
    const byte *start = (const byte *)mp_obj_str_get_data(text, &length);
    reader_t reader = {start, start + length, open_values, open_values + MOST_OPEN_VALUES};
    mp_obj_t value = read_value(&reader);
    if (value != MP_OBJ_NULL && reader.at == reader.end) {
        return value;
    }
    mp_obj_t json = mp_import_name(MP_QSTR_json, mp_const_none, MP_OBJ_NEW_SMALL_INT(0));
    return mp_call_function_1(mp_load_attr(json, MP_QSTR_loads), text);
}
static MP_DEFINE_CONST_FUN_OBJ_1(json_value_obj, json_value);

// Stands for qstr_compute_hash where a string is made. With 0 it is hashed if it becomes a key.
size_t snubbe_early_hash(const byte *text, size_t length) {
    return length > 32 ? 0 : qstr_compute_hash(text, length);
}

static const mp_rom_map_elem_t names_table[] = {
    {MP_ROM_QSTR(MP_QSTR___name__), MP_ROM_QSTR(MP_QSTR_snubbe_json)},
    {MP_ROM_QSTR(MP_QSTR_json_value), MP_ROM_PTR(&json_value_obj)},
};
static MP_DEFINE_CONST_DICT(names, names_table);

const mp_obj_module_t snubbe_json = {{&mp_type_module}, (mp_obj_dict_t *)&names};
MP_REGISTER_MODULE(MP_QSTR_snubbe_json, snubbe_json);
