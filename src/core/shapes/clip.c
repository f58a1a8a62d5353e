#include "core/shapes/clip.h"

#include "core/base/tolerances.h"

#include <string.h>

// Keeps the part behind a line (Sutherland-Hodgman).
static void clip(carom_clipped *region, carom_vec on_line, carom_vec normal) {
  carom_vec points[CAROM_PIECE_POINTS], normals[CAROM_PIECE_POINTS];
  const carom_hull *hull = &region->hull;
  int32_t count = 0;
  uint32_t internal_faces = 0;
  for (int32_t i = 0; i < hull->count && count < CAROM_PIECE_POINTS; i++) {
    const carom_vec from = hull->points[i], to = hull->points[(i + 1) % hull->count];
    const double height = vec_dot(normal, vec_sub(from, on_line));
    const double next_height = vec_dot(normal, vec_sub(to, on_line));
    const uint32_t is_internal = region->internal_faces >> i & 1;
    if (height < 0) {
      internal_faces |= is_internal << count;
      points[count] = from;
      normals[count++] = hull->normals[i];
    }
    if ((height < 0) == (next_height < 0) || count == CAROM_PIECE_POINTS) continue;
    const carom_vec crossing = vec_step(from, vec_sub(to, from), height / (height - next_height));
    if (height >= 0) internal_faces |= is_internal << count;
    points[count] = vec(normal.y == 0 ? on_line.x : crossing.x, normal.x == 0 ? on_line.y : crossing.y);
    normals[count++] = height < 0 ? normal : hull->normals[i];
  }
  memcpy(hull->points, points, (size_t)count * sizeof *points);
  memcpy(hull->normals, normals, (size_t)count * sizeof *normals);
  region->hull.count = count;
  region->internal_faces = internal_faces;
}

static bool clip_square(carom_clipped *region, carom_vec centre, double half, const carom_hull *lines,
                        const carom_transform *t) {
  carom_vec normal = vec(0, -1);
  for (int i = 0; i < 4; i++, normal = vec_perp(normal)) {
    region->hull.points[i] = vec_step(centre, vec_sub(normal, vec_perp(normal)), half);
    region->hull.normals[i] = normal;
  }
  region->hull.count = 4;
  region->internal_faces = 15;
  region->bounds = box_grow(box_at(centre), half);
  for (int32_t i = 0; i < lines->count; i++)
    clip(region, transform_point(t, lines->points[i]), transform_direction(t, lines->normals[i]));
  return region->hull.count >= 3;
}

bool carom_clip_region(const carom_hull *lines, const carom_transform *t, carom_box covered, double reach,
                       double room, carom_clipped *out) {
  const carom_vec centre = box_centre(covered);
  const double size = vec_manhattan(box_size(covered)) / 2;
  double height = -INFINITY;
  out->lever = 0;
  for (int32_t i = 0; i < lines->count; i++) {
    const carom_vec on_line = transform_point(t, lines->points[i]);
    const carom_vec normal = transform_direction(t, lines->normals[i]);
    height = max_of(height, vec_dot(normal, vec_sub(centre, on_line)));
    if (normal.x != 0 && normal.y != 0)
      out->lever = max_of(out->lever, vec_manhattan(on_line) + vec_manhattan(t->position));
  }
  if (height > (size + reach) * CAROM_CLIP_REACH + CAROM_CLIP_MARGIN) return false;

  // The tip of a narrow wedge can be much further off than any of its lines.
  double half = size + fabs(height) + room + CAROM_CLIP_MARGIN;
  while (lines->count > 1 && half < 10 * CAROM_FARTHEST_CORNER && !clip_square(out, centre, half, lines, t))
    half *= 4;
  return clip_square(out, centre, 3 * half, lines, t);
}
