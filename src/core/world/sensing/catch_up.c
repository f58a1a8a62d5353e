#include "core/world/sensing/catch_up.h"

#include "core/base/tolerances.h"
#include "core/world/family.h"

bool carom_note_catching_up(carom_world *world, int32_t body, const carom_hit *hit) {
  // The leg of this note only carries the time and the normal of the hit.
  const carom_leg leg = {.until = hit->time, .arm = hit->normal, .cause = CAUSE_HOLDING_BACK};
  return !world->sensor_count || hit->time == 0 ||
         CAROM_PUSH(world->events.notes, (carom_note){body, (int32_t)hit->body, .leg = leg});
}

// How far a body's legs have gone against the hit's normal: those of earlier calls, and those of the latest
// up to the time `until`.
static double advance_of(const carom_world *world, int32_t body, const carom_leg *hit, double until) {
  double sum = 0;
  for (int32_t at = world->records[body].trail; at;) {
    const carom_trail_entry *entry = &world->trails.entries.items[at - 1];
    if (entry->call < world->events.call || entry->leg.since < until)
      sum += vec_dot(vec_sub(entry->leg.from, entry->leg.to), hit->arm);
    at = entry->previous;
  }
  return sum;
}

bool carom_hold_back(carom_world *world, const carom_note *note) {
  const int32_t top = note->traveller;
  const carom_trail_entry *last = carom_last_entry(world, top);
  // Only the first such hit of a move counts.
  if (!last || last->call < world->events.call || last->leg.cause == CAUSE_HOLDING_BACK ||
      !world->records[note->obstacle].trail)
    return true;
  const carom_leg *hit = &note->leg;
  const double lead =
      min_of(advance_of(world, note->obstacle, hit, 1), advance_of(world, top, hit, hit->until)) -
      max_of(advance_of(world, top, hit, 0), 0);
  if (lead <= CAROM_FLUSH) return true;
  // At the time of the hit, the obstacle had yet to go this far.
  const carom_vec lag = vec_scale(hit->arm, lead * (1 - hit->until));
  for (int32_t member = top; member >= 0; member = carom_next_in_family(world, top, member)) {
    const carom_leg *before = &carom_last_entry(world, member)->leg;
    const carom_vec end = before->to, held = vec_add(end, lag);
    const double angle = before->angle;
    const carom_leg back = {end, held, 0, hit->until, angle, .cause = CAUSE_HOLDING_BACK},
                    on = {held, end, hit->until, 1, angle, .cause = CAUSE_HOLDING_BACK};
    if (!carom_extend_trail(world, member, &back) || !carom_extend_trail(world, member, &on)) return false;
  }
  return true;
}
