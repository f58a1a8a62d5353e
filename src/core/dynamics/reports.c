#include "core/dynamics/reports.h"

#include "core/collision/ray.h"
#include "core/dynamics/bodies.h"
#include "core/dynamics/contacts/warm_start.h"
#include "core/dynamics/replay.h"
#include "core/world/handles.h"

// From the centre of `a` to the middle of the points that touch first.
static carom_vec arm_of(const step_contact *contact) {
  const step_point *first = contact->points, *last = &first[contact->count - 1];
  if (fabs(last->separation - first->separation) > CAROM_SLOP)
    return (last->separation < first->separation ? last : first)->arm_a;
  return vec_scale(vec_add(first->arm_a, last->arm_a), 0.5);
}

static carom_event event_at(const carom_step *step, const step_contact *contact, carom_vec arm, double time) {
  const step_body *a = &step->bodies.items[contact->a], *b = &step->bodies.items[contact->b];
  const carom_vec point = vec_add(a->position, vec_step(vec_add(a->arm, arm), a->path, time - a->since));
  return (carom_event){.point = vec_canonical(point),
                       .normal = vec_canonical(contact->normal),
                       .time = time,
                       .a = body_handle(step->world, a->index),
                       .b = b->index < 0 ? 0 : body_handle(step->world, b->index),
                       .part = -1};
}

static void note_hit(carom_step *step, const step_contact *contact, carom_vec arm, double impulse,
                     double time) {
  carom_event event = event_at(step, contact, arm, time);
  event.type = CAROM_HIT;
  event.impulse = impulse;
  event.tile = contact->tile;
  event.part = contact->part_b - 1;
  if (step->bodies.items[contact->a].flags & BODY_REPORTS)
    step->failed |= !carom_events_note(step->world, &event);
  if (!(step->bodies.items[contact->b].flags & BODY_REPORTS)) return;
  const carom_body a = event.a;
  event.a = event.b;
  event.b = a;
  event.part = contact->part_a - 1;
  event.normal = vec_canonical(vec_negate(event.normal));
  step->failed |= !carom_events_note(step->world, &event);
}

void carom_report_hit_event(carom_step *step, const step_contact *contact, double impulse, double time) {
  note_hit(step, contact, arm_of(contact), impulse, time);
}

void carom_report_hits(const step_job *job, double *impulses) {
  carom_step *step = job->step;
  for (int32_t i = 0; i < job->count; i++) {
    if (impulses[i] <= 0) continue;
    const step_contact *contact = job_contact(job, i);
    const step_body *a = &step->bodies.items[contact->a], *b = &step->bodies.items[contact->b];
    if (!((a->flags | b->flags) & BODY_REPORTS)) continue;
    double total = impulses[i];
    carom_vec arm = arm_of(contact);
    const bool has_seams =
        contact->b == STEP_BOUNDS || !shape_is_one_piece(a->shape) || !shape_is_one_piece(b->shape);
    for (int32_t j = i + 1; j < job->count && has_seams; j++) {
      const step_contact *other = job_contact(job, j);
      if (other->pair != contact->pair || impulses[j] <= 0 ||
          vec_dot(other->normal, contact->normal) < CAROM_SMOOTH_JOINT)
        continue;
      total += impulses[j];
      arm = vec_step(arm, vec_sub(arm_of(other), arm), impulses[j] / total);
      impulses[j] = 0;
    }
    // A speculative contact spreads its impulse over two steps, and this one has the part that follows the
    // hit.
    const double gap = contact->points[0].separation, left = 1 - step->now;
    const double travel = approach_speed(a, b, contact->normal, contact->points) * step->dt * left;
    const double share = gap > touching_distance(step, a, b) && travel > gap ? gap / travel : 0;
    note_hit(step, contact, arm, total / (1 - share), step->now + share * left);
  }
}

void carom_report_crush(carom_step *step, const step_contact *contact) {
  const step_body *a = &step->bodies.items[contact->a];
  carom_vec arm = arm_of(contact);
  // A deep contact has no point of its own, so this takes the side of the body that faces the solid.
  if (vec_is_zero(arm)) {
    const carom_collider collider = {
        a->shape, carom_body_transform_at(step, a, a->since, vec_add(a->position, a->arm), NULL), false};
    carom_shape_cast cast;
    const carom_vec outside = vec_scale(contact->normal, -2 * a->radius);
    if (carom_ray_among(outside, vec_negate(outside), one_obstacle(&collider), &cast)) arm = cast.point;
  }
  carom_event event = event_at(step, contact, arm, step->now);
  event.type = CAROM_CRUSH;
  step->failed |= !carom_events_note(step->world, &event);
}

void carom_resolve_jam(carom_step *step, step_contact *contact) {
  step_pair *pair = &step->pairs.items[contact->pair];
  step_body *a = &step->bodies.items[contact->a];
  const step_body *b = &step->bodies.items[contact->b];
  if (pair->ignored) return;
  pair->ignored = a->restless = true;
  if (!is_solid(b) || contact->b == STEP_BOUNDS || b->flags & BODY_ONE_WAY) return;
  if (carom_yields(step, b, vec_dot(b->path, contact->normal) > 0)) {
    const double depth = max_of(-contact->points[0].separation, 0);
    STEP_PUSH(step, yields, (carom_yield){vec_negate(contact->normal), depth, b->index, a->index});
    return;
  }
  contact->kind = CONTACT_CRUSHED;
  a->crushed = true;
  carom_report_crush(step, contact);
  carom_cache_contact(step, contact);
}
