// Reads the trails of a snapshot.
#ifndef CAROM_SNAPSHOT_RESTORE_TRAILS_H
#define CAROM_SNAPSHOT_RESTORE_TRAILS_H

#include "core/snapshot/loader.h"

carom_status carom_read_trails(carom_loader *load);

#endif
