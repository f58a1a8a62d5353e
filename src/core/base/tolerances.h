// Every tolerance of the core, with its unit and its reason. Limits on counts and on work are not tolerances,
// and stay beside the loops that they bound. So do small multiples of these, where errors add up.
#ifndef CAROM_BASE_TOLERANCES_H
#define CAROM_BASE_TOLERANCES_H

#include "core/base/constants.h"

// ---- Floating point ------------------------------------------------------------------------------

// Relative. The spacing of doubles at 1: the least change that is sure to alter a number.
#define CAROM_EPSILON 0x1p-52
// Relative to the largest operand. The error that a short chain of operations can leave.
#define CAROM_ROUNDING 0x1p-50
// Relative. Results of a long computation that differ by less were meant to be equal.
#define CAROM_SAME_SIZE 1e-9
// Any unit. Products of a few numbers above this do not underflow, so smaller ones count as 0.
#define CAROM_TINY 1e-100
// Any unit. Stands in for 0 where a number must be divided by, or must keep its sign.
#define CAROM_NEARLY_ZERO 1e-300

// ---- Directions ----------------------------------------------------------------------------------

// Radians. Normals that differ by less were rounded from one direction, so their faces merge.
#define CAROM_SAME_NORMAL 4e-16
// Radians. A direction that leans into a face by less runs along it.
#define CAROM_PARALLEL 1e-14
// Radians. The same for a slide, whose direction has been through several projections.
#define CAROM_ALONG_FACE 1e-12
// Radians. Angles that were drawn to be equal, such as a slope at exactly `max_slope`.
#define CAROM_SAME_ANGLE 1e-9
// One less the cosine. A normal this near to a face's is that face's, and not a corner's.
#define CAROM_FACE_MATCH 1e-12
// Cosine. Directions that agree this well belong to one smooth surface. So a curve that is hit together with
// a face takes that face's normal.
#define CAROM_SMOOTH_JOINT 0.99
// Cosine. A round corner that is this near to a right angle is solved as one curve, and a sharper one as two.
#define CAROM_RIGHT_ANGLE_SLACK 0.01

// ---- Shapes and queries --------------------------------------------------------------------------

// Relative to a polygon's size. Edges that cross by less were computed to touch, and are made to.
#define CAROM_OUTLINE_NOISE 1e-10
// Pixels. Lines of a region that meet further off are parallel ones that rounding has bent.
#define CAROM_FARTHEST_CORNER 1e15
// Pixels. The least room round a query when an unbounded region is clipped to it.
#define CAROM_CLIP_MARGIN 0x1p-10
// Multiples of a query's reach. A region that is further off is clear of it, however its lines were rounded.
#define CAROM_CLIP_REACH 1.01
// Relative to the sizes at hand. A fast path leaves anything nearer to a tie to the general routine.
#define CAROM_FAST_PATH_MARGIN 1e-9
// Pixels. A ray that ends this near a surface, and within rounding of it, has reached it.
#define CAROM_RAY_OVERSHOOT 1e-6
// Multiples of a cast's tolerance. A face is probed this far from its end, where a piece that buries it
// is clearly in the way.
#define CAROM_FACE_PROBE 1000
// Relative to its length. A move out of an overlap must be this much shorter to win, so that ties go to
// the first and plainest.
#define CAROM_PENETRATION_TIE 1e-13
// Relative to its length. The error of such a move, which was found by many steps.
#define CAROM_PENETRATION_ERROR 1e-12
// Multiples of a pair's rounding error. A step this long crosses a seam, which has the errors of both sides.
#define CAROM_SEAM_WIDTH 4
// Pixels. A shape that just touches is grown by this to find the direction that leads away.
#define CAROM_TOUCH_PADDING 0x1p-30
// Pixels. How far the chords of a sector may stray from its arc.
#define CAROM_ARC_TOLERANCE 0.01

// ---- Worlds --------------------------------------------------------------------------------------

// Relative to the coordinates. Bounds are grown by this, which is more than any query puts down to rounding.
#define CAROM_BOUNDS_MARGIN 0x1p-44
// Relative to the coordinates. Quick overlap tests leave anything closer to the exact routine.
#define CAROM_QUICK_TEST_MARGIN 0x1p-40
// Relative. Covers the rounding of a time that the broad phase works out in floats.
#define CAROM_FLOAT_TIME_MARGIN 0x1p-20F
// Units of a tree's whole-number coordinates. Covers the rounding of two boxes to those.
#define CAROM_TREE_MARGIN 2
// The same units, in a unit of time. Stands in for a speed of 0: the time to cross a tree still fits a float.
#define CAROM_LEAST_CAST_SPEED (100 / CAROM_FAR)
// Pixels. Bodies that are further apart do not rest on each other.
#define CAROM_SKIN 0.25
// Pixels. A dynamic body that is this near another touches it. It is more than any cushion.
#define CAROM_TOUCH_GAP 0.025
// Pixels. For sensors, a turn that takes no point further than this counts as a straight line.
#define CAROM_SENSOR_SWING 0.01
// Steps. A timer this near a whole number of steps lasts that number: 80 / 60.0 is not 80 times 1 / 60.0.
#define CAROM_TIMER_SLACK 1e-5
// Steps. Frames that add up to a step on paper may fall short of it by rounding.
#define CAROM_CLOCK_SLACK 1e-6

// ---- Moves ---------------------------------------------------------------------------------------

// Pixels. Faces this near each other are one surface. It is four times the spacing of doubles at 1e9.
#define CAROM_FLUSH 5e-7
// Pixels. How far short of a line a point stops, so that it knows its side. It is more than CAROM_FLUSH.
#define CAROM_LINE_GAP 6e-7
// Pixels. No leg takes a point nearer to a line, which is still well above rounding anywhere.
#define CAROM_LEAST_LINE_GAP (0.6 * CAROM_LINE_GAP)
// Pixels. A mover that is nearer rests on a thing. It is more than CAROM_LINE_GAP.
#define CAROM_RESTING 1e-6
// Pixels. The deepest overlap that CAROM_FLUSH and rounding alone can cause.
#define CAROM_SETTLE_DEPTH (1.5 * CAROM_FLUSH)
// Pixels. Rounding never adds up to a deeper overlap, and no body goes further than this to be settled.
#define CAROM_NUDGE_DEPTH 1e-3
// Pixels. A mover's rounding error is taken to be that of coordinates this much larger, for its own size.
#define CAROM_NOMINAL_SIZE 64
// Pixels. A mover gathers the obstacles this far round its path, which is more than CAROM_SKIN.
#define CAROM_GATHER_MARGIN 0.5
// Relative to the largest displacement of a push. The error that solving its planes can leave.
#define CAROM_PUSH_ERROR 1e-12
// The square of a sine. A plane that is this near to a sum of others adds nothing to them.
#define CAROM_DEPENDENT 1e-8
// Pixels. The length of the sweeps that find what a mover touches.
#define CAROM_PROBE_LENGTH (1.0 / 16)
// Pixels. The fast path for boxes leaves any smaller gap that is not 0 to the general one.
#define CAROM_BOX_MARGIN 1e-5
// Pixels. How far from a contact to look for the one-way pieces round it.
#define CAROM_ONE_WAY_MARGIN 1e-5
// Cosine. One-way faces that agree this well are the two sides of one platform.
#define CAROM_ONE_WAY_OPPOSITE 0.999
// Pixels. How far to each side of a step's edge its treads are looked for.
#define CAROM_TREAD_INSET 1e-4
// Pixels. And how far above and below it.
#define CAROM_TREAD_HEIGHT (16 * CAROM_TREAD_INSET)
// Pixels. The length of the sweep that finds what holds up a body that is told to drop.
#define CAROM_DROP_PROBE (16 * CAROM_RESTING)
// Pixels. How far into its platform such a body is put if it is dynamic, so that the step lets it fall.
#define CAROM_DROP_DEPTH (4 * CAROM_SLOP)
// Pixels. A coordinate this near a multiple of the second is put on it, so that flush stops read as round
// numbers.
#define CAROM_SNAP_DISTANCE 0x1p-34
#define CAROM_SNAP_SPACING (1.0 / 256)
// Pixels. A mover this near its first line has not been deflected from it.
#define CAROM_ON_COURSE 0x1p-32
// Radians. At a smaller angle to a line, rounding can hide a crossing from a sweep.
#define CAROM_OBLIQUE 1e-4
// Sine. Between faces that are nearer to parallel, a body is crushed rather than squeezed out.
#define CAROM_LEAST_WEDGE 0.1
// The same for a move, which can stop instead, and so need not send anything far.
#define CAROM_LEAST_WEDGE_OF_MOVE 0.5
// A part of how far a body is squeezed out. Only this much counts against those limits, so that one which is
// just at its limit is not limited again.
#define CAROM_WEDGE_SLACK 0.99
// Radians. The most that one stage of a shove turns. At 1,000 px, a straight leg then strays from its arc by
// 0.12 px.
#define CAROM_SHOVE_TURN (1.0 / 32)
// Cosine. A platformer body pushes only faces that look sideways by more than this.
#define CAROM_SIDEWAYS 0.3

// ---- Contacts ------------------------------------------------------------------------------------

// Pixels. Heights in a manifold that differ by less are equal, so that parallel faces give two points.
#define CAROM_MANIFOLD_SLACK 1e-9
// Pixels. A search for a time of impact has arrived once it is this near.
#define CAROM_IMPACT_GAP 1e-11
// Pixels, and a part of the pieces' thickness: the lesser is their give. Bodies that press on each other may
// sink in this far before that counts as an impact, or a crowd would need endless impacts to settle.
#define CAROM_GIVE 0.4
#define CAROM_GIVE_OF_THICKNESS 0.1
// Multiples of that. The give between two dynamic bodies of which one turns, since a corner that turns leaves
// the line along which it was solved.
#define CAROM_GIVE_TURNING 3
// Multiples of the give. No step presses bodies this deep together, so they were put there.
#define CAROM_DEEP 1.5
// Pixels. A pair that has used up its give may still sink this far, so that rounding is no impact.
#define CAROM_LEAST_ROOM 1e-9
// Pixels. Shallower overlaps of dynamic bodies are left alone, so that they stay in contact.
#define CAROM_SLOP 0.004
// Under a load it is more: this part of the pixels that the load would close in a step, up to this part of
// the give.
#define CAROM_SLOP_OF_LOAD 0.01
#define CAROM_SLOP_OF_GIVE 0.7
// Parts of the give. Corners of dynamic bodies that catch by less slip past each other, since a row of them
// is never quite level.
#define CAROM_GRAZE 0.08
// Pixels. A piece with no thickness is given this radius, so that it keeps its side of a line and stays out
// of seams: against a solid, against a dynamic body, and where either turns. Each is what the solver can hold
// there.
#define CAROM_CUSHION_ON_SOLID 8e-7
#define CAROM_CUSHION_ON_DYNAMIC 1e-4
#define CAROM_CUSHION_TURNING 0.01
// Cosine. A contact whose normal has turned by less is the one of the last step.
#define CAROM_SAME_CONTACT 0.95
// A part of the depth, and pixels: their sum is how far an overlap is eased out in one step.
#define CAROM_EASING_SHARE 0.2
#define CAROM_EASING_STEP 0.25

// ---- The solver ----------------------------------------------------------------------------------

// Pixels a step, of error at any contact. The solver aims for the first while that is cheap, then for the
// second, and works harder still while it is short of the third.
#define CAROM_SOLVER_EXACT 1e-10
#define CAROM_SOLVER_FINE 1e-5
#define CAROM_SOLVER_ROUGH 0.02
// Pixels a step. If the direct solver leaves this error, the system has no solution.
#define CAROM_SOLVER_LOST 0.2
// Relative to the greatest load of an island. An error below this is fine too.
#define CAROM_SOLVER_FINE_OF_LOAD 1e-4
// Relative to the speeds at hand. A smaller speed is what rounding has left of one that was cancelled.
#define CAROM_SPEED_NOISE 1e-13
// In an island that was not solved exactly, a speed is noise below this many times the solver's error, or
// below this part of its greatest load. It never is above a part of what the body's acceleration gives. The
// error is only the last round's change, and far more than that is still to come.
#define CAROM_NOISE_OF_LOAD 0.002
#define CAROM_NOISE_OF_ERROR 100
#define CAROM_NOISE_OF_KICK 0.1
// Relative. Two points of a manifold whose equations are this alike act as one.
#define CAROM_SINGULAR 1e-9
// The same in floats.
#define CAROM_FLOAT_SINGULAR 1e-4
// Relative. A correction that is worked out in floats can bring an error down to this part of it.
#define CAROM_FLOAT_REFINEMENT 1e-5
// Multiples of the first error. While a load is carried through a heap the error may rise this far, and past
// that the solver's momentum has run away.
#define CAROM_ERROR_GROWTH 4
// Relative. Where one step's acceleration changes the kinetic energy by more, bodies are nearly at rest, and
// have no motion to scale.
#define CAROM_SCALABLE_MOTION 0.5
// Pixels a step, gained in each step. A contact that holds off more than this bears a load, and passes on a
// blow as a rigid support does. One that only touches passes it on as an impact of its own.
#define CAROM_LOAD 1e-3
// Multiples of the impulse that would stop a whole island. A solid or motor that must push harder has jammed,
// as it would in a wedge of CAROM_LEAST_WEDGE; a character that must push back harder gives way.
#define CAROM_CRUSH_RATIO (1 / (CAROM_LEAST_WEDGE * CAROM_LEAST_WEDGE))
#define CAROM_YIELD_RATIO 3

// ---- Joints --------------------------------------------------------------------------------------

// Relative to a row's own response. A rigid condition gives this much to a change in its load, so that
// conditions which repeat or contradict each other still have finite forces.
#define CAROM_JOINT_SOFTNESS 1e-6
// Pixels a step. Joints are solved to this, since each pass over their curved paths gains only a digit or
// two.
#define CAROM_JOINT_FINE 1e-7
// Pixels. Joints of an island that could not be solved exactly are left until they have opened this far.
#define CAROM_JOINT_SLOP 0.1
// Radians. The most that a body may turn for the straight line of a row to stand for its arc: in a step, and
// in one correction of its path.
#define CAROM_JOINT_STEP_TURN 0.8
#define CAROM_JOINT_SHIFT_TURN 0.4
// Relative. A straight path between two points of an arc is faster than the arc, and so may have this much
// more energy.
#define CAROM_ARC_GAIN 0.02
// Relative. A correction that takes less than this off the squared errors of joints is not made.
#define CAROM_JOINT_PROGRESS 1e-4
// Parts of the momentum that the inertia added to a taut chain loses in a step: between two links that turn,
// and across a rod or rope. The second also slows a swing, and so is less.
#define CAROM_SHAKE_DAMPING 0.1
#define CAROM_SWAY_DAMPING 0.01
// Radians a step. A spring that swings faster is integrated implicitly, which is stable but damps it.
#define CAROM_STIFF_SPRING 0.5

// ---- Sleep ---------------------------------------------------------------------------------------

// Pixels a step. A body is still if it goes no further: while pressed against another dynamic one, while drag
// or friction is slowing it, while it slides freely, and in flight. Each is above the solver's noise in that
// state.
#define CAROM_REST_CROWDED 0.005
#define CAROM_REST_DAMPED 0.001
#define CAROM_REST_SLIDING 1e-7
#define CAROM_REST_COASTING 1e-12
// Parts of what one step's acceleration gives. A body that gains more speed is starting to move, however slow
// it is: in a crowd, and alone.
#define CAROM_GAIN_CROWDED 0.02
#define CAROM_GAIN_ALONE 1e-4

#endif
