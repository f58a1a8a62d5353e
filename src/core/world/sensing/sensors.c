#include "core/world/sensing/sensors.h"

#include "core/base/tolerances.h"
#include "core/world/quick_overlap.h"
#include "core/world/search.h"
#include "core/world/sensing/presence.h"
#include "core/world/sensing/relative_motion.h"
#include "core/world/sensing/touches.h"
#include "core/world/sets.h"

// ---- Finding what is near ------------------------------------------------------------------------

// A short list beats the broad phase, which must first catch up with all that has moved. Making the list
// costs a pass over the set, so it is only done for enough bodies.
static void list_few_watchers(carom_world *world, int32_t bodies) {
  carom_sensors *sensors = &world->sensors;
  sensors->few_count = 0;
  if (world->watcher_count > CAROM_FEW_WATCHERS || world->index_count / 1024 > bodies) return;
  for (int32_t i = -1; sensors->few_count < world->watcher_count; sensors->few_count++) {
    sensors->few[sensors->few_count] = i = carom_set_next(world, SET_WATCHER, i + 1);
    sensors->few_boxes[sensors->few_count] = carom_trail_box(world, i);
  }
}

static bool uses_few(const carom_world *world, int32_t body) {
  return world->sensors.few_count && !(world->cores[body].flags & BODY_WATCHES);
}

typedef struct finder {
  carom_world *world;
  int32_t body;
  bool failed;
} finder;

static bool either_has(const carom_world *world, int32_t i, int32_t j, uint32_t flags) {
  return (world->cores[i].flags | world->cores[j].flags) & flags;
}

static void keep_near(void *context, int32_t other) {
  finder *find = context;
  if (either_has(find->world, find->body, other, BODY_WATCHES))
    find->failed |= !CAROM_PUSH(find->world->sensors.near, other);
}

// Lists, in no lasting order, all in the box that may watch the body or be watched by it, and some more.
static bool find_near(carom_world *world, int32_t body, carom_box box, uint32_t layers) {
  carom_sensors *sensors = &world->sensors;
  finder find = {world, body, false};
  sensors->near.count = 0;
  if (uses_few(world, body)) {
    for (int32_t i = 0; i < sensors->few_count; i++)
      if (box_meets(box, sensors->few_boxes[i])) keep_near(&find, sensors->few[i]);
  } else {
    carom_each_near(world, &(carom_search){.box = box, .layers = layers, .seeker = -1}, keep_near, &find);
  }
  return !find.failed;
}

// ---- Trails --------------------------------------------------------------------------------------

// How far its trail goes beyond the bounds that the broad phase knows.
static double reach_of(const carom_world *world, int32_t body) {
  const carom_box trail = carom_trail_box(world, body), bounds = core_bounds(&world->cores[body]);
  const carom_vec reach =
      vec_max(vec_sub(box_low(bounds), box_low(trail)), vec_sub(box_high(trail), box_high(bounds)));
  return max_of(reach.x, reach.y);
}

bool carom_trails_may_cross(const carom_world *world, int32_t i, int32_t j) {
  return either_has(world, i, j, BODY_SENSOR) &&
         box_meets(carom_trail_box(world, i), carom_trail_box(world, j));
}

static bool may_cross(const carom_world *world, int32_t body, carom_box box, int32_t other) {
  return either_has(world, body, other, BODY_SENSOR) && box_meets(box, carom_trail_box(world, other)) &&
         bodies_are_separate(world, body, other);
}

static bool compare(carom_world *world, int32_t i, int32_t j) {
  const int32_t sensor = carom_sensor_of(world, i, j);
  return carom_compare_trails(world, sensor, i + j - sensor);
}

// Either body may have been on other layers earlier.
static uint32_t layers_for(const carom_world *world, int32_t body) {
  return world->trails.has_changes ? UINT32_MAX : world->cores[body].collides_with;
}

// Of two bodies with trails, the one with the longer reach is sure to find the other, so the pair is left to
// it.
static bool is_left_to(const carom_world *world, int32_t other, int32_t body, double reach) {
  if (uses_few(world, body) || !world->records[other].trail) return false;
  const double others = uses_few(world, other) ? INFINITY : reach_of(world, other);
  return others > reach || (others == reach && other > body);
}

// The body whose trail ends with this entry, or -1.
static int32_t body_ending_at(const carom_world *world, int32_t place) {
  const int32_t body = world->trails.entries.items[place].body;
  return world->records[body].trail == place + 1 ? body : -1;
}

bool carom_sensors_judge_all(carom_world *world) {
  list_few_watchers(world, world->trails.entries.count);
  for (int32_t place = 0; place < world->trails.entries.count; place++) {
    const int32_t body = body_ending_at(world, place);
    if (body < 0) continue;
    const carom_box box = carom_trail_box(world, body);
    const double reach = uses_few(world, body) ? 0 : reach_of(world, body);
    if (!find_near(world, body, box_grow(box, min_of(reach, CAROM_FAR) + CAROM_SKIN),
                   layers_for(world, body)))
      return false;
    const carom_box beside = box_grow(core_bounds(&world->cores[body]), CAROM_SKIN);
    bool is_alone = true;
    for (int32_t i = 0; i < world->sensors.near.count; i++) {
      const int32_t other = world->sensors.near.items[i];
      is_alone &= other == body || !box_meets(beside, core_bounds(&world->cores[other]));
      if (may_cross(world, body, box, other) && !is_left_to(world, other, body, reach) &&
          !compare(world, body, other))
        return false;
    }
    // Most bodies are clear of all watchers, and need no second look at the end of the step.
    if (is_alone && !world->records[body].relations) set_remove(world, SET_CHANGED_FOR_SENSORS, body);
  }
  return true;
}

bool carom_sensors_judge_body(carom_world *world, int32_t body) {
  const carom_trail_entry *last = carom_last_entry(world, body);
  if (!world->trails.taken || (last && last->kind == TRAIL_START && last->call == world->events.call))
    return true;
  list_few_watchers(world, world->trails.entries.count);
  const carom_box box = carom_trail_box(world, body);
  if (!find_near(world, body, box, layers_for(world, body))) return false;
  // The broad phase knows nothing of trails, so all that have one are tried.
  const int32_t found = world->sensors.near.count,
                trailed = uses_few(world, body) ? 0 : world->trails.entries.count;
  for (int32_t i = 0; i < found + trailed; i++) {
    const int32_t other = i < found ? world->sensors.near.items[i] : body_ending_at(world, i - found);
    if (other < 0 || (i < found && trailed && world->records[other].trail)) continue;
    if (may_cross(world, body, box, other) && !compare(world, body, other)) return false;
  }
  return true;
}

// ---- Final overlap -------------------------------------------------------------------------------

static bool can_pair(const carom_world *world, int32_t i, int32_t j) {
  return !(world->cores[i].flags & world->cores[j].flags & BODY_OBSTACLE_ONLY) && bodies_meet(world, i, j);
}

// A pair is tested in one order whichever of the two changed, so the set of changes need not be saved.
static bool find_overlap(carom_world *world, int32_t sensor, int32_t body) {
  const carom_collider a = body_collider(world, body), b = body_collider(world, sensor);
  if (senses_per_tile(world, sensor, b.shape))
    return carom_find_stays(world, &a, &b, vec(0, 0), 0, true, false) && carom_merge_stays(world);
  return !carom_bodies_overlap(world, min_int(sensor, body), max_int(sensor, body)) ||
         CAROM_PUSH(world->sensors.stays, (carom_stay){-1, 2, {0}});
}

static bool settle_pair(carom_world *world, int32_t i, int32_t j) {
  const bool meet = can_pair(world, i, j), senses = either_has(world, i, j, BODY_SENSOR);
  const int32_t sensor = meet && senses ? carom_sensor_of(world, i, j) : -1, body = i + j - sensor;
  world->sensors.stays.count = 0;
  if (sensor >= 0 && !find_overlap(world, sensor, body)) return false;
  carom_event event = {.call = world->events.call, .time = 1};
  for (carom_relation_cursor open = carom_relations_of(i, j); carom_next_relation(world, &open);) {
    const bool holds = open.at.a == sensor && carom_has_stay(world, open.at.tile);
    if (open.at.kind == RELATION_SENSES && !holds && !carom_report_relation(world, open.at, event))
      return false;
  }
  event.call++;
  for (int32_t k = 0; k < world->sensors.stays.count; k++) {
    const carom_relation relation = {sensor, body, RELATION_SENSES, world->sensors.stays.items[k].tile};
    if (!carom_find_relation(world, &relation) && !carom_report_relation(world, relation, event))
      return false;
  }
  return carom_settle_touch(world, i, j, meet && !senses) && carom_settle_touch(world, j, i, meet && !senses);
}

static bool was_settled(const carom_world *world, int32_t body, int32_t other) {
  return other < body && set_has(world, SET_CHANGED_FOR_SENSORS, other);
}

static bool settle(carom_world *world, int32_t body) {
  const carom_core *core = &world->cores[body];
  const carom_box box = box_grow(core_bounds(core), CAROM_SKIN);
  world->sensors.near.count = 0;
  if (world->watcher_count && core->shape && !find_near(world, body, box, core->collides_with)) return false;
  // Those that it has a relation with come last, wherever they are.
  int32_t *near = world->sensors.near.items, count = 0;
  for (int32_t i = 0; i < world->sensors.near.count; i++) {
    if (!box_meets(box, core_bounds(&world->cores[near[i]]))) continue;
    carom_relation_cursor open = carom_relations_of(body, near[i]);
    if (!carom_next_relation(world, &open)) near[count++] = near[i];
  }
  world->sensors.near.count = count;
  carom_relation_cursor open = carom_relations_of(body, -1);
  for (int32_t last = -1, left = world->records[body].watched; left && carom_next_relation(world, &open);) {
    const int32_t other = open.at.a + open.at.b - body;
    if (open.at.kind == RELATION_IGNORES) continue;
    if (other != last && !CAROM_PUSH(world->sensors.near, last = other)) return false;
    left--;
  }
  for (int32_t i = 0; i < world->sensors.near.count; i++) {
    const int32_t other = world->sensors.near.items[i];
    if (other != body && !was_settled(world, body, other) && !settle_pair(world, body, other)) return false;
  }
  return true;
}

bool carom_sensors_settle(carom_world *world) {
  if (!world->watcher_count && !world->relations.links.count) return true;
  list_few_watchers(world, world->index_count);
  for (int32_t body = -1; (body = carom_set_next(world, SET_CHANGED_FOR_SENSORS, body + 1)) >= 0;)
    if (!settle(world, body)) return false;
  return true;
}

void carom_sensors_free(carom_sensors *sensors) {
  carom_free(sensors->near.items);
  carom_free(sensors->order.items);
  carom_free(sensors->stays.items);
  for (int i = 0; i < 2; i++) carom_free(sensors->timed[i].items);
}
