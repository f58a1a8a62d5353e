// Numbers that are no tolerances, and that more than one folder needs.
#ifndef CAROM_BASE_CONSTANTS_H
#define CAROM_BASE_CONSTANTS_H

#define CAROM_PI 3.141592653589793

// Stands for infinity in bounding boxes, where the real one would breed NaN. It fits a float.
#define CAROM_FAR 1e30

// The broad phase hands over its pairs in batches of up to this many.
#define CAROM_BATCH 272

// Its multiples point in evenly spread directions.
#define CAROM_GOLDEN_ANGLE 2.399963229728653

#endif
