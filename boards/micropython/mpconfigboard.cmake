# The image's MicroPython board. The builder gives PICO_BOARD and the SNUBBE_ numbers.

set(MICROPY_FROZEN_MANIFEST ${MICROPY_BOARD_DIR}/manifest.py)
set(MICROPY_SOURCE_BOARD flash.c json.c linked.c packs.c patches.c shortcuts.c)
list(TRANSFORM MICROPY_SOURCE_BOARD PREPEND ${MICROPY_BOARD_DIR}/)
set(MICROPY_DEF_BOARD
    MP_CONFIGFILE=<snubbe_options.h>
    SNUBBE_CODE_BYTES=${SNUBBE_CODE_BYTES}
    SNUBBE_MOST_MODULES=${SNUBBE_MOST_MODULES}
)

# The SDK reads this board's flash over one wire, since its usual boot stage sets the quad-enable
# bit in a way that one of the two chips lacks. This one suits both: docs/boards.md says why.
if(PICO_BOARD STREQUAL "adafruit_feather_rp2040")
    file(READ ${MICROPY_DIR}/lib/pico-sdk/src/rp2040/boot_stage2/boot2_at25sf128a.S stage)
    string(REPLACE "MODE_CONTINUOUS_READ 0x20" "MODE_CONTINUOUS_READ 0xa0" stage "${stage}")
    set(PICO_DEFAULT_BOOT_STAGE2_FILE ${CMAKE_BINARY_DIR}/boot2_feather.S)
    file(WRITE ${PICO_DEFAULT_BOOT_STAGE2_FILE} "${stage}")
endif()

# This file is read before the port has made its target, so the rest waits until the end.
function(snubbe_trim)
    # The port compiles TLS whatever the options say. Without it, its sources need not be there.
    set_property(TARGET micropy_lib_mbedtls PROPERTY INTERFACE_SOURCES "")
    set_property(TARGET micropy_lib_mbedtls PROPERTY INTERFACE_INCLUDE_DIRECTORIES "")
    get_target_property(sources firmware SOURCES)
    list(FILTER sources EXCLUDE REGEX "mbedtls_port|fatfs_port|oofatfs|/lfs1")
    set_property(TARGET firmware PROPERTY SOURCES ${sources})
    target_compile_options(firmware PRIVATE -g0) # compiles sooner; the profiler needs only names
endfunction()
cmake_language(DEFER CALL snubbe_trim)

function(snubbe_speed_up)
    foreach(name mp_map_lookup gc_alloc gc_realloc gc_collect_end
            qstr_find_strn qstr_from_strn mp_find_frozen_module mp_import_name
            vstr_init_print mp_str_print_json flash_range_program lfs2_crc uzlib_crc32)
        target_link_options(firmware PRIVATE -Wl,--wrap=${name})
    endforeach()
    set_property(SOURCE ${MICROPY_PY_DIR}/objstr.c
        PROPERTY COMPILE_DEFINITIONS qstr_compute_hash=snubbe_early_hash)
    # The rest stays small, for the sake of the flash cache.
    set(hot bc gc obj objfun runtime)
    list(TRANSFORM hot REPLACE ".+" "${MICROPY_PY_DIR}/\\0.c")
    set_source_files_properties(${hot} ${MICROPY_SOURCE_BOARD} PROPERTIES COMPILE_OPTIONS -O2)
endfunction()
cmake_language(DEFER CALL snubbe_speed_up)

# The SDK's linker script copies sections named .time_critical.* into RAM.
function(snubbe_put_in_ram)
    file(STRINGS ${MICROPY_BOARD_DIR}/in_ram.txt names REGEX "^[^#]")
    list(TRANSFORM names REPLACE ".+"
        "--rename-section .text.\\0=.time_critical.\\0 --rename-section .rodata.\\0=.time_critical.\\0.data")
    list(JOIN names "\n" renames)
    file(WRITE ${CMAKE_BINARY_DIR}/renames "${renames}\n")
    set(rename "${CMAKE_OBJCOPY} @renames <OBJECT>")
    set(CMAKE_C_COMPILE_OBJECT ${CMAKE_C_COMPILE_OBJECT} ${rename} PARENT_SCOPE)
endfunction()
cmake_language(DEFER CALL snubbe_put_in_ram)
