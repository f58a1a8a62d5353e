// Who takes part in a step, and who may meet whom.
#include "base/sort.h"
#include "motion/step.h"
#include "world/search.h"

static void take_outline(const carom_step *step, step_actor *actor) {
  const carom_core *core = &step->world->cores[actor->body];
  const carom_shape *shape = core->shape;
  const bool round = shape->kind == CAROM_CIRCLE;
  carom_box extent = shape->bounds;
  double scale = 1;
  actor->simple = round || shape->kind == CAROM_BOX || shape->kind == CAROM_CAPSULE || shape->upright_box;
  if (core->flags & BODY_TRANSFORMED || !actor->simple) {
    carom_posed posed = body_posed(step->world, actor->body);
    posed.transform.position = vec(0, 0);
    scale = posed.transform.scale;
    actor->simple &= round || transform_is_square(&posed.transform);
    extent = actor->simple || step->bounded ? carom_tight_bounds(&posed) : core->extent;
    if (box_is_empty(extent)) extent = box_at(vec(0, 0));
  }
  actor->simple &= !shape->has_thin && !(core->flags & BODY_ONE_WAY);
  actor->radius = actor->simple ? shape->radius * scale : 0;
  actor->centre = box_centre(extent);
  if (!round || !actor->simple) actor->half = vec_scale(box_size(box_grow(extent, -actor->radius)), 0.5);
}

static void accelerate(const carom_step *step, step_actor *actor) {
  const carom_dynamics *own = step->world->records[actor->body].dynamics;
  const carom_vec pull = vec_step(own->acceleration, step->world->settings.gravity, own->gravity_scale);
  actor->kick = vec_scale(pull, step->dt);
  carom_vec velocity = vec_add(actor->now.velocity, actor->kick);
  if (own->drag != 0) velocity = vec_scale(velocity, carom_exp(-own->drag * step->dt));
  if (vec_dot(velocity, velocity) > own->max_speed * own->max_speed) {
    velocity = vec_scale(carom_unit(velocity), own->max_speed);
  }
  actor->now.velocity = vec_within_limits(velocity);
  actor->path = vec_scale(actor->now.velocity, step->dt);
}

// The body's actor, which is made if need be; STEP_OUTSIDE if there is no memory.
static int32_t actor_for(carom_step *step, int32_t body) {
  if (step->actor_of.items[body]) return step->actor_of.items[body];
  if (!STEP_RESERVE(step, actors, step->actors.count + 1)) return STEP_OUTSIDE;
  const carom_core *core = &step->world->cores[body];
  const carom_dynamics *own = body_dynamics(step->world, body);
  step_actor *actor = &step->actors.items[step->actors.count];
  *actor = (step_actor){.now = {.position = core->position, .flags = core->flags},
                        .bounce = own->bounce,
                        .friction = own->friction,
                        .body = body};
  if (core->flags & BODY_DYNAMIC) {
    actor->now.velocity = own->velocity;
    actor->now.energy_gained = own->energy_gained;
    actor->now.energy_lost = own->energy_lost;
    actor->now.still_steps = own->still_steps;
    actor->inverse_mass = 1 / own->mass;
    actor->held = core->flags & BODY_ASLEEP;
    take_outline(step, actor);
  }
  return step->actor_of.items[body] = step->actors.count++;
}

static void link_bodies(carom_step *step, int32_t lower, int32_t higher) {
  int32_t a = step->actor_of.items[lower], b = step->actor_of.items[higher];
  if (!a) a = actor_for(step, lower);
  if (!b) b = actor_for(step, higher);
  if (!STEP_RESERVE(step, links, step->links.count + 1) || step->failed) return;
  step_actor *actors = step->actors.items;
  if (actor_is_solid(&actors[a])) {
    const int32_t solid = a;
    a = b;
    b = solid;
  }
  step->links.items[step->links.count] =
      (step_link){.a = a, .b = b, .next_of_a = actors[a].first_link, .next_of_b = actors[b].first_link};
  actors[a].first_link = actors[b].first_link = step->links.count++;
  actors[a].link_count++;
  actors[b].link_count++;
  actors[a].near_solids |= actor_is_solid(&actors[b]);
}

// All that it covers in the rest of the step.
CAROM_INLINE carom_box way_of(const step_actor *actor) {
  return box_swept(box_shift(actor_extent(actor), actor->now.position),
                   vec_scale(actor->path, 1 - actor->since));
}

// Its way, and room to be deflected in, so that it seldom needs another search.
static carom_box reach_of(const carom_step *step, const step_actor *actor) {
  const double size = min_of(actor->half.x, actor->half.y) + actor->radius;
  const double travel = (vec_length(actor->path) + step->usual_travel) / 2 * (1 - actor->since);
  const carom_box here = box_shift(actor_extent(actor), actor->now.position);
  return box_grow(box_union(way_of(actor), box_grow(here, min_of(travel, size))), CAROM_SKIN);
}

// Wakes the sleepers that a body, or one of its children, may be holding up.
CAROM_COLD static void rouse_neighbours(carom_step *step, int32_t body) {
  carom_world *world = step->world;
  const bool moving_family =
      world->cores[body].flags & BODY_IN_FAMILY && !world->records[body].dynamics->still_steps;
  step->solids.count = 0;
  for (int32_t i = body; i >= 0; i = carom_next_in_family(world, body, i)) {
    if (world->cores[i].flags & BODY_SENSOR) continue;
    const carom_search search = search_around(world, i, vec(0, 0), CAROM_SKIN);
    if (!carom_gather(world, &search, &step->found)) step->failed = true;
    for (int32_t k = 0; k < step->found.count && !step->failed; k++) {
      const int32_t near = step->found.items[k];
      if (world->cores[near].flags & BODY_ASLEEP) (void)STEP_PUSH(step, solids, near);
    }
  }
  carom_sort(step->solids.items, step->solids.count, NULL, NULL); // children come in no lasting order
  for (int32_t k = 0; k < step->solids.count; k++) {
    const int32_t roused = actor_for(step, step->solids.items[k]);
    // A child is only moved once the step is over, so what rests on it must stay awake to find out.
    if (moving_family) step->actors.items[roused].now.still_steps = 1;
  }
}

void carom_step_cast(carom_step *step) {
  carom_world *world = step->world;
  for (int32_t body = -1; (body = carom_set_next(world, SET_DYNAMIC, body + 1)) >= 0;) {
    if (!(world->cores[body].flags & BODY_ASLEEP)) actor_for(step, body);
  }
  double travel = 0;
  for (int32_t i = 1; i < step->actors.count; i++) {
    step_actor *actor = &step->actors.items[i];
    const uint32_t flags = actor->now.flags;
    actor->now.flags &= ~(uint32_t)(BODY_ASLEEP | BODY_STIRRED);
    actor->held = false;
    accelerate(step, actor);
    travel += vec_manhattan(actor->path);
    if (flags & (BODY_ASLEEP | BODY_STIRRED | BODY_IN_FAMILY) && world->sleeper_count) {
      rouse_neighbours(step, actor->body);
    }
  }
  step->usual_travel = travel / step->actors.count;

  const int32_t count = step->actors.count;
  if (count == 1 || !STEP_RESERVE(step, found, count) || !STEP_RESERVE(step, boxes, count)) return;
  step->found.count = 0;
  for (int32_t i = 1; i < count; i++) {
    step_actor *actor = &step->actors.items[i];
    if (actor->now.flags & BODY_SENSOR) continue;
    step->boxes.items[step->found.count] = actor->reach = reach_of(step, actor);
    step->found.items[step->found.count++] = actor->body;
  }
  if (!carom_near_pairs(world, &step->found, step->boxes.items, BODY_SENSOR, &step->pairs))
    step->failed = true;
  for (int32_t i = 0; i < step->pairs.count && !step->failed; i++) {
    link_bodies(step, step->pairs.items[i].a, step->pairs.items[i].b);
  }
}

static void link_if_new(carom_step *step, int32_t body, int32_t other) {
  const int32_t known = step->actor_of.items[other];
  if (known && step->actors.items[known].mark == step->mark) return;
  link_bodies(step, min_int(body, other), max_int(body, other));
  step->actors.items[step->actor_of.items[other]].mark = step->mark;
}

void carom_step_cover_path(carom_step *step, int32_t index) {
  step_actor *actor = &step->actors.items[index];
  const carom_box way = box_grow(way_of(actor), CAROM_FLUSH), old = actor->reach;
  if (way.left >= old.left && way.top >= old.top && way.right <= old.right && way.bottom <= old.bottom)
    return;
  if (actor->now.flags & BODY_SENSOR) return;

  carom_world *world = step->world;
  const int32_t body = actor->body;
  const carom_search search = {
      reach_of(step, actor), {0, 0}, world->cores[body].collides_with, BODY_SENSOR, body};
  actor->reach = search.box;
  if (!actor->roaming) actor->roaming = STEP_PUSH(step, roamers, index);
  step->mark++;
  for (int32_t i = actor->first_link; i; i = link_next(&step->links.items[i], index)) {
    step->actors.items[step->links.items[i].a + step->links.items[i].b - index].mark = step->mark;
  }
  if (!carom_gather_as_paired(world, &search, step->boxes.items, &step->found)) step->failed = true;
  for (int32_t i = 0; i < step->found.count && !step->failed; i++)
    link_if_new(step, body, step->found.items[i]);
  for (int32_t i = 0; i < step->roamers.count; i++) {
    const step_actor *other = &step->actors.items[step->roamers.items[i]];
    if (box_meets(search.box, other->reach) && bodies_meet(world, body, other->body)) {
      link_if_new(step, body, other->body);
    }
  }
}

carom_posed carom_step_posed(const carom_step *step, const step_actor *actor, double time) {
  carom_posed posed = body_posed(step->world, actor->body);
  posed.transform.position = actor_place(actor, time);
  return posed;
}

carom_obstacles carom_step_solids(carom_step *step, int32_t actor) {
  step->solids.count = step->poses.count = 0;
  for (int32_t i = step->actors.items[actor].first_link; i; i = link_next(&step->links.items[i], actor)) {
    const int32_t other = step->links.items[i].b;
    const step_actor *solid = &step->actors.items[other];
    if (actor_is_solid(solid) && STEP_PUSH(step, solids, other)) {
      (void)STEP_PUSH(step, poses, body_posed(step->world, solid->body));
    }
  }
  return (carom_obstacles){step->poses.items, step->poses.count, false};
}

carom_box carom_step_room(const carom_step *step, const step_actor *actor) {
  const carom_box bounds = step->world->settings.bounds, extent = actor_extent(actor);
  return (carom_box){bounds.left - extent.left, bounds.top - extent.top, bounds.right - extent.right,
                     bounds.bottom - extent.bottom};
}
