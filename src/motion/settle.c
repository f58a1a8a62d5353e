#include "geometry/difference.h"
#include "motion/mover.h"

typedef struct clearance {
  carom_pair_search search;
  carom_vec side; // where it belongs if it has slid on to a line from the end
  carom_vec nudge;
  double to_line;
} clearance;

CAROM_COLD static bool find_nudge(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  clearance *clear = (clearance *)search;
  if (!b->label.one_way && !(piece_is_thin(a) && piece_is_thin(b))) return true;
  carom_difference difference;
  carom_subtract(a, search->offset, b, &difference);
  carom_gap gap = carom_difference_gap(&difference);
  const double width = carom_difference_extent(&difference, vec_negate(gap.normal)) - gap.distance;
  const bool thin = piece_is_thin(a) && piece_is_thin(b) && width <= CAROM_RESTING;
  if (thin) clear->to_line = min_of(clear->to_line, gap.distance);
  const double lean = thin && gap.distance == 0 ? vec_dot(gap.normal, clear->side) : 0;
  if (lean < 0) gap.normal = vec_negate(gap.normal);
  if (b->label.one_way && gap.normal.y >= 0) return true;

  const bool too_near = thin ? (gap.distance > 0 || lean != 0) && gap.distance < CAROM_LINE_GAP * 0.75
                             : b->label.one_way && gap.distance < 0 && gap.distance >= -CAROM_FLUSH;
  // Neighbouring pieces ask for the same nudge, and the two sides of a corner for one each.
  const double needed = (thin ? CAROM_LINE_GAP : 0) - gap.distance - vec_dot(clear->nudge, gap.normal);
  if (too_near && needed > 0) clear->nudge = vec_step(clear->nudge, gap.normal, needed);
  return true;
}

CAROM_COLD static clearance clearance_at(const carom_mover *mover, carom_vec offset) {
  clearance clear = {carom_pair_search_of(&mover->posed, mover->obstacles), mover->blocker, {0, 0}, INFINITY};
  if (mover->platformer && vec_is_zero(clear.side)) clear.side.y = -1;
  clear.search.offset = offset;
  clear.search.reach = CAROM_RESTING;
  clear.search.visit = find_nudge;
  if (mover->among_lines || mover->among_ledges) carom_each_pair(&clear.search);
  return clear;
}

CAROM_COLD bool carom_mover_is_by_line(carom_mover *mover, carom_vec offset) {
  return clearance_at(mover, offset).to_line < CAROM_RESTING;
}

CAROM_COLD void carom_mover_keep_clear(carom_mover *mover) {
  carom_mover_gather(mover, 0, vec(0, 0));
  const carom_vec nudge = clearance_at(mover, vec(0, 0)).nudge, blocker = mover->blocker;
  bool hit;
  carom_impact impact;
  if (!vec_is_zero(nudge)) carom_mover_shift(mover, nudge, &hit, &impact);
  mover->blocker = blocker;
}

CAROM_COLD bool carom_mover_overlaps(const carom_mover *mover) {
  return carom_overlaps_among(&mover->posed, mover->obstacles, CAROM_FLUSH);
}

CAROM_COLD bool carom_mover_find_exit(const carom_mover *mover, carom_touch *out) {
  const carom_obstacles solids = {mover->obstacles.items, mover->obstacles.count, true};
  return solids.count && carom_exit_among(&mover->posed, solids, out);
}

CAROM_COLD double carom_mover_free(carom_mover *mover, double most) {
  carom_touch touch;
  // The way out may lead into bodies that were too far off to be gathered, so look further until it does not.
  for (double radius = 0;; radius = -2 * touch.distance) {
    carom_mover_gather(mover, radius, vec(0, 0));
    if (!carom_mover_find_exit(mover, &touch)) return 0;
    if (!(-touch.distance <= most)) return -touch.distance;
    if (-touch.distance <= radius + 0.25) break;
  }
  const carom_vec from = mover_position(mover);
  carom_vec to = vec_step(from, touch.normal, -touch.distance);
  if (-touch.distance > CAROM_FLUSH) {
    if (touch.normal.y == 0) to.x = carom_tidy_coordinate(to.x);
    if (touch.normal.x == 0) to.y = carom_tidy_coordinate(to.y);
  }
  // Settling must not take it on to a line, or over one.
  if (most < CAROM_SUNK && mover->among_lines &&
      clearance_at(mover, vec_sub(to, from)).to_line < CAROM_LINE_GAP / 2 &&
      clearance_at(mover, vec(0, 0)).to_line > 0)
    return INFINITY;
  mover_jump(mover, to);
  return -touch.distance;
}

// A query of one pair works beside the smaller shape, and so may round differently from one of them all.
CAROM_COLD static bool overlaps_a_smaller_one(const carom_mover *mover) {
  const carom_vec origin = carom_pair_search_of(&mover->posed, mover->obstacles).origin;
  for (int32_t i = 0; i < mover->obstacles.count; i++) {
    const carom_obstacles one = {&mover->obstacles.items[i], 1, true};
    if (!vec_equal(carom_pair_search_of(&mover->posed, one).origin, origin) &&
        carom_overlaps_among(&mover->posed, one, 0))
      return true;
  }
  return false;
}

CAROM_COLD static bool is_clear(carom_mover *mover) {
  return carom_mover_free(mover, -1) == 0 && !overlaps_a_smaller_one(mover);
}

CAROM_COLD bool carom_mover_settle(carom_mover *mover) {
  const double most = 1.5 * CAROM_FLUSH;
  carom_mover_keep_clear(mover);
  const carom_vec end = mover_position(mover);
  const double depth = carom_mover_free(mover, most);
  if (depth == 0 ? !overlaps_a_smaller_one(mover) : depth <= most && is_clear(mover)) return true;
  if (mover->movement->slack > 0) return false;

  // Rounding has left it a little way into a sharp wedge. The surest way out is the way that it came.
  for (double back = 0x1p-40; back < 1 && !vec_is_zero(mover->heading); back *= 2) {
    mover_jump(mover, vec_step(end, carom_unit(mover->heading), -back));
    if (is_clear(mover)) return true;
  }
  mover_jump(mover, end);
  return false;
}
