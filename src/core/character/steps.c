#include "core/character/steps.h"

#include "core/character/floor.h"
#include "core/character/legs.h"
#include "core/character/slide.h"
#include "core/collision/distance.h"
#include "core/collision/one_way.h"
#include "core/shapes/bounds.h"

void carom_mover_accept_climb(carom_mover *mover, const carom_checkpoint *start, carom_vec first,
                              carom_vec last) {
  const carom_vec from = start->position, end = mover_position(mover);
  const double until = mover->time, top = min_of(from.y, end.y);
  mover->is_trial = false;
  if (!mover->world->sensor_count) return;
  if (first.y < top - CAROM_RESTING) {
    const carom_vec turn = vec_step(from, vec_sub(first, from), (from.y - top) / (from.y - first.y));
    mover_set_position(mover, turn);
    if (!carom_mover_sweep(mover, vec_sub(end, turn), &(carom_shape_cast){0})) first = turn, last = end;
    // What it has pushed may be at that place by now, and the sweep has then moved that obstacle.
    carom_mover_drop_obstacles(mover);
  }
  const carom_vec corners[] = {from, first, last, end};
  mover->time = start->time;
  for (int32_t i = 1; i < 4; i++) {
    const double since = mover->time;
    mover->time =
        i == 3 || end.x == from.x
            ? until
            : start->time + (until - start->time) * clamp((corners[i].x - from.x) / (end.x - from.x), 0, 1);
    mover_set_position(mover, corners[i]);
    if (!vec_equal(corners[i - 1], corners[i]))
      carom_mover_record_leg(mover, corners[i - 1], min_of(since, mover->time));
  }
}

bool carom_mover_step_up(carom_mover *mover, int32_t wall) {
  const carom_vec velocity = vec(mover->delta.x, 0);
  carom_shape_cast impact;
  if (mover->delta.y < 0 || !carom_mover_find_floor(mover, &impact)) return false;
  const double step_height =
      max_of(carom_mover_step_height(mover, wall),
             carom_step_height(mover->platformer, mover->world->cores[impact.label.obstacle].flags));
  if (step_height == 0) return false;
  const double highest =
      min_of(carom_tight_bounds(&mover->collider).bottom, impact.point.y) - step_height - CAROM_RESTING;

  const carom_checkpoint start = carom_mover_checkpoint(mover);
  bool hit;
  mover->is_trial = true;
  const double rise = step_height * carom_mover_shift(mover, vec(0, -step_height), &hit, &impact);
  const carom_vec first = mover_position(mover);
  hit = carom_mover_advance(mover, velocity, carom_mover_stride(mover, velocity), &impact);
  const carom_vec last = mover_position(mover);
  if ((!hit || fabs(last.x - first.x) > CAROM_RESTING) &&
      carom_mover_descend(mover, rise + mover->platformer->snap, highest)) {
    carom_mover_accept_climb(mover, &start, first, last);
    return true;
  }
  mover->is_trial = false;
  carom_mover_roll_back(mover, &start);
  return false;
}

typedef struct side_search {
  carom_pair_search search;
  carom_vec side;
  double shift;
} side_search;

static bool shift_past_piece(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  side_search *self = (side_search *)search;
  carom_difference d;
  carom_subtract(a, search->offset, b, &d);
  if (carom_difference_distance(&d).distance < -CAROM_FLUSH)
    self->shift = max_of(self->shift, carom_difference_extent(&d, self->side));
  return true;
}

// The least shift to one side that lets its head past, or infinity.
static double shift_past(carom_mover *mover, double side) {
  const carom_vec from = mover_position(mover),
                  rise = {0, -box_size(mover->world->cores[mover->index].extent).y / 2};
  carom_mover_gather(mover, mover->corner_correction, rise);
  side_search self = {carom_pair_search_of(&mover->collider, mover->solids), {side, 0}, 0};
  self.search.visit = shift_past_piece;
  double shift = 0;
  do {
    self.search.offset = vec(side * (shift += self.shift), rise.y);
    if (shift > mover->corner_correction + CAROM_FLUSH) return INFINITY;
    self.shift = 0;
    carom_each_pair(&self.search);
  } while (self.shift > 0);
  carom_shape_cast impact;
  bool is_blocked = shift == 0 || carom_mover_sweep(mover, vec(side * shift, 0), &impact);
  mover_set_position(mover, vec(from.x + side * shift, from.y));
  is_blocked = is_blocked || carom_mover_sweep(mover, rise, &impact);
  mover_set_position(mover, from);
  return is_blocked ? INFINITY : shift;
}

static bool correct_corner(carom_mover *mover) {
  const carom_vec from = mover_position(mover);
  const double left = shift_past(mover, -1), right = shift_past(mover, 1), shift = min_of(left, right);
  if (shift == INFINITY) return false;
  const bool goes_right = left == right ? mover->delta.x >= 0 : right < left;
  mover_set_position(mover, vec(carom_snap_coordinate(from.x + (goes_right ? shift : -shift)), from.y));
  mover->corner_correction -= shift;
  carom_mover_record_leg(mover, from, mover->time);
  return true;
}

bool carom_mover_get_round(carom_mover *mover, const carom_shape_cast *impact) {
  const carom_vec normal = impact->normal;
  if (mover->delta.y < 0) return normal.y > 0 && mover->corner_correction > 0 && correct_corner(mover);
  return mover->delta.x * normal.x < 0 && !carom_is_walkable(normal, mover->steepest) &&
         carom_mover_step_up(mover, impact->label.obstacle);
}
