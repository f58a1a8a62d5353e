// The queries that need no world, as plain functions that fail the test on an error.
#ifndef CAROM_TESTS_QUERIES_H
#define CAROM_TESTS_QUERIES_H

#include "support/shapes.h"

#define AT carom_place

static inline carom_placed at_origin(const carom_shape *shape) { return AT(shape, 0, 0); }

static inline bool overlaps(carom_placed a, carom_placed b) {
  bool result;
  CHECK_OK(carom_overlaps(&a, &b, &result));
  return result;
}

static inline carom_contact contact(carom_placed a, carom_placed b) {
  carom_contact result;
  CHECK_OK(carom_find_contact(&a, &b, &result));
  return result;
}

static inline carom_closest closest(carom_placed a, carom_placed b) {
  carom_closest result;
  CHECK_OK(carom_find_closest(&a, &b, &result));
  return result;
}

static inline double distance(carom_placed a, carom_placed b) { return closest(a, b).distance; }

static inline carom_hit sweep(carom_placed a, double dx, double dy, carom_placed b) {
  carom_hit result;
  CHECK_OK(carom_sweep(&a, vec(dx, dy), &b, &result));
  return result;
}

static inline bool contains(carom_placed a, double x, double y) {
  bool result;
  CHECK_OK(carom_contains_point(&a, vec(x, y), &result));
  return result;
}

static inline carom_hit raycast(carom_placed a, double x, double y, double dx, double dy) {
  carom_hit result;
  CHECK_OK(carom_raycast(&a, vec(x, y), vec(dx, dy), &result));
  return result;
}

static inline carom_box bounds(carom_placed a) {
  carom_box result;
  CHECK_OK(carom_bounds(&a, &result));
  return result;
}

static inline carom_placed moved(carom_placed a, carom_vec direction, double times) {
  a.x += direction.x * times;
  a.y += direction.y * times;
  return a;
}

#define CHECK_CONTACT(a, b, expected_depth, normal_x, normal_y)                                              \
  do {                                                                                                       \
    const carom_contact found = contact(a, b);                                                               \
    CHECK_EQUAL(found.depth, expected_depth);                                                                \
    CHECK_VEC(found.normal, normal_x, normal_y, 0);                                                          \
  } while (0)

#endif
