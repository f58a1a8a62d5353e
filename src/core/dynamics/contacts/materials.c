#include "core/dynamics/contacts/materials.h"

#include "core/collision/one_way.h"
#include "core/dynamics/clamp.h"
#include "core/world/parts.h"

// Without friction a body that can turn would never roll, which nobody expects.
#define FRICTION_IF_ROTATING 0.5

// Bodies that are not elastic can meet without end in a finite time. After this much effort they settle.
#define EFFORT_OF_RATTLING 32

static double mix_friction(double a, double b, bool rotates) {
  if (a == CAROM_UNSET && b == CAROM_UNSET) return rotates ? FRICTION_IF_ROTATING : 0;
  if (a == CAROM_UNSET || b == CAROM_UNSET || a == b) return max_of(a, b);
  return sqrt(a * b);
}

// A walker presses on a wall with all of its speed in every step, so any friction would hold it up.
static bool is_wall_of_walker(const carom_step *step, const step_body *body, carom_vec normal) {
  return body->flags & BODY_PLATFORMER && body->flags & BODY_DYNAMIC &&
         !carom_is_walkable(vec(normal.x, -fabs(normal.y)),
                            carom_rotation(body_platformer(step->world, body->index)->max_slope));
}

void carom_mix_materials(const carom_step *step, const step_pieces *pieces, step_contact *contact) {
  const step_body *a = &step->bodies.items[contact->a], *b = &step->bodies.items[contact->b];
  const carom_material of_a = material_of(a->own, pieces->label_a.material),
                       of_b = material_of(b->own, pieces->label_b.material);
  const bool rotates = a->inverse_inertia + b->inverse_inertia > 0;
  const bool is_clamped = contact->b == STEP_BOUNDS && step->world->settings.clamp_to_bounds;
  const bool is_wall =
      is_wall_of_walker(step, a, contact->normal) || is_wall_of_walker(step, b, contact->normal);
  // A rider has its velocity from its floor, and so cannot drag that along.
  const bool has_rider = step->pairs.items[contact->pair].has_rider;
  contact->friction =
      is_clamped || is_wall || has_rider ? 0 : mix_friction(of_a.friction, of_b.friction, rotates);
  contact->bounce = max_of(of_a.bounce, of_b.bounce);
  contact->rolling_friction = rotates ? max_of(a->own->rolling_friction, b->own->rolling_friction) : 0;
  // The two surfaces face each other, so clockwise on one is the other way on the other.
  contact->surface_speed = of_a.surface_speed + of_b.surface_speed;
}

// What its joints have added to the speed of its ends, by turning it.
static double driven_swing(const step_body *body) {
  return body->thrust > 0 && can_tumble(body) ? fabs(body->drive.spin) * body->radius : 0;
}

double carom_calm_speed(const carom_step *step, const step_body *a, const step_body *b, carom_vec normal,
                        double bounce, bool is_loaded) {
  const double speeds = vec_manhattan(a->velocity) + vec_manhattan(b->velocity) + fabs(a->spin) * a->radius;
  // A body that spins against a surface would scrape along it in countless hops that are too low to matter.
  const double scrape = min_of(fabs(a->turn * a->spin) * a->radius + fabs(b->turn * b->spin) * b->radius,
                               CAROM_SLOP / step->dt);
  const double noise = 16 * CAROM_SPEED_NOISE * speeds + scrape;
  const double kick = max_of(vec_length(a->kick), vec_length(b->kick));
  // A slope turns some of that toward what lies at its foot, and a spring or a motor presses as weight does.
  const double driven = min_of(vec_dot(vec_sub(b->drive.velocity, a->drive.velocity), normal) +
                                   driven_swing(a) + driven_swing(b),
                               max_of(kick, max_of(a->thrust, b->thrust)));
  if (a->crowded || b->crowded) return noise + 2 * (max_of(kick, driven) + swing_of(step, a, b, normal));
  // What holds a body up cancels its own acceleration.
  const double of_a = -vec_dot(a->kick, normal), of_b = vec_dot(b->kick, normal);
  const double weight = swing_of(step, a, b, normal) + max_of(max_of(of_a + of_b, max_of(driven, 0)),
                                                              max_of(b->held ? of_a : 0, a->held ? of_b : 0));
  // An elastic body on a solid keeps even the lowest hop. Any other would spend many steps on hops too low to
  // see.
  return noise + weight * (bounce >= 1 && is_solid(b) && !is_loaded ? 1 : 2);
}

bool carom_bounces(const carom_step *step, int32_t slot_a, int32_t slot_b, carom_vec normal, double bounce,
                   bool is_loaded, double approach) {
  const step_body *a = &step->bodies.items[slot_a], *b = &step->bodies.items[slot_b];
  if (bounce == 0 || (bounce < 1 && !is_solid(b) && max_int(a->effort, b->effort) > EFFORT_OF_RATTLING))
    return false;
  if (carom_is_clamped(step, slot_a, slot_b)) return approach > 0;
  return approach > carom_calm_speed(step, a, b, normal, bounce, is_loaded);
}
