#include "core/base/sort.h"

static bool is_smaller(const void *context, int32_t a, int32_t b) {
  (void)context;
  return a < b;
}

// A heap sort, which needs no memory and has no bad case.
void carom_sort(int32_t *items, int32_t count, carom_comes_before *before, const void *context) {
  if (!before) before = is_smaller;
  for (int32_t unheaped = count / 2; count > 1;) {
    int32_t item;
    if (unheaped > 0) {
      item = items[--unheaped];
    } else {
      item = items[--count];
      items[count] = items[0];
    }
    int32_t hole = unheaped;
    while (hole < count / 2) {
      int32_t child = 2 * hole + 1;
      if (child + 1 < count && before(context, items[child], items[child + 1])) child++;
      if (!before(context, item, items[child])) break;
      items[hole] = items[child];
      hole = child;
    }
    items[hole] = item;
  }
}
