#include "core/dynamics/contacts/contacts.h"

#include "core/dynamics/contacts/buried.h"
#include "core/dynamics/contacts/deep.h"
#include "core/dynamics/contacts/materials.h"
#include "core/dynamics/contacts/warm_start.h"
#include "core/dynamics/continuous/predict.h"
#include "core/dynamics/pairs.h"

typedef struct contact_search {
  carom_step *step;
  int32_t pair;
  double skin; // the widest gap that is a contact without closing
  bool has_seams;
  bool looks_ahead; // for pieces that are further apart than the skin
  bool found_deep;
  double latest; // from now, when the last of those meet
} contact_search;

// Left to impacts, a body would rock from foot to foot for ever, as each step's weight made up for the last
// landing.
static bool may_rock(const step_body *body, double separation) {
  return can_tumble(body) && (body->held || separation <= CAROM_SLOP);
}

// Two sharp corners that only just catch. Which way they would push is an accident of rounding.
static bool is_corner_on_corner(const step_pieces *pieces, const carom_manifold *manifold) {
  const carom_convex *a = &pieces->a.convex, *b = &pieces->b.convex;
  if (a->radius + b->radius > 0 || a->is_ellipse || b->is_ellipse) return false;
  const carom_vec width = vec_sub(manifold->points[0].point, manifold->points[manifold->count - 1].point);
  return fabs(vec_cross(manifold->normal, width)) <= pieces->graze &&
         carom_overlap_across(a, b, manifold->normal) <= pieces->graze;
}

// How far the gap at a point would close in a whole step.
static double closing_at(const carom_advance *advance, int32_t i) {
  const carom_vec point = advance->manifold.points[i].point;
  return vec_dot(vec_sub(moving_velocity(&advance->b, point), moving_velocity(&advance->a, point)),
                 advance->manifold.normal);
}

// Whether an open gap in a crowd is a contact. If the two are about to meet, the manifold becomes the one of
// that moment: the plane of this one would also stop a body that is only going by.
static bool speculate(const contact_search *search, const step_pieces *pieces, carom_advance *advance) {
  const carom_step *step = search->step;
  const step_pair *pair = &step->pairs.items[search->pair];
  const carom_manifold *manifold = &advance->manifold;
  const double left = 1 - step->now;
  if (carom_stays_apart(&pieces->a, &pieces->b, manifold->normal, manifold->reference, manifold->separation,
                        left))
    return manifold->separation <= search->skin;
  if (!carom_advance_to(advance, 0, left)) return false;
  const double bounce = bounce_of(&step->bodies.items[pair->a], &step->bodies.items[pair->b], pieces);
  return !carom_only_grazes(pieces, advance) && !carom_bounces(step, pair->a, pair->b, manifold->normal,
                                                               bounce, false, advance->approach / step->dt);
}

static void set_points(const carom_step *step, const carom_advance *advance, step_contact *contact) {
  const carom_manifold *manifold = &advance->manifold;
  const step_body *a = &step->bodies.items[contact->a], *b = &step->bodies.items[contact->b];
  carom_manifold_point points[] = {manifold->points[0], manifold->points[manifold->count - 1]};
  contact->count = manifold->count;
  for (int32_t i = 0; i < contact->count && advance->time > 0; i++)
    points[i].separation += max_of(closing_at(advance, i), 0) * advance->time;
  // Where nothing turns, one point does as well as two.
  if (contact->count == 2 && a->inverse_inertia + b->inverse_inertia == 0 && b->turn == 0) {
    contact->count = 1;
    if (points[1].separation - points[0].separation <= CAROM_FLUSH)
      points[0].point = vec_scale(vec_add(points[0].point, points[1].point), 0.5);
  }
  for (int32_t i = 0; i < 2; i++)
    contact->points[i] = (step_point){vec_sub(points[i].point, advance->a.centre),
                                      vec_sub(points[i].point, advance->b.centre), points[i].separation, 0};
}

// Leaves the points that are about to bounce to the continuous phase. False if none is left.
static bool drop_bouncing_points(const carom_step *step, step_contact *contact, double touching) {
  const step_body *a = &step->bodies.items[contact->a], *b = &step->bodies.items[contact->b];
  const bool in_impact = step->impact_count > 0;
  // What joints press with is not known until they are solved, so the load of the last step stands for it.
  const double pressure =
      !in_impact && (a->flags | b->flags) & BODY_JOINTED
          ? (contact->points[0].impulse + contact->points[1].impulse) * (a->inverse_mass + b->inverse_mass)
          : 0;
  int32_t kept = 0;
  for (int32_t i = 0; i < contact->count; i++) {
    step_point point = contact->points[i];
    const bool is_shut = point.separation <= touching;
    // The impact in hand has yet to decide how fast an open point will close.
    if (in_impact && !is_shut && !contact->was_loaded && !is_in_crowd(a, b)) continue;
    const double approach = approach_speed(a, b, contact->normal, &point);
    if (!(in_impact && is_shut) && approach > pressure &&
        carom_bounces(step, contact->a, contact->b, contact->normal, contact->bounce, contact->was_loaded,
                      approach)) {
      // What a body rests on may turn its weight this way, and that must be borne. Only the speed that it has
      // goes on.
      if (in_impact || !(may_rock(a, INFINITY) || may_rock(b, INFINITY))) continue;
      point.separation = max_of(point.separation, approach * step->dt);
    }
    contact->points[kept++] = point;
  }
  if (kept < 2) contact->points[1].impulse = 0;
  return (contact->count = kept) > 0;
}

// Whether the pair has another contact that pushes the opposite way from the same place. A thin piece is then
// in the seam between two others, where a thick one would only be squeezed.
static bool is_in_seam(const carom_step *step, const step_contact *contact) {
  const step_point *own = contact->points;
  for (const step_contact *next = contact; next > step->contacts.items && next[-1].pair == contact->pair;
       next--) {
    const step_point *other = next[-1].points;
    if (other->separation < 0 && vec_dot(next[-1].normal, contact->normal) < -CAROM_SMOOTH_JOINT &&
        fabs(vec_dot(vec_sub(other->arm_a, own->arm_a), contact->normal)) <=
            -own->separation - other->separation)
      return true;
  }
  return false;
}

static void try_pieces(void *context, const step_pieces *pieces) {
  contact_search *search = context;
  carom_step *step = search->step;
  step_pair *pair = &step->pairs.items[search->pair];
  step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
  carom_advance advance;
  carom_advance_begin(&advance, &pieces->a, &pieces->b, pieces->bias);
  const carom_manifold *manifold = &advance.manifold;
  const double separation = manifold->separation, touching = touching_distance(step, a, b);
  if (step->impact_count == 0) {
    pair->has_axis = pieces->is_whole;
    pair->axis = (step_axis){manifold->normal, separation, pieces->give, manifold->reference};
  }
  if (separation > CAROM_SKIN && !search->looks_ahead) return;
  if (carom_is_in_way_out(pair, pieces, separation)) return;

  const uint32_t key = mix_key(pieces->label_a.key, 0) ^ pieces->label_b.key;
  const carom_cached_contact *cached =
      separation <= CAROM_SKIN ? carom_find_cached(step, pair, key, manifold->normal) : NULL;
  if (separation > touching && !cached &&
      !((search->looks_ahead || is_in_crowd(a, b) || may_rock(a, separation) || may_rock(b, separation)) &&
        speculate(search, pieces, &advance)))
    return;
  if (!carom_pieces_block(step, pair, pieces, separation, &advance)) return;
  if (separation < -CAROM_DEEP * pieces->give && !pair->deep) search->found_deep = true;
  // An impact must find what it was predicted from, even if that is two corners.
  if (advance.time == 0 && is_corner_on_corner(pieces, manifold) &&
      (step->impact_count == 0 || closing_at(&advance, 0) <= 0 || carom_only_grazes(pieces, &advance)))
    return;

  step_contact *contact = start_contact(step, search->pair, pieces);
  if (!contact) return;
  contact->normal = manifold->normal;
  contact->give = pieces->give;
  if (step->impact_count == 0 && cached) contact->swing = swing_of(step, a, b, manifold->normal) / 2;
  contact->key = key;
  set_points(step, &advance, contact);
  if (separation < 0 && search->has_seams && !pair->deep)
    search->found_deep |= is_in_seam(step, contact) || carom_was_deep(step, pair);
  carom_mix_materials(step, pieces, contact);
  if (cached) carom_recall_impulses(step, cached, contact);
  if (contact->bounce > 0 && !drop_bouncing_points(step, contact, touching)) return;
  step->contacts.count++;
  if (separation > CAROM_SKIN) search->latest = max_of(search->latest, advance.time);
  if (search->has_seams)
    STEP_PUSH(
        step, features,
        carom_features_of(pieces, &advance, a->inverse_inertia + b->inverse_inertia > 0 || b->turn != 0));
}

// Whether the solver is sure to keep a pair apart. It needs a speculative contact, which a bounce does not
// get, and whose linear model lets a body turn through a solid.
static bool is_foreseen(const step_body *a, const step_body *b) {
  return is_in_crowd(a, b) && !(is_solid(b) && (a->flags & BODY_ROTATES || a->bounce + b->bounce > 0));
}

// Whether a body has an impact before `time` that the solver does not foresee.
static bool is_intercepted(carom_step *step, int32_t slot, double time) {
  for (int32_t i = step->bodies.items[slot].first_pair; i; i = next_pair(&step->pairs.items[i], slot)) {
    const step_pair *pair = &step->pairs.items[i];
    const step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
    if (!is_foreseen(a, b) && carom_predict_impact(step, i) < time) return true;
  }
  return false;
}

// True if it found pieces that are deep in each other.
static bool search_pair(carom_step *step, int32_t pair, double margin, bool has_seams) {
  const step_pair *both = &step->pairs.items[pair];
  const step_body *a = &step->bodies.items[both->a], *b = &step->bodies.items[both->b];
  const bool looks_ahead = is_in_crowd(a, b) || margin > 0;
  const double until = looks_ahead ? 1 : step->now, skin = max_of(margin, CAROM_SKIN);
  const int32_t contacts = step->contacts.count, features = step->features.count;
  contact_search search = {step, pair, skin, has_seams, .looks_ahead = looks_ahead};
  carom_each_piece_pair(step, pair, until, skin, try_pieces, &search);
  const double time = step->now + search.latest;
  if (search.latest == 0 || is_solid(b) ||
      !(is_intercepted(step, both->a, time) || is_intercepted(step, both->b, time)))
    return search.found_deep;

  // A speculative contact would strike through what stands between, so this is left to the continuous phase.
  step->contacts.count = contacts;
  step->features.count = features;
  search = (contact_search){step, pair, CAROM_SKIN, has_seams, .looks_ahead = false};
  carom_each_piece_pair(step, pair, until, CAROM_SKIN, try_pieces, &search);
  return search.found_deep;
}

void carom_find_pair_contacts(carom_step *step, int32_t pair, double margin) {
  const step_pair *both = &step->pairs.items[pair];
  const bool has_seams = !shape_is_one_piece(step->bodies.items[both->a].shape) ||
                         !shape_is_one_piece(step->bodies.items[both->b].shape);
  const int32_t first = step->contacts.count;
  step->features.count = 0;
  if (!both->deep && search_pair(step, pair, margin, has_seams) && carom_mark_deep_pair(step, pair))
    step->contacts.count = first;
  if (step->pairs.items[pair].deep)
    carom_add_deep_contact(step, pair);
  else if (has_seams)
    carom_drop_buried(step, first);
  step->pairs.items[pair].has_contact = step->contacts.count > first;
}

// Lists the pairs that are newly found to be deep in `step->deep`.
static void search_solids(carom_step *step, int32_t body) {
  step->features.count = step->deep.count = 0;
  for (int32_t i = step->bodies.items[body].first_pair; i; i = next_pair(&step->pairs.items[i], body))
    if (is_solid(&step->bodies.items[step->pairs.items[i].b]) && may_touch(step, &step->pairs.items[i]) &&
        search_pair(step, i, 0, true))
      STEP_PUSH(step, deep, i);
}

void carom_find_solid_contacts(carom_step *step, int32_t body) {
  const int32_t first = step->contacts.count;
  if (!step->bodies.items[body].near_solids) return;
  if (step->impact_count == 0 && step->bodies.items[body].flags & BODY_CRUSHED)
    carom_mark_crushed_pairs(step, body);
  search_solids(step, body);
  if (step->deep.count && step->impact_count == 0 && carom_mark_deep_solids(step, body)) {
    step->contacts.count = first;
    search_solids(step, body);
  }
  carom_drop_buried(step, first);
  for (int32_t i = step->bodies.items[body].first_pair; i; i = next_pair(&step->pairs.items[i], body)) {
    const step_pair *pair = &step->pairs.items[i];
    if (pair->deep && is_solid(&step->bodies.items[pair->b])) carom_add_deep_contact(step, i);
  }
}
