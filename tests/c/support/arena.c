#include "support/arena.h"

carom_world *arena;

void open_arena(double gravity) {
  carom_world_def def = carom_default_world();
  def.gravity.y = gravity;
  CHECK_OK(carom_world_create(&def, &arena));
  keep_world(arena);
}

void clamp_arena(void) {
  carom_world_def def;
  CHECK_OK(carom_world_settings(arena, &def));
  def.clamp_to_bounds = true;
  CHECK_OK(carom_world_configure(arena, &def));
}

void bound_arena(double left, double top, double right, double bottom) {
  carom_world_def def;
  CHECK_OK(carom_world_settings(arena, &def));
  def.bounds = (carom_box){left, top, right, bottom};
  CHECK_OK(carom_world_configure(arena, &def));
}

carom_body add_to_arena(const carom_shape *shape, carom_body_def def) {
  const carom_body_def usual = carom_default_body();
  if (def.scale == 0) def.scale = usual.scale;
  if (def.friction == 0) def.friction = usual.friction;
  if (def.friction == SLIPPERY) def.friction = 0;
  if (def.mass == 0) def.mass = usual.mass;
  if (def.gravity_scale == 0) def.gravity_scale = usual.gravity_scale;
  if (def.max_speed == 0) def.max_speed = usual.max_speed;
  if (def.collides_with == 0) def.collides_with = usual.collides_with;
  def.max_slope = usual.max_slope;
  carom_body body;
  CHECK_OK(carom_world_add(arena, shape, &def, &body));
  return body;
}

carom_body add_ground(void) { return SOLID(rect_between(-1e4, 0, 1e4, 50), .x = 0); }

void add_walls(double width, double height) {
  SOLID(box(width + 128, 64), .x = width / 2, .y = -32);
  SOLID(box(width + 128, 64), .x = width / 2, .y = height + 32);
  SOLID(box(64, height), .x = -32, .y = height / 2);
  SOLID(box(64, height), .x = width + 32, .y = height / 2);
}

carom_body_def seen(carom_body body) {
  carom_body_def def;
  CHECK_OK(carom_body_get(arena, body, &def));
  return def;
}

bool is_asleep(carom_body body) {
  carom_body_state state;
  CHECK_OK(carom_body_inspect(arena, body, &state));
  return state.asleep;
}

double distance_between(carom_body a, carom_body b) {
  carom_placed placed_a, placed_b;
  carom_closest closest;
  CHECK_OK(carom_body_placed(arena, a, &placed_a));
  CHECK_OK(carom_body_placed(arena, b, &placed_b));
  CHECK_OK(carom_find_closest(&placed_a, &placed_b, &closest));
  return closest.distance;
}

uint64_t hash_of(carom_world *world) {
  uint64_t hash;
  CHECK_OK(carom_world_hash(world, &hash));
  return hash;
}

carom_event_list run_steps(int count, double dt) {
  carom_event_list events = {0};
  for (int i = 0; i < count; i++) CHECK_OK(carom_world_step(arena, dt, &events));
  return events;
}
