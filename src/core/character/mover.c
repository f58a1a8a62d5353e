#include "core/character/mover.h"

#include "core/collision/one_way.h"
#include "core/collision/overlap.h"
#include "core/world/family.h"
#include "core/world/formers.h"
#include "core/world/parts.h"

// Legs shorter than this share one search for obstacles.
#define SHORT_LEG 32
// That of a platformer body goes this much further, so that it also serves for most snaps and steps.
#define PLATFORMER_MARGIN 8

bool carom_is_near(carom_box box, const carom_core *core) {
  return box_meets(box_grow(box, CAROM_BOX_MARGIN), core_bounds(core));
}

double carom_stride_share(const carom_world *world, int32_t index, carom_vec delta) {
  const carom_vec size = box_size(world->cores[index].extent);
  return max_of(max_of(min_of(size.x, size.y) / 2, 1) / vec_manhattan(delta), 1.0 / MOST_STRIDES_IN_MOVE);
}

bool carom_place_body(carom_world *world, int32_t index, carom_vec position) {
  if (!carom_journal_record(world, index)) return false;
  if (vec_equal(position, world->cores[index].position)) return true;
  CAROM_ASSERT(isfinite(position.x) && isfinite(position.y));
  const int32_t parent = body_parent(world, index);
  if (parent >= 0) {
    const carom_transform frame = body_transform(world, parent);
    position = untransform_point(&frame, position);
  }
  body_place(world, index, vec_canonical(vec_within_limits(position)));
  return true;
}

bool carom_gives_way(const carom_world *world, int32_t index, carom_push_rules rules) {
  const uint32_t flags = world->cores[index].flags;
  // Only a step knows how far its joints let a body go. But nothing stops the shove of a dynamic body.
  if (flags & BODY_DYNAMIC && flags & BODY_JOINTED && !(rules.yields & BODY_DYNAMIC)) return false;
  return flags & rules.yields && !(flags & (rules.resists | BODY_OBSTACLE_ONLY | BODY_ONE_WAY)) &&
         body_parent(world, index) < 0;
}

static void find_allowances(carom_mover *mover) {
  const carom_push_rules rules = mover->rules;
  mover->rules.skips = BODY_DYNAMIC;
  carom_mover_gather_here(mover);
  const carom_collider former = carom_former_collider(mover->world, mover->index, mover->start);
  const double sunk = mover->world->cores[mover->index].flags & BODY_DYNAMIC ? CAROM_GIVE : CAROM_FLUSH;
  if (mover->obstacles.count)
    carom_find_allowances(&mover->collider, &former, mover->dropping ? mover->solids : mover->obstacles, sunk,
                          &mover->allowances);
  mover->rules = rules;
  carom_mover_drop_obstacles(mover);
}

void carom_mover_init(carom_mover *mover, carom_world *world, int32_t index) {
  const uint32_t flags = world->cores[index].flags;
  // Field by field, since clearing a large struct is a slow call in wasm.
  mover->rules = (carom_push_rules){0};
  mover->world = world;
  mover->index = index;
  mover->states = flags & (BODY_CRUSHED | BODY_RESHAPED);
  mover->dropping = flags & BODY_DROPPING;
  mover->is_by_lines = mover->lists_hits = mover->dropped = mover->is_carried = mover->is_jammed =
      mover->is_trial = false;
  mover->collider = body_collider(world, index);
  mover->collider.one_way = false;
  mover->start = mover_position(mover);
  mover->delta = mover->heading = vec(0, 0);
  mover->time = mover->allowances.count = 0;
  mover->platformer = flags & BODY_PLATFORMER ? body_platformer(world, index) : NULL;
  mover->steepest = mover->platformer ? carom_rotation(mover->platformer->max_slope) : vec(0, 0);
  mover->corner_correction = mover->platformer ? mover->platformer->corner_correction : 0;
  carom_mover_drop_obstacles(mover);
}

void carom_mover_begin(carom_mover *mover, carom_world *world, carom_push_rules rules, int32_t index) {
  carom_mover_init(mover, world, index);
  mover->rules = rules;
  if (mover->states & BODY_RESHAPED) find_allowances(mover);
}

void carom_mover_begin_alone(carom_mover *mover, carom_world *world, int32_t index) {
  carom_mover_begin(mover, world, (carom_push_rules){0}, index);
}

carom_search carom_mover_search(const carom_mover *mover, carom_box box) {
  const carom_core *core = &mover->world->cores[mover->index];
  return (carom_search){box,
                        {0, 0},
                        core->flags & BODY_SENSOR ? 0 : core->collides_with,
                        BODY_SENSOR | BODY_SHOVING | mover->rules.skips | obstacles_passed_by(core),
                        mover->index};
}

static void use_found_bodies(carom_mover *mover, bool found) {
  carom_world *world = mover->world;
  found = found && carom_obstacles_of(world, &world->found, &world->colliders, &mover->obstacles);
  if (!carom_journal_check(world, found)) mover->obstacles.count = 0;
  mover->solids = mover->obstacles;
  mover->solids.skip_one_way = true;
  mover->among_lines = mover->is_by_lines;
  mover->among_one_ways = false;
  for (int32_t i = 0; i < mover->obstacles.count; i++) {
    const carom_collider *other = &mover->obstacles.items[i];
    mover->among_lines |= other->shape->has_thin && mover->collider.shape->has_thin;
    mover->among_one_ways |= other->one_way || other->shape->has_one_way;
  }
}

void carom_mover_gather(carom_mover *mover, double radius, carom_vec delta) {
  const carom_core *core = &mover->world->cores[mover->index];
  const carom_box area =
      box_grow(box_shift(core->extent, mover_position(mover)), radius + CAROM_GATHER_MARGIN);
  const carom_box needed = box_swept(area, delta), has = mover->gathered;
  if (box_contains(has, needed)) return;

  carom_search search = carom_mover_search(mover, area);
  search.delta = delta;
  carom_mover_drop_obstacles(mover);
  if (vec_manhattan(delta) < SHORT_LEG) {
    const double margin = min_of(vec_manhattan(mover->delta), SHORT_LEG) +
                          (mover->platformer ? PLATFORMER_MARGIN : CAROM_GATHER_MARGIN);
    search.box = mover->gathered = box_grow(needed, margin);
    search.delta = vec(0, 0);
  }
  use_found_bodies(mover, carom_gather(mover->world, &search, &mover->world->found));
}

void carom_mover_gather_here(carom_mover *mover) { carom_mover_gather(mover, 0, vec(0, 0)); }

void carom_mover_use_bodies(carom_mover *mover, const int32_t *bodies, int32_t count) {
  carom_world *world = mover->world;
  const bool has_room = CAROM_RESERVE(world->found, count);
  world->found.count = 0;
  for (int32_t i = 0; i < count && has_room; i++)
    if (bodies_meet(world, mover->index, bodies[i])) world->found.items[world->found.count++] = bodies[i];
  use_found_bodies(mover, has_room);
  mover->gathered = box_grow(box_at(vec(0, 0)), CAROM_FAR);
}

void carom_mover_filter(carom_mover *mover, bool (*keeps)(const carom_mover *mover, int32_t index)) {
  int32_t *bodies = mover->world->found.items, count = 0;
  for (int32_t i = 0; i < mover->obstacles.count; i++)
    if (keeps(mover, bodies[i])) bodies[count++] = bodies[i];
  if (count < mover->obstacles.count) carom_mover_use_bodies(mover, bodies, count);
}

void carom_mover_drop_obstacles(carom_mover *mover) { mover->gathered = box_empty(); }

bool carom_mover_is_in(carom_mover *mover, const carom_obstacles *obstacles) {
  carom_mover_gather_here(mover);
  return obstacles->count && carom_overlaps_among(&mover->collider, *obstacles, CAROM_FLUSH);
}

double carom_mover_gap_to(const carom_mover *mover, carom_vec offset, int32_t other) {
  carom_collider moved = mover->collider;
  moved.transform.position = vec_add(moved.transform.position, offset);
  const carom_collider obstacle = body_collider(mover->world, other);
  carom_shape_distance nearest;
  carom_nearest_among(&moved, one_obstacle(&obstacle), INFINITY, &nearest);
  return nearest.distance;
}

bool carom_mover_can_push(const carom_mover *mover, const carom_shape_cast *impact) {
  const int32_t other = impact->label.obstacle;
  const carom_vec normal = impact->normal;
  if (impact->inside || !carom_gives_way(mover->world, other, mover->rules)) return false;
  if (!mover->platformer || mover->world->journal.in_shove || mover->world->cores[other].flags & BODY_DYNAMIC)
    return true;
  // A platformer body pushes crates only sideways. A slope may lift it into one, but a jump lifts nothing.
  return (normal.y > 0 && mover->delta.y >= 0) ||
         (fabs(normal.x) > CAROM_SIDEWAYS && normal.x * mover->delta.x < 0 &&
          !carom_is_walkable(normal, mover->steepest));
}

void carom_mover_record_leg(carom_mover *mover, carom_vec from, double since) {
  if (mover->is_trial) return;
  const carom_cause cause = mover->is_carried || mover->world->journal.in_shove ? CAUSE_CARRYING : CAUSE_CALL;
  carom_note_leg(mover->world, mover->index,
                 &(carom_leg){from, mover_position(mover), since, mover->time, .cause = cause});
}

double carom_mover_stride(const carom_mover *mover, carom_vec velocity) {
  return min_of(mover->time + carom_stride_share(mover->world, mover->index, velocity), 1);
}

carom_checkpoint carom_mover_checkpoint(const carom_mover *mover) {
  return (carom_checkpoint){carom_journal_mark(mover->world), mover_position(mover), mover->time};
}

void carom_mover_roll_back(carom_mover *mover, const carom_checkpoint *checkpoint) {
  // Those that it pushed go back too.
  if (mover->world->journal.changes.count > checkpoint->mark.changes) carom_mover_drop_obstacles(mover);
  carom_journal_rewind(mover->world, checkpoint->mark);
  mover_set_position(mover, checkpoint->position);
  mover->time = checkpoint->time;
}

bool carom_mover_place(carom_mover *mover) {
  return carom_place_body(mover->world, mover->index, mover_position(mover));
}
