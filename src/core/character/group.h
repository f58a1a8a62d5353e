// Bodies that give way together. Pushes, shoves, rides and being freed are all solved as a group: contacts.h
// finds the planes that its members run into, collision/planes.h finds displacements that respect those, and
// the two take turns until a sweep of every member is clear. Only then does anything move.
#ifndef CAROM_CHARACTER_GROUP_H
#define CAROM_CHARACTER_GROUP_H

#include "core/character/mover.h"
#include "core/collision/planes.h"
#include "core/world/world.h"

// The first member stands for all that does not give way. The second is the leader, if there is one.
enum { GROUP_WORLD, GROUP_LEADER };

typedef struct carom_member {
  int32_t index;
  int32_t support; // the member that it rests on and follows, or GROUP_WORLD
  carom_vec start; // where it was when it joined
  carom_vec wish;  // where it would go in the whole push, if nothing were in its way
  carom_vec lead;  // where the whole shove would take it, if it were fixed to the solids
  carom_vec owed;  // what rounding has taken from the leader's strides so far
  bool is_crushed; // the solids pass through it
  bool has_moved, has_loads;

  // These hold for one stride.
  carom_vec swept, rounded; // the displacements that were last found to be clear, on the way and at the end
  double radius;            // its neighbours are all that there is within this
  int32_t first_neighbour, neighbour_count;
  int32_t last_link; // counting from 1
  bool was_swept;    // in the round in hand
  bool is_exact;     // it must not be snapped to a round number
} carom_member;

// Two convex members that have a plane between them.
typedef struct carom_link {
  int32_t other, previous;
} carom_link;

// The motion of a shove's solids, which are at its end already.
typedef struct carom_sweep_motion {
  carom_vec pivot, shift;
  double turn;
  bool is_dynamic; // the step has made it, and may have left riders sunk in
} carom_sweep_motion;

typedef struct carom_group {
  carom_world *world;
  carom_push_rules rules;
  const carom_mover *leader; // a body that slides, and is placed by its own move; or NULL
  double aim_error;          // how far rounding has taken the leader's wish off the face that it follows
  double leeway;             // how far members may go to get out of what they are in already
  double since, until;       // the times of the push within its move, for sensors
  double left;               // the part of it that is still to come
  double share;              // the part that is being solved
  carom_sweep_motion motion;
  bool is_carrying; // the solids do not count yet

  CAROM_ARRAY(carom_member) members; // in the order of the solver's bodies
  carom_plane_solver solver;
  carom_plane spare;                   // stands in for one that there is no memory for
  CAROM_ARRAY(carom_shape_cast) casts; // by plane: the hit of its first body that gave it
  CAROM_ARRAY(carom_link) links;
  carom_indices solids, neighbours;
  carom_indices slots; // by index in the world; see group_slot
} carom_group;

// The world's one group, emptied. NULL if there is no memory. The journal must be open, and tells of later
// failures.
carom_group *carom_open_group(carom_world *world, carom_push_rules rules);
// Gives the body's place among the members, or GROUP_WORLD if there is no memory.
int32_t carom_join_group(carom_group *group, int32_t index);

// GROUP_WORLD unless it is a member. The table is never cleared: an entry counts only if its member agrees.
static inline int32_t group_slot(const carom_group *group, int32_t index) {
  const int32_t slot = index < group->slots.count ? group->slots.items[index] : 0;
  return slot < group->members.count && group->members.items[slot].index == index ? slot : GROUP_WORLD;
}

static inline carom_vec member_delta(const carom_group *group, int32_t slot) {
  return group->solver.bodies.items[slot].delta;
}

// Keeps a member from going more than `gap` against the normal of a hit, relative to the member `other`. The
// caller may adjust the plane.
carom_plane *carom_add_plane(carom_group *group, int32_t slot, int32_t other, const carom_shape_cast *hit,
                             double gap);
// The same for a plane that stands for no body.
carom_plane *carom_add_limit(carom_group *group, int32_t slot, carom_vec normal, double gap);

// Forgets the planes, and has the next solve cover `share` of the push.
void carom_begin_stride(carom_group *group, double share);
// Moves the members as far into the stride as they can go. Gives that fraction, or -1 if not even the start
// is free. The planes that stopped them have a `blame`.
double carom_take_stride(carom_group *group);

#endif
