#include "core/dynamics/clamp.h"

#include "core/dynamics/bodies.h"
#include "core/dynamics/reports.h"
#include "core/shapes/bounds.h"

// The positions that the bounds leave to it.
static carom_box room_of(const carom_step *step, const step_body *body) {
  carom_collider collider = {body->shape, carom_body_transform_at(step, body, body->since, vec(0, 0), NULL),
                             false};
  collider.transform.position = vec(0, 0);
  const carom_box bounds = step->world->settings.bounds, own = carom_tight_bounds(&collider);
  return box_is_empty(own)
             ? bounds
             : box_between(vec_sub(box_low(bounds), box_low(own)), vec_sub(box_high(bounds), box_high(own)));
}

void carom_clamp_position(const carom_step *step, step_body *body) {
  if (body->flags & BODY_ROTATES) return;
  const carom_box room = room_of(step, body);
  body->position = vec_within_limits(vec_min(vec_max(body->position, box_low(room)), box_high(room)));
}

void carom_clamp_start(const carom_step *step, step_body *body) {
  const carom_vec from = body->position;
  carom_clamp_position(step, body);
  const carom_vec back = vec_sub(body->position, from);
  body->is_unmoved &= vec_is_zero(back);
  if (vec_manhattan(back) <= CAROM_GIVE || back.x * body->path.x < 0 || back.y * body->path.y < 0) return;
  body->position = from;
  body->near_bounds = true;
}

void carom_clamp_velocity(carom_step *step, const step_contact *contact) {
  step_body *body = &step->bodies.items[contact->a];
  const carom_vec normal = contact->normal;
  const double approach = -vec_dot(body->velocity, normal), travel = -vec_dot(body->path, normal);
  if (travel <= 0) return;
  carom_advance_body(step, body, step->now);
  const carom_box room = room_of(step, body);
  const carom_vec edge = normal.x + normal.y > 0 ? box_low(room) : box_high(room);
  body->position = normal.x == 0 ? vec(body->position.x, edge.y) : vec(edge.x, body->position.y);
  body->path = vec_step(body->path, normal, travel);
  // Ending on the edge is not passing it, whichever way the last bit is rounded.
  if (approach <= 0 || travel * (1 - step->now) <= min_of(CAROM_FLUSH, travel * CAROM_RAY_OVERSHOOT)) return;
  const carom_vec along = vec_step(body->velocity, normal, approach);
  body->velocity = vec_within_limits(vec_step(along, normal, approach * contact->bounce));
  body->restless |= contact->bounce > 0;
  body->held |= contact->bounce == 0;
  if (approach > fabs(vec_dot(body->kick, normal)) * (1 + CAROM_SAME_SIZE))
    carom_report_hit_event(step, contact, (1 + contact->bounce) * approach / body->inverse_mass, step->now);
}
