#include "core/dynamics/step_impacts.h"

#include "core/collision/overlap.h"
#include "core/dynamics/step_actors.h"
#include "core/dynamics/step_contacts.h"
#include "core/world/handles.h"

// Effort, of which an actor has STEP_STAMINA.
#define EFFORT_OF_SETTLING 32
#define EFFORT_OF_SCRAPING 4
// Bodies that are not elastic can meet without end in a finite time. After this much effort they settle.
#define EFFORT_OF_RATTLING 16

// A damped body gains nothing from a bounce that is less than this many steps of its weight.
#define LAST_HOPS 6

bool carom_step_bounces(const step_actor *a, const step_actor *b, carom_f64x2 normal) {
  const double bounce = bounce_between(a, b);
  const bool rattles = bounce < 1 && !actor_is_solid(b) && max_int(a->effort, b->effort) > EFFORT_OF_RATTLING;
  if (bounce == 0 || rattles) return false;
  double calm = 1e-12 * (f64x2_manhattan(a->velocity) + f64x2_manhattan(b->velocity));
  if (a->crowded || b->crowded) {
    calm += 2 * max_of(f64x2_manhattan(a->kick), f64x2_manhattan(b->kick));
  } else if (a->held || b->held) {
    calm += 2 * max_of(fabs(f64x2_dot(a->kick, normal)), fabs(f64x2_dot(b->kick, normal)));
  } else if (a->since == 0 && actor_is_solid(b) && b->body >= 0) {
    calm -=
        min_of(f64x2_dot(a->kick, normal), 0); // it lies on a ledge, which is no contact until it has blocked
  }

  return closing_speed(a, b, normal) > calm;
}

// Pressed a little further in, a body is nearest to another where it hit, even if it touches elsewhere too.
static carom_vec point_of(const carom_step *step, const step_actor *a, const step_actor *b,
                          carom_f64x2 normal) {
  const carom_f64x2 place = a->position;
  if (b->body < 0)
    return vec_of(place + a->centre - normal * (f64x2_dot(a->half, f64x2_abs(normal)) + a->radius));
  carom_collider collider_a = carom_step_collider(step, a, a->since);
  const carom_collider collider_b = carom_step_collider(step, b, a->since);
  if (!shape_is_one_piece(collider_a.shape) || !shape_is_one_piece(collider_b.shape)) {
    collider_a.transform.position = vec_of(place - normal * (8 * CAROM_FLUSH));
  }
  carom_shape_distance touch = {.point = vec_of(place)};
  carom_nearest_among(&collider_a, one_obstacle(&collider_b), CAROM_FAR, &touch);
  return touch.point;
}

void carom_step_report(carom_step *step, int32_t index_a, int32_t index_b, carom_f64x2 normal,
                       double impulse) {
  const step_actor *a = &step->actors.items[index_a], *b = &step->actors.items[index_b];
  if (!((a->flags | b->flags) & BODY_REPORT_HITS)) return;
  carom_event event = {
      .point = point_of(step, a, b, normal), .time = a->since, .impulse = impulse, .type = CAROM_HIT};
  for (int side = 0; side < 2; side++, normal = -normal) {
    const step_actor *self = side ? b : a, *other = side ? a : b;
    if (!(self->flags & BODY_REPORT_HITS)) continue;
    event.normal = vec_of(f64x2_canonical(normal));
    event.a = body_handle(step->world, self->body);
    event.b = other->body < 0 ? 0 : body_handle(step->world, other->body);
    if (!carom_events_note(step->world, &event)) step->failed = true;
  }
}

// A step's acceleration all comes at its start, so a bounce early in the step gains a little energy and a
// late one loses some. Left alone, that keeps a damped ball hopping for ever and lets an elastic one wander.
// So the sum is kept within what one step's travel is worth, by trimming the rest of this step's path.
// `pull` and `change` are in pixels a step.
static void even_out_energy(step_actor *actor, carom_f64x2 pull, carom_f64x2 normal, double change,
                            double bounce) {
  const double weight = -f64x2_dot(pull, normal), left = 1 - actor->since;
  if (weight == 0 || left < 1e-9) return;
  const double gain = change * weight * (left - 0.5);
  const double gained = actor->own->energy_gained, lost = actor->own->energy_lost;
  double allowed = gain;
  if (gained + lost > 0) {
    const double range = max_of(gained + lost, 0.45 * change * f64x2_length(pull));
    allowed = min_of(gain, range - gained);
    if (bounce >= 1) {
      allowed = max_of(allowed, lost - range);
    } else if (change < LAST_HOPS * fabs(weight)) {
      allowed = min_of(allowed, 0);
    }
    if (fabs(allowed - gain) < range * 1e-6) allowed = gain; // the sums are only floats
  }
  const double trim = max_of((allowed - gain) / weight / left, min_of(-f64x2_dot(actor->path, normal), 0));
  actor->path = actor->path + normal * trim;
  allowed = gain + trim * weight * left;
  actor->own->energy_gained = (float)clamp(gained + allowed, 0, CAROM_FAR);
  actor->own->energy_lost = (float)clamp(lost - allowed, 0, CAROM_FAR);
}

// What is left of a vector that was cancelled is rounding error.
static inline carom_f64x2 changed_by(carom_f64x2 old, carom_f64x2 change) {
  return f64x2_without(old + change, 1e-14 * f64x2_manhattan(change));
}

static void deflect(step_actor *actor, carom_f64x2 velocity_change, carom_f64x2 path_change) {
  // Bounces above 1 multiply a speed, and a step has room for enough of them to make it infinite.
  actor->velocity = f64x2_within_limits(changed_by(actor->velocity, velocity_change));
  if (!actor_is_spent(actor)) actor->path = changed_by(actor->path, path_change);
}

// Paths are not quite velocities, so they may still be closing.
static void part_paths(step_actor *a, step_actor *b, carom_f64x2 normal) {
  const double inverse_a = actor_is_spent(a) ? 0 : a->inverse_mass;
  const double inverse_b = actor_is_spent(b) ? 0 : b->inverse_mass;
  const double closing = f64x2_dot(b->path - a->path, normal);
  if (closing <= 0 || inverse_a + inverse_b == 0) return;
  deflect(a, f64x2(0, 0), normal * (closing * (inverse_a / (inverse_a + inverse_b))));
  deflect(b, f64x2(0, 0), normal * (-closing * (inverse_b / (inverse_a + inverse_b))));
}

// The body stays against the edge for the rest of the step.
static void hit_bounds(carom_step *step, int32_t index, carom_f64x2 normal) {
  step_actor *actor = &step->actors.items[index];
  const bool bounces = carom_step_bounces(actor, &step->actors.items[STEP_OUTSIDE], normal);
  const double bounce = bounces ? actor->own->bounce : 0, closing = -f64x2_dot(actor->velocity, normal);
  const carom_f64x2 across = f64x2_abs(normal), along = 1 - across;
  if (closing > 0) actor->velocity = f64x2_within_limits(actor->velocity * (along - across * bounce));
  actor->path *= along;
  actor->restless |= bounces;
  actor->landed |= !bounces;
  actor->effort++;
  const double weight = fabs(f64x2_dot(actor->kick, normal));
  if (closing > weight * (1 + 1e-9) && (bounces || !actor->crowded)) {
    carom_step_report(step, index, STEP_OUTSIDE, normal, (1 + bounce) * closing / actor->inverse_mass);
  }
}

void carom_step_resolve(carom_step *step, const step_impact *impact) {
  step_actor *a = &step->actors.items[impact->a], *b = &step->actors.items[impact->b];
  const carom_f64x2 normal = impact->normal, tangent = f64x2_perp(normal);
  if (impact->b == STEP_OUTSIDE) {
    hit_bounds(step, impact->a, normal);
    return;
  }

  const double bounce = carom_step_bounces(a, b, normal) ? max_of(a->own->bounce, b->own->bounce) : 0;
  const double rebound = (1 + bounce) * max_of(closing_speed(a, b, normal), 0);
  const double grip = max_of(a->own->friction, b->own->friction) * rebound;
  const carom_f64x2 change = normal * rebound + tangent * clamp(closing_speed(a, b, tangent), -grip, grip);
  const double inverse_mass = a->inverse_mass + b->inverse_mass;
  const double share_a = a->inverse_mass / inverse_mass, share_b = b->inverse_mass / inverse_mass;
  deflect(a, change * share_a, change * share_a * step->dt);
  deflect(b, change * -share_b, change * -share_b * step->dt);

  bool is_news = rebound > 0;
  int32_t effort = bounce > 0 ? 1 : EFFORT_OF_SCRAPING;
  if (bounce > 0) {
    // It is the loose one, or the lighter, that hops on the other.
    const bool firm_a = a->held || actor_is_spent(a),
               firm_b = b->held || actor_is_solid(b) || actor_is_spent(b);
    const bool a_hops = firm_b || (!firm_a && share_a >= share_b);
    carom_f64x2 kick = a_hops ? a->kick : b->kick;
    if (!firm_a && !firm_b) kick -= a_hops ? b->kick : a->kick;
    if (!(firm_a && firm_b) && !f64x2_is_zero(kick)) {
      even_out_energy(a_hops ? a : b, kick * step->dt, normal * (a_hops ? 1 : -1),
                      rebound * (a_hops ? share_a : share_b) * step->dt, bounce);
    }
  } else if (rebound > 0 || bounce_between(a, b) < 1) {
    // The next step starts with this contact, and takes it for one that bears a load.
    step_contact *contact = carom_step_contact_at(step, impact->a, impact->b, normal);
    if (!contact) return;
    // A sleeper keeps no loads, so one on a ledge meets it anew, with no more than its weight.
    const bool lay_there =
        a->since == 0 && actor_is_solid(b) && rebound <= -f64x2_dot(a->kick, normal) * (1 + 1e-9);
    is_news &= contact->push == 0 && !lay_there;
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
  if (is_news && (a->flags | b->flags) & BODY_REPORT_HITS) {
    carom_step_report(step, impact->a, impact->b, normal, rebound / inverse_mass);
  }
}
