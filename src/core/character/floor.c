#include "core/character/floor.h"

#include "core/character/push.h"
#include "core/character/settle.h"
#include "core/character/slide.h"
#include "core/collision/one_way.h"
#include "core/collision/ray.h"
#include "core/shapes/bounds.h"
#include "core/world/handles.h"

static double feet_of(const carom_mover *mover) { return carom_tight_bounds(&mover->collider).bottom; }

// On short treads, such as a pixel mask has, feet that taper touch a step far above their lowest point. So a
// step is also measured from the tread below it.
static bool is_low_step(const carom_mover *mover, carom_vec top) {
  const double middle = box_centre(carom_tight_bounds(&mover->collider)).x, under = 16 * CAROM_TREAD_INSET;
  const double most = mover->platformer->step_height + CAROM_RESTING - under;
  carom_shape_cast riser, below;
  return carom_ray_among(vec(middle, top.y + under), vec(2 * (top.x - middle), 0), mover->obstacles,
                         &riser) &&
         carom_ray_among(vec_add(riser.point, vec(copysign(CAROM_TREAD_INSET, middle - top.x), 0)),
                         vec(0, most), mover->obstacles, &below) &&
         below.time * most > under && carom_is_walkable(below.normal, mover->steepest);
}

// Round feet meet the edge of a step at a steep angle. What counts there is the tread behind the edge.
static bool is_on_tread(carom_mover *mover, const carom_shape_cast *impact, carom_vec *normal) {
  const double step_height = mover->platformer->step_height;
  if (step_height == 0 || impact->normal.y >= 0) return false;
  if (feet_of(mover) - impact->point.y > step_height + CAROM_RESTING && !is_low_step(mover, impact->point))
    return false;

  const carom_collider step = body_collider(mover->world, impact->label.obstacle);
  const carom_vec above =
      vec_sub(impact->point, vec(copysign(CAROM_TREAD_INSET, impact->normal.x), 16 * CAROM_TREAD_INSET));
  carom_shape_cast tread;
  if (!carom_ray_among(above, vec(0, 32 * CAROM_TREAD_INSET), one_obstacle(&step), &tread) || tread.inside)
    return false;
  *normal = tread.normal;
  return carom_is_walkable(tread.normal, mover->steepest) &&
         fabs(vec_dot(vec_sub(tread.point, impact->point), tread.normal)) <= CAROM_RESTING;
}

bool carom_mover_can_stand(carom_mover *mover, const carom_shape_cast *impact, carom_vec *normal) {
  *normal = impact->normal;
  return !impact->inside &&
         (carom_is_walkable(*normal, mover->steepest) || is_on_tread(mover, impact, normal));
}

// Gives the flags for what it touches in one direction. One contact can hide another, so it probes on along
// the first. `floor` is written if that flag is given.
static uint32_t probe_contacts(carom_mover *mover, carom_vec direction, uint32_t wanted,
                               carom_shape_cast *floor) {
  uint32_t found = 0;
  for (int32_t attempt = 0; attempt < 2 && !(found & wanted) && !vec_is_zero(direction); attempt++) {
    carom_shape_cast impact;
    if (!carom_mover_sweep(mover, vec_scale(carom_unit(direction), CAROM_PROBE_LENGTH), &impact) ||
        impact.inside)
      break;
    // At a corner the gap may be that of the other face.
    if (min_of(impact.gap, impact.time * CAROM_PROBE_LENGTH) > (impact.thin ? CAROM_RESTING : CAROM_FLUSH))
      break;
    // The gap is to the line of a face, whose end may be further off.
    if (impact.time * CAROM_PROBE_LENGTH > CAROM_FLUSH / 4 &&
        carom_mover_gap_to(mover, vec(0, 0), impact.label.obstacle) >= CAROM_RESTING)
      break;
    direction = carom_along_face(direction, impact.normal);

    carom_vec normal;
    if (carom_mover_can_stand(mover, &impact, &normal)) {
      found |= BODY_ON_FLOOR;
      *floor = impact;
      floor->normal = normal;
    } else {
      found |= carom_is_walkable(vec_negate(impact.normal), mover->steepest) ? BODY_ON_CEILING : BODY_ON_WALL;
    }
  }
  return found;
}

bool carom_mover_find_floor(carom_mover *mover, carom_shape_cast *out) {
  return probe_contacts(mover, vec(0, 1), BODY_ON_FLOOR, out) & BODY_ON_FLOOR;
}

bool carom_mover_descend(carom_mover *mover, double most, double highest) {
  const carom_vec from = mover_position(mover);
  carom_shape_cast floor;
  carom_vec normal;
  bool hit;
  const double leg = most + CAROM_PROBE_LENGTH,
               drop = leg * carom_mover_shift(mover, vec(0, leg), &hit, &floor);
  if (hit && drop <= most + CAROM_FLUSH && (floor.point.y >= highest || is_low_step(mover, floor.point)) &&
      carom_mover_can_stand(mover, &floor, &normal)) {
    carom_mover_record_leg(mover, from, mover->time);
    return true;
  }
  mover_set_position(mover, from);
  return false;
}

void carom_mover_cut_overshoot(carom_mover *mover, const carom_checkpoint *moment) {
  const carom_vec end = mover_position(mover);
  const double top = min_of(moment->position.y, end.y);
  carom_leg *crossing = NULL, *last = NULL;
  for (int32_t i = moment->mark.notes; i < mover->world->events.notes.count; i++) {
    carom_leg *leg = &mover->world->events.notes.items[i].leg;
    if (mover->world->events.notes.items[i].traveller != mover->index) continue;
    if (crossing) {
      last = leg;
      leg->from = leg->to = crossing->to;
      leg->since = leg->until = crossing->until;
    } else if (leg->to.y < top - CAROM_RESTING) {
      const double share = max_of((leg->from.y - top) / (leg->from.y - leg->to.y), 0);
      const carom_vec turn = vec_step(leg->from, vec_sub(leg->to, leg->from), share);
      carom_shape_cast bump;
      mover_set_position(mover, turn);
      const bool went_over = carom_mover_sweep(mover, vec_sub(end, turn), &bump);
      mover_set_position(mover, end);
      if (went_over) return;
      crossing = leg;
      leg->to = turn;
      leg->until = leg->since + (leg->until - leg->since) * share;
    }
  }
  if (last) last->to = end, last->until = mover->time;
  for (int32_t i = moment->mark.notes; i < mover->world->events.notes.count; i++)
    if (mover->world->events.notes.items[i].traveller == mover->index) carom_pass_leg_down(mover->world, i);
}

bool carom_mover_step_up(carom_mover *mover) {
  const double step_height = mover->platformer->step_height, since = mover->time;
  const carom_vec from = mover_position(mover), velocity = vec(mover->delta.x, 0);
  carom_shape_cast impact;
  if (step_height == 0 || mover->delta.y < 0 || !carom_mover_find_floor(mover, &impact)) return false;
  const double highest = min_of(feet_of(mover), impact.point.y) - step_height - CAROM_RESTING;

  const carom_checkpoint before = carom_mover_checkpoint(mover);
  bool hit;
  const double rise = step_height * carom_mover_shift(mover, vec(0, -step_height), &hit, &impact);
  carom_mover_record_leg(mover, from, since);
  const double until = carom_mover_stride(mover, velocity);
  hit = carom_mover_go(mover, velocity, until, &impact);
  if (hit && carom_mover_can_push(mover, &impact)) {
    carom_list_hit_once(mover, &impact);
    hit = carom_mover_push(mover, velocity, until, &impact);
  }
  const bool got_on = !hit || fabs(mover_position(mover).x - from.x) > CAROM_RESTING;
  if (got_on && carom_mover_descend(mover, rise + mover->platformer->snap, highest)) {
    carom_mover_cut_overshoot(mover, &before);
    return true;
  }
  carom_mover_roll_back(mover, &before);
  return false;
}

// A drop is over once the body has gone down into its platform, or is no longer on one.
static bool is_still_dropping(carom_mover *mover) {
  if (!mover->dropping) return false;
  mover->dropping = false;
  carom_shape_cast impact;
  return carom_mover_sweep(mover, vec(0, CAROM_PROBE_LENGTH), &impact) && impact.label.one_way &&
         impact.gap <= CAROM_RESTING;
}

void carom_mover_finish(carom_mover *mover) {
  carom_world *world = mover->world;
  mover->dropping = is_still_dropping(mover);
  uint32_t found = (mover->dropping ? BODY_DROPPING : 0) | (mover->crushed ? BODY_CRUSHED : 0);
  carom_shape_cast floor = {0}, other;
  if (mover->platformer) {
    found |= probe_contacts(mover, vec(0, 1), BODY_ON_FLOOR, &floor);
    found |= probe_contacts(mover, vec(0, -1), BODY_ON_CEILING, &other) & ~BODY_ON_FLOOR;
    for (int32_t side = -1; side <= 1 && !(found & BODY_ON_WALL); side += 2)
      found |= probe_contacts(mover, vec(side, 0), BODY_ON_WALL, &other) & ~BODY_ON_FLOOR;
  }
  uint32_t *flags = &world->cores[mover->index].flags;
  if ((mover->dropped || *flags & BODY_PASSING) && !(found & (BODY_DROPPING | BODY_ON_FLOOR)) &&
      mover->delta.y >= 0) {
    carom_mover_gather(mover, 0, vec(0, 0));
    if (carom_mover_overlaps(mover)) found |= BODY_PASSING;
  }
  if (!carom_mover_place(mover)) return;

  *flags = (*flags & ~BODY_CONTACTS) | found;
  if (!mover->platformer) return;
  carom_platformer *platformer = world->records[mover->index].platformer;
  platformer->floor = found & BODY_ON_FLOOR ? body_handle(world, floor.label.obstacle) : 0;
  platformer->floor_normal = vec_canonical(floor.normal);
}

void carom_mover_finish_among_all(carom_mover *mover) {
  const uint32_t skips = mover->movement->skips;
  mover->movement->skips = 0;
  if (skips) carom_mover_drop_obstacles(mover);
  carom_mover_finish(mover);
  mover->movement->skips = skips;
}
