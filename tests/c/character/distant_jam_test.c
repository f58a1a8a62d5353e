// Shoves that jam bodies against lines at 9e8, where positions are rounded to 1e-7 px. Each push in a jam can
// add that much, and a line has no thickness to absorb it.
#include "core/base/tolerances.h"
#include "support/level.h"

#define FAR 9e8
#define put_far(shape, at_x, at_y, ...) put(shape, .x = FAR + (at_x), .y = -FAR + (at_y), __VA_ARGS__)

static carom_body fixed(const carom_shape *shape, double x, double y) {
  return put_far(shape, x, y, .layer = 0);
}
static carom_body loose(const carom_shape *shape, double x, double y) {
  return put_far(shape, x, y, .pushable = true);
}

// A point that lies on a stick is two line gaps above the floor.
static void check_rests_on(carom_body body, carom_body floor) {
  const double height = bounds_of(floor).top - bounds_of(body).bottom;
  CHECK(height >= 0 && height < 3 * CAROM_LINE_GAP);
}

// They may slip off a slanted press. A level one then leaves them nowhere to go.
static void check_jam_on(const carom_body bodies[3], carom_body floor) {
  shove(fixed(segment(-400, 0, 400, 0), 0, 0), 0, 200);
  for (int32_t i = 0; i < 3; i++) check_rests_on(bodies[i], floor);
}

TEST(a_wedge_that_is_shoved_into_a_point_and_a_stick_takes_neither_through_a_line) {
  new_level();
  const carom_body floor = fixed(segment(-400, 0, 400, 0), 0, 130), press = fixed(point_shape(), 46, 64);
  const carom_body bodies[] = {loose(POLYGON({0, 0}, {-49, -13}, {-34, -8}), 37, 106),
                               loose(point_shape(), -46, 124), loose(segment(0, 0, -2, 0), -46, 125)};
  shove(press, -128, 116);
  check_jam_on(bodies, floor);
}

TEST(a_point_that_is_pressed_on_to_a_stick_does_not_take_it_through_a_line) {
  new_level();
  const carom_body floor = fixed(segment(-130, 0, 130, 0), 0, 130),
                   press = fixed(segment(0, 0, 1180, 1829), -937, -1640);
  const carom_body bodies[] = {loose(point_shape(), 28, 96), loose(segment(0, 0, -135, 0), 25, 113),
                               loose(POLYGON({0, 0}, {-88, -50}, {60, -40}), 45, 95)};
  shove(press, 0, 247);
  check_jam_on(bodies, floor);
}

TEST(a_crushed_body_that_pushes_another_is_not_backed_into_a_line) {
  new_level();
  const carom_body line = fixed(segment(0, 0, -258, -16), 123, 138),
                   press = fixed(segment(0, 0, 1, 65), 69, 113);
  const carom_body dot = loose(point_shape(), 36, 123),
                   wedge = loose(POLYGON({0, 0}, {32, 0}, {-2, 11}), 49, 122);
  for (int32_t i = 0; i < 2; i++) shove(press, -42, -1.1);
  shove(fixed(segment(-400, 0, 400, 0), 0, 0), 0, 200);
  CHECK_TOUCHING(wedge, line);
  CHECK(bounds_of(wedge).bottom < bounds_of(line).bottom && gap_between(dot, wedge) >= 0);
}

// The sticks start across the roof, so they are jammed from the first.
TEST(a_crushed_body_is_not_pushed_again_until_it_sinks_into_a_line) {
  new_level();
  const carom_body roof = fixed(segment(0, 0, -116, 13), 57, 5), press = fixed(point_shape(), 11, 3);
  const carom_body stop = fixed(segment(0, 0, 26, -11), -41, 43), dot = loose(point_shape(), -19, 14);
  const carom_body sticks = loose(
      COMPOUND(carom_place(segment(0, 0, -12, -56), 0, 0), carom_place(segment(-15, -52, -42, -9), 0, 0)), 11,
      47);
  for (int32_t i = 0; i < 2; i++) shove(press, -22, 14);
  CHECK_TOUCHING(sticks, stop);
  CHECK_TOUCHING(dot, roof);
}

// Each push gains next to nothing here. The outcome turns on the last bits of these numbers.
TEST(tangled_bodies_that_only_creep_in_a_corner_are_not_pushed_into_each_other) {
  new_level();
  const carom_body corner =
      put_far(CHAIN({130, -130}, {130, 130}, {-130, 130}), 0, 0, .angle = 0.14883783621577218);
  const carom_body press =
      fixed(POLYGON({0, 0}, {-9.19274426714759, -5.68808274554779}, {2.18342122394799, -24.073571279843},
                    {11.3761654910956, -18.3854885342952}),
            96.089079976081848, 107.90470457077026);
  const carom_vec knot[] = {{1.3066260019323526, -1.7913377023897741},
                            {-2.2497379600141669, -2.4326127487982152},
                            {2.113381477087227, -2.0362969336064434},
                            {-0.9875220936889012, -2.5121907555236347},
                            {2.1009856311748525, -2.220196439194976}};
  const carom_shape *shapes[] = {
      COMPOUND(
          {rect_between(-0.57670027246140321, -1.1669938652904637, 1.1669938652904637, 0.57670027246140321),
           1.8246295683780394, 2.4220462441574617, 1.6696812111863415, 1, false},
          {capsule(3.4829517468476245, 2.9539525527133783), 2.3738193140481445, 1.0708286650396119,
           3.8156993645103805, 1, true},
          {chain_of(knot, 5, true), 1.3869850587212171, -0.26975450575697069, 0.85588746407073801, 1, true}),
      CHAIN({6.3915635462821658, -3.6469176193811466}, {-5.7879155155223883, -3.5832290362987234},
            {2.89148088835233, -2.9809294904669223}, {-4.776095582168427, -1.2550162959291467},
            {-5.0778237227946406, 6.5301133210177849}, {4.9867943462168212, 0.84977293027263812}),
      COMPOUND(
          {rect_between(-2.4592744784579534, -0.75596333830354645, 0.75596333830354645, 2.4592744784579534),
           1.3820355968323896, -2.4336155392905292, 6.4792824265338851, 1, false},
          {rect_between(-1.7626309864565868, -2.5935078089472765, 2.5935078089472765, 1.7626309864565868),
           1.1986038498926477, -0.16372847862892978, 4.3949029165939768, 1, true})};
  const carom_body bodies[] = {put_far(shapes[0], 105.59327578544617, 143.15681374073029, .flip_x = true),
                               put_far(shapes[1], 99.402285218238831, 141.4989048242569,
                                       .angle = 2.9329114528791163, .scale = 0.53095231483634842,
                                       .platformer = true, .step_height = 5),
                               put_far(shapes[2], 108.10836362838745, 144.60915338993073, .flip_x = true)};
  // A shove pushes bodies that have moved.
  for (int32_t i = 0; i < 3; i++) move(bodies[i], 0, 0);
  shove(press, 4.3307109793202132, 43.91118491887358);
  for (int32_t i = 0; i < 3; i++)
    CHECK(gap_between(bodies[i], corner) >= 0 && gap_between(bodies[i], bodies[(i + 1) % 3]) >= 0);
  CHECK_TOUCHING(bodies[2], corner);
}
