#include "core/world/sensing/presence.h"

#include "core/base/sort.h"
#include "core/base/tolerances.h"
#include "core/collision/cast.h"
#include "core/collision/distance.h"
#include "core/collision/sweep.h"

typedef struct tile_search {
  carom_pair_search search;
  carom_cast_input input;
  carom_world *world;
  bool backward;
} tile_search;

// `time` is -1 if they overlap from the start.
static bool add_stay(const tile_search *self, carom_tile tile, double time) {
  const carom_stay stay = {self->backward ? 2 : time, self->backward ? 1 - time : -1, tile};
  return CAROM_PUSH(self->world->sensors.stays, stay);
}

static bool try_tile(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  const tile_search *self = (const tile_search *)search;
  carom_difference d;
  carom_subtract(a, vec(0, 0), b, &d);
  if (carom_difference_distance(&d).distance < -self->input.slack) return add_stay(self, b->label.tile, -1);
  carom_piece_cast cast;
  const bool hits = self->input.length > CAROM_TINY &&
                    carom_cast_piece(&d, &self->input, &cast) == CAROM_CAST_HITS &&
                    carom_cast_is_in_range(&d, &self->input, &cast);
  return !hits || add_stay(self, b->label.tile, min_of(cast.time, 1));
}

bool carom_find_stays(carom_world *world, const carom_collider *a, const carom_collider *b, carom_vec delta,
                      double slack, bool per_tile, bool backward) {
  const carom_vec direction = carom_unit(delta);
  tile_search self = {carom_pair_search_of(a, one_obstacle(b)),
                      {delta, direction, vec_dot(delta, direction), slack, false},
                      world,
                      backward};
  if (per_tile) {
    self.search.delta = delta;
    self.search.visit = try_tile;
    return carom_each_pair(&self.search);
  }
  carom_shape_cast impact;
  return !carom_sweep_among(a, delta, one_obstacle(b), &(carom_sweep_rules){.slack = slack}, &impact) ||
         add_stay(&self, (carom_tile){0}, impact.inside ? -1 : impact.time);
}

static int64_t cell_of(carom_tile tile) { return tile.row * ((int64_t)1 << 32) + tile.column; }

static bool is_earlier_cell(const void *context, int32_t i, int32_t j) {
  const carom_stay *stays = context;
  return cell_of(stays[i].tile) < cell_of(stays[j].tile);
}

bool carom_merge_stays(carom_world *world) {
  carom_sensors *sensors = &world->sensors;
  const int32_t count = sensors->stays.count;
  if (count < 2) return true;
  if (!CAROM_RESERVE(sensors->stays, 2 * count) || !CAROM_RESERVE(sensors->order, count)) return false;
  carom_stay *merged = sensors->stays.items, *found = merged + count;
  int32_t *order = sensors->order.items, kept = 0;
  for (int32_t i = 0; i < count; i++) found[order[i] = i] = merged[i];
  carom_sort(order, count, is_earlier_cell, found);
  for (int32_t i = 0; i < count; i++) {
    const carom_stay *next = &found[order[i]];
    if (!kept || cell_of(merged[kept - 1].tile) != cell_of(next->tile)) merged[kept++] = *next;
    merged[kept - 1].first = min_of(merged[kept - 1].first, next->first);
    merged[kept - 1].last = max_of(merged[kept - 1].last, next->last);
  }
  sensors->stays.count = kept;
  return true;
}

bool carom_has_stay(const carom_world *world, carom_tile tile) {
  const carom_stay *stays = world->sensors.stays.items;
  for (int32_t low = 0, high = world->sensors.stays.count; low < high;) {
    const int32_t middle = (low + high) / 2;
    if (cell_of(stays[middle].tile) == cell_of(tile)) return stays[middle].tile.id == tile.id;
    if (cell_of(stays[middle].tile) < cell_of(tile))
      low = middle + 1;
    else
      high = middle;
  }
  return false;
}

// Of two sensors it is one that tells its tiles apart, or the one that is sensing already, or the older.
int32_t carom_sensor_of(const carom_world *world, int32_t i, int32_t j) {
  const int32_t bodies[] = {i, j};
  int ranks[2];
  for (int side = 0; side < 2; side++) {
    const int32_t body = bodies[side], other = bodies[!side];
    if (!(world->cores[other].flags & BODY_SENSOR)) return body;
    ranks[side] = 4 * senses_per_tile(world, body, world->cores[body].shape) +
                  2 * !!carom_find_relation(world, &(carom_relation){body, other, .kind = RELATION_SENSES}) +
                  (world->records[body].order < world->records[other].order);
  }
  return bodies[ranks[1] > ranks[0]];
}
