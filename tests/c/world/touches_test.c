#include "support/arena.h"

TEST(contacts_name_each_tile_and_leave_out_a_body_that_is_ignored) {
  open_arena(0);
  const carom_body map = SOLID(tiles_from("##|", 16), .x = 0), hero = SOLID(box(12, 20), .x = 20, .y = -10);
  carom_touch_list list;
  CHECK_OK(carom_body_contacts(arena, hero, &list));
  CHECK_EQUAL(list.count, 2);
  for (int32_t i = 0; i < list.count; i++) {
    const carom_touch *touch = &list.items[i];
    CHECK(touch->body == map && touch->tile.column == i && touch->part == -1);
    CHECK(touch->distance == 0 && touch->normal.y == -1);
  }
  CHECK_OK(carom_body_ignore(arena, map, hero, true));
  CHECK_OK(carom_body_contacts(arena, hero, &list));
  CHECK_EQUAL(list.count, 0);
}

TEST(the_calls_that_touch_and_ask_refuse_bad_arguments) {
  open_arena(0);
  const carom_body hero = SOLID(circle(1), .x = 0);
  const carom_placed probe = carom_place(circle(1), 0, 0);
  const carom_filter odd = {.one_way = CAROM_SKIP_ONE_WAY + 1};
  carom_nearest nearest;
  carom_hit_list hits;
  carom_shape *shape;
  CHECK_STATUS(carom_body_contacts(arena, hero, NULL), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_body_ignore(arena, hero, hero, true), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_body_ignore(arena, hero, hero + 1, true), CAROM_STALE_BODY);
  CHECK_STATUS(carom_world_nearest(arena, &probe, -1, NULL, &nearest), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_world_sweep_all(arena, &probe, vec(1, 0), &odd, &hits), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_make_sector(1, 0, NAN, &shape), CAROM_INVALID_ARGUMENT);
}

TEST(a_game_that_never_steps_keeps_its_touches_and_tiles_paired) {
  open_arena(0);
  SOLID(tiles_from("###|", 10), .sensor = true, .per_tile = true);
  SOLID(rect_between(27, 0, 40, 10), .layer = 1, .collides_with = 4);
  const carom_body hero = SOLID(box(2, 2), .x = -5, .y = 5, .layer = 2, .report_touches = true);
  for (int i = 0; i < 20001; i++)
    CHECK_OK(carom_body_move(arena, hero, vec(i % 2 ? -31 : 40, 0), CAROM_STOP, false, NULL));
  carom_event_list events;
  CHECK_OK(carom_world_step(arena, 1, &events));
  CHECK(events.count < 25000);
  int open[4] = {0};
  for (int32_t i = 0; i < events.count; i++) {
    const carom_event *event = &events.items[i];
    if (event->type <= CAROM_LEAVE && event->b != hero) continue;
    int *own = &open[event->type <= CAROM_LEAVE ? event->tile.column : 3];
    *own += event->type == CAROM_ENTER || event->type == CAROM_TOUCH ? 1 : -1;
    CHECK(*own == 0 || *own == 1);
  }
  CHECK(!open[0] && !open[1] && open[2] && open[3]);
}
