// A body in the course of a move. It stays where it was in the world until carom_mover_place.
#ifndef CAROM_MOTION_MOVER_H
#define CAROM_MOTION_MOVER_H

#include "motion/journal.h"
#include "motion/ledge.h"

// How far short of a line a point stops.
#define CAROM_LINE_GAP 6e-7

// The length of the sweeps that feel for what a body touches.
#define CAROM_FEELER (1.0 / 16)

// The longest way out of an overlap that only the slack or rounding has caused.
#define CAROM_HAIR (1.5 * CAROM_FLUSH)

// A body that is pushed is first freed from overlaps up to this deep, such as dynamic contacts leave.
#define CAROM_SUNK 1.0

// What all of the bodies in one move or shove share.
typedef struct carom_movement {
  carom_world *world;
  double slack;    // overlaps up to this deep count as touching until a mover settles
  bool wedged;     // the slack let a mover into a gap that is too narrow for it
  uint32_t yields; // bodies with one of these flags are pushed
  int32_t pushes;  // so far
  carom_vec shove;
} carom_movement;

// Rounding can wedge a body in a row. So the second try, which has no slack, leaves it this much room.
CAROM_INLINE double room_to_settle(const carom_movement *movement) {
  return (CAROM_FLUSH - movement->slack) / 4;
}

typedef struct carom_mover {
  carom_movement *movement;
  carom_world *world;
  const carom_character *platformer; // NULL for a body with no floor logic
  carom_vec steepest;                // the cosine and sine of its steepest floor
  int32_t index;
  int32_t depth; // how many bodies are pushing it in a row
  bool lists_hits, dropping, dropped, crushed;
  carom_vec way_out; // of what crushed it

  carom_posed posed;
  carom_vec start, delta; // the way that it was asked to go
  double time;            // the fraction of that which is spent
  carom_vec heading;      // its last leg
  carom_vec blocker;      // the normal of the last thing that it hit

  carom_obstacles obstacles; // these are in the world's scratch memory, which another mover may take over
  carom_obstacles solids;    // the same, without their one-way pieces
  carom_box gathered;        // they are all that there is within this
  bool among_ledges;
  bool among_lines; // both it and one of them have parts with no area
} carom_mover;

// A moment in a move, to go back to.
typedef struct carom_moment {
  carom_mark mark;
  carom_vec position;
  double time;
} carom_moment;

CAROM_INLINE carom_vec mover_position(const carom_mover *mover) { return mover->posed.transform.position; }
CAROM_INLINE void mover_jump(carom_mover *mover, carom_vec to) { mover->posed.transform.position = to; }

// ---- mover.c: straight legs ----------------------------------------------------------------------

// What is left of `v` once the part along a unit normal is gone. Exact for upright faces.
carom_vec carom_along_face(carom_vec v, carom_vec normal);
// A coordinate that rounding has taken a hair off a multiple of 1/256 is put back on it.
double carom_tidy_coordinate(double value);
// If `normal` is upright, `place` with the tidied coordinate of `face` on that axis.
carom_vec carom_tidy_across(carom_vec place, carom_vec face, carom_vec normal);
// How much of a step from `at` it can take within the limits. From beyond them it goes no further out.
carom_vec carom_limit_step(carom_vec at, carom_vec step);

carom_movement carom_movement_in(carom_world *world);
void carom_mover_begin(carom_mover *mover, carom_movement *movement, int32_t index);
// Makes sure that `obstacles` holds all that it comes within `radius` of on its way along `delta`.
void carom_mover_gather(carom_mover *mover, double radius, carom_vec delta);
// From now until carom_mover_forget, the first `count` passengers from `first` are the only obstacles.
void carom_mover_face(carom_mover *mover, int32_t first, int32_t count);
void carom_mover_forget(carom_mover *mover);

// Moved by `offset`, how far it is from a body.
double carom_mover_gap_to(const carom_mover *mover, carom_vec offset, int32_t other);

// In the impact, `label.obstacle` is the index of the body.
bool carom_mover_sweep(carom_mover *mover, carom_vec leg, carom_impact *out);
// Goes along `leg` as far as it can, in no time and unseen by sensors. Gives the fraction that it went.
double carom_mover_shift(carom_mover *mover, carom_vec leg, bool *hit, carom_impact *out);
// Where `velocity`, which is in pixels for a whole move, takes it by the time `until`.
carom_vec carom_mover_aim(const carom_mover *mover, carom_vec velocity, double until);
// Goes at `velocity` until that time or a hit. The impact's time is a fraction of the whole move.
bool carom_mover_go(carom_mover *mover, carom_vec velocity, double until, carom_impact *out);
// Tells the sensors that it came here from `from`, where it was at the time `since`.
void carom_mover_trace(carom_mover *mover, carom_vec from, double since);
// The time by which `velocity` has taken it a short way: too short to skip over much.
double carom_mover_stride(const carom_mover *mover, carom_vec velocity);
carom_moment carom_mover_now(const carom_mover *mover);
void carom_mover_go_back(carom_mover *mover, const carom_moment *moment);
// Puts the body where the mover is. False if there is no memory.
bool carom_mover_place(carom_mover *mover);

// ---- settle.c: overlaps --------------------------------------------------------------------------

// The shortest way out of all that it overlaps, or 0. It takes the way if that is no longer than `most`.
double carom_mover_free(carom_mover *mover, double most);
// Frees it before it is pushed or carried. False if it is too deep in something.
bool carom_mover_unsink(carom_mover *mover);
// Frees it before a move, if it can. True if it was inside something.
bool carom_mover_push_out(carom_mover *mover);
// True if it is more than the slack deep in one of the obstacles, ledges included.
bool carom_mover_overlaps(const carom_mover *mover);
// The way out of the obstacles that are not one-way, if it overlaps any.
bool carom_mover_find_exit(const carom_mover *mover, carom_touch *out);
// Undoes what the slack let it sink in. False if it is left overlapping.
bool carom_mover_settle(carom_mover *mover);

// ---- lines.c: points and lines -------------------------------------------------------------------

// Moved by `offset`, how near it is to lying on a line. It may give infinity for more than CAROM_RESTING.
double carom_mover_to_line(const carom_mover *mover, carom_vec offset);
// A leg can end too near a line: in a wedge that leaves no room for a nudge, or by rounding far from the
// origin. It then goes back toward `from`.
void carom_mover_back_off(carom_mover *mover, carom_vec from);
// If keeping its gap from a line has held it back from what it hit, then that line is what stopped it.
void carom_mover_blame_line(const carom_mover *mover, carom_hit *hit);
// Restores its gap from a line, and lifts it if it has sunk a hair into a ledge.
void carom_mover_keep_clear(carom_mover *mover);
// Where a leg meets a line at a very shallow angle, rounding hides the crossing from a sweep. This finds the
// time, before `until`, at which such a leg comes within the gap.
bool carom_mover_glances(const carom_mover *mover, carom_vec leg, double until, carom_impact *out);
// If the leg would run on to a line from its end, it steps aside, away from whatever leads up to that line.
void carom_mover_take_side(carom_mover *mover, carom_vec leg);

// ---- floor.c: platformer bodies ------------------------------------------------------------------

// True if it can stand on what it hit. `normal` is then that of the floor.
bool carom_mover_can_stand(carom_mover *mover, const carom_impact *impact, carom_vec *normal);
// The floor that it rests on, if any.
bool carom_mover_find_floor(carom_mover *mover, carom_impact *out);
// Goes down on to a floor, if there is one within `most`. Above `highest`, only a low step will do.
bool carom_mover_descend(carom_mover *mover, double most, double highest);
// Call it after a descent. If it had gone higher since that moment than it needed to, the sensors hear of
// a way that does not.
void carom_mover_cut_overshoot(carom_mover *mover, const carom_moment *moment);
// Tries to get past a wall by going up, on for a stride, and down.
bool carom_mover_step_up(carom_mover *mover);
// Places the body, and stores what a platformer body touches.
void carom_mover_finish(carom_mover *mover);

// ---- slide.c and push.c --------------------------------------------------------------------------

// A whole move from where it is, with no push-out, snap or settling.
void carom_mover_travel(carom_mover *mover, carom_vec delta, carom_response response);
// The same, but a platformer body that slides keeps to its floor, and it then settles.
void carom_mover_walk(carom_mover *mover, carom_vec delta, carom_response response);
void carom_list_hit(carom_world *world, const carom_impact *impact);
// A slide may meet the face that it is following again and again. That is one hit.
void carom_list_hit_once(carom_mover *mover, const carom_impact *impact);

bool carom_mover_can_push(const carom_mover *mover, const carom_impact *impact);
// Goes on as carom_mover_go does, pushing the body that it has just hit and any others that yield.
bool carom_mover_push(carom_mover *mover, carom_vec velocity, double until, carom_impact *impact);
// Lets the bodies that have jammed since that change in the journal be pushed again.
void carom_release_held(carom_world *world, int32_t first_change);

// ---- passengers.c: the bodies in a shove ---------------------------------------------------------

// Lists a body and its solid children, which do the shoving.
void carom_board_family(carom_world *world, int32_t top);
// Lists those that rest on a passenger. Riders carry their own riders.
void carom_board_riders(carom_movement *movement);
// Lists the bodies with one of `kinds` that a passenger comes near, unless they are aboard already.
void carom_board_near(carom_world *world, int32_t passenger, carom_vec delta, uint32_t kinds,
                      int32_t support);
// Slides a body among all but the shoving ones.
void carom_mover_displace(carom_mover *mover, carom_vec delta);
// Takes a rider along with the shove.
void carom_carry(carom_movement *movement, int32_t index, int32_t depth);

// ---- boxes.c and move.c: whole moves, which add their hits to the world's list -------------------

// False, with nothing changed, if the move needs the general path. It lists hits that are reported anyway.
bool carom_slide_box(carom_world *world, int32_t index, carom_vec delta, bool lists_hits);
// The general path. True if the body started inside something.
bool carom_move_shape(carom_world *world, int32_t index, carom_vec delta, carom_response response);

#endif
