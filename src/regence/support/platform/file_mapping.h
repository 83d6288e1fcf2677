/* Maps a file for reading, and keeps no descriptor open. Only `mapped_file.py` includes this. */
#ifndef REGENCE_FILE_MAPPING_H
#define REGENCE_FILE_MAPPING_H

#include <errno.h>
#include <stdint.h>

#ifdef _WIN32

#include <io.h>
#include <windows.h>

/* Windows lets nobody shorten a file that is mapped. */
static void *regence_map_file(int descriptor, uint64_t size, int in_order) {
    HANDLE file = (HANDLE)_get_osfhandle(descriptor);
    HANDLE mapping = CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL);
    void *start = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, size) : NULL;
    if (mapping) CloseHandle(mapping);
    if (!start) errno = ENOMEM;
    return start;
}

static void regence_unmap_file(void *start) { UnmapViewOfFile(start); }

#else

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>

/* The GIL guards changes to the list. Its nodes are reused and never freed, because the signal
   handler walks it without a lock. */
typedef struct regence_mapping {
    struct regence_mapping *next;
    char *start; /* NULL in a free node */
    size_t size;
} regence_mapping;

static regence_mapping *regence_mappings;
static struct sigaction regence_earlier_action;

/* A read beyond the end of a file that has shrunk raises SIGBUS. Zeros then replace the whole
   mapping, and the read is repeated. Any other fault goes to the handler from before ours. */
static void regence_on_bus_error(int number, siginfo_t *info, void *context) {
    const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED;
    regence_mapping *node = regence_load_acquire(&regence_mappings);
    for (; node; node = node->next) {
        char *start = regence_load_acquire(&node->start);
        if (start && (uintptr_t)info->si_addr - (uintptr_t)start < node->size
            && mmap(start, node->size, PROT_READ, flags, -1, 0) != MAP_FAILED) return;
    }
    sigaction(SIGBUS, &regence_earlier_action, NULL);
    raise(SIGBUS);
}

static regence_mapping *regence_find_mapping(void *start) {
    regence_mapping *node = regence_mappings;
    while (node && node->start != start) node = node->next;
    return node;
}

static void *regence_map_file(int descriptor, uint64_t size, int in_order) {
    regence_mapping *node = regence_find_mapping(NULL);
    if (!node) {
        if (!(node = calloc(1, sizeof *node))) return NULL;
        if (!regence_mappings) {
            struct sigaction action = {.sa_flags = SA_SIGINFO};
            action.sa_sigaction = regence_on_bus_error;
            sigaction(SIGBUS, &action, &regence_earlier_action);
        }
        node->next = regence_mappings;
        regence_store_release(&regence_mappings, node);
    }
    char *start = mmap(NULL, size, PROT_READ, MAP_SHARED, descriptor, 0);
    if (start == MAP_FAILED) return NULL;
    madvise(start, size, in_order ? MADV_SEQUENTIAL : MADV_RANDOM);
    node->size = size;
    regence_store_release(&node->start, start);
    return start;
}

static void regence_unmap_file(void *start) {
    regence_mapping *node = regence_find_mapping(start);
    if (!node) return;
    regence_store_release(&node->start, NULL);
    munmap(start, node->size);
}

#endif
#endif
