// What is known while a snapshot is being read.
#ifndef CAROM_WORLD_LOADER_H
#define CAROM_WORLD_LOADER_H

#include "world/format.h"

#define REQUIRE(condition)                                                                                   \
  do {                                                                                                       \
    if (!(condition)) return CAROM_BAD_SNAPSHOT;                                                             \
  } while (0)

// A body that the old world has too, with only its place and motion changed. It has been checked and measured
// already, and its parts are taken over once nothing can fail.
typedef struct carom_kept_body {
  carom_vec velocity;
  float energy_gained, energy_lost;
  int32_t index;
  uint8_t still_steps;
} carom_kept_body;

typedef struct carom_loader {
  carom_reader reader;
  carom_world *old; // may be NULL
  carom_world *world;
  carom_shapes shapes; // by number, less 1; each has a reference, or is NULL while it is being read
  CAROM_ARRAY(carom_kept_body) kept;
  carom_pairs overlaps;
} carom_loader;

// The two worlds share one table of shapes, which the new one holds from here until carom_discard_bodies.
void carom_lend_shape_table(carom_loader *load);
// Reads the bodies and their shapes into the new world. The old one's bodies are not changed.
carom_status carom_read_bodies(carom_loader *load);
// Gives the kept bodies' parts to the new world, once nothing can fail.
void carom_take_over_kept(carom_loader *load);
// Lets go of the bodies of the world that is to be destroyed. The other gets the kept ones, and the table.
void carom_discard_bodies(carom_loader *load, carom_world *loser);

#endif
