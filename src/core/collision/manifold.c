#include "core/collision/manifold.h"

#include "core/base/tolerances.h"
#include "core/collision/distance.h"

typedef struct axis {
  double separation; // of the hulls, without their radii
  int32_t face;
} axis;

// The separating axis test, for the faces of one hull, two at a time.
static axis best_face(const carom_convex *owner, const carom_convex *other) {
  const carom_hull *hull = &owner->hull;
  const carom_vec offset = vec_sub(other->position, owner->position), *corners = other->hull.points;
  axis best = {-INFINITY, 0};
  for (int32_t i = 0; i < hull->count && hull->count > 1; i += 2) {
    const int32_t j = min_int(i + 1, hull->count - 1);
    const carom_vec first = hull->normals[i], second = hull->normals[j];
    const carom_f64x2 x = {first.x, second.x}, y = {first.y, second.y};
    carom_f64x2 lowest = x * corners[0].x + y * corners[0].y;
    for (int32_t k = 1; k < other->hull.count; k++)
      lowest = f64x2_min(lowest, x * corners[k].x + y * corners[k].y);
    const double of_first = lowest[0] + vec_dot(first, vec_sub(offset, hull->points[i]));
    const double of_second = lowest[1] + vec_dot(second, vec_sub(offset, hull->points[j]));
    const double greater = max_of(of_first, of_second);
    best.face = greater > best.separation ? (of_second > of_first ? j : i) : best.face;
    best.separation = max_of(best.separation, greater);
  }
  return best;
}

static inline bool is_in_line(carom_vec normal, carom_vec next) {
  return fabs(vec_cross(normal, next)) < CAROM_SAME_ANGLE && vec_dot(normal, next) > 0;
}

void carom_face_ends(const carom_hull *hull, int32_t face, carom_vec ends[2]) {
  const carom_vec normal = hull->normals[face];
  int32_t first = face, last = next_corner(hull, face);
  // A triangle has no corner to spare.
  while (hull->count > 3 && is_in_line(normal, hull->normals[previous_corner(hull, first)]))
    first = previous_corner(hull, first);
  while (hull->count > 3 && is_in_line(normal, hull->normals[last])) last = next_corner(hull, last);
  ends[0] = hull->points[first];
  ends[1] = hull->points[last];
}

// The edge of `hull` that most opposes `normal`, with its deepest corner first.
static void incident_edge(const carom_hull *hull, carom_vec normal, carom_vec ends[2]) {
  int32_t deepest = 0;
  double lowest = vec_dot(normal, hull->points[0]);
  for (int32_t i = 1; i < hull->count; i++) {
    const double height = vec_dot(normal, hull->points[i]);
    deepest = height < lowest ? i : deepest;
    lowest = min_of(lowest, height);
  }
  const int32_t before = previous_corner(hull, deepest);
  const bool arrives = vec_dot(normal, hull->normals[before]) < vec_dot(normal, hull->normals[deepest]);
  carom_vec face[2];
  carom_face_ends(hull, arrives ? before : deepest, face);
  ends[0] = face[arrives];
  ends[1] = face[!arrives];
}

// The corners are given in the frame of the positions.
static void collide_corners(const carom_convex *a, carom_vec of_a, const carom_convex *b, carom_vec of_b,
                            carom_manifold *out) {
  const carom_vec between = vec_sub(of_a, of_b);
  const double distance = vec_length(between);
  out->normal = distance > CAROM_TINY ? vec(between.x / distance, between.y / distance) : carom_unit(between);
  out->separation = distance - (a->radius + b->radius);
  out->points[0] =
      (carom_manifold_point){vec_step(of_b, out->normal, b->radius + out->separation / 2), out->separation};
  out->count = 1;
  out->reference = CAROM_NO_FACE;
}

// Clips an edge to 0 <= x <= length, and gives how many of its ends are left: 0 if none of it is.
static int32_t clip_edge(const carom_vec edge[2], double length, carom_vec out[2]) {
  if (max_of(edge[0].x, edge[1].x) < 0 || min_of(edge[0].x, edge[1].x) > length) return 0;
  for (int i = 0; i < 2; i++) {
    const carom_vec end = edge[i], other = edge[!i];
    out[i] = vec(clamp(end.x, 0, length), end.y);
    if (out[i].x != end.x) out[i].y += (other.y - end.y) * ((out[i].x - end.x) / (other.x - end.x));
  }
  return out[0].x == out[1].x ? 1 : 2;
}

// Clips the incident edge to the reference face. False if the nearest features are two corners instead, which
// are then written to `corners`.
static bool collide_face(const carom_convex *owner, const carom_convex *other, axis best, double slack,
                         carom_manifold *out, carom_vec corners[2]) {
  const carom_hull *hull = &owner->hull;
  const carom_vec normal = hull->normals[best.face], along = vec_perp(normal);
  carom_vec face[2];
  carom_face_ends(hull, best.face, face);
  const carom_vec start = face[0], end = face[1];
  const carom_vec offset = vec_sub(vec_sub(other->position, owner->position), start);
  const double length = vec_dot(along, vec_sub(end, start));

  // In the frame of the face: x runs along it from its start, and y is the height above it.
  carom_vec ends[2], edge[2], clipped[2];
  incident_edge(&other->hull, normal, ends);
  for (int i = 0; i < 2; i++)
    edge[i] = vec(vec_dot(along, vec_add(ends[i], offset)), vec_dot(normal, vec_add(ends[i], offset)));
  int32_t count = clip_edge(edge, length, clipped);
  if (count == 0 || clipped[0].y > edge[0].y + slack) {
    const carom_vec nearest = vec(clamp(edge[0].x, 0, length), 0);
    const double distances[] = {vec_length(vec_sub(edge[0], nearest)), vec_length(vec_sub(edge[1], nearest))};
    if (edge[0].y >= -slack && min_of(distances[0], distances[1]) > slack) {
      corners[0] = vec_add(owner->position, nearest.x > 0 ? end : start);
      corners[1] = vec_add(other->position, ends[distances[1] < distances[0]]);
      return false;
    }
    clipped[0] = vec(nearest.x, edge[0].y);
    count = 1;
  }

  const double radii = owner->radius + other->radius;
  const carom_vec origin = vec_add(owner->position, start);
  for (int32_t i = 0; i < count; i++) {
    const double separation = clipped[i].y - radii;
    out->points[i] = (carom_manifold_point){
        vec_step(vec_step(origin, along, clipped[i].x), normal, owner->radius + separation / 2), separation};
  }
  out->normal = normal;
  out->separation = edge[0].y - radii;
  out->count = count;
  out->face = best.face;
  return true;
}

static void piece_of(const carom_convex *convex, carom_piece *out) {
  const double size = vec_manhattan(convex->hull.points[0]) + vec_manhattan(convex->radii) + convex->radius;
  out->hull = convex->hull;
  out->radius = convex->radius;
  out->is_ellipse = convex->is_ellipse;
  out->radii = convex->radii;
  out->axis = convex->axis;
  out->internal_faces = 0;
  out->error = vec(size * CAROM_ROUNDING, size * CAROM_ROUNDING);
}

static bool find_face(const carom_hull *hull, carom_vec normal, int32_t *out) {
  for (*out = 0; *out < hull->count && hull->count > 1; ++*out)
    if (vec_equal(hull->normals[*out], normal)) return true;
  return false;
}

// An ellipse meets anything at one point, which the general distance finds.
static void collide_ellipse(const carom_convex *a, const carom_convex *b, carom_manifold *out) {
  carom_piece of_a, of_b;
  carom_difference difference;
  const carom_vec offset = vec_sub(a->position, b->position);
  piece_of(a, &of_a);
  piece_of(b, &of_b);
  carom_subtract(&of_a, offset, &of_b, &difference);
  const carom_vec normal = out->normal = carom_difference_distance(&difference).normal;
  const carom_vec on_b = vec_add(b->position, carom_facing_point(&of_a, offset, &of_b, normal));
  out->separation = -carom_difference_extent(&difference, normal);
  out->points[0] = (carom_manifold_point){vec_step(on_b, normal, out->separation / 2), out->separation};
  out->count = 1;
  out->reference = find_face(&b->hull, normal, &out->face)               ? CAROM_FACE_OF_B
                   : find_face(&a->hull, vec_negate(normal), &out->face) ? CAROM_FACE_OF_A
                                                                         : CAROM_NO_FACE;
}

static bool collide_on_face(const carom_convex *a, const carom_convex *b, bool is_of_a, axis best,
                            double slack, carom_manifold *out, carom_vec corners[2]) {
  if (!collide_face(is_of_a ? a : b, is_of_a ? b : a, best, slack + CAROM_MANIFOLD_SLACK, out, corners))
    return false;
  out->reference = is_of_a ? CAROM_FACE_OF_A : CAROM_FACE_OF_B;
  if (is_of_a) out->normal = vec_negate(out->normal);
  return true;
}

void carom_collide(const carom_convex *a, const carom_convex *b, double bias, carom_manifold *out) {
  if (a->is_ellipse || b->is_ellipse) {
    collide_ellipse(a, b, out);
    return;
  }
  if (a->hull.count == 1 && b->hull.count == 1) {
    collide_corners(a, vec_add(a->position, a->hull.points[0]), b, vec_add(b->position, b->hull.points[0]),
                    out);
    return;
  }
  const axis of_a = best_face(a, b), of_b = best_face(b, a);
  const bool a_is_best = of_a.separation > of_b.separation,
             takes_a = of_a.separation > of_b.separation + bias;
  carom_vec corners[2];
  // The bias may choose a face that the other piece is not over.
  if (takes_a != a_is_best && collide_on_face(a, b, takes_a, takes_a ? of_a : of_b,
                                              fabs(of_a.separation - of_b.separation), out, corners))
    return;
  if (!collide_on_face(a, b, a_is_best, a_is_best ? of_a : of_b, 0, out, corners))
    collide_corners(a, corners[!a_is_best], b, corners[a_is_best], out);
}

double carom_overlap_across(const carom_convex *a, const carom_convex *b, carom_vec direction) {
  const carom_vec right = vec_perp(direction), left = vec_negate(right);
  return min_of(carom_convex_extent(a, right) + carom_convex_extent(b, left),
                carom_convex_extent(a, left) + carom_convex_extent(b, right));
}
