#include "core/dynamics/replay.h"

#include "core/collision/sweep.h"
#include "core/dynamics/bodies.h"
#include "core/world/parts.h"

// The motions of a body and of its ancestors, taken together.
typedef struct motion {
  carom_transform start;
  double turn;
  int32_t pivot; // the nearest of them that turned
  uint32_t epoch;
  bool any, shoved;
} motion;

static motion motion_of(const carom_world *world, int32_t index) {
  const int32_t parent = body_parent(world, index);
  const carom_motion *own = body_motion(world, index);
  const carom_frame *frame = body_frame(world, index);
  motion all =
      parent < 0 ? (motion){.start = transform_at(vec(0, 0)), .pivot = -1} : motion_of(world, parent);
  carom_vec from = body_local_position(world, index);
  if (own) {
    from = own->from;
    all.turn += (frame->angle - own->from_angle) * all.start.mirror;
    if (frame->angle != own->from_angle) all.pivot = index;
    all.epoch = all.epoch > own->epoch ? all.epoch : own->epoch;
    all.any = true;
    all.shoved |= own->shoved;
  }
  all.start =
      (carom_transform){transform_point(&all.start, from),
                        all.turn == 0 ? frame->rotation : carom_rotation(frame->global_angle - all.turn),
                        frame->global_scale, frame->mirror};
  return all;
}

void carom_replay_motion(carom_step *step, int32_t slot) {
  const carom_world *world = step->world;
  step_body *body = &step->bodies.items[slot];
  if (!(body->flags & BODY_IN_FAMILY) && !world->records[body->index].motion) return;
  const motion all = motion_of(world, body->index);
  if (!all.any) return;
  const carom_motion *own = body_motion(world, body->index);
  if (own) {
    step->starts.items[slot].position = own->from;
    step->starts.items[slot].angle = own->from_angle;
  }

  const carom_vec end = body->position;
  body->position = all.start.position;
  body->path = vec_sub(end, body->position);
  if (all.turn != 0) {
    const carom_vec end_arm = vec_sub(world->cores[all.pivot].position, end);
    body->radius += vec_length(vec_sub(body->arm, end_arm));
    body->arm = vec_turn(end_arm, carom_rotation(-all.turn));
    body->path = vec_add(body->path, vec_sub(end_arm, body->arm));
    body->turn = all.turn;
    body->rotation = all.start.rotation;
    body->angle -= all.turn;
  }
  carom_take_path_as_velocity(step, body);
  body->moving |= own && own->strikes;
}

// A move goes round dynamic bodies, but its replay is a straight line, which may not.
static bool cuts_through(const carom_step *step, const step_body *mover, const step_body *dynamic) {
  const carom_collider moving = {mover->shape, carom_body_transform_at(step, mover, 0, vec(0, 0), NULL),
                                 false};
  const carom_collider standing = body_collider(step->world, dynamic->index);
  carom_shape_cast cast;
  return !mover->shape->obstacle_only &&
         carom_sweep_among(&moving, mover->path, one_obstacle(&standing),
                           &(carom_sweep_rules){.slack = CAROM_SLOP}, &cast) &&
         !cast.inside && (cast.time - 1) * vec_dot(mover->path, cast.normal) > CAROM_SLOP;
}

bool carom_feels_motion(const carom_step *step, int32_t dynamic, int32_t solid) {
  const step_body *a = &step->bodies.items[dynamic], *b = &step->bodies.items[solid];
  const motion all = motion_of(step->world, b->index);
  return !all.any || (a->own->epoch <= all.epoch && (all.shoved || !cuts_through(step, b, a)));
}

bool carom_yields(const carom_step *step, const step_body *solid, bool advances) {
  return (solid->flags & BODY_CHARACTER) &&
         !(solid->flags & (BODY_DYNAMIC | BODY_KINEMATIC | BODY_OBSTACLE_ONLY)) &&
         body_parent(step->world, solid->index) < 0 &&
         !(advances && motion_of(step->world, solid->index).shoved);
}
