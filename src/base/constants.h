// Numbers that more than one part of the core depends on.
#ifndef CAROM_BASE_CONSTANTS_H
#define CAROM_BASE_CONSTANTS_H

#define CAROM_PI 3.141592653589793

// For moves and floors, faces within this many pixels of each other are one surface.
#define CAROM_FLUSH 5e-7

// Stands for infinity in bounding boxes, where the real one would breed NaN. It fits a float.
#define CAROM_FAR 1e30

// The rounding error that a short chain of operations can leave, relative to its largest operand.
#define CAROM_ROUNDING 0x1p-50

// A direction that leans into a face by less than this angle runs along it.
#define CAROM_PARALLEL 1e-14

// The broad phase hands over its pairs in batches of up to this many.
#define CAROM_BATCH 272

// For code that runs rarely: keep it small, and out of its callers.
#if defined(__clang__)
#define CAROM_COLD __attribute__((minsize, noinline))
#else
#define CAROM_COLD __attribute__((noinline))
#endif
#define CAROM_NOINLINE __attribute__((noinline))
#define CAROM_INLINE static inline __attribute__((always_inline))

#endif
