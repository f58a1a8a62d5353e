#include "core/character/passengers.h"

#include "core/base/sort.h"
#include "core/character/floor.h"
#include "core/character/settle.h"
#include "core/character/slide.h"
#include "core/world/family.h"
#include "core/world/search.h"

static void destroy(void *passengers) {
  carom_free(((carom_passengers *)passengers)->items);
  carom_free(passengers);
}

bool carom_reserve_passengers(carom_world *world) {
  return carom_extend(&world->shove, sizeof(carom_passengers), destroy);
}

void carom_board(carom_world *world, int32_t index, int32_t support, uint32_t flag) {
  const carom_core *core = &world->cores[index];
  const carom_passenger passenger = {core->position, {0, 0}, box_centre(core_bounds(core)), index, support};
  if (carom_journal_check(world, CAROM_PUSH(*world_passengers(world), passenger)))
    world->cores[index].flags |= flag;
}

void carom_board_near(const carom_movement *movement, int32_t passenger, carom_vec delta, double margin,
                      uint32_t kinds, int32_t support) {
  carom_world *world = movement->world;
  carom_search search =
      search_around(world, world_passengers(world)->items[passenger].index, delta, margin + 0.5);
  search.skip = BODY_SENSOR | BODY_OBSTACLE_ONLY | BODY_ONE_WAY | BODY_RIDING | movement->skips;
  if (support >= 0) search.skip ^= BODY_ONE_WAY;
  if (!carom_journal_check(world, carom_gather(world, &search, &world->found))) return;
  for (int32_t i = 0; i < world->found.count; i++) {
    const int32_t index = world->found.items[i];
    const uint32_t flags = world->cores[index].flags;
    if (flags & kinds && !(flags & BODY_SHOVING) && body_parent(world, index) < 0)
      carom_board(world, index, support, BODY_RIDING);
  }
}

void carom_board_family(carom_world *world, int32_t top) {
  // Children come in no lasting order, so they are sorted.
  world->found.count = 0;
  for (int32_t i = top; i >= 0; i = carom_next_in_family(world, top, i)) {
    if (!(world->cores[i].flags & BODY_SENSOR)) carom_journal_check(world, CAROM_PUSH(world->found, i));
  }
  carom_sort(world->found.items, world->found.count, NULL, NULL);
  for (int32_t i = 0; i < world->found.count; i++)
    carom_board(world, world->found.items[i], -1, BODY_SHOVING);
}

void carom_board_riders(carom_movement *movement) {
  carom_world *world = movement->world;
  for (int32_t support = 0; support < world_passengers(world)->count; support++) {
    int32_t kept = world_passengers(world)->count;
    carom_board_near(movement, support, vec(0, 0), 0, BODY_PLATFORMER, support);
    for (int32_t i = kept; i < world_passengers(world)->count; i++) {
      carom_passenger passenger = world_passengers(world)->items[i];
      carom_mover mover;
      carom_shape_cast floor;
      carom_mover_begin(&mover, movement, passenger.index);
      carom_mover_use_passengers(&mover, support, 1);
      mover.dropping = false;
      if (world->cores[passenger.index].flags & BODY_DYNAMIC) carom_mover_free(&mover, CAROM_UNSINK_DEPTH);
      if (carom_mover_find_floor(&mover, &floor)) {
        passenger.pivot = floor.point;
        world_passengers(world)->items[kept++] = passenger;
      } else {
        world->cores[passenger.index].flags &= ~BODY_RIDING;
      }
    }
    world_passengers(world)->count = kept;
  }
}

void carom_mover_displace(carom_mover *mover, carom_vec delta) {
  carom_mover_drop_obstacles(mover);
  if (!carom_mover_unsink(mover)) return;
  carom_mover_travel(mover, delta, CAROM_SLIDE);
  mover->movement->wedged |= !carom_mover_settle(mover);
}

void carom_carry(carom_movement *movement, int32_t index, int32_t depth) {
  carom_world *world = movement->world;
  const carom_passenger *rider = world_passengers(world)->items;
  while (rider->index != index) rider++;
  const carom_passenger *support = &world_passengers(world)->items[rider->support];
  const carom_core *below = &world->cores[support->index];

  // Each rider in a stack needs its room on top of that of those below.
  carom_vec delta = movement->shove;
  const carom_passenger *lowest = rider;
  for (const carom_passenger *at = support; at->support >= 0;
       at = &world_passengers(world)->items[at->support]) {
    delta.y -= room_to_settle(movement);
    lowest = at;
  }
  delta = vec_add(delta, lowest->swing);
  // A rider that was held back holds back those on top of it.
  if (!(below->flags & (BODY_SHOVING | BODY_RIDING | BODY_HELD)))
    delta = vec_sub(below->position, support->start);
  delta.y -= room_to_settle(movement);

  const bool recorded = carom_journal_record(world, index);
  world->cores[index].flags &= ~BODY_RIDING;
  if (!recorded) return;
  world->cores[index].flags |= BODY_HELD;
  carom_mover mover;
  carom_mover_begin(&mover, movement, index);
  mover.depth = depth;
  carom_mover_displace(&mover, delta);
  carom_mover_place(&mover);
  world->cores[index].flags &= ~BODY_HELD;
}
