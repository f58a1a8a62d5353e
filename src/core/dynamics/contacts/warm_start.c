#include "core/dynamics/contacts/warm_start.h"

#include <float.h>

// The key of a contact that is between whole bodies, and no two pieces.
#define DEEP_KEY UINT32_MAX

void carom_use_cache(carom_step *step, const carom_contact_cache *cache) {
  step->cache = cache;
  if (!STEP_RESERVE(step, next_cached, cache->count)) return;
  step_body *bodies = step->bodies.items;
  for (int32_t i = 0; i < cache->count; i++) {
    const carom_cached_contact *cached = &cache->items[i];
    step_body *a = &bodies[step_slot(step, cached->a)],
              *b = &bodies[cached->b < 0 ? STEP_BOUNDS : step_slot(step, cached->b)];
    if (is_solid(a)) continue;
    step->next_cached.items[i] = a->first_cached;
    a->first_cached = i + 1;
    a->held = true;
    if (!is_solid(b)) a->crowded = b->crowded = b->held = true;
  }
}

void carom_use_next_cache(carom_step *step) {
  for (int32_t i = 0; i < step->bodies.count && step->cache->count; i++) forget_loads(&step->bodies.items[i]);
  carom_use_cache(step, &step->next_cache);
}

static int8_t cached_part(double part) { return (int8_t)(CACHED_NORMAL_SCALE * part); }

static bool faces(const carom_cached_contact *cached, carom_vec normal) {
  return vec_dot(vec(cached->normal[0], cached->normal[1]), normal) >=
         CACHED_NORMAL_SCALE * CAROM_SAME_CONTACT;
}

// Goes through the entries of a pair: start from NULL, and stop at NULL.
static inline const carom_cached_contact *next_of_pair(const carom_step *step, const step_pair *pair,
                                                       const carom_cached_contact *last) {
  const int32_t other = step->bodies.items[pair->b].index;
  int32_t i =
      last ? step->next_cached.items[last - step->cache->items] : step->bodies.items[pair->a].first_cached;
  while (i && step->cache->items[i - 1].b != other) i = step->next_cached.items[i - 1];
  return i ? &step->cache->items[i - 1] : NULL;
}

const carom_cached_contact *carom_find_cached(const carom_step *step, const step_pair *pair, uint32_t key,
                                              carom_vec normal) {
  const carom_cached_contact *cached = NULL;
  while ((cached = next_of_pair(step, pair, cached)) && (cached->key != key || !faces(cached, normal)))
    continue;
  return cached;
}

const carom_cached_contact *carom_find_crush(const carom_step *step, const step_pair *pair) {
  const carom_cached_contact *cached = NULL;
  while ((cached = next_of_pair(step, pair, cached)) && !cached->crushed) continue;
  return cached;
}

bool carom_was_deep(const carom_step *step, const step_pair *pair) {
  const carom_cached_contact *cached = next_of_pair(step, pair, NULL);
  return cached && cached->key == DEEP_KEY;
}

bool carom_bears_load(const carom_step *step, const step_pair *pair, carom_vec normal) {
  const carom_cached_contact *cached = NULL;
  while ((cached = next_of_pair(step, pair, cached)) && !faces(cached, normal)) continue;
  return cached;
}

bool carom_turns_from_load(const carom_step *step, const step_contact *contact) {
  const step_body *a = &step->bodies.items[contact->a];
  for (int32_t i = a->first_cached; i; i = step->next_cached.items[i - 1]) {
    const carom_cached_contact *cached = &step->cache->items[i - 1];
    const bool is_alike = cached->normal[0] == cached_part(contact->normal.x) &&
                          cached->normal[1] == cached_part(contact->normal.y);
    if (!is_alike && cached->key != contact->key &&
        is_solid(&step->bodies.items[cached->b < 0 ? STEP_BOUNDS : step_slot(step, cached->b)]) &&
        vec_dot(carom_unit(cached_normal(cached)), contact->normal) >= CAROM_SMOOTH_JOINT)
      return true;
  }
  return false;
}

void carom_recall_impulses(const carom_step *step, const carom_cached_contact *cached,
                           step_contact *contact) {
  const double impulse = max_of(cached->normal_force, 0) * step->dt;
  double share = 0;
  if (contact->count == 2) {
    const double first = vec_cross(contact->points[0].arm_a, contact->normal),
                 second = vec_cross(contact->points[1].arm_a, contact->normal);
    share = first == second ? 0 : clamp((cached->lever - first) / (second - first), 0, 1);
  }
  contact->points[0].impulse = impulse * (1 - share);
  contact->points[1].impulse = impulse * share;
  contact->friction_impulse = contact->friction > 0 ? cached->friction_force * step->dt : 0;
  contact->rolling_impulse = contact->rolling_friction > 0 ? cached->rolling_force * step->dt : 0;
  contact->was_loaded = true;
  contact->is_bend = cached->is_turning;
}

// Floats keep snapshots small.
static float as_float(double value) { return (float)clamp(value, -FLT_MAX, FLT_MAX) + 0.0F; }

void carom_cache_contact(carom_step *step, const step_contact *contact) {
  double impulse = 0, moment = 0, gap = 0;
  for (int32_t i = 0; i < contact->count; i++) {
    impulse += contact->points[i].impulse;
    if (contact->points[i].impulse > 0) gap = max_of(gap, contact->points[i].separation);
    moment += contact->points[i].impulse * vec_cross(contact->points[i].arm_a, contact->normal);
  }
  const bool crushed = contact->kind == CONTACT_CRUSHED;
  if (impulse <= 0 && contact->kind == CONTACT_PLAIN) return;
  const double rate = min_of(1 / step->dt, CAROM_FAR);
  STEP_PUSH(step, next_cache,
            (carom_cached_contact){.a = step->bodies.items[contact->a].index,
                                   .b = step->bodies.items[contact->b].index,
                                   .key = contact->kind == CONTACT_PLAIN ? contact->key : DEEP_KEY,
                                   .normal_force = crushed ? 0 : as_float(impulse * rate),
                                   .friction_force = as_float(contact->friction_impulse * rate),
                                   .rolling_force = as_float(contact->rolling_impulse * rate),
                                   .lever = impulse > 0 ? as_float(moment / impulse) : 0,
                                   .normal = {cached_part(contact->normal.x), cached_part(contact->normal.y)},
                                   .crushed = crushed,
                                   .is_turning = contact->is_bend && gap > CAROM_FLUSH});
}
