#include "core/character/contacts.h"

#include "core/character/floor.h"
#include "core/character/legs.h"
#include "core/world/search.h"

// In a larger crowd, the rest are walls.
#define MOST_PUSHED 1024
// The faces that one sweep slides along before it takes the next as a hit.
#define MOST_GRAZES 4

static bool is_same_delta(const carom_group *group, carom_vec p, carom_vec q) {
  return vec_manhattan(vec_sub(p, q)) <= CAROM_PUSH_ERROR * group->solver.scale;
}

// The first face that the leg goes into by more than rounding. It slides along any before that, which would
// hide it.
static bool find_hit(const carom_group *group, carom_mover *mover, carom_vec from, carom_vec leg,
                     carom_shape_cast *hit, double *gap) {
  const bool is_leader = group->leader && group->leader->index == mover->index;
  const double rounding =
      4 * CAROM_PUSH_ERROR * group->solver.scale + CAROM_ROUNDING + (is_leader ? group->aim_error : 0);
  carom_vec gone = {0, 0};
  for (int32_t graze = 0; !vec_is_zero(leg); graze++) {
    mover_set_position(mover, vec_add(from, gone));
    if (!carom_mover_sweep(mover, leg, hit)) break;
    const double room = hit->thin ? max_of(hit->gap - CAROM_LINE_GAP, 0) : hit->gap,
                 approach = -vec_dot(leg, hit->normal);
    *gap = room - vec_dot(gone, hit->normal);
    if (approach - room > rounding || graze == MOST_GRAZES) return true;
    // At a corner the gap may be that of the other face, so the time counts too.
    double time = hit->thin ? max_of(hit->time - CAROM_LINE_GAP / vec_length(leg), 0) : hit->time;
    if (approach > room) time = min_of(room / approach, time);
    gone = vec_step(gone, leg, time);
    leg = carom_along_face(vec_scale(leg, 1 - time), hit->normal);
  }
  return false;
}

// To a platformer body, a wall is upright: it neither lifts the body, nor is a crate lifted by it.
static void add_level_plane(carom_group *group, carom_mover *mover, int32_t slot, int32_t other,
                            const carom_shape_cast *hit, double gap) {
  const carom_core *cores = group->world->cores;
  const uint32_t flags = cores[mover->index].flags, others = cores[hit->label.obstacle].flags;
  carom_vec floor;
  if (hit->normal.y == 0 || fabs(hit->normal.x) <= CAROM_SIDEWAYS || !mover->platformer ||
      (flags | others) & BODY_DYNAMIC)
    return;
  const bool is_crate = other != GROUP_WORLD;
  if (!is_crate && (hit->normal.y >= 0 || carom_mover_can_stand(mover, hit, &floor))) return;
  carom_plane *plane = carom_add_plane(group, slot, other, hit, gap);
  plane->normals[is_crate].y = 0;
  // A slope may lift it into a crate. That slips off its shoulder by degrees, and does not shoot away.
  if (mover->delta.y >= 0)
    plane->normals[0].y = min_of(plane->normals[0].y, CAROM_LEAST_WEDGE_OF_MOVE * fabs(hit->normal.x));
}

static void sweep_against(carom_group *group, int32_t slot, carom_mover *mover, int32_t other) {
  carom_shape_cast hit;
  double gap;
  const carom_vec from = group->world->cores[mover->index].position;
  if (!find_hit(group, mover, from, vec_sub(member_delta(group, slot), member_delta(group, other)), &hit,
                &gap))
    return;
  other = group_slot(group, hit.label.obstacle);
  if (other == GROUP_WORLD && group->members.count < MOST_PUSHED && carom_mover_can_push(mover, &hit))
    other = carom_join_group(group, hit.label.obstacle);
  carom_add_plane(group, slot, other, &hit, gap);
  // This hit may have hidden a later one.
  if (other != GROUP_WORLD && mover->collider.shape->has_thin)
    group->members.items[slot].swept = vec(NAN, NAN);
  int32_t *last = &group->members.items[slot].last_link;
  if (other != GROUP_WORLD && !hit.inside && shape_is_one_piece(mover->collider.shape) &&
      shape_is_one_piece(group->world->cores[hit.label.obstacle].shape) &&
      carom_journal_check(group->world, CAROM_PUSH(group->links, (carom_link){other, *last})))
    *last = group->links.count;
  if (group->leader) add_level_plane(group, mover, slot, other, &hit, gap);
}

// As the solids see it, the member comes from where it would be if they had taken it along.
static void sweep_against_solids(carom_group *group, int32_t slot, carom_mover *mover) {
  const carom_vec lead = group->members.items[slot].lead, from = group->world->cores[mover->index].position;
  carom_shape_cast hit;
  double gap;
  carom_mover_use_bodies(mover, group->solids.items, group->solids.count);
  if (find_hit(group, mover, vec_step(from, lead, group->left),
               vec_step(member_delta(group, slot), lead, -group->share * group->solver.progress), &hit, &gap))
    carom_add_plane(group, slot, GROUP_WORLD, &hit, gap)->drift = vec_dot(lead, hit.normal) * group->share;
}

// Lists the bodies that it may meet, if it and they each go up to `reach`.
static void find_neighbours(carom_group *group, const carom_mover *mover, carom_member *member,
                            double reach) {
  carom_world *world = group->world;
  if (member->radius >= 2 * reach) return;
  member->radius = 3 * reach + CAROM_SKIN;
  const carom_search search = carom_mover_search(
      mover, box_grow(core_bounds(&world->cores[member->index]), member->radius + CAROM_SKIN));
  member->first_neighbour = group->neighbours.count;
  member->neighbour_count = 0;
  if (!carom_journal_check(
          world, carom_gather(world, &search, &world->found) &&
                     CAROM_RESERVE(group->neighbours, group->neighbours.count + world->found.count)))
    return;
  for (; member->neighbour_count < world->found.count; member->neighbour_count++)
    group->neighbours.items[group->neighbours.count++] = world->found.items[member->neighbour_count];
}

// A convex shape lies wholly behind the plane of any hit, so two such members need only one.
static bool is_parted(const carom_group *group, int32_t slot, int32_t other) {
  const int32_t pair[] = {slot, other};
  for (int side = 0; side < 2; side++)
    for (int32_t i = group->members.items[pair[side]].last_link; i; i = group->links.items[i - 1].previous)
      if (group->links.items[i - 1].other == pair[!side]) return true;
  return false;
}

// Walls are swept against all at once, so that their seams do not count. So is all that is at rest, for a
// body that could get into a seam. Each of the others may move its own way.
static void sweep_against_neighbours(carom_group *group, int32_t slot, carom_mover *mover) {
  carom_world *world = group->world;
  const carom_member member = group->members.items[slot];
  if (!member.neighbour_count) return;
  const carom_box bounds = core_bounds(&world->cores[member.index]);
  int32_t *neighbours = group->neighbours.items + member.first_neighbour, walls = 0;
  for (int32_t i = 0; i < member.neighbour_count && mover->collider.shape->has_thin; i++)
    mover->is_by_lines |= world->cores[neighbours[i]].shape->has_thin;
  for (int32_t i = 0; i < member.neighbour_count; i++) {
    const int32_t index = neighbours[i], other = group_slot(group, index);
    const uint32_t flags = world->cores[index].flags;
    const carom_vec of_other = member_delta(group, other);
    // Of two members that both have to be swept, the first does for both.
    const bool is_done = other != GROUP_WORLD && other < slot && group->members.items[other].was_swept &&
                         !(flags & BODY_ONE_WAY);
    const carom_vec leg = vec_sub(member_delta(group, slot), of_other);
    if (is_done || !carom_is_near(box_swept(bounds, leg), &world->cores[index])) continue;
    if (mover->collider.shape->has_thin
            ? vec_is_zero(of_other)
            : other == GROUP_WORLD && !carom_gives_way(world, index, group->rules)) {
      neighbours[i] = neighbours[walls];
      neighbours[walls++] = index;
      continue;
    }
    if (other != GROUP_WORLD && is_parted(group, slot, other)) continue;
    carom_mover_use_bodies(mover, &index, 1);
    sweep_against(group, slot, mover, other);
  }
  if (!walls) return;
  carom_mover_use_bodies(mover, neighbours, walls);
  sweep_against(group, slot, mover, GROUP_WORLD);
}

// What rests on a member is its load, which joins the group and follows it. The leader takes along only the
// loads that have joined already, since it has to lift those.
static void take_loads(carom_group *group, int32_t slot) {
  const bool is_leader = group->leader && slot == GROUP_LEADER;
  const carom_member member = group->members.items[slot];
  group->members.items[slot].has_loads = true;
  for (int32_t i = 0; i < member.neighbour_count; i++) {
    const int32_t index = group->neighbours.items[member.first_neighbour + i],
                  known = group_slot(group, index);
    const bool is_free =
        known ? !group->solver.bodies.items[known].is_driven && !group->members.items[known].support
              : !is_leader;
    if (!is_free || !carom_is_load_of(group->world, index, member.index)) continue;
    const int32_t load = carom_join_group(group, index);
    if (load) group->members.items[load].support = slot;
  }
}

// Between faces that are nearly parallel, a slight push would send a body far. Such a wedge jams instead.
static bool limit_travel(carom_group *group, double *reach) {
  const double most = group->solver.scale / (group->leader ? CAROM_LEAST_WEDGE_OF_MOVE : CAROM_LEAST_WEDGE);
  const int32_t count = group->solver.planes.count;
  for (int32_t i = 1; i < group->members.count; i++) {
    const carom_vec delta = member_delta(group, i);
    const double length = vec_length(delta);
    *reach = max_of(*reach, length);
    // The plane has no room for rounding, which each stride would get anew and creep on by.
    if (length * CAROM_WEDGE_SLACK > most * group->solver.progress + group->leeway + CAROM_RESTING)
      carom_add_limit(group, i, vec_scale(delta, -1 / length), group->leeway)->drift = -most;
  }
  return group->solver.planes.count > count;
}

bool carom_sweep_members(carom_group *group) {
  const int32_t planes = group->solver.planes.count, members = group->members.count;
  double reach = 0;
  if (limit_travel(group, &reach)) return true;
  for (int32_t slot = 1; slot < members && !group->world->journal.failed; slot++) {
    carom_member *member = &group->members.items[slot];
    const carom_vec delta = member_delta(group, slot);
    const bool moves = !vec_is_zero(delta), had_moved = member->radius >= 0;
    member->was_swept = false;
    if (is_same_delta(group, delta, member->swept) && (had_moved ? member->radius >= 2 * reach : !moves))
      continue;
    member->swept = delta;
    carom_mover mover;
    carom_mover_begin(&mover, group->world, group->rules, member->index);
    mover.delta = group->leader && slot == GROUP_LEADER ? group->leader->delta : vec(delta.x, 0);
    if (group->solids.count && !group->is_carrying && !member->is_crushed)
      sweep_against_solids(group, slot, &mover);
    if (!moves && !had_moved && group->leeway == 0) continue;
    find_neighbours(group, &mover, member, reach);
    member->was_swept = true;
    const bool seeks_loads = moves && !member->has_loads && group->leeway == 0;
    sweep_against_neighbours(group, slot, &mover);
    if (seeks_loads) take_loads(group, slot);
  }
  return group->solver.planes.count > planes || group->members.count > members;
}
