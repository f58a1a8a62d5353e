// An unbounded region as a piece: its part within a square so large that the square's sides cannot matter.
#include "geometry/walk.h"

#include <string.h>

// Keeps the part of the piece behind a line.
CAROM_COLD static void cut_piece(carom_piece *piece, carom_vec on_line, carom_vec normal) {
  carom_vec points[CAROM_PIECE_POINTS], normals[CAROM_PIECE_POINTS];
  const carom_hull *hull = &piece->hull;
  int32_t count = 0;
  uint32_t cuts = 0;
  for (int32_t i = 0; i < hull->count && count < CAROM_PIECE_POINTS; i++) {
    const carom_vec from = hull->points[i], to = hull->points[(i + 1) % hull->count];
    const double height = vec_dot(normal, vec_sub(from, on_line));
    const double next_height = vec_dot(normal, vec_sub(to, on_line));
    const uint32_t is_cut = piece->cuts >> i & 1;
    if (height < 0) {
      cuts |= is_cut << count;
      points[count] = from;
      normals[count++] = hull->normals[i];
    }
    if ((height < 0) == (next_height < 0) || count == CAROM_PIECE_POINTS) continue;
    const carom_vec crossing = vec_step(from, vec_sub(to, from), height / (height - next_height));
    if (height >= 0) cuts |= is_cut << count;
    points[count] = vec(normal.y == 0 ? on_line.x : crossing.x, normal.x == 0 ? on_line.y : crossing.y);
    normals[count++] = height < 0 ? normal : hull->normals[i];
  }
  memcpy(hull->points, points, (size_t)count * sizeof *points);
  memcpy(hull->normals, normals, (size_t)count * sizeof *normals);
  piece->hull.count = count;
  piece->cuts = cuts;
}

CAROM_COLD static bool cut_square(carom_piece *piece, carom_vec centre, double half, const carom_hull *lines,
                                  const carom_transform *t) {
  piece_use_storage(piece);
  carom_vec normal = vec(0, -1);
  for (int i = 0; i < 4; i++, normal = vec_perp(normal)) {
    piece->hull.points[i] = vec_step(centre, vec_sub(normal, vec_perp(normal)), half);
    piece->hull.normals[i] = normal;
  }
  piece->hull.count = 4;
  piece->cuts = 15;
  piece->bounds = box_grow(box_at(centre), half);
  for (int32_t i = 0; i < lines->count; i++)
    cut_piece(piece, transform_point(t, lines->points[i]), transform_direction(t, lines->normals[i]));
  return piece->hull.count >= 3;
}

CAROM_COLD bool carom_walk_open(carom_walk *walk, const carom_shape *shape, const carom_stand *stand) {
  const carom_pair_search *search = walk->search;
  const carom_transform *t = &stand->transform;
  const carom_hull *lines = &shape->hull;
  const carom_box covered = box_swept(walk->box, vec_scale(walk->delta, search->until));
  const carom_vec centre = box_centre(covered);
  const double size = vec_manhattan(box_size(covered)) / 2;
  double height = -INFINITY, lever = 0;
  for (int32_t i = 0; i < lines->count; i++) {
    const carom_vec on_line = transform_point(t, lines->points[i]);
    const carom_vec normal = transform_direction(t, lines->normals[i]);
    height = max_of(height, vec_dot(normal, vec_sub(centre, on_line)));
    // The error in a slanted normal grows with the distance from the line's own point.
    if (normal.x != 0 && normal.y != 0)
      lever = max_of(lever, vec_manhattan(on_line) + vec_manhattan(t->position));
  }
  if (height > (size + search->reach) * 1.01 + 1e-3) return true;

  // Most searches need only the nearest face. One for a way out looks at all within its reach, and must
  // get across the square in strides that grow with its offset.
  const double wanted =
      vec_manhattan(search->offset) + (search->wants_cuts ? min_of(search->reach, 1e10) : 0);
  double half = size + fabs(height) + wanted + 0x1p-10;
  carom_piece piece;
  while (lines->count > 1 && half < 1e16 && !cut_square(&piece, centre, half, lines, t)) half *= 4;
  if (!cut_square(&piece, centre, 3 * half, lines, t)) return true;
  piece.radius = 0;
  piece.is_ellipse = false;
  piece.label = stand->label;
  piece.noise =
      vec_step(stand->blur, vec_add(box_magnitude(piece.bounds), vec(lever, lever)), CAROM_ROUNDING);
  return walk->visit(walk, &piece);
}
