// Reads the bodies of a snapshot.
#ifndef CAROM_SNAPSHOT_RESTORE_BODIES_H
#define CAROM_SNAPSHOT_RESTORE_BODIES_H

#include "core/snapshot/loader.h"

// The two worlds share one table of shapes, which the new one holds from here until carom_discard_bodies.
void carom_lend_shape_table(carom_loader *load);
// Reads the bodies and their shapes into the new world. The old one's bodies are not changed.
carom_status carom_read_bodies(carom_loader *load);
// Gives the kept bodies' parts to the new world, once nothing can fail.
void carom_take_over_kept(carom_loader *load);
// Lets go of the bodies of the world that is to be destroyed. The other gets the kept ones, and the table.
void carom_discard_bodies(carom_loader *load, carom_world *discarded);

#endif
