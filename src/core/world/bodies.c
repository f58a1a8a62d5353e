// Adding, reading, changing and removing bodies.
#include "core/base/check.h"
#include "core/base/sort.h"
#include "core/shapes/grid.h"
#include "core/shapes/mass.h"
#include "core/world/formers.h"
#include "core/world/handles.h"
#include "core/world/hooks.h"
#include "core/world/options.h"
#include "core/world/parts.h"
#include "core/world/shape_table.h"
#include "core/world/storage.h"

// All that can fail in giving a body these options. The body has its shape already.
static carom_status prepare_options(carom_world *world, int32_t index, const carom_body_def *def,
                                    int32_t *parent) {
  *parent = -1;
  if (def->parent) CAROM_TRY(carom_find_body(world, def->parent, parent));
  const carom_frame *frame = body_frame(world, index);
  if (*parent != frame->parent || def->scale != frame->scale)
    CAROM_TRY(carom_check_family(world, index, *parent, def->scale));
  const bool reserved = carom_reserve_options(world, index, def) && carom_reserve_changes(world, &index, 1) &&
                        (*parent < 0 || carom_own_frame(world, *parent));
  return reserved ? CAROM_OK : CAROM_OUT_OF_MEMORY;
}

static void commit_pose(carom_world *world, int32_t index, const carom_body_def *def, int32_t parent) {
  if (parent != body_parent(world, index)) carom_set_parent(world, index, parent);
  carom_frame *frame = world->records[index].frame;
  world->cores[index].position = vec(def->x, def->y);
  if (frame) frame->local = parent < 0 ? vec(0, 0) : vec(def->x, def->y);
  carom_derive_family(world, index);
}

carom_status carom_world_add(carom_world *world, const carom_shape *shape, const carom_body_def *def,
                             carom_body *out) {
  if (!world || !out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_options(def, shape));
  int32_t parent;
  if (def->parent) CAROM_TRY(carom_find_body(world, def->parent, &parent));
  CAROM_TRY(carom_events_prepare(world));
  const bool is_reused = world->free_indices.count > 0;
  const int32_t index =
      is_reused ? world->free_indices.items[world->free_indices.count - 1] : world->index_count;
  CAROM_TRY(carom_reserve_indices(world, index + 1));
  if (!carom_give_shape(world, index, shape)) return CAROM_OUT_OF_MEMORY;
  const carom_status status = prepare_options(world, index, def, &parent);
  if (status != CAROM_OK) {
    carom_clear_index(world, index);
    return status;
  }

  if (is_reused)
    world->free_indices.count--;
  else
    world->index_count++;
  world->records[index].order = world->next_order++;
  carom_write_options(world, index, def);
  carom_count_body(world, index, 1);
  commit_pose(world, index, def, parent);
  carom_note_placing(world, index);
  carom_note_change(world, index, TRAIL_START);
  hook_changed(world, index);
  *out = body_handle(world, index);
  return CAROM_OK;
}

carom_status carom_body_remove(carom_world *world, carom_body body) {
  int32_t top;
  CAROM_TRY(carom_find_body(world, body, &top));
  CAROM_TRY(carom_events_prepare(world));
  carom_indices *family = &world->found;
  if (!carom_list_family(world, top, family)) return CAROM_OUT_OF_MEMORY;
  carom_sort(family->items, family->count, NULL, NULL);
  CAROM_TRY(carom_events_cut_trails(world, top, true));
  carom_events_commit(world);

  hook_disturbing(world, top);
  for (int32_t i = 0; i < family->count; i++)
    while (carom_first_joint(world, family->items[i]) >= 0)
      carom_remove_joint(world, carom_first_joint(world, family->items[i]));
  if (body_parent(world, top) >= 0) carom_set_parent(world, top, -1);
  for (int32_t i = family->count - 1; i >= 0; i--) {
    const int32_t index = family->items[i];
    // Its overlaps and touches have ended, which leaves only the bodies that it ignores.
    for (carom_relation_cursor open = carom_relations_of(index, -1); carom_next_relation(world, &open);)
      carom_toggle_relation(world, &open.at);
    carom_count_body(world, index, -1);
    set_remove(world, SET_TIMED, index);
    carom_forget_former(world, index);
    if (world->records[index].motion) carom_note_placing(world, index);
    carom_clear_index(world, index);
    if (++world->records[index].generation == 0) world->records[index].generation = 1;
    world->free_indices.items[world->free_indices.count++] = index;
    body_changed(world, index);
  }
  return CAROM_OK;
}

carom_status carom_body_get(const carom_world *world, carom_body body, carom_body_def *out) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  if (!out) return CAROM_INVALID_ARGUMENT;
  carom_read_options(world, index, out);
  return CAROM_OK;
}

carom_status carom_body_set(carom_world *world, carom_body body, const carom_body_def *def) {
  int32_t index, parent;
  CAROM_TRY(carom_find_body(world, body, &index));
  const carom_core old = world->cores[index];
  CAROM_TRY(carom_check_options(def, old.shape));
  CAROM_TRY(carom_events_prepare(world));
  CAROM_TRY(prepare_options(world, index, def, &parent));

  const carom_frame *frame = body_frame(world, index);
  const double turn = def->angle - frame->angle;
  const uint32_t toggled = (carom_option_flags(def) ^ old.flags) & BODY_OPTIONS;
  const bool changes_layers = def->layer != old.layer || def->collides_with != old.collides_with;
  const bool jumps =
      !vec_equal(body_local_position(world, index), vec(def->x, def->y)) || parent != frame->parent;
  const bool reshapes = turn != 0 || def->scale != frame->scale || toggled & BODY_FLIP_X;
  const bool is_teleport = jumps || reshapes;
  if (reshapes && !carom_reserve_former(world, index)) return CAROM_OUT_OF_MEMORY;
  // A trail keeps a body's poses and layers, but not its family or what sort of sensor it is.
  if (parent != frame->parent || toggled & (BODY_SENSOR | BODY_PER_TILE)) {
    CAROM_TRY(carom_events_cut_trails(world, index, false));
    carom_events_commit(world);
    carom_note_change(world, index, TRAIL_START);
  } else if (is_teleport || changes_layers) {
    carom_note_change(world, index, jumps && parent < 0 ? TRAIL_TELEPORT : TRAIL_CHANGE);
  }
  hook_disturbing(world, index);
  const carom_core *core = &world->cores[index];
  const bool is_recounted = changes_layers || toggled & BODY_COUNTED;
  if (reshapes) {
    const carom_placed former = carom_take_former(world, index);
    carom_keep_former(world, index, &former);
  }
  if (is_recounted) carom_count_body(world, index, -1);
  carom_write_options(world, index, def);
  if (is_recounted) carom_count_body(world, index, 1);
  if (changes_layers || toggled) body_changed(world, index);
  set_add(world, SET_CHANGED_FOR_CONTACTS, index); // its material may be new
  if (is_teleport) {
    commit_pose(world, index, def, parent);
    if (!vec_equal(core->position, old.position))
      hook_teleported(world, index, vec_sub(core->position, old.position));
  }
  if (jumps || toggled & BODY_DYNAMIC) carom_note_placing(world, index);
  // Setting the angle gives no spin, and leaves the body the velocity of its moves.
  if (world->records[index].motion)
    world->motions.list.items[world->records[index].motion - 1].from_angle += turn;
  hook_changed(world, index);
  return CAROM_OK;
}

carom_status carom_body_set_position(carom_world *world, carom_body body, carom_vec position) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  return carom_bulk_set_positions(world, &index, &position, 1);
}

carom_status carom_body_set_shape(carom_world *world, carom_body body, const carom_shape *shape) {
  carom_body_def def;
  CAROM_TRY(carom_body_get(world, body, &def));
  const int32_t index = body_index(world, body);
  def.scale = body_frame(world, index)->global_scale;
  CAROM_TRY(carom_check_options(&def, shape));
  CAROM_TRY(carom_events_prepare(world));
  if (!carom_reserve_changes(world, &index, 1) || !carom_reserve_former(world, index))
    return CAROM_OUT_OF_MEMORY;
  const carom_placed former = carom_take_former(world, index);
  const int32_t entries = world->trails.entries.count;
  carom_note_change(world, index, TRAIL_CHANGE);
  if (!carom_give_shape(world, index, shape)) {
    carom_take_back_entries(world, entries);
    carom_shape_release(former.shape);
    return CAROM_OUT_OF_MEMORY;
  }
  carom_keep_former(world, index, &former);
  if (shape->obstacle_only) carom_forget_former(world, index);
  // Its extent is still that of the old shape.
  hook_disturbing(world, index);
  carom_derive_family(world, index);
  hook_changed(world, index);
  return CAROM_OK;
}

carom_status carom_body_placed(const carom_world *world, carom_body body, carom_placed *out) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  if (!out) return CAROM_INVALID_ARGUMENT;
  const carom_core *core = &world->cores[index];
  const carom_frame *frame = body_frame(world, index);
  *out = (carom_placed){core->shape,         core->position.x,    core->position.y,
                        frame->global_angle, frame->global_scale, frame->mirror < 0};
  return CAROM_OK;
}

carom_status carom_body_mass(const carom_world *world, carom_body body, carom_mass *out) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  if (!out) return CAROM_INVALID_ARGUMENT;
  const carom_collider collider = body_collider(world, index);
  if (!carom_measure_mass(collider.shape)) return CAROM_OUT_OF_MEMORY;
  *out = (carom_mass){vec_canonical(transform_point(&collider.transform, collider.shape->mass.centre)),
                      body_inertia(world, index)};
  return CAROM_OK;
}

carom_status carom_body_inspect(const carom_world *world, carom_body body, carom_body_state *out) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  if (!out) return CAROM_INVALID_ARGUMENT;
  const carom_platformer *platformer = body_platformer(world, index);
  const carom_combat *combat = body_combat(world, index);
  uint32_t flags = world->cores[index].flags;
  if (!(flags & BODY_PLATFORMER)) flags &= ~BODY_CONTACTS;
  const bool on_floor = flags & BODY_ON_FLOOR && body_index(world, platformer->floor) >= 0;
  *out = (carom_body_state){.floor_normal = on_floor ? platformer->floor_normal : vec(0, 0),
                            .wall_normal = flags & BODY_ON_WALL ? platformer->wall_normal : vec(0, 0),
                            .invincible_for = combat->invincible_for,
                            .knocked_back_for = combat->knocked_back_for,
                            .floor = on_floor ? platformer->floor : 0,
                            .on_floor = on_floor,
                            .on_wall = flags & BODY_ON_WALL,
                            .on_ceiling = flags & BODY_ON_CEILING,
                            .asleep = flags & BODY_ASLEEP};
  return CAROM_OK;
}

carom_status carom_body_get_cell(const carom_world *world, carom_body body, int32_t column, int32_t row,
                                 uint32_t *out) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  return out ? carom_shape_get_cell(world->cores[index].shape, column, row, out) : CAROM_INVALID_ARGUMENT;
}
