// Shapes for tests. Each lasts until the test ends, or until run_deferred.
#ifndef CAROM_TESTS_SHAPES_H
#define CAROM_TESTS_SHAPES_H

#include "core/base/box.h"
#include "core/base/memory.h"
#include "support/check.h"

const carom_shape *keep_shape(carom_shape *shape);

const carom_shape *point_shape(void);
const carom_shape *circle(double radius);
const carom_shape *box(double width, double height);
const carom_shape *rounded_box(double width, double height, double radius);
const carom_shape *ellipse(double radius_x, double radius_y);
const carom_shape *capsule(double width, double height);
const carom_shape *rect_between(double left, double top, double right, double bottom);
const carom_shape *segment(double x1, double y1, double x2, double y2);
const carom_shape *half_plane(double x1, double y1, double x2, double y2);
const carom_shape *polygon_of(const carom_vec *points, int32_t count);
const carom_shape *chain_of(const carom_vec *points, int32_t count, bool loop);
const carom_shape *region_of(const carom_vec *lines, int32_t point_count);
const carom_shape *compound_of(const carom_placed *parts, int32_t count);

// Rows of equal length, each ended by '|'. '.' is empty. For pixels anything else is solid; for tiles '#'
// is full, '/' and '\\' are slopes, and '-' is one-way. A tile's id is its character.
const carom_shape *pixels_from(const char *picture);
const carom_shape *tiles_from(const char *picture, double size);

#define LIST_OF(type, ...) (type[]){__VA_ARGS__}, (int32_t)(sizeof((type[]){__VA_ARGS__}) / sizeof(type))
#define POLYGON(...) polygon_of(LIST_OF(carom_vec, __VA_ARGS__))
#define CHAIN(...) chain_of(LIST_OF(carom_vec, __VA_ARGS__), false)
#define REGION(...) region_of(LIST_OF(carom_vec, __VA_ARGS__))
#define COMPOUND(...) compound_of(LIST_OF(carom_placed, __VA_ARGS__))

// Any kind, within about `size` of its origin. With `whole`, its numbers are whole, so exact touches are
// common (give it a size of 4 or more).
const carom_shape *random_shape_of(carom_shape_kind kind, double size, bool whole);
// A kind that can move, or any kind at all.
carom_shape_kind random_kind(bool movable);

#endif
