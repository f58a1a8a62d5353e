// One sensor may hold every other body, so a body's partners are a treap: a search tree in which each node
// outranks those below it. Ranks are hashes, which keeps it shallow in whatever order bodies come and go.
#include "core/world/sensor_pairs.h"

#include "core/world/handles.h"

int32_t carom_partner_below(const carom_world *world, int32_t body, int32_t limit) {
  int32_t found = -1;
  for (int32_t at = world->records[body].partners; at;) {
    const carom_partner_link *link = &world->sensors.links.items[at];
    if (link->partner < limit) found = link->partner;
    at = link->sides[link->partner < limit];
  }
  return found;
}

int32_t carom_find_partner(const carom_world *world, int32_t body, int32_t other) {
  const int32_t partner = carom_partner_below(world, body, 2 * other + 2);
  return partner >= 2 * other ? partner : -1;
}

// No two partners have the same.
static uint32_t rank_of(int32_t partner) {
  const uint32_t spread = (uint32_t)partner * 0x9e3779b1U;
  return (spread ^ spread >> 15) * 0x85ebca6bU;
}

// Makes one tree at `place` of two, of which the first has the lower partners.
static void join(carom_partner_link *links, int32_t *place, int32_t trees[2]) {
  while (trees[0] && trees[1]) {
    const bool side = rank_of(links[trees[1]].partner) > rank_of(links[trees[0]].partner);
    *place = trees[side];
    place = &links[*place].sides[!side];
    trees[side] = *place;
  }
  *place = trees[0] | trees[1];
}

// Shares a tree out between the two sides of `top`.
static void split(carom_partner_link *links, int32_t tree, carom_partner_link *top) {
  int32_t *ends[] = {&top->sides[0], &top->sides[1]};
  while (tree) {
    const bool side = links[tree].partner > top->partner;
    *ends[side] = tree;
    ends[side] = &links[tree].sides[!side];
    tree = *ends[side];
  }
  *ends[0] = *ends[1] = 0;
}

// Takes the partner out if it is there, and otherwise puts it in, for which there must be room.
static void toggle(carom_world *world, int32_t body, int32_t partner) {
  carom_sensors *sensors = &world->sensors;
  carom_partner_link *links = sensors->links.items;
  const uint32_t rank = rank_of(partner);
  int32_t *place = &world->records[body].partners;
  while (*place && rank_of(links[*place].partner) > rank)
    place = &links[*place].sides[partner > links[*place].partner];
  const int32_t old = *place;
  if (old && links[old].partner == partner) {
    join(links, place, links[old].sides);
    links[old].sides[0] = sensors->free_link;
    sensors->free_link = old;
    return;
  }
  *place = sensors->free_link ? sensors->free_link : ++sensors->links.count;
  carom_partner_link *link = &links[*place];
  if (sensors->free_link) sensors->free_link = link->sides[0];
  link->partner = partner;
  split(links, old, link);
}

static void toggle_pair(carom_world *world, int32_t sensor, int32_t body) {
  toggle(world, sensor, 2 * body);
  toggle(world, body, 2 * sensor + 1);
}

bool carom_pair_up(carom_world *world, int32_t sensor, int32_t body) {
  CAROM_ASSERT(carom_find_partner(world, sensor, body) < 0);
  if (!CAROM_RESERVE(world->sensors.links, world->sensors.links.count + 3)) return false;
  toggle_pair(world, sensor, body);
  return true;
}

static bool queue_sensor_event(carom_world *world, carom_event_type type, int32_t sensor, int32_t body,
                               double time) {
  return CAROM_PUSH(world->events.queue, (carom_event){.type = type,
                                                       .a = body_handle(world, sensor),
                                                       .b = body_handle(world, body),
                                                       .time = time});
}

bool carom_enter(carom_world *world, int32_t sensor, int32_t body, double time) {
  if (!queue_sensor_event(world, CAROM_ENTER, sensor, body, time)) return false;
  if (carom_pair_up(world, sensor, body)) return true;
  world->events.queue.count--;
  return false;
}

bool carom_leave(carom_world *world, int32_t body, int32_t partner, double time) {
  CAROM_ASSERT(carom_find_partner(world, body, partner_index(partner)) == partner);
  int32_t sensor = partner_index(partner), other = body;
  if (!partner_is_the_sensor(partner)) other = sensor, sensor = body;
  if (!queue_sensor_event(world, CAROM_LEAVE, sensor, other, time)) return false;
  toggle_pair(world, sensor, other);
  return true;
}

// Links are never given back, so going through earlier states needs no memory.
void carom_take_back_events(carom_world *world, int32_t count) {
  while (world->events.queue.count > count) {
    const carom_event *event = &world->events.queue.items[--world->events.queue.count];
    if (event->type <= CAROM_LEAVE)
      toggle_pair(world, (int32_t)(uint32_t)event->a, (int32_t)(uint32_t)event->b);
  }
}
