// The rules for the numbers of a joint.
#ifndef CAROM_DYNAMICS_CALLS_JOINT_SETTINGS_H
#define CAROM_DYNAMICS_CALLS_JOINT_SETTINGS_H

#include "carom.h"

// Checks them, and puts those that the type has no use for back to their defaults.
carom_status carom_tidy_joint_settings(carom_joint_type type, carom_joint_settings *settings);

#endif
