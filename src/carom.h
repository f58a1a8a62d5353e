// Carom: 2D collision and physics. This header is the whole public C API.
//
// - Units are pixels with y down, and radians, clockwise on screen.
// - Touching is not overlapping. A normal points out of the obstacle `b`, toward the asking shape `a`.
// - A call that returns anything but CAROM_OK has changed nothing.
// - There is no global state. One world, and the shapes that it holds, belong to one thread at a time.
#ifndef CAROM_H
#define CAROM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// ---- Limits and errors ---------------------------------------------------------------------------

#define CAROM_MAX_NUMBER 1e9   // lengths, speeds and times
#define CAROM_MAX_INERTIA 1e27 // the largest mass, times the square of the largest length
#define CAROM_MAX_BODIES 1000000
#define CAROM_MAX_JOINTS 1000000
#define CAROM_MAX_POINTS 10000        // in one shape
#define CAROM_MAX_CELLS (4096 * 4096) // pixels or tiles in one shape
#define CAROM_MAX_GRID_SIDE (1 << 20) // columns or rows in one shape
#define CAROM_MAX_PARTS 1000000       // in one compound, counting those of nested ones
#define CAROM_MAX_LAYERS 32
#define CAROM_MAX_DEPTH 32 // of parents, and of compounds

#define CAROM_STATUS_TABLE(X)                                                                                \
  X(OK, "no error")                                                                                          \
  X(INVALID_ARGUMENT, "an argument is missing, not a number, or outside its range")                          \
  X(LIMIT, "a size or count is over its limit")                                                              \
  X(OUT_OF_MEMORY, "there is not enough memory")                                                             \
  X(SELF_CROSSING, "an outline crosses itself or a hole")                                                    \
  X(EMPTY_SHAPE, "the shape has nothing in it")                                                              \
  X(OBSTACLE_ONLY, "tile maps and unbounded shapes can only be obstacles")                                   \
  X(WRONG_SHAPE, "the body's shape has no such cells")                                                       \
  X(STALE_BODY, "the body is no longer in the world")                                                        \
  X(BAD_PARENT, "a body cannot be its own ancestor, and a dynamic body has no parent")                       \
  X(BAD_SNAPSHOT, "the snapshot is damaged or cut off")                                                      \
  X(SNAPSHOT_VERSION, "the snapshot comes from a newer version")                                             \
  X(MISSING_SHAPE, "the light snapshot refers to a shape that this world does not hold")                     \
  X(STALE_JOINT, "the joint is no longer in the world")

#define CAROM_STATUS_ENUMERATOR(name, text) CAROM_##name,
typedef enum carom_status { CAROM_STATUS_TABLE(CAROM_STATUS_ENUMERATOR) } carom_status;

const char *carom_status_name(carom_status status);
const char *carom_status_text(carom_status status);

// ---- Values --------------------------------------------------------------------------------------

typedef struct carom_vec {
  double x, y;
} carom_vec;

// For a friction, and for the fields of a carom_material: no value is given.
#define CAROM_UNSET (-1e300)

typedef struct carom_box {
  double left, top, right, bottom;
} carom_box;

// Memory that the caller now owns. Give `data` to carom_free.
typedef struct carom_bytes {
  uint8_t *data;
  size_t size;
} carom_bytes;

void carom_free(void *memory);

// The same bits on every machine, within 1e-15 of the true value, and exact at right angles.
double carom_sin(double angle);
double carom_cos(double angle);
double carom_atan2(double y, double x);
double carom_exp(double x);
double carom_log(double x);

// ---- Shapes --------------------------------------------------------------------------------------

// Immutable and reference-counted. A constructor gives one reference; whatever is built from a shape,
// or holds it, takes its own.
typedef struct carom_shape carom_shape;

// The numbers are stored in snapshots.
typedef enum carom_shape_kind {
  CAROM_POINT = 0,
  CAROM_CIRCLE = 1,
  CAROM_BOX = 2,
  CAROM_ELLIPSE = 3,
  CAROM_CAPSULE = 4,
  CAROM_RECT = 5,
  CAROM_SEGMENT = 6,
  CAROM_CHAIN = 7,
  CAROM_POLYGON = 8,
  CAROM_HALF_PLANE = 9,
  CAROM_REGION = 10,
  CAROM_PIXELS = 11,
  CAROM_COMPOUND = 12,
  CAROM_TILEMAP = 13,
} carom_shape_kind;

// A shape is mirrored, scaled, turned and moved, in that order.
typedef struct carom_placed {
  const carom_shape *shape;
  double x, y, angle, scale;
  bool flip_x;
} carom_placed;

// Upright and at its own size.
carom_placed carom_place(const carom_shape *shape, double x, double y);

// These five are centred on their origin. Sizes may be 0.
carom_status carom_make_point(carom_shape **out);
carom_status carom_make_circle(double radius, carom_shape **out);
// `radius` rounds the corners, and is at most half of the shorter side.
carom_status carom_make_box(double width, double height, double radius, carom_shape **out);
carom_status carom_make_ellipse(double radius_x, double radius_y, carom_shape **out);
carom_status carom_make_capsule(double width, double height, carom_shape **out);

carom_status carom_make_rect(double x, double y, double width, double height, carom_shape **out);
carom_status carom_make_segment(carom_vec from, carom_vec to, carom_shape **out);
// A line with no inside, even as a loop.
carom_status carom_make_chain(const carom_vec *points, int32_t count, bool loop, carom_shape **out);

// Two edges that cross. An edge is named by the place in `points` of the point where it starts.
typedef struct carom_crossing {
  int32_t first, second;
} carom_crossing;

// `points` holds the outline and then each hole, `ring_sizes[i]` points for each. Any winding will do, as
// will repeated and collinear points, and rings may touch. `crossing` (may be NULL) explains
// CAROM_SELF_CROSSING; a hole that lies outside the outline or in another hole gives that status too, with
// one of its edges as `first` and -1 as `second`.
carom_status carom_make_polygon(const carom_vec *points, const int32_t *ring_sizes, int32_t ring_count,
                                carom_crossing *crossing, carom_shape **out);

// The part of a disc between two angles, as a polygon that is within 0.01 of it. A whole turn gives a circle.
carom_status carom_make_sector(double radius, double from_angle, double to_angle, carom_shape **out);

// Drawn left to right, it is solid below.
carom_status carom_make_half_plane(carom_vec from, carom_vec to, carom_shape **out);
// The intersection of `count` half-planes, two points each. CAROM_EMPTY_SHAPE if it has no area.
carom_status carom_make_region(const carom_vec *lines, int32_t count, carom_shape **out);

// One bit a pixel, lowest bit first, each row starting on a new byte. A set bit is a unit square.
carom_status carom_make_pixels(const uint8_t *bits, int32_t width, int32_t height, carom_shape **out);
carom_status carom_make_compound(const carom_placed *parts, int32_t count, carom_shape **out);
// `shape` scaled about its origin, exactly. A negative scale mirrors it, and 0 is refused. CAROM_WRONG_SHAPE
// if that would shear a tile map, which is a turned part of a compound.
carom_status carom_make_stretched(const carom_shape *shape, double scale_x, double scale_y,
                                  carom_shape **out);

// A field that is CAROM_UNSET is taken from the tile map's body.
typedef struct carom_material {
  double friction, bounce, surface_speed;
} carom_material;

typedef struct carom_tile_def {
  uint32_t id;
  const carom_shape *shape; // from the cell's top left, and may stick out; NULL for the full cell
  bool one_way;
  bool has_material;
  carom_material material;
} carom_tile_def;

typedef struct carom_tilemap_def {
  double tile_width, tile_height;
  int32_t columns, rows;
  int32_t first_column, first_row; // the numbers, and so the place, of the top left cell
  const uint32_t *cells;           // row by row; 0 is empty, and an id that is not in `tiles` is full
  const carom_tile_def *tiles;     // in rising order of id
  int32_t tile_count;
} carom_tilemap_def;

carom_status carom_make_tilemap(const carom_tilemap_def *def, carom_shape **out);

void carom_shape_retain(const carom_shape *shape);
void carom_shape_release(const carom_shape *shape); // NULL is ignored

typedef struct carom_shape_info {
  carom_shape_kind kind;
  bool obstacle_only; // it is or holds a tile map or an unbounded shape
  size_t memory;      // bytes that it keeps alive, counting a shared part each time
  uint64_t hash;      // of its content: equal for shapes that were made alike
} carom_shape_info;

carom_status carom_shape_describe(const carom_shape *shape, carom_shape_info *out);

// A shape in the encoding that snapshots use.
carom_status carom_shape_save(const carom_shape *shape, carom_bytes *out);
carom_status carom_shape_load(const uint8_t *data, size_t size, carom_shape **out);

// ---- Queries with no world -----------------------------------------------------------------------

// A handle: the body's index in the low 32 bits, and a generation above them. 0 is no body.
typedef uint64_t carom_body;

// `id` is 0 where no tile is meant.
typedef struct carom_tile {
  int32_t column, row;
  uint32_t id;
} carom_tile;

// Moving `a` by normal * depth frees it, and it then touches `b` at `point`.
typedef struct carom_contact {
  carom_vec normal, point;
  double depth; // 0 if they do not overlap
} carom_contact;

// on_a = on_b + normal * distance. For an empty shape the distance is infinite.
typedef struct carom_closest {
  carom_vec on_a, on_b, normal;
  double distance; // negative while they overlap
} carom_closest;

typedef struct carom_hit {
  double time; // a fraction of the move
  carom_vec point, normal;
  carom_body body; // from world queries only
  carom_tile tile;
  bool found;
  bool inside;            // it overlapped at the start: `time` is 0 and `normal` is the way out
  int32_t part, own_part; // places in a compound, or -1: of the obstacle, and of the shape that moves
} carom_hit;

// Two shapes that can only be obstacles give CAROM_OBSTACLE_ONLY, as does sweeping one.
carom_status carom_overlaps(const carom_placed *a, const carom_placed *b, bool *out);
carom_status carom_find_contact(const carom_placed *a, const carom_placed *b, carom_contact *out);
carom_status carom_find_closest(const carom_placed *a, const carom_placed *b, carom_closest *out);
// Grazing is no hit, and neither is a move that ends just as it touches.
carom_status carom_sweep(const carom_placed *a, carom_vec delta, const carom_placed *b, carom_hit *out);

// These two count the edge as part of the shape, but a ray that starts on an edge and leaves misses.
carom_status carom_contains_point(const carom_placed *a, carom_vec point, bool *out);
carom_status carom_raycast(const carom_placed *a, carom_vec from, carom_vec delta, carom_hit *out);

// Tight, and infinite on the open sides of an unbounded shape.
carom_status carom_bounds(const carom_placed *a, carom_box *out);
carom_status carom_bounds_overlap(const carom_placed *a, const carom_placed *b, bool *out);
// These two do not read `a->shape`.
carom_status carom_to_global(const carom_placed *a, carom_vec point, carom_vec *out);
carom_status carom_to_local(const carom_placed *a, carom_vec point, carom_vec *out);

// Outlines for drawing, as doubles: for each a point count, 1 if it is closed, and then x, y for each
// point. Holes wind the other way, and curves stray by at most `tolerance`. Unbounded shapes are cut off
// outside `within`, and cells and parts far from it are left out.
carom_status carom_outlines(const carom_placed *a, carom_box within, double tolerance, carom_bytes *out);

// ---- Worlds and bodies ---------------------------------------------------------------------------

typedef struct carom_world carom_world;

typedef struct carom_world_def {
  carom_vec gravity;
  carom_box bounds;     // walls for dynamic bodies; an infinite side is open
  bool clamp_to_bounds; // a body that bounces there stays against the edge for the rest of the step
} carom_world_def;

carom_world_def carom_default_world(void);
carom_status carom_world_create(const carom_world_def *def, carom_world **out);
void carom_world_destroy(carom_world *world); // NULL is ignored
carom_status carom_world_settings(const carom_world *world, carom_world_def *out);
carom_status carom_world_configure(carom_world *world, const carom_world_def *def);

// Layers are numbered in the order in which they are named. Layer 0 is "default".
carom_status carom_world_name_layer(carom_world *world, const char *name, int32_t *out);
const char *carom_world_layer_name(const carom_world *world, int32_t layer); // NULL if it has none

typedef struct carom_body_def {
  double x, y, angle, scale; // relative to the parent
  double vx, vy, ax, ay;
  double mass, bounce, friction, drag, gravity_scale, max_speed; // the friction may be CAROM_UNSET
  double max_slope, snap, step_height;
  double life;
  carom_body parent;
  int32_t layer;
  uint32_t collides_with; // one bit a layer; two bodies meet if each accepts the other
  bool flip_x, sensor, one_way, pushable, platformer, dynamic, can_sleep, report_hits;
  double spin, torque, spin_drag;
  double inertia; // 0 for that of its shape and mass
  double rolling_friction, surface_speed;
  bool kinematic, rotates;
  bool report_touches;
  bool per_tile;            // a sensor that is a tile map gives events for each cell
  double corner_correction; // of a platformer body
} carom_body_def;

carom_body_def carom_default_body(void);
carom_status carom_world_add(carom_world *world, const carom_shape *shape, const carom_body_def *def,
                             carom_body *out);
// Removes its children too.
carom_status carom_body_remove(carom_world *world, carom_body body);
// An index counts from 0 and is reused after removal. Gives 0 for an index that is not in use.
carom_body carom_world_body_at(const carom_world *world, int32_t index);

carom_status carom_body_get(const carom_world *world, carom_body body, carom_body_def *out);
// A changed position is a teleport.
carom_status carom_body_set(carom_world *world, carom_body body, const carom_body_def *def);
carom_status carom_body_set_position(carom_world *world, carom_body body, carom_vec position);
carom_status carom_body_set_shape(carom_world *world, carom_body body, const carom_shape *shape);
// Where it is, through all of its parents. The shape includes the body's edits, and is only lent.
carom_status carom_body_placed(const carom_world *world, carom_body body, carom_placed *out);

// The same, a fraction of the way from where it was before the last step. Moves and shoves count as part of
// the step that follows them.
carom_status carom_body_interpolate(const carom_world *world, carom_body body, double fraction,
                                    carom_placed *out);

typedef struct carom_mass {
  carom_vec center; // in the world
  double inertia;   // about that point
} carom_mass;

// A tile map or an unbounded shape has the mass of a point at its origin.
carom_status carom_body_mass(const carom_world *world, carom_body body, carom_mass *out);

// What the world has found out about a body.
typedef struct carom_body_state {
  carom_vec floor_normal;
  double invincible_for, knocked_back_for;
  carom_body floor;
  bool on_floor, on_wall, on_ceiling, asleep;
  carom_vec wall_normal;
} carom_body_state;

carom_status carom_body_inspect(const carom_world *world, carom_body body, carom_body_state *out);

typedef struct carom_touch {
  carom_vec point, normal; // on the other body, and out of it
  double distance;         // negative in an overlap
  carom_body body;
  carom_tile tile;
  int32_t part; // its place in a compound, or -1
} carom_touch;

typedef struct carom_touch_list {
  const carom_touch *items;
  int32_t count;
} carom_touch_list;

// Each body, tile and part that it touches or overlaps, newest body first. They last until the next call.
carom_status carom_body_contacts(carom_world *world, carom_body body, carom_touch_list *out);
// Two bodies that ignore each other never meet.
carom_status carom_body_ignore(carom_world *world, carom_body body, carom_body other, bool ignored);

// A tile's id, or 0 or 1 for a pixel. Only this body changes: the shape that it was given does not.
carom_status carom_body_set_cell(carom_world *world, carom_body body, int32_t column, int32_t row,
                                 uint32_t id);
carom_status carom_body_get_cell(const carom_world *world, carom_body body, int32_t column, int32_t row,
                                 uint32_t *out);

// ---- World queries -------------------------------------------------------------------------------

// By default, casts treat one-way bodies and tiles as moves do, and other queries find them.
typedef enum carom_one_way { CAROM_USUAL_ONE_WAY, CAROM_SOLID_ONE_WAY, CAROM_SKIP_ONE_WAY } carom_one_way;

typedef struct carom_filter {
  uint32_t layers;
  const carom_body *except; // removed bodies are passed over
  int32_t except_count;
  bool sensors;
  carom_one_way one_way;
} carom_filter;

// These lists belong to the world, and last until the next call on it.
typedef struct carom_body_list {
  const carom_body *items;
  int32_t count;
} carom_body_list;

typedef struct carom_hit_list {
  const carom_hit *items;
  int32_t count;
} carom_hit_list;

// A NULL filter takes every layer, with sensors for all but casts.
// These two list the newest body first.
carom_status carom_world_pick(carom_world *world, carom_vec point, const carom_filter *filter,
                              carom_body_list *out);
carom_status carom_world_query(carom_world *world, const carom_placed *a, const carom_filter *filter,
                               carom_body_list *out);
// Two items for each overlapping pair of bodies that meet.
carom_status carom_world_pairs(carom_world *world, carom_body_list *out);
carom_status carom_world_raycast(carom_world *world, carom_vec from, carom_vec delta,
                                 const carom_filter *filter, carom_hit *out);
// The first hit on each body, nearest first.
carom_status carom_world_raycast_all(carom_world *world, carom_vec from, carom_vec delta,
                                     const carom_filter *filter, carom_hit_list *out);
carom_status carom_world_sweep(carom_world *world, const carom_placed *a, carom_vec delta,
                               const carom_filter *filter, carom_hit *out);
// The first hit on each body, nearest first.
carom_status carom_world_sweep_all(carom_world *world, const carom_placed *a, carom_vec delta,
                                   const carom_filter *filter, carom_hit_list *out);

typedef struct carom_nearest {
  carom_vec point; // on the body
  double distance; // negative in an overlap
  carom_body body; // 0 if none is near enough
} carom_nearest;

// `within` may be INFINITY.
carom_status carom_world_nearest(carom_world *world, const carom_placed *a, double within,
                                 const carom_filter *filter, carom_nearest *out);

// ---- Moving --------------------------------------------------------------------------------------

typedef enum carom_response { CAROM_SLIDE, CAROM_STOP, CAROM_BOUNCE, CAROM_UNDO } carom_response;

typedef struct carom_move {
  carom_vec position;
  carom_hit_list hits;
  bool started_inside;
} carom_move;

carom_status carom_body_move(carom_world *world, carom_body body, carom_vec delta, carom_response response,
                             bool dry_run, carom_move *out);
// Nothing stops it: it carries its riders, pushes other bodies, and crushes those with nowhere to go.
carom_status carom_body_shove(carom_world *world, carom_body body, carom_vec delta);
// The same, while it turns about its origin.
carom_status carom_body_shove_turning(carom_world *world, carom_body body, carom_vec delta, double turn);
carom_status carom_body_drop_through(carom_world *world, carom_body body);
// Whether it would be free of solids in a pose, which is relative to its parent. NULL is the one that it has.
carom_status carom_body_fits(carom_world *world, carom_body body, const carom_placed *pose, bool *out);

// ---- Joints --------------------------------------------------------------------------------------

// An index in the low 32 bits and a generation above them, as a body is. 0 is none.
typedef uint64_t carom_joint;

typedef enum carom_joint_type {
  CAROM_HINGE,
  CAROM_SLIDER,
  CAROM_WHEEL,
  CAROM_WELD,
  CAROM_ROD,
  CAROM_ROPE,
  CAROM_SPRING,
  CAROM_DRAG
} carom_joint_type;

// What may change later. A type ignores what it has no use for.
typedef struct carom_joint_settings {
  double min, max; // of a hinge's angle, or a slider's or wheel's distance; they may be infinite
  double motor_speed, max_force;   // a motor runs if its force is not 0; the second is also that of a drag
  double frequency, damping_ratio; // there is a spring if its frequency is not 0
  double length;                   // of a rod, rope or spring
  double break_force;
  carom_vec target; // of a drag
  bool collide;
} carom_joint_settings;

// The points and the axis are in the world, at the time of joining.
typedef struct carom_joint_def {
  carom_body a, b;               // `b` may be 0, for the world
  carom_vec anchor_a, anchor_b;  // only a rod, rope or spring has the second
  carom_vec axis;                // of a slider or wheel
  carom_joint_settings settings; // a `length` of CAROM_UNSET is the distance between the anchors
  carom_joint_type type;
} carom_joint_def;

typedef struct carom_joint_state {
  carom_vec anchor_a, anchor_b; // in the world
  double angle, distance;       // of `a` relative to `b`
  double force;                 // in the last step that solved it
  carom_body a, b;
  carom_joint_type type;
} carom_joint_state;

typedef struct carom_joint_list {
  const carom_joint *items;
  int32_t count;
} carom_joint_list;

carom_joint_def carom_default_joint(carom_joint_type type);
carom_status carom_world_join(carom_world *world, const carom_joint_def *def, carom_joint *out);
carom_joint carom_world_joint_at(const carom_world *world, int32_t index); // 0 if there is none
// These two are in order of index, and last until the next call on the world.
carom_status carom_world_joints(carom_world *world, carom_joint_list *out);
carom_status carom_body_joints(carom_world *world, carom_body body, carom_joint_list *out);
carom_status carom_joint_get(const carom_world *world, carom_joint joint, carom_joint_settings *out);
carom_status carom_joint_set(carom_world *world, carom_joint joint, const carom_joint_settings *settings);
carom_status carom_joint_inspect(const carom_world *world, carom_joint joint, carom_joint_state *out);
carom_status carom_joint_remove(carom_world *world, carom_joint joint);

// ---- Stepping ------------------------------------------------------------------------------------

typedef enum carom_event_type {
  CAROM_ENTER,
  CAROM_LEAVE,
  CAROM_HIT,
  CAROM_CRUSH,
  CAROM_TOUCH,
  CAROM_UNTOUCH,
  CAROM_BREAK,
} carom_event_type;

typedef struct carom_event {
  carom_vec point, normal; // of a hit, crush or touch
  double time;             // the fraction of the move or step at which it happened
  double impulse;          // of a hit
  carom_body a, b;         // `a` is the sensor, the body that reports, or the one that is crushed
  carom_event_type type;
  carom_tile tile; // of whichever is a tile map, in a hit, a touch, or an event of a `per_tile` sensor
  int32_t part;    // of `b` in a hit or touch, or -1
  uint64_t call;   // events of one move, shove or stage of the step share this, and it rises through the list
  carom_joint joint; // that broke, and is gone
} carom_event;

typedef struct carom_event_list {
  const carom_event *items;
  int32_t count;
} carom_event_list;

// Gives all events since the last step, in order. They last until the next call on the world.
carom_status carom_world_step(carom_world *world, double dt, carom_event_list *out);
// Adds `elapsed` to the world's clock, and gives how many steps of `dt` are due (at most 8; any excess is
// dropped) and the fraction of a step that is left over. The caller takes the steps.
carom_status carom_world_due_steps(carom_world *world, double elapsed, double dt, int32_t *steps,
                                   double *fraction);
carom_status carom_body_impulse(carom_world *world, carom_body body, carom_vec impulse);
// At a point in the world, so that a body that `rotates` also gains spin.
carom_status carom_body_impulse_at(carom_world *world, carom_body body, carom_vec impulse, carom_vec point);

// ---- Combat --------------------------------------------------------------------------------------

typedef enum carom_facing { CAROM_UP, CAROM_DOWN, CAROM_LEFT, CAROM_RIGHT } carom_facing;

// The box that goes `reach` beyond the bounds of `a`, and `spread` past them on each side.
carom_status carom_reach_box(const carom_placed *a, carom_facing facing, double reach, double spread,
                             carom_box *out);
// `out` is false, and nothing changes, while the body is invincible.
carom_status carom_body_hurt(carom_world *world, carom_body body, double damage, double invincible_for,
                             bool *out);
// Steps slide the body at `velocity` until `duration` has passed.
carom_status carom_body_knock_back(carom_world *world, carom_body body, carom_vec velocity, double duration);

// ---- Snapshots -----------------------------------------------------------------------------------

// A light snapshot refers to shapes that the world holds, where a full one includes them.
carom_status carom_world_save(carom_world *world, bool light, carom_bytes *out);
// Drop the handles that were made after the save.
carom_status carom_world_restore(carom_world *world, const uint8_t *data, size_t size);
carom_status carom_world_load(const uint8_t *data, size_t size, carom_world **out);
carom_status carom_world_hash(carom_world *world, uint64_t *out);

// ---- Thousands at once ---------------------------------------------------------------------------

// Bodies are named by index, and -1 is none. All input is checked before anything changes.
carom_status carom_bulk_set_positions(carom_world *world, const int32_t *indices, const carom_vec *positions,
                                      int32_t count);
carom_status carom_bulk_get_positions(const carom_world *world, const int32_t *indices, carom_vec *out,
                                      int32_t count);
// Writes x, y and the angle for each body.
carom_status carom_bulk_get_poses(const carom_world *world, const int32_t *indices, double *out,
                                  int32_t count);
carom_status carom_bulk_set_velocities(carom_world *world, const int32_t *indices,
                                       const carom_vec *velocities, int32_t count);
carom_status carom_bulk_get_velocities(const carom_world *world, const int32_t *indices, carom_vec *out,
                                       int32_t count);
carom_status carom_bulk_move(carom_world *world, const int32_t *indices, const carom_vec *deltas,
                             int32_t count);
// Writes as many pairs as fit in `capacity` pairs, and gives the total.
carom_status carom_bulk_pairs(carom_world *world, int32_t *out, int32_t capacity, int32_t *total);
carom_status carom_bulk_pick(carom_world *world, const carom_vec *points, int32_t *out, int32_t count);
// Each ray is a start and a delta. A miss has time -1. `out_indices` may be NULL.
carom_status carom_bulk_raycast(carom_world *world, const carom_vec *rays, double *out_times,
                                int32_t *out_indices, int32_t count);

#ifdef __cplusplus
}
#endif

#endif
