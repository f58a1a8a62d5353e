// The contacts that bore a load in the last step. The next one starts its solver from their forces.
#ifndef CAROM_DYNAMICS_CONTACTS_CACHE_H
#define CAROM_DYNAMICS_CONTACTS_CACHE_H

#include "core/world/world.h"

#define CACHED_NORMAL_SCALE 127.0

// Any finite numbers are safe.
typedef struct carom_cached_contact {
  int32_t a, b; // indices, perhaps of bodies that are gone; -1 in `b` is the bounds
  uint32_t key; // of the two pieces
  float normal_force, friction_force, rolling_force;
  float lever;      // of the normal force, about the centre of `a`
  int8_t normal[2]; // times CACHED_NORMAL_SCALE
  bool crushed;     // `b` has been driven into `a`, and the normal is as it was when they jammed
  bool is_turning;  // it is a bend that `a` had yet to reach, so the turn takes one more step
} carom_cached_contact;

// Their order counts.
typedef CAROM_ARRAY(carom_cached_contact) carom_contact_cache;

// NULL if there is no memory.
carom_contact_cache *carom_own_contact_cache(carom_world *world);

static inline carom_contact_cache world_contact_cache(const carom_world *world) {
  return world->contacts.data ? *(const carom_contact_cache *)world->contacts.data : (carom_contact_cache){0};
}

static inline carom_vec cached_normal(const carom_cached_contact *cached) {
  return vec(cached->normal[0] / CACHED_NORMAL_SCALE, cached->normal[1] / CACHED_NORMAL_SCALE);
}

#endif
