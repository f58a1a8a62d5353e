// A world's life, settings and layer names.
#include "world/broad_phase.h"
#include "world/hooks.h"
#include "world/options.h"
#include "world/storage.h"

#include <string.h>

carom_world_def carom_default_world(void) {
  return (carom_world_def){.bounds = {-INFINITY, -INFINITY, INFINITY, INFINITY}};
}

static CAROM_COLD carom_status check_span(double low, double high) {
  if (low != -INFINITY) CAROM_TRY(carom_check_number(low));
  if (high != INFINITY) CAROM_TRY(carom_check_number(high));
  return low <= high ? CAROM_OK : CAROM_INVALID_ARGUMENT;
}

CAROM_COLD carom_status carom_world_configure(carom_world *world, const carom_world_def *def) {
  if (!world || !def) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_vec(def->gravity));
  CAROM_TRY(check_span(def->bounds.left, def->bounds.right));
  CAROM_TRY(check_span(def->bounds.top, def->bounds.bottom));
  const double *old = (const double *)&world->settings, *numbers = (const double *)def;
  for (size_t i = 0; i < sizeof *def / sizeof *numbers; i++) {
    if (numbers[i] != old[i]) carom_wake_all(world);
  }
  world->settings = *def;
  return CAROM_OK;
}

carom_status carom_world_settings(const carom_world *world, carom_world_def *out) {
  if (!world || !out) return CAROM_INVALID_ARGUMENT;
  *out = world->settings;
  return CAROM_OK;
}

static CAROM_COLD carom_status set_up(carom_world *world, const carom_world_def *def) {
  int32_t layer;
  CAROM_TRY(carom_world_configure(world, def));
  CAROM_TRY(carom_world_name_layer(world, "default", &layer));
  world->broad_phase = carom_broad_phase_create();
  return world->broad_phase ? CAROM_OK : CAROM_OUT_OF_MEMORY;
}

CAROM_COLD carom_status carom_world_create(const carom_world_def *def, carom_world **out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  carom_world *world = carom_alloc(1, sizeof *world);
  if (!world) return CAROM_OUT_OF_MEMORY;
  const carom_status status = set_up(world, def);
  if (status == CAROM_OK)
    *out = world;
  else
    carom_world_destroy(world);
  return status;
}

CAROM_COLD void carom_world_destroy(carom_world *world) {
  if (!world) return;
  if (world->step) world->free_step(world->step);
  carom_events_free(&world->events);
  for (int32_t i = 0; i < world->lent.count; i++) carom_shape_release(world->lent.items[i]);
  for (int32_t i = 0; i < world->index_count; i++) carom_clear_index(world, i);
  for (int32_t i = 0; i < world->layer_count; i++) carom_free(world->layer_names[i]);
  carom_broad_phase_destroy(world->broad_phase);
  void *const arrays[] = {world->core_memory,
                          world->records,
                          world->sets,
                          world->free_indices.items,
                          world->shapes,
                          world->sensors.links.items,
                          world->sensors.near.items,
                          world->stale.items,
                          world->found.items,
                          world->poses.items,
                          world->keys.items,
                          world->overlapping.items,
                          world->hits.items,
                          world->listed.items,
                          (void *)world->lent.items,
                          world->journal.changes.items,
                          world->passengers.items,
                          world->loads.items};
  for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) carom_free(arrays[i]);
  carom_free(world);
}

CAROM_COLD carom_status carom_world_name_layer(carom_world *world, const char *name, int32_t *out) {
  if (!world || !name || !out) return CAROM_INVALID_ARGUMENT;
  int32_t layer = 0;
  while (layer < world->layer_count && strcmp(world->layer_names[layer], name) != 0) layer++;
  if (layer == CAROM_MAX_LAYERS) return CAROM_LIMIT;
  if (layer == world->layer_count) {
    const size_t size = strlen(name) + 1;
    char *copy = carom_alloc(size, 1);
    if (!copy) return CAROM_OUT_OF_MEMORY;
    world->layer_names[world->layer_count++] = memcpy(copy, name, size);
  }
  *out = layer;
  return CAROM_OK;
}

const char *carom_world_layer_name(const carom_world *world, int32_t layer) {
  return world && layer >= 0 && layer < world->layer_count ? world->layer_names[layer] : NULL;
}

// Checks one body of a stored world, and links it to its parent.
static CAROM_COLD carom_status admit(carom_world *world, int32_t index) {
  carom_core *core = &world->cores[index];
  carom_frame *frame = world->records[index].frame;
  const int32_t parent = frame ? frame->parent : -1;
  if (parent != -1 && !body_exists(world, parent)) return CAROM_STALE_BODY;
  carom_body_def def;
  carom_read_options(world, index, &def);
  CAROM_TRY(carom_check_options(&def, core->shape));
  if (!carom_reserve_options(world, index, &def)) return CAROM_OUT_OF_MEMORY;
  if (parent >= 0) {
    if (!carom_own_frame(world, parent)) return CAROM_OUT_OF_MEMORY;
    frame->parent = -1;
    carom_set_parent(world, index, parent);
  }
  carom_count_body(world, index, 1);
  world->sleeper_count += (core->flags & BODY_ASLEEP) != 0;
  return CAROM_OK;
}

CAROM_COLD carom_status carom_derive_world(carom_world *world) {
  for (int32_t i = 0; i < world->index_count; i++) world->cores[i].flags &= ~(uint32_t)BODY_DERIVED;
  for (int32_t i = 0; i < world->index_count; i++) {
    if (world->cores[i].shape) CAROM_TRY(admit(world, i));
  }
  for (int32_t i = 0; i < world->index_count; i++) {
    if (!world->cores[i].shape || body_parent(world, i) >= 0) continue;
    if (world->cores[i].flags & BODY_IN_FAMILY)
      CAROM_TRY(carom_check_family(world, i, -1, world->records[i].frame->scale));
    carom_derive_family(world, i);
  }
  // A body that no root leads to is in a ring of parents.
  return world->stale.count == world->body_count ? CAROM_OK : CAROM_BAD_PARENT;
}
