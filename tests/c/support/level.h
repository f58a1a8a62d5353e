// One world at a time, for tests of moves. It lasts until the test ends, or until run_deferred.
#ifndef CAROM_TESTS_LEVEL_H
#define CAROM_TESTS_LEVEL_H

#include "support/shapes.h"

extern carom_world *level;

void new_level(void);
void set_gravity(double gravity);

// Options for `put`. Those that are left out, or are 0, have their defaults.
typedef struct level_options {
  double x, y, angle, scale, max_slope, snap, step_height;
  carom_body parent;
  int32_t layer;
  uint32_t collides_with;
  bool flip_x, sensor, one_way, pushable, platformer, dynamic, report_hits, no_snap;
} level_options;

carom_body put_with(const carom_shape *shape, level_options options);
carom_body put_box_with(carom_box sides, level_options options);
// As in put(circle(5), .x = 10, .pushable = true).
#define put(shape, ...) put_with(shape, (level_options){__VA_ARGS__})
#define put_box(left, top, right, bottom, ...)                                                               \
  put_box_with((carom_box){left, top, right, bottom}, (level_options){__VA_ARGS__})
carom_body wall(double left, double top, double right, double bottom);

// One of each kind that has an area. All are 12 wide and 16 high, with their feet 8 below their origin.
enum { DIAMOND = 4, FIGURE_COUNT = 8 };
const carom_shape *figure(int32_t number);

// Gives `number` and `side` to the block, and a new level each time.
#define FOR_EACH_FIGURE_AND_SIDE                                                                             \
  for (int32_t number = 0; number < FIGURE_COUNT; number++)                                                  \
    for (int32_t side = -1;                                                                                  \
         side <= 1 && (describe_trial("figure %d, side %d", number, side), new_level(), 1); side += 2)

// Drops a figure with floor logic on to whatever is below `x`.
carom_body stand(int32_t number, double x, level_options options);

carom_move move_with(carom_body body, double dx, double dy, carom_response response);
carom_move move(carom_body body, double dx, double dy);
void shove(carom_body body, double dx, double dy);

carom_vec position_of(carom_body body);
carom_placed placed_of(carom_body body);
carom_box bounds_of(carom_body body);
carom_body_state state_of(carom_body body);
uint32_t flags_of(carom_body body);
double gap_between(carom_body a, carom_body b);
// Steps the world by no time, and counts the events of one type. The last of them goes in `last`, if given.
int32_t count_events(carom_event_type type, carom_event *last);

// Unlike CHECK_VEC, it works out `actual` only once.
#define CHECK_POINT(actual, x, y, error)                                                                     \
  do {                                                                                                       \
    const carom_vec point_in_hand = (actual);                                                                \
    CHECK_VEC(point_in_hand, x, y, error);                                                                   \
  } while (0)
#define CHECK_AT(body, x, y) CHECK_VEC(position_of(body), x, y, 0)
#define CHECK_BOUNDS(body, at_left, at_top, at_right, at_bottom)                                             \
  (CHECK_EQUAL(bounds_of(body).left, at_left), CHECK_EQUAL(bounds_of(body).top, at_top),                     \
   CHECK_EQUAL(bounds_of(body).right, at_right), CHECK_EQUAL(bounds_of(body).bottom, at_bottom))
#define CHECK_TOUCHING(a, b) CHECK_NEAR(gap_between(a, b), 5e-7, 5e-7)

#endif
