// Turns any bytes into arguments: mostly small whole numbers, so that things touch, and now and then any at
// all.
#ifndef CAROM_TESTS_SCRIPT_INPUT_H
#define CAROM_TESTS_SCRIPT_INPUT_H

#include "carom.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// For code that also runs outside the test harness.
#define INSIST(condition)                                                                                    \
  ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

typedef struct input {
  const uint8_t *at;
  size_t left;
} input;

// Zeros follow the end.
static inline uint8_t take_byte(input *in) { return in->left ? (in->left--, *in->at++) : 0; }

static inline double take_number(input *in) {
  static const double awkward[] = {NAN,    INFINITY, -INFINITY, 1e9,  -1e9, 1.0000001e9,       -0.0,
                                   5e-324, 1e-9,     1e-300,    5e-7, 1e5,  1.5707963267948966};
  const uint8_t byte = take_byte(in);
  if (byte < 200) return byte < 128 ? byte % 64 : 127 - byte;
  if (byte < 253) return (int8_t)take_byte(in) / (byte - 197.0);
  if (byte < 255) return awkward[take_byte(in) % (sizeof awkward / sizeof *awkward)];
  uint8_t bytes[sizeof(double)];
  for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = take_byte(in);
  double any;
  memcpy(&any, bytes, sizeof any);
  return any;
}

// The order in which arguments and initializers are worked out is open, so these take several at once.
static inline void take_numbers(input *in, double *out, int count) {
  for (int i = 0; i < count; i++) out[i] = take_number(in);
}

static inline void take_points(input *in, carom_vec *out, int count) {
  for (int i = 0; i < count; i++) {
    out[i].x = take_number(in);
    out[i].y = take_number(in);
  }
}

static inline carom_vec take_vec(input *in) {
  carom_vec value;
  take_points(in, &value, 1);
  return value;
}

static inline carom_placed take_placed(input *in, const carom_shape *shape) {
  const carom_vec at = take_vec(in);
  carom_placed placed = carom_place(shape, at.x, at.y);
  const uint8_t how = take_byte(in);
  if (how % 4 == 1) placed.angle = take_number(in);
  if (how % 8 == 2) placed.scale = take_number(in) / 16;
  placed.flip_x = how > 200;
  return placed;
}

#endif
