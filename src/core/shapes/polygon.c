#include "core/shapes/polygon.h"

#include "core/base/check.h"
#include "core/base/exact.h"
#include "core/base/tolerances.h"
#include "core/shapes/build.h"
#include "core/shapes/decompose.h"
#include "core/shapes/primitives.h"
#include "core/shapes/shape.h"
#include "core/shapes/weld.h"

typedef enum tidiness {
  DROP_REPEATS,
  DROP_STRAIGHT, // and points in the middle of a straight line
  DROP_SPIKES,   // and points where a line doubles back, which enclose nothing
} tidiness;

static bool is_needless(carom_vec before, carom_vec point, carom_vec after, tidiness level) {
  return level != DROP_REPEATS && carom_turn(before, point, after) == 0 &&
         (level == DROP_SPIKES || vec_dot(vec_sub(point, before), vec_sub(after, point)) > 0);
}

// Smaller numbers would underflow in the exact test for a turn.
static double flush_tiny(double value) { return fabs(value) < CAROM_TINY ? 0 : value; }

// Writes a tidied ring after the others, without counting it in yet, and gives its size.
static int32_t tidy_ring(carom_outline *line, const carom_vec *input, int32_t first, int32_t count,
                         tidiness level) {
  carom_vec *kept = line->rings.points + line->rings.point_count;
  int32_t *sources = line->sources + line->rings.point_count, size = 0, start = 0;
  for (int32_t i = first; i < first + count; i++) {
    const carom_vec point = vec(flush_tiny(input[i].x), flush_tiny(input[i].y));
    while (size >= 2 && !vec_equal(kept[size - 1], point) &&
           is_needless(kept[size - 2], kept[size - 1], point, level))
      size--;
    if (size == 0 || !vec_equal(kept[size - 1], point)) size++;
    kept[size - 1] = point;
    sources[size - 1] = i;
  }
  while (line->rings.closed && size - start >= 2) {
    if (vec_equal(kept[size - 1], kept[start]) ||
        is_needless(kept[size - 2], kept[size - 1], kept[start], level))
      size--;
    else if (is_needless(kept[size - 1], kept[start], kept[start + 1], level))
      start++;
    else
      break;
  }
  for (int32_t i = start; i < size; i++) {
    kept[i - start] = kept[i];
    sources[i - start] = sources[i];
  }
  return size - start;
}

static bool is_clockwise(const carom_vec *ring, int32_t size) {
  double area = 0, error = 0;
  int32_t top = 0;
  for (int32_t i = 1; i < size; i++) {
    const carom_vec from = vec_sub(ring[i - 1], ring[0]), to = vec_sub(ring[i], ring[0]);
    area += vec_cross(from, to);
    error += vec_manhattan(from) * vec_manhattan(to) * CAROM_ROUNDING;
    if (is_higher(ring[i], ring[top])) top = i;
  }
  if (fabs(area) > error) return area > 0;
  return carom_turn(ring[(top + size - 1) % size], ring[top], ring[(top + 1) % size]) > 0;
}

// Each edge keeps its source, though it now starts at its other end.
static void reverse_ring(carom_vec *ring, int32_t *sources, int32_t size) {
  for (int32_t i = 0, j = size - 1; i < j; i++, j--) {
    const carom_vec point = ring[i + 1];
    ring[i + 1] = ring[j];
    ring[j] = point;
    const int32_t source = sources[i];
    sources[i] = sources[j];
    sources[j] = source;
  }
}

// Leaves out holes with no area, and gives false if the outline itself has none.
static bool tidy_polygon(carom_outline *line, const carom_vec *input, const int32_t *ring_sizes,
                         int32_t ring_count, tidiness level) {
  carom_rings *rings = &line->rings;
  *rings = (carom_rings){.points = rings->points, .sizes = rings->sizes, .closed = true};
  for (int32_t ring = 0, first = 0; ring < ring_count; first += ring_sizes[ring++]) {
    const int32_t size = tidy_ring(line, input, first, ring_sizes[ring], level);
    if (size < 3 && ring == 0) return false;
    if (size < 3) continue;
    carom_vec *points = rings->points + rings->point_count;
    if (is_clockwise(points, size) != (ring == 0))
      reverse_ring(points, line->sources + rings->point_count, size);
    rings->sizes[rings->count++] = size;
    rings->point_count += size;
  }
  return true;
}

// It turns one way only, and goes round once.
static bool is_convex(const carom_vec *ring, int32_t size) {
  int32_t peaks = 0;
  for (int32_t i = 0; i < size; i++) {
    const carom_vec before = ring[(i + size - 1) % size], after = ring[(i + 1) % size];
    if (carom_turn(before, ring[i], after) <= 0) return false;
    peaks += is_higher(ring[i], before) && is_higher(ring[i], after);
  }
  return peaks == 1;
}

static carom_vec farthest_from(carom_vec from, const carom_vec *points, int32_t count) {
  carom_vec farthest = from;
  for (int32_t i = 0; i < count; i++)
    if (vec_manhattan(vec_sub(points[i], from)) > vec_manhattan(vec_sub(farthest, from)))
      farthest = points[i];
  return farthest;
}

// Makes it a segment or a point, if its points are in line as nearly as doubles can be.
static bool set_if_straight(carom_shape *shape, const carom_vec *points, int32_t count) {
  carom_vec ends[2];
  ends[1] = farthest_from(points[0], points, count);
  ends[0] = farthest_from(ends[1], points, count);
  const carom_vec across = vec_perp(carom_unit(vec_sub(ends[1], ends[0])));
  const double error =
      CAROM_ROUNDING * vec_dot(vec_abs(across), box_magnitude(box_union(box_at(ends[0]), box_at(ends[1]))));
  for (int32_t i = 0; i < count; i++)
    if (fabs(vec_dot(across, vec_sub(points[i], ends[0]))) > error) return false;
  carom_set_convex(shape, ends, vec_equal(ends[0], ends[1]) ? 1 : 2, 0);
  return true;
}

// The shape needs room for a hull of two corners.
static carom_status set_chain(carom_shape *shape, const carom_vec *points, int32_t count, bool loop) {
  if (set_if_straight(shape, points, count)) return CAROM_OK;
  carom_outline line;
  if (!carom_start_outline(&line, count, 1)) return CAROM_OUT_OF_MEMORY;
  line.rings.closed = loop;
  const int32_t size = tidy_ring(&line, points, 0, count, DROP_STRAIGHT);
  line.rings.sizes[line.rings.count++] = line.rings.point_count = size;
  carom_patches links = {0};
  carom_status status = CAROM_OUT_OF_MEMORY;
  if (size < 2) {
    carom_set_convex(shape, line.rings.points, 1, 0);
    status = CAROM_OK;
  } else if (CAROM_RESERVE(links, size)) {
    for (int32_t i = 0; i < (loop ? size : size - 1); i++)
      links.items[links.count++] = (carom_patch){2, 0, {(uint16_t)i, (uint16_t)((i + 1) % size)}};
    status = carom_set_mesh(shape, &line.rings, &links);
  }
  carom_free(links.items);
  carom_free(line.rings.points);
  return status;
}

static carom_status set_area(carom_shape *shape, carom_outline *line) {
  carom_rings *rings = &line->rings;
  rings->convex = rings->count == 1 && is_convex(rings->points, rings->point_count);
  if (rings->convex && rings->point_count <= CAROM_PIECE_POINTS) {
    carom_set_convex(shape, rings->points, rings->point_count, 0);
    return CAROM_OK;
  }
  carom_patches patches = {0};
  carom_status status = carom_decompose(rings, &patches, &(carom_crossing){0});
  if (status == CAROM_OK) status = patches.count ? carom_set_mesh(shape, rings, &patches) : CAROM_EMPTY_SHAPE;
  carom_free(patches.items);
  return status;
}

// Names edges by their places in the input, and keeps what is in `out` if the outline shows no crossing.
static carom_status name_crossing(const carom_outline *line, carom_crossing *out) {
  carom_patches patches = {0};
  carom_crossing found;
  const carom_status status = carom_decompose(&line->rings, &patches, &found);
  carom_free(patches.items);
  if (status != CAROM_SELF_CROSSING) return status == CAROM_OK ? CAROM_SELF_CROSSING : status;
  const int32_t first = line->sources[found.first];
  const int32_t second = found.second < 0 ? -1 : line->sources[found.second];
  *out = second >= 0 && second < first ? (carom_crossing){second, first} : (carom_crossing){first, second};
  return status;
}

// Stops counting once it is past the limit.
static int32_t total_of(const int32_t *sizes, int32_t count) {
  int32_t total = 0;
  for (int32_t i = 0; i < count && total <= CAROM_MAX_POINTS; i++) {
    if (sizes[i] < 1) return 0;
    total += min_int(sizes[i], CAROM_MAX_POINTS + 1);
  }
  return total;
}

static carom_status set_rings(carom_shape *shape, const carom_vec *points, const int32_t *ring_sizes,
                              int32_t ring_count, carom_crossing *crossing) {
  if (set_if_straight(shape, points, ring_sizes[0])) return CAROM_OK;
  carom_outline line;
  int32_t count = 0;
  for (int32_t i = 0; i < ring_count; i++) count += ring_sizes[i];
  if (!carom_start_outline(&line, count, ring_count)) return CAROM_OUT_OF_MEMORY;
  carom_status status = tidy_polygon(&line, points, ring_sizes, ring_count, DROP_SPIKES)
                            ? set_area(shape, &line)
                            : set_chain(shape, points, ring_sizes[0], true);
  if (status == CAROM_SELF_CROSSING && crossing) status = name_crossing(&line, crossing);
  // Tidying joins edges that are in line, so look again among the edges as they were given.
  if (status == CAROM_SELF_CROSSING && crossing) {
    tidy_polygon(&line, points, ring_sizes, ring_count, DROP_REPEATS);
    status = name_crossing(&line, crossing);
  }
  carom_free(line.rings.points);
  return status;
}

carom_status carom_set_polygon(carom_shape *shape, const carom_vec *points, const int32_t *ring_sizes,
                               int32_t ring_count, carom_crossing *crossing) {
  carom_status status = set_rings(shape, points, ring_sizes, ring_count, NULL);
  if (status != CAROM_SELF_CROSSING) return status;
  // The crossing may be only rounding noise, where the outline was meant to close or to touch itself.
  carom_outline welded;
  if (!carom_weld(points, total_of(ring_sizes, ring_count), ring_sizes, ring_count, &welded))
    return CAROM_OUT_OF_MEMORY;
  carom_crossing found = {0, -1};
  status = set_rings(shape, welded.rings.points, welded.rings.sizes, ring_count, crossing ? &found : NULL);
  if (status == CAROM_SELF_CROSSING && crossing)
    *crossing =
        (carom_crossing){welded.sources[found.first], found.second < 0 ? -1 : welded.sources[found.second]};
  carom_free(welded.rings.points);
  return status;
}

carom_status carom_make_polygon(const carom_vec *points, const int32_t *ring_sizes, int32_t ring_count,
                                carom_crossing *crossing, carom_shape **out) {
  if (!ring_sizes) return CAROM_INVALID_ARGUMENT;
  const int32_t count = total_of(ring_sizes, ring_count);
  CAROM_TRY(carom_check_points(points, count));
  carom_shape *shape =
      carom_new_shape(CAROM_POLYGON, 1 + ring_count + 2 * count, min_int(count, CAROM_PIECE_POINTS));
  if (!shape) return CAROM_OUT_OF_MEMORY;
  shape->numbers[0] = ring_count;
  for (int32_t i = 0; i < ring_count; i++) shape->numbers[1 + i] = ring_sizes[i];
  carom_record_points(shape, 1 + ring_count, points, count);
  return carom_finish_shape(shape, carom_set_polygon(shape, points, ring_sizes, ring_count, crossing), out);
}

carom_status carom_make_chain(const carom_vec *points, int32_t count, bool loop, carom_shape **out) {
  CAROM_TRY(carom_check_points(points, count));
  carom_shape *shape = carom_new_shape(CAROM_CHAIN, 1 + 2 * count, 2);
  if (!shape) return CAROM_OUT_OF_MEMORY;
  shape->numbers[0] = loop;
  carom_record_points(shape, 1, points, count);
  return carom_finish_shape(shape, set_chain(shape, points, count, loop), out);
}
