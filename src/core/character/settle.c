#include "core/character/settle.h"

#include "core/character/lines.h"
#include "core/collision/penetration.h"
#include "core/world/world.h"

bool carom_mover_overlaps(const carom_mover *mover) {
  return carom_overlaps_among(&mover->collider, mover->obstacles, CAROM_FLUSH);
}

bool carom_mover_penetration(const carom_mover *mover, carom_shape_distance *out) {
  return mover->solids.count && carom_penetration_among(&mover->collider, mover->solids, out);
}

double carom_mover_free(carom_mover *mover, double most) {
  carom_shape_distance closest;
  // The way out may lead into bodies that were too far off to be gathered, so look further until it does not.
  for (double radius = 0;; radius = -2 * closest.distance) {
    carom_mover_gather(mover, radius, vec(0, 0));
    if (!carom_mover_penetration(mover, &closest)) return 0;
    if (!(-closest.distance <= most)) return -closest.distance;
    if (-closest.distance <= radius + 0.25) break;
  }
  const carom_vec from = mover_position(mover);
  carom_vec to = vec_step(from, closest.normal, -closest.distance);
  if (-closest.distance > CAROM_FLUSH) to = carom_snap_across(to, to, closest.normal);
  // Settling must not take it on to a line, or over one.
  if (most < CAROM_UNSINK_DEPTH && mover->among_lines &&
      carom_mover_to_line(mover, vec_sub(to, from)) < CAROM_LINE_GAP / 2 &&
      carom_mover_to_line(mover, vec(0, 0)) > 0)
    return INFINITY;
  mover_set_position(mover, to);
  return -closest.distance;
}

bool carom_mover_unsink(carom_mover *mover) {
  if (carom_mover_free(mover, CAROM_SETTLE_DEPTH) <= CAROM_SETTLE_DEPTH) return true;
  // Squeezed by a hair, or in a seam, its way out would be a jump to one side.
  carom_shape_distance deepest;
  carom_nearest_among(&mover->collider, mover->solids, 0, &deepest);
  if (deepest.distance >= -CAROM_FLUSH) return true;
  // Among lines, the way out could be on the far side of one.
  return !mover->among_lines && carom_mover_free(mover, CAROM_UNSINK_DEPTH) <= CAROM_UNSINK_DEPTH;
}

bool carom_mover_push_out(carom_mover *mover) {
  const carom_vec from = mover_position(mover);
  if (mover->crushed) {
    // The shortest way out of a crush leads through what it was crushed against. It waits for a clear one.
    carom_mover_gather(mover, 0, vec(0, 0));
    carom_shape_cast impact;
    const carom_vec way_out = mover->way_out;
    mover->crushed = !vec_is_zero(way_out) && carom_mover_sweep(mover, way_out, &impact);
    if (mover->crushed) return true;
    mover_set_position(mover, vec_add(from, way_out));
    carom_mover_drop_obstacles(mover);
  }
  carom_mover_free(mover, CAROM_MAX_NUMBER);
  return vec_length(vec_sub(mover_position(mover), from)) > CAROM_FLUSH;
}

// A query of one pair may round differently from one of them all: it works beside the smaller shape, and
// judges a seam without the rounding errors of the others.
static bool overlaps_one_alone(const carom_mover *mover) {
  const carom_vec origin = carom_pair_search_of(&mover->collider, mover->obstacles).origin;
  for (int32_t i = 0; i < mover->obstacles.count && mover->obstacles.count > 1; i++) {
    const carom_obstacles one = {&mover->obstacles.items[i], 1, true};
    const carom_pair_search search = carom_pair_search_of(&mover->collider, one);
    if ((!vec_equal(search.origin, origin) || carom_may_lie_in_seam(&search)) &&
        carom_overlaps_among(&mover->collider, one, 0))
      return true;
  }
  return false;
}

// A neighbour's own move will work beside that neighbour. If it found an overlap of one rounding there, and
// had no room behind it, its way out would be a jump to one side.
static bool overlaps_as_a_neighbour_sees_it(const carom_mover *mover) {
  const carom_collider crowd[] = {mover->collider,
                                  mover->collider}; // among several, a search works beside the seeker
  for (int32_t i = 0; i < mover->obstacles.count; i++) {
    const uint32_t flags = mover->world->cores[mover->world->found.items[i]].flags;
    if (flags & (BODY_PLATFORMER | BODY_PUSHABLE | BODY_WALKS) &&
        !(flags & (BODY_ONE_WAY | BODY_OBSTACLE_ONLY)) &&
        carom_overlaps_among(&mover->obstacles.items[i], (carom_obstacles){crowd, 2, true}, 0))
      return true;
  }
  return false;
}

// True if it is clear at `place`, or a hair from there.
static bool settles_at(carom_mover *mover, carom_vec place) {
  mover_set_position(mover, place);
  const double depth = carom_mover_free(mover, CAROM_SETTLE_DEPTH);
  return depth <= CAROM_SETTLE_DEPTH && (depth == 0 || carom_mover_free(mover, -1) == 0) &&
         !overlaps_one_alone(mover) && !overlaps_as_a_neighbour_sees_it(mover);
}

bool carom_mover_settle(carom_mover *mover) {
  carom_mover_keep_clear(mover);
  const carom_vec end = mover_position(mover);
  if (settles_at(mover, end)) return true;
  if (mover->movement->slack > 0) return false;
  const double depth = carom_mover_free(mover, -1);

  // An overlap of a rounding or two may be too slight for its way out to move the body at all.
  for (double step = 16 * CAROM_ROUNDING; step < CAROM_FLUSH / 4 && depth < CAROM_NUDGE_DEPTH; step *= 4) {
    for (int32_t eighth = 0; eighth < 8; eighth++) {
      if (settles_at(mover, vec_step(end, carom_rotation(eighth * CAROM_PI / 4), step))) return true;
    }
  }
  // Or rounding has left it a little way into a sharp wedge. The surest way out is the way that it came.
  for (double back = 1024 * CAROM_ROUNDING; back < 1 && !vec_is_zero(mover->heading); back *= 2) {
    if (!settles_at(mover, vec_step(end, carom_unit(mover->heading), -back))) continue;
    // Sensors must not hear of the part of the last leg that is taken back.
    const carom_events *events = &mover->world->events;
    carom_note *last = events->notes.count > mover->world->journal.first_note
                           ? &events->notes.items[events->notes.count - 1]
                           : NULL;
    if (last && last->traveller == mover->index) last->leg.to = mover_position(mover);
    return true;
  }
  mover_set_position(mover, end);
  return false;
}
