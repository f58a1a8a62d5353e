#include "world/overlaps.h"

#include <string.h>

// Where `other` is in the list, or would go.
static CAROM_NOINLINE int32_t place_for(const carom_partners *list, int32_t other) {
  int32_t low = 0, high = list->count;
  while (low < high) {
    const int32_t middle = (low + high) / 2;
    if (list->items[middle] < 2 * other) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

int32_t carom_find_partner(const carom_world *world, int32_t body, int32_t other) {
  const int32_t count = partner_count(world, body);
  if (!count) return -1;
  const int32_t place = place_for(&world->sensors.partners.items[body], other);
  return place < count && partner_at(world, body, place) == other ? place : -1;
}

// Takes the item out if it is there, and otherwise puts it in, for which there must be room.
static CAROM_NOINLINE void toggle(carom_partners *list, int32_t item) {
  const int32_t place = place_for(list, item / 2);
  int32_t *at = list->items + place;
  if (place < list->count && *at == item) {
    memmove(at, at + 1, (size_t)(--list->count - place) * sizeof *at);
  } else {
    memmove(at + 1, at, (size_t)(list->count++ - place) * sizeof *at);
    *at = item;
  }
}

static void toggle_pair(carom_world *world, int32_t sensor, int32_t body) {
  toggle(&world->sensors.partners.items[sensor], 2 * body);
  toggle(&world->sensors.partners.items[body], 2 * sensor + 1);
}

static CAROM_COLD bool make_room(carom_sensors *sensors, int32_t body) {
  if (!CAROM_RESERVE(sensors->partners, body + 1)) return false;
  while (sensors->partners.count <= body)
    sensors->partners.items[sensors->partners.count++] = (carom_partners){0};
  carom_partners *list = &sensors->partners.items[body];
  return CAROM_RESERVE(*list, list->count + 1);
}

bool carom_pair_up(carom_world *world, int32_t sensor, int32_t body) {
  if (!make_room(&world->sensors, sensor) || !make_room(&world->sensors, body)) return false;
  toggle_pair(world, sensor, body);
  return true;
}

static CAROM_COLD bool queue_crossing(carom_world *world, carom_event_type type, int32_t sensor, int32_t body,
                                      double time) {
  return CAROM_PUSH(world->events.queue, (carom_event){.type = type,
                                                       .a = body_handle(world, sensor),
                                                       .b = body_handle(world, body),
                                                       .time = time});
}

bool carom_enter(carom_world *world, int32_t sensor, int32_t body, double time) {
  if (!queue_crossing(world, CAROM_ENTER, sensor, body, time)) return false;
  if (carom_pair_up(world, sensor, body)) return true;
  world->events.queue.count--;
  return false;
}

CAROM_COLD bool carom_leave(carom_world *world, int32_t body, int32_t place, double time) {
  int32_t sensor = partner_at(world, body, place), other = body;
  if (!partner_is_the_sensor(world, body, place)) other = sensor, sensor = body;
  if (!queue_crossing(world, CAROM_LEAVE, sensor, other, time)) return false;
  toggle_pair(world, sensor, other);
  return true;
}

// Lists never shrink, so going back through their earlier states needs no memory.
CAROM_COLD void carom_take_back_events(carom_world *world, int32_t count) {
  while (world->events.queue.count > count) {
    const carom_event *event = &world->events.queue.items[--world->events.queue.count];
    if (event->type <= CAROM_LEAVE)
      toggle_pair(world, (int32_t)(uint32_t)event->a, (int32_t)(uint32_t)event->b);
  }
}

CAROM_COLD void carom_overlaps_free(carom_sensors *sensors) {
  for (int32_t i = 0; i < sensors->partners.count; i++) carom_free(sensors->partners.items[i].items);
  carom_free(sensors->partners.items);
  carom_free(sensors->near.items);
}
