#include "core/dynamics/step_flight.h"

#include "core/character/one_way.h"
#include "core/dynamics/step_actors.h"
#include "core/dynamics/step_contacts.h"
#include "core/dynamics/step_impacts.h"
#include "core/dynamics/step_links.h"
#include "core/dynamics/step_pairs.h"
#include "core/dynamics/step_queue.h"

// A body that something holds is at rest on a path as short as this.
#define AT_REST 1e-9

// Ending on the edge is not passing it, whichever way the last bit is rounded.
static void foresee_bounds(carom_step *step, int32_t index) {
  const step_actor *actor = &step->actors.items[index];
  const carom_box room = carom_step_room(step, actor);
  const carom_f64x2 end = actor_place(actor, 1);
  if (f64x2_at_most(step_box_low(room), end) && f64x2_at_most(end, step_box_high(room))) return;
  double first = CAROM_FAR;
  carom_f64x2 normal = {0, 0}, place = {0, 0};
  for (int32_t side = 0; side < 4; side++) {
    const step_gap gap = carom_step_gap_to_bounds(step, actor, side);
    const double closing = -f64x2_dot(actor->path, gap.normal);
    if (closing <= 0 || closing * (1 - actor->since) - gap.distance <= min_of(CAROM_FLUSH, closing * 1e-6))
      continue;
    const double time = actor->since + max_of(gap.distance, 0) / closing;
    if (time >= first) continue;
    first = time;
    normal = gap.normal;
    place = actor_place(actor, time);
    const carom_f64x2 edge = side < 2 ? step_box_low(room) : step_box_high(room);
    if (gap.distance > 0) place = side % 2 ? f64x2(place[0], edge[1]) : f64x2(edge[0], place[1]);
  }
  if (first < CAROM_FAR) carom_step_expect(step, first, index, STEP_OUTSIDE, 0, normal, place);
}

static void foresee_solids(carom_step *step, int32_t index) {
  step_actor *actor = &step->actors.items[index];
  if ((actor->held || actor->landed) && f64x2_manhattan(actor->path) < AT_REST) actor->path = f64x2(0, 0);
  if (f64x2_is_zero(actor->path)) return;
  const carom_obstacles solids = carom_step_solids(step, index, CAROM_SKIN);
  if (!solids.count) return;
  const double left = 1 - actor->since;
  const carom_f64x2 delta = actor->path * left;
  const carom_collider collider = carom_step_collider(step, actor, actor->since);
  carom_one_way_rules ledges = {&collider, vec_of(delta), solids, actor->flags & BODY_DROPPING, false};
  // In a wedge a point's gap can be far less than usual, and with more slack it could slip through the joint.
  const double rounding = 4 * CAROM_ROUNDING * (f64x2_manhattan(actor->position) + 100);
  const double slack = collider.shape->has_thin ? min_of(rounding, STEP_THIN_GAP / 8) : CAROM_FLUSH;
  const carom_sweep_rules rules = {
      .slack = slack, .one_way_blocks = carom_one_way_blocks, .context = &ledges};
  carom_shape_cast hit;
  if (!carom_sweep_among(&collider, ledges.delta, ledges.obstacles, &rules, &hit)) return;

  double time = actor->since;
  carom_f64x2 normal = {0, 0}, place = actor->position;
  if (!hit.inside) {
    const carom_shape *solid = solids.items[hit.label.obstacle].shape;
    const bool among_lines = collider.shape->has_thin && solid->has_thin &&
                             !(shape_is_one_piece(collider.shape) && shape_is_one_piece(solid));
    if ((hit.thin || among_lines) && hit.gap > 0) {
      const double kept = max_of(1 - STEP_THIN_GAP / hit.gap, 0);
      hit.time *= kept;
      hit.gap *= kept;
    }
    time += hit.time * left;
    normal = F64X2_AT(hit.normal);
    const carom_f64x2 tangent = f64x2_perp(normal);
    place += tangent * (f64x2_dot(delta, tangent) * hit.time) - normal * hit.gap;
  }
  carom_step_expect(step, time, index, step->solids.items[hit.label.obstacle], 0, normal, place);
}

static inline void foresee_obstacles(carom_step *step, int32_t index) {
  if (step->actors.items[index].near_solids) foresee_solids(step, index);
  if (step->bounded) foresee_bounds(step, index);
}

static void foresee_links(carom_step *step, int32_t index, int32_t except, double now) {
  const step_track *tracks = step->tracks.items, *self = &tracks[index];
  const step_link *links = step->links.items;
  for (int32_t i = self->first_link; i; i = link_next(&links[i], index)) {
    const int32_t neighbour = links[i].a + links[i].b - index;
    const step_track *other = &tracks[neighbour];
    const carom_f64x2 way = self->path - other->path;
    if (i == except || stays_beyond(self->origin - other->origin + way * now, way * (1 - now),
                                    self->span + other->span + STEP_SLOP))
      continue;
    cast_track(step, neighbour);
    carom_step_foresee_pair(step, i, now);
  }
}

void carom_step_arrive(carom_step *step, step_actor *actor, carom_f64x2 place, double time) {
  if (step->world->sensor_count) {
    const carom_leg leg = {vec_of(actor->position), vec_of(place), actor->since, time};
    if (!carom_sensors_travelled(step->world, actor->body, &leg)) step->failed = true;
  }
  actor->position = place;
  actor->since = time;
  actor->changed = step->turn - 1;
  if (!actor->awake) carom_step_wake(step, actor);
}

static void play(carom_step *step, const step_impact *impact) {
  step_actor *a = &step->actors.items[impact->a], *b = &step->actors.items[impact->b];
  if (impact->turn <= a->changed || impact->turn <= b->changed) return;
  const double now = impact->time;
  step->turn++;
  carom_step_arrive(step, a, impact->link ? actor_place(a, now) : impact->place, now);
  // Looking ahead again is most of the work, and that grows with the links.
  const int32_t effort = min_int(step->tracks.items[impact->a].link_count,
                                 step->tracks.items[impact->link ? impact->b : impact->a].link_count) /
                         8;
  a->effort += effort;
  if (impact->link) {
    carom_step_arrive(step, b, actor_place(b, now), now);
    b->effort += effort;
    step->links.items[impact->link].touched = true;
  }
  if (f64x2_is_zero(impact->normal)) {
    a->effort += STEP_STAMINA / 2;
    carom_step_push_out(step, impact->a);
  } else {
    carom_step_resolve(step, impact);
  }

  const int32_t index_a = impact->a, index_b = impact->b, link = impact->link;
  for (int32_t index = index_a;; index = index_b) {
    step_actor *actor = &step->actors.items[index];
    if (actor_is_spent(actor)) actor->path = f64x2(0, 0);
    carom_step_cover_path(step, index);
    foresee_obstacles(step, index);
    if (!link || index == index_b) break;
  }
  foresee_links(step, index_a, 0, now);
  if (link) foresee_links(step, index_b, link, now);
}

void carom_step_fly(carom_step *step) {
  for (int32_t i = 0; i < step->cast.count; i++) {
    const int32_t index = step->cast.items[i];
    if (index > step->group.count) continue;
    if (step->actors.items[index].solved) carom_step_cover_path(step, index);
    foresee_obstacles(step, index);
    // Its idle links are so no longer. The others come again below, but the first impact undoes its twin.
    if (step->first_busy > 1 && step->tracks.items[index].redirected) foresee_links(step, index, 0, 0);
  }
  for (int32_t i = step->first_busy; i < step->links.count; i++) carom_step_foresee_pair(step, i, 0);
  while (step->queue.count && !step->failed) play(step, carom_step_take_first(step));
}
