// Where a body was during the last step, for drawing between steps.
#include "core/base/check.h"
#include "core/dynamics/state.h"
#include "core/world/handles.h"
#include "core/world/parts.h"

// NULL unless the last step moved the body, and nothing else has since.
static const step_start *start_of(const carom_world *world, int32_t index) {
  const carom_step *step = world->step.data;
  const int32_t slot = step ? step_slot(step, index) : 0;
  if (!slot) return NULL;
  const step_start *start = &step->starts.items[slot];
  const bool is_unchanged = start->generation == world->records[index].generation &&
                            vec_equal(start->end_position, body_local_position(world, index)) &&
                            start->end_angle == body_frame(world, index)->angle;
  return is_unchanged ? start : NULL;
}

// Counted back from the end, so that a fraction of 1 is exact.
static carom_placed place_at(const carom_world *world, int32_t index, double back) {
  const carom_frame *frame = body_frame(world, index);
  const carom_core *core = &world->cores[index];
  const step_start *start = start_of(world, index);
  carom_vec position = body_local_position(world, index);
  double angle = frame->angle;
  if (start) {
    position = back == 1 ? start->position : vec_step(position, vec_sub(start->position, position), back);
    angle = back == 1 ? start->angle : angle + (start->angle - angle) * back;
  }
  if (start && core->flags & BODY_DYNAMIC && start->angle != frame->angle && core->shape->mass.is_known) {
    // It is the centre of mass that goes straight.
    const carom_vec centre =
        vec_scale(vec(core->shape->mass.centre.x * frame->mirror, core->shape->mass.centre.y), frame->scale);
    const carom_vec first = vec_turn(centre, carom_rotation(start->angle)),
                    last = vec_turn(centre, frame->rotation);
    position = vec_add(position, vec_sub(vec_step(last, vec_sub(first, last), back),
                                         vec_turn(centre, carom_rotation(angle))));
  }
  if (frame->parent >= 0) {
    const carom_placed parent = place_at(world, frame->parent, back);
    const carom_transform t = transform_of(&parent);
    position = transform_point(&t, position);
    angle = parent.angle + t.mirror * angle;
  }
  return (carom_placed){core->shape, position.x, position.y, angle, frame->global_scale, frame->mirror < 0};
}

carom_status carom_body_interpolate(const carom_world *world, carom_body body, double fraction,
                                    carom_placed *out) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  if (!out || !(fraction >= 0 && fraction <= 1)) return CAROM_INVALID_ARGUMENT;
  *out = place_at(world, index, 1 - fraction);
  return CAROM_OK;
}
