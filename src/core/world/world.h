// A world, as the rest of the core sees it. Bodies are named by index, which these calls trust.
//
// A restored world must go on exactly as the original would. So no result may depend on an address or on
// the state of the broad phase, and whatever can fail must be reserved before anything is changed.
#ifndef CAROM_WORLD_WORLD_H
#define CAROM_WORLD_WORLD_H

#include "core/base/assertions.h"
#include "core/base/box.h"
#include "core/shapes/collider.h"
#include "core/world/body.h"
#include "core/world/joints.h"
#include "core/world/journal.h"
#include "core/world/motions.h"
#include "core/world/sensing/relations.h"
#include "core/world/sensing/sensors.h"

typedef CAROM_ARRAY(int32_t) carom_indices;
typedef CAROM_ARRAY(uint64_t) carom_keys;
typedef CAROM_ARRAY(carom_collider) carom_colliders;
typedef CAROM_ARRAY(const carom_shape *) carom_shapes;

typedef struct carom_pair {
  int32_t a, b;
} carom_pair;
typedef CAROM_ARRAY(carom_pair) carom_pairs;

typedef struct carom_held_shape {
  const carom_shape *shape; // NULL for a free place
  int32_t users;
} carom_held_shape;

// State that a higher folder keeps in the world, and creates when it first needs it.
typedef struct carom_extension {
  void *data; // NULL until then
  void (*destroy)(void *data);
} carom_extension;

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
  carom_relations relations;
  carom_trails trails;
  carom_motions motions;
  carom_joints joints;
  CAROM_ARRAY(carom_placed) formers; // by index; see formers.h
  carom_extension contacts;          // dynamics/contacts/cache.h
  double clock;                      // time that is not yet a whole step; not saved, since displays differ
  carom_shapes lent; // those that recent light snapshots refer to, each with a reference; not saved

  // These follow from the bodies.
  int32_t body_count, sensor_count, watcher_count, sleeper_count;
  carom_held_shape *shapes; // a hash table of the bodies' unedited shapes
  int32_t shape_count, shape_capacity;
  carom_indices stale; // the bodies whose `stale` is set; it has room for `capacity`
  struct carom_broad_phase *broad_phase;
  carom_pairs overlapping; // as of the last search for pairs

  // Working space and results of any one public call.
  carom_indices found, waiting;
  carom_colliders colliders;
  carom_keys keys;
  CAROM_ARRAY(carom_body) listed;
  CAROM_ARRAY(carom_hit) hits;
  CAROM_ARRAY(carom_touch) touches;
  carom_sensors sensors;
  carom_journal journal;
  carom_extension group, step;
};

// The extension's data, which starts as `size` zeros. NULL if there is no memory.
void *carom_extend(carom_extension *extension, size_t size, void (*destroy)(void *data));

// ---- Reading a body ------------------------------------------------------------------------------

static inline int32_t body_parent(const carom_world *world, int32_t index) {
  return world->cores[index].flags & BODY_IN_FAMILY ? world->records[index].frame->parent : -1;
}

// Relative to its parent: what users call x and y.
static inline carom_vec body_local_position(const carom_world *world, int32_t index) {
  return body_parent(world, index) < 0 ? world->cores[index].position : world->records[index].frame->local;
}

static inline carom_transform body_transform(const carom_world *world, int32_t index) {
  const carom_core *core = &world->cores[index];
  if (!(core->flags & BODY_TRANSFORMED)) return transform_at(core->position);
  const carom_frame *frame = world->records[index].frame;
  return (carom_transform){core->position, frame->rotation, frame->global_scale, frame->mirror};
}

static inline carom_collider body_collider(const carom_world *world, int32_t index) {
  CAROM_ASSERT(world->cores[index].shape);
  const carom_core *core = &world->cores[index];
  return (carom_collider){core->shape, body_transform(world, index), (core->flags & BODY_ONE_WAY) != 0};
}

// Never too small, but not exact.
static inline carom_box core_bounds(const carom_core *core) {
  return box_shift(core->extent, core->position);
}

// The flags of the bodies that are no obstacles to it: a one-way body is not blocked by those that pass
// through it.
static inline uint32_t obstacles_passed_by(const carom_core *core) {
  return core->flags & BODY_ONE_WAY ? BODY_PLATFORMER | BODY_WALKS | BODY_DYNAMIC : 0;
}

// They have different roots, do not ignore each other, and no joint keeps them from meeting.
static inline bool bodies_are_separate(const carom_world *world, int32_t i, int32_t j) {
  const uint32_t shared = world->cores[i].flags & world->cores[j].flags;
  if (shared & BODY_JOINTED && carom_are_joined_apart(world, i, j)) return false;
  if (shared & BODY_MAY_IGNORE && carom_ignores(world, i, j)) return false;
  return shared & BODY_IN_FAMILY ? world->records[i].root != world->records[j].root : i != j;
}

// They are separate, and each accepts the other's layer.
static inline bool bodies_meet(const carom_world *world, int32_t i, int32_t j) {
  const carom_core *a = &world->cores[i], *b = &world->cores[j];
  return a->collides_with >> b->layer & b->collides_with >> a->layer & 1 && bodies_are_separate(world, i, j);
}

#endif
