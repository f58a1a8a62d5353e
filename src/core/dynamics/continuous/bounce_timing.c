#include "core/dynamics/continuous/bounce_timing.h"

// A damped body gains nothing from a bounce that is less than this many steps of its weight.
#define LAST_HOPS 6
// The least range of the sum, as a part of what one step's travel is worth. Under a half, so that it cannot
// grow.
#define LEAST_RANGE 0.45

// `pull` and `change` are in pixels a step, and `leaving` is how fast its path leads away along the normal.
static void trim_path(step_body *body, carom_vec pull, carom_vec normal, double change, double leaving,
                      double bounce) {
  carom_dynamics *own = (carom_dynamics *)body->own;
  const double weight = -vec_dot(pull, normal), left = 1 - body->since;
  if (weight == 0 || left < CAROM_SAME_SIZE) return;
  const double gain = change * weight * (left - 0.5), gained = own->energy_gained, lost = own->energy_lost;
  double allowed = gain;
  if (gained + lost > 0) {
    const double range = max_of(gained + lost, LEAST_RANGE * change * vec_length(pull));
    allowed = min_of(gain, range - gained);
    if (bounce >= 1)
      allowed = max_of(allowed, lost - range);
    else if (change < LAST_HOPS * fabs(weight))
      allowed = min_of(allowed, 0);
    if (fabs(allowed - gain) < range * CAROM_FLOAT_TIME_MARGIN) allowed = gain; // the sums are only floats
  }
  const double trim = max_of((allowed - gain) / weight / left, min_of(-leaving, 0));
  body->path = vec_step(body->path, normal, trim);
  allowed = gain + trim * weight * left;
  own->energy_gained = (float)clamp(gained + allowed, 0, CAROM_FAR);
  own->energy_lost = (float)clamp(lost - allowed, 0, CAROM_FAR);
}

void carom_even_out_bounce(carom_step *step, const step_contact *contact, double impulse) {
  step_body *a = &step->bodies.items[contact->a], *b = &step->bodies.items[contact->b];
  // It is the loose one, or the lighter, that hops on the other.
  const bool a_is_firm = a->held, b_is_firm = b->held || is_solid(b);
  if (a_is_firm && b_is_firm) return;
  const bool a_hops = b_is_firm || (!a_is_firm && a->inverse_mass >= b->inverse_mass);
  step_body *hopper = a_hops ? a : b;
  const carom_vec kick =
      a_is_firm || b_is_firm ? hopper->kick : vec_sub(hopper->kick, (a_hops ? b : a)->kick);
  if (vec_is_zero(kick) || hopper->since != step->now) return;
  const double leaving = -approach_speed(a, b, contact->normal, contact->points) * step->dt;
  trim_path(hopper, vec_scale(kick, step->dt), vec_scale(contact->normal, a_hops ? 1 : -1),
            impulse * hopper->inverse_mass * step->dt, leaving, contact->bounce);
}
