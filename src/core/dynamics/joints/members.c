#include "core/dynamics/joints/members.h"

#include "core/dynamics/bodies.h"
#include "core/dynamics/replay.h"
#include "core/world/handles.h"

static double lever_of(const step_body *body) { return body->inverse_inertia > 0 ? body->radius : 0; }

// A body that was put in its place after a solid had moved must not follow that motion.
static int32_t as_felt(carom_step *step, int32_t slot, int32_t other) {
  const bool is_unfelt = step->bodies.items[slot].moving && !carom_feels_motion(step, other, slot);
  return is_unfelt ? carom_still_view(step, slot) : slot;
}

// It fades, so that a load which comes and goes does not set the inertia swinging.
static double next_tension(const carom_joint_record *record) {
  const double tension = max_of(record->force, record->tension / 2);
  return tension > CAROM_TINY ? tension : 0;
}

int32_t carom_add_joint(carom_step *step, int32_t index) {
  carom_joint_record *record = &step->world->joints.records.items[index];
  if (record->place < step->joints.count && step->joints.items[record->place].index == index)
    return record->place;
  const int32_t first = carom_add_body(step, record->bodies[0]),
                second = record->bodies[1] < 0 ? STEP_BOUNDS : carom_add_body(step, record->bodies[1]);
  if (step->failed) return -1;
  const int32_t a = as_felt(step, first, second), b = as_felt(step, second, first);
  step_body *of_a = &step->bodies.items[a], *of_b = &step->bodies.items[b];
  const bool is_driven =
      (record->settings.motor_speed != 0 && record->settings.max_force > 0) || of_a->moving || of_b->moving;
  of_a->restless |= is_driven;
  of_b->restless |= is_driven;
  if (!STEP_RESERVE(step, joints, step->joints.count + 1) || step->failed) return -1;
  // Field by field, since clearing a large struct is a slow call in wasm. The pose is set when it is loaded.
  step_joint *joint = &step->joints.items[record->place = step->joints.count++];
  for (int k = 0; k < JOINT_FORCES; k++) joint->impulses[k] = 0;
  joint->impulse = vec(0, 0);
  joint->tension = next_tension(record);
  joint->lever = max_of(max_of(lever_of(of_a), lever_of(of_b)), 1);
  joint->error = joint->excused = joint->first_row = joint->row_count = 0;
  joint->index = index;
  joint->a = a;
  joint->b = b;
  joint->visited = -1;
  joint->broken = false;
  return record->place;
}

void carom_add_joints(carom_step *step) {
  for (int32_t slot = 1; slot < step->bodies.count && step->world->joints.records.count; slot++) {
    const int32_t index = step->bodies.items[slot].index;
    if (!step->bodies.items[slot].awake) continue;
    for (int32_t i = carom_first_joint(step->world, index); i >= 0;
         i = carom_next_joint(step->world, i, index))
      carom_add_joint(step, i);
  }
}

void carom_report_breaks(carom_step *step) {
  for (int32_t i = 0; i < step->joints.count; i++) {
    const step_joint *joint = &step->joints.items[i];
    if (!joint->broken) continue;
    const int32_t *bodies = record_of(step, joint)->bodies;
    const carom_event event = {.time = 1,
                               .a = body_handle(step->world, bodies[0]),
                               .b = bodies[1] < 0 ? 0 : body_handle(step->world, bodies[1]),
                               .type = CAROM_BREAK,
                               .part = -1,
                               .joint = carom_joint_handle(step->world, joint->index)};
    step->failed |= !carom_events_note(step->world, &event);
  }
}

static double as_force(const carom_step *step, double impulse) {
  return impulse == 0 ? 0 : clamp(impulse / step->dt, -CAROM_FAR, CAROM_FAR) + 0.0;
}

void carom_keep_joints(const carom_step *step) {
  for (int32_t i = 0; i < step->joints.count; i++) {
    const step_joint *joint = &step->joints.items[i];
    carom_joint_record *record = record_of(step, joint);
    for (int k = 0; k < JOINT_FORCES; k++) record->forces[k] = as_force(step, joint->impulses[k]);
    record->force = as_force(step, vec_length(joint->impulse));
    record->tension = joint->tension;
    if (joint->broken) carom_remove_joint(step->world, joint->index);
  }
}
