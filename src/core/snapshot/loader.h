// What is known while a snapshot is being read.
#ifndef CAROM_SNAPSHOT_LOADER_H
#define CAROM_SNAPSHOT_LOADER_H

#include "core/base/bytes.h"
#include "core/world/world.h"

// Through its parents, a body may have turned beyond the limits of its own angle.
#define MOST_ANGLE (2 * CAROM_MAX_DEPTH * CAROM_MAX_NUMBER)

#define REQUIRE(condition)                                                                                   \
  do {                                                                                                       \
    if (!(condition)) return CAROM_BAD_SNAPSHOT;                                                             \
  } while (0)

#define READ_LIST(reader, layout, array)                                                                     \
  do {                                                                                                       \
    if (!carom_read_list(reader, &(layout), &(array).items, &(array).count, &(array).capacity))              \
      return CAROM_OUT_OF_MEMORY;                                                                            \
  } while (0)

// A body that the old world has too, with only its place and motion changed. It has been checked and measured
// already, and its parts are taken over once nothing can fail.
typedef struct carom_kept_body {
  carom_vec velocity;
  double spin;
  float energy_gained, energy_lost;
  int32_t index;
  uint32_t epoch;
  uint8_t still_steps;
} carom_kept_body;

typedef struct carom_loader {
  carom_reader reader;
  uint64_t version;
  carom_world *old; // may be NULL
  carom_world *world;
  carom_shapes shapes; // by number, less 1; each has a reference, or is NULL while it is being read
  CAROM_ARRAY(carom_kept_body) kept;
  CAROM_ARRAY(carom_relation) relations;
} carom_loader;

#endif
