#include "core/base/memory.h"

#include "core/base/assertions.h"

#include <stdlib.h>
#include <string.h>

// Sizes stay below this on every machine, so the same requests are refused everywhere.
#define MOST_BYTES 0x7fff0000U

#ifdef CAROM_TESTING
int64_t carom_allocations_until_failure = -1;
int64_t carom_live_allocations;

static bool should_fail(void) {
  return carom_allocations_until_failure >= 0 && carom_allocations_until_failure-- == 0;
}
static void count_allocations(int change) { carom_live_allocations += change; }
#else
static bool should_fail(void) { return false; }
static void count_allocations(int change) { (void)change; }
#endif

bool carom_resize(void *items, size_t count, size_t item_size) {
  if (should_fail() || (item_size && count > MOST_BYTES / item_size)) return false;
  void *old;
  memcpy(&old, items, sizeof old);
  const bool is_new = !old;
  const size_t size = count * item_size;
  void *resized = realloc(old, size ? size : 1);
  if (!resized) return false;
  count_allocations(is_new);
  memcpy(items, &resized, sizeof resized);
  return true;
}

void *carom_alloc(size_t count, size_t item_size) {
  void *memory = NULL;
  return carom_resize(&memory, count, item_size) ? memset(memory, 0, count * item_size) : NULL;
}

bool carom_grow(void *items, int32_t *capacity, int32_t needed, size_t item_size) {
  CAROM_ASSERT(needed >= 0 && *capacity >= 0);
  if (needed <= *capacity) return true;
  const int64_t roomy = (int64_t)*capacity + *capacity / 2 + 8;
  const int32_t wanted = roomy > needed && roomy <= INT32_MAX ? (int32_t)roomy : needed;
  if (!carom_resize(items, (size_t)wanted, item_size)) return false;
  *capacity = wanted;
  return true;
}

void carom_free(void *memory) {
  count_allocations(memory ? -1 : 0);
  free(memory);
}
