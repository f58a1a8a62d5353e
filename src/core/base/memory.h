// All allocation goes through here, so that tests can make any of it fail.
#ifndef CAROM_BASE_MEMORY_H
#define CAROM_BASE_MEMORY_H

#include "carom.h"

// Zeroed, or NULL. Asking for nothing still gives memory to free.
void *carom_alloc(size_t count, size_t item_size);

// Both take the address of a pointer to the items, and leave it as it was if they return false.
// New items are not zeroed.
bool carom_resize(void *items, size_t count, size_t item_size);
bool carom_grow(void *items, int32_t *capacity, int32_t needed, size_t item_size);

// A growable array. All zero is an empty one; give `items` to carom_free.
#define CAROM_ARRAY(type)                                                                                    \
  struct {                                                                                                   \
    type *items; /* NOLINT(bugprone-macro-parentheses) */                                                    \
    int32_t count, capacity;                                                                                 \
  }

// Makes room for `needed` items in all, and gives false if there is none.
#define CAROM_RESERVE(array, needed)                                                                         \
  ((needed) <= (array).capacity ||                                                                           \
   carom_grow(&(array).items, &(array).capacity, (needed), sizeof *(array).items))

#define CAROM_PUSH(array, ...)                                                                               \
  (CAROM_RESERVE(array, (array).count + 1) && ((array).items[(array).count] = (__VA_ARGS__), ++(array).count))

// Starts to bring an address into the cache. Wasm has no instruction for that, so this reads from it. Call it
// from a short loop of its own, in which the processor can wait for many misses at once.
static inline void prefetch(const void *address) { (void)*(const volatile char *)address; }

#ifdef CAROM_TESTING
// When this counts down to 0, that allocation fails. While it is negative, none does.
extern int64_t carom_allocations_until_failure;
extern int64_t carom_live_allocations;
#endif

#endif
