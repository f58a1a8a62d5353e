// One world at a time, for tests that take steps. It lasts until the test ends, or until run_deferred.
#ifndef CAROM_TESTS_ARENA_H
#define CAROM_TESTS_ARENA_H

#include "support/shapes.h"

extern carom_world *arena;

void open_arena(double gravity);
void bound_arena(double left, double top, double right, double bottom);
void clamp_arena(void);

// A friction of 0.
#define SLIPPERY (-1)

// Fields that are left out, or 0, get their defaults, except that `snap`, `life` and `can_sleep` stay as
// given. `max_slope` is always the default.
carom_body add_to_arena(const carom_shape *shape, carom_body_def def);
#define SOLID(shape, ...) add_to_arena(shape, (carom_body_def){__VA_ARGS__})
#define DYNAMIC(shape, ...)                                                                                  \
  add_to_arena(shape, (carom_body_def){.dynamic = true, .can_sleep = true, __VA_ARGS__})
#define SLEEPLESS(shape, ...) add_to_arena(shape, (carom_body_def){.dynamic = true, __VA_ARGS__})
// A thick floor whose top is at y = 0.
carom_body add_ground(void);
// Four walls around 0, 0 to `width`, `height`.
void add_walls(double width, double height);

carom_body_def seen(carom_body body);
bool is_asleep(carom_body body);
double distance_between(carom_body a, carom_body b);
uint64_t hash_of(carom_world *world);

// Gives the events of the last step.
carom_event_list run_steps(int count, double dt);

#endif
