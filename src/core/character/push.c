#include "core/character/push.h"

#include "core/character/floor.h"
#include "core/character/passengers.h"
#include "core/character/settle.h"
#include "core/character/slide.h"
#include "core/collision/one_way.h"
#include "core/collision/penetration.h"

// A longer row, or a larger crowd, jams.
#define LONGEST_ROW 256
#define MOST_PUSHES 8192

// Unless a shove is behind it, a platformer body pushes only sideways, and not what it stands on.
static bool pushes_level(const carom_mover *mover) {
  return mover->platformer && mover->movement->yields == BODY_PUSHABLE;
}

bool carom_mover_can_push(const carom_mover *mover, const carom_shape_cast *impact) {
  const carom_movement *movement = mover->movement;
  const int32_t other = impact->label.obstacle;
  const uint32_t flags = mover->world->cores[other].flags;
  if (impact->inside || mover->depth >= LONGEST_ROW || movement->pushes >= MOST_PUSHES) return false;
  if (flags & BODY_RIDING) return true;
  if (!(flags & movement->yields) || flags & (BODY_HELD | BODY_OBSTACLE_ONLY | BODY_ONE_WAY)) return false;
  if (body_parent(mover->world, other) >= 0) return false;
  const carom_vec normal = impact->normal;
  // A slope may lift it into what it is pushing. A jump lifts nothing.
  if (normal.y > 0 && mover->delta.y >= 0) return true;
  return !pushes_level(mover) || (fabs(normal.x) > CAROM_SIDEWAYS && normal.x * mover->delta.x < 0 &&
                                  !carom_is_walkable(normal, mover->steepest));
}

static void hold(carom_world *world, int32_t index) {
  if (carom_journal_record(world, index)) world->cores[index].flags |= BODY_HELD;
}

void carom_release_held(carom_world *world, int32_t first_change) {
  for (int32_t i = first_change; i < world->journal.changes.count; i++)
    world->cores[world->journal.changes.items[i].index].flags &= ~BODY_HELD;
}

// Moves the body that was hit out of the way of `leg`.
static void push_aside(const carom_mover *pusher, carom_vec leg, const carom_shape_cast *impact) {
  carom_world *world = pusher->world;
  const carom_vec normal = impact->normal;
  carom_mover mover;
  carom_mover_begin(&mover, pusher->movement, impact->label.obstacle);
  mover.depth = pusher->depth + 1;

  // An overlap that was excused must be made up too.
  carom_shape_distance sunk = {0};
  if (world->cores[mover.index].flags & BODY_DYNAMIC)
    carom_penetration_among(&pusher->collider, one_obstacle(&mover.collider), &sunk);
  const double depth = -vec_dot(leg, normal) - sunk.distance;
  carom_vec push = vec_scale(normal, -depth);
  if (pushes_level(pusher)) push = fabs(normal.x) > CAROM_SIDEWAYS ? vec(-depth / normal.x, 0) : leg;
  const carom_vec from = mover_position(&mover);
  hold(world, mover.index);
  if (!carom_mover_unsink(&mover)) return;
  carom_mover_walk(&mover, push, CAROM_SLIDE);
  carom_mover_finish(&mover);
  const double made = vec_dot(vec_sub(mover_position(&mover), from), carom_unit(push));
  if (made > 0 && made >= vec_length(push) - CAROM_FLUSH) world->cores[mover.index].flags &= ~BODY_HELD;
}

// With no slack, a pusher that rounding has sunk into a row would hold it fast. A crushed one is excused
// whatever it overlaps where it is placed, so it must not be backed into anything.
static bool place_behind(carom_mover *mover, carom_vec normal) {
  const carom_vec at = mover_position(mover);
  if (!mover->crushed) mover_set_position(mover, vec_step(at, normal, room_to_settle(mover->movement)));
  const bool placed = carom_mover_place(mover);
  mover_set_position(mover, at);
  return placed;
}

static bool press_on(carom_mover *mover, carom_vec velocity, double until, carom_shape_cast *impact) {
  carom_world *world = mover->world;
  while (carom_mover_can_push(mover, impact) && place_behind(mover, impact->normal)) {
    mover->movement->pushes++;
    const int32_t pushed = impact->label.obstacle;
    if (world->cores[pushed].flags & BODY_RIDING) {
      carom_carry(mover->movement, pushed, mover->depth + 1);
    } else {
      push_aside(mover, vec_sub(carom_mover_aim(mover, velocity, until), mover_position(mover)), impact);
    }
    carom_mover_drop_obstacles(mover);
    if (!carom_mover_go(mover, velocity, until, impact)) return false;
    // To catch up with it at the very end is only rounding.
    const bool caught_up = impact->label.obstacle == pushed && !(world->cores[pushed].flags & BODY_HELD) &&
                           -vec_dot(velocity, impact->normal) * (until - mover->time) <= CAROM_FLUSH;
    if (caught_up) return carom_mover_go(mover, carom_along_face(velocity, impact->normal), until, impact);
  }
  return true;
}

bool carom_mover_push(carom_mover *mover, carom_vec velocity, double until, carom_shape_cast *impact) {
  if (mover->depth > 0) return press_on(mover, velocity, until, impact);

  carom_world *world = mover->world;
  const carom_checkpoint before = carom_mover_checkpoint(mover);
  carom_shape_cast first = *impact;
  hold(world, mover->index);
  const bool blocked = press_on(mover, velocity, until, impact);
  if (blocked) {
    // Some bodies may have been pushed further than it could follow, so push again, only that far.
    const double reached = mover->time;
    carom_mover_roll_back(mover, &before);
    hold(world, mover->index);
    if (reached > before.time) press_on(mover, velocity, reached, &first);
    mover->blocker = impact->normal;
  }
  carom_release_held(world, before.mark.changes);
  return blocked;
}
