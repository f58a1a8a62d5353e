// Who may meet whom in a step.
#include "motion/step.h"
#include "world/search.h"

// No path needs to be longer than the way across the limits.
#define LONGEST_PATH (4 * CAROM_MAX_NUMBER)

// All that it covers in the rest of the step, and at least `around` where it is.
CAROM_INLINE carom_duo_box way_of(const step_actor *actor, double around, double margin) {
  const carom_duo centre = actor->now.position + actor->centre, half = actor->half + (actor->radius + margin);
  const carom_duo travel = actor->path * (1 - actor->since), spread = {around, around};
  return (carom_duo_box){centre - half + duo_min(travel, -spread), centre + half + duo_max(travel, spread)};
}

// Its way, and room to be deflected in, so that it seldom needs another search.
CAROM_INLINE void set_reach(carom_step *step, step_actor *actor, carom_box *reach) {
  double length = duo_length(actor->path);
  if (length > LONGEST_PATH) {
    actor->path *= LONGEST_PATH / length;
    length = LONGEST_PATH;
  }
  step->usual_travel += (length - step->usual_travel) / 16;
  const double size = min_of(actor->half[0], actor->half[1]) + actor->radius;
  const double travel = (length + step->usual_travel) * 0.6 * (1 - actor->since);
  const carom_duo_box way = way_of(actor, min_of(travel, size), CAROM_SKIN);
  DUO_IN(reach->left) = way.low;
  DUO_IN(reach->right) = way.high;
}

void carom_step_enter_group(carom_step *step, step_actor *actor) {
  actor->reach = ++step->boxes.count;
  set_reach(step, actor, &step->boxes.items[actor->reach - 1]);
}

static void link_bodies(carom_step *step, int32_t lower, int32_t higher) {
  int32_t index_a = step->actor_of.items[lower], index_b = step->actor_of.items[higher];
  if (!index_a) index_a = carom_step_actor(step, lower);
  if (!index_b) index_b = carom_step_actor(step, higher);
  if (!STEP_RESERVE(step, links, step->links.count + 1) || step->failed) return;
  if (actor_is_solid(&step->actors.items[index_a])) {
    const int32_t solid = index_a;
    index_a = index_b;
    index_b = solid;
  }
  step_actor *a = &step->actors.items[index_a], *b = &step->actors.items[index_b];
  const bool with_solid = actor_is_solid(b);
  const bool idle = !with_solid && (a->burdens | b->burdens) < 2 && actors_stay_apart(a, b, 0, CAROM_SKIN);
  step->links.items[step->links.count] =
      (step_link){index_a, index_b, a->first_link, b->first_link, idle, false, false};
  a->first_link = b->first_link = step->links.count++;
  a->link_count++;
  b->link_count++;
  if (with_solid && !a->near_solids) a->near_solids = STEP_PUSH(step, by_solids, index_a);
}

void carom_step_link(carom_step *step) {
  if (!step->group.count) return;
  if (!carom_near_pairs(step->world, &step->group, step->boxes.items, BODY_SENSOR, &step->pairs))
    step->failed = true;
  for (int32_t i = 0; i < step->pairs.count && !step->failed; i++) {
    link_bodies(step, step->pairs.items[i].a, step->pairs.items[i].b);
  }
}

CAROM_NOINLINE static void link_if_new(carom_step *step, int32_t body, int32_t other) {
  const int32_t known = step->actor_of.items[other];
  if (known && step->actors.items[known].mark == step->mark) return;
  link_bodies(step, min_int(body, other), max_int(body, other));
  step->actors.items[step->actor_of.items[other]].mark = step->mark;
}

// The search for pairs knew only the old reach, so those with a new one also look for each other.
CAROM_NOINLINE static void roam(carom_step *step, int32_t index) {
  carom_world *world = step->world;
  step_actor *actor = &step->actors.items[index];
  if (actor->reach >= 0) {
    if (!STEP_RESERVE(step, roamers, step->roamers.count + 1)) return;
    actor->reach = ~step->roamers.count++;
  }
  step_roamer *self = &step->roamers.items[~actor->reach];
  const int32_t body = self->body = actor->body;
  set_reach(step, actor, &self->reach);

  step->mark++;
  for (int32_t i = actor->first_link; i; i = link_next(&step->links.items[i], index)) {
    step->actors.items[step->links.items[i].a + step->links.items[i].b - index].mark = step->mark;
  }
  const carom_search search = {self->reach, {0, 0}, world->cores[body].collides_with, BODY_SENSOR, body};
  if (!carom_gather_as_paired(world, &search, step->boxes.items, &step->found)) step->failed = true;
  for (int32_t i = 0; i < step->found.count; i++) link_if_new(step, body, step->found.items[i]);
  const carom_duo_box mine = duo_box_in(&self->reach);
  for (const step_roamer *other = step->roamers.items; other < step->roamers.items + step->roamers.count;
       other++) {
    const carom_duo_box theirs = duo_box_in(&other->reach);
    if (!duo_at_most(duo_max(mine.low, theirs.low), duo_min(mine.high, theirs.high))) continue;
    if (bodies_meet(world, body, other->body)) link_if_new(step, body, other->body);
  }
}

CAROM_NOINLINE void carom_step_cover_path(carom_step *step, int32_t index) {
  const step_actor *actor = &step->actors.items[index];
  if (actor->reach) {
    const carom_duo_box way = way_of(actor, 0, CAROM_FLUSH);
    const carom_duo_box reach = duo_box_in(actor->reach > 0 ? &step->boxes.items[actor->reach - 1]
                                                            : &step->roamers.items[~actor->reach].reach);
    if (duo_at_most(reach.low, way.low) && duo_at_most(way.high, reach.high)) return;
  }
  if (!(actor->now.flags & BODY_SENSOR)) roam(step, index);
}

CAROM_NOINLINE void carom_step_redirect(carom_step *step, int32_t index) {
  carom_step_cover_path(step, index);
  for (int32_t i = step->actors.items[index].first_link; i; i = link_next(&step->links.items[i], index)) {
    step->links.items[i].idle = false;
  }
}

CAROM_NOINLINE carom_obstacles carom_step_solids(carom_step *step, int32_t actor) {
  const int32_t most = step->actors.items[actor].link_count;
  int32_t count = 0;
  if (!STEP_RESERVE(step, solids, most) || !STEP_RESERVE(step, poses, most)) return (carom_obstacles){0};
  for (int32_t i = step->actors.items[actor].first_link; i; i = link_next(&step->links.items[i], actor)) {
    const step_actor *other = &step->actors.items[step->links.items[i].b];
    if (!actor_is_solid(other)) continue;
    step->solids.items[count] = step->links.items[i].b;
    step->poses.items[count++] = carom_step_posed(step, other, 0);
  }
  return (carom_obstacles){step->poses.items, count, false};
}
