#include "core/character/slide.h"

#include "core/character/floor.h"
#include "core/character/freeing.h"
#include "core/character/legs.h"
#include "core/character/lines.h"
#include "core/character/push.h"
#include "core/character/steps.h"
#include "core/collision/one_way.h"
#include "core/world/handles.h"

// After this many legs, what is left of a move is dropped.
#define MOST_LEGS 4096
#define MOST_BOUNCES_ON_THE_SPOT 128
#define MOST_CONTACTS 4

// What a sliding mover touches at one spot.
typedef struct contacts {
  carom_vec normals[MOST_CONTACTS];
  carom_vec arrival; // the velocity with which it came
  int32_t count;
} contacts;

void carom_list_hit(carom_world *world, const carom_shape_cast *impact) {
  if (!carom_journal_check(world, CAROM_RESERVE(world->hits, world->hits.count + 1))) return;
  carom_hit *hit = &world->hits.items[world->hits.count++];
  carom_hit_of(impact, hit);
  hit->point = vec_canonical(hit->point);
  hit->normal = vec_canonical(hit->normal);
  hit->body = body_handle(world, impact->label.obstacle);
  if (world->hits.count > 1) hit->time = max_of(hit->time, hit[-1].time);
}

// A slide may meet the face that it is following again and again. That is one hit.
static void list_hit_once(carom_mover *mover, const carom_shape_cast *impact) {
  const carom_world *world = mover->world;
  const int32_t other = impact->label.obstacle;
  if (!mover->lists_hits) return;
  const bool is_pushed = world->cores[other].flags & mover->rules.yields;
  for (int32_t i = is_pushed ? 0 : max_int(world->hits.count - MOST_CONTACTS, 0); i < world->hits.count;
       i++) {
    const carom_hit *hit = &world->hits.items[i];
    if ((int32_t)hit->body != other) continue;
    if (is_pushed) return;
    if (vec_manhattan(vec_sub(hit->normal, impact->normal)) < CAROM_SAME_ANGLE &&
        fabs(vec_dot(vec_sub(hit->point, impact->point), hit->normal)) < CAROM_RESTING)
      return;
  }
  carom_list_hit(mover->world, impact);
}

static carom_vec platformer_slide(carom_mover *mover, const carom_shape_cast *impact) {
  const carom_vec normal = impact->normal;
  carom_vec wanted = mover->delta, floor_normal;
  // The move itself leads away from this face: only a slide along another brought it here.
  if (vec_dot(wanted, normal) > 0) return wanted;
  const bool pushes_in = wanted.x * normal.x < 0;
  if (carom_mover_can_stand(mover, impact, &floor_normal)) {
    // A floor keeps the horizontal speed and takes up all of the fall. The edge of a step is not walked up.
    if (!pushes_in || carom_is_walkable(normal, mover->steepest))
      return vec(wanted.x, -wanted.x * normal.x / normal.y);
    wanted.y = min_of(wanted.y, 0);
  } else if (carom_is_walkable(vec_negate(normal), mover->steepest)) {
    return carom_along_face(wanted, normal);
  }
  // Pushing against a wall neither lifts a body nor holds it up.
  if (wanted.y * normal.y >= 0 && normal.x != 0) return vec(-wanted.y * normal.y / normal.x, wanted.y);
  return carom_along_face(vec(pushes_in ? 0 : wanted.x, wanted.y), normal);
}

// The velocity along what it hit, or zero if that would lead into something else that it touches.
static carom_vec deflect(carom_mover *mover, contacts *touching, const carom_shape_cast *impact) {
  if (touching->count == MOST_CONTACTS) return vec(0, 0);
  const carom_vec slide = mover->platformer ? platformer_slide(mover, impact)
                                            : carom_along_face(touching->arrival, impact->normal);
  for (int32_t i = 0; i < touching->count; i++) {
    if (vec_dot(slide, touching->normals[i]) < -CAROM_ALONG_FACE * vec_manhattan(slide)) return vec(0, 0);
  }
  touching->normals[touching->count++] = impact->normal;
  // A slide never goes against the move, or a body would jitter in a hollow.
  return mover->platformer || vec_dot(slide, mover->delta) > 0 ? slide : vec(0, 0);
}

// The time until which `velocity` keeps it within the limits.
static double until_limits(const carom_mover *mover, carom_vec velocity) {
  const carom_vec at = mover_position(mover), leg = vec_scale(velocity, 1 - mover->time);
  const carom_vec allowed = carom_limit_step(at, leg);
  if (vec_equal(allowed, leg) || vec_equal(velocity, mover->delta)) return 1;
  return mover->time +
         min_of(leg.x == 0 ? 1 : allowed.x / velocity.x, leg.y == 0 ? 1 : allowed.y / velocity.y);
}

// A slope may end at any point, so it is climbed in strides. Each is a trial, since it may have led into thin
// air.
static bool climb(carom_mover *mover, carom_vec velocity, double until, carom_shape_cast *impact) {
  const carom_checkpoint start = carom_mover_checkpoint(mover);
  const double lift = min_of(mover->delta.y, 0) - velocity.y;
  mover->is_trial = true;
  bool hit = carom_mover_advance(mover, velocity,
                                 min_of(carom_mover_stride(mover, vec(velocity.x, 0)), until), impact);
  const carom_vec top = mover_position(mover);
  if (mover->time > start.time) carom_mover_descend(mover, lift * (mover->time - start.time), -CAROM_FAR);
  carom_mover_accept_climb(mover, &start, top, top);
  return hit && mover_position(mover).y - top.y <= CAROM_FLUSH;
}

bool carom_mover_advance(carom_mover *mover, carom_vec velocity, double until, carom_shape_cast *impact) {
  if (!carom_mover_go(mover, velocity, until, impact)) return false;
  if (!carom_mover_can_push(mover, impact)) return true;
  list_hit_once(mover, impact);
  // It may slip off what it pushes, so it looks again after a stride.
  return carom_mover_push(mover, velocity, min_of(carom_mover_stride(mover, velocity), until), impact);
}

static void slide(carom_mover *mover) {
  const carom_vec delta = mover->delta;
  carom_vec velocity = delta;
  contacts touching = {.arrival = delta};
  for (int32_t leg = 0; leg < MOST_LEGS && mover->time < 1 && !vec_is_zero(velocity); leg++) {
    const carom_vec from = mover_position(mover);
    const double until = until_limits(mover, velocity);
    if (until <= mover->time) return;
    carom_shape_cast impact;
    bool hit = (mover->platformer && velocity.y < min_of(delta.y, 0) ? climb : carom_mover_advance)(
        mover, velocity, until, &impact);
    if (vec_manhattan(vec_sub(mover_position(mover), from)) > CAROM_FLUSH || !hit)
      touching = (contacts){.arrival = velocity};

    if (hit && mover->platformer && !impact.inside && carom_mover_get_round(mover, &impact)) {
      hit = false;
      touching.count = 0;
    }
    if (hit) {
      list_hit_once(mover, &impact);
      velocity = impact.inside ? vec(0, 0) : deflect(mover, &touching, &impact);
    } else if (mover->platformer) {
      velocity = delta;
    }
  }
}

static void bounce(carom_mover *mover) {
  carom_vec velocity = mover->delta, last_normal = {0, 0};
  carom_shape_cast impact;
  for (int32_t leg = 0, on_the_spot = 0; leg < MOST_LEGS && !vec_is_zero(velocity); leg++) {
    const double since = mover->time;
    if (!carom_mover_go(mover, velocity, until_limits(mover, velocity), &impact)) return;
    carom_list_hit(mover->world, &impact);
    const bool got_away = -vec_dot(velocity, impact.normal) * (mover->time - since) > CAROM_RESTING;
    on_the_spot = got_away ? 0 : on_the_spot + 1;
    if (impact.inside || on_the_spot > MOST_BOUNCES_ON_THE_SPOT) return;
    // In a gap of just its own size it would bounce for ever. In the limit, that is a slide.
    const bool no_room = !got_away && vec_dot(last_normal, impact.normal) < -1 + CAROM_FACE_MATCH;
    velocity = no_room ? carom_along_face(velocity, impact.normal)
                       : vec_step(velocity, impact.normal, -2 * vec_dot(velocity, impact.normal));
    last_normal = impact.normal;
  }
}

static void travel(carom_mover *mover, carom_vec delta, carom_response response) {
  const carom_vec start = mover_position(mover);
  delta = carom_limit_step(start, delta);
  mover->start = start;
  mover->delta = delta;
  mover->time = 0;
  if (vec_is_zero(delta)) return;

  const carom_checkpoint before = carom_mover_checkpoint(mover);
  carom_shape_cast impact;
  if (response == CAROM_SLIDE) {
    slide(mover);
  } else if (response == CAROM_BOUNCE) {
    bounce(mover);
  } else if (carom_mover_go(mover, delta, 1, &impact)) {
    if (response == CAROM_UNDO) carom_mover_roll_back(mover, &before);
    carom_list_hit(mover->world, &impact);
  }
}

// Goes down on to a floor within `most`, or further if the ground leads there from `from`. A scout tells a
// slope from a drop: it walks the same way a pixel at a time, and must snap after each.
static void snap_down(carom_mover *mover, const carom_vec *from, double most) {
  if (carom_mover_descend(mover, most, -CAROM_FAR)) return;
  const carom_mark mark = carom_journal_mark(mover->world);
  const double snap = mover->platformer->snap, way = mover_position(mover).x - from->x,
               legs = min_of(ceil(fabs(way)), MOST_LEGS);
  carom_mover scout;
  carom_mover_init(&scout, mover->world, mover->index);
  // Those that it pushed, or that pushed it, are no longer where they were.
  scout.rules.skips = BODY_CHARACTER;
  mover_set_position(&scout, *from);
  bool is_on_ground = snap > 0;
  for (int32_t leg = 0; leg < legs && is_on_ground; leg++) {
    travel(&scout, vec(way / legs, 0), CAROM_SLIDE);
    is_on_ground = carom_mover_descend(&scout, snap, -CAROM_FAR);
  }
  carom_journal_rewind(mover->world, mark);
  carom_mover_drop_obstacles(mover);
  const double drop = mover_position(&scout).y - mover_position(mover).y;
  if (is_on_ground && drop > 0) carom_mover_descend(mover, drop + snap, -CAROM_FAR);
}

void carom_mover_keep_to_floor(carom_mover *mover, const carom_vec *from) {
  carom_shape_cast floor;
  if (!carom_mover_find_floor(mover, &floor))
    snap_down(mover, from, mover->platformer->snap + mover->platformer->step_height);
}

// True if it is in the air now, but stood on a floor when it set out.
static bool has_left_floor(carom_mover *mover) {
  const carom_vec end = mover_position(mover);
  carom_shape_cast floor;
  if (carom_mover_find_floor(mover, &floor)) return false;
  mover_set_position(mover, mover->start);
  const bool stood = carom_mover_find_floor(mover, &floor);
  mover_set_position(mover, end);
  // What it has pushed may be at its start by now, and the sweep has then moved that obstacle.
  carom_mover_drop_obstacles(mover);
  return stood;
}

void carom_mover_walk(carom_mover *mover, carom_vec delta, carom_response response) {
  const bool was_dropping = mover->dropping;
  carom_checkpoint start = carom_mover_checkpoint(mover);
  travel(mover, delta, response);
  if (mover->platformer && response == CAROM_SLIDE && delta.y >= 0 && delta.x != 0 &&
      was_dropping == mover->dropping) {
    // A body that runs downhill keeps to its platform until it falls fast enough to drop through.
    mover->dropping = false;
    if (has_left_floor(mover)) snap_down(mover, &mover->start, mover->platformer->snap);
    mover->dropping = was_dropping;
  }
  mover->time = 1;
  if (!carom_mover_settle(mover)) {
    // It is not accepted, but what it hit is still what stopped it.
    start.mark.hits = mover->world->hits.count;
    carom_mover_roll_back(mover, &start);
  }
  if (response == CAROM_STOP && mover->world->hits.count)
    carom_mover_attribute_hit_to_line(mover, mover->world->hits.items);
}
