// A world's life, settings and layer names.
#include "core/world/world.h"

#include "core/base/check.h"
#include "core/world/broad_phase.h"
#include "core/world/sleep.h"
#include "core/world/storage.h"

#include <string.h>

carom_world_def carom_default_world(void) {
  return (carom_world_def){.bounds = {-INFINITY, -INFINITY, INFINITY, INFINITY}};
}

static carom_status check_span(double low, double high) {
  if (low != -INFINITY) CAROM_TRY(carom_check_number(low));
  if (high != INFINITY) CAROM_TRY(carom_check_number(high));
  return low <= high ? CAROM_OK : CAROM_INVALID_ARGUMENT;
}

carom_status carom_world_configure(carom_world *world, const carom_world_def *def) {
  if (!world || !def) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_vec(def->gravity));
  CAROM_TRY(check_span(def->bounds.left, def->bounds.right));
  CAROM_TRY(check_span(def->bounds.top, def->bounds.bottom));
  const carom_world_def *old = &world->settings;
  if (!vec_equal(def->gravity, old->gravity) || !box_equal(def->bounds, old->bounds) ||
      def->clamp_to_bounds != old->clamp_to_bounds)
    carom_wake_all(world);
  world->settings = *def;
  return CAROM_OK;
}

carom_status carom_world_settings(const carom_world *world, carom_world_def *out) {
  if (!world || !out) return CAROM_INVALID_ARGUMENT;
  *out = world->settings;
  return CAROM_OK;
}

static carom_status set_up(carom_world *world, const carom_world_def *def) {
  int32_t layer;
  CAROM_TRY(carom_world_configure(world, def));
  CAROM_TRY(carom_world_name_layer(world, "default", &layer));
  world->broad_phase = carom_broad_phase_create();
  return world->broad_phase ? CAROM_OK : CAROM_OUT_OF_MEMORY;
}

carom_status carom_world_create(const carom_world_def *def, carom_world **out) {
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

void carom_world_destroy(carom_world *world) {
  if (!world) return;
  const carom_extension extensions[] = {world->contacts, world->group, world->step};
  for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++)
    if (extensions[i].data) extensions[i].destroy(extensions[i].data);
  carom_events_free(&world->events);
  carom_clear_trails(world);
  for (int32_t i = 0; i < world->lent.count; i++) carom_shape_release(world->lent.items[i]);
  for (int32_t i = 0; i < world->index_count; i++) carom_clear_index(world, i);
  for (int32_t i = 0; i < world->layer_count; i++) carom_free(world->layer_names[i]);
  carom_broad_phase_destroy(world->broad_phase);
  carom_free(world->core_memory);
  carom_free(world->records);
  carom_free(world->sets);
  carom_free(world->free_indices.items);
  carom_free(world->shapes);
  carom_sensors_free(&world->sensors);
  carom_free(world->relations.links.items);
  carom_free(world->trails.entries.items);
  carom_free(world->touches.items);
  carom_free(world->stale.items);
  carom_free(world->found.items);
  carom_free(world->colliders.items);
  carom_free(world->keys.items);
  carom_free(world->overlapping.items);
  carom_free(world->hits.items);
  carom_free(world->listed.items);
  carom_free((void *)world->lent.items);
  for (int32_t i = 0; i < world->formers.count; i++) carom_shape_release(world->formers.items[i].shape);
  carom_free(world->formers.items);
  carom_free(world->waiting.items);
  carom_free(world->journal.changes.items);
  carom_free(world->motions.list.items);
  carom_free(world->motions.saved.items);
  carom_free(world->joints.records.items);
  carom_free(world->joints.free_indices.items);
  carom_free(world);
}

void *carom_extend(carom_extension *extension, size_t size, void (*destroy)(void *data)) {
  if (!extension->data) *extension = (carom_extension){carom_alloc(1, size), destroy};
  return extension->data;
}

carom_status carom_world_name_layer(carom_world *world, const char *name, int32_t *out) {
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
