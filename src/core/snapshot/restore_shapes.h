// Reads the shapes of a snapshot. Each is stored where it is first used, and is named by its number after
// that.
#ifndef CAROM_SNAPSHOT_RESTORE_SHAPES_H
#define CAROM_SNAPSHOT_RESTORE_SHAPES_H

#include "core/snapshot/loader.h"

// Makes sure that the shape with this number has been read: it comes next if the number is new. `body` may
// have it already in the old world, or is -1.
carom_status carom_read_shape(carom_loader *load, int32_t body, uint64_t number, bool may_be_edited);
// Reads a number, and then its shape if that is new. The loader keeps the reference.
carom_status carom_read_numbered_shape(carom_loader *load, bool may_be_edited, const carom_shape **out);

#endif
