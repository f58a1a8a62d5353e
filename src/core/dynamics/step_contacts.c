#include "core/dynamics/step_contacts.h"

#include "core/collision/penetration.h"
#include "core/collision/sweep.h"
#include "core/dynamics/step_actors.h"
#include "core/dynamics/step_links.h"
#include "core/dynamics/step_pairs.h"
#include "core/world/handles.h"

#define MOST_NORMALS 8  // between a body and one other, or all solids
#define MOST_TANGLES 12 // that one body works on in a step, so that a heap in one spot stays cheap
#define MOST_PUSH_OUTS 4
// Cosines between normals.
#define SAME_FACE 0.9999
#define SAME_CONTACT 0.95

typedef struct face {
  step_gap gap;
  int32_t obstacle;
  bool exposed;
} face;

// The faces within the skin of one body.
typedef struct survey {
  carom_pair_search search;
  const carom_step *step;
  const step_actor *a, *b;
  bool checking; // the second pass, which finds the faces that are exposed
  bool sunk;     // it is deeper in some piece than a contact may be
  int32_t count;
  face faces[MOST_NORMALS];
} survey;

// Solids count as one, so that a load follows a body from tile to tile.
enum { SOLIDS = -1 };
static int32_t load_key(const step_actor *b) { return actor_is_solid(b) ? SOLIDS : b->body; }

static const carom_load *recall(const carom_step *step, const step_actor *a, int32_t key,
                                carom_f64x2 normal) {
  for (int32_t i = a->first_load; i; i = step->next_load.items[i - 1]) {
    const carom_load *load = &world_loads(step->world).items[i - 1];
    if (load->b == key && f64x2_dot(f64x2(load->normal[0], load->normal[1]), normal) > 127 * SAME_CONTACT)
      return load;
  }
  return NULL;
}

static bool is_sunk(step_gap gap) { return gap.distance < -2 * gap.give - CAROM_FLUSH; }

// A piece is hidden if it lies wholly behind another face, as the next tile of a floor does. So is a solid's
// corner if the way to it leads through that face, as at a joint in a bowl: flight meets the face beyond it.
static bool is_hidden(const step_pair *pair, const step_gap *gap, const step_gap *other) {
  const double way_through = max_of(gap->distance, 0) * f64x2_dot(gap->normal, other->normal);
  return carom_difference_extent(pair->difference, vec_of(other->normal)) <= CAROM_FLUSH - other->distance ||
         (pair->with_solid && way_through > max_of(other->distance, 0) + CAROM_FLUSH &&
          !carom_hull_has_face(&pair->difference->hull, vec_of(gap->normal)));
}

static bool survey_pieces(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  survey *self = (survey *)search;
  carom_difference difference;
  step_pair pair;
  pair_pieces(&pair, search, a, b, &difference);
  pair.with_solid = actor_is_solid(self->b);
  const step_gap gap = carom_step_gap(&pair, f64x2(0, 0));
  if (gap.distance > CAROM_SKIN || !carom_step_pieces_block(self->a, self->b, &pair, &gap)) return true;
  self->sunk |= pair.with_solid ? gap.distance < -CAROM_FLUSH : is_sunk(gap);
  if (carom_step_slips_past(&pair, gap.normal, gap.give)) return true;
  // Only a sweep can tell whether a solid ledge blocks. It is a contact once one has said so.
  if (b->label.one_way && actor_is_solid(self->b) && !recall(self->step, self->a, SOLIDS, gap.normal))
    return true;

  face *same = NULL;
  for (face *other = self->faces; other < self->faces + self->count; other++) {
    if (f64x2_dot(other->gap.normal, gap.normal) > SAME_FACE) {
      same = other;
    } else if (self->checking && is_hidden(&pair, &gap, &other->gap)) {
      return true;
    }
  }
  if (!same && self->count == MOST_NORMALS) return true;
  if (!same) {
    same = &self->faces[self->count++];
  } else if (gap.distance >= same->gap.distance && same->exposed == self->checking) {
    return true;
  }
  *same = (face){gap, b->label.obstacle, self->checking};
  return true;
}

// `b` is the one obstacle, or STEP_OUTSIDE for solids.
static void take_survey(survey *self, const carom_step *step, int32_t a, int32_t b,
                        carom_obstacles obstacles) {
  self->step = step;
  self->a = &step->actors.items[a];
  self->b = &step->actors.items[b];
  self->checking = self->sunk = false;
  self->count = 0;
  const carom_collider collider = carom_step_collider(step, self->a, 0);
  self->search = carom_pair_search_of(&collider, obstacles);
  self->search.reach = CAROM_SKIN;
  self->search.visit = survey_pieces;
  carom_each_pair(&self->search);
  self->faces[0].exposed = self->count == 1;
  self->checking = self->count > 1;
  if (self->checking) carom_each_pair(&self->search);
  self->search.a = NULL;
}

static step_contact *add_contact(carom_step *step, int32_t a, int32_t b, carom_f64x2 normal) {
  if (!STEP_RESERVE(step, contacts, step->contacts.count + 1)) return NULL;
  step_contact *contact = &step->contacts.items[step->contacts.count];
  *contact =
      (step_contact){.normal = normal, .a = a, .b = b, .next_of_a = step->actors.items[a].first_contact};
  step->actors.items[a].first_contact = step->contacts.count++;
  return contact;
}

static inline bool are_at_rest(const step_actor *a, const step_actor *b) {
  return (a->burdens | b->burdens) > 1 || (a->still_steps && b->still_steps);
}

// A gap is a contact if it is closed, or was one before, or lies between two bodies at rest. Any other is
// left to flight, which finds the exact moment at which it closes.
static bool consider(carom_step *step, int32_t index_a, int32_t index_b, const step_gap *gap) {
  step_actor *a = &step->actors.items[index_a], *b = &step->actors.items[index_b];
  const carom_load *load = recall(step, a, load_key(b), gap->normal);
  if (!load && gap->distance > CAROM_FLUSH && !are_at_rest(a, b)) return false;
  step_contact *contact = add_contact(step, index_a, index_b, gap->normal);
  if (!contact) return false;
  a->touching = b->touching = true;
  contact->gap = gap->distance;
  contact->give = actor_is_solid(b) ? 0 : gap->give;
  if (load) {
    contact->push = max_of(load->push, 0) * step->dt;
    contact->rub = load->rub * step->dt;
  }

  // Speed that this step's acceleration gave is weight, and no blow. A loaded contact also ignores a tremor.
  const double kicks = f64x2_manhattan(a->kick) + f64x2_manhattan(b->kick);
  const double speeds = kicks + f64x2_manhattan(a->velocity) + f64x2_manhattan(b->velocity);
  const double blow = closing_speed(a, b, gap->normal) - f64x2_dot(b->kick - a->kick, gap->normal);
  const bool struck = blow > (contact->push > 0 ? kicks : 0) + speeds * 1e-9;
  contact->striking = struck && !is_sunk(*gap) && bounce_between(a, b) > 0;
  contact->fresh = struck && contact->push == 0;
  if (contact->striking) contact->push = contact->rub = 0;
  return true;
}

// With `b`, or with `step->solids` if that is STEP_OUTSIDE. True if any is a contact.
static bool consider_faces(carom_step *step, const survey *found, int32_t a, int32_t b) {
  bool any = false;
  for (const face *f = found->faces; f < found->faces + found->count; f++) {
    if (f->exposed) any |= consider(step, a, b ? b : step->solids.items[f->obstacle], &f->gap);
  }
  return any;
}

// Links an actor to all that lies along a way other than its path. True if that is anything new.
static bool scout(carom_step *step, int32_t index, carom_f64x2 way) {
  step_actor *actor = &step->actors.items[index];
  const carom_f64x2 path = actor->path;
  const int32_t known = step->links.count;
  actor->path = way / max_of(1 - actor->since, 1e-9);
  carom_step_cover_path(step, index);
  actor = &step->actors.items[index];
  actor->path = path;
  return step->links.count > known;
}

void carom_step_push_out(carom_step *step, int32_t index) {
  const carom_collider collider =
      carom_step_collider(step, &step->actors.items[index], step->actors.items[index].since);
  carom_obstacles solids;
  carom_f64x2 way;
  int32_t tries = 0;
  do {
    solids = carom_step_solids(step, index, CAROM_FAR);
    solids.skip_one_way = true;
    carom_shape_distance exit;
    way = f64x2(0, 0);
    if (carom_penetration_among(&collider, solids, &exit)) way = F64X2_AT(exit.normal) * -exit.distance;
  } while (scout(step, index, way) && ++tries < MOST_PUSH_OUTS);

  // A body that is crushed against a solid stays where it is. It comes out neither on the far side of that,
  // nor through what crushed it, which is a longer way than any one solid calls for.
  const bool is_crushed = step->actors.items[index].flags & BODY_CRUSHED;
  double deepest = 0;
  for (int32_t i = 0; i < solids.count; i++) {
    carom_shape_cast hit;
    carom_shape_distance exit;
    const carom_obstacles one = {&solids.items[i], 1, true};
    const carom_sweep_rules rules = {.slack = CAROM_FLUSH};
    if (is_crushed && carom_penetration_among(&collider, one, &exit))
      deepest = max_of(deepest, -exit.distance);
    if (!carom_sweep_among(&collider, vec_of(way), one, &rules, &hit) || hit.inside) continue;
    if ((1 - hit.time) * -f64x2_dot(way, F64X2_AT(hit.normal)) > CAROM_SKIN) way = f64x2(0, 0);
  }
  if (is_crushed && f64x2_length(way) > deepest + CAROM_SKIN) way = f64x2(0, 0);
  step->actors.items[index].position += way;
  carom_step_cover_path(step, index);
}

static void touch_solids(carom_step *step, int32_t index) {
  survey found;
  for (bool is_out = false;; is_out = true) {
    const carom_obstacles solids = carom_step_solids(step, index, CAROM_SKIN);
    if (!solids.count) return;
    take_survey(&found, step, index, STEP_OUTSIDE, solids);
    if (!found.sunk || is_out) break;
    carom_step_push_out(step, index);
  }
  consider_faces(step, &found, index, STEP_OUTSIDE);
}

static void touch_shapes(carom_step *step, step_link *link) {
  const carom_collider collider_b = carom_step_collider(step, &step->actors.items[link->b], 0);
  survey found;
  take_survey(&found, step, link->a, link->b, one_obstacle(&collider_b));
  if (found.sunk) {
    // Pieces would each push their own way, but there is one way out of the whole.
    const carom_collider collider_a = carom_step_collider(step, found.a, 0);
    carom_shape_distance exit;
    link->tangled =
        carom_penetration_among(&collider_a, one_obstacle(&collider_b), &exit) && exit.distance < -STEP_SLOP;
    if (link->tangled) {
      found.faces[0] = (face){{exit.distance, F64X2_AT(exit.normal), 0}, 0, true};
      found.count = 1;
    }
  }
  link->touched = consider_faces(step, &found, link->a, link->b);
}

static void touch_pair(carom_step *step, step_link *link) {
  step_actor *a = &step->actors.items[link->a], *b = &step->actors.items[link->b];
  if (link->a > step->group.count || link->b > step->group.count) return; // a sleeper or a solid
  step_pair pair;
  pair_actors(&pair, a, b, 0);
  const carom_f64x2 beyond = f64x2_abs(pair.point) - pair.half;
  const carom_f64x2 outside = f64x2_max(beyond, f64x2(0, 0));
  // An open gap can only be a contact as `consider` has it.
  double near = pair.radius + (a->first_load || are_at_rest(a, b) ? CAROM_SKIN : STEP_SLOP);
  // What is about to land on a crowd is solved with it, which is far less work than a cascade of impacts.
  if (max_int(a->burdens, b->burdens) > 1 && a->simple && b->simple)
    near += f64x2_manhattan(a->path - b->path);
  if (f64x2_dot(outside, outside) > near * near) return;

  if (a->tangle_count >= MOST_TANGLES && b->tangle_count >= MOST_TANGLES) {
    link->tangled = true;
    return;
  }
  if (a->simple && b->simple) {
    step_gap gap = carom_step_gap(&pair, f64x2(0, 0));
    if (pair.radius == 0 && min_of(beyond[0], beyond[1]) >= -gap.give * STEP_GRAZE) return;
    // An open gap would act as a wall, and must not deflect what is only going by.
    const carom_f64x2 way = a->path - b->path;
    const bool matters =
        gap.distance > CAROM_SKIN ||
        (gap.distance > CAROM_FLUSH && -f64x2_dot(way, gap.normal) > gap.distance + STEP_SLOP);
    if (matters && carom_step_slips_past(&pair, f64x2_unit(way), gap.give)) return;
    if (f64x2_is_zero(pair.point) && f64x2_is_zero(pair.half)) {
      gap.normal =
          f64x2_of(carom_rotation(a->body + 2.4 * b->body)); // so that a heap on one spot spreads every way
    }
    link->tangled = is_sunk(gap);
    link->touched = consider(step, link->a, link->b, &gap);
  } else {
    touch_shapes(step, link);
  }
  a->tangle_count += link->tangled;
  b->tangle_count += link->tangled;
}

// The bounds hold up a body that touches something else. One that is alone simply bounces on them.
static void touch_bounds(carom_step *step, int32_t index) {
  for (int32_t side = 0; side < 4; side++) {
    step_gap gap = carom_step_gap_to_bounds(step, &step->actors.items[index], side);
    gap.distance = max_of(gap.distance, 0);
    if (gap.distance <= CAROM_SKIN) consider(step, index, STEP_OUTSIDE, &gap);
  }
}

// NULL if the body takes no part.
static step_actor *cast_body(carom_step *step, int32_t body) {
  const int32_t index = step->track_of.items[body];
  cast_track(step, index);
  return index ? &step->actors.items[index] : NULL;
}

void carom_step_recall_loads(carom_step *step) {
  const carom_loads *loads = carom_own_loads(step->world);
  if (!STEP_RESERVE(step, next_load, loads->count)) return;
  for (int32_t i = 0; i < loads->count; i++) {
    const carom_load *load = &loads->items[i];
    step_actor *actor = body_exists(step->world, load->a) ? cast_body(step, load->a) : NULL;
    if (!actor) continue;
    step->next_load.items[i] = actor->first_load;
    actor->first_load = i + 1;
    if (load->push <= 0 || !body_exists(step->world, load->b)) continue;
    actor->burdens++;
    step_actor *bearer = cast_body(step, load->b);
    if (bearer) bearer->burdens++;
  }
}

void carom_step_find_contacts(carom_step *step) {
  for (int32_t i = 0; i < step->cast.count; i++) {
    if (step->actors.items[step->cast.items[i]].near_solids) touch_solids(step, step->cast.items[i]);
  }
  for (int32_t i = step->first_busy; i < step->links.count && !step->failed; i++)
    touch_pair(step, &step->links.items[i]);
  for (int32_t i = 0; i < step->cast.count && step->bounded && !step->failed; i++) {
    const step_actor *actor = &step->actors.items[step->cast.items[i]];
    if (actor->touching && !actor_is_solid(actor)) touch_bounds(step, step->cast.items[i]);
  }
}

step_contact *carom_step_contact_at(carom_step *step, int32_t a, int32_t b, carom_f64x2 normal) {
  const int32_t key = load_key(&step->actors.items[b]);
  for (int32_t i = step->actors.items[a].first_contact; i; i = step->contacts.items[i].next_of_a) {
    step_contact *contact = &step->contacts.items[i];
    if (load_key(&step->actors.items[contact->b]) == key &&
        f64x2_dot(contact->normal, normal) > SAME_CONTACT) {
      return contact;
    }
  }
  return add_contact(step, a, b, normal);
}

// Within the range of a float, which keeps snapshots small. A load that is too slight for one still counts as
// a load.
static inline carom_f64x2 forces_of(carom_f64x2 impulses, double dt) {
  const carom_f64x2 size = f64x2_abs(impulses), least = f64x2_min(size * 1e300, f64x2(1e-35, 1e-35));
  const carom_f64x2 force = f64x2_min(f64x2_max(size / dt, least), f64x2(1e35, 1e35));
  return f64x2(force[0], copysign(force[1], impulses[1]));
}

void carom_step_keep_loads(carom_step *step) {
  if (!STEP_RESERVE(step, loads, step->contacts.count)) return;
  for (int32_t i = 1; i < step->contacts.count; i++) {
    const step_contact *contact = &step->contacts.items[i];
    const step_actor *a = &step->actors.items[contact->a], *b = &step->actors.items[contact->b];
    if (!a->awake || (contact->striking && contact->push == 0)) continue;
    const carom_f64x2 forces = forces_of(f64x2(contact->push, contact->rub + 0.0), step->dt);
    step->loads.items[step->loads.count++] =
        (carom_load){a->body,
                     load_key(b),
                     (float)forces[0],
                     (float)forces[1],
                     {(int8_t)(127 * contact->normal[0]), (int8_t)(127 * contact->normal[1])}};
  }
}
