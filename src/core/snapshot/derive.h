// Completes a world whose stored fields have been read.
#ifndef CAROM_SNAPSHOT_DERIVE_H
#define CAROM_SNAPSHOT_DERIVE_H

#include "carom.h"

// Each body must have its shape, position (in `frame->local` if it has a parent), flags, layer, mask, order
// and parts; one that is mirrored or has a parent needs a frame. This checks every body's options and parent
// as adding it would, and works out all that follows from them. After a failure the world can still be
// destroyed.
carom_status carom_derive_world(carom_world *world);

#endif
