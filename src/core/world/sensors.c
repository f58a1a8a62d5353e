#include "core/world/sensors.h"

#include "core/collision/sweep.h"
#include "core/world/family.h"
#include "core/world/quick_overlap.h"
#include "core/world/search.h"
#include "core/world/sensor_pairs.h"

static bool is_sensor(const carom_world *world, int32_t body) {
  return world->cores[body].flags & BODY_SENSOR;
}

// ---- Finding what is near ------------------------------------------------------------------------

// A short list beats the broad phase, which must first catch up with all that has moved. Making the list
// costs a pass over the set, so it is only done for enough bodies.
void carom_sensors_expect(carom_world *world, int32_t bodies) {
  carom_sensors *sensors = &world->sensors;
  sensors->few_count = 0;
  if (world->sensor_count > CAROM_FEW_SENSORS || world->index_count / 1024 > bodies) return;
  for (int32_t i = -1; sensors->few_count < world->sensor_count;)
    sensors->few[sensors->few_count++] = i = carom_set_next(world, SET_SENSOR, i + 1);
}

typedef struct finder {
  carom_world *world;
  int32_t body;
  bool failed;
} finder;

static bool can_pair(const carom_world *world, int32_t i, int32_t j) {
  const uint32_t a = world->cores[i].flags, b = world->cores[j].flags;
  return (a | b) & BODY_SENSOR && !(a & b & BODY_OBSTACLE_ONLY) && bodies_meet(world, i, j);
}

static void keep_near(void *context, int32_t other) {
  finder *find = context;
  if (can_pair(find->world, find->body, other)) find->failed |= !CAROM_PUSH(find->world->sensors.near, other);
}

// Lists the bodies that `body` could pair with on its way, in no lasting order.
static bool find_near(carom_world *world, int32_t body, carom_vec from, carom_vec delta) {
  carom_sensors *sensors = &world->sensors;
  const carom_core *core = &world->cores[body];
  const carom_box box = box_shift(core->extent, from);
  finder find = {world, body, false};
  sensors->near.count = 0;
  if (sensors->few_count && !is_sensor(world, body)) {
    const carom_box way = box_swept(box, delta);
    for (int32_t i = 0; i < sensors->few_count; i++)
      if (box_meets(way, core_bounds(&world->cores[sensors->few[i]]))) keep_near(&find, sensors->few[i]);
  } else {
    const carom_search search = {.box = box, .delta = delta, .layers = core->collides_with, .seeker = -1};
    carom_each_near(world, &search, keep_near, &find);
  }
  return !find.failed;
}

// ---- Legs ----------------------------------------------------------------------------------------

bool carom_sensors_travelled(carom_world *world, int32_t body, const carom_leg *leg) {
  if (!world->sensor_count || vec_equal(leg->from, leg->to)) return true;
  return CAROM_PUSH(world->events.notes, (carom_note){.traveller = body, .leg = *leg});
}

// Where `body` is when its ancestor `top` is at `position`, rounded just as the world would round it.
static carom_vec position_with(const carom_world *world, int32_t body, int32_t top, carom_vec position) {
  if (body == top) return position;
  const carom_frame *frame = world->records[body].frame;
  carom_transform parent = body_transform(world, frame->parent);
  parent.position = position_with(world, frame->parent, top, position);
  return transform_point(&parent, frame->local);
}

// The fraction of the way at which the body first overlaps the sensor: -1 if it does from the start, and 2 if
// it never does.
static double first_overlap(const carom_world *world, int32_t body, int32_t sensor, carom_vec from,
                            carom_vec to) {
  carom_collider colliders[2];
  for (int i = 0; i < 2; i++) colliders[i] = body_collider(world, i ? sensor : body);
  colliders[0].transform.position = from;
  const carom_sweep_rules rules = {0};
  carom_shape_cast impact;
  if (!carom_sweep_among(&colliders[0], vec_sub(to, from), one_obstacle(&colliders[1]), &rules, &impact))
    return 2;
  return impact.inside ? -1 : impact.time;
}

static double time_in(const carom_leg *leg, double fraction) {
  return clamp(leg->since + (leg->until - leg->since) * fraction, leg->since, leg->until);
}

// Sweeping back from the end finds where the body leaves. Unclear cases are left to the overlap test at the
// end of the step.
static bool cross(carom_world *world, int32_t sensor, int32_t body, const carom_leg *leg) {
  const bool was_in = carom_find_partner(world, body, sensor) >= 0;
  const double first = first_overlap(world, body, sensor, leg->from, leg->to);
  // A partner that starts outside was teleported, or is being carried along with the sensor.
  if (was_in ? first >= 0 : first > 1) return true;
  const double last = 1 - first_overlap(world, body, sensor, leg->to, leg->from);
  if (!was_in && last < 0) return true;
  if (!was_in && !carom_enter(world, sensor, body, time_in(leg, first))) return false;
  return last > 1 ||
         carom_leave(world, body, carom_find_partner(world, body, sensor), time_in(leg, max_of(first, last)));
}

bool carom_sensors_read_leg(carom_world *world, int32_t body, const carom_leg *leg) {
  const bool alone = !(world->cores[body].flags & BODY_IN_FAMILY);
  for (int32_t member = body; member >= 0; member = alone ? -1 : carom_next_in_family(world, body, member)) {
    if (world->cores[member].flags & (BODY_SENSOR | BODY_OBSTACLE_ONLY)) continue;
    const carom_leg own = {position_with(world, member, body, leg->from),
                           position_with(world, member, body, leg->to), leg->since, leg->until};
    if (!find_near(world, member, own.from, vec_sub(own.to, own.from))) return false;
    // Most bodies are clear of all sensors, and need no second look at the end of the step.
    if (!world->sensors.near.count && !has_partners(world, member) &&
        vec_equal(own.to, world->cores[member].position))
      set_remove(world, SET_CHANGED_FOR_SENSORS, member);
    for (int32_t i = 0; i < world->sensors.near.count; i++)
      if (!cross(world, world->sensors.near.items[i], member, &own)) return false;
  }
  return true;
}

// ---- Final overlap -------------------------------------------------------------------------------

// A pair is tested in one order whichever of the two changed, so the set of changes need not be saved.
static bool overlap(const carom_world *world, int32_t i, int32_t j) {
  return carom_bodies_overlap(world, min_int(i, j), max_int(i, j));
}

static bool was_judged(const carom_world *world, int32_t body, int32_t other) {
  return other < body && set_has(world, SET_CHANGED_FOR_SENSORS, other);
}

static bool settle(carom_world *world, int32_t body) {
  for (int32_t partner = ABOVE_PARTNERS; (partner = carom_partner_below(world, body, partner)) >= 0;) {
    const int32_t other = partner_index(partner);
    const int32_t sensor = partner_is_the_sensor(partner) ? other : body;
    if (was_judged(world, body, other)) continue;
    if (is_sensor(world, sensor) && can_pair(world, body, other) && overlap(world, body, other)) continue;
    if (!carom_leave(world, body, partner, 1)) return false;
  }
  if (!world->sensor_count || !world->cores[body].shape) return true;
  if (!find_near(world, body, world->cores[body].position, vec(0, 0))) return false;
  for (int32_t i = 0; i < world->sensors.near.count; i++) {
    const int32_t other = world->sensors.near.items[i];
    if (was_judged(world, body, other) || carom_find_partner(world, body, other) >= 0) continue;
    if (!overlap(world, body, other)) continue;
    // Of two sensors, the older one senses.
    const bool senses = !is_sensor(world, other) ||
                        (is_sensor(world, body) && world->records[body].order < world->records[other].order);
    if (!carom_enter(world, senses ? body : other, senses ? other : body, 1)) return false;
  }
  return true;
}

bool carom_sensors_settle(carom_world *world) {
  if (!world->sensor_count && !world->sensors.links.count) return true;
  for (int32_t body = -1; (body = carom_set_next(world, SET_CHANGED_FOR_SENSORS, body + 1)) >= 0;)
    if (!settle(world, body)) return false;
  return true;
}

// ---- Edits and removal ---------------------------------------------------------------------------

static void mark_changed(void *context, int32_t other) {
  const finder *find = context;
  if (can_pair(find->world, find->body, other)) set_add(find->world, SET_CHANGED_FOR_SENSORS, other);
}

void carom_sensors_edited(carom_world *world, int32_t body, const carom_box *area) {
  const carom_search search = {.box = *area, .layers = UINT32_MAX, .seeker = -1};
  finder find = {world, body, false};
  if (world->sensor_count) carom_each_near(world, &search, mark_changed, &find);
}

carom_status carom_sensors_removing(carom_world *world, const int32_t *bodies, int32_t count) {
  const int32_t queued = world->events.queue.count;
  for (int32_t i = 0; i < count; i++) {
    while (has_partners(world, bodies[i])) {
      if (carom_leave(world, bodies[i], carom_partner_below(world, bodies[i], ABOVE_PARTNERS), 1)) continue;
      carom_take_back_events(world, queued);
      return CAROM_OUT_OF_MEMORY;
    }
  }
  return CAROM_OK;
}
