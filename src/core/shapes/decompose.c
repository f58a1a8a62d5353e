// One sweep from top to bottom both checks a polygon and cuts it up. The edges that the sweep line crosses
// are kept in order from left to right; the polygon lies between the first and second, the third and
// fourth...
#include "core/shapes/decompose.h"

#include "core/base/exact.h"
#include "core/base/sort.h"
#include "core/shapes/front.h"

#include <string.h>

// Edge i starts at point i.
typedef struct edge {
  int32_t previous, top, bottom;
  int32_t winding;   // how many times the outlines go round the space to its right: 0 or 1 in a sound polygon
  carom_front front; // of the space to its right
} edge;

typedef struct sweep {
  carom_cutter cutter;
  edge *edges;
  int32_t *crossed, *leaving; // the edges on the sweep line, and those that leave its current point
  int32_t crossed_count, point;
  carom_crossing *crossing;
  bool is_unsound;
} sweep;

static bool comes_first(const void *points, int32_t a, int32_t b) {
  const carom_vec p = ((const carom_vec *)points)[a], q = ((const carom_vec *)points)[b];
  return vec_equal(p, q) ? a < b : is_higher(p, q);
}

// Positive if the point is to the left of the edge.
static int side_of(const sweep *s, int32_t line, int32_t point) {
  const carom_vec *points = s->cutter.points;
  return carom_turn(points[s->edges[line].top], points[s->edges[line].bottom], points[point]);
}

static bool leaves_further_left(const void *context, int32_t a, int32_t b) {
  const sweep *s = context;
  const int side = side_of(s, a, s->edges[b].bottom);
  return side ? side < 0 : a < b;
}

static bool straddles(const sweep *s, int32_t line, int32_t other) {
  return side_of(s, line, s->edges[other].top) * side_of(s, line, s->edges[other].bottom) < 0;
}

// Two edges are neighbours on the sweep line before they cross.
static bool crosses_previous(sweep *s, int32_t place) {
  if (place <= 0 || place >= s->crossed_count) return false;
  const int32_t a = s->crossed[place - 1], b = s->crossed[place];
  if (!straddles(s, a, b) || !straddles(s, b, a)) return false;
  *s->crossing = (carom_crossing){a, b};
  return true;
}

// Outlines can also cross exactly at a point, and a hole can lie outside. Only the winding shows that.
static void check_winding(sweep *s, int32_t place, const int32_t *through, int32_t through_count) {
  if (place < 0 || place + 1 >= s->crossed_count) return;
  const int32_t left = s->crossed[place];
  const edge *right = &s->edges[s->crossed[place + 1]];
  const int32_t winding = s->edges[left].winding;
  if (winding == 0 || winding == 1 || (!side_of(s, left, right->top) && !side_of(s, left, right->bottom)))
    return;
  if (!s->is_unsound) *s->crossing = (carom_crossing){left, -1};
  s->is_unsound = s->cutter.stopped = true;
  if (through_count > 1 && s->crossing->second < 0) *s->crossing = (carom_crossing){through[0], through[1]};
}

// The edges from `low` up to `high` have reached the point, and the `count` in `leaving` go on from it.
static void advance_fronts(sweep *s, int32_t low, int32_t high, int32_t count) {
  carom_cutter *cutter = &s->cutter;
  carom_front right = {0};
  if (low == high && low % 2) {
    right = carom_front_split(cutter, &s->edges[s->crossed[low - 1]].front, s->point);
  } else {
    for (int32_t place = low - low % 2; place < high; place += 2) {
      carom_front *front = &s->edges[s->crossed[place]].front;
      carom_front_extend(cutter, front, s->point, place + 1 < high);
      right = *front;
    }
  }
  if (count == 0 && low % 2) carom_front_join(cutter, &s->edges[s->crossed[low - 1]].front, right);
  for (int32_t i = low % 2; i < count; i += 2)
    s->edges[s->leaving[i]].front = i + 1 < count ? carom_front_start(cutter, s->point) : right;
}

// Passes the point where all of `corners` lie. Gives false if two edges cross.
static bool pass_point(sweep *s, const int32_t *corners, int32_t corner_count) {
  const carom_vec *points = s->cutter.points;
  const int32_t point = s->point = corners[0];
  int32_t low = 0, high = s->crossed_count, count = 0;
  while (low < high) {
    const int32_t middle = (low + high) / 2;
    if (side_of(s, s->crossed[middle], point) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  for (; high < s->crossed_count && side_of(s, s->crossed[high], point) == 0; high++)
    if (!vec_equal(points[s->edges[s->crossed[high]].bottom], points[point]))
      s->leaving[count++] = s->crossed[high];
  // One edge for each time that an outline passes here.
  const int32_t through[] = {point, count ? s->leaving[0] : corners[corner_count - 1]};
  const int32_t through_count = corner_count + count;
  for (int32_t i = 0; i < corner_count; i++) {
    const int32_t corner = corners[i], previous = s->edges[corner].previous;
    if (s->edges[corner].top == corner) s->leaving[count++] = corner;
    if (s->edges[previous].top == corner) s->leaving[count++] = previous;
  }
  carom_sort(s->leaving, count, leaves_further_left, s);
  advance_fronts(s, low, high, count);

  memmove(s->crossed + low + count, s->crossed + high, (size_t)(s->crossed_count - high) * sizeof(int32_t));
  s->crossed_count += count - (high - low);
  int32_t winding = low ? s->edges[s->crossed[low - 1]].winding : 0;
  for (int32_t i = 0; i < count; i++) {
    const int32_t line = s->crossed[low + i] = s->leaving[i];
    s->edges[line].winding = winding += s->edges[line].top == line ? -1 : 1;
  }
  for (int32_t place = low - 1; place < low + count; place++) check_winding(s, place, through, through_count);
  return !crosses_previous(s, low) && !crosses_previous(s, low + count);
}

carom_status carom_decompose(const carom_rings *rings, carom_patches *out, carom_crossing *crossing) {
  const int32_t count = rings->point_count;
  const carom_vec *points = rings->points;
  edge *edges = carom_alloc((size_t)count, sizeof(edge) + 3 * sizeof(int32_t));
  if (!edges) return CAROM_OUT_OF_MEMORY;
  int32_t *order = (int32_t *)(edges + count), *crossed = order + count;
  sweep s = {{.points = points, .patches = out}, edges, crossed, crossed + count, .crossing = crossing};
  for (int32_t ring = 0, first = 0; ring < rings->count; first += rings->sizes[ring++]) {
    for (int32_t end = first + rings->sizes[ring], i = first; i < end; i++) {
      const int32_t next = i + 1 < end ? i + 1 : first;
      const bool descends = comes_first(points, i, next);
      edges[next].previous = order[i] = i;
      edges[i].top = descends ? i : next;
      edges[i].bottom = descends ? next : i;
    }
  }
  carom_sort(order, count, comes_first, points);

  bool is_simple = true;
  for (int32_t first = 0, end = 0; is_simple && first < count; first = end) {
    while (end < count && vec_equal(points[order[end]], points[order[first]])) end++;
    is_simple = pass_point(&s, order + first, end - first);
  }
  carom_free(s.cutter.links.items);
  carom_free(edges);
  if (!is_simple || s.is_unsound) return CAROM_SELF_CROSSING;
  return s.cutter.stopped ? CAROM_OUT_OF_MEMORY : CAROM_OK;
}
