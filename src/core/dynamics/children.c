#include "core/dynamics/children.h"

#include "core/base/sort.h"
#include "core/dynamics/bodies.h"
#include "core/dynamics/pairs.h"
#include "core/world/family.h"

// `lead` is the parent's path and turn. They add to any motion that the child has of its own.
static void follow(carom_step *step, int32_t slot, const step_body *parent, solver_body lead) {
  step_body *child = &step->bodies.items[slot];
  solver_body *last = &step->starts.items[slot].lead;
  carom_advance_body(step, child, step->now);
  carom_vec offset = centre_offset(child, parent, step->now);
  if (child->turn == 0 && lead.spin != 0) {
    child->arm = vec_sub(child->arm, offset);
    child->radius += vec_length(offset);
    offset = vec(0, 0);
  }
  const double turn = lead.spin - last->spin;
  child->path =
      vec_step(vec_add(vec_sub(child->path, last->velocity), lead.velocity), vec_perp(offset), turn);
  child->turn = child->turn - last->spin + lead.spin;
  *last = lead;
  carom_take_path_as_velocity(step, child);
  carom_renew_box(step, slot);
  STEP_PUSH(step, group, slot);
}

static void lead_children(carom_step *step, int32_t parent, solver_body lead) {
  const carom_world *world = step->world;
  const int32_t top = step->bodies.items[parent].index;
  // In order of index, since that of a family does not last.
  step->family.count = 0;
  for (int32_t i = top; (i = carom_next_in_family(world, top, i)) >= 0;)
    if (!(world->cores[i].flags & BODY_SENSOR)) STEP_PUSH(step, family, i);
  carom_sort(step->family.items, step->family.count, NULL, NULL);
  for (int32_t i = 0; i < step->family.count; i++) {
    const int32_t slot = carom_add_body(step, step->family.items[i]);
    if (step->failed) return;
    const solver_body *last = &step->starts.items[slot].lead;
    if (vec_equal(last->velocity, lead.velocity) && last->spin == lead.spin) continue;
    step->bodies.items[parent].carries = true;
    follow(step, slot, &step->bodies.items[parent], lead);
  }
}

void carom_lead_children(carom_step *step, int32_t parent) {
  const step_body *body = &step->bodies.items[parent];
  if (body->flags & BODY_IN_FAMILY && body->awake)
    lead_children(step, parent, (solver_body){body->path, body->turn});
}

void carom_lead_all_children(carom_step *step, bool is_solved) {
  for (int32_t i = 1; i < step->bodies.count && step->flags & BODY_IN_FAMILY; i++) {
    const step_body *body = &step->bodies.items[i];
    if (!(body->flags & BODY_IN_FAMILY) || !body->awake) continue;
    step->group.count = 0;
    const bool keeps_velocity = body->held && !is_solved;
    lead_children(
        step, i, (solver_body){vec_step(body->path, body->kick, keeps_velocity ? -step->dt : 0), body->turn});
  }
}
