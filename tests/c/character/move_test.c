#include "support/level.h"

TEST(a_move_into_nothing_goes_exactly_where_it_was_asked) {
  new_level();
  const carom_body body = put(circle(3), .x = 0.1, .y = 0.7);
  const carom_move result = move(body, 0.2, -1e-12);
  CHECK_VEC(result.position, 0.1 + 0.2, 0.7 - 1e-12, 0);
  CHECK(result.hits.count == 0 && !result.started_inside);
}

TEST(a_slide_lists_its_hits_in_order_with_times_of_the_whole_move) {
  new_level();
  const carom_body floor = wall(-100, 20, 100, 30), side = wall(60, -100, 70, 20), body = wall(0, 0, 10, 10);
  const carom_move result = move(body, 100, 40);
  CHECK_EQUAL(result.hits.count, 2);
  const carom_hit *hits = result.hits.items;
  CHECK(hits[0].body == floor && hits[1].body == side);
  CHECK_EQUAL(hits[0].time, 0.25);
  CHECK_NEAR(hits[1].time, 0.5, 1e-15);
  CHECK_VEC(hits[0].normal, 0, -1, 0);
  CHECK_VEC(hits[0].point, 30, 20, 0);
  CHECK_VEC(hits[1].normal, -1, 0, 0);
  CHECK_BOUNDS(body, 50, 10, 60, 20);
}

TEST(each_response_ends_where_it_should) {
  const carom_vec ends[] = {{40, 12}, {24, 12}, {40, 4}, {0, 0}};
  for (int32_t number = 0; number < FIGURE_COUNT; number++) {
    for (carom_response response = CAROM_SLIDE; response <= CAROM_UNDO; response++) {
      describe_trial("figure %d, response %d", number, response);
      new_level();
      wall(-100, 20, 100, 30);
      const carom_move result = move_with(put(figure(number), .x = 0), 40, 20, response);
      CHECK_VEC(result.position, ends[response].x, ends[response].y, 1e-12);
      CHECK_EQUAL(result.hits.count, 1);
      CHECK_NEAR(result.hits.items[0].time, 0.6, 1e-12);
    }
  }
}

TEST(a_bounce_reflects_all_that_is_left_however_often) {
  new_level();
  wall(-10, -50, 0, 50);
  wall(20, -50, 30, 50);
  const carom_move result = move_with(put(box(10, 10), .x = 10), 5002, 0, CAROM_BOUNCE);
  CHECK_EQUAL(result.hits.count, 500);
  CHECK_VEC(result.position, 12, 0, 1e-9);
}

TEST(a_bounce_in_a_gap_of_its_own_size_goes_along_the_gap) {
  new_level();
  wall(-10, -50, 0, 50);
  wall(10, -50, 20, 50);
  CHECK_POINT(move_with(put(box(10, 10), .x = 5), 3, 7, CAROM_BOUNCE).position, 5, 7, 0);
}

TEST(a_dry_run_gives_the_same_answer_and_changes_nothing) {
  new_level();
  wall(-100, 10, 100, 20);
  put_box(12, 0, 14, 10, .sensor = true);
  put_box(20, 0, 30, 10, .pushable = true);
  const carom_body body = put_box(0, 0, 10, 10, .platformer = true, .report_hits = true);
  count_events(CAROM_HIT, NULL);
  uint64_t before, after;
  carom_move dry;
  CHECK_OK(carom_world_hash(level, &before));
  CHECK_OK(carom_body_move(level, body, vec(30, 1), CAROM_SLIDE, true, &dry));
  CHECK_OK(carom_world_hash(level, &after));
  CHECK(before == after);
  const carom_move real = move(body, 30, 1);
  CHECK_VEC(dry.position, 35, 5, 0);
  CHECK(vec_equal(dry.position, real.position) && dry.hits.count == real.hits.count);
}

TEST(a_body_enters_a_gap_of_exactly_its_own_size) {
  new_level();
  wall(0, 50, 32, 114);
  wall(48, 50, 80, 114);
  const carom_body body = wall(32, 20, 48, 36);
  CHECK_EQUAL(move(body, 0, 60).hits.count, 0);
  CHECK_BOUNDS(body, 32, 80, 48, 96);
}

TEST(a_gap_that_is_a_hair_too_narrow_is_not_entered) {
  new_level();
  const carom_body left = wall(0, 50, 32, 114), right = wall(48 - 2e-7, 50, 80, 114),
                   body = wall(32, 20, 48, 36);
  move(body, 0, 60);
  CHECK_EQUAL(bounds_of(body).bottom, 50);
  CHECK(gap_between(body, left) >= 0 && gap_between(body, right) >= 0);
}

TEST(corners_that_touch_block_only_a_move_into_them_which_slides_along_x) {
  new_level();
  wall(10, 0, 30, 20);
  const carom_body leaving = put_box(0, 20, 10, 30, .layer = 1, .collides_with = 1);
  const carom_body entering = put_box(0, 20, 10, 30, .layer = 1, .collides_with = 1);
  CHECK_EQUAL(move(leaving, -4, -6).hits.count, 0);
  CHECK_BOUNDS(leaving, -4, 14, 6, 24);
  CHECK_EQUAL(move(entering, 5, -5).hits.items[0].time, 0);
  CHECK_BOUNDS(entering, 5, 20, 15, 30);
}

TEST(a_circle_rests_in_a_wedge_whichever_wall_came_first) {
  for (int32_t side = -1; side <= 1; side += 2) {
    new_level();
    put(segment(100, 0, 20, 60 * side), .x = 0);
    put(segment(100, 0, 20, -60 * side), .x = 0);
    const carom_body body = put(circle(6), .x = 50);
    for (int32_t i = 0; i < 10; i++) move(body, 5, 0);
    const carom_vec rest = position_of(body);
    CHECK_VEC(rest, 90, 0, 1e-9);
    for (int32_t i = 0; i < 50; i++) CHECK(vec_equal(move(body, 5, 0).position, rest));
  }
}

TEST(a_body_that_starts_inside_takes_the_shortest_way_out_and_then_moves) {
  new_level();
  const carom_body body = wall(20, 25, 30, 35);
  wall(0, 0, 60, 60);
  const carom_move result = move(body, -2, 0);
  CHECK(result.started_inside && result.hits.count == 0);
  CHECK_BOUNDS(body, -12, 25, -2, 35);
}

TEST(the_way_out_leads_past_solids_that_the_body_did_not_touch) {
  new_level();
  for (int32_t y = 0; y < 160; y += 16) {
    for (int32_t x = 0; x < 160; x += 16) wall(x, y, x + 16, y + 16);
  }
  const carom_body body = put(box(4, 4), .x = 72, .y = 56);
  CHECK(move_with(body, 0, 5, CAROM_UNDO).started_inside);
  CHECK_AT(body, 72, -2);
}

TEST(faces_that_are_nearly_flush_neither_snag_nor_leave_an_overlap) {
  for (int32_t number = 0; number < FIGURE_COUNT; number++) {
    describe_trial("figure %d", number);
    new_level();
    carom_body tiles[12];
    for (int32_t i = 0; i < 12; i++) tiles[i] = wall(16 * i, 100 - (i % 2) * 4e-7, 16 * i + 16, 116);
    const carom_body body = put(figure(number), .x = 8, .y = 90);
    for (int32_t i = 1; i <= 50; i++) {
      CHECK_NEAR(move(body, 3, 2).position.x, 8 + 3 * i, 1e-2);
      for (int32_t k = 0; k < 12; k++) CHECK(gap_between(body, tiles[k]) >= 0);
    }
  }
}

TEST(a_point_stops_just_short_of_a_line_and_never_crosses_it) {
  const double offsets[] = {0, 1e6, 9e8};
  for (int32_t trial = 0; trial < 60; trial++) {
    describe_trial("trial %d", trial);
    new_level();
    const double at = offsets[trial % 3], slope = trial < 3 ? 0 : random_between(-2, 2);
    const carom_body line = put(segment(-1000, -1000 * slope, 1000, 1000 * slope), .x = at, .y = at);
    const carom_body body = put(point_shape(), .x = at, .y = at - 4);
    move(body, 0, 4);
    for (int32_t i = 0; i < 100; i++) {
      const double dx = random_between(-3, 3);
      const carom_vec end = move(body, dx, dx * slope + (i % 4 == 3)).position;
      CHECK(end.y - at < (end.x - at) * slope);
      if (i % 4 == 3) CHECK_TOUCHING(body, line);
    }
  }
}

TEST(sensors_and_bodies_on_other_layers_never_block) {
  new_level();
  const carom_body sensor = put_box(20, 0, 30, 10, .sensor = true), body = wall(0, 0, 10, 10);
  put_box(40, 0, 50, 10, .layer = 1, .collides_with = 2);
  CHECK_EQUAL(move(body, 100, 0).hits.count, 0);
  CHECK_EQUAL(count_events(CAROM_LEAVE, NULL), 1);
  CHECK_POINT(move(sensor, 200, 0).position, 225, 5, 0);
}

TEST(children_follow_their_parent_and_do_not_block_it) {
  new_level();
  wall(50, -50, 60, 50);
  const carom_body parent = put(box(10, 10), .x = 0), child = put(box(10, 10), .x = 8, .parent = parent);
  CHECK(!move(parent, 100, 0).started_inside);
  CHECK_AT(parent, 45, 0);
  CHECK_AT(child, 53, 0);
}

TEST(a_child_moves_in_world_space) {
  new_level();
  wall(50, -50, 60, 50);
  const carom_body parent = put(point_shape(), .x = 10, .angle = CAROM_PI / 2, .scale = 2);
  const carom_body child = put(box(5, 5), .parent = parent);
  CHECK_POINT(move(child, 100, 4).position, 45, 4, 0);
  carom_body_def def;
  CHECK_OK(carom_body_get(level, child, &def));
  CHECK_VEC(def, 2, -17.5, 0);
}

TEST(hits_become_events_for_the_bodies_that_report_them) {
  new_level();
  const carom_body bell = put_box(20, 0, 30, 10, .report_hits = true), body = wall(0, 0, 10, 10);
  move(body, 20, 0);
  carom_event event;
  CHECK_EQUAL(count_events(CAROM_HIT, &event), 1);
  CHECK(event.a == bell && event.b == body && event.time == 0.5);
  CHECK_VEC(event.normal, 1, 0, 0);
}

TEST(a_dynamic_body_that_has_sunk_into_a_mover_does_not_push_it_out) {
  new_level();
  wall(-100, 10, 100, 20);
  put_box(-20, -10, 30, 0.25, .dynamic = true);
  const carom_move result = move(wall(0, 0, 10, 10), 1, -1);
  CHECK(!result.started_inside);
  CHECK_VEC(result.position, 6, 5, 0);
}

TEST(a_move_is_swept_at_any_speed_and_stops_at_the_limits) {
  new_level();
  wall(100, -10, 100.5, 10);
  const carom_body body = put(box(2, 2), .x = -0.3);
  CHECK_POINT(move(body, 1e9, 0).position, 99, 0, 0);
  move(body, -1e9, 0);
  CHECK_POINT(move(body, -1e9, 3).position, -1e9, 3, 0);
}

TEST(a_bad_move_is_refused_and_a_bad_bulk_move_moves_nothing) {
  new_level();
  const carom_body body = wall(0, 0, 10, 10), ground = put(half_plane(0, 50, 1, 50), .x = 0);
  CHECK_STATUS(carom_body_move(level, body, vec(NAN, 0), CAROM_SLIDE, false, NULL), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_body_move(level, body, vec(0, 2e9), CAROM_SLIDE, false, NULL), CAROM_LIMIT);
  CHECK_STATUS(carom_body_move(level, body, vec(1, 0), (carom_response)4, false, NULL),
               CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_body_move(level, ground, vec(1, 0), CAROM_SLIDE, false, NULL), CAROM_OBSTACLE_ONLY);
  CHECK_STATUS(carom_body_move(level, 0, vec(1, 0), CAROM_SLIDE, false, NULL), CAROM_STALE_BODY);
  CHECK_STATUS(carom_body_shove(level, body, vec(0, INFINITY)), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_bulk_move(level, (int32_t[]){0, 1}, (carom_vec[]){{1, 0}, {1, 0}}, 2),
               CAROM_OBSTACLE_ONLY);
  CHECK_STATUS(carom_bulk_move(level, (int32_t[]){0, 0}, (carom_vec[]){{1, 0}, {NAN, 0}}, 2),
               CAROM_INVALID_ARGUMENT);
  CHECK_AT(body, 5, 5);
}

TEST(a_bulk_move_slides_each_body_in_turn) {
  new_level();
  const carom_body back = wall(0, 0, 10, 10), front = wall(12, 0, 22, 10);
  CHECK_OK(carom_bulk_move(level, (int32_t[]){1, 0}, (carom_vec[]){{5, 0}, {20, 1}}, 2));
  CHECK_AT(front, 22, 5);
  CHECK_AT(back, 12, 6);
}

static carom_status disturb(int32_t way, carom_body lift, carom_body hero) {
  switch (way) {
  case 0: return carom_body_move(level, hero, vec(60, 1), CAROM_SLIDE, false, NULL);
  case 1: return carom_body_shove(level, lift, vec(5, -30));
  case 2: return carom_body_drop_through(level, hero);
  default: return carom_bulk_move(level, (int32_t[]){2, 1, 2}, (carom_vec[]){{1, 0}, {60, 1}, {-3, 0}}, 3);
  }
}

TEST(a_move_that_runs_out_of_memory_changes_nothing) {
  for (int32_t way = 0; way < 4; way++) {
    carom_status status = CAROM_OUT_OF_MEMORY;
    int32_t failures = 0;
    for (; status != CAROM_OK; failures++) {
      describe_trial("way %d, allocation %d", way, failures);
      new_level();
      const carom_body lift = put_box(0, 10, 400, 20, .one_way = way == 2);
      const carom_body hero = put_box(0, 0, 10, 10, .platformer = true, .report_hits = true);
      for (int32_t i = 0; i < 20; i++)
        put_box(12 + 11 * i, 0, 22 + 11 * i, 10, .pushable = true, .platformer = true);
      put_box(30, -5, 32, 5, .sensor = true);
      wall(0, -30, 400, -20);
      uint64_t before, after;
      CHECK_OK(carom_world_hash(level, &before));
      carom_allocations_until_failure = failures;
      status = disturb(way, lift, hero);
      carom_allocations_until_failure = -1;
      CHECK_OK(carom_world_hash(level, &after));
      CHECK(status == CAROM_OK ? before != after : status == CAROM_OUT_OF_MEMORY && before == after);
      if (status != CAROM_OK) CHECK_OK(disturb(way, lift, hero));
      run_deferred();
    }
    CHECK(failures > 1);
  }
}

TEST(a_point_that_slides_from_a_solid_on_to_a_line_stays_on_its_side) {
  for (int32_t trial = 0; trial < 3; trial++) {
    const double down = trial == 2 ? -1 : 1;
    new_level();
    wall(-50, min_of(0, 10 * down), 0, max_of(0, 10 * down));
    put(segment(0, 0, 100, 0), .one_way = trial == 1);
    const carom_body body = put(point_shape(), .x = -9, .y = -down);
    for (int32_t i = 1; i <= 20; i++) CHECK_POINT(move(body, 3, down).position, 3 * i - 9, 0, 1e-6);
  }
}

TEST(points_and_segments_that_are_aimed_at_corners_stay_in_a_room_of_lines) {
  const carom_vec corners[] = {{-40, -40}, {0, -20}, {40, -40}, {40, 40}, {0, 40}, {-40, 40}};
  for (int32_t trial = 0; trial < trial_count(48, 4000); trial++) {
    new_level();
    const carom_vec at = vec(trial & 8 ? 9e8 : 0, 0);
    if (trial & 1) put(chain_of(corners, 6, true), .x = at.x);
    for (int32_t i = 0; i < 6 && !(trial & 1); i++)
      put(segment(corners[i].x, corners[i].y, corners[(i + 1) % 6].x, corners[(i + 1) % 6].y), .x = at.x);
    const carom_body body =
        put(trial & 2 ? segment(-3, 0, 3, 0) : point_shape(), .x = at.x, .platformer = trial & 4);
    for (int32_t i = 0; i < 100; i++) {
      describe_trial("trial %d, move %d", trial, i);
      const carom_vec aim = vec_sub(corners[random_int(0, 5)], vec_sub(position_of(body), at));
      const carom_vec delta = vec_scale(aim, random_int(1, 4));
      const carom_vec end =
          vec_sub(move_with(body, delta.x, delta.y, (carom_response)(i % 5 % 3)).position, at);
      const bool is_in = fabs(end.x) < 40 && end.y < 40 && end.y > -20 - fabs(end.x) / 2;
      // The middle of a segment may touch the corner that points inward.
      CHECK(is_in || (trial & 2 && vec_manhattan(vec_sub(end, corners[1])) < 1e-6));
    }
    run_deferred();
  }
}

TEST(a_point_that_runs_along_a_wall_of_a_room_stays_in_the_room) {
  new_level();
  put(chain_of(LIST_OF(carom_vec, {-40, -40}, {0, -40}, {0, 0}, {40, 0}, {40, 40}, {-40, 40}), true), .x = 0);
  CHECK_POINT(move(put(point_shape(), .x = -20), 100, 0).position, 40, 0, 1e-6);
  CHECK_POINT(move(put(point_shape(), .y = 20), 0, -100).position, 0, -40, 1e-6);
}

TEST(a_segment_that_is_almost_edge_on_stays_in_a_room_far_from_the_origin) {
  new_level();
  put(chain_of(LIST_OF(carom_vec, {-40, -40}, {40, -40}, {40, 40}, {-40, 40}), true), .x = 9e8);
  const carom_body stick = put(segment(-3, 0, 3, 0), .x = 9e8 + 3, .y = 39.9999993);
  CHECK_POINT(move(stick, 74, 1.4e-6).position, 9e8 + 37, 40, 1e-6);
  CHECK(position_of(stick).y < 40);
}

TEST(a_point_that_comes_at_the_corner_of_a_chain_at_a_shallow_angle_stops_close_to_it) {
  new_level();
  const carom_body corner = put(CHAIN({11, 6}, {0, 0}, {6, 8}), .x = 0);
  const carom_body dot = put(point_shape(), .x = -78, .y = -78);
  CHECK_EQUAL(move_with(dot, 78, 78, CAROM_STOP).hits.count, 1);
  CHECK(gap_between(dot, corner) > 0 && gap_between(dot, corner) < 1e-6);
}

TEST(a_point_keeps_its_distance_from_a_line_in_a_wedge_too_narrow_for_it) {
  new_level();
  const carom_body line = put(segment(0, 0, 200, 0), .x = 0);
  put(POLYGON({0, 1}, {100, 0}, {100, 9}, {0, 9}), .x = 0);
  wall(100 - 1e-5, -9, 110, 9);
  const carom_body dot = put(point_shape(), .x = 10, .y = 0.5);
  CHECK_NEAR(move(dot, 200, 0).position.x, 100, 1e-3);
  CHECK(gap_between(dot, line) > 3e-7);
}
