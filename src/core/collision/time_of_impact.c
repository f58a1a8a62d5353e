#include "core/collision/time_of_impact.h"

#include "core/base/tolerances.h"
#include "core/shapes/ellipse.h"

// Closing in on a curve that is only just hit halves the distance each time.
#define MOST_ADVANCES 64
#define MOST_ELLIPSE_ROUNDS 12

// A separating axis that is fixed in one piece, its owner. The owner's extent along it never changes, so only
// the corners of the other piece can close the gap. In the owner's frame a corner's height has the lower
// bound
//   height + rate * t - curvature * t^2 / 2
// with curvature = w^2 (|D| + |V| T) + 2 |w| |V| + (w' - w)^2 r, where w and w' are the turns of the owner
// and the other, D and V the offset and velocity between the centres, and r the corner's distance from its
// own centre.
typedef struct axis {
  carom_vec normal; // out of the owner
  carom_vec origin; // of the other's hull, from its centre
  double rate;      // of the other's centre
  double turn;      // of the other, as the owner sees it
  double curvature; // without its last term
} axis;

// The corner that closes its gap first.
typedef struct closure {
  double time, height, rate;
} closure;

static inline void try_corner(const axis *line, carom_vec corner, double height, closure *first) {
  const carom_vec arm = vec_add(line->origin, corner);
  const double rate = line->rate + line->turn * vec_cross(arm, line->normal);
  const double curvature = line->curvature + line->turn * line->turn * vec_manhattan(arm);
  if (height + first->time * (rate - curvature * first->time / 2) >= 0) return;
  const double root = sqrt(rate * rate + 2 * curvature * height);
  const double time = rate < 0 ? 2 * height / (root - rate) : (root + rate) / curvature;
  *first = (closure){min_of(time, first->time), height, rate};
}

// The least of the bounds of an ellipse's points is concave in time. So its root is found from the right, by
// following the point that is lowest at the last estimate.
static void try_ellipse(const axis *line, const carom_convex *other, double gap, closure *first) {
  const carom_vec down = vec_negate(line->normal);
  const double lowest = vec_dot(line->normal, ellipse_support(other->radii, other->axis, down));
  axis bounded = *line;
  bounded.curvature += line->turn * line->turn * max_of(other->radii.x, other->radii.y);
  for (int round = 0; round < MOST_ELLIPSE_ROUNDS; round++) {
    const double before = first->time;
    const carom_vec point =
        ellipse_support(other->radii, other->axis, vec_step(down, vec_perp(down), -line->turn * before));
    try_corner(&bounded, vec_add(other->hull.points[0], point),
               gap + max_of(vec_dot(line->normal, point) - lowest, 0), first);
    if (first->time == before) return;
  }
}

// The time is `until` if no corner closes `gap` before that.
static closure first_closure(const carom_moving *a, const carom_moving *b, carom_vec normal,
                             carom_reference reference, double gap, double until) {
  const bool is_of_a =
      reference == CAROM_NO_FACE ? fabs(a->turn) < fabs(b->turn) : reference == CAROM_FACE_OF_A;
  const carom_moving *owner = is_of_a ? a : b, *other = is_of_a ? b : a;
  const carom_vec offset = vec_sub(other->centre, owner->centre),
                  velocity = vec_sub(other->path, owner->path);
  axis line = {.normal = is_of_a ? vec_negate(normal) : normal,
               .origin = vec_sub(other->convex.position, other->centre),
               .turn = other->turn - owner->turn};
  line.rate = vec_dot(line.normal, velocity);
  if (owner->turn != 0) {
    const double turn = fabs(owner->turn), speed = vec_length(velocity);
    line.rate -= owner->turn * vec_cross(offset, line.normal);
    line.curvature = turn * (turn * (vec_length(offset) + speed * until) + 2 * speed);
  }

  closure first = {until, INFINITY, 0};
  const carom_hull *hull = &other->convex.hull;
  if (other->convex.is_ellipse) {
    try_ellipse(&line, &other->convex, gap, &first);
  } else if (line.turn == 0) {
    try_corner(&line, vec(0, 0), gap, &first);
  } else {
    const double lowest = -carom_hull_extent(hull, vec_negate(line.normal));
    for (int32_t i = 0; i < hull->count; i++)
      try_corner(&line, hull->points[i], gap + (vec_dot(line.normal, hull->points[i]) - lowest), &first);
  }
  return first;
}

bool carom_stays_apart(const carom_moving *a, const carom_moving *b, carom_vec normal,
                       carom_reference reference, double gap, double until) {
  return first_closure(a, b, normal, reference, gap, until).time >= until;
}

static void move_piece(const carom_moving *start, double time, carom_hull_room *room, carom_moving *out) {
  out->centre = vec_step(start->centre, start->path, time);
  if (start->turn == 0) {
    out->convex.position = vec_step(start->convex.position, start->path, time);
    return;
  }
  const carom_vec rotation = carom_rotation(start->turn * time);
  const carom_vec position =
      vec_add(out->centre, vec_turn(vec_sub(start->convex.position, start->centre), rotation));
  out->convex.hull =
      carom_convex_of_hull(&start->convex.hull, &(carom_transform){position, rotation, 1, 1}, room).hull;
  out->convex.position = position;
  out->convex.axis = vec_turn(start->convex.axis, rotation);
}

void carom_advance_begin(carom_advance *advance, const carom_moving *a, const carom_moving *b, double bias) {
  advance->a = *(advance->start_a = a);
  advance->b = *(advance->start_b = b);
  advance->bias = bias;
  advance->time = advance->approach = 0;
  carom_collide(&a->convex, &b->convex, bias, &advance->manifold);
}

static void go_to(carom_advance *advance, double time) {
  advance->time = time;
  move_piece(advance->start_a, time, &advance->rooms[0], &advance->a);
  move_piece(advance->start_b, time, &advance->rooms[1], &advance->b);
  carom_collide(&advance->a.convex, &advance->b.convex, advance->bias, &advance->manifold);
}

static bool is_sliding_disc(const carom_moving *piece) {
  return piece->convex.hull.count == 1 && !piece->convex.is_ellipse && piece->turn == 0;
}

// Two discs have a closed form.
static bool advance_discs(carom_advance *advance, double target, double until) {
  const carom_convex *a = &advance->a.convex, *b = &advance->b.convex;
  const carom_vec from =
      vec_sub(vec_add(a->position, a->hull.points[0]), vec_add(b->position, b->hull.points[0]));
  const carom_vec velocity = vec_sub(advance->a.path, advance->b.path);
  const double ahead = -vec_dot(from, velocity), square = vec_dot(velocity, velocity);
  const double reach = (a->radius + b->radius + target) * sqrt(square), aside = vec_cross(from, velocity);
  if (ahead <= 0 || fabs(aside) >= reach) return false;
  const double time = advance->time + max_of(ahead - sqrt((reach - aside) * (reach + aside)), 0) / square;
  if (!(time < until)) return false;
  go_to(advance, time);
  advance->approach = -vec_dot(velocity, advance->manifold.normal);
  return true;
}

bool carom_advance_to(carom_advance *advance, double target, double until) {
  const carom_moving *a = &advance->a, *b = &advance->b;
  if (is_sliding_disc(a) && is_sliding_disc(b)) return advance_discs(advance, target, until);
  const carom_manifold *manifold = &advance->manifold;
  for (int round = 0; round < MOST_ADVANCES; round++) {
    const double left = until - advance->time, gap = max_of(manifold->separation - target, 0);
    const closure first = first_closure(a, b, manifold->normal, manifold->reference, gap, left);
    if (first.time >= left) return false;
    const double travel = (vec_manhattan(a->path) + vec_manhattan(b->path)) * advance->time;
    const double close_enough = CAROM_IMPACT_GAP + CAROM_ROUNDING * travel;
    advance->approach = -first.rate;
    if (first.height <= close_enough && first.rate * first.time <= close_enough) {
      advance->time += first.time;
      return true;
    }
    go_to(advance, advance->time + first.time);
  }
  return true;
}
