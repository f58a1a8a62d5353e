// Any outline with any holes: it is refused by name, or gives a shape whose answers agree with each other.
#include "core/base/box.h"
#include "core/base/tolerances.h"
#include "script/script.h"

#define MOST_RINGS 4
#define MOST_RING_POINTS 48

// By the even-odd rule.
static bool ring_encloses(const carom_vec *ring, int32_t size, carom_vec p) {
  bool inside = false;
  for (int32_t i = 0; i < size; i++) {
    const carom_vec a = ring[i], b = ring[(i + 1) % size];
    if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x)) inside = !inside;
  }
  return inside;
}

// An outline that crosses itself may be moved by its noise, so that a sliver as thin as that is gone.
static bool is_within_noise(const carom_vec *points, const int32_t *sizes, int32_t rings, carom_vec p) {
  carom_box bounds = box_empty();
  double nearest = INFINITY;
  for (int32_t ring = 0; ring < rings; points += sizes[ring++]) {
    for (int32_t i = 0; i < sizes[ring]; i++) {
      const carom_vec edge = vec_sub(points[(i + 1) % sizes[ring]], points[i]), to = vec_sub(p, points[i]);
      const double along = clamp(vec_dot(to, edge) / (vec_dot(edge, edge) + CAROM_TINY), 0, 1);
      nearest = min_of(nearest, vec_length(vec_step(to, edge, -along)));
      bounds = box_union(bounds, box_at(points[i]));
    }
  }
  return nearest <= CAROM_OUTLINE_NOISE * vec_manhattan(box_size(bounds));
}

static void check_point(script *s, const carom_placed *polygon, carom_vec at, bool is_inside, bool is_sure) {
  const carom_placed point = carom_place(s->shapes[0], at.x, at.y);
  carom_closest closest;
  bool contains;
  if (!(fabs(at.x) <= CAROM_MAX_NUMBER && fabs(at.y) <= CAROM_MAX_NUMBER)) return;
  INSIST(carom_find_closest(&point, polygon, &closest) == CAROM_OK);
  if (fabs(closest.distance) < 1e-4) return;
  INSIST(carom_contains_point(polygon, at, &contains) == CAROM_OK);
  INSIST(contains == (closest.distance < 0) && (contains == is_inside || !is_sure));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static script s;
  start_script(&s, data, size < 1024 ? size : 1024);
  carom_shape_release(s.shapes[0]);
  INSIST(carom_make_point(&s.shapes[0]) == CAROM_OK);

  carom_vec points[MOST_RINGS * MOST_RING_POINTS];
  int32_t sizes[MOST_RINGS], count = 0;
  const int32_t rings = 1 + take_byte(&s.in) % MOST_RINGS;
  for (int32_t ring = 0; ring < rings; count += sizes[ring++]) {
    sizes[ring] = take_byte(&s.in) % MOST_RING_POINTS;
    take_points(&s.in, points + count, sizes[ring]);
  }
  carom_shape *shape = NULL;
  carom_crossing crossing = {-1, -1};
  const carom_status status = carom_make_polygon(points, sizes, rings, &crossing, &shape);
  if (status == CAROM_SELF_CROSSING)
    INSIST(crossing.first >= 0 && crossing.first < count && crossing.second >= -1 && crossing.second < count);
  INSIST(count > 0 || status != CAROM_OK);
  for (int queries = 0; status == CAROM_OK && queries < 8; queries++) {
    const carom_placed upright = carom_place(shape, 0, 0);
    const carom_vec corner = points[queries % count], by = take_vec(&s.in);
    const carom_vec at = {corner.x + by.x / 8 + 0.37, corner.y + by.y / 8 + 0.21 - queries % 2};
    int holes = 0;
    for (int32_t ring = 1, first = sizes[0]; ring < rings; first += sizes[ring++])
      holes += ring_encloses(points + first, sizes[ring], at);
    // A hole beyond the outline has no one meaning. It gets this far only if the outline has no area, or if
    // it lies edge for edge on other rings.
    const int outlines = ring_encloses(points, sizes[0], at);
    if (holes <= outlines)
      check_point(&s, &upright, at, outlines > holes, !is_within_noise(points, sizes, rings, at));
    const carom_placed a = take_placed(&s.in, shape), b = queries % 4 ? any_placed(&s) : upright;
    ask_about_shapes(&s, queries % 2 ? &a : &b, queries % 2 ? &b : &a);
  }
  carom_shape_release(shape);
  end_script(&s);
  return 0;
}
