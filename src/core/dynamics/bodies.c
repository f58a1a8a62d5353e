#include "core/dynamics/bodies.h"

#include "core/base/sort.h"
#include "core/dynamics/replay.h"
#include "core/shapes/mass.h"
#include "core/world/family.h"
#include "core/world/parts.h"

// No path needs to be longer, along x plus along y, than the way across the limits.
#define LONGEST_PATH (6 * CAROM_MAX_NUMBER)

void carom_follow_velocity(const carom_step *step, step_body *body) {
  body->path = vec_scale(body->velocity, step->dt);
  body->turn = within_limits(body->spin * step->dt);
  if (vec_manhattan(body->path) > LONGEST_PATH)
    body->path = vec_scale(body->path, LONGEST_PATH / vec_manhattan(body->path));
}

void carom_take_path_as_velocity(const carom_step *step, step_body *solid) {
  solid->velocity = vec_within_limits(vec(solid->path.x / step->dt, solid->path.y / step->dt));
  solid->spin = within_limits(solid->turn / step->dt);
  solid->moving = !vec_is_zero(solid->path) || solid->turn != 0;
}

// Semi-implicit Euler: the whole of a step's acceleration comes at its start.
static void accelerate(const carom_step *step, step_body *body) {
  const carom_dynamics *own = body->own;
  const double dt = step->dt;
  body->kick = vec_scale(acceleration_of(step->world, own), dt);
  carom_vec velocity = vec_add(body->velocity, body->kick);
  if (own->drag != 0) velocity = vec_scale(velocity, carom_exp(-own->drag * dt));
  if (vec_dot(velocity, velocity) > own->max_speed * own->max_speed)
    velocity = vec_scale(carom_unit(velocity), own->max_speed);
  body->velocity = vec_within_limits(velocity);
  if (body->flags & BODY_ROTATES) {
    body->spin += own->torque * body->inverse_inertia * dt;
    if (own->spin_drag != 0) body->spin *= carom_exp(-own->spin_drag * dt);
    body->spin = within_limits(body->spin);
  }
  carom_follow_velocity(step, body);
}

// For a body that does not turn, any centre will do.
static void bound_by_extent(step_body *body, const carom_core *core, double scale) {
  const carom_vec size = box_size(core->extent);
  const bool is_disc = core->shape->form == CAROM_FORM_CONVEX && core->shape->hull.count == 1;
  body->arm = vec_manhattan(size) < CAROM_FAR / 2 && core->shape->kind != CAROM_CIRCLE
                  ? box_centre(core->extent)
                  : vec(0, 0);
  body->radius =
      is_disc ? core->shape->radius * scale + vec_manhattan(size) * CAROM_BOUNDS_MARGIN : vec_length(size);
  if (!is_disc && vec_manhattan(size) < CAROM_FAR / 2) body->radius /= 2;
}

static void set_dynamic(carom_step *step, step_body *body) {
  body->velocity = body->own->velocity;
  body->inverse_mass = 1 / body->mass;
  if (!(body->flags & BODY_ROTATES)) return;
  if (!carom_measure_mass(body->shape)) step->failed = true;
  const carom_transform t = body_transform(step->world, body->index);
  body->arm = vec_scale(transform_direction(&t, body->shape->mass.centre), t.scale);
  body->radius = body->shape->mass.radius * t.scale;
  body->spin = body->own->spin;
  body->inverse_inertia = 1 / body_inertia(step->world, body->index);
}

// Adds the body with only what follows from the world's own records.
static step_body *push_body(carom_step *step, int32_t index) {
  const carom_world *world = step->world;
  const int32_t slot = step->bodies.count;
  if (!STEP_RESERVE(step, bodies, slot + 1) || !STEP_RESERVE(step, starts, slot + 1) ||
      !STEP_RESERVE(step, islands, slot + 1))
    return NULL;
  step->bodies.count++;
  const carom_core *core = &world->cores[index];
  const carom_frame *frame = body_frame(world, index);
  const carom_dynamics *own = body_dynamics(world, index);
  step_body *body = &step->bodies.items[slot];
  // Field by field, since this runs for every body and clearing a large struct is a slow call in wasm.
  body->position = core->position;
  body->path = body->velocity = body->kick = body->last_face = vec(0, 0);
  body->drive = (solver_body){0};
  body->turn = body->since = body->spin = body->inverse_mass = body->inverse_inertia = body->margin =
      body->sink = body->thrust = 0;
  body->first_pair = body->mark = body->solver_body = body->still_view = body->effort = body->rank =
      body->deep_count = body->walker = 0;
  body->changed = body->hull = -1;
  body->thickness = -1;
  body->index = index;
  body->rotation = frame->rotation;
  body->angle = frame->global_angle;
  body->scale = frame->global_scale;
  body->shape = core->shape;
  body->own = own;
  body->mass = own->mass;
  body->bounce = own->bounce;
  body->flags = core->flags;
  forget_loads(body);
  body->awake = body->moving = body->near_solids = body->near_bounds = body->restless = body->crushed =
      body->carries = body->has_hull = false;
  body->is_unmoved = !set_has(world, SET_CHANGED_FOR_CONTACTS, index);
  step->islands.items[slot] = (step_island){.parent = slot};
  step_start *start = &step->starts.items[slot];
  start->extent = core->extent;
  start->position = start->end_position = body_local_position(world, index);
  start->angle = start->end_angle = frame->angle;
  start->velocity = own->velocity;
  start->spin = own->spin;
  start->energy_gained = own->energy_gained;
  start->energy_lost = own->energy_lost;
  start->flags = core->flags;
  start->generation = world->records[index].generation;
  start->epoch = own->epoch;
  start->still_steps = own->still_steps;
  step->flags |= core->flags;
  if (is_solid(body)) start->lead = (solver_body){0};
  if (is_solid(body) || !(body->flags & BODY_ROTATES)) bound_by_extent(body, core, frame->global_scale);
  return body;
}

int32_t carom_add_body(carom_step *step, int32_t index) {
  const int32_t known = step_slot(step, index);
  if (known) return known;
  step_body *body = push_body(step, index);
  if (!body) return 0;
  const int32_t slot = step->slots.items[index] = step->bodies.count - 1;
  if (!is_solid(body))
    set_dynamic(step, body);
  else if (step->world->motions.list.count)
    carom_replay_motion(step, slot);
  return slot;
}

int32_t carom_still_view(carom_step *step, int32_t slot) {
  if (step->bodies.items[slot].still_view) return step->bodies.items[slot].still_view;
  // The true extent is needed, and the world has one that covers the motion.
  carom_core *core = &step->world->cores[step->bodies.items[slot].index];
  const carom_box swept = core->extent;
  core->extent = step->starts.items[slot].extent;
  const bool added = push_body(step, step->bodies.items[slot].index);
  core->extent = swept;
  return step->bodies.items[slot].still_view = added ? step->bodies.count - 1 : 0;
}

void carom_wake_body(carom_step *step, int32_t slot) {
  step_body *body = &step->bodies.items[slot];
  CAROM_ASSERT(!body->awake && !is_solid(body));
  body->awake = true;
  body->since = step->now;
  if (step->impact_count == 0) accelerate(step, body);
}

void carom_add_moving_bodies(carom_step *step) {
  carom_world *world = step->world;
  step->failed |= !carom_set_list(world, SET_AWAKE, &step->awake);
  int32_t *awake = step->awake.items, count = 0;
  for (int32_t i = 0; i < step->awake.count && !step->failed; i++) {
    if (world->cores[awake[i]].flags & BODY_ASLEEP) {
      set_remove(world, SET_AWAKE, awake[i]);
      continue;
    }
    const int32_t slot = carom_add_body(step, awake[count++] = awake[i]);
    if (slot) carom_wake_body(step, slot);
  }
  step->awake.count = count;

  // In order of index, since that of the list does not last.
  carom_indices *moved = &step->found;
  moved->count = 0;
  for (int32_t i = 0; i < world->motions.list.count; i++) {
    const int32_t top = world->motions.list.items[i].body;
    for (int32_t member = top; member >= 0; member = carom_next_in_family(world, top, member))
      STEP_PUSH(step, found, member);
  }
  carom_sort(moved->items, moved->count, NULL, NULL);
  for (int32_t i = 0; i < moved->count && !step->failed; i++) carom_add_body(step, moved->items[i]);
}

carom_transform carom_body_transform_at(const carom_step *step, const step_body *body, double time,
                                        carom_vec origin, carom_vec *centre) {
  const double elapsed = time - body->since;
  carom_transform t = {vec_step(vec_sub(body->position, origin), body->path, elapsed), body->rotation,
                       body->scale, 1};
  if (centre) *centre = vec_add(t.position, body->arm);
  if (body->flags & BODY_TRANSFORMED) t.mirror = body_frame(step->world, body->index)->mirror;
  if (body->turn * elapsed == 0) return t;
  const carom_vec turn = carom_rotation(body->turn * elapsed);
  t.position = vec_add(t.position, vec_sub(body->arm, vec_turn(body->arm, turn)));
  t.rotation = vec_turn(body->rotation, turn);
  return t;
}

void carom_advance_body(carom_step *step, step_body *body, double time) {
  const double turned = body->turn * (time - body->since);
  const carom_vec from = body->position, first_arm = body->arm;
  const double first_angle = body->angle;
  carom_vec to = vec_step(from, body->path, time - body->since);
  if (turned != 0) {
    body->angle = within_limits(body->angle + turned);
    body->has_hull = false;
    // At the end of the step only an origin that is off the centre needs the rotation.
    if (time < 1 || !vec_is_zero(body->arm)) {
      const carom_vec turn = carom_rotation(turned), arm = vec_turn(body->arm, turn);
      to = vec_add(to, vec_sub(body->arm, arm));
      body->arm = arm;
      body->rotation = vec_turn(body->rotation, turn);
    }
  }
  body->position = vec_within_limits(to);
  if (step->world->sensor_count && body->awake)
    step->failed |= !carom_note_travel(step->world, body->index,
                                       &(carom_leg){from, body->position, body->since, time, first_angle,
                                                    turned, first_arm, CAUSE_DYNAMICS});
  body->since = time;
}

void carom_change_path(carom_step *step, step_body *body) {
  if (step->impact_count == 0 || body->changed == step->impact_count) return;
  carom_advance_body(step, body, step->now);
  body->changed = step->impact_count;
}
