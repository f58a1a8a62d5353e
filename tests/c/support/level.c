#include "support/level.h"

#include "core/world/world.h"

carom_world *level;

void new_level(void) {
  const carom_world_def def = carom_default_world();
  CHECK_OK(carom_world_create(&def, &level));
  keep_world(level);
  int32_t layer;
  CHECK_OK(carom_world_name_layer(level, "other", &layer));
}

void set_gravity(double gravity) {
  carom_world_def def = carom_default_world();
  def.gravity.y = gravity;
  CHECK_OK(carom_world_configure(level, &def));
}

carom_body put_with(const carom_shape *shape, level_options options) {
  carom_body_def def = carom_default_body();
  def.x = options.x;
  def.y = options.y;
  def.angle = options.angle;
  def.step_height = options.step_height;
  def.parent = options.parent;
  def.layer = options.layer;
  def.flip_x = options.flip_x;
  def.sensor = options.sensor;
  def.one_way = options.one_way;
  def.pushable = options.pushable;
  def.platformer = options.platformer;
  def.dynamic = options.dynamic;
  def.report_hits = options.report_hits;
  if (options.scale != 0) def.scale = options.scale;
  if (options.max_slope != 0) def.max_slope = options.max_slope;
  if (options.snap != 0 || options.no_snap) def.snap = options.snap;
  if (options.collides_with) def.collides_with = options.collides_with;
  carom_body body;
  CHECK_OK(carom_world_add(level, shape, &def, &body));
  return body;
}

carom_body put_box_with(carom_box sides, level_options options) {
  options.x = box_centre(sides).x;
  options.y = box_centre(sides).y;
  return put_with(box(box_size(sides).x, box_size(sides).y), options);
}

carom_body wall(double left, double top, double right, double bottom) {
  return put_box(left, top, right, bottom, .layer = 0);
}

static const carom_shape *sprite(void) {
  const carom_shape *pixels = pixels_from(".#.|###|###|.#.|");
  return COMPOUND({pixels, -6, -8, 0, 4, false});
}

const carom_shape *figure(int32_t number) {
  switch (number) {
  case 0: return box(12, 16);
  case 1: return capsule(12, 16);
  case 2: return ellipse(6, 8);
  case 3: return rounded_box(12, 16, 2);
  case DIAMOND: return POLYGON({0, -8}, {6, 0}, {0, 8}, {-6, 0});
  case 5: return POLYGON({-6, -8}, {0, -4}, {6, -8}, {6, 8}, {-6, 8});
  case 6: return COMPOUND(carom_place(circle(6), 0, 2), carom_place(box(8, 8), 0, -4));
  default: return sprite();
  }
}

carom_body stand(int32_t number, double x, level_options options) {
  options.x = x;
  options.y = -500;
  options.platformer = true;
  const carom_body body = put_with(figure(number), options);
  move(body, 0, 1000);
  CHECK(state_of(body).on_floor);
  return body;
}

carom_move move_with(carom_body body, double dx, double dy, carom_response response) {
  carom_move result;
  CHECK_OK(carom_body_move(level, body, vec(dx, dy), response, false, &result));
  return result;
}

carom_move move(carom_body body, double dx, double dy) { return move_with(body, dx, dy, CAROM_SLIDE); }

void shove(carom_body body, double dx, double dy) { CHECK_OK(carom_body_shove(level, body, vec(dx, dy))); }

carom_placed placed_of(carom_body body) {
  carom_placed placed;
  CHECK_OK(carom_body_placed(level, body, &placed));
  return placed;
}

carom_vec position_of(carom_body body) {
  const carom_placed placed = placed_of(body);
  return vec(placed.x, placed.y);
}

carom_box bounds_of(carom_body body) {
  const carom_placed placed = placed_of(body);
  carom_box bounds;
  CHECK_OK(carom_bounds(&placed, &bounds));
  return bounds;
}

carom_body_state state_of(carom_body body) {
  carom_body_state state;
  CHECK_OK(carom_body_inspect(level, body, &state));
  return state;
}

uint32_t flags_of(carom_body body) { return level->cores[(int32_t)body].flags; }

double gap_between(carom_body a, carom_body b) {
  const carom_placed first = placed_of(a), second = placed_of(b);
  carom_closest closest;
  CHECK_OK(carom_find_closest(&first, &second, &closest));
  return closest.distance;
}

int32_t count_events(carom_event_type type, carom_event *last) {
  carom_event_list events;
  CHECK_OK(carom_world_step(level, 0, &events));
  int32_t count = 0;
  for (int32_t i = 0; i < events.count; i++) {
    if (events.items[i].type != type) continue;
    count++;
    if (last) *last = events.items[i];
  }
  return count;
}
