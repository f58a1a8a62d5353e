// How far apart two dynamic bodies are, and when they will meet.
#include "geometry/difference.h"
#include "motion/ledge.h"
#include "motion/step.h"

// Closing in on a curve can halve the distance each time, at worst.
#define MOST_ADVANCES 48
// The least that a pair already pressed to its limit may still sink, so that rounding is no impact.
#define LEAST_ROOM 1e-9

// Keeps dynamic things with no thickness apart, so that they too have some give.
#define THIN_CUSHION 1e-4

static double extent_of(const step_pair *pair, carom_vec direction) {
  if (pair->a) return carom_difference_extent(pair->difference, direction);
  const step_rounded *r = &pair->rounded;
  return vec_dot(r->half, vec_abs(direction)) + r->radius - vec_dot(r->point, direction);
}

static double give_for(double thickness) { return min_of(STEP_GIVE, thickness * STEP_GIVE_OF_THICKNESS); }

step_gap carom_step_gap(const step_pair *pair, carom_vec offset) {
  if (pair->a) {
    carom_subtract(pair->a, offset, pair->b, pair->difference);
    const carom_gap gap = carom_difference_gap(pair->difference);
    const double thickness = extent_of(pair, vec_negate(gap.normal)) - gap.distance;
    const double cushion = pair->with_solid ? STEP_THIN_GAP : THIN_CUSHION;
    if (thickness < 4 * cushion) return (step_gap){gap.distance - cushion, gap.normal, cushion / 2};
    // In a notch, a little give in each piece lets the whole sink much further.
    return (step_gap){gap.distance, gap.normal, give_for(thickness) / (pair->of_many ? 4 : 1)};
  }
  const step_rounded *r = &pair->rounded;
  const carom_vec point = vec_add(r->point, offset), beyond = vec_sub(vec_abs(point), r->half);
  const double give = give_for(2 * (min_of(r->half.x, r->half.y) + r->radius));
  const carom_vec side = vec(point.x < 0 ? -1 : 1, point.y > 0 ? 1 : -1);
  const double length = vec_length(beyond);
  if (beyond.x > 0 && beyond.y > 0 && length > 0) {
    return (step_gap){length - r->radius, {side.x * beyond.x / length, side.y * beyond.y / length}, give};
  }
  if (beyond.x > beyond.y) return (step_gap){beyond.x - r->radius, {side.x, 0}, give};
  return (step_gap){beyond.y - r->radius, {0, side.y}, give};
}

bool carom_step_slips_past(const step_pair *pair, carom_vec direction, double give) {
  const carom_vec across = vec_perp(direction);
  return min_of(extent_of(pair, across), extent_of(pair, vec_negate(across))) <= give * STEP_GRAZE;
}

static bool stands_on(const step_actor *actor, carom_vec normal) {
  return !(actor->now.flags & BODY_DROPPING) && carom_is_walkable(normal, vec(0, 1));
}

bool carom_step_pieces_block(const step_actor *a, const step_actor *b, const step_pair *pair, step_gap gap) {
  if (!pair->a) return true;
  const bool a_is_ledge = a->now.flags & BODY_ONE_WAY && !actor_is_solid(b);
  if (!a_is_ledge && !pair->b->label.one_way) return true;
  if (gap.distance < -CAROM_FLUSH - (actor_is_solid(b) ? 0 : gap.give)) return false;
  if (a_is_ledge && stands_on(b, vec_negate(gap.normal))) return true;
  return pair->b->label.one_way && stands_on(a, gap.normal);
}

typedef struct approach {
  carom_pair_search search; // its `delta` is the relative path, and `until` the time left
  const step_actor *a, *b;
  bool touched, crowded;
  bool found;
  carom_vec normal;
} approach;

// The distance at which they collide. Bodies in a crowd give a little, or each would need endless impacts
// to settle. Each impact takes half of the give that is left.
static double meeting_distance(const approach *self, step_gap gap) {
  if (!self->touched && !self->crowded) return 0;
  if (carom_step_bounces(self->a, self->b, gap.normal)) return 0;
  const double depth = max_of(-gap.distance, 0);
  return -depth - max_of(self->crowded ? (gap.give - depth) / 2 : 0, LEAST_ROOM);
}

static void meet(approach *self, double time, carom_vec normal) {
  self->found = true;
  self->search.until = time;
  self->normal = normal;
}

static void approach_circles(approach *self, const step_rounded *pair, double distance) {
  const carom_vec delta = self->search.delta;
  const double radius = pair->radius + distance, length = vec_length(delta);
  const double aside = vec_cross(pair->point, delta) / length;
  if (!(fabs(aside) < radius)) return;
  const double half_chord = sqrt((radius - aside) * (radius + aside));
  const double time = max_of(-vec_dot(pair->point, delta) / length - half_chord, 0) / length;
  if (time >= self->search.until) return;
  // Built from the chord, the normal is as exact after a long way as after a short one.
  const carom_vec chord_end = vec_step(vec_scale(vec_perp(delta), -aside), delta, -half_chord);
  meet(self, time, carom_unit(time > 0 ? chord_end : pair->point));
}

// The distance between convex things is convex in time, so Newton's method closes in without overshooting.
static void approach_convex(approach *self, const step_pair *pair) {
  const carom_vec delta = self->search.delta;
  step_gap gap = carom_step_gap(pair, vec(0, 0));
  double closing = -vec_dot(delta, gap.normal);
  if (closing <= 0 || closing * self->search.until <= gap.distance) return;
  const double distance = meeting_distance(self, gap), start = gap.distance;
  if (closing * self->search.until <= start - distance) return;
  if (!pair->a && vec_is_zero(pair->rounded.half)) {
    approach_circles(self, &pair->rounded, distance);
    return;
  }
  if (carom_step_slips_past(pair, carom_unit(delta), gap.give)) return;

  double time = 0;
  for (int i = 0; i < MOST_ADVANCES && gap.distance - distance > 1e-11 + start * 4 * CAROM_ROUNDING; i++) {
    time += (gap.distance - distance) / closing;
    if (time >= self->search.until) return;
    const step_gap next = carom_step_gap(pair, vec_scale(delta, time));
    const double next_closing = -vec_dot(delta, next.normal);
    if (next_closing <= 0) {
      if (next.distance > distance + CAROM_FLUSH) return;
      break; // they meet at a corner, where either face may give the normal
    }
    gap = next;
    closing = next_closing;
  }
  gap.distance = start;
  if (carom_step_pieces_block(self->a, self->b, pair, gap)) meet(self, time, gap.normal);
}

static bool approach_pieces(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  carom_difference difference;
  const step_pair pair = pair_of_pieces(search, a, b, &difference);
  approach_convex((approach *)search, &pair);
  return true;
}

// What has no width could slip past both pieces at a seam. Only a sweep of the whole shapes sees that.
static void approach_seams(approach *self, const carom_posed *a, const carom_posed *b) {
  if (!(a->shape->has_thin || b->shape->has_thin) || a->one_way || b->one_way) return;
  if (shape_is_one_piece(a->shape) && shape_is_one_piece(b->shape)) return;
  const double until = self->search.until;
  carom_impact hit;
  if (carom_sweep_among(a, vec_scale(self->search.delta, until), one_obstacle(b), &(carom_sweep_rules){0},
                        &hit) &&
      !hit.inside && !hit.thin &&
      (1 - hit.time) * -vec_dot(self->search.delta, hit.normal) * until > CAROM_FLUSH) {
    meet(self, hit.time * until, hit.normal);
  }
}

bool carom_step_foresee_pair(const carom_step *step, const step_link *link, double now, step_impact *out) {
  const step_actor *a = &step->actors.items[link->a], *b = &step->actors.items[link->b];
  const carom_vec delta = vec_sub(a->path, b->path);
  const step_rounded rounded = rounded_between(a, b, now);

  // Most pairs stay clear of the circle, or of the box, around their difference.
  const carom_vec from = rounded.point, to = vec_step(from, delta, 1 - now);
  if (vec_is_zero(rounded.half) && a->simple && b->simple) {
    if (vec_dot(from, delta) >= 0) return false;
    if (vec_dot(to, delta) < 0 && vec_dot(to, to) >= rounded.radius * rounded.radius) return false;
  } else {
    const carom_box around = {-rounded.half.x, -rounded.half.y, rounded.half.x, rounded.half.y};
    const carom_box way = box_union(box_at(from), box_at(to));
    if (vec_is_zero(delta) || !box_meets(way, box_grow(around, rounded.radius + CAROM_FLUSH))) return false;
  }

  approach self;
  self.a = a;
  self.b = b;
  self.touched = link->touched;
  self.crowded = a->crowded || b->crowded;
  self.found = false;
  if (a->simple && b->simple) {
    self.search.delta = delta;
    self.search.until = 1 - now;
    approach_convex(&self, &(step_pair){.rounded = rounded});
  } else {
    const carom_posed posed_a = carom_step_posed(step, a, now), posed_b = carom_step_posed(step, b, now);
    self.search = carom_pair_search_of(&posed_a, one_obstacle(&posed_b));
    self.search.delta = delta;
    self.search.until = 1 - now;
    self.search.reach = CAROM_FLUSH;
    self.search.visit = approach_pieces;
    carom_each_pair(&self.search);
    if (!self.touched && !self.crowded) approach_seams(&self, &posed_a, &posed_b);
  }
  if (!self.found) return false;
  out->time = now + self.search.until;
  out->normal = self.normal;
  return true;
}
