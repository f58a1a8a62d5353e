// The offsets of the numbers and switches in carom_body_def, for tests that try each in turn.
#ifndef CAROM_TESTS_BODY_OPTIONS_H
#define CAROM_TESTS_BODY_OPTIONS_H

#include "carom.h"

#define OPTION(name) offsetof(carom_body_def, name)

static const size_t BODY_NUMBERS[] = {OPTION(x),
                                      OPTION(y),
                                      OPTION(angle),
                                      OPTION(scale),
                                      OPTION(vx),
                                      OPTION(vy),
                                      OPTION(ax),
                                      OPTION(ay),
                                      OPTION(mass),
                                      OPTION(bounce),
                                      OPTION(friction),
                                      OPTION(drag),
                                      OPTION(gravity_scale),
                                      OPTION(max_speed),
                                      OPTION(max_slope),
                                      OPTION(snap),
                                      OPTION(step_height),
                                      OPTION(life),
                                      OPTION(spin),
                                      OPTION(torque),
                                      OPTION(spin_drag),
                                      OPTION(inertia),
                                      OPTION(rolling_friction),
                                      OPTION(surface_speed),
                                      OPTION(corner_correction)};
static const size_t BODY_SWITCHES[] = {OPTION(flip_x),    OPTION(sensor),         OPTION(one_way),
                                       OPTION(pushable),  OPTION(platformer),     OPTION(dynamic),
                                       OPTION(can_sleep), OPTION(report_hits),    OPTION(kinematic),
                                       OPTION(rotates),   OPTION(report_touches), OPTION(per_tile)};

#undef OPTION

#endif
