#include "core/shapes/weld.h"

#include "core/base/sort.h"
#include "core/base/tolerances.h"

// A sound polygon adds each point to few edges. This also keeps the total within a patch's 16-bit corners.
#define MOST_ADDED_FOR_EACH_POINT 2

typedef struct welder {
  carom_vec *points;
  int32_t *distinct; // one of each group of merged points, from left to right
  int32_t distinct_count;
  int32_t spare; // how many more points may be added to edges
  double reach;
  carom_vec along; // the edge in hand
} welder;

bool carom_start_outline(carom_outline *line, int32_t point_count, int32_t ring_count) {
  carom_vec *points = carom_alloc(1, (size_t)point_count * (sizeof(carom_vec) + sizeof(int32_t)) +
                                         (size_t)ring_count * sizeof(int32_t));
  if (!points) return false;
  int32_t *sources = (int32_t *)(points + point_count);
  *line = (carom_outline){{.points = points, .sizes = sources + point_count}, sources};
  return true;
}

static double noise_of(const carom_vec *points, int32_t count) {
  carom_box bounds = box_empty();
  for (int32_t i = 0; i < count; i++) bounds = box_union(bounds, box_at(points[i]));
  return CAROM_OUTLINE_NOISE * vec_manhattan(box_size(bounds)) +
         CAROM_ROUNDING * vec_manhattan(box_magnitude(bounds));
}

static bool is_further_left(const void *points, int32_t a, int32_t b) {
  const carom_vec p = ((const carom_vec *)points)[a], q = ((const carom_vec *)points)[b];
  return p.x == q.x ? a < b : p.x < q.x;
}

static void merge_points(welder *w, int32_t count) {
  for (int32_t i = 0; i < count; i++) w->distinct[i] = i;
  carom_sort(w->distinct, count, is_further_left, w->points);
  for (int32_t i = 0, first_near = 0; i < count; i++) {
    carom_vec *point = &w->points[w->distinct[i]];
    while (first_near < w->distinct_count && w->points[w->distinct[first_near]].x < point->x - w->reach)
      first_near++;
    int32_t k = first_near;
    while (k < w->distinct_count && fabs(w->points[w->distinct[k]].y - point->y) > w->reach) k++;
    if (k < w->distinct_count)
      *point = w->points[w->distinct[k]];
    else
      w->distinct[w->distinct_count++] = w->distinct[i];
  }
}

static int32_t first_right_of(const welder *w, double x) {
  int32_t low = 0, high = w->distinct_count;
  while (low < high) {
    const int32_t middle = (low + high) / 2;
    if (w->points[w->distinct[middle]].x < x)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static bool is_earlier_on_edge(const void *context, int32_t a, int32_t b) {
  const welder *w = context;
  const double lead = vec_dot(vec_sub(w->points[b], w->points[a]), w->along);
  return lead == 0 ? a < b : lead > 0;
}

// Lists the points that lie on an edge between its ends, in order, and gives their count.
static int32_t find_on_edge(welder *w, carom_vec from, carom_vec to, int32_t *found) {
  w->along = vec_sub(to, from);
  const double width = w->reach * vec_length(w->along), right = max_of(from.x, to.x) + w->reach;
  int32_t count = 0;
  for (int32_t i = first_right_of(w, min_of(from.x, to.x) - w->reach); i < w->distinct_count; i++) {
    const carom_vec point = w->points[w->distinct[i]];
    if (point.x > right || count == w->spare) break;
    if (fabs(vec_cross(w->along, vec_sub(point, from))) <= width &&
        vec_dot(w->along, vec_sub(point, from)) > 0 && vec_dot(w->along, vec_sub(to, point)) > 0)
      found[count++] = w->distinct[i];
  }
  carom_sort(found, count, is_earlier_on_edge, w);
  w->spare -= count;
  return count;
}

static void add_edge(welder *w, int32_t from, int32_t to, carom_outline *out) {
  carom_vec *points = out->rings.points + out->rings.point_count;
  int32_t *sources = out->sources + out->rings.point_count;
  sources[0] = from;
  const int32_t count = 1 + find_on_edge(w, w->points[from], w->points[to], sources + 1);
  for (int32_t i = 0; i < count; i++) {
    points[i] = w->points[sources[i]];
    sources[i] = from;
  }
  out->rings.point_count += count;
  out->rings.sizes[out->rings.count] += count;
}

bool carom_weld(const carom_vec *points, int32_t point_count, const int32_t *ring_sizes, int32_t ring_count,
                carom_outline *out) {
  welder w = {.points = carom_alloc((size_t)point_count, sizeof(carom_vec) + sizeof(int32_t)),
              .spare = MOST_ADDED_FOR_EACH_POINT * point_count,
              .reach = noise_of(points, point_count)};
  if (!w.points || !carom_start_outline(out, point_count + w.spare, ring_count)) {
    carom_free(w.points);
    return false;
  }
  w.distinct = (int32_t *)(w.points + point_count);
  for (int32_t i = 0; i < point_count; i++) w.points[i] = points[i];
  merge_points(&w, point_count);
  for (int32_t first = 0; out->rings.count < ring_count; first += ring_sizes[out->rings.count++]) {
    const int32_t size = ring_sizes[out->rings.count];
    for (int32_t i = 0; i < size; i++) add_edge(&w, first + i, first + (i + 1) % size, out);
  }
  carom_free(w.points);
  return true;
}
