#include "core/dynamics/first_contacts.h"

#include "core/dynamics/contacts.h"
#include "core/dynamics/materials.h"
#include "core/dynamics/warm_start.h"
#include "core/world/sets.h"

// Whether their contact depends on nothing but their shapes and poses, and those have not changed.
static bool lie_still(const step_body *a, const step_body *b) {
  return a->is_unmoved && b->is_unmoved && is_in_crowd(a, b) && vec_equal(a->path, b->path) && a->turn == 0 &&
         b->turn == 0 && a->own->bounce + b->own->bounce == 0;
}

// Pairs come in rising order, so one pass over the last step's contacts serves all.
static const step_contact *find_last_contact(carom_step *step, uint64_t still_pair) {
  const step_contacts *last = &step->last_contacts;
  int32_t i = step->last_contacts_seen;
  while (i < last->count && last->items[i].still_pair < still_pair) i++;
  step->last_contacts_seen = i;
  return i < last->count && last->items[i].still_pair == still_pair ? &last->items[i] : NULL;
}

static void renew_contact(carom_step *step, int32_t index, const step_contact *last) {
  static const step_pieces whole = {.is_whole = true};
  step_contact *contact = start_contact(step, index, &whole);
  if (!contact) return;
  step->contacts.count++;
  step_pair *pair = &step->pairs.items[index];
  pair->has_axis = pair->has_contact = true;
  pair->normal = contact->normal = last->normal;
  pair->separation = contact->separation = last->separation;
  pair->give = contact->give = last->give;
  pair->reference = contact->reference = last->reference;
  contact->still_pair = last->still_pair;
  contact->key = last->key;
  contact->count = last->count;
  for (int32_t i = 0; i < 2; i++)
    contact->points[i] =
        (step_point){last->points[i].arm_a, last->points[i].arm_b, last->points[i].separation, 0};
  carom_mix_materials(step, &whole, contact);
  const carom_cached_contact *cached = carom_find_cached(step, pair, contact->key, contact->normal);
  if (cached) carom_recall_impulses(step, cached, contact);
}

static void find_still_contact(carom_step *step, int32_t index) {
  const step_pair *pair = &step->pairs.items[index];
  const uint64_t still_pair =
      (uint64_t)step->bodies.items[pair->a].index << 32 | (uint32_t)step->bodies.items[pair->b].index;
  const step_contact *last = find_last_contact(step, still_pair);
  if (last) {
    renew_contact(step, index, last);
    return;
  }
  const int32_t first = step->contacts.count;
  carom_find_pair_contacts(step, index, 0);
  pair = &step->pairs.items[index];
  if (step->contacts.count == first || !pair->has_axis || pair->separation < -CAROM_DEEP * pair->give) return;
  step_contact *contact = &step->contacts.items[first];
  contact->still_pair = still_pair;
  contact->separation = pair->separation;
  contact->reference = pair->reference;
}

static void widen_contacts(carom_step *step, int32_t slot, double margin) {
  step_body *body = &step->bodies.items[slot];
  if (body->margin > 0) return;
  body->margin = margin;
  for (int32_t i = body->first_pair; i; i = next_pair(&step->pairs.items[i], slot)) {
    const step_pair *pair = &step->pairs.items[i];
    const step_body *other = &step->bodies.items[other_of(pair, slot)];
    if (!pair->has_contact && other->awake && body->own->bounce + other->own->bounce == 0 &&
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
  step->last_contacts_seen = 0;
  carom_set_clear(step->world, SET_CHANGED_FOR_CONTACTS);
  for (int32_t i = 1; i < step->pairs.count && !step->failed; i++) {
    const step_pair *pair = &step->pairs.items[i];
    const step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
    if (!a->awake || !b->awake || !may_touch(step, pair)) continue;
    if (lie_still(a, b))
      find_still_contact(step, i);
    else
      carom_find_pair_contacts(step, i, 0);
  }
  foresee_landings(step);
  const int32_t between_bodies = step->contacts.count;
  for (int32_t i = 1; i < step->bodies.count && !step->failed; i++)
    if (step->bodies.items[i].awake && step->bodies.items[i].near_solids) carom_find_solid_contacts(step, i);
  return between_bodies;
}

void carom_keep_contacts(carom_step *step) {
  const step_contacts spare = step->last_contacts;
  step->last_contacts = step->contacts;
  step->contacts = spare;
  step->contacts.count = 0;
}
