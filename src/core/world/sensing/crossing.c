// Where nothing turns, the relative motion is one straight sweep. Otherwise the interval is halved until the
// distance proves that nothing happens in a part, or the turn in it is too slight to matter.
#include "core/world/sensing/crossing.h"

#include "core/base/tolerances.h"
#include "core/collision/overlap.h"
#include "core/world/sensing/presence.h"

#define MOST_HALVINGS 12

typedef struct crossing {
  carom_crossing_job *job;
  const carom_leg_part *clock; // events are timed by the leg that goes furthest
  carom_relation relation;
  double travel, swing; // how far going straight, and turning, can change their distance
  int mover;            // the side that is swept
  bool per_tile;
} crossing;

// From the origin to where it is when the pivot alone has turned by this fraction.
static carom_vec swing_of(const carom_leg *leg, double fraction) {
  if (vec_is_zero(leg->arm)) return leg->arm;
  return vec_sub(leg->arm, vec_turn(leg->arm, carom_rotation(leg->turn * fraction)));
}

static carom_vec pivot_path(const carom_leg *leg) {
  return vec_sub(vec_sub(leg->to, leg->from), swing_of(leg, 1));
}

static double fraction_at(const carom_leg_part *part, double time) {
  return time == 1 ? part->to : part->from + (part->to - part->from) * time;
}

static carom_collider collider_at(const carom_traveller *side, double time) {
  carom_vec position = side->position;
  double angle = side->angle;
  for (const carom_leg_part *part = side->parts; part < side->parts + CAUSE_COUNT; part++) {
    if (!part->entry) continue;
    const carom_leg *leg = &part->entry->leg;
    const double fraction = fraction_at(part, time);
    position = fraction == 1 && vec_equal(position, leg->from)
                   ? leg->to
                   : vec_add(vec_step(position, pivot_path(leg), fraction), swing_of(leg, fraction));
    angle += leg->turn * fraction;
  }
  const carom_trail_entry *state = side->state;
  const bool is_upright = angle == 0 || state->shape->kind == CAROM_CIRCLE;
  return (carom_collider){
      state->shape,
      {position, is_upright ? vec(1, 0) : carom_rotation(angle), state->scale, state->mirror},
      false};
}

// A pair's events never go back in time, even where they are timed by different legs.
static bool report(const crossing *c, carom_relation relation, double time, carom_event *latest) {
  const carom_trail_entry *entry = c->clock->entry;
  const carom_leg *leg = &entry->leg;
  time = clamp(leg->since + (leg->until - leg->since) * fraction_at(c->clock, time), leg->since, leg->until);
  const carom_event event = {.call = entry->call, .time = time};
  if (is_event_later(&event, latest)) *latest = event;
  if (is_event_later(latest, &c->job->latest)) c->job->latest = *latest;
  return carom_report_relation(c->job->world, relation, *latest);
}

// Acts on the stays that were found between two times. A body that is in the sensor and has no stay was
// teleported, and is left to the end of the step; but parts of a turn are not exact, so there it has left.
static bool report_stays(const crossing *c, double since, double until) {
  carom_world *world = c->job->world;
  const carom_event before = c->job->latest;
  if (!carom_merge_stays(world)) return false;
  carom_relation_cursor open = carom_relations_of(c->relation.b, c->relation.a);
  while (c->swing > 0 && carom_next_relation(world, &open)) {
    carom_event latest = before;
    if (open.at.kind == RELATION_SENSES && !carom_has_stay(world, open.at.tile) &&
        !report(c, open.at, since, &latest))
      return false;
  }
  for (int32_t i = 0; i < world->sensors.stays.count; i++) {
    const carom_stay stay = world->sensors.stays.items[i];
    carom_relation relation = c->relation;
    relation.tile = stay.tile;
    carom_event latest = before;
    const double first = clamp(stay.first, 0, 1), span = until - since;
    if (!carom_find_relation(world, &relation)) {
      // If only one of the two sweeps finds it, it grazes.
      if (stay.first > 1 || stay.last < 0) continue;
      if (!report(c, relation, since + span * first, &latest)) return false;
    }
    if (stay.last <= 1 && !report(c, relation, since + span * max_of(first, stay.last), &latest))
      return false;
  }
  return true;
}

// `near` is where the two are nearest, if either turns: the way is then that of this point.
static bool sweep_part(const crossing *c, double since, double until, const carom_vec *near) {
  carom_collider ends[2][2];
  carom_vec ways[2];
  for (int i = 0; i < 2; i++) {
    carom_collider *own = ends[i];
    own[0] = collider_at(&c->job->sides[i ^ c->mover], since);
    own[1] = collider_at(&c->job->sides[i ^ c->mover], until);
    ways[i] = vec_sub(own[1].transform.position, own[0].transform.position);
    if (near)
      ways[i] =
          vec_sub(transform_point(&own[1].transform, untransform_point(&own[0].transform, *near)), *near);
  }
  const carom_vec delta = vec_sub(ways[0], ways[1]);
  for (int end = 0; end < 2; end++)
    if (!carom_find_stays(c->job->world, &ends[0][end], &ends[1][end], vec_scale(delta, 1 - 2 * end),
                          c->job->slack, c->per_tile, end))
      return false;
  return report_stays(c, since, until);
}

static bool follow_turn(const crossing *c, double since, double until, int halvings) {
  carom_world *world = c->job->world;
  const double half = (until - since) / 2, middle = since + half, bound = (c->travel + c->swing) * half;
  const carom_collider a = collider_at(&c->job->sides[c->mover], middle),
                       b = collider_at(&c->job->sides[!c->mover], middle);
  carom_shape_distance nearest;
  world->sensors.stays.count = 0;
  if (!carom_nearest_among(&a, one_obstacle(&b), bound, &nearest)) return report_stays(c, since, until);
  if (!c->per_tile && nearest.distance < -bound - c->job->slack)
    return CAROM_PUSH(world->sensors.stays, (carom_stay){-1, 2, {0}}) && report_stays(c, since, until);
  if (c->swing * half <= CAROM_SENSOR_SWING || halvings == MOST_HALVINGS)
    return sweep_part(c, since, until, &nearest.point);
  return follow_turn(c, since, middle, halvings + 1) && follow_turn(c, middle, until, halvings + 1);
}

// Sets the clock, the travel and the swing.
static void measure(crossing *c) {
  const carom_traveller *sides = c->job->sides;
  carom_vec relative = {0, 0};
  double turns[2] = {0, 0}, radii[2], longest = -1;
  for (int i = 0; i < 2; i++) {
    radii[i] = carom_entry_radius(sides[i].state);
    for (const carom_leg_part *part = sides[i].parts; part < sides[i].parts + CAUSE_COUNT; part++) {
      if (!part->entry || part->to == part->from) continue;
      const carom_leg *leg = &part->entry->leg;
      const double share = part->to - part->from, turn = fabs(leg->turn) * share;
      const carom_vec path = vec_scale(pivot_path(leg), share);
      relative = vec_step(relative, path, 1 - 2 * i);
      c->swing += turn * vec_length(leg->arm);
      if (sides[i].state->shape->kind != CAROM_CIRCLE) turns[i] += turn;
      const double length = vec_length(path) + turn * (radii[i] + vec_length(leg->arm));
      if (length > longest) longest = length, c->clock = part;
    }
  }
  c->travel = vec_length(relative);
  if (turns[0] + turns[1] == 0) return;
  // Only the part of a large shape that is near the other counts.
  const double apart = c->travel + c->swing +
                       vec_length(vec_sub(collider_at(&sides[0], 0).transform.position,
                                          collider_at(&sides[1], 0).transform.position));
  for (int i = 0; i < 2; i++) c->swing += turns[i] * min_of(radii[i], apart + radii[!i]);
}

bool carom_cross(carom_crossing_job *job) {
  const carom_trail_entry *sensor = job->sides[0].state, *body = job->sides[1].state;
  if (!(sensor->collides_with >> body->layer & body->collides_with >> sensor->layer & 1) ||
      (sensor->shape->obstacle_only && body->shape->obstacle_only))
    return true;
  crossing c = {.job = job,
                .relation = {sensor->body, body->body, .kind = RELATION_SENSES},
                .mover = !body->shape->obstacle_only,
                .per_tile = senses_per_tile(job->world, sensor->body, sensor->shape)};
  // If their roles have changed, the old pairs must first be ended, at the end of the step.
  carom_relation_cursor open = carom_relations_of(body->body, sensor->body);
  while (carom_next_relation(job->world, &open))
    if (open.at.kind == RELATION_SENSES && (open.at.a != sensor->body || !open.at.tile.id == c.per_tile))
      return true;
  measure(&c);
  if (c.travel + c.swing <= job->slack) return true;
  job->world->sensors.stays.count = 0;
  return c.swing > 0 ? follow_turn(&c, 0, 1, 0) : sweep_part(&c, 0, 1, NULL);
}
