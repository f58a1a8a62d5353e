// Characters in random levels with lifts, crates, ledges, slopes and dynamic bodies, at speeds that are not
// round numbers. The checks use contacts and pair queries, so they do not rely on the code that pushes.
#include "core/base/tolerances.h"
#include "core/shapes/shape.h"
#include "core/world/world.h"
#include "support/level.h"

enum { LIFTS = 3, HEROES = 2, CHARACTERS = 8, LOOSE = 4, FRAMES = 240 };
#define SNAP 4
#define STEP_HEIGHT 5

typedef struct scene {
  carom_body lifts[LIFTS], characters[CHARACTERS]; // the heroes come first, and then the crates
  carom_vec speeds[LIFTS];
  double spins[LIFTS], runs[HEROES], falls[CHARACTERS];
  carom_vec before[CHARACTERS];
  carom_vec centre;
} scene;

static carom_body put_in(const scene *s, const carom_shape *shape, level_options options) {
  options.x += s->centre.x;
  options.y += s->centre.y;
  return put_with(shape, options);
}

static void build_scene(scene *s, int32_t trial) {
  *s = (scene){.centre = vec_scale(vec(1, -1), trial % 4 ? 0 : 1e5)};
  new_level();
  set_gravity(0.37);
  carom_vec outline[16] = {{200, 0}, {200, -400}, {-200, -400}, {-200, 0}};
  for (int32_t i = 4; i < 16; i++)
    outline[i] = vec(-200 + 30 * (i - 3) + random_between(-8, 8),
                     random_int(0, 2) ? outline[i - 1].y : random_between(-16, 0));
  put_in(s, chain_of(outline, 16, true), (level_options){0});
  for (int32_t i = 0; i < 3; i++)
    put_in(s, box(60, 4),
           (level_options){.x = random_between(-170, 170),
                           .y = random_between(-90, -40),
                           .angle = i * random_between(-0.2, 0.2),
                           .one_way = true});
  for (int32_t i = 0; i < LIFTS; i++) {
    s->lifts[i] = put_in(
        s, box(random_between(30, 70), random_between(4, 20)),
        (level_options){.x = 110 * (i - 1), .y = random_between(-80, -40), .one_way = !random_int(0, 3)});
    s->speeds[i] = vec(random_between(-2, 2), random_int(0, 2) * random_between(-1, 1));
    s->spins[i] = random_int(0, 2) ? 0 : random_between(-0.02, 0.02);
  }
  for (int32_t i = 0; i < CHARACTERS; i++) {
    const carom_shape *shape = i < HEROES || !random_int(0, 2)
                                   ? figure(random_int(0, FIGURE_COUNT - 1))
                                   : box(random_between(8, 20), random_between(8, 20));
    s->characters[i] = put_in(s, shape,
                              (level_options){.x = random_between(-150, 150),
                                              .y = -140 - 22 * i,
                                              .platformer = true,
                                              .pushable = i >= HEROES,
                                              .step_height = STEP_HEIGHT});
  }
  for (int32_t i = 0; i < LOOSE; i++)
    put_in(s, i % 2 ? circle(4) : box(9, 9),
           (level_options){
               .x = random_between(-150, 150), .y = -320 - 12 * i, .dynamic = true, .pushable = i > 0});
}

static carom_touch_list contacts_of(carom_body body) {
  carom_touch_list list;
  CHECK_OK(carom_body_contacts(level, body, &list));
  return list;
}

static bool blocks(carom_body obstacle, carom_body body, carom_vec way) {
  const carom_placed a = placed_of(body), b = placed_of(obstacle);
  carom_hit hit;
  CHECK_OK(carom_sweep(&a, vec_scale(carom_unit(way), 0.01), &b, &hit));
  return hit.found;
}

// True if it, or some body that it could push on, is against a face that opposes `way` and does not give way.
static bool is_held_back(carom_body body, carom_vec way, uint32_t yields) {
  carom_body group[CHARACTERS + LOOSE] = {body};
  for (int32_t next = 0, count = 1; next < count; next++) {
    const carom_touch_list touches = contacts_of(group[next]);
    for (const carom_touch *touch = touches.items; touch < touches.items + touches.count; touch++) {
      int32_t place = 0;
      while (place < count && group[place] != touch->body) place++;
      if (place < count) continue;
      if (flags_of(touch->body) & (yields | BODY_PLATFORMER)) group[count++] = touch->body;
      if (!(flags_of(touch->body) & yields) && blocks(touch->body, group[next], way)) return true;
    }
  }
  return false;
}

// A crushed body that touches no other character must have no way to slip out.
static void check_crush(carom_body body, carom_body by, carom_vec normal) {
  const carom_touch_list touches = contacts_of(body);
  for (const carom_touch *touch = touches.items; touch < touches.items + touches.count; touch++)
    if (flags_of(touch->body) & BODY_CHARACTER && !(flags_of(touch->body) & BODY_DYNAMIC)) return;
  if (placed_of(body).shape->form > CAROM_FORM_ELLIPSE) return;
  for (int32_t k = 0; k < 360; k++) {
    const carom_vec way = carom_rotation(k * CAROM_PI / 180);
    if (vec_dot(way, normal) < 1.2 * CAROM_LEAST_WEDGE) continue;
    bool is_blocked = false;
    for (const carom_touch *touch = touches.items; touch < touches.items + touches.count; touch++)
      is_blocked |=
          touch->body != by && !(flags_of(touch->body) & BODY_DYNAMIC) && blocks(touch->body, body, way);
    if (!is_blocked) FAIL("it could have slipped out along (%g, %g)", way.x, way.y);
  }
}

static void remember_places(scene *s) {
  for (int32_t i = 0; i < CHARACTERS; i++) s->before[i] = position_of(s->characters[i]);
}

// A wedge may multiply a push, and a floor may add a step or a snap.
static void check_places(const scene *s, double push) {
  for (int32_t i = 0; i < CHARACTERS; i++) {
    const carom_body body = s->characters[i];
    const carom_vec at = vec_sub(position_of(body), s->centre),
                    gone = vec_sub(position_of(body), s->before[i]);
    CHECK(fabs(at.x) < 200 && at.y < 0);
    const double most = 1.02 * push / CAROM_LEAST_WEDGE + CAROM_NUDGE_DEPTH;
    CHECK(fabs(gone.x) <= most && fabs(gone.y) <= most + 2 * (SNAP + STEP_HEIGHT));
    for (int32_t k = 0; k < CHARACTERS; k++)
      CHECK(k == i || vec_is_zero(gone) || gap_between(body, s->characters[k]) >= 0);
    for (int32_t k = 0; k < LIFTS; k++)
      CHECK((flags_of(s->lifts[k]) & BODY_ONE_WAY) || flags_of(body) & BODY_CRUSHED ||
            gap_between(body, s->lifts[k]) >= 0);
  }
}

static void shove_lift(scene *s, int32_t i, double turn_back) {
  const carom_vec delta = vec_scale(s->speeds[i], turn_back);
  bool was_crushed[CHARACTERS];
  for (int32_t k = 0; k < CHARACTERS; k++) was_crushed[k] = flags_of(s->characters[k]) & BODY_CRUSHED;
  remember_places(s);
  CHECK_OK(carom_body_shove_turning(level, s->lifts[i], delta, s->spins[i]));
  check_places(s, vec_length(delta) + 80 * fabs(s->spins[i]));
  for (int32_t n = level->journal.first_note; n < level->events.notes.count; n++) {
    const carom_event event = level->events.notes.items[n].event;
    for (int32_t k = 0; k < CHARACTERS && level->events.notes.items[n].traveller < 0; k++)
      if (event.type == CAROM_CRUSH && event.a == s->characters[k] && !was_crushed[k])
        check_crush(event.a, event.b, event.normal);
  }
}

static void walk(scene *s, int32_t i) {
  const carom_body body = s->characters[i];
  if (i < HEROES && !random_int(0, 40)) s->runs[i] = random_between(-4, 4);
  if (i < HEROES && state_of(body).on_floor && !random_int(0, 60)) s->falls[i] = random_between(-8, -3);
  const carom_vec delta = {i < HEROES ? s->runs[i] : 0, s->falls[i] += 0.37};
  remember_places(s);
  bool was_held = delta.x != 0 && is_held_back(body, vec(delta.x, 0), BODY_PUSHABLE);
  const carom_move result = move(body, delta.x, delta.y);
  CHECK(result.hits.count <= 16);
  for (const carom_hit *hit = result.hits.items; hit < result.hits.items + result.hits.count; hit++)
    was_held |= !(flags_of(hit->body) & BODY_PUSHABLE) && fabs(hit->normal.x) > -hit->normal.y;
  const carom_body_state state = state_of(body);
  if (delta.y > 0 ? state.on_floor : state.on_ceiling) s->falls[i] = 0;
  check_places(s, result.started_inside ? INFINITY : 2 * vec_length(delta));
  if (result.started_inside) return;
  // A body with room keeps moving.
  if (delta.x != 0 && fabs(position_of(body).x - s->before[i].x) < CAROM_FLUSH && delta.y > 0 && delta.y < 1)
    CHECK(was_held || is_held_back(body, vec(delta.x, 0), BODY_PUSHABLE));
}

TRIALS(characters_among_lifts_crates_and_loose_bodies_keep_moving_and_are_crushed_only_when_they_must_be, 12,
       1500) {
  scene s;
  build_scene(&s, trial);
  for (int32_t frame = 0; frame < FRAMES; frame++) {
    for (int32_t i = 0; i < LIFTS + CHARACTERS; i++) {
      describe_trial("level %d, frame %d, mover %d", trial, frame, i);
      if (i < LIFTS)
        shove_lift(&s, i, frame / 60 % 2 ? -1 : 1);
      else
        walk(&s, i - LIFTS);
    }
    CHECK_OK(carom_world_step(level, 1, &(carom_event_list){0}));
  }
}
