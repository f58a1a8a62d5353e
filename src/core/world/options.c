#include "core/world/options.h"

#include "core/base/check.h"
#include "core/shapes/shape.h"
#include "core/world/broad_phase.h"
#include "core/world/handles.h"
#include "core/world/parts.h"

#include <string.h>

static void read_parts(const carom_dynamics *dynamics, const carom_platformer *platformer,
                       const carom_combat *combat, carom_body_def *out) {
  out->vx = dynamics->velocity.x;
  out->vy = dynamics->velocity.y;
  out->ax = dynamics->acceleration.x;
  out->ay = dynamics->acceleration.y;
  out->mass = dynamics->mass;
  out->bounce = dynamics->bounce;
  out->friction = dynamics->friction;
  out->drag = dynamics->drag;
  out->gravity_scale = dynamics->gravity_scale;
  out->max_speed = dynamics->max_speed;
  out->spin = dynamics->spin;
  out->torque = dynamics->torque;
  out->spin_drag = dynamics->spin_drag;
  out->inertia = dynamics->inertia;
  out->rolling_friction = dynamics->rolling_friction;
  out->surface_speed = dynamics->surface_speed;
  out->max_slope = platformer->max_slope;
  out->snap = platformer->snap;
  out->step_height = platformer->step_height;
  out->corner_correction = platformer->corner_correction;
  out->life = combat->life;
}

static void write_dynamics(const carom_body_def *def, carom_dynamics *out) {
  out->velocity = vec(def->vx, def->vy);
  out->acceleration = vec(def->ax, def->ay);
  out->mass = def->mass;
  out->bounce = def->bounce;
  out->friction = def->friction;
  out->drag = def->drag;
  out->gravity_scale = def->gravity_scale;
  out->max_speed = def->max_speed;
  out->spin = def->spin;
  out->torque = def->torque;
  out->spin_drag = def->spin_drag;
  out->inertia = def->inertia;
  out->rolling_friction = def->rolling_friction;
  out->surface_speed = def->surface_speed;
}

static void write_platformer(const carom_body_def *def, carom_platformer *out) {
  out->max_slope = def->max_slope;
  out->snap = def->snap;
  out->step_height = def->step_height;
  out->corner_correction = def->corner_correction;
}

static void read_flags(uint32_t flags, carom_body_def *out) {
  out->flip_x = flags & BODY_FLIP_X;
  out->sensor = flags & BODY_SENSOR;
  out->one_way = flags & BODY_ONE_WAY;
  out->pushable = flags & BODY_PUSHABLE;
  out->platformer = flags & BODY_PLATFORMER;
  out->dynamic = flags & BODY_DYNAMIC;
  out->can_sleep = flags & BODY_CAN_SLEEP;
  out->report_hits = flags & BODY_REPORT_HITS;
  out->kinematic = flags & BODY_KINEMATIC;
  out->rotates = flags & BODY_ROTATES;
  out->report_touches = flags & BODY_REPORT_TOUCHES;
  out->per_tile = flags & BODY_PER_TILE;
}

uint32_t carom_option_flags(const carom_body_def *def) {
  return (def->flip_x ? BODY_FLIP_X : 0) | (def->sensor ? BODY_SENSOR : 0) |
         (def->one_way ? BODY_ONE_WAY : 0) | (def->pushable ? BODY_PUSHABLE : 0) |
         (def->platformer ? BODY_PLATFORMER : 0) | (def->dynamic ? BODY_DYNAMIC : 0) |
         (def->can_sleep ? BODY_CAN_SLEEP : 0) | (def->report_hits ? BODY_REPORT_HITS : 0) |
         (def->kinematic ? BODY_KINEMATIC : 0) | (def->rotates ? BODY_ROTATES : 0) |
         (def->report_touches ? BODY_REPORT_TOUCHES : 0) | (def->per_tile ? BODY_PER_TILE : 0);
}

carom_body_def carom_default_body(void) {
  carom_body_def def = {.scale = 1, .collides_with = UINT32_MAX, .can_sleep = true};
  read_parts(&carom_default_dynamics, &carom_default_platformer, &carom_default_combat, &def);
  return def;
}

carom_status carom_check_options(const carom_body_def *def, const carom_shape *shape) {
  if (!def) return CAROM_INVALID_ARGUMENT;
  carom_collider collider;
  CAROM_TRY(carom_collider_of(&(carom_placed){shape, def->x, def->y, def->angle, def->scale, def->flip_x},
                              &collider));
  const double numbers[] = {def->vx,   def->vy,   def->ax,     def->ay,           def->gravity_scale,
                            def->life, def->spin, def->torque, def->surface_speed};
  const double sizes[] = {def->mass,
                          def->bounce,
                          def->friction == CAROM_UNSET ? 0 : def->friction,
                          def->drag,
                          def->spin_drag,
                          def->rolling_friction,
                          def->max_slope,
                          def->snap,
                          def->step_height,
                          def->corner_correction,
                          def->max_speed == INFINITY ? 0 : def->max_speed};
  CAROM_TRY(carom_check_numbers(numbers, sizeof numbers / sizeof *numbers));
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) CAROM_TRY(carom_check_size(sizes[i]));
  if (def->mass == 0 || def->max_slope > CAROM_PI / 2 || def->layer < 0) return CAROM_INVALID_ARGUMENT;
  if (!(def->inertia >= 0) || isinf(def->inertia) || (def->dynamic && def->kinematic))
    return CAROM_INVALID_ARGUMENT;
  // The step divides by a mass and by an inertia.
  if (def->inertia > CAROM_MAX_INERTIA || (def->inertia > 0 && def->inertia < 1 / CAROM_MAX_INERTIA))
    return CAROM_LIMIT;
  if (def->mass < 1 / CAROM_MAX_NUMBER || def->layer >= CAROM_MAX_LAYERS) return CAROM_LIMIT;
  if (def->dynamic && def->parent) return CAROM_BAD_PARENT;
  return def->dynamic && shape->obstacle_only ? CAROM_OBSTACLE_ONLY : CAROM_OK;
}

void carom_read_options(const carom_world *world, int32_t index, carom_body_def *out) {
  const carom_core *core = &world->cores[index];
  const carom_frame *frame = body_frame(world, index);
  const carom_vec position = frame->parent < 0 ? core->position : frame->local;
  *out = (carom_body_def){.x = position.x,
                          .y = position.y,
                          .angle = frame->angle,
                          .scale = frame->scale,
                          .parent = frame->parent < 0 ? 0 : body_handle(world, frame->parent),
                          .layer = core->layer,
                          .collides_with = core->collides_with};
  read_parts(body_dynamics(world, index), body_platformer(world, index), body_combat(world, index), out);
  read_flags(core->flags, out);
}

// By their bytes, so that even -0 is read back as it was set.
static bool differ(const void *a, const void *b, size_t size) { return memcmp(a, b, size) != 0; }

static bool needs_dynamics(const carom_body_def *def) {
  carom_dynamics part;
  memcpy(&part, &carom_default_dynamics, sizeof part);
  write_dynamics(def, &part);
  return def->dynamic || differ(&part, &carom_default_dynamics, sizeof part);
}

static bool needs_platformer(const carom_body_def *def) {
  carom_platformer part = carom_default_platformer;
  write_platformer(def, &part);
  return def->platformer || differ(&part, &carom_default_platformer, sizeof part);
}

bool carom_reserve_options(carom_world *world, int32_t index, const carom_body_def *def) {
  const bool needs_frame = def->parent || def->flip_x || def->kinematic || def->rotates || def->scale != 1 ||
                           differ(&def->angle, &carom_default_frame.angle, sizeof def->angle);
  return (!needs_frame || carom_own_frame(world, index)) &&
         (!needs_dynamics(def) || carom_own_dynamics(world, index)) &&
         (!needs_platformer(def) || carom_own_platformer(world, index)) &&
         (def->life == carom_default_combat.life || carom_own_combat(world, index));
}

void carom_write_options(carom_world *world, int32_t index, const carom_body_def *def) {
  carom_core *core = &world->cores[index];
  const carom_record *record = &world->records[index];
  core->layer = (uint8_t)def->layer;
  core->collides_with = def->collides_with;
  core->flags = (core->flags & ~(uint32_t)BODY_OPTIONS) | carom_option_flags(def);
  if (record->frame) {
    record->frame->angle = def->angle;
    record->frame->scale = def->scale;
  }
  if (record->dynamics) write_dynamics(def, record->dynamics);
  if (record->platformer) write_platformer(def, record->platformer);
  if (record->combat) record->combat->life = def->life;
}

void carom_count_body(carom_world *world, int32_t index, int32_t change) {
  const carom_core *core = &world->cores[index];
  uint64_t *sets = world->sets[index >> 6];
  const uint64_t bit = (uint64_t)1 << (index & 63);
  sets[SET_AWAKE] = (sets[SET_AWAKE] & ~bit) | (core->flags & BODY_DYNAMIC && change > 0 ? bit : 0);
  if (core->flags & BODY_KINEMATIC) sets[SET_KINEMATIC] ^= bit;
  if (core->flags & BODY_PLATFORMER) sets[SET_PLATFORMER] ^= bit;
  if (core->flags & BODY_SENSOR) world->sensor_count += change;
  if (core->flags & BODY_WATCHES) {
    sets[SET_WATCHER] ^= bit;
    world->watcher_count += change;
  }
  world->body_count += change;
  CAROM_ASSERT(world->body_count >= world->sensor_count && world->sensor_count >= 0);
  count_in_layer(world->broad_phase, core->layer, change);
}
