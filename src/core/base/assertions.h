// Invariants of the core. They are checked in tests and fuzzers, and compile to nothing elsewhere, so never
// use one for a user's input.
#ifndef CAROM_BASE_ASSERTIONS_H
#define CAROM_BASE_ASSERTIONS_H

#ifdef CAROM_TESTING
#undef NDEBUG
#include <assert.h>
#define CAROM_ASSERT(condition) assert(condition)
#else
#define CAROM_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#endif
