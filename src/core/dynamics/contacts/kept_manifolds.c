#include "core/dynamics/contacts/kept_manifolds.h"

#include "core/dynamics/contacts/warm_start.h"
#include "core/world/sets.h"

void carom_start_keeping_manifolds(carom_step *step) {
  const step_manifolds spare = step->last_manifolds;
  step->last_manifolds = step->manifolds;
  step->manifolds = spare;
  step->manifolds.count = step->last_manifolds_seen = 0;
  carom_set_clear(step->world, SET_CHANGED_FOR_CONTACTS);
}

static const step_manifold *find_last(carom_step *step, uint64_t bodies) {
  const step_manifolds *last = &step->last_manifolds;
  int32_t i = step->last_manifolds_seen;
  while (i < last->count && last->items[i].bodies < bodies) i++;
  step->last_manifolds_seen = i;
  return i < last->count && last->items[i].bodies == bodies ? &last->items[i] : NULL;
}

static void renew_contact(carom_step *step, int32_t index, const step_manifold *last) {
  static const step_pieces whole = {.is_whole = true};
  step_contact *contact = start_contact(step, index, &whole);
  if (!contact) return;
  step->contacts.count++;
  step_pair *pair = &step->pairs.items[index];
  pair->has_axis = pair->has_contact = true;
  pair->axis = last->axis;
  contact->normal = last->axis.normal;
  contact->give = last->axis.give;
  contact->key = last->key;
  contact->count = last->count;
  for (int32_t i = 0; i < 2; i++) contact->points[i] = last->points[i];
  contact->friction = last->friction;
  contact->bounce = 0;
  contact->rolling_friction = last->rolling_friction;
  contact->surface_speed = last->surface_speed;
  const carom_cached_contact *cached = carom_find_cached(step, pair, contact->key, contact->normal);
  if (cached) carom_recall_impulses(step, cached, contact);
}

void carom_find_still_contact(carom_step *step, int32_t index) {
  const step_pair *pair = &step->pairs.items[index];
  const step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
  const uint64_t bodies = (uint64_t)a->index << 32 | (uint32_t)b->index;
  const step_manifold *last = find_last(step, bodies);
  const int32_t first = step->contacts.count;
  if (last)
    renew_contact(step, index, last);
  else if (is_within_reach(a, b, centre_offset(a, b, 0), CAROM_SKIN))
    carom_find_pair_contacts(step, index, 0);
  pair = &step->pairs.items[index];
  if (step->contacts.count == first || !pair->has_axis ||
      pair->axis.separation < -CAROM_DEEP * pair->axis.give ||
      !STEP_RESERVE(step, manifolds, step->manifolds.count + 1))
    return;
  const step_contact *contact = &step->contacts.items[first];
  step_manifold *kept = &step->manifolds.items[step->manifolds.count++];
  kept->bodies = bodies;
  kept->axis = pair->axis;
  kept->key = contact->key;
  kept->count = contact->count;
  kept->friction = contact->friction;
  kept->rolling_friction = contact->rolling_friction;
  kept->surface_speed = contact->surface_speed;
  for (int32_t i = 0; i < 2; i++)
    kept->points[i] =
        (step_point){contact->points[i].arm_a, contact->points[i].arm_b, contact->points[i].separation, 0};
}
