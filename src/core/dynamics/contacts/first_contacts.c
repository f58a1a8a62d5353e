#include "core/dynamics/contacts/first_contacts.h"

#include "core/dynamics/contacts/contacts.h"
#include "core/dynamics/contacts/kept_manifolds.h"

static void widen_contacts(carom_step *step, int32_t slot, double margin) {
  step_body *body = &step->bodies.items[slot];
  if (body->margin > 0) return;
  body->margin = margin;
  for (int32_t i = body->first_pair; i; i = next_pair(&step->pairs.items[i], slot)) {
    const step_pair *pair = &step->pairs.items[i];
    const step_body *other = &step->bodies.items[other_of(pair, slot)];
    if (!pair->has_contact && other->awake && body->bounce + other->bounce == 0 &&
        is_within_reach(body, other, centre_offset(body, other, 0), margin))
      carom_find_pair_contacts(step, i, margin);
  }
}

// Bodies that land on a crowd are stopped short or turned aside, and then run into their neighbours. Unless
// the solver knows of those gaps too, a deep heap that is falling takes many impacts for each body.
static void foresee_landings(carom_step *step) {
  for (int32_t i = 0; i < step->contacts.count && !step->failed; i++) {
    const step_contact *contact = &step->contacts.items[i];
    if (contact->was_loaded) continue;
    const int32_t slots[] = {contact->a, contact->b};
    const step_body *a = &step->bodies.items[contact->a], *b = &step->bodies.items[contact->b];
    const double margin = max_of(a->margin, b->margin);
    const double overshoot =
        max_of(vec_dot(vec_sub(b->path, a->path), contact->normal), margin) - contact->points[0].separation;
    if (contact->kind != CONTACT_PLAIN || overshoot <= CAROM_DEEP * contact->give ||
        !(margin > 0 || is_in_crowd(a, b)))
      continue;
    for (int side = 0; side < 2; side++) widen_contacts(step, slots[side], overshoot);
  }
}

int32_t carom_find_contacts(carom_step *step) {
  carom_start_keeping_manifolds(step);
  for (int32_t i = 1; i < step->pairs.count && !step->failed; i++) {
    const step_pair *pair = &step->pairs.items[i];
    const step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
    if (!a->awake || !b->awake) continue;
    if (lie_still(a, b))
      carom_find_still_contact(step, i);
    else if (may_touch(step, pair))
      carom_find_pair_contacts(step, i, 0);
  }
  foresee_landings(step);
  const int32_t between_bodies = step->contacts.count;
  for (int32_t i = 1; i < step->bodies.count && !step->failed; i++)
    if (step->bodies.items[i].awake && step->bodies.items[i].near_solids) carom_find_solid_contacts(step, i);
  return between_bodies;
}
