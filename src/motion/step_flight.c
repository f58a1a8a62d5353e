// Carries the actors along their paths, from one impact to the next.
#include "motion/ledge.h"
#include "motion/step.h"
#include "world/sensors.h"

// A body that something holds is at rest on a path as short as this.
#define AT_REST 1e-9
// No path needs to be longer than the way across the limits.
#define LONGEST_PATH (4 * CAROM_MAX_NUMBER)

CAROM_INLINE bool comes_first(const step_impact *a, const step_impact *b) {
  return a->time < b->time || (a->time == b->time && a->serial < b->serial);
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
    child += child + 1 < count && comes_first(&heap[child + 1], &heap[child]);
    if (!comes_first(&heap[child], &heap[count])) break;
    heap[at] = heap[child];
  }
  heap[at] = heap[count];
  return first;
}

// Ending on the edge is not passing it, whichever way the last bit is rounded.
static void foresee_edge(carom_step *step, int32_t index, double gap, carom_vec normal) {
  const step_actor *actor = &step->actors.items[index];
  const double closing = -vec_dot(actor->path, normal);
  if (closing <= 0 || closing * (1 - actor->since) - gap <= min_of(CAROM_FLUSH, closing * 1e-6)) return;
  const double time = actor->since + max_of(gap, 0) / closing;
  step_impact impact = {.time = time, .a = index, .normal = normal, .place = actor_place(actor, time)};
  const carom_box room = carom_step_room(step, actor);
  if (gap > 0 && normal.x) impact.place.x = normal.x > 0 ? room.left : room.right;
  if (gap > 0 && normal.y) impact.place.y = normal.y > 0 ? room.top : room.bottom;
  expect(step, &impact);
}

static void foresee_bounds(carom_step *step, int32_t index) {
  const step_actor *actor = &step->actors.items[index];
  const carom_box room = carom_step_room(step, actor);
  const carom_vec at = actor->now.position, end = actor_place(actor, 1);
  if (end.x < room.left) foresee_edge(step, index, at.x - room.left, vec(1, 0));
  if (end.x > room.right) foresee_edge(step, index, room.right - at.x, vec(-1, 0));
  if (end.y < room.top) foresee_edge(step, index, at.y - room.top, vec(0, 1));
  if (end.y > room.bottom) foresee_edge(step, index, room.bottom - at.y, vec(0, -1));
}

static void foresee_solids(carom_step *step, int32_t index) {
  step_actor *actor = &step->actors.items[index];
  if ((actor->held || actor->landed) && vec_manhattan(actor->path) < AT_REST) actor->path = vec(0, 0);
  if (vec_is_zero(actor->path)) return;
  const double left = 1 - actor->since;
  const carom_vec delta = vec_scale(actor->path, left);
  const carom_posed posed = carom_step_posed(step, actor, actor->since);
  carom_ledge_rules ledges = {&posed, delta, carom_step_solids(step, index), actor->now.flags & BODY_DROPPING,
                              false};
  // With more slack than its gap, a point could slip through a joint between lines.
  const double slack = posed.shape->has_thin ? STEP_THIN_GAP / 8 : CAROM_FLUSH;
  const carom_sweep_rules rules = {.slack = slack, .one_way_blocks = carom_ledge_blocks, .context = &ledges};
  carom_impact hit;
  if (!carom_sweep_among(&posed, delta, ledges.obstacles, &rules, &hit)) return;

  step_impact impact = {actor->since,       0, index, step->solids.items[hit.label.obstacle], 0, {0, 0},
                        actor->now.position};
  if (!hit.inside) {
    if (hit.thin && hit.gap > 0) {
      const double kept = max_of(1 - STEP_THIN_GAP / hit.gap, 0);
      hit.time *= kept;
      hit.gap *= kept;
    }
    const carom_vec tangent = vec_perp(hit.normal);
    const carom_vec way =
        vec_step(vec_scale(hit.normal, -hit.gap), tangent, vec_dot(delta, tangent) * hit.time);
    impact.time += hit.time * left;
    impact.normal = hit.normal;
    impact.place = vec_add(impact.place, way);
  }
  expect(step, &impact);
}

CAROM_INLINE void foresee_fixed(carom_step *step, int32_t index) {
  if (step->actors.items[index].near_solids) foresee_solids(step, index);
  if (step->bounded) foresee_bounds(step, index);
}

static void foresee_link(carom_step *step, int32_t index, double now) {
  const step_link *link = &step->links.items[index];
  if (link->tangled || actor_is_solid(&step->actors.items[link->b])) return;
  step_impact impact = {.a = link->a, .b = link->b, .link = index};
  if (carom_step_foresee_pair(step, link, now, &impact)) expect(step, &impact);
}

static void set_out(carom_step *step, int32_t index) {
  step_actor *actor = &step->actors.items[index];
  const double length = vec_manhattan(actor->path);
  if (length > LONGEST_PATH) actor->path = vec_scale(actor->path, LONGEST_PATH / length);
  carom_step_cover_path(step, index);
}

static void arrive(carom_step *step, step_actor *actor, carom_vec place, double time) {
  if (step->world->sensor_count && !vec_equal(place, actor->now.position)) {
    const carom_leg leg = {actor->now.position, place, actor->since, time};
    if (!carom_sensors_travelled(step->world, actor->body, &leg)) step->failed = true;
  }
  actor->now.position = place;
  actor->since = time;
}

// Brings a dynamic actor to an impact, which undoes all that was foreseen for it.
static void interrupt(carom_step *step, step_actor *actor, carom_vec place, double time) {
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
  if (vec_is_zero(impact->normal)) {
    a->effort += STEP_STAMINA / 2;
    carom_step_push_out(step, impact->a);
  } else {
    carom_step_resolve(step, impact);
  }

  const int32_t deflected[] = {impact->a, impact->b}, count = impact->link ? 2 : 1;
  for (int32_t k = 0; k < count; k++) {
    step_actor *actor = &step->actors.items[deflected[k]];
    if (actor_is_spent(actor)) actor->path = vec(0, 0);
    set_out(step, deflected[k]);
  }
  for (int32_t k = 0; k < count; k++) {
    const int32_t index = deflected[k];
    foresee_fixed(step, index);
    for (int32_t i = step->actors.items[index].first_link; i; i = link_next(&step->links.items[i], index)) {
      if (k == 0 || i != impact->link) foresee_link(step, i, now);
    }
  }
}

void carom_step_fly(carom_step *step) {
  for (int32_t i = 1; i < step->actors.count && !step->failed; i++) {
    if (!actor_is_awake(&step->actors.items[i])) continue;
    set_out(step, i);
    foresee_fixed(step, i);
  }
  for (int32_t i = 1; i < step->links.count; i++) foresee_link(step, i, 0);
  while (step->impacts.count && !step->failed) {
    const step_impact impact = take_first(step);
    play(step, &impact);
  }

  for (step_actor *actor = step->actors.items; actor < step->actors.items + step->actors.count; actor++) {
    if (!actor_is_awake(actor)) continue;
    carom_vec end = actor_place(actor, 1);
    if (step->bounded) {
      const carom_box room = carom_step_room(step, actor);
      end = vec(clamp(end.x, room.left, room.right), clamp(end.y, room.top, room.bottom));
    }
    arrive(step, actor, vec_within_limits(end), 1);
    actor->now.velocity = vec_tidy(vec_within_limits(actor->now.velocity));
  }
}
