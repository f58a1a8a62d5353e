#include "core/dynamics/contacts/deep.h"

#include "core/collision/allowances.h"
#include "core/collision/penetration.h"
#include "core/dynamics/bodies.h"
#include "core/dynamics/contacts/pieces.h"
#include "core/dynamics/contacts/warm_start.h"
#include "core/dynamics/pairs.h"
#include "core/shapes/bounds.h"
#include "core/world/formers.h"

// How often the search for a way out takes in more solids.
#define MOST_WIDENINGS 4
// A body is eased out of this many others at a time, so that a heap on one spot stays cheap.
#define MOST_DEEP_PAIRS 12

static carom_collider collider_of(const carom_step *step, int32_t slot, carom_vec origin) {
  const step_body *body = &step->bodies.items[slot];
  return (carom_collider){body->shape, carom_body_transform_at(step, body, step->now, origin, NULL),
                          body->flags & BODY_ONE_WAY};
}

bool carom_mark_deep_pair(carom_step *step, int32_t index) {
  step_pair *pair = &step->pairs.items[index];
  step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
  if (min_int(a->deep_count, b->deep_count) >= MOST_DEEP_PAIRS) return pair->deep = true;
  const carom_collider of_a = collider_of(step, pair->a, a->position),
                       of_b = collider_of(step, pair->b, a->position);
  carom_shape_distance out;
  if (!carom_penetration_among(&of_a, one_obstacle(&of_b), &out) || out.distance >= -CAROM_FLUSH)
    return false;
  // Any way is as short for two discs on one spot.
  if (a->shape->kind == CAROM_CIRCLE && b->shape->kind == CAROM_CIRCLE &&
      vec_equal(of_a.transform.position, of_b.transform.position))
    out.normal = carom_rotation(a->index + CAROM_GOLDEN_ANGLE * b->index);
  pair->exit = vec_scale(out.normal, -out.distance);
  a->deep_count++;
  b->deep_count++;
  return pair->deep = true;
}

// The way out of the solids that it has pairs with, other than those that have crushed it.
static carom_vec exit_from_solids(carom_step *step, int32_t body) {
  const carom_vec origin = step->bodies.items[body].position;
  step->colliders.count = 0;
  for (int32_t i = step->bodies.items[body].first_pair; i; i = next_pair(&step->pairs.items[i], body)) {
    const step_pair *pair = &step->pairs.items[i];
    if (pair->b != STEP_BOUNDS && is_solid(&step->bodies.items[pair->b]) && !pair->crushed)
      STEP_PUSH(step, colliders, collider_of(step, pair->b, origin));
  }
  const carom_collider collider = collider_of(step, body, origin);
  carom_shape_distance out;
  const bool overlaps =
      step->colliders.count &&
      carom_penetration_among(&collider,
                              (carom_obstacles){step->colliders.items, step->colliders.count, true}, &out);
  return overlaps && out.distance < -CAROM_FLUSH ? vec_scale(out.normal, -out.distance) : vec(0, 0);
}

static carom_vec exit_from_bounds(const carom_step *step, int32_t body) {
  const carom_vec origin = step->bodies.items[body].position;
  const carom_collider collider = collider_of(step, body, origin);
  const carom_box own = carom_tight_bounds(&collider),
                  bounds = box_shift(step->world->settings.bounds, vec_negate(origin));
  return vec_add(vec_max(vec_sub(box_low(bounds), box_low(own)), vec(0, 0)),
                 vec_min(vec_sub(box_high(bounds), box_high(own)), vec(0, 0)));
}

// A body that has grown where there is no room stays on its own side of each solid.
static carom_vec exit_by_former(const carom_step *step, const step_pair *pair) {
  const step_body *body = &step->bodies.items[pair->a];
  const carom_collider a = collider_of(step, pair->a, body->position),
                       b = collider_of(step, pair->b, body->position);
  const carom_collider former = carom_former_collider(step->world, body->index, vec(0, 0));
  carom_allowances faces;
  carom_find_allowances(&a, &former, one_obstacle(&b), CAROM_GIVE, &faces);
  return faces.count ? vec_scale(faces.items[0].normal, faces.items[0].depth) : vec(0, 0);
}

bool carom_mark_deep_solids(carom_step *step, int32_t body) {
  carom_vec exit = exit_from_solids(step, body);
  // The way out may lead into solids that were too far off to have a pair.
  for (int32_t round = 0, known = 0;
       round < MOST_WIDENINGS && known < step->pairs.count && !vec_is_zero(exit); round++) {
    known = step->pairs.count;
    carom_cover_distance(step, body, vec_length(exit));
    if (known < step->pairs.count) exit = exit_from_solids(step, body);
  }
  bool any = false;
  for (int32_t i = 0; i < step->deep.count; i++) {
    step_pair *pair = &step->pairs.items[step->deep.items[i]];
    pair->exit = pair->b == STEP_BOUNDS ? exit_from_bounds(step, body) : exit;
    const carom_vec back = pair->b != STEP_BOUNDS && step->bodies.items[body].flags & BODY_RESHAPED
                               ? exit_by_former(step, pair)
                               : vec(0, 0);
    if (!vec_is_zero(back)) pair->exit = back;
    any |= pair->deep = !vec_is_zero(pair->exit);
  }
  return any;
}

typedef struct crush_search {
  carom_vec normal;
  double depth; // along the normal
} crush_search;

static void deepen_crush(void *context, const step_pieces *pieces) {
  crush_search *search = context;
  carom_manifold manifold;
  carom_collide(&pieces->a.convex, &pieces->b.convex, pieces->bias, &manifold);
  if (manifold.separation >= -min_of(CAROM_SLOP, pieces->give)) return;
  search->depth =
      max_of(search->depth, carom_convex_extent(&pieces->b.convex, search->normal) +
                                carom_convex_extent(&pieces->a.convex, vec_negate(search->normal)));
}

// The shortest way out of a crush can lead through what did the crushing, so the first normal is kept.
void carom_mark_crushed_pairs(carom_step *step, int32_t body) {
  for (int32_t i = step->bodies.items[body].first_pair; i; i = next_pair(&step->pairs.items[i], body)) {
    step_pair *pair = &step->pairs.items[i];
    const carom_cached_contact *cached =
        is_solid(&step->bodies.items[pair->b]) ? carom_find_crush(step, pair) : NULL;
    if (!cached) continue;
    crush_search search = {carom_unit(cached_normal(cached)), 0};
    carom_each_piece_pair(step, i, step->now, 0, deepen_crush, &search);
    pair->deep = pair->crushed = search.depth > 0;
    pair->exit = vec_scale(search.normal, search.depth);
  }
}

void carom_add_deep_contact(carom_step *step, int32_t index) {
  const step_pair *pair = &step->pairs.items[index];
  if (vec_is_zero(pair->exit) || pair->ignored) return;
  step_contact contact = {.normal = carom_unit(pair->exit),
                          .points = {{.separation = -vec_length(pair->exit)}},
                          .a = pair->a,
                          .b = pair->b,
                          .pair = index,
                          .count = 1,
                          .kind = pair->crushed ? CONTACT_CRUSHED : CONTACT_DEEP};
  // A solid that turns has its speed where the body is.
  if (is_solid(&step->bodies.items[pair->b]))
    contact.points[0].arm_b =
        centre_offset(&step->bodies.items[pair->a], &step->bodies.items[pair->b], step->now);
  STEP_PUSH(step, contacts, contact);
}
