// A scene that uses every feature. It keeps no state of its own: each frame follows from the world and the
// frame's number, so it can go on from any snapshot.
#ifndef CAROM_TESTS_FAIRGROUND_H
#define CAROM_TESTS_FAIRGROUND_H

#include "../script/input.h"
#include "core/base/bytes.h"

#define MUST(call) INSIST((call) == CAROM_OK)
#define FAIRGROUND_DT (1.0 / 60)

// Indices, in the order of adding. Toys come and go.
enum { MAP, GROUND, WEDGE, ROPE, BLOB, PADDLE, LIFT, LEDGE, HERO, SWORD, CRATE, BAT, POND, FIRST_TOY };
#define TOYS 16
enum { MIXER = FIRST_TOY + TOYS, COINS };

static inline uint32_t fairground_dice(int frame, int which) {
  return (uint32_t)(carom_hash_mix((uint64_t)frame, (uint64_t)which) >> 32);
}

// The world takes over the shape.
static inline void fairground_add(carom_world *world, carom_shape *shape, carom_body_def def, double x,
                                  double y) {
  def.x = x, def.y = y;
  MUST(carom_world_add(world, shape, &def, &(carom_body){0}));
  carom_shape_release(shape);
}

static inline carom_shape *fairground_toy_shape(uint32_t dice) {
  const double size = 5 + dice / 8 % 8 * 0.7;
  const carom_vec corner[] = {{-size, -size}, {size, -size}, {size, 0}, {0, 0}, {0, size}, {-size, size}};
  carom_shape *shape, *part;
  switch (dice % 8) {
  case 0: MUST(carom_make_box(2 * size, size, 0, &shape)); break;
  case 1: MUST(carom_make_box(2 * size, 2 * size, 2, &shape)); break;
  case 2: MUST(carom_make_ellipse(size, size / 2, &shape)); break;
  case 3: MUST(carom_make_capsule(size, 2 * size, &shape)); break;
  case 4: MUST(carom_make_polygon(corner, &(int32_t){6}, 1, NULL, &shape)); break;
  case 5:
    MUST(carom_make_circle(size / 2, &part));
    MUST(carom_make_compound((carom_placed[]){carom_place(part, -3, 0), carom_place(part, 3, 1)}, 2, &shape));
    carom_shape_release(part);
    break;
  default: MUST(carom_make_circle(size, &shape));
  }
  return shape;
}

static inline void fairground_add_toy(carom_world *world, int frame, int toy) {
  const uint32_t dice = fairground_dice(frame, toy);
  carom_body_def def = carom_default_body();
  def.dynamic = true;
  def.report_hits = toy % 2;
  def.report_touches = toy % 3 == 0;
  def.angle = dice % 3 * 0.4;
  def.vx = dice % 701 - 350.0;
  def.ax = toy == 3 ? 40 : 0;
  def.mass = 1 + dice % 5;
  def.bounce = dice % 4 * 0.3;
  def.friction = dice % 7 * 0.1;
  def.drag = toy % 3 * 0.2;
  def.gravity_scale = toy == 5 ? -0.2 : 1;
  def.max_speed = 900;
  def.rotates = toy % 4 > 0;
  def.torque = toy == 6 ? 300 : 0;
  def.spin_drag = toy % 2 * 0.5;
  def.rolling_friction = toy % 5 * 0.02;
  MUST(carom_world_name_layer(world, "toys", &def.layer));
  fairground_add(world, fairground_toy_shape(dice >> 12), def, 20 + toy * 23.5, 20);
}

static inline void fairground_add_scenery(carom_world *world) {
  static const char picture[] = "1000000000000000"
                                "1000003330000001"
                                "1000000000021001"
                                "1111111011111111";
  uint32_t cells[64];
  for (int i = 0; i < 64; i++) cells[i] = (uint32_t)(picture[i] - '0');
  const carom_body_def fixed = carom_default_body();
  carom_shape *shape, *slope;
  MUST(carom_make_polygon((carom_vec[]){{0, 25}, {25, 0}, {25, 25}}, &(int32_t){3}, 1, NULL, &slope));
  const carom_tile_def tiles[] = {
      {.id = 2, .shape = slope, .has_material = true, .material = {0.05, 0.6, CAROM_UNSET}},
      {.id = 3, .one_way = true, .has_material = true, .material = {0.8, CAROM_UNSET, 40}}};
  MUST(carom_make_tilemap(&(carom_tilemap_def){25, 25, 16, 4, 0, 10, cells, tiles, 2}, &shape));
  carom_shape_release(slope);
  fairground_add(world, shape, fixed, 0, 0);
  MUST(carom_make_half_plane((carom_vec){0, 0}, (carom_vec){400, -9}, &shape));
  fairground_add(world, shape, fixed, 0, 390);
  MUST(carom_make_region((carom_vec[]){{0, 0}, {40, 30}, {40, 30}, {0, 50}}, 2, &shape));
  fairground_add(world, shape, fixed, 0, 90);
  MUST(carom_make_chain((carom_vec[]){{0, 0}, {20, 18}, {50, 22}, {70, 9}}, 4, false, &shape));
  fairground_add(world, shape, fixed, 300, 100);
  MUST(carom_make_pixels((uint8_t[]){0x18, 0x3c, 0x7e, 0xff, 0xff, 0xdb, 0x81, 0x81}, 8, 8, &shape));
  carom_body_def def = fixed;
  def.scale = 4, def.flip_x = true;
  fairground_add(world, shape, def, 130, 150);
  MUST(carom_make_segment((carom_vec){-30, 0}, (carom_vec){30, 0}, &shape));
  fairground_add(world, shape, fixed, 210, 110);
  MUST(carom_make_rect(0, 0, 50, 8, &shape));
  fairground_add(world, shape, fixed, 40, 280);
  MUST(carom_make_box(60, 6, 0, &shape));
  def = fixed, def.one_way = true;
  fairground_add(world, shape, def, 260, 270);
}

// A row of weights, each joined to the last by another type. The weld soon breaks.
static inline void fairground_add_mobile(carom_world *world) {
  carom_body last = 0;
  for (carom_joint_type type = CAROM_HINGE; type <= CAROM_DRAG; type++) {
    carom_body_def def = carom_default_body();
    def.dynamic = def.rotates = true;
    def.x = 230 + 16 * (type % CAROM_DRAG), def.y = 50 + 40 * (type == CAROM_DRAG);
    carom_joint_def joint = carom_default_joint(type);
    carom_shape *shape = fairground_toy_shape(type);
    MUST(carom_world_add(world, shape, &def, &joint.a));
    carom_shape_release(shape);
    joint.b = type == CAROM_DRAG ? 0 : last;
    joint.anchor_a = (carom_vec){def.x - 4, def.y};
    joint.anchor_b = joint.settings.target = (carom_vec){def.x - 14, def.y};
    joint.axis = (carom_vec){1, 0.2};
    joint.settings.min = -2, joint.settings.max = 3;
    joint.settings.motor_speed = 2, joint.settings.max_force = 900;
    joint.settings.frequency = 1 + type, joint.settings.damping_ratio = 0.3;
    if (type == CAROM_WELD) joint.settings.break_force = 6000;
    MUST(carom_world_join(world, &joint, &(carom_joint){0}));
    last = joint.a;
  }
}

static inline carom_world *make_fairground(void) {
  carom_world *world;
  MUST(carom_world_create(&(carom_world_def){{0, 500}, {0, 0, 400, 400}, false}, &world));
  fairground_add_scenery(world);
  carom_shape *shape;
  carom_body_def def = carom_default_body();
  def.platformer = true, def.step_height = 5, def.corner_correction = 3, def.life = 1000,
  def.report_touches = true;
  MUST(carom_make_capsule(10, 20, &shape));
  fairground_add(world, shape, def, 65, 260);
  def = carom_default_body(), def.sensor = true, def.parent = carom_world_body_at(world, HERO);
  MUST(carom_make_box(16, 6, 0, &shape));
  fairground_add(world, shape, def, 12, 0);
  def = carom_default_body(), def.pushable = true;
  MUST(carom_make_box(14, 14, 0, &shape));
  fairground_add(world, shape, def, 130, 318);
  def = carom_default_body(), def.life = 1000, def.collides_with = 1;
  MUST(carom_make_circle(6, &shape));
  fairground_add(world, shape, def, 200, 200);
  def = carom_default_body(), def.sensor = true;
  const carom_vec rings[] = {{0, 0}, {200, 0}, {220, 60}, {0, 70}, {80, 20}, {120, 20}, {100, 50}};
  MUST(carom_make_polygon(rings, (int32_t[]){4, 3}, 2, NULL, &shape));
  fairground_add(world, shape, def, 90, 180);
  for (int toy = 0; toy < TOYS; toy++) fairground_add_toy(world, 0, toy);
  def = carom_default_body(), def.kinematic = true, def.spin = 3;
  MUST(carom_make_capsule(6, 70, &shape));
  fairground_add(world, shape, def, 340, 200);
  def = carom_default_body(), def.sensor = def.per_tile = true;
  const uint32_t coins[] = {1, 0, 2, 3, 0, 4, 5, 6};
  MUST(carom_make_tilemap(&(carom_tilemap_def){30, 12, 4, 2, 0, 0, coins, NULL, 0}, &shape));
  fairground_add(world, shape, def, 150, 290);
  fairground_add_mobile(world);
  return world;
}

static inline void fairground_mix(uint64_t *digest, double value) {
  *digest = carom_hash_bytes(*digest, &value, sizeof value);
}

static inline void fairground_play(carom_world *world, int frame, uint64_t *digest) {
  const carom_body hero = carom_world_body_at(world, HERO), bat = carom_world_body_at(world, BAT);
  const uint32_t whim = fairground_dice(frame / 45, HERO);
  carom_move move;
  MUST(carom_body_shove_turning(world, carom_world_body_at(world, LIFT),
                                (carom_vec){carom_sin(frame * 0.03) / 2, carom_cos(frame * 0.02) * 0.8},
                                carom_cos(frame * 0.05) / 64));
  const double fall = whim % 3 == 0 && frame % 45 < 15 ? -4.5 : 3;
  MUST(carom_body_move(world, hero, (carom_vec){whim % 8 - 3.5, fall}, CAROM_SLIDE, false, &move));
  if (frame % 130 == 0) {
    carom_body_def def;
    MUST(carom_body_get(world, hero, &def));
    def.scale = frame % 260 ? 1.3 : 1;
    MUST(carom_body_set(world, hero, &def));
  }
  if (frame % 70 == 0) MUST(carom_body_drop_through(world, hero));
  if (frame % 900 == 899) MUST(carom_body_set_position(world, hero, (carom_vec){65, 220}));
  const double heading = fairground_dice(frame / 20, BAT) % 628 / 100.0;
  const carom_vec flight = {9 * carom_cos(heading), 9 * carom_sin(heading)};
  MUST(carom_body_move(world, bat, flight, (carom_response)(frame % 4), frame % 11 == 0, &move));
  for (int32_t i = 0; i < move.hits.count; i++) fairground_mix(digest, move.hits.items[i].time);
  if (frame % 200 == 199) MUST(carom_bulk_set_positions(world, &(int32_t){BAT}, &(carom_vec){200, 200}, 1));
  MUST(carom_bulk_move(world, &(int32_t){CRATE}, &(carom_vec){0, 2}, 1));
  if (frame % 50 == 0) MUST(carom_body_knock_back(world, bat, (carom_vec){-300, 120}, 7.5 * FAIRGROUND_DT));
}

static inline void fairground_meddle(carom_world *world, int frame) {
  const uint32_t dice = fairground_dice(frame, MAP);
  const carom_body toy = carom_world_body_at(world, FIRST_TOY + (int32_t)(dice % TOYS));
  if (frame % 40 == 0) MUST(carom_body_impulse(world, toy, (carom_vec){dice % 601 - 300.0, -900}));
  if (frame % 40 == 20) MUST(carom_body_impulse_at(world, toy, (carom_vec){0, -300}, (carom_vec){200, 200}));
  if (frame % 30 == 0) {
    static const int32_t ignored[] = {POND, CRATE, MIXER, COINS};
    MUST(
        carom_body_ignore(world, toy, carom_world_body_at(world, ignored[dice / TOYS % 4]), frame % 60 == 0));
  }
  if (frame % 90 == 89) {
    MUST(carom_body_remove(world, toy));
    fairground_add_toy(world, frame, (int)(dice % TOYS));
  }
  if (frame % 130 == 0) {
    MUST(carom_body_set_cell(world, carom_world_body_at(world, MAP), 1 + (int32_t)(dice % 14), 12,
                             dice / 14 % 4));
    MUST(carom_body_set_cell(world, carom_world_body_at(world, BLOB), dice % 8, dice / 8 % 8, dice / 64 % 2));
    MUST(carom_body_set_cell(world, carom_world_body_at(world, COINS), dice % 4, dice / 4 % 2, dice / 8 % 3));
  }
  carom_body_def def;
  const carom_body paddle = carom_world_body_at(world, PADDLE);
  MUST(carom_body_get(world, paddle, &def));
  def.angle = carom_atan2(carom_sin(frame * 0.01), carom_log(2 + frame) * carom_exp(-1.5));
  MUST(carom_body_set(world, paddle, &def));
}

static inline void fairground_look(carom_world *world, int frame, uint64_t *digest) {
  const carom_vec eye = {200, 60}, gaze = {300 * carom_cos(frame), 300 * carom_sin(frame)};
  carom_placed hero, toy;
  MUST(carom_body_placed(world, carom_world_body_at(world, HERO), &hero));
  MUST(carom_body_placed(world, carom_world_body_at(world, FIRST_TOY + frame % TOYS), &toy));
  carom_hit_list hits;
  MUST(carom_world_raycast_all(world, eye, gaze, NULL, &hits));
  for (int32_t i = 0; i < hits.count; i++)
    fairground_mix(digest, hits.items[i].normal.x + hits.items[i].time);
  carom_hit hit;
  MUST(carom_world_sweep(world, &hero, gaze, NULL, &hit));
  if (hit.found) fairground_mix(digest, hit.point.x + hit.normal.y);
  carom_closest closest;
  MUST(carom_find_closest(&hero, &toy, &closest));
  fairground_mix(digest, closest.distance);
  carom_box reach;
  MUST(carom_reach_box(&toy, (carom_facing)(frame / 5 % 4), 28, 10, &reach));
  carom_body_list bodies;
  MUST(carom_world_pick(world, (carom_vec){reach.left, reach.bottom}, NULL, &bodies));
  fairground_mix(digest, bodies.count);
  MUST(carom_world_query(world, &toy, NULL, &bodies));
  fairground_mix(digest, bodies.count);
  MUST(carom_world_pairs(world, &bodies));
  for (int32_t i = 0; i < bodies.count; i++) fairground_mix(digest, (double)bodies.items[i]);
}

static inline void fairground_feel(carom_world *world, int frame, uint64_t *digest) {
  carom_touch_list touches;
  MUST(carom_body_contacts(world, carom_world_body_at(world, FIRST_TOY + frame % TOYS), &touches));
  for (int32_t i = 0; i < touches.count; i++)
    fairground_mix(digest,
                   touches.items[i].point.x + touches.items[i].normal.y + touches.items[i].tile.column);
  carom_shape *sector;
  MUST(carom_make_sector(20, frame * 0.1, frame * 0.1 + 1, &sector));
  const carom_placed swing = carom_place(sector, 60, 160);
  carom_nearest nearest;
  MUST(carom_world_nearest(world, &swing, 90, NULL, &nearest));
  if (nearest.body) fairground_mix(digest, nearest.distance + nearest.point.y);
  carom_hit_list hits;
  MUST(carom_world_sweep_all(world, &swing, (carom_vec){250, 130}, NULL, &hits));
  for (int32_t i = 0; i < hits.count; i++) fairground_mix(digest, hits.items[i].time + hits.items[i].part);
  carom_shape_release(sector);
}

// Mixes all that the frame finds out into `digest`, and counts its events by type in `seen`.
static inline void run_fairground(carom_world *world, int frame, uint64_t *digest,
                                  int seen[CAROM_BREAK + 1]) {
  carom_event_list events;
  MUST(carom_world_step(world, FAIRGROUND_DT, &events));
  bool hero_is_hit = false;
  for (int32_t i = 0; i < events.count; i++) {
    const carom_event *event = &events.items[i];
    *digest = carom_hash_mix(carom_hash_mix(*digest, event->a + event->type), event->b);
    fairground_mix(digest, event->time + event->impulse + event->point.x + event->tile.id);
    hero_is_hit |= (uint32_t)event->a == SWORD;
    seen[event->type]++;
  }
  if (hero_is_hit)
    MUST(carom_body_hurt(world, carom_world_body_at(world, HERO), 1, 80 * FAIRGROUND_DT, &hero_is_hit));
  fairground_meddle(world, frame);
  if (frame % 5 == 0) fairground_look(world, frame, digest);
  if (frame % 7 == 0) fairground_feel(world, frame, digest);
  fairground_play(world, frame, digest);
}

#endif
