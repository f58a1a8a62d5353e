// What the JavaScript API needs beside the public calls. A handle would be a BigInt there, so these name a
// body by its index, which the caller knows to be in use. They are no part of the public API.
#include "core/base/check.h"
#include "core/shapes/grid.h"
#include "core/shapes/shape.h"
#include "core/world/handles.h"
#include "core/world/hooks.h"

// Lists that are handed out as an address and a count, and last until the next is made.
typedef struct word_list {
  const int32_t *items;
  int32_t count;
} word_list;

static carom_indices words;

// ---- One body ------------------------------------------------------------------------------------

carom_status carom_js_get(const carom_world *world, int32_t index, carom_body_def *out) {
  return carom_body_get(world, body_handle(world, index), out);
}

carom_status carom_js_set(carom_world *world, int32_t index, const carom_body_def *def) {
  return carom_body_set(world, body_handle(world, index), def);
}

void carom_js_position(const carom_world *world, int32_t index, carom_vec *out) {
  *out = body_local_position(world, index);
}

// `value` is within the limits. Games set every body's x and y each frame, hence the short cut.
carom_status carom_js_set_axis(carom_world *world, int32_t index, bool is_y, const double *value) {
  if (world->events.notes.count) CAROM_TRY(carom_events_prepare(world));
  if (world->trails.taken && !carom_reserve_changes(world, &index, 1)) return CAROM_OUT_OF_MEMORY;
  const carom_vec old = body_local_position(world, index);
  body_teleport(world, index, is_y ? vec(old.x, *value) : vec(*value, old.y));
  return CAROM_OK;
}

const carom_shape *carom_js_shape(const carom_world *world, int32_t index) {
  return carom_shape_original(world->cores[index].shape);
}

carom_status carom_js_set_shape(carom_world *world, int32_t index, const carom_shape *shape) {
  return carom_body_set_shape(world, body_handle(world, index), shape);
}

carom_status carom_js_placed(const carom_world *world, int32_t index, carom_placed *out) {
  return carom_body_placed(world, body_handle(world, index), out);
}

carom_status carom_js_interpolate(const carom_world *world, int32_t index, double fraction,
                                  carom_placed *out) {
  return carom_body_interpolate(world, body_handle(world, index), fraction, out);
}

carom_status carom_js_mass(const carom_world *world, int32_t index, carom_mass *out) {
  return carom_body_mass(world, body_handle(world, index), out);
}

carom_status carom_js_inspect(const carom_world *world, int32_t index, carom_body_state *out) {
  return carom_body_inspect(world, body_handle(world, index), out);
}

carom_status carom_js_get_cell(const carom_world *world, int32_t index, int32_t column, int32_t row,
                               uint32_t *out) {
  return carom_body_get_cell(world, body_handle(world, index), column, row, out);
}

carom_status carom_js_set_cell(carom_world *world, int32_t index, int32_t column, int32_t row, uint32_t id) {
  return carom_body_set_cell(world, body_handle(world, index), column, row, id);
}

carom_status carom_js_move(carom_world *world, int32_t index, const carom_vec *delta, carom_response response,
                           bool dry_run, carom_move *out) {
  return carom_body_move(world, body_handle(world, index), *delta, response, dry_run, out);
}

carom_status carom_js_shove(carom_world *world, int32_t index, const carom_vec *delta, double turn) {
  return carom_body_shove_turning(world, body_handle(world, index), *delta, turn);
}

// `pose` may be NULL.
carom_status carom_js_fits(carom_world *world, int32_t index, const carom_placed *pose, bool *out) {
  return carom_body_fits(world, body_handle(world, index), pose, out);
}

carom_status carom_js_drop_through(carom_world *world, int32_t index) {
  return carom_body_drop_through(world, body_handle(world, index));
}

// `point` may be NULL.
carom_status carom_js_impulse(carom_world *world, int32_t index, const carom_vec *impulse,
                              const carom_vec *point) {
  const carom_body body = body_handle(world, index);
  return point ? carom_body_impulse_at(world, body, *impulse, *point)
               : carom_body_impulse(world, body, *impulse);
}

carom_status carom_js_hurt(carom_world *world, int32_t index, double damage, double invincible_for,
                           bool *out) {
  return carom_body_hurt(world, body_handle(world, index), damage, invincible_for, out);
}

carom_status carom_js_knock_back(carom_world *world, int32_t index, const carom_vec *velocity,
                                 double duration) {
  return carom_body_knock_back(world, body_handle(world, index), *velocity, duration);
}

carom_status carom_js_contacts(carom_world *world, int32_t index, carom_touch_list *out) {
  return carom_body_contacts(world, body_handle(world, index), out);
}

carom_status carom_js_ignore(carom_world *world, int32_t index, int32_t other, bool ignored) {
  return carom_body_ignore(world, body_handle(world, index), body_handle(world, other), ignored);
}

// Lists the indices of the bodies that have its root, itself among them, and of those that it ignores.
carom_status carom_js_excluded(const carom_world *world, int32_t index, word_list *out) {
  if (!carom_list_family(world, world->records[index].root, &words)) return CAROM_OUT_OF_MEMORY;
  carom_relation_cursor open = carom_relations_of(index, -1);
  while (world->cores[index].flags & BODY_MAY_IGNORE && carom_next_relation(world, &open))
    if (open.at.kind == RELATION_IGNORES && !CAROM_PUSH(words, open.at.a + open.at.b - index))
      return CAROM_OUT_OF_MEMORY;
  *out = (word_list){words.items, words.count};
  return CAROM_OK;
}

// Lists the indices of all that is removed.
carom_status carom_js_remove(carom_world *world, int32_t index, word_list *out) {
  if (!carom_list_family(world, index, &words)) return CAROM_OUT_OF_MEMORY;
  *out = (word_list){words.items, words.count};
  return carom_body_remove(world, body_handle(world, index));
}

// ---- Joints --------------------------------------------------------------------------------------

carom_status carom_js_joints(carom_world *world, int32_t index, carom_joint_list *out) {
  return carom_body_joints(world, body_handle(world, index), out);
}

// 0 if there is no joint at that index.
int32_t carom_js_joint_generation(const carom_world *world, int32_t index) {
  return (int32_t)(carom_world_joint_at(world, index) >> 32);
}

carom_status carom_js_joint_get(const carom_world *world, int32_t index, carom_joint_settings *out) {
  return carom_joint_get(world, carom_world_joint_at(world, index), out);
}

carom_status carom_js_joint_set(carom_world *world, int32_t index, const carom_joint_settings *settings) {
  return carom_joint_set(world, carom_world_joint_at(world, index), settings);
}

carom_status carom_js_joint_inspect(const carom_world *world, int32_t index, carom_joint_state *out) {
  return carom_joint_inspect(world, carom_world_joint_at(world, index), out);
}

carom_status carom_js_joint_remove(carom_world *world, int32_t index) {
  return carom_joint_remove(world, carom_world_joint_at(world, index));
}

// ---- Matching objects to bodies ------------------------------------------------------------------

// Lists the generation at each index, or 0 where there is no body.
carom_status carom_js_generations(const carom_world *world, word_list *out) {
  if (!CAROM_RESERVE(words, world->index_count)) return CAROM_OUT_OF_MEMORY;
  for (int32_t i = 0; i < world->index_count; i++) {
    words.items[i] = body_exists(world, i) ? (int32_t)world->records[i].generation : 0;
  }
  *out = (word_list){words.items, world->index_count};
  return CAROM_OK;
}

// Lists an index and a generation for each removed body that a waiting event names. The next step's events
// can name no other.
carom_status carom_js_awaited(const carom_world *world, word_list *out) {
  words.count = 0;
  for (int32_t i = 0; i < 2 * world->events.queue.count; i++) {
    const carom_event *event = &world->events.queue.items[i / 2];
    const carom_body body = i % 2 ? event->b : event->a;
    if (body_index(world, body) >= 0) continue;
    if (!CAROM_RESERVE(words, words.count + 2)) return CAROM_OUT_OF_MEMORY;
    words.items[words.count++] = (int32_t)body;
    words.items[words.count++] = (int32_t)(body >> 32);
  }
  *out = (word_list){words.items, words.count / 2};
  return CAROM_OK;
}

// The arguments that made it.
const double *carom_js_shape_numbers(const carom_shape *shape) { return shape->numbers; }
