#include "core/character/shove.h"

#include "core/base/check.h"
#include "core/character/floor.h"
#include "core/character/passengers.h"
#include "core/character/push.h"
#include "core/character/settle.h"
#include "core/character/turning.h"
#include "core/world/family.h"
#include "core/world/handles.h"
#include "core/world/parts.h"

#define MOST_ATTEMPTS 8

typedef struct shove {
  carom_movement movement;
  int32_t solids;                   // how many of the passengers are doing the shoving
  int32_t first_note, first_change; // of the whole shove, and of this stage of it
} shove;

// Gives how far the push took it along `normal`.
static double force(carom_mover *mover, carom_vec push, carom_vec normal) {
  const carom_vec from = mover_position(mover);
  carom_mover_displace(mover, push);
  return vec_dot(vec_sub(mover_position(mover), from), normal);
}

// Sweeps against the shoving bodies alone. They have not moved yet, so `from` and `leg` are relative to them.
static bool sweep_relative(const shove *self, carom_mover *mover, carom_vec *from, carom_vec leg,
                           carom_shape_cast *out) {
  const carom_vec at = mover_position(mover), blocker = mover->blocker;
  bool hit;
  carom_mover_use_passengers(mover, 0, self->solids);
  mover_set_position(mover, *from);
  carom_mover_shift(mover, leg, &hit, out);
  if (hit && out->inside) {
    const double depth = carom_mover_free(mover, CAROM_MAX_NUMBER);
    out->normal = carom_unit(vec_sub(mover_position(mover), *from));
    out->gap = -depth;
  }
  *from = mover_position(mover);
  mover_set_position(mover, at);
  mover->blocker = blocker;
  return hit;
}

// Slips along whatever stopped it, until it is `depth` further along `normal` or clear of the shove.
static bool squeeze_out(const shove *self, carom_mover *mover, carom_vec normal, double depth) {
  carom_vec way = carom_along_face(normal, mover->blocker);
  const double sine = vec_length(way);
  if (sine < CAROM_LEAST_WEDGE) return false;
  way = vec_scale(way, depth / (sine * sine));

  // A corner or a curve needs less room than its tangent does.
  carom_vec clear = vec_add(vec_sub(mover_position(mover), self->movement.shove), way);
  carom_shape_cast impact;
  if (sweep_relative(self, mover, &clear, vec_negate(way), &impact) && !impact.inside)
    way = vec_scale(way, 1 - impact.time);
  return force(mover, way, normal) >= vec_dot(way, normal) - CAROM_FLUSH;
}

static bool is_crushed(const shove *self, int32_t index) {
  const carom_world *world = self->movement.world;
  for (int32_t i = self->first_note; i < world->events.notes.count; i++) {
    const carom_note *note = &world->events.notes.items[i];
    if (note->traveller < 0 && (int32_t)note->event.a == index) return true;
  }
  return false;
}

static void note_crush(const shove *self, int32_t index, int32_t by, carom_vec point, carom_vec normal,
                       double time) {
  carom_world *world = self->movement.world;
  if ((is_crushed(self, index) || carom_note_event(world, CAROM_CRUSH, index, by, point, normal, time)) &&
      carom_journal_record(world, index))
    world->cores[index].flags |= BODY_CRUSHED;
}

// A ledge that sinks faster than a body drops through it must not come out below it, and catch it again.
static void keep_passing(const shove *self, carom_mover *mover) {
  const carom_vec at = mover_position(mover), delta = self->movement.shove;
  if (!(mover->world->cores[mover->index].flags & BODY_PASSING) || delta.y <= 0) return;
  carom_mover_use_passengers(mover, 0, self->solids);
  const bool is_in = carom_mover_overlaps(mover);
  mover_set_position(mover, vec(at.x, at.y - delta.y));
  const bool stays_in = carom_mover_overlaps(mover);
  mover_set_position(mover, at);
  if (is_in && !stays_in) carom_mover_displace(mover, vec(0, delta.y));
}

// Keeps a body ahead of the shove, or notes that it is crushed.
static void push_ahead(shove *self, int32_t index, carom_vec start) {
  carom_mover mover;
  carom_mover_begin(&mover, &self->movement, index);
  keep_passing(self, &mover);
  carom_vec relative = start, delta = self->movement.shove;
  for (int32_t attempt = 0;; attempt++) {
    carom_shape_cast impact;
    const carom_vec at = mover_position(&mover), before = relative;
    if (!sweep_relative(self, &mover, &relative, vec_sub(vec_sub(at, relative), delta), &impact)) break;
    const carom_vec normal = impact.normal, lag = vec_sub(delta, vec_sub(at, relative));
    // One that was inside already is left there, unless the shove goes on crushing it.
    if (impact.inside && attempt == 0 && vec_dot(delta, normal) <= 0 && -impact.gap > CAROM_UNSINK_DEPTH)
      break;

    double depth = vec_dot(lag, normal);
    // Nothing settles a body out of a ledge, so it is pushed by however little.
    if (depth <= (impact.label.one_way ? 0 : self->movement.slack) && !impact.thin) {
      if (attempt >= MOST_ATTEMPTS) break;
      delta = vec_step(delta, normal, -max_of(depth, 0));
      continue;
    }
    // An upright face pushes straight out. Any other takes the body along, which keeps the two touching.
    const carom_vec push = normal.x == 0 || normal.y == 0 ? vec_scale(normal, depth) : lag;
    depth -= force(&mover, vec_step(push, normal, room_to_settle(&self->movement)), normal);
    if (depth <= CAROM_FLUSH && attempt < MOST_ATTEMPTS) continue;
    if (attempt < MOST_ATTEMPTS && !impact.label.one_way && squeeze_out(self, &mover, normal, depth)) {
      relative = vec_sub(mover_position(&mover), delta);
      continue;
    }
    // In a crowd, what blocked it last may not be what it must slip along, so it tries while it gains ground.
    // Creeping on in a real jam would only add up rounding.
    if (attempt < MOST_ATTEMPTS && !impact.inside && !mover.crushed && !self->movement.wedged &&
        vec_dot(vec_sub(mover_position(&mover), at), normal) > depth / 4)
      continue;
    // The shove had got as far as this when the body could go no further.
    const double time = clamp(1 - depth / max_of(vec_dot(self->movement.shove, normal), CAROM_FLUSH), 0, 1);
    const carom_vec point =
        vec_add(impact.point, vec_sub(mover_position(&mover), impact.inside ? before : relative));
    if (!impact.label.one_way) note_crush(self, index, impact.label.obstacle, point, normal, time);
    break;
  }
  if (!vec_equal(mover_position(&mover), mover.world->cores[mover.index].position)) carom_mover_place(&mover);
}

static void clear_flags(carom_world *world, uint32_t flags) {
  for (int32_t i = 0; i < world_passengers(world)->count; i++)
    world->cores[world_passengers(world)->items[i].index].flags &= ~flags;
}

// True if it needs another round: a body that was pushed by another may be back in the way. Once one is
// wedged, more pushes would only add up rounding.
static bool push_all_ahead(shove *self, bool again) {
  carom_world *world = self->movement.world;
  bool any = false;
  for (int32_t i = self->solids; i < world_passengers(world)->count; i++) {
    carom_passenger *passenger = &world_passengers(world)->items[i];
    const carom_vec *at = &world->cores[passenger->index].position;
    if (again && (vec_equal(passenger->start, vec_sub(*at, self->movement.shove)) ||
                  is_crushed(self, passenger->index)))
      continue;
    self->movement.pushes = 0;
    push_ahead(self, passenger->index, passenger->start);
    any |= self->movement.pushes > 0;
    if (!vec_equal(*at, passenger->start)) passenger->start = vec_sub(*at, self->movement.shove);
  }
  return any && !self->movement.wedged;
}

// A body that cannot settle was crushed, if only by another that was pushed against it later.
static void settle_or_crush(shove *self, carom_mover *mover) {
  carom_world *world = mover->world;
  mover->crushed = false;
  if (carom_mover_settle(mover)) return;
  carom_mover_use_passengers(mover, 0, self->solids);
  carom_shape_distance closest;
  if (carom_mover_penetration(mover, &closest) &&
      (closest.distance < -CAROM_RESTING || self->movement.slack == 0)) {
    note_crush(self, mover->index, world->found.items[closest.label.obstacle], closest.point, closest.normal,
               1);
  } else {
    self->movement.wedged = true;
  }
  mover->crushed = world->cores[mover->index].flags & BODY_CRUSHED;
  carom_mover_drop_obstacles(mover);
}

// The slack lets a shove sink a hair into a body without moving it. That body must settle too.
static void record_if_grazed(shove *self, const carom_passenger *passenger) {
  carom_world *world = self->movement.world;
  const carom_core *core = &world->cores[passenger->index];
  if (core->flags & BODY_DYNAMIC || !vec_equal(core->position, passenger->start)) return;
  carom_mover mover;
  carom_mover_begin(&mover, &self->movement, passenger->index);
  carom_mover_use_passengers(&mover, 0, self->solids);
  carom_shape_distance closest;
  if (carom_mover_penetration(&mover, &closest) && closest.distance >= -CAROM_RESTING)
    carom_journal_record(world, mover.index);
}

// Once the shoved body is in place, all that moved can settle against it and find their floors.
static void settle_all(shove *self, int32_t shoved) {
  carom_world *world = self->movement.world;
  for (int32_t i = self->solids; i < world_passengers(world)->count; i++)
    record_if_grazed(self, &world_passengers(world)->items[i]);
  const int32_t count = world->journal.changes.count;
  for (int32_t i = self->first_change; i < count; i++) {
    const int32_t index = world->journal.changes.items[i].index;
    const uint32_t flags = world->cores[index].flags;
    if (flags & BODY_HELD || (index == shoved && !(flags & BODY_PLATFORMER))) continue;
    carom_mover mover;
    carom_mover_begin(&mover, &self->movement, index);
    if (index != shoved && !is_crushed(self, index)) settle_or_crush(self, &mover);
    carom_mover_finish_among_all(&mover);
    if (!world->journal.failed) world->cores[index].flags |= BODY_HELD;
  }
  carom_release_held(world, self->first_change);
}

// Where the shoved body is to be at the end of a stage, and how far it turns in that.
typedef struct stage {
  carom_vec delta;
  double angle, turn;
  double since, until; // as parts of the whole shove
} stage;

// Lists all that the stage may affect, and gives the end of the riders among them.
static int32_t board_all(shove *self, int32_t index, double turn) {
  carom_world *world = self->movement.world;
  world_passengers(world)->count = 0;
  carom_board_family(world, index);
  self->solids = world_passengers(world)->count;
  carom_board_riders(&self->movement);
  const int32_t riders_end = world_passengers(world)->count;
  for (int32_t i = 0; i < self->solids; i++) {
    const double reach = carom_turning_reach(world, world_passengers(world)->items[i].index,
                                             world->cores[index].position, turn);
    carom_board_near(&self->movement, i, self->movement.shove, reach, CHARACTER_FLAGS | BODY_DYNAMIC, -1);
  }
  for (int32_t i = riders_end; i < world_passengers(world)->count; i++)
    world->cores[world_passengers(world)->items[i].index].flags &= ~BODY_RIDING;
  return riders_end;
}

static void carry_all(shove *self, int32_t riders_end) {
  carom_world *world = self->movement.world;
  for (int32_t i = self->solids; i < riders_end; i++) {
    const int32_t rider = world_passengers(world)->items[i].index;
    const int32_t first_change = world->journal.changes.count;
    self->movement.pushes = 0;
    if (world->cores[rider].flags & BODY_RIDING) carom_carry(&self->movement, rider, 1);
    carom_release_held(world, first_change);
  }
  for (int32_t i = self->solids; i < world_passengers(world)->count; i++) {
    carom_passenger *passenger = &world_passengers(world)->items[i];
    passenger->start = vec_add(passenger->start, passenger->swing);
  }
}

// False if the slack left a body wedged.
static bool shove_stage(carom_world *world, int32_t index, const stage *to, int32_t first_note,
                        double slack) {
  shove self = {carom_movement_in(world), 0, first_note, world->journal.changes.count};
  self.movement.slack = slack;
  // The step replays only what is not dynamic itself.
  self.movement.skips = ~world->cores[index].flags & BODY_DYNAMIC;
  const carom_vec start = world->cores[index].position;
  self.movement.shove = carom_limit_step(start, to->delta);
  const int32_t riders_end = board_all(&self, index, to->turn);
  if (to->angle != body_frame(world, index)->angle && carom_journal_record(world, index)) {
    carom_set_pose(world, index, body_local_position(world, index), to->angle);
    carom_swing_passengers(&self.movement, self.solids, start, to->turn);
  }
  carry_all(&self, riders_end);
  self.movement.yields = CHARACTER_FLAGS | BODY_DYNAMIC;
  for (int32_t round = 0; round < MOST_ATTEMPTS && push_all_ahead(&self, round > 0); round++) continue;

  clear_flags(world, BODY_SHOVING);
  carom_mover shoved;
  carom_mover_begin(&shoved, &self.movement, index);
  mover_set_position(&shoved, vec_add(start, self.movement.shove));
  carom_note_leg(world, index,
                 &(carom_leg){start, mover_position(&shoved), to->since, to->until, .turn = to->turn});
  if (carom_mover_place(&shoved)) world->cores[index].flags &= ~BODY_WALKS;
  settle_all(&self, index);
  return !self.movement.wedged;
}

// Past the second, whole turns sweep nothing new.
static double swept_part(double turn) {
  const double turns = floor(fabs(turn) / (2 * CAROM_PI));
  return turns < 2 ? turn : copysign(clamp(fabs(turn) - (turns - 1) * 2 * CAROM_PI, 0, 4 * CAROM_PI), turn);
}

void carom_shove(carom_world *world, int32_t index, carom_vec delta, double turn) {
  if (!carom_journal_check(world,
                           carom_reserve_passengers(world) && (turn == 0 || carom_own_frame(world, index))))
    return;
  const int32_t parent = body_parent(world, index), first_note = world->events.notes.count,
                first_change = world->journal.changes.count;
  const double mirror = parent < 0 ? 1 : body_transform(world, parent).mirror, swept = swept_part(turn);
  const double end_angle = within_limits(body_frame(world, index)->angle + mirror * turn);
  const carom_vec start = world->cores[index].position;
  const int32_t count = max_int((int32_t)ceil(fabs(swept) / LARGEST_TURN), 1);
  world->journal.in_shove = true;
  for (int32_t i = 0; i < count && !world->journal.failed; i++) {
    const double until = (i + 1.0) / count;
    const carom_vec done = vec_sub(world->cores[index].position, start);
    const stage to = {vec_sub(vec_scale(delta, until), done),
                      within_limits(end_angle - mirror * swept * (1 - until)), swept / count,
                      (double)i / count, until};
    const carom_mark mark = carom_journal_mark(world);
    if (shove_stage(world, index, &to, first_note, CAROM_FLUSH)) continue;
    carom_journal_rewind(world, mark);
    clear_flags(world, BODY_SHOVING | BODY_RIDING);
    shove_stage(world, index, &to, first_note, 0);
  }
  clear_flags(world, BODY_RIDING);
  // These flags must not come back if the journal is undone.
  for (int32_t i = first_change; i < world->journal.changes.count; i++)
    world->journal.changes.items[i].flags &= ~(BODY_SHOVING | BODY_RIDING);
  world->journal.in_shove = false;
}

carom_status carom_body_shove_turning(carom_world *world, carom_body body, carom_vec delta, double turn) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  CAROM_TRY(carom_check_vec(delta));
  CAROM_TRY(carom_check_numbers(&turn, 1));
  CAROM_TRY(carom_events_prepare(world));
  carom_journal_open(world);
  carom_shove(world, index, delta, turn);
  return carom_journal_close(world, true);
}

carom_status carom_body_shove(carom_world *world, carom_body body, carom_vec delta) {
  return carom_body_shove_turning(world, body, delta, 0);
}
