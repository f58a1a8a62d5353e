#include "core/dynamics/step_pairs.h"

#include "core/character/one_way.h"
#include "core/collision/distance.h"
#include "core/dynamics/step_actors.h"
#include "core/dynamics/step_impacts.h"
#include "core/dynamics/step_queue.h"

// Closing in on a curve can halve the distance each time, at worst.
#define MOST_ADVANCES 48
// The least that a pair already pressed to its limit may still sink, so that rounding is no impact.
#define LEAST_ROOM 1e-9

// Keeps dynamic things with no thickness apart, so that they too have some give.
#define THIN_CUSHION 1e-4

static double extent_of(const step_pair *pair, carom_f64x2 direction) {
  if (pair->a) return carom_difference_extent(pair->difference, vec_of(direction));
  return f64x2_dot(pair->half, f64x2_abs(direction)) + pair->radius - f64x2_dot(pair->point, direction);
}

static double give_for(double thickness) { return min_of(STEP_GIVE, thickness * STEP_GIVE_OF_THICKNESS); }

step_gap carom_step_gap(const step_pair *pair, carom_f64x2 offset) {
  if (pair->a) {
    carom_subtract(pair->a, vec_of(offset), pair->b, pair->difference);
    const carom_piece_distance gap = carom_difference_distance(pair->difference);
    const carom_f64x2 normal = F64X2_AT(gap.normal);
    const double thickness = extent_of(pair, -normal) - gap.distance;
    const double cushion = pair->with_solid ? STEP_THIN_GAP : THIN_CUSHION;
    // Once it touched, a point or the end of a line could be funnelled into a seam, where no one piece stops
    // it.
    const int thin_count = piece_is_thin(pair->a) + piece_is_thin(pair->b);
    if (thickness < 4 * cushion || (pair->of_many && thin_count > pair->with_solid))
      return (step_gap){gap.distance - cushion, normal, cushion / 2};
    // In a notch, a little give in each piece lets the whole sink much further.
    return (step_gap){gap.distance, normal, give_for(thickness) / (pair->of_many ? 8 : 1)};
  }
  const carom_f64x2 point = pair->point + offset, beyond = f64x2_abs(point) - pair->half;
  const double give = give_for(2 * (min_of(pair->half[0], pair->half[1]) + pair->radius));
  const carom_f64x2 side = f64x2(point[0] < 0 ? -1 : 1, point[1] > 0 ? 1 : -1);
  const double length = f64x2_length(beyond);
  if (beyond[0] > 0 && beyond[1] > 0 && length > 0) {
    return (step_gap){length - pair->radius, side * beyond / length, give};
  }
  if (beyond[0] > beyond[1]) return (step_gap){beyond[0] - pair->radius, {side[0], 0}, give};
  return (step_gap){beyond[1] - pair->radius, {0, side[1]}, give};
}

bool carom_step_slips_past(const step_pair *pair, carom_f64x2 direction, double give) {
  const carom_f64x2 across = f64x2_perp(direction);
  return min_of(extent_of(pair, across), extent_of(pair, -across)) <= give * STEP_GRAZE;
}

static bool stands_on(const step_actor *actor, carom_f64x2 normal) {
  return !(actor->flags & BODY_DROPPING) && carom_is_walkable(vec_of(normal), vec(0, 1));
}

bool carom_step_pieces_block(const step_actor *a, const step_actor *b, const step_pair *pair,
                             const step_gap *gap) {
  if (!pair->a) return true;
  const bool a_is_ledge = a->flags & BODY_ONE_WAY && !actor_is_solid(b);
  if (!a_is_ledge && !pair->b->label.one_way) return true;
  if (gap->distance < -CAROM_FLUSH - (actor_is_solid(b) ? 0 : gap->give)) return false;
  if (a_is_ledge && stands_on(b, -gap->normal)) return true;
  return pair->b->label.one_way && stands_on(a, gap->normal);
}

typedef struct approach {
  carom_pair_search search; // its `until` is the time left
  carom_f64x2 delta;        // the path of `a`, as `b` sees it
  const step_actor *a, *b;
  bool touched, crowded;
  bool found;
  carom_f64x2 normal;
} approach;

// The distance at which they collide. Bodies in a crowd give a little, or each would need endless impacts
// to settle. Each impact takes half of the give that is left.
static double meeting_distance(const approach *self, step_gap gap) {
  if (!self->touched && !self->crowded) return 0;
  if (carom_step_bounces(self->a, self->b, gap.normal)) return 0;
  const double depth = max_of(-gap.distance, 0);
  return -depth - max_of(self->crowded ? (gap.give - depth) / 2 : 0, LEAST_ROOM);
}

static void meet(approach *self, double time, carom_f64x2 normal) {
  self->found = true;
  self->search.until = time;
  self->normal = normal;
}

static void approach_circles(approach *self, const step_pair *pair, double distance) {
  const carom_f64x2 delta = self->delta;
  const double radius = pair->radius + distance, length = f64x2_length(delta);
  const double aside = f64x2_dot(f64x2_perp(pair->point), delta) / length;
  if (!(fabs(aside) < radius)) return;
  const double half_chord = sqrt((radius - aside) * (radius + aside));
  const double time = max_of(-f64x2_dot(pair->point, delta) / length - half_chord, 0) / length;
  if (time >= self->search.until) return;
  // Built from the chord, the normal is as exact after a long way as after a short one.
  carom_f64x2 normal = (f64x2_perp(delta) * -aside - delta * half_chord) / length / radius;
  if (time == 0) normal = f64x2_unit(pair->point);
  meet(self, time, normal);
}

// The distance between convex things is convex in time, so Newton's method closes in without overshooting.
static void approach_convex(approach *self, const step_pair *pair) {
  const carom_f64x2 delta = self->delta;
  step_gap gap = carom_step_gap(pair, f64x2(0, 0));
  double closing = -f64x2_dot(delta, gap.normal);
  if (closing <= 0 || closing * self->search.until <= gap.distance) return;
  const double distance = meeting_distance(self, gap), start = gap.distance;
  if (closing * self->search.until <= start - distance) return;
  if (!pair->a && f64x2_is_zero(pair->half)) {
    approach_circles(self, pair, distance);
    return;
  }
  if (carom_step_slips_past(pair, f64x2_unit(delta), gap.give)) return;

  double time = 0;
  for (int i = 0; i < MOST_ADVANCES && gap.distance - distance > 1e-11 + start * 4 * CAROM_ROUNDING; i++) {
    time += (gap.distance - distance) / closing;
    if (time >= self->search.until) return;
    const step_gap next = carom_step_gap(pair, delta * time);
    const double next_closing = -f64x2_dot(delta, next.normal);
    if (next_closing <= 0) {
      if (next.distance > distance + CAROM_FLUSH) return;
      break; // they meet at a corner, where either face may give the normal
    }
    gap = next;
    closing = next_closing;
  }
  gap.distance = start;
  if (carom_step_pieces_block(self->a, self->b, pair, &gap)) meet(self, time, gap.normal);
}

static bool approach_pieces(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  carom_difference difference;
  step_pair pair;
  pair_pieces(&pair, search, a, b, &difference);
  approach_convex((approach *)search, &pair);
  return true;
}

// What has no width could slip past both pieces at a seam. Only a sweep of the whole shapes sees that.
static void approach_seams(approach *self, const carom_collider *a, const carom_collider *b) {
  if (!(a->shape->has_thin || b->shape->has_thin) || a->one_way || b->one_way) return;
  if (shape_is_one_piece(a->shape) && shape_is_one_piece(b->shape)) return;
  const double until = self->search.until;
  carom_shape_cast hit;
  if (carom_sweep_among(a, vec_of(self->delta * until), one_obstacle(b), &(carom_sweep_rules){0}, &hit) &&
      !hit.inside && !hit.thin &&
      (1 - hit.time) * -f64x2_dot(self->delta, F64X2_AT(hit.normal)) * until > CAROM_FLUSH) {
    meet(self, hit.time * until, F64X2_AT(hit.normal));
  }
}

static void approach_shapes(approach *self, const carom_step *step, double now) {
  const carom_collider a = carom_step_collider(step, self->a, now),
                       b = carom_step_collider(step, self->b, now);
  self->search = carom_pair_search_of(&a, one_obstacle(&b));
  self->search.delta = vec_of(self->delta);
  self->search.until = 1 - now;
  self->search.reach = 2 * THIN_CUSHION;
  self->search.visit = approach_pieces;
  carom_each_pair(&self->search);
  self->search.a = NULL;
  self->search.obstacles.items = NULL;
  approach_seams(self, &a, &b);
}

void carom_step_foresee_pair(carom_step *step, int32_t index, double now) {
  const step_link *link = &step->links.items[index];
  approach self;
  const step_actor *a = self.a = &step->actors.items[link->a], *b = self.b = &step->actors.items[link->b];
  self.delta = a->path - b->path;
  if (link->tangled || actor_is_solid(b) || f64x2_is_zero(self.delta)) return;
  self.touched = link->touched;
  self.crowded = a->crowded || b->crowded;
  self.found = false;
  step_pair pair;
  pair_actors(&pair, a, b, now);
  if (a->simple && b->simple) {
    self.search.until = 1 - now;
    const bool are_round = f64x2_is_zero(pair.half);
    if (are_round && f64x2_dot(pair.point, self.delta) >= 0) return;
    if (are_round && !self.touched && !self.crowded) {
      approach_circles(&self, &pair, 0);
    } else {
      approach_convex(&self, &pair);
    }
  } else {
    const carom_f64x2 from = pair.point, to = from + self.delta * (1 - now);
    if (!f64x2_at_most(f64x2_max(f64x2_min(from, to), -f64x2_max(from, to)),
                       pair.half + (pair.radius + STEP_SLOP)))
      return;
    approach_shapes(&self, step, now);
  }
  if (self.found)
    carom_step_expect(step, now + self.search.until, link->a, link->b, index, self.normal, f64x2(0, 0));
}
