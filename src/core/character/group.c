#include "core/character/group.h"

#include "core/character/contacts.h"
#include "core/character/lead.h"
#include "core/character/rounding.h"
#include "core/world/family.h"
#include "core/world/handles.h"

// Each round takes in at least one more plane. A member needs a few, unless rounding has it go in circles.
#define ROUNDS_FOR_EACH_MEMBER 16

static void destroy(void *data) {
  carom_group *group = data;
  carom_free(group->members.items);
  carom_free(group->casts.items);
  carom_free(group->links.items);
  carom_free(group->solids.items);
  carom_free(group->neighbours.items);
  carom_free(group->slots.items);
  carom_free_planes(&group->solver);
  carom_free(group);
}

static void forget_checks(carom_member *member) {
  member->swept = member->rounded = vec(NAN, NAN);
  member->radius = -1;
  member->neighbour_count = member->last_link = 0;
  member->is_exact = false;
}

static int32_t add_member(carom_group *group, int32_t index) {
  if (!carom_journal_check(group->world, CAROM_RESERVE(group->solver.bodies, group->members.count + 1) &&
                                             CAROM_PUSH(group->members, (carom_member){.index = index})))
    return GROUP_WORLD;
  group->solver.bodies.items[group->solver.bodies.count++] = (carom_plane_body){.is_driven = index < 0};
  forget_checks(&group->members.items[group->members.count - 1]);
  return group->members.count - 1;
}

carom_group *carom_open_group(carom_world *world, carom_push_rules rules) {
  carom_group *group = carom_extend(&world->group, sizeof *group, destroy);
  world->journal.failed |= !group || !CAROM_RESERVE(group->slots, world->index_count);
  if (!group || world->journal.failed) return NULL;
  while (group->slots.count < world->index_count) group->slots.items[group->slots.count++] = 0;
  group->world = world;
  group->rules = rules;
  group->leader = NULL;
  group->is_carrying = false;
  group->leeway = group->since = 0;
  group->until = group->left = 1;
  group->members.count = group->solver.bodies.count = group->solids.count = 0;
  add_member(group, -1);
  return world->journal.failed ? NULL : group;
}

int32_t carom_join_group(carom_group *group, int32_t index) {
  const int32_t known = group_slot(group, index), slot = known ? known : add_member(group, index);
  group->slots.items[index] = slot;
  if (slot == known) return slot;
  group->members.items[slot].start = group->world->cores[index].position;
  if (group->solids.count) group->members.items[slot].lead = carom_lead_of(group, index, NULL);
  return slot;
}

carom_plane *carom_add_plane(carom_group *group, int32_t slot, int32_t other, const carom_shape_cast *hit,
                             double gap) {
  carom_plane_solver *solver = &group->solver;
  const carom_plane plane = {{slot, other}, {hit->normal, vec_negate(hit->normal)}, .gap = gap};
  if (!carom_journal_check(group->world, CAROM_PUSH(group->casts, *hit) && CAROM_PUSH(solver->planes, plane)))
    return &group->spare;
  return &solver->planes.items[solver->planes.count - 1];
}

carom_plane *carom_add_limit(carom_group *group, int32_t slot, carom_vec normal, double gap) {
  return carom_add_plane(group, slot, GROUP_WORLD,
                         &(carom_shape_cast){.normal = normal, .label.obstacle = -1}, gap);
}

void carom_begin_stride(carom_group *group, double share) {
  carom_plane_solver *solver = &group->solver;
  group->share = share;
  solver->planes.count = group->casts.count = group->links.count = group->neighbours.count = 0;
  solver->progress = 1;
  solver->scale = 0;
  for (int32_t i = 1; i < group->members.count; i++) {
    carom_member *member = &group->members.items[i];
    solver->bodies.items[i].wish = vec_scale(member->wish, share);
    solver->scale = max_of(solver->scale, share * max_of(vec_length(member->wish),
                                                         group->is_carrying ? 0 : vec_length(member->lead)));
    forget_checks(member);
  }
}

// A rider is carried whatever it has to push, until it jams. It then only tries to keep up.
static bool release_jammed_riders(carom_group *group) {
  bool any = false;
  for (int32_t i = 0; i < 2 * group->solver.planes.count && !group->leader; i++) {
    const carom_plane *plane = &group->solver.planes.items[i / 2];
    carom_plane_body *body = &group->solver.bodies.items[plane->bodies[i % 2]];
    if (plane->blame == 0 || plane->bodies[i % 2] == GROUP_WORLD || !body->is_driven) continue;
    body->is_driven = false;
    any = true;
  }
  return any;
}

// Each load wishes to go where its support does. True if that changes a wish.
static bool follow_supports(carom_group *group) {
  carom_plane_solver *solver = &group->solver;
  bool any = false;
  for (int32_t i = 1; i < group->members.count && solver->progress > 0; i++) {
    carom_plane_body *load = &solver->bodies.items[i];
    const carom_plane_body *support = &solver->bodies.items[group->members.items[i].support];
    const carom_vec wish = vec_scale(support->delta, 1 / solver->progress);
    const bool follows =
        group->members.items[i].support != GROUP_WORLD && !(load->is_driven && support->is_driven);
    if (!follows || vec_manhattan(vec_sub(wish, load->wish)) <= CAROM_PUSH_ERROR * solver->scale) continue;
    *load = (carom_plane_body){wish, support->delta, false};
    any = true;
  }
  return any;
}

// A wedge sends a body further than the solids go, and its plane knows nothing of where their faces end. True
// if the stride has been cut short for that.
static bool shorten_stride(carom_group *group) {
  carom_plane_solver *solver = &group->solver;
  double part = 1;
  for (int32_t i = 1; i < group->members.count && group->solids.count && !group->is_carrying; i++)
    part =
        min_of(part, carom_stride_share(group->world, group->members.items[i].index, member_delta(group, i)));
  if (part >= CAROM_LEAST_WEDGE_OF_MOVE ||
      part * solver->progress * group->share < 1.0 / MOST_STRIDES_IN_MOVE)
    return false;
  solver->progress *= part;
  return true;
}

// False if there is no solution at any progress.
static bool solve(carom_group *group) {
  carom_plane_solver *solver = &group->solver;
  carom_restart_planes(solver);
  for (int32_t round = 0, follows = 0;
       round < ROUNDS_FOR_EACH_MEMBER * group->members.count && !group->world->journal.failed; round++) {
    const double progress = solver->progress;
    const carom_plane_result result = carom_solve_planes(solver);
    if (!carom_journal_check(group->world, result != CAROM_PLANES_NO_MEMORY)) break;
    if (result == CAROM_PLANES_JAMMED) {
      if (release_jammed_riders(group))
        solver->progress = progress;
      else if (progress == 0 || solver->scale == 0)
        break;
      solver->progress = max_of(solver->progress, 0);
    } else if (carom_sweep_members(group)) {
      continue;
    } else if (follows++ > group->members.count || !follow_supports(group)) {
      if (shorten_stride(group))
        carom_restart_planes(solver);
      else if (!carom_check_rounding(group))
        return !group->world->journal.failed;
      continue;
    }
    carom_restart_planes(solver);
  }
  return false;
}

// A solid may draw back before the step looks for touches, so those that a shove makes are noted at once.
static void note_touches(const carom_group *group, double since, double span) {
  for (int32_t i = 0; i < group->solver.planes.count && group->solids.count; i++) {
    const carom_plane *plane = &group->solver.planes.items[i];
    const carom_member *member = &group->members.items[plane->bodies[0]];
    const int32_t solid = group->casts.items[i].label.obstacle;
    if (!plane->is_active || solid < 0 || !(group->world->cores[solid].flags & BODY_SHOVING)) continue;
    carom_hit hit;
    carom_hit_of(&group->casts.items[i], &hit);
    const double gone = hit.time * group->share * group->solver.progress;
    hit.body = body_handle(group->world, solid);
    hit.point = vec_step(hit.point, member->lead, gone - group->left); // the solids are at their end already
    hit.time = clamp(since + span * gone, 0, 1);
    carom_note_hit(group->world, CAROM_TOUCH, member->index, &hit);
  }
}

double carom_take_stride(carom_group *group) {
  carom_world *world = group->world;
  if (!solve(group)) return -1;
  const double span = group->until - group->since, since = group->until - span * group->left;
  note_touches(group, since, span);
  group->left = max_of(group->left - group->share * group->solver.progress, 0);
  for (int32_t i = 1; i < group->members.count; i++) {
    carom_member *member = &group->members.items[i];
    const carom_vec from = world->cores[member->index].position, to = carom_member_end(group, i);
    const bool is_leader = group->leader && i == GROUP_LEADER;
    if (is_leader) member->owed = vec_sub(vec_add(member_delta(group, i), member->owed), vec_sub(to, from));
    if (vec_equal(from, to) || !carom_place_body(world, member->index, to)) continue;
    member->has_moved = true;
    if (!is_leader)
      carom_note_leg(world, member->index,
                     &(carom_leg){from, to, max_of(since, 0), group->until - span * group->left,
                                  .cause = CAUSE_CARRYING});
  }
  return group->solver.progress;
}
