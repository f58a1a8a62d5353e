// Reading the joints of a snapshot, once its bodies are in the world.
#ifndef CAROM_SNAPSHOT_RESTORE_JOINTS_H
#define CAROM_SNAPSHOT_RESTORE_JOINTS_H

#include "core/base/bytes.h"

carom_status carom_read_joints(carom_reader *reader, carom_world *world);

#endif
