// Reads the former shapes of a snapshot; see world/formers.h.
#ifndef CAROM_SNAPSHOT_RESTORE_FORMERS_H
#define CAROM_SNAPSHOT_RESTORE_FORMERS_H

#include "core/snapshot/loader.h"

// The bodies must have been read.
carom_status carom_read_formers(carom_loader *load);

#endif
