// Our own sort, because qsort orders ties differently from one C library to the next.
#ifndef CAROM_BASE_SORT_H
#define CAROM_BASE_SORT_H

#include "carom.h"

typedef bool carom_comes_before(const void *context, int32_t a, int32_t b);

// In place and in n log n time. It is not stable. With no `before`, the numbers themselves rise.
void carom_sort(int32_t *items, int32_t count, carom_comes_before *before, const void *context);

#endif
