#include "core/dynamics/waking.h"

#include "core/dynamics/bodies.h"
#include "core/dynamics/contacts/pieces.h"
#include "core/dynamics/continuous/predict.h"
#include "core/dynamics/pairs.h"

static carom_box bounds_at_start(const carom_step *step, int32_t slot) {
  return box_shift(step->starts.items[slot].extent,
                   step->world->cores[step->bodies.items[slot].index].position);
}

// Lists them in `step->waking`.
static void wake_joined(carom_step *step, int32_t slot) {
  const carom_world *world = step->world;
  const int32_t index = step->bodies.items[slot].index;
  for (int32_t i = carom_first_joint(world, index); i >= 0; i = carom_next_joint(world, i, index)) {
    const carom_joint_record *joint = &world->joints.records.items[i];
    const int32_t other = joint->bodies[!joint_side(joint, index)];
    const int32_t place =
        other >= 0 && world->cores[other].flags & BODY_ASLEEP ? carom_add_body(step, other) : 0;
    if (!place || step->bodies.items[place].awake) continue;
    carom_wake_body(step, place);
    STEP_PUSH(step, waking, place);
  }
}

static void spread_waking(carom_step *step) {
  for (int32_t next = 0; next < step->waking.count && !step->failed; next++) {
    const int32_t woken = step->waking.items[next];
    carom_renew_box(step, woken);
    wake_joined(step, woken);
    const carom_box beside = box_grow(bounds_at_start(step, woken), CAROM_SKIN);
    for (int32_t i = step->bodies.items[woken].first_pair; i; i = next_pair(&step->pairs.items[i], woken)) {
      const int32_t other = other_of(&step->pairs.items[i], woken);
      const step_body *body = &step->bodies.items[other];
      if (is_solid(body) || body->awake || !box_meets(beside, bounds_at_start(step, other))) continue;
      carom_wake_body(step, other);
      STEP_PUSH(step, waking, other);
    }
  }
}

void carom_wake_cluster(carom_step *step, int32_t slot) {
  step->waking.count = 0;
  carom_wake_body(step, slot);
  STEP_PUSH(step, waking, slot);
  spread_waking(step);
}

static void wake_all_joined(carom_step *step) {
  step->waking.count = 0;
  for (int32_t slot = 1, count = step->bodies.count; slot < count && step->world->sleeper_count; slot++) {
    const step_body *body = &step->bodies.items[slot];
    if (body->flags & BODY_JOINTED && (body->awake || body->moving)) wake_joined(step, slot);
  }
  spread_waking(step);
}

static void note_touch(void *touches, const step_pieces *pieces) {
  carom_manifold manifold;
  carom_collide(&pieces->a.convex, &pieces->b.convex, pieces->bias, &manifold);
  *(bool *)touches |= manifold.separation <= CAROM_SLOP;
}

void carom_wake_ahead(carom_step *step) {
  wake_all_joined(step);
  for (int32_t i = 1; i < step->pairs.count && step->world->sleeper_count && !step->failed; i++) {
    const step_pair *pair = &step->pairs.items[i];
    const step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
    if (is_solid(b) ? a->awake || !b->moving : a->awake == b->awake) continue;
    bool touches = carom_predict_impact(step, i) <= 1;
    if (!touches && may_meet(step, a, b, 0, CAROM_SLOP))
      carom_each_piece_pair(step, i, 0, CAROM_SLOP, note_touch, &touches);
    if (touches) carom_wake_cluster(step, a->awake ? pair->b : pair->a);
  }
}
