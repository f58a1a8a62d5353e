// What one impact does to the two that meet.
#include "motion/step.h"
#include "world/events.h"

// Effort, of which an actor has STEP_STAMINA.
#define EFFORT_OF_SETTLING 32
#define EFFORT_OF_SCRAPING 4
// Bodies that are not elastic can meet without end in a finite time. After this much effort they settle.
#define EFFORT_OF_RATTLING 16

// A damped body gains nothing from a bounce that is less than this many steps of its weight.
#define LAST_HOPS 6

bool carom_step_bounces(const step_actor *a, const step_actor *b, carom_vec normal) {
  const double bounce = bounce_between(a, b);
  const bool rattles = bounce < 1 && !actor_is_solid(b) && max_int(a->effort, b->effort) > EFFORT_OF_RATTLING;
  if (bounce == 0 || rattles) return false;
  double calm = 1e-12 * (vec_manhattan(a->now.velocity) + vec_manhattan(b->now.velocity));
  if (a->crowded || b->crowded) {
    calm += 2 * max_of(vec_manhattan(a->kick), vec_manhattan(b->kick));
  } else if (a->held || b->held) {
    calm += 2 * max_of(fabs(vec_dot(a->kick, normal)), fabs(vec_dot(b->kick, normal)));
  }

  return closing_speed(a, b, normal) > calm;
}

// Pressed a little further in, a body is nearest to another where it hit, even if it touches elsewhere too.
static carom_vec point_of(const carom_step *step, const step_contact *contact, double time) {
  const step_actor *a = &step->actors.items[contact->a];
  carom_posed posed_a = carom_step_posed(step, a, time);
  const carom_vec normal = contact->normal, place = posed_a.transform.position;
  if (contact->b == STEP_OUTSIDE) {
    return vec_step(vec_add(place, a->centre), normal, -vec_dot(a->half, vec_abs(normal)) - a->radius);
  }
  const carom_posed posed_b = carom_step_posed(step, &step->actors.items[contact->b], time);
  if (!shape_is_one_piece(posed_a.shape) || !shape_is_one_piece(posed_b.shape)) {
    posed_a.transform.position = vec_step(place, normal, -8 * CAROM_FLUSH);
  }
  carom_touch touch = {.point = place};
  carom_nearest_among(&posed_a, one_obstacle(&posed_b), 2 * CAROM_SKIN, &touch);
  return touch.point;
}

void carom_step_report(carom_step *step, const step_contact *contact, double time) {
  const step_actor *a = &step->actors.items[contact->a], *b = &step->actors.items[contact->b];
  if (!((a->now.flags | b->now.flags) & BODY_REPORT_HITS)) return;
  const carom_body handle_a = body_handle(step->world, a->body);
  const carom_body handle_b = contact->b == STEP_OUTSIDE ? 0 : body_handle(step->world, b->body);
  carom_event event = {point_of(step, contact, time),
                       vec_tidy(contact->normal),
                       time,
                       contact->push,
                       handle_a,
                       handle_b,
                       CAROM_HIT};
  if (a->now.flags & BODY_REPORT_HITS && !carom_events_note(step->world, &event)) step->failed = true;
  event.normal = vec_tidy(vec_negate(event.normal));
  event.a = handle_b;
  event.b = handle_a;
  if (b->now.flags & BODY_REPORT_HITS && !carom_events_note(step->world, &event)) step->failed = true;
}

// A step's acceleration all comes at its start, so a bounce early in the step gains a little energy and a
// late one loses some. Left alone, that keeps a damped ball hopping for ever and lets an elastic one wander.
// So the sum is kept within what one step's travel is worth, by trimming the rest of this step's path.
static void even_out_energy(const carom_step *step, step_actor *actor, carom_vec normal, double rebound,
                            double bounce) {
  const double weight = -vec_dot(actor->kick, normal) * step->dt, left = 1 - actor->since;
  if (weight == 0 || left < 1e-9) return;
  const double change = rebound * step->dt, gain = change * weight * (left - 0.5);
  const double gained = actor->now.energy_gained, lost = actor->now.energy_lost;
  double allowed = gain;
  if (gained + lost > 0) {
    const double range = max_of(gained + lost, 0.45 * change * vec_length(actor->kick) * step->dt);
    allowed = min_of(gain, range - gained);
    if (bounce >= 1) {
      allowed = max_of(allowed, lost - range);
    } else if (change < LAST_HOPS * fabs(weight)) {
      allowed = min_of(allowed, 0);
    }
    if (fabs(allowed - gain) < range * 1e-6) allowed = gain; // the sums are only floats
  }
  const double trim = max_of((allowed - gain) / weight / left, min_of(-vec_dot(actor->path, normal), 0));
  actor->path = vec_step(actor->path, normal, trim);
  allowed = gain + trim * weight * left;
  actor->now.energy_gained = (float)clamp(gained + allowed, 0, CAROM_FAR);
  actor->now.energy_lost = (float)clamp(lost - allowed, 0, CAROM_FAR);
}

// What is left of a vector that was cancelled is rounding error.
static carom_vec changed_by(carom_vec old, carom_vec change) {
  const carom_vec sum = vec_add(old, change);
  const double noise = 1e-14 * vec_manhattan(change);
  return vec(fabs(sum.x) <= noise ? 0 : sum.x, fabs(sum.y) <= noise ? 0 : sum.y);
}

static void change_velocity(const carom_step *step, step_actor *actor, carom_vec change) {
  actor->now.velocity = changed_by(actor->now.velocity, change);
  if (!actor_is_spent(actor)) actor->path = changed_by(actor->path, vec_scale(change, step->dt));
}

// Paths are not quite velocities, so they may still be closing.
static void part_paths(step_actor *a, step_actor *b, carom_vec normal) {
  const double inverse_a = actor_is_spent(a) ? 0 : a->inverse_mass;
  const double inverse_b = actor_is_spent(b) ? 0 : b->inverse_mass;
  const double closing = vec_dot(vec_sub(b->path, a->path), normal);
  if (closing <= 0 || inverse_a + inverse_b == 0) return;
  a->path = changed_by(a->path, vec_scale(normal, closing * (inverse_a / (inverse_a + inverse_b))));
  b->path = changed_by(b->path, vec_scale(normal, -closing * (inverse_b / (inverse_a + inverse_b))));
}

// The body stays against the edge for the rest of the step.
static void hit_bounds(carom_step *step, int32_t index, carom_vec normal) {
  step_actor *actor = &step->actors.items[index];
  const bool bounces = carom_step_bounces(actor, &step->actors.items[STEP_OUTSIDE], normal);
  const double bounce = bounces ? actor->bounce : 0, closing = -vec_dot(actor->now.velocity, normal);
  if (closing > 0) *(normal.x ? &actor->now.velocity.x : &actor->now.velocity.y) *= -bounce;
  *(normal.x ? &actor->path.x : &actor->path.y) = 0;
  actor->restless |= bounces;
  actor->landed |= !bounces;
  actor->effort++;
  const double weight = fabs(vec_dot(actor->kick, normal));
  if (closing > weight * (1 + 1e-9) && (bounces || !actor->crowded)) {
    const step_contact hit = {
        .normal = normal, .push = (1 + bounce) * closing / actor->inverse_mass, .a = index};
    carom_step_report(step, &hit, actor->since);
  }
}

void carom_step_resolve(carom_step *step, const step_impact *impact) {
  step_actor *a = &step->actors.items[impact->a], *b = &step->actors.items[impact->b];
  const carom_vec normal = impact->normal, tangent = vec_perp(normal);
  if (impact->b == STEP_OUTSIDE) {
    hit_bounds(step, impact->a, normal);
    return;
  }

  const double bounce = carom_step_bounces(a, b, normal) ? max_of(a->bounce, b->bounce) : 0;
  const double rebound = (1 + bounce) * max_of(closing_speed(a, b, normal), 0);
  const double grip = max_of(a->friction, b->friction) * rebound;
  const carom_vec change =
      vec_step(vec_scale(normal, rebound), tangent, clamp(closing_speed(a, b, tangent), -grip, grip));
  const double inverse_mass = a->inverse_mass + b->inverse_mass;
  const double share_a = a->inverse_mass / inverse_mass, share_b = b->inverse_mass / inverse_mass;
  change_velocity(step, a, vec_scale(change, share_a));
  change_velocity(step, b, vec_scale(change, -share_b));

  bool is_news = rebound > 0;
  int32_t effort = bounce > 0 ? 1 : EFFORT_OF_SCRAPING;
  if (bounce > 0) {
    const bool firm_a = a->held || actor_is_spent(a),
               firm_b = b->held || actor_is_solid(b) || actor_is_spent(b);
    if (firm_b && !firm_a) even_out_energy(step, a, normal, rebound * share_a, bounce);
    if (firm_a && !firm_b) even_out_energy(step, b, vec_negate(normal), rebound * share_b, bounce);
  } else if (rebound > 0 || bounce_between(a, b) < 1) {
    // The next step starts with this contact, and takes it for one that bears a load.
    step_contact *contact = carom_step_contact_at(step, impact->a, impact->b, normal);
    if (!contact) return;
    is_news &= contact->push == 0;
    contact->push = max_of(contact->push, 1e-300);
    a->landed = b->landed = true;
    if (!actor_is_solid(b)) {
      effort = EFFORT_OF_SETTLING;
      a->crowded = b->crowded = true;
    }
  }
  part_paths(a, b, normal);
  a->effort += effort;
  if (!actor_is_solid(b)) b->effort += effort;
  if (is_news && (a->now.flags | b->now.flags) & BODY_REPORT_HITS) {
    const step_contact hit = {
        .normal = normal, .push = rebound / inverse_mass, .a = impact->a, .b = impact->b};
    carom_step_report(step, &hit, impact->time);
  }
}
