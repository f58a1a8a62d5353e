#include "world/options.h"

#include "world/broad_phase.h"

#include <string.h>

// Each part begins with its options, in the order in which a definition has them.
#define OPTIONS_SIZE(first, last)                                                                            \
  (offsetof(carom_body_def, last) + sizeof(double) - offsetof(carom_body_def, first))
#define DYNAMICS_SIZE OPTIONS_SIZE(vx, max_speed)
#define FLOOR_SIZE OPTIONS_SIZE(max_slope, step_height)
#define OPTIONS_FROM(def, first) ((char *)(def) + offsetof(carom_body_def, first))
_Static_assert(offsetof(carom_dynamics, max_speed) + sizeof(double) == DYNAMICS_SIZE, "options come first");
_Static_assert(offsetof(carom_character, step_height) + sizeof(double) == FLOOR_SIZE, "options come first");

// In the order of their flags.
static const uint8_t switches[] = {
    offsetof(carom_body_def, flip_x),     offsetof(carom_body_def, sensor),
    offsetof(carom_body_def, one_way),    offsetof(carom_body_def, pushable),
    offsetof(carom_body_def, platformer), offsetof(carom_body_def, dynamic),
    offsetof(carom_body_def, can_sleep),  offsetof(carom_body_def, report_hits),
};

static void read_parts(const carom_dynamics *dynamics, const carom_character *character,
                       carom_body_def *out) {
  memcpy(OPTIONS_FROM(out, vx), dynamics, DYNAMICS_SIZE);
  memcpy(OPTIONS_FROM(out, max_slope), character, FLOOR_SIZE);
  out->life = character->life;
}

carom_body_def carom_default_body(void) {
  carom_body_def def = {.scale = 1, .collides_with = UINT32_MAX, .can_sleep = true};
  read_parts(&carom_default_dynamics, &carom_default_character, &def);
  return def;
}

CAROM_COLD carom_status carom_check_options(const carom_body_def *def, const carom_shape *shape) {
  if (!def) return CAROM_INVALID_ARGUMENT;
  carom_posed posed;
  CAROM_TRY(carom_pose(&(carom_placed){shape, def->x, def->y, def->angle, def->scale, def->flip_x}, &posed));
  const double numbers[] = {def->vx, def->vy, def->ax, def->ay, def->gravity_scale, def->life};
  const double sizes[] = {
      def->mass,      def->bounce, def->friction,    def->drag,
      def->max_slope, def->snap,   def->step_height, def->max_speed == INFINITY ? 0 : def->max_speed};
  CAROM_TRY(carom_check_numbers(numbers, sizeof numbers / sizeof *numbers));
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) CAROM_TRY(carom_check_size(sizes[i]));
  if (def->mass == 0 || def->max_slope > CAROM_PI / 2 || def->layer < 0) return CAROM_INVALID_ARGUMENT;
  // The step divides by a mass.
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
  read_parts(body_dynamics(world, index), body_character(world, index), out);
  for (size_t i = 0; i < sizeof switches; i++) *((bool *)out + switches[i]) = core->flags >> i & 1;
}

// By their bits, so that even -0 is read back as it was set.
static CAROM_NOINLINE bool differ(const void *a, const void *b, size_t size) {
  uint64_t difference = 0;
  for (size_t i = 0; i < size; i += sizeof difference) {
    uint64_t x, y;
    memcpy(&x, (const char *)a + i, sizeof x);
    memcpy(&y, (const char *)b + i, sizeof y);
    difference |= x ^ y;
  }
  return difference != 0;
}

CAROM_COLD bool carom_reserve_options(carom_world *world, int32_t index, const carom_body_def *def) {
  const bool needs_frame = def->parent || def->flip_x || def->scale != 1 ||
                           differ(&def->angle, &carom_default_frame.angle, sizeof def->angle);
  const bool needs_dynamics =
      def->dynamic || differ(OPTIONS_FROM(def, vx), &carom_default_dynamics, DYNAMICS_SIZE);
  const bool needs_character = def->platformer || def->life != carom_default_character.life ||
                               differ(OPTIONS_FROM(def, max_slope), &carom_default_character, FLOOR_SIZE);
  return (!needs_frame || carom_own_frame(world, index)) &&
         (!needs_dynamics || carom_own_dynamics(world, index)) &&
         (!needs_character || carom_own_character(world, index));
}

void carom_write_options(carom_world *world, int32_t index, const carom_body_def *def) {
  carom_core *core = &world->cores[index];
  const carom_record *record = &world->records[index];
  core->layer = (uint8_t)def->layer;
  core->collides_with = def->collides_with;
  core->flags &= ~(uint32_t)BODY_OPTIONS;
  for (size_t i = 0; i < sizeof switches; i++)
    core->flags |= (uint32_t) * ((const bool *)def + switches[i]) << i;
  if (record->frame) {
    record->frame->angle = def->angle;
    record->frame->scale = def->scale;
  }
  if (record->dynamics) memcpy(record->dynamics, OPTIONS_FROM(def, vx), DYNAMICS_SIZE);
  if (record->character) {
    memcpy(record->character, OPTIONS_FROM(def, max_slope), FLOOR_SIZE);
    record->character->life = def->life;
  }
}

CAROM_COLD void carom_count_body(carom_world *world, int32_t index, int32_t change) {
  const carom_core *core = &world->cores[index];
  uint64_t *sets = world->sets[index >> 6];
  const uint64_t bit = (uint64_t)1 << (index & 63);
  if (core->flags & BODY_DYNAMIC) sets[SET_DYNAMIC] ^= bit;
  if (core->flags & BODY_SENSOR) {
    sets[SET_SENSOR] ^= bit;
    world->sensor_count += change;
  }
  world->body_count += change;
  count_in_layer(world->broad_phase, core->layer, change);
}
