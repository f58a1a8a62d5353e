// A body that is hooked round the mover can be pushed to where the mover has just been.
#include "support/level.h"

TEST(a_body_that_pulls_another_along_is_put_down_on_it_and_not_in_it) {
  new_level();
  const carom_vec loop[] = {{-1, -3}, {-1, 1}, {0, 2}, {-6, 3}, {6, 5}, {-4, -4}};
  const carom_body hook =
      put(CHAIN({-6, 5}, {-4, 1}, {-5, -2}), .x = 1045.9000666192833, .y = -994.25, .pushable = true);
  const carom_body hero = put(chain_of(loop, 6, true), .x = 1043.5818848011015, .y = -997.8636363636364,
                              .scale = 2, .flip_x = true, .platformer = true);
  move(hero, -1, 0);
  CHECK(state_of(hero).floor == hook);
  CHECK_TOUCHING(hero, hook);
}

TEST(a_body_that_hangs_on_the_mover_is_not_its_floor) {
  new_level();
  const carom_vec loop[] = {
      {5.579034433133722, -2.7953483595520683},  {1.1578333959219547, -5.720314700975141},
      {-2.367863251483292, -1.7989707713768779}, {-6.054479998203043, 6.95366208954458},
      {5.664318745795749, 5.225050155058922},    {-6.440149102555714, -8.341498027711104}};
  const carom_shape *shape =
      COMPOUND({rounded_box(2.159892178333843, 2.740027080200657, 0.5399730445834607), -2.0998053513123085,
                2.3314947235231487, 0.8610627786728478, 1, false},
               {rect_between(-2.0699431891037987, -2.530400635419821, 2.530400635419821, 2.0699431891037987),
                -1.747071317199355, -2.744444890008298, 4.571019353131554, 1, true});
  const carom_body hero = put(shape, .x = 24.812562228611, .y = 37.116611517713125,
                              .scale = 1.7341666096116253, .platformer = true);
  const carom_body ring = put(chain_of(loop, 6, true), .x = 24.979376014553885, .y = 42.5814298375154,
                              .angle = 1.4735216062857495, .pushable = true, .platformer = true);
  move(hero, -0.2, 0.07);
  CHECK(state_of(ring).floor == hero && !state_of(hero).on_floor);
}

TEST(a_mask_does_not_stand_on_a_point_that_it_has_pushed_and_only_grazes) {
  new_level();
  put(ellipse(18, 33), .x = -36, .y = -20);
  put(point_shape(), .x = -11, .y = -55);
  const carom_body mask = put(pixels_from("###.#.|#.#.#.|##.###|.#..##|######|...###|"),
                              .x = -29.828886273281043, .y = -61, .scale = 2, .platformer = true);
  const carom_body dot = put(point_shape(), .x = -21.828886273281046, .y = -57, .pushable = true,
                             .platformer = true, .step_height = 5);
  move(dot, 0, 0);
  move(mask, 170, 0);
  CHECK_AT(mask, -23, -57);
  CHECK_AT(dot, -19, -53);
  CHECK(!state_of(mask).on_floor);
}

// In a world with a sensor, the mover looks for a lower path than that of its trial climb.
TEST(a_body_that_climbs_while_it_pushes_a_hook_does_not_end_in_it) {
  new_level();
  put(point_shape(), .x = -1e9, .sensor = true);
  put(REGION({-6.3114, -6.9636}, {6.1849, -3.8841}, {-1.1027, -2.4985}, {-6.705, 0.162}, {-8.9873, 0.6423},
             {4.3816, -4.637}, {-5.2774, 8.7679}, {-7.5985, -3.2143}),
      .x = 71.8873, .y = -11.1908, .angle = -3.05654);
  const carom_shape *shape =
      COMPOUND(carom_place(point_shape(), 1.4903, -2.8201), carom_place(point_shape(), -1.6216, 2.8277),
               {segment(2.6893, -0.1217, -1.1715, 2.9742), 2.5655, 1.0771, 6.0279, 1, true});
  const carom_body hook = put(shape, .x = 70.75, .y = -29.4, .scale = 1.6561, .pushable = true);
  const carom_body hero = put(capsule(14.381, 16.1778), .x = 70.1731, .y = -16.195, .platformer = true);
  move(hero, 5, -0.125);
  CHECK(position_of(hook).x > 71);
  CHECK_TOUCHING(hero, hook);
}
