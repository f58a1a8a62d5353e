// Reads any bytes as a script of public calls. Fuzzing, and the tests of snapshots and failed allocations,
// use it.
#ifndef CAROM_TESTS_SCRIPT_SCRIPT_H
#define CAROM_TESTS_SCRIPT_SCRIPT_H

#include "core/base/bytes.h"
#include "core/base/check.h"
#include "input.h"
#include "pairing.h"

#define SCRIPT_SHAPES 8
#define SCRIPT_BODIES 16
#define SCRIPT_JOINTS 4

typedef struct script {
  input in;
  carom_world *world;
  carom_shape *shapes[SCRIPT_SHAPES];
  carom_body bodies[SCRIPT_BODIES];  // some are stale
  carom_joint joints[SCRIPT_JOINTS]; // likewise
  carom_bytes saved;
  pairing pairs, saved_pairs;
  int32_t steps;
  uint64_t digest; // of all that the calls have answered
} script;

// ---- Arguments and answers -----------------------------------------------------------------------

static inline const carom_shape *any_shape(script *s) { return s->shapes[take_byte(&s->in) % SCRIPT_SHAPES]; }
static inline carom_placed any_placed(script *s) { return take_placed(&s->in, any_shape(s)); }

static inline void note_numbers(script *s, const double *numbers, size_t count) {
  for (size_t i = 0; i < count; i++) INSIST(!isnan(numbers[i]));
  s->digest = carom_hash_bytes(s->digest, numbers, count * sizeof *numbers);
}

#define NOTE(s, ...)                                                                                         \
  note_numbers(s, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static inline void note_hits(script *s, const carom_hit *hits, int32_t count) {
  for (const carom_hit *hit = hits; count--; hit++)
    if (hit->found)
      NOTE(s, hit->time, hit->point.x, hit->point.y, hit->normal.x, hit->normal.y, (double)hit->body,
           hit->inside, hit->part, hit->own_part);
}

static inline void note_touches(script *s, carom_touch_list list) {
  for (const carom_touch *touch = list.items; list.count--; touch++)
    NOTE(s, (double)touch->body, touch->point.x, touch->normal.y, touch->distance, touch->tile.id,
         touch->part);
}

static inline void note_bodies(script *s, carom_body_list list) {
  for (int32_t i = 0; i < list.count; i++) NOTE(s, (double)list.items[i]);
}

static inline void change_options(script *s, carom_body_def *def) {
  double *numbers[] = {&def->x,         &def->y,    &def->vx,          &def->vy,    &def->angle,
                       &def->ax,        &def->ay,   &def->mass,        &def->life,  &def->gravity_scale,
                       &def->max_speed, &def->snap, &def->step_height, &def->scale, &def->bounce,
                       &def->friction,  &def->drag, &def->max_slope};
  bool *flags[] = {&def->flip_x,  &def->sensor, &def->one_way, &def->pushable,    &def->platformer,
                   &def->dynamic, &def->sensor, &def->dynamic, &def->report_hits, &def->can_sleep};
  double *turning[] = {&def->spin,   &def->spin_drag, &def->rolling_friction,
                       &def->torque, &def->inertia,   &def->surface_speed};
  def->corner_correction = def->step_height;
  for (int changes = take_byte(&s->in) % 5; changes--;) {
    const int byte = take_byte(&s->in), which = byte < 210 ? byte % 42 : 42 + byte % 14;
    if (which < 18) *numbers[which] = take_number(&s->in) / (which < 13 ? 1 : 48);
    if (which >= 18 && which < 38) *flags[which % 10] = !*flags[which % 10];
    if (which == 38) def->layer = take_byte(&s->in) % 34 - 1;
    if (which == 39) def->collides_with ^= 1U << take_byte(&s->in) % 4;
    if (which == 40 || which == 41) def->parent = s->bodies[take_byte(&s->in) % SCRIPT_BODIES];
    if (which >= 42 && which < 48) *turning[which - 42] = take_number(&s->in) / (which < 45 ? 48 : 1);
    if (which == 48 || which == 49) def->rotates = !def->rotates;
    if (which == 50 || which == 51) def->kinematic = !def->kinematic;
    if (which == 52 || which == 53) def->report_touches = !def->report_touches;
    if (which >= 54) def->per_tile = def->sensor = !def->per_tile;
  }
}

// ---- Shapes --------------------------------------------------------------------------------------

static inline carom_status make_any_tilemap(script *s, carom_shape **out) {
  uint32_t cells[24];
  for (int i = 0; i < 24; i++) cells[i] = take_byte(&s->in) % 4;
  const carom_tile_def tiles[] = {
      {.id = 2, .shape = any_shape(s)},
      {.id = 3, .one_way = true, .has_material = true, .material = {0.1, CAROM_UNSET, 2}}};
  const carom_vec size = take_vec(&s->in);
  return carom_make_tilemap(&(carom_tilemap_def){size.x, size.y, 6, 4, -2, 0, cells, tiles, 2}, out);
}

static inline carom_status make_any_shape(script *s, carom_shape **out) {
  const int kind = take_byte(&s->in) % (CAROM_TILEMAP + 1);
  int32_t count = 2;
  if (kind == CAROM_CHAIN || kind == CAROM_POLYGON || kind == CAROM_REGION) count += take_byte(&s->in) % 6;
  carom_vec p[8];
  take_points(&s->in, p, count);
  uint8_t bits[8];
  carom_placed parts[2];
  switch (kind) {
  case CAROM_POINT: return carom_make_point(out);
  case CAROM_CIRCLE: return carom_make_circle(p[0].x, out);
  case CAROM_BOX: return carom_make_box(p[0].x, p[0].y, p[1].x > 0 ? 0 : p[1].y, out);
  case CAROM_ELLIPSE:
    return p[1].x < 0 ? carom_make_sector(p[0].x / 8, p[1].x / 16, p[1].y / 16, out)
                      : carom_make_ellipse(p[0].x, p[0].y, out);
  case CAROM_CAPSULE: return carom_make_capsule(p[0].x, p[0].y, out);
  case CAROM_RECT: return carom_make_rect(p[1].x, p[1].y, p[0].x, p[0].y, out);
  case CAROM_SEGMENT: return carom_make_segment(p[0], p[1], out);
  case CAROM_CHAIN: return carom_make_chain(p, count, count % 2, out);
  case CAROM_POLYGON: return carom_make_polygon(p, &count, 1, NULL, out);
  case CAROM_HALF_PLANE: return carom_make_half_plane(p[0], p[1], out);
  case CAROM_REGION: return carom_make_region(p, count / 2, out);
  case CAROM_PIXELS:
    for (int i = 0; i < 8; i++) bits[i] = take_byte(&s->in);
    return carom_make_pixels(bits, 7, 8, out);
  case CAROM_COMPOUND:
    for (int i = 0; i < 2; i++) parts[i] = any_placed(s);
    return carom_make_compound(parts, 2, out);
  default: return make_any_tilemap(s, out);
  }
}

static inline carom_status copy_shape(const carom_shape *shape, carom_shape **out) {
  carom_bytes bytes;
  CAROM_TRY(carom_shape_save(shape, &bytes));
  const carom_status status = carom_shape_load(bytes.data, bytes.size, out);
  carom_free(bytes.data);
  return status;
}

static inline carom_status replace_shape(script *s, uint8_t how, carom_vec stretch) {
  carom_shape **place = &s->shapes[take_byte(&s->in) % SCRIPT_SHAPES], *made;
  CAROM_TRY(how < 32    ? copy_shape(any_shape(s), &made)
            : how < 224 ? make_any_shape(s, &made)
                        : carom_make_stretched(any_shape(s), stretch.x / 16, stretch.y / 16, &made));
  carom_shape_release(*place);
  *place = made;
  return CAROM_OK;
}

#define ANSWER(call, ...)                                                                                    \
  do {                                                                                                       \
    const carom_status status = (call);                                                                      \
    if (status == CAROM_OK) __VA_ARGS__;                                                                     \
    return status;                                                                                           \
  } while (0)

static inline carom_status ask_about_shapes(script *s, const carom_placed *a, const carom_placed *b) {
  const int which = take_byte(&s->in) % 9;
  carom_vec v[2];
  take_points(&s->in, v, 2);
  bool yes;
  carom_contact contact;
  carom_closest closest;
  carom_hit hit;
  carom_box box;
  carom_bytes bytes;
  switch (which) {
  case 0: ANSWER(carom_overlaps(a, b, &yes), NOTE(s, yes));
  case 1:
    ANSWER(carom_find_contact(a, b, &contact), NOTE(s, contact.depth, contact.normal.x, contact.point.y));
  case 2:
    ANSWER(carom_find_closest(a, b, &closest), NOTE(s, closest.distance, closest.on_a.x, closest.on_b.y));
  case 3: ANSWER(carom_sweep(a, v[0], b, &hit), note_hits(s, &hit, 1));
  case 4: ANSWER(carom_contains_point(a, v[0], &yes), NOTE(s, yes));
  case 5: ANSWER(carom_raycast(a, v[0], v[1], &hit), note_hits(s, &hit, 1));
  case 6: ANSWER(carom_bounds(a, &box), NOTE(s, box.left, box.top, box.right, box.bottom));
  case 7:
    ANSWER(carom_reach_box(a, take_byte(&s->in) % 4, v[0].x, v[0].y, &box), NOTE(s, box.left, box.bottom));
  default: ANSWER(carom_outlines(a, (carom_box){-99, -99, 99, 99}, 0.5, &bytes), carom_free(bytes.data));
  }
}

// ---- The world -----------------------------------------------------------------------------------

static inline carom_status note_fit(script *s, carom_body body) {
  carom_placed pose;
  bool fits;
  CAROM_TRY(carom_body_placed(s->world, body, &pose));
  pose.scale *= 2;
  ANSWER(carom_body_fits(s->world, body, &pose, &fits), NOTE(s, fits));
}

static inline carom_status ask_the_world(script *s, carom_body body) {
  const int which = take_byte(&s->in) % 16;
  const carom_placed a = any_placed(s);
  const carom_vec v[] = {{a.x, a.y}, take_vec(&s->in)};
  const uint8_t rules = take_byte(&s->in);
  const carom_filter some = {UINT32_MAX << 1 | (rules & 1), &body, 1, true, rules / 2 % 4};
  const carom_filter *filter = take_byte(&s->in) % 2 ? &some : NULL;
  carom_body_list bodies;
  carom_hit hit;
  carom_hit_list hits;
  carom_body_state state;
  int32_t found[8], total;
  double time;
  carom_vec position;
  carom_mass mass;
  carom_placed between;
  carom_nearest nearest;
  carom_touch_list touches;
  switch (which) {
  case 0: ANSWER(carom_world_pick(s->world, v[0], filter, &bodies), note_bodies(s, bodies));
  case 1: ANSWER(carom_world_query(s->world, &a, filter, &bodies), note_bodies(s, bodies));
  case 2: ANSWER(carom_world_pairs(s->world, &bodies), note_bodies(s, bodies));
  case 3: ANSWER(carom_world_raycast(s->world, v[0], v[1], filter, &hit), note_hits(s, &hit, 1));
  case 4:
    ANSWER(carom_world_raycast_all(s->world, v[0], v[1], filter, &hits),
           note_hits(s, hits.items, hits.count));
  case 5: ANSWER(carom_world_sweep(s->world, &a, v[1], filter, &hit), note_hits(s, &hit, 1));
  case 6: ANSWER(carom_bulk_pairs(s->world, found, 4, &total), NOTE(s, total, total ? found[1] : 0));
  case 7: ANSWER(carom_bulk_pick(s->world, v, found, 2), NOTE(s, found[0], found[1]));
  case 8: ANSWER(carom_bulk_raycast(s->world, v, &time, found, 1), NOTE(s, time, found[0]));
  case 9:
    ANSWER(carom_bulk_get_positions(s->world, &(int32_t){(int32_t)(uint32_t)body}, &position, 1),
           NOTE(s, position.x));
  case 10:
    ANSWER(carom_body_mass(s->world, body, &mass), NOTE(s, mass.center.x, mass.center.y, mass.inertia));
  // Snapshots do not hold the places before a step, so this answer is not noted.
  case 11:
    ANSWER(carom_body_interpolate(s->world, body, a.scale / 2, &between),
           INSIST(isfinite(between.x + between.angle)));
  case 12:
    ANSWER(carom_world_sweep_all(s->world, &a, v[1], filter, &hits), note_hits(s, hits.items, hits.count));
  case 13:
    ANSWER(carom_world_nearest(s->world, &a, v[1].x, filter, &nearest),
           NOTE(s, (double)nearest.body, nearest.distance, nearest.point.x));
  case 14: ANSWER(carom_body_contacts(s->world, body, &touches), note_touches(s, touches));
  default:
    CAROM_TRY(note_fit(s, body));
    ANSWER(carom_body_inspect(s->world, body, &state),
           NOTE(s, state.floor_normal.x, (double)state.floor, state.on_wall + state.wall_normal.x,
                state.asleep, state.invincible_for));
  }
}

static inline carom_status take_a_step(script *s) {
  static const double usual[] = {1, 1, 1, 1.0 / 60, 0.25, 0};
  const uint8_t which = take_byte(&s->in);
  const double dt = which < 240 ? usual[which % 6] : take_number(&s->in);
  carom_event_list events;
  const carom_status status = carom_world_step(s->world, dt, &events);
  if (status != CAROM_OK) return status;
  for (int32_t i = 0; i < events.count; i++) {
    const carom_event *e = &events.items[i];
    NOTE(s, e->type, (double)e->a, (double)e->b, e->time, e->point.x, e->normal.y, e->impulse, e->tile.column,
         e->part, (double)e->call);
  }
  follow_events(&s->pairs, events);
  s->steps++;
  return status;
}

static inline carom_status use_snapshots(script *s) {
  const int which = take_byte(&s->in) % 8;
  carom_bytes bytes;
  carom_world *copy;
  uint64_t hash;
  if (which == 0)
    ANSWER(carom_world_restore(s->world, s->saved.data, s->saved.size), s->pairs = s->saved_pairs);
  if (which == 1) ANSWER(carom_world_load(s->saved.data, s->saved.size, &copy), carom_world_destroy(copy));
  if (which == 2) ANSWER(carom_world_hash(s->world, &hash), NOTE(s, (double)hash));
  ANSWER(carom_world_save(s->world, which % 2, &bytes),
         (carom_free(s->saved.data), s->saved = bytes, s->saved_pairs = s->pairs));
}

static inline carom_status change_settings(script *s) {
  const uint8_t which = take_byte(&s->in);
  double n[4];
  take_numbers(&s->in, n, 4);
  carom_world_def def;
  INSIST(carom_world_settings(s->world, &def) == CAROM_OK);
  int32_t count;
  carom_world *other;
  if (which % 5 == 0)
    ANSWER(carom_world_name_layer(s->world, (char[]){(char)which, 0}, &count), NOTE(s, count));
  if (which % 5 == 1)
    ANSWER(carom_world_due_steps(s->world, n[0], n[1], &count, &n[2]), NOTE(s, count, n[2]));
  if (which % 5 == 2) ANSWER(carom_world_create(&def, &other), carom_world_destroy(other));
  if (which % 5 == 3) def.gravity = (carom_vec){n[0] / 256, n[1] / 32};
  if (which % 5 == 4) def.clamp_to_bounds = which % 2;
  if (which % 5 == 4) def.bounds = (carom_box){-n[0], -n[1], 2 * n[2], 2 * n[3]};
  return carom_world_configure(s->world, &def);
}

static inline carom_status use_in_bulk(script *s, carom_body body, carom_vec first) {
  const int32_t indices[] = {(int32_t)(uint32_t)body, take_byte(&s->in) % 8};
  const carom_vec values[] = {first, take_vec(&s->in)};
  const uint8_t which = take_byte(&s->in);
  double poses[6];
  carom_vec velocities[2];
  if (which % 8 == 2) return carom_bulk_set_velocities(s->world, indices, values, 2);
  if (which % 8 == 4) ANSWER(carom_bulk_get_poses(s->world, indices, poses, 2), note_numbers(s, poses, 6));
  if (which % 8 == 6)
    ANSWER(carom_bulk_get_velocities(s->world, indices, velocities, 2),
           NOTE(s, velocities[0].x, velocities[1].y));
  return (which % 2 ? carom_bulk_move : carom_bulk_set_positions)(s->world, indices, values, 2);
}

static inline void change_joint(script *s, carom_joint_settings *settings) {
  double *numbers[] = {&settings->max_force,   &settings->length,    &settings->break_force,
                       &settings->target.x,    &settings->min,       &settings->max,
                       &settings->motor_speed, &settings->frequency, &settings->damping_ratio};
  for (int changes = take_byte(&s->in) % 4; changes--;) {
    const int which = take_byte(&s->in) % 10;
    if (which < 9) *numbers[which] = take_number(&s->in) / (which < 4 ? 1 : 48);
    if (which == 9) settings->collide = !settings->collide;
  }
}

static inline carom_status use_joints(script *s, carom_body body, carom_vec point) {
  const int which = take_byte(&s->in) % 8;
  carom_joint *place = &s->joints[take_byte(&s->in) % SCRIPT_JOINTS], joint = *place;
  carom_joint_def def = carom_default_joint(take_byte(&s->in) % (CAROM_DRAG + 1));
  carom_joint_state state;
  carom_joint_list list;
  switch (which) {
  case 0: return carom_joint_remove(s->world, joint);
  case 1:
    ANSWER(carom_joint_inspect(s->world, joint, &state),
           NOTE(s, state.angle, state.distance, state.force, state.anchor_b.x));
  case 2:
    ANSWER(point.x > 0 ? carom_body_joints(s->world, body, &list) : carom_world_joints(s->world, &list),
           note_bodies(s, (carom_body_list){list.items, list.count}));
  case 3:
    if (carom_joint_get(s->world, joint, &def.settings) == CAROM_OK) NOTE(s, def.settings.length);
    change_joint(s, &def.settings);
    return carom_joint_set(s->world, joint, &def.settings);
  default:
    def.a = body;
    def.b = which % 2 ? s->bodies[take_byte(&s->in) % SCRIPT_BODIES] : 0;
    def.anchor_a = point;
    def.anchor_b = def.axis = take_vec(&s->in);
    change_joint(s, &def.settings);
    ANSWER(carom_world_join(s->world, &def, &joint), NOTE(s, (double)(*place = joint)));
  }
}

static inline carom_status ignore_some(script *s, carom_body body, carom_body other, bool ignored) {
  ANSWER(carom_body_ignore(s->world, body, other, ignored), follow_ignore(&s->pairs, body, other, ignored));
}

// Makes the next call. If it fails, put `in` back to try it again.
static inline carom_status run_call(script *s) {
  const int which = take_byte(&s->in) % 32;
  carom_body *place = &s->bodies[take_byte(&s->in) % SCRIPT_BODIES], body = *place;
  const carom_vec v = take_vec(&s->in);
  const uint8_t byte = take_byte(&s->in);
  carom_body_def def = carom_default_body();
  carom_placed a, b;
  carom_move move;
  bool yes;
  switch (which) {
  case 0: return replace_shape(s, byte, v);
  case 1:
    a = any_placed(s);
    if (carom_body_placed(s->world, body, &b) != CAROM_OK) b = any_placed(s);
    return ask_about_shapes(s, &a, &b);
  case 2:
  case 3:
  case 4:
    def.x = v.x, def.y = v.y;
    change_options(s, &def);
    ANSWER(carom_world_add(s->world, s->shapes[byte % SCRIPT_SHAPES], &def, &body),
           NOTE(s, (double)(*place = body)));
  case 5: return carom_body_remove(s->world, body);
  case 6:
  case 7:
    if (carom_body_get(s->world, body, &def) == CAROM_OK) NOTE(s, def.x, def.y, def.vx, def.vy, def.life);
    change_options(s, &def);
    return carom_body_set(s->world, body, &def);
  case 8: return carom_body_set_position(s->world, body, v);
  case 9: return carom_body_set_shape(s->world, body, s->shapes[byte % SCRIPT_SHAPES]);
  case 10: return carom_body_set_cell(s->world, body, byte % 8 - 2, byte / 8 % 5, byte / 40 % 4);
  case 11:
  case 12: return ask_the_world(s, body);
  case 13: return carom_body_shove(s->world, body, v);
  case 14: return carom_body_shove_turning(s->world, body, v, take_number(&s->in) / 48);
  case 15:
    if (byte % 4 == 2) return carom_body_impulse_at(s->world, body, v, take_vec(&s->in));
    return byte % 2 ? carom_body_drop_through(s->world, body) : carom_body_impulse(s->world, body, v);
  case 16:
    if (byte % 2) return ignore_some(s, body, s->bodies[byte / 2 % SCRIPT_BODIES], byte < 200);
    ANSWER(carom_body_hurt(s->world, body, v.x, v.y, &yes), NOTE(s, yes));
  case 17: return carom_body_knock_back(s->world, body, v, byte / 32.0);
  case 18: return use_snapshots(s);
  case 19: return change_settings(s);
  case 20: return use_in_bulk(s, body, v);
  case 26:
  case 21: return use_joints(s, body, v);
  case 22:
  case 23:
  case 24:
  case 25:
    ANSWER(carom_body_move(s->world, body, v, byte % 2 ? CAROM_SLIDE : byte / 2 % 4, byte > 230, &move),
           (NOTE(s, move.position.x, move.position.y), note_hits(s, move.hits.items, move.hits.count)));
  default: return take_a_step(s);
  }
}

// ---- Running -------------------------------------------------------------------------------------

// One body of each sort, close together, so that even a short script makes things happen.
static inline void add_first_bodies(script *s) {
  static const struct {
    int shape;
    double x, y;
    const char *roles;
  } first[] = {{4, -32, 32, ""},  {2, 64, 40, ""},    {2, 0, 10, "o"},    {1, 0, 42, "wt"},
               {0, 9, -4, "cs"},  {1, 10, 42, "p"},   {1, 64, 32, "w"},   {5, 30, 20, "s"},
               {3, -30, 0, "s"},  {0, 30, -10, "dt"}, {6, 32, -30, "dr"}, {1, 50, 32, "d"},
               {7, -20, -20, ""}, {0, 12, 0, "c"},    {3, 20, -60, "dr"}, {2, -70, 0, "k"}};
  for (size_t i = 0; i < sizeof first / sizeof *first; i++) {
    carom_body_def def = carom_default_body();
    def.x = first[i].x, def.y = first[i].y;
    def.one_way = strchr(first[i].roles, 'o');
    def.platformer = strchr(first[i].roles, 'w');
    def.sensor = strchr(first[i].roles, 's');
    def.pushable = strchr(first[i].roles, 'p');
    def.dynamic = def.report_hits = strchr(first[i].roles, 'd');
    def.report_touches = strchr(first[i].roles, 't');
    def.rotates = strchr(first[i].roles, 'r');
    def.kinematic = strchr(first[i].roles, 'k');
    def.spin = def.kinematic ? 0.05 : 0;
    if (strchr(first[i].roles, 'c')) def.parent = s->bodies[i - 1];
    INSIST(carom_world_add(s->world, s->shapes[first[i].shape], &def, &s->bodies[i]) == CAROM_OK);
  }
  carom_joint_def hinge = carom_default_joint(CAROM_HINGE);
  hinge.a = s->bodies[10], hinge.b = s->bodies[14], hinge.anchor_a = (carom_vec){30, -40};
  INSIST(carom_world_join(s->world, &hinge, &s->joints[0]) == CAROM_OK);
}

static inline void start_script(script *s, const uint8_t *data, size_t size) {
  *s = (script){.in = {data, size}};
  const carom_world_def def = {.gravity = {0, 0.5}, .bounds = {-150, -150, 150, 150}};
  const carom_vec corner[] = {{0, 0}, {20, 0}, {20, 6}, {6, 6}, {6, 20}, {0, 20}};
  const uint32_t cells[] = {1, 0, 0, 1, 1, 1, 1, 1};
  INSIST(!carom_world_create(&def, &s->world) && !carom_make_circle(5, &s->shapes[0]) &&
         !carom_make_box(8, 12, 0, &s->shapes[1]) && !carom_make_box(64, 4, 0, &s->shapes[2]) &&
         !carom_make_polygon(corner, &(int32_t){6}, 1, NULL, &s->shapes[3]) &&
         !carom_make_tilemap(&(carom_tilemap_def){16, 16, 4, 2, 0, 0, cells, NULL, 0}, &s->shapes[4]) &&
         !carom_make_circle(20, &s->shapes[5]) && !carom_make_ellipse(9, 4, &s->shapes[6]) &&
         !carom_make_capsule(6, 14, &s->shapes[7]));
  add_first_bodies(s);
}

static inline void end_script(script *s) {
  carom_world_destroy(s->world);
  for (int i = 0; i < SCRIPT_SHAPES; i++) carom_shape_release(s->shapes[i]);
  carom_free(s->saved.data);
}

static inline uint64_t hash_of(carom_world *world) {
  uint64_t hash;
  INSIST(carom_world_hash(world, &hash) == CAROM_OK);
  return hash;
}

// A restore keeps what it can of the bodies that are there. With `empties_first` there are none.
static inline void save_and_restore(carom_world *world, bool light, bool empties_first) {
  carom_bytes bytes;
  INSIST(carom_world_save(world, light, &bytes) == CAROM_OK);
  for (int32_t i = 0; empties_first && i < MOST_PAIRED_BODIES; i++)
    carom_body_remove(world, carom_world_body_at(world, i));
  INSIST(carom_world_restore(world, bytes.data, bytes.size) == CAROM_OK);
  carom_free(bytes.data);
}

// Runs a script twice: once left alone, and once hashed, saved and restored between all calls. Both must give
// the same answers, a refused call must change nothing, and sensors must agree with the shapes.
static inline void run_twins(const uint8_t *data, size_t size) {
  static script plain, rewound;
  start_script(&plain, data, size);
  start_script(&rewound, data, size);
  uint64_t hash = hash_of(rewound.world);
  for (int call = 0; plain.in.left; call++) {
    const int32_t steps = rewound.steps;
    const carom_status status = run_call(&plain);
    INSIST(run_call(&rewound) == status && plain.digest == rewound.digest);
    const uint64_t before = hash;
    hash = hash_of(rewound.world);
    INSIST(status == CAROM_OK || hash == before);
    if (rewound.steps > steps) INSIST(pairing_is_right(&rewound.pairs, rewound.world));
    save_and_restore(rewound.world, call % 2, call % 3 == 0);
    INSIST(hash_of(rewound.world) == hash);
  }
  INSIST(hash_of(plain.world) == hash);
  end_script(&plain);
  end_script(&rewound);
}

#endif
