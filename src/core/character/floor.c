#include "core/character/floor.h"

#include "core/character/legs.h"
#include "core/collision/distance.h"
#include "core/collision/one_way.h"
#include "core/collision/overlap.h"
#include "core/collision/ray.h"
#include "core/shapes/bounds.h"
#include "core/shapes/grid.h"
#include "core/world/handles.h"
#include "core/world/parts.h"

// A taller pile on a rider's head is taken to have room.
#define MOST_LOADS 16

// A slope in a mask is a flight of steps of one pixel.
double carom_mover_step_height(const carom_mover *mover, int32_t other) {
  const carom_shape *shape = mover->world->cores[other].shape;
  const bool is_mask = shape->form == CAROM_FORM_GRID && !shape->grid->is_tiles;
  return max_of(mover->platformer->step_height, is_mask ? body_frame(mover->world, other)->global_scale : 0);
}

static double feet_of(const carom_mover *mover) { return carom_tight_bounds(&mover->collider).bottom; }

// On short treads, such as a pixel mask has, feet that taper touch a step far above their lowest point. So a
// step is also measured from the tread below it.
static bool is_low_step(const carom_mover *mover, const carom_shape_cast *impact) {
  const carom_vec top = impact->point;
  const double middle = box_centre(carom_tight_bounds(&mover->collider)).x, under = CAROM_TREAD_HEIGHT;
  const double most = carom_mover_step_height(mover, impact->label.obstacle) + CAROM_RESTING - under;
  carom_shape_cast riser, below;
  return carom_ray_among(vec(middle, top.y + under), vec(2 * (top.x - middle), 0), mover->obstacles,
                         &riser) &&
         carom_ray_among(vec_add(riser.point, vec(copysign(CAROM_TREAD_INSET, middle - top.x), 0)),
                         vec(0, most), mover->obstacles, &below) &&
         below.time * most > under && carom_is_walkable(below.normal, mover->steepest);
}

// Round feet meet the edge of a step at a steep angle. What counts there is the tread behind the edge.
static bool is_on_tread(carom_mover *mover, const carom_shape_cast *impact, carom_vec *normal) {
  const double step_height = carom_mover_step_height(mover, impact->label.obstacle);
  if (step_height == 0 || impact->normal.y >= 0) return false;
  if (feet_of(mover) - impact->point.y > step_height + CAROM_RESTING && !is_low_step(mover, impact))
    return false;

  const carom_collider step = body_collider(mover->world, impact->label.obstacle);
  const carom_vec above =
      vec_sub(impact->point, vec(copysign(CAROM_TREAD_INSET, impact->normal.x), CAROM_TREAD_HEIGHT));
  carom_shape_cast tread;
  if (!carom_ray_among(above, vec(0, 2 * CAROM_TREAD_HEIGHT), one_obstacle(&step), &tread) || tread.inside)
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
// the first. `out` is written if the wanted flag is given.
static uint32_t probe_contacts(carom_mover *mover, carom_vec direction, uint32_t wanted,
                               carom_shape_cast *out) {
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
    const bool is_floor = carom_mover_can_stand(mover, &impact, &normal);
    found |= is_floor                                                        ? BODY_ON_FLOOR
             : carom_is_walkable(vec_negate(impact.normal), mover->steepest) ? BODY_ON_CEILING
                                                                             : BODY_ON_WALL;
    if (!(found & wanted)) continue;
    *out = impact;
    if (is_floor) out->normal = normal;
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
  if (hit && drop <= most + CAROM_FLUSH && (floor.point.y >= highest || is_low_step(mover, &floor)) &&
      carom_mover_can_stand(mover, &floor, &normal)) {
    carom_mover_record_leg(mover, from, mover->time);
    return true;
  }
  mover_set_position(mover, from);
  return false;
}

bool carom_mover_stands_on(carom_mover *mover, int32_t floor, carom_shape_cast *out) {
  carom_mover_use_bodies(mover, &floor, 1);
  const bool stands = carom_mover_find_floor(mover, out);
  carom_mover_drop_obstacles(mover);
  return stands;
}

// The floor that it had, if that is another than `floor` and it still stands on it.
static bool keeps_other_floor(carom_mover *mover, int32_t floor, carom_shape_cast *out) {
  const int32_t kept = body_index(mover->world, mover->platformer->floor);
  return kept >= 0 && kept != floor && !(mover->world->cores[kept].flags & BODY_SENSOR) &&
         carom_mover_stands_on(mover, kept, out);
}

bool carom_rides_on(carom_world *world, int32_t index, int32_t floor, carom_shape_cast *out) {
  const uint32_t flags = world->cores[index].flags;
  if (!(flags & BODY_PLATFORMER) || flags & (BODY_OBSTACLE_ONLY | BODY_SENSOR) ||
      body_parent(world, index) >= 0)
    return false;
  carom_mover mover;
  carom_mover_begin_alone(&mover, world, index);
  mover.dropping = false;
  return carom_mover_stands_on(&mover, floor, out) &&
         !keeps_other_floor(&mover, floor, &(carom_shape_cast){0});
}

bool carom_mover_bears_on(const carom_mover *mover, int32_t other, carom_vec normal) {
  return mover->platformer && (carom_is_walkable(normal, mover->steepest) ||
                               body_index(mover->world, mover->platformer->floor) == other);
}

bool carom_lies_on(carom_world *world, int32_t index, int32_t floor, carom_vec down) {
  carom_mover mover;
  carom_shape_cast touch;
  carom_mover_begin_alone(&mover, world, index);
  carom_mover_use_bodies(&mover, &floor, 1);
  return carom_mover_sweep(&mover, vec_scale(down, CAROM_SKIN), &touch) &&
         (mover.platformer ? carom_mover_can_stand(&mover, &touch, &down)
                           : vec_dot(touch.normal, down) < -CAROM_SIDEWAYS);
}

double carom_headroom(carom_world *world, int32_t index, double most) {
  const carom_vec steepest = carom_rotation(body_platformer(world, index)->max_slope);
  double room = 0;
  for (int32_t loads = 0; loads < MOST_LOADS; loads++) {
    carom_mover mover;
    carom_shape_cast hit;
    carom_mover_begin(&mover, world, (carom_push_rules){0}, index);
    if (!carom_mover_sweep(&mover, vec(0, room - most), &hit) ||
        !carom_is_walkable(vec_negate(hit.normal), steepest))
      break;
    room += (most - room) * hit.time;
    index = hit.label.obstacle;
    const uint32_t flags = world->cores[index].flags;
    if (!(flags & (BODY_DYNAMIC | BODY_PLATFORMER)) || flags & BODY_OBSTACLE_ONLY) return room;
  }
  return INFINITY;
}

bool carom_is_load_of(carom_world *world, int32_t index, int32_t support) {
  const uint32_t flags = world->cores[index].flags;
  if (!(flags & BODY_DYNAMIC)) return carom_rides_on(world, index, support, &(carom_shape_cast){0});
  const carom_vec weight = acceleration_of(world, body_dynamics(world, index));
  return !(flags & BODY_JOINTED) && !vec_is_zero(weight) &&
         carom_lies_on(world, index, support, carom_unit(weight));
}

// A drop is over once the body has gone down into its platform, or is no longer on one.
static bool is_still_dropping(carom_mover *mover) {
  if (!mover->dropping) return false;
  mover->dropping = false;
  carom_shape_cast impact;
  return carom_mover_sweep(mover, vec(0, CAROM_PROBE_LENGTH), &impact) && impact.label.one_way &&
         impact.gap <= CAROM_RESTING;
}

// A loose body that gives way is neither a wall nor a ceiling.
static bool is_firm(const carom_mover *mover, int32_t index) {
  return mover->is_jammed ||
         (mover->world->cores[index].flags & (BODY_DYNAMIC | BODY_PUSHABLE | BODY_JOINTED)) !=
             (BODY_DYNAMIC | BODY_PUSHABLE);
}

typedef struct floor_search {
  carom_pair_search search;
  carom_vec steepest;
} floor_search;

static bool is_floor_or_clear(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  carom_difference d;
  carom_subtract(a, vec(0, 0), b, &d);
  const carom_piece_distance gap = carom_difference_distance(&d);
  return gap.distance > search->reach ||
         (difference_is_round(&d) && carom_is_walkable(gap.normal, ((floor_search *)search)->steepest));
}

// One look spares most moves their probes for walls and ceilings. Only a round contact has just one normal.
static bool touches_only_floors(const carom_mover *mover) {
  floor_search self = {carom_pair_search_of(&mover->collider, mover->obstacles), mover->steepest};
  self.search.reach = 2 * CAROM_RESTING;
  self.search.visit = is_floor_or_clear;
  return carom_each_pair(&self.search);
}

// Of two walls, it is the one that the move leads into.
static uint32_t find_walls_and_ceiling(carom_mover *mover, uint32_t below, carom_shape_cast *wall) {
  carom_shape_cast ceiling;
  const double side = mover->delta.x > 0 ? 1 : -1;
  carom_mover_gather(mover, 2 * CAROM_PROBE_LENGTH, vec(0, 0));
  if (!mover->obstacles.count || touches_only_floors(mover)) return 0;
  carom_mover_filter(mover, is_firm);
  const uint32_t above = probe_contacts(mover, vec(0, -1), BODY_ON_CEILING, &ceiling);
  const carom_vec directions[] = {{side, 0}, {-side, 0}, {0, below & BODY_ON_WALL ? 1 : -1}};
  uint32_t beside = 0;
  for (int32_t i = 0; i < ((below | above) & BODY_ON_WALL ? 3 : 2) && !(beside & BODY_ON_WALL); i++)
    beside |= probe_contacts(mover, directions[i], BODY_ON_WALL, wall);
  return ((below | above | beside) & BODY_ON_CEILING) | (beside & BODY_ON_WALL);
}

static uint32_t find_contacts(carom_mover *mover, carom_shape_cast *floor, carom_shape_cast *wall) {
  carom_shape_cast other;
  const uint32_t below = probe_contacts(mover, vec(0, 1), BODY_ON_FLOOR, floor),
                 around = find_walls_and_ceiling(mover, below, wall);
  // It follows one floor, for as long as it stands on that.
  if (below & BODY_ON_FLOOR && keeps_other_floor(mover, floor->label.obstacle, &other)) *floor = other;
  return (below & BODY_ON_FLOOR) | around;
}

void carom_mover_finish(carom_mover *mover) {
  carom_world *world = mover->world;
  mover->dropping = is_still_dropping(mover);
  carom_shape_cast floor = {0}, wall = {0};
  uint32_t found = (mover->dropping ? BODY_DROPPING : 0) | mover->states;
  if (mover->platformer) found |= find_contacts(mover, &floor, &wall);
  uint32_t *flags = &world->cores[mover->index].flags;
  if ((mover->dropped || *flags & BODY_PASSING) && !(found & (BODY_DROPPING | BODY_ON_FLOOR)) &&
      mover->delta.y >= 0 && carom_mover_is_in(mover, &mover->obstacles))
    found |= BODY_PASSING;
  if (!carom_mover_place(mover)) return;

  *flags = (*flags & ~(uint32_t)(BODY_CONTACTS | BODY_RESHAPED)) | found;
  if (!mover->platformer) return;
  carom_platformer *platformer = world->records[mover->index].platformer;
  platformer->floor = found & BODY_ON_FLOOR ? body_handle(world, floor.label.obstacle) : 0;
  platformer->floor_normal = vec_canonical(floor.normal);
  platformer->wall_normal = vec_canonical(wall.normal);
}

void carom_update_floor(carom_world *world, int32_t index) {
  carom_mover mover;
  carom_mover_begin_alone(&mover, world, index);
  carom_mover_finish(&mover);
}
