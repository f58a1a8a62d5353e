#include "geometry/difference.h"
#include "motion/mover.h"

double carom_mover_free(carom_mover *mover, double most) {
  carom_touch touch;
  // The way out may lead into bodies that were too far off to be gathered, so look further until it does not.
  for (double radius = 0;; radius = -2 * touch.distance) {
    carom_mover_gather(mover, box_grow(mover_bounds(mover), radius), vec(0, 0));
    const carom_obstacles solids = {mover->obstacles.items, mover->obstacles.count, true};
    if (!solids.count || !carom_exit_among(&mover->posed, solids, &touch)) return 0;
    if (!(-touch.distance <= most)) return -touch.distance;
    if (-touch.distance <= radius + 0.25) break;
  }
  const carom_vec from = mover_position(mover);
  carom_vec to = vec_step(from, touch.normal, -touch.distance);
  if (-touch.distance > CAROM_FLUSH) {
    if (touch.normal.y == 0) to.x = tidy_coordinate(to.x);
    if (touch.normal.x == 0) to.y = tidy_coordinate(to.y);
  }
  mover_jump(mover, to);
  return -touch.distance;
}

typedef struct clearance {
  carom_pair_search search;
  carom_vec nudge;
} clearance;

static bool find_nudge(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  if (!b->label.one_way && !(piece_is_thin(a) && piece_is_thin(b))) return true;
  carom_difference difference;
  carom_subtract(a, vec(0, 0), b, &difference);
  const carom_gap gap = carom_difference_gap(&difference);
  if (b->label.one_way && gap.normal.y >= 0) return true;

  const bool thin = difference.hull.count < 3 && difference.radius == 0 && !difference.has_ellipse;
  const bool too_near = thin ? gap.distance > 0 && gap.distance < CAROM_LINE_GAP * 0.75
                             : b->label.one_way && gap.distance < 0 && gap.distance >= -CAROM_FLUSH;
  if (too_near)
    ((clearance *)search)->nudge = vec_scale(gap.normal, (thin ? CAROM_LINE_GAP : 0) - gap.distance);
  return !too_near;
}

void carom_mover_keep_clear(carom_mover *mover) {
  carom_mover_gather(mover, mover_bounds(mover), vec(0, 0));
  bool needed = false;
  for (int32_t i = 0; i < mover->obstacles.count; i++) {
    const carom_posed *other = &mover->obstacles.items[i];
    needed |= other->one_way || other->shape->has_one_way ||
              (other->shape->has_thin && mover->posed.shape->has_thin);
  }
  if (!needed) return;

  clearance clear = {carom_pair_search_of(&mover->posed, mover->obstacles), {0, 0}};
  clear.search.reach = CAROM_RESTING;
  clear.search.visit = find_nudge;
  if (carom_each_pair(&clear.search)) return;
  bool hit;
  carom_impact impact;
  carom_mover_shift(mover, clear.nudge, &hit, &impact);
}

bool carom_mover_settle(carom_mover *mover) {
  // Even with no slack, rounding can leave it a little way into a sharp wedge, from which the way out is
  // long.
  const double most = mover->movement->slack > 0 ? 1.5 * CAROM_FLUSH : 1e-3;
  carom_mover_keep_clear(mover);
  return carom_mover_free(mover, most) <= most;
}
