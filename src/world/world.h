// A world, as the rest of the core sees it. Bodies are named by index, which these calls trust.
//
// A restored world must go on exactly as the original would. So no result may depend on an address or on
// the state of the broad phase, and whatever can fail must be reserved before anything is changed.
#ifndef CAROM_WORLD_WORLD_H
#define CAROM_WORLD_WORLD_H

#include "base/check.h"
#include "base/memory.h"
#include "world/body.h"
#include "world/sensors.h"

typedef CAROM_ARRAY(int32_t) carom_indices;
typedef CAROM_ARRAY(uint64_t) carom_keys;
typedef CAROM_ARRAY(carom_posed) carom_poses;
typedef CAROM_ARRAY(const carom_shape *) carom_shapes;

typedef struct carom_pair {
  int32_t a, b;
} carom_pair;
typedef CAROM_ARRAY(carom_pair) carom_pairs;

typedef struct carom_held_shape {
  const carom_shape *shape; // NULL for a free place
  int32_t users;
} carom_held_shape;

// A contact as the last step left it, from which the next one starts. Any finite numbers are safe.
typedef struct carom_load {
  int32_t a, b;     // indices, perhaps of bodies that are gone; -1 in `b` is any solid, or the bounds
  float push, rub;  // the forces along the normal and across it
  int8_t normal[2]; // times 127
} carom_load;
typedef CAROM_ARRAY(carom_load) carom_loads;

// What a body was like before a move changed it.
typedef struct carom_change {
  carom_vec position, floor_normal;
  carom_body floor;
  int32_t index;
  uint32_t flags;
} carom_change;

// Lets moves be taken back.
typedef struct carom_journal {
  CAROM_ARRAY(carom_change) changes;
  int32_t first_note;
  bool failed; // memory ran out, so that all of it must be taken back
} carom_journal;

// A body that takes part in a shove.
typedef struct carom_passenger {
  carom_vec start; // once it has been pushed ahead: where that left it, less the shove
  int32_t index;
  int32_t support; // for a rider, the place in the list of what it rests on; otherwise -1
} carom_passenger;

struct carom_world {
  carom_world_def settings;
  char *layer_names[CAROM_MAX_LAYERS];
  int32_t layer_count;

  // By index. Adding a body may move these arrays, but not the parts that a record points to.
  carom_core *cores; // within `core_memory`
  char *core_memory;
  carom_record *records;
  uint64_t (*sets)[SET_COUNT]; // one row for every 64 indices
  int32_t index_count;         // every index that was ever used is below this
  int32_t capacity;
  carom_indices free_indices; // the last is taken first; it has room for `capacity`
  uint64_t next_order;

  carom_events events;
  carom_sensors sensors;
  carom_loads loads; // their order counts
  double clock;      // time that is not yet a whole step; not saved, since displays differ
  carom_shapes lent; // those that recent light snapshots refer to, each with a reference; not saved

  // These follow from the bodies.
  int32_t body_count, sensor_count, sleeper_count;
  carom_held_shape *shapes; // a hash table of the bodies' unedited shapes
  int32_t shape_count, shape_capacity;
  carom_indices stale; // the bodies whose `stale` is set; it has room for `capacity`
  struct carom_broad_phase *broad_phase;
  carom_pairs overlapping; // as of the last search for pairs

  // Working space and results of any one public call.
  carom_indices found;
  carom_poses poses;
  carom_keys keys;
  CAROM_ARRAY(carom_body) listed;
  CAROM_ARRAY(carom_hit) hits;
  carom_journal journal;
  CAROM_ARRAY(carom_passenger) passengers;
  struct carom_step *step;
  void (*free_step)(struct carom_step *step);
};

// ---- Handles -------------------------------------------------------------------------------------

CAROM_INLINE bool body_exists(const carom_world *world, int32_t index) {
  return (uint32_t)index < (uint32_t)world->index_count && world->cores[index].shape;
}

CAROM_INLINE carom_body body_handle(const carom_world *world, int32_t index) {
  return (uint64_t)world->records[index].generation << 32 | (uint32_t)index;
}

// -1 for 0 and for a stale handle.
CAROM_INLINE int32_t body_index(const carom_world *world, carom_body body) {
  const int32_t index = (int32_t)(uint32_t)body;
  return body_exists(world, index) && world->records[index].generation == body >> 32 ? index : -1;
}

// For public calls: these check `world` too.
carom_status carom_find_body(const carom_world *world, carom_body body, int32_t *index);
carom_status carom_check_indices(const carom_world *world, const int32_t *indices, int32_t count);
carom_status carom_list_handles(carom_world *world, const int32_t *indices, int32_t count,
                                carom_body_list *out);

// ---- Reading a body ------------------------------------------------------------------------------

CAROM_INLINE const carom_frame *body_frame(const carom_world *world, int32_t index) {
  const carom_frame *own = world->records[index].frame;
  return own ? own : &carom_default_frame;
}

CAROM_INLINE const carom_dynamics *body_dynamics(const carom_world *world, int32_t index) {
  const carom_dynamics *own = world->records[index].dynamics;
  return own ? own : &carom_default_dynamics;
}

CAROM_INLINE const carom_character *body_character(const carom_world *world, int32_t index) {
  const carom_character *own = world->records[index].character;
  return own ? own : &carom_default_character;
}

// These give the body a part of its own to write to, or NULL if there is no memory for it.
carom_frame *carom_own_frame(carom_world *world, int32_t index);
carom_dynamics *carom_own_dynamics(carom_world *world, int32_t index);
carom_character *carom_own_character(carom_world *world, int32_t index);

CAROM_INLINE int32_t body_parent(const carom_world *world, int32_t index) {
  return world->cores[index].flags & BODY_IN_FAMILY ? world->records[index].frame->parent : -1;
}

// Relative to its parent: what users call x and y.
CAROM_INLINE carom_vec body_local_position(const carom_world *world, int32_t index) {
  return body_parent(world, index) < 0 ? world->cores[index].position : world->records[index].frame->local;
}

CAROM_INLINE carom_transform body_transform(const carom_world *world, int32_t index) {
  const carom_core *core = &world->cores[index];
  if (!(core->flags & BODY_TRANSFORMED)) return transform_at(core->position);
  const carom_frame *frame = world->records[index].frame;
  return (carom_transform){core->position, frame->rotation, frame->global_scale, frame->mirror};
}

CAROM_INLINE carom_posed body_posed(const carom_world *world, int32_t index) {
  const carom_core *core = &world->cores[index];
  return (carom_posed){core->shape, body_transform(world, index), (core->flags & BODY_ONE_WAY) != 0};
}

// The same, for code that should be small.
carom_posed carom_body_posed(const carom_world *world, int32_t index);

// Never too small, but not exact.
CAROM_INLINE carom_box core_bounds(const carom_core *core) { return box_shift(core->extent, core->position); }

// Each accepts the other's layer, and they have different roots.
CAROM_INLINE bool bodies_meet(const carom_world *world, int32_t i, int32_t j) {
  const carom_core *a = &world->cores[i], *b = &world->cores[j];
  if (!(a->collides_with >> b->layer & b->collides_with >> a->layer & 1)) return false;
  return a->flags & b->flags & BODY_IN_FAMILY ? world->records[i].root != world->records[j].root : i != j;
}

// Visits `top` and all below it, parents first: start from `top`, and stop at -1. Siblings come in no
// lasting order.
int32_t carom_next_in_family(const carom_world *world, int32_t top, int32_t index);

// ---- Sets ----------------------------------------------------------------------------------------

CAROM_INLINE bool set_has(const carom_world *world, carom_set set, int32_t index) {
  return world->sets[index >> 6][set] >> (index & 63) & 1;
}

CAROM_INLINE void set_add(carom_world *world, carom_set set, int32_t index) {
  world->sets[index >> 6][set] |= (uint64_t)1 << (index & 63);
}

CAROM_INLINE void set_remove(carom_world *world, carom_set set, int32_t index) {
  world->sets[index >> 6][set] &= ~((uint64_t)1 << (index & 63));
}

// The lowest member that is `from` or more, or -1.
int32_t carom_set_next(const carom_world *world, carom_set set, int32_t from);
// All of the members, rising. False if there is no memory.
bool carom_set_list(const carom_world *world, carom_set set, carom_indices *out);
void carom_set_clear(carom_world *world, carom_set set);

// ---- Changing a body -----------------------------------------------------------------------------

CAROM_INLINE void mark_stale(carom_world *world, int32_t index) {
  if (world->cores[index].stale) return;
  world->cores[index].stale = true;
  world->stale.items[world->stale.count++] = index;
}

CAROM_INLINE void body_changed(carom_world *world, int32_t index) {
  set_add(world, SET_CHANGED_FOR_PAIRS, index);
  set_add(world, SET_CHANGED_FOR_SENSORS, index);
  mark_stale(world, index);
}

// The same, for code that should be small.
void carom_body_changed(carom_world *world, int32_t index);
void carom_place_family(carom_world *world, int32_t index, carom_vec position);

// Puts a body at `position`, relative to its parent, and brings its children along. It calls no hook and
// cannot fail. A teleport is body_teleport, in hooks.h.
CAROM_INLINE void body_place(carom_world *world, int32_t index, carom_vec position) {
  if (world->cores[index].flags & BODY_IN_FAMILY) {
    carom_place_family(world, index, position);
  } else {
    world->cores[index].position = position;
    body_changed(world, index);
  }
}

// ---- Building a world from stored state ----------------------------------------------------------
//
// In a new world: call carom_extend_indices. Then for each body call carom_give_shape, and write its
// position (in `frame->local` if it has a parent), flags, layer, mask, order and parts; a body that is
// mirrored or has a parent needs a frame. Write the generations, free indices and `next_order`. Call
// carom_derive_world, and after it write the sets that do not follow from the flags. The world can be
// destroyed at any point on the way, and two worlds can trade contents by plain assignment.

// Raises `index_count` to `count`. The new indices are unused, and are not put on the free list.
carom_status carom_extend_indices(carom_world *world, int32_t count);
// The body takes a reference to this shape or to an equal one, and lets go of any that it had. The shape may
// be an edited copy. False if there is no memory.
bool carom_give_shape(carom_world *world, int32_t index, const carom_shape *shape);
// The unedited shape with this hash, if some body has it.
const carom_shape *carom_held_shape_of(const carom_world *world, uint64_t hash);
// Checks every body's options and parent as adding it would, and works out all that follows from them.
carom_status carom_derive_world(carom_world *world);

#endif
