// Carries the actors along their paths, from one impact to the next.
#include "motion/ledge.h"
#include "motion/step.h"
#include "world/sensors.h"

// A body that something holds is at rest on a path as short as this.
#define AT_REST 1e-9

CAROM_INLINE bool comes_first(const step_impact *a, const step_impact *b) {
  return a->time != b->time ? a->time < b->time : a->serial < b->serial;
}

static void expect(carom_step *step, step_impact *impact) {
  if (!STEP_RESERVE(step, impacts, step->impacts.count + 1)) return;
  step_impact *heap = step->impacts.items;
  impact->serial = ++step->serial;
  int32_t at = step->impacts.count++;
  for (; at && comes_first(impact, &heap[(at - 1) / 2]); at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
  heap[at] = *impact;
}

static step_impact take_first(carom_step *step) {
  step_impact *heap = step->impacts.items;
  const int32_t count = --step->impacts.count;
  const step_impact first = heap[0];
  int32_t at = 0;
  for (int32_t child = 1; child < count; at = child, child = 2 * at + 1) {
    if (child + 1 < count) child += comes_first(&heap[child + 1], &heap[child]);
    if (!comes_first(&heap[child], &heap[count])) break;
    heap[at] = heap[child];
  }
  heap[at] = heap[count];
  return first;
}

// Ending on the edge is not passing it, whichever way the last bit is rounded.
CAROM_NOINLINE static void foresee_bounds(carom_step *step, int32_t index) {
  const step_actor *actor = &step->actors.items[index];
  const carom_duo_box room = actor_room(step, actor);
  const carom_duo end = actor_place(actor, 1);
  if (duo_at_most(room.low, end) && duo_at_most(end, room.high)) return;
  for (int32_t side = 0; side < 4; side++) {
    const step_gap gap = carom_step_gap_to_bounds(step, actor, side);
    const double closing = -duo_dot(actor->path, gap.normal);
    if (closing <= 0 || closing * (1 - actor->since) - gap.distance <= min_of(CAROM_FLUSH, closing * 1e-6))
      continue;
    const double time = actor->since + max_of(gap.distance, 0) / closing;
    step_impact impact = {.time = time, .a = index, .normal = gap.normal, .place = actor_place(actor, time)};
    const carom_duo edge = side < 2 ? room.low : room.high;
    if (gap.distance > 0)
      impact.place = side % 2 ? duo(impact.place[0], edge[1]) : duo(edge[0], impact.place[1]);
    expect(step, &impact);
  }
}

CAROM_COLD static void foresee_solids(carom_step *step, int32_t index) {
  step_actor *actor = &step->actors.items[index];
  if ((actor->held || actor->landed) && duo_manhattan(actor->path) < AT_REST) actor->path = duo(0, 0);
  if (duo_is_zero(actor->path)) return;
  const double left = 1 - actor->since;
  const carom_duo delta = actor->path * left;
  const carom_posed posed = carom_step_posed(step, actor, actor->since);
  carom_ledge_rules ledges = {&posed, vec_of(delta), carom_step_solids(step, index),
                              actor->now.flags & BODY_DROPPING, false};
  // With more slack than its gap, a point could slip through a joint between lines.
  const double slack = posed.shape->has_thin ? STEP_THIN_GAP / 8 : CAROM_FLUSH;
  const carom_sweep_rules rules = {.slack = slack, .one_way_blocks = carom_ledge_blocks, .context = &ledges};
  carom_impact hit;
  if (!carom_sweep_among(&posed, ledges.delta, ledges.obstacles, &rules, &hit)) return;

  step_impact impact = {.time = actor->since,
                        .a = index,
                        .b = step->solids.items[hit.label.obstacle],
                        .place = actor->now.position};
  if (!hit.inside) {
    if (hit.thin && hit.gap > 0) {
      const double kept = max_of(1 - STEP_THIN_GAP / hit.gap, 0);
      hit.time *= kept;
      hit.gap *= kept;
    }
    impact.time += hit.time * left;
    impact.normal = DUO_IN(hit.normal);
    const carom_duo tangent = duo_perp(impact.normal);
    impact.place += tangent * (duo_dot(delta, tangent) * hit.time) - impact.normal * hit.gap;
  }
  expect(step, &impact);
}

CAROM_NOINLINE static void foresee_link(carom_step *step, int32_t index, double now) {
  const step_link *link = &step->links.items[index];
  const step_actor *a = &step->actors.items[link->a], *b = &step->actors.items[link->b];
  if (link->tangled || actor_is_solid(b) || duo_equal(a->path, b->path) || actors_stay_apart(a, b, now, 1e-3))
    return;
  step_impact impact = {.a = link->a, .b = link->b, .link = index};
  if (carom_step_foresee_pair(step, link, now, &impact)) expect(step, &impact);
}

CAROM_COLD static void note_leg(carom_step *step, const step_actor *actor, carom_duo place, double time) {
  const carom_leg leg = {vec_of(actor->now.position), vec_of(place), actor->since, time};
  if (!carom_sensors_travelled(step->world, actor->body, &leg)) step->failed = true;
}

CAROM_INLINE void arrive(carom_step *step, step_actor *actor, carom_duo place, double time) {
  if (step->world->sensor_count && !duo_equal(place, actor->now.position)) note_leg(step, actor, place, time);
  actor->now.position = place;
  actor->since = time;
}

// Brings a dynamic actor to an impact, which undoes all that was foreseen for it.
CAROM_NOINLINE static void interrupt(carom_step *step, step_actor *actor, carom_duo place, double time) {
  arrive(step, actor, place, time);
  actor->changed = step->serial;
  actor_wake(actor);
}

static void play(carom_step *step, const step_impact *impact) {
  step_actor *a = &step->actors.items[impact->a], *b = &step->actors.items[impact->b];
  if (impact->serial <= a->changed || impact->serial <= b->changed) return;
  const double now = impact->time;
  interrupt(step, a, impact->link ? actor_place(a, now) : impact->place, now);
  // Looking ahead again is most of the work, and that grows with the links.
  const int32_t effort = (impact->link ? min_int(a->link_count, b->link_count) : a->link_count) / 8;
  a->effort += effort;
  if (impact->link) {
    interrupt(step, b, actor_place(b, now), now);
    b->effort += effort;
    step->links.items[impact->link].touched = true;
  }
  if (duo_is_zero(impact->normal)) {
    a->effort += STEP_STAMINA / 2;
    carom_step_push_out(step, impact->a);
  } else {
    carom_step_resolve(step, impact);
  }

  const int32_t deflected[] = {impact->a, impact->b}, count = impact->link ? 2 : 1;
  for (int32_t k = 0; k < count; k++) {
    step_actor *actor = &step->actors.items[deflected[k]];
    if (actor_is_spent(actor)) actor->path = duo(0, 0);
    carom_step_cover_path(step, deflected[k]);
  }
  for (int32_t k = 0; k < count; k++) {
    const int32_t index = deflected[k];
    if (step->actors.items[index].near_solids) foresee_solids(step, index);
    if (step->bounded) foresee_bounds(step, index);
    for (int32_t i = step->actors.items[index].first_link; i; i = link_next(&step->links.items[i], index)) {
      if (k == 0 || i != impact->link) foresee_link(step, i, now);
    }
  }
}

void carom_step_fly(carom_step *step) {
  // The awake actors come first.
  for (int32_t i = 1; i <= step->group.count && (step->bounded || step->contacts.count > 1); i++) {
    if (step->actors.items[i].solved) carom_step_redirect(step, i);
    if (step->bounded) foresee_bounds(step, i);
  }
  for (int32_t i = 0; i < step->by_solids.count; i++) foresee_solids(step, step->by_solids.items[i]);
  for (int32_t i = 1; i < step->links.count; i++) {
    if (!step->links.items[i].idle) foresee_link(step, i, 0);
  }
  while (step->impacts.count && !step->failed) {
    const step_impact impact = take_first(step);
    play(step, &impact);
  }
}

void carom_step_finish(carom_step *step, step_actor *actor) {
  carom_duo end = actor_place(actor, 1);
  if (step->bounded) {
    const carom_duo_box room = actor_room(step, actor);
    end = duo_min(duo_max(end, room.low), room.high);
  }
  arrive(step, actor, duo_within_limits(end), 1);
  actor->now.velocity = duo_tidy(duo_within_limits(actor->now.velocity));
}
