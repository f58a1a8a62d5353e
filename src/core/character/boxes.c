// The fast path gives up, with nothing changed, on any move that passes within CAROM_BOX_MARGIN of a corner
// or a face.
#include "core/character/boxes.h"

#include "core/character/crowds.h"
#include "core/character/slide.h"
#include "core/shapes/grid.h"
#include "core/world/broad_phase.h"
#include "core/world/family.h"
#include "core/world/search.h"

#define MOST_BLOCKS 32
#define MOST_LINES CAROM_CHUNK // columns or rows of tiles

// An obstacle, with x and y in two lanes. It starts as its low and high sides, relative to the mover's
// position. It is then mirrored so that the move goes right and down, and the two overlap on an axis once the
// mover has gone further than `near` and not yet as far as `far`.
typedef struct block {
  carom_f64x2 near, far;
  int32_t body, column, row; // the column is -1 if it is no tile
} block;

typedef struct block_list {
  int32_t count;
  block items[MOST_BLOCKS];
} block_list;

typedef struct box_move {
  carom_f64x2 low, high; // the mover, around its position
  carom_f64x2 way;       // how far it is to go
  carom_i32x4 is_back;
  double error;
  carom_i32x4 unsure; // if any lane is set, the general path must decide
} box_move;

static inline carom_f64x2 low_of(const carom_box *box) { return *(const carom_f64x2 *)box; }
static inline carom_f64x2 high_of(const carom_box *box) { return ((const carom_f64x2 *)box)[1]; }
static inline carom_i32x4 lane_of(int32_t axis) { return i32x4_of(axis) == (carom_i32x4){0, 0, 1, 1}; }
static inline bool both(carom_i32x4 holds) { return i32x4_signs(holds) == 15; }

// A gap within rounding error is 0. A larger one within the margin is left to the general path.
static inline carom_f64x2 snap_gaps(box_move *c, carom_f64x2 gaps) {
  const carom_i32x4 is_small = (carom_i32x4)(f64x2_abs(gaps) < CAROM_BOX_MARGIN);
  c->unsure |= is_small & (carom_i32x4)(f64x2_abs(gaps) > c->error);
  return (carom_f64x2)((carom_i32x4)gaps & ~is_small);
}

// ---- Gathering. These give false for what the general path must take. -----------------------------

static inline bool add_block(block_list *blocks, carom_f64x2 low, carom_f64x2 high, int32_t body,
                             int32_t column, int32_t row) {
  if (blocks->count == MOST_BLOCKS) return false;
  block *b = &blocks->items[blocks->count++];
  b->near = low;
  b->far = high;
  b->body = body;
  b->column = column;
  b->row = row;
  return true;
}

// `offset` is where the map is, and `low` to `high` what the move may touch, all relative to the mover.
static inline bool add_tiles(block_list *blocks, const carom_grid *grid, carom_f64x2 offset, carom_f64x2 low,
                             carom_f64x2 high, int32_t body) {
  const carom_f64x2 cell = f64x2_of(grid->cell), first = {grid->first_column, grid->first_row};
  // Less a half, the nearest whole number is the cell.
  const carom_f64x2 from = (low - offset - high_of(&grid->tile_reach)) / cell - (first - 0.5);
  const carom_f64x2 to = (high - offset - low_of(&grid->tile_reach)) / cell - (first + 0.5);
  const carom_i32x4 span = quantize_box((carom_box){from[0], from[1], to[0], to[1]}, 1, CAROM_MAX_NUMBER);
  const int32_t left = max_int(span[LEFT], 0), right = min_int(span[RIGHT], grid->columns - 1);
  const int32_t top = max_int(span[TOP], 0), bottom = min_int(span[BOTTOM], grid->rows - 1);
  if (bottom - top >= MOST_LINES || right - left >= MOST_LINES) return false;
  for (int32_t start = left; start <= right; start = (start | (CAROM_CHUNK - 1)) + 1) {
    const uint32_t shift = (uint32_t)start % CAROM_CHUNK;
    const uint64_t wanted = ((uint64_t)2 << (right - start)) - 1;
    for (int32_t row = top; row <= bottom; row++) {
      const carom_chunk *chunk = grid_chunk(grid, start, row);
      if (!chunk) continue;
      const uint32_t line = (uint32_t)row % CAROM_CHUNK;
      for (uint64_t rest = chunk->solid[line] >> shift & wanted; rest; rest &= rest - 1) {
        const int32_t column = start + __builtin_ctzll(rest);
        const carom_f64x2 at = first + f64x2(column, row);
        if (chunk->special[line] >> shift & rest ||
            !add_block(blocks, at * cell + offset, (at + 1) * cell + offset, body, column, row))
          return false;
      }
    }
  }
  return true;
}

static inline bool add_body(block_list *blocks, const carom_core *core, carom_f64x2 position, carom_f64x2 low,
                            carom_f64x2 high, int32_t body) {
  const carom_shape *shape = core->shape;
  const carom_f64x2 offset = f64x2_of(core->position) - position;
  if (core->flags & (BODY_TRANSFORMED | BODY_ONE_WAY)) return false;
  if (shape->upright_box)
    return add_block(blocks, low_of(&shape->bounds) + offset, high_of(&shape->bounds) + offset, body, -1, 0);
  return shape->form == CAROM_FORM_GRID && shape->grid->is_tiles &&
         add_tiles(blocks, shape->grid, offset, low, high, body);
}

// ---- Sliding -------------------------------------------------------------------------------------

static inline void face_move(box_move *c, block *b) {
  const carom_f64x2 low = snap_gaps(c, b->near - c->high), high = snap_gaps(c, b->far - c->low);
  b->near = f64x2_select(c->is_back, -high, low);
  b->far = f64x2_select(c->is_back, -low, high);
  // They overlap from the start.
  const carom_i32x4 overlaps = (carom_i32x4)((low < 0) & (high > 0));
  c->unsure |= overlaps & SIMD_SHUFFLE(overlaps, overlaps, 2, 3, 0, 1);
}

// The first block that the whole move hits, and the axis of the face. Of two that tie, the floor or
// ceiling.
static inline const block *first_hit(box_move *c, block_list *blocks, int32_t *axis) {
  const double margin = CAROM_BOX_MARGIN * f64x2_sum(c->way);
  double soonest = 1, soonest_corner = 2;
  const block *first = NULL;
  for (block *b = blocks->items; b < blocks->items + blocks->count; b++) {
    face_move(c, b);
    if (!both((carom_i32x4)((b->far > 0) & (snap_gaps(c, b->near - c->way) < 0)))) continue;
    // Times, multiplied through by both speeds.
    const carom_f64x2 in = b->near * f64x2_swap(c->way), rooms = f64x2_swap(b->far) * c->way - in;
    const double room = min_of(rooms[0], rooms[1]);
    if (room < -margin) continue;
    const int32_t face = in[1] > in[0];
    const double time = (b->near / c->way)[face];
    if (min_of(room, fabs(in[0] - in[1])) < margin) {
      soonest_corner = min_of(soonest_corner, time);
    } else if (time < soonest || (time == soonest && face > *axis)) {
      soonest = time;
      first = b;
      *axis = face;
    }
  }
  if (soonest_corner < 2 && (!first || soonest_corner < soonest)) c->unsure = i32x4_of(-1);
  return first;
}

// The block that stops a slide along `axis`, from `bend` to `end`.
static inline const block *next_hit(box_move *c, const block_list *blocks, int32_t axis, carom_f64x2 bend,
                                    carom_f64x2 end) {
  const block *first = NULL;
  for (const block *b = blocks->items; b < blocks->items + blocks->count; b++) {
    if (!both((carom_i32x4)((snap_gaps(c, b->near - end) < 0) & (snap_gaps(c, b->far - bend) > 0)))) continue;
    if (!first || b->near[axis] < first->near[axis]) first = b;
  }
  return first;
}

// The hit on a block, once the mover has `gone` so far.
static void list_hit(carom_world *world, const carom_core *core, carom_i32x4 is_back, const block *b,
                     int32_t axis, carom_f64x2 gone, double time) {
  const carom_f64x2 low = low_of(&core->shape->bounds), high = high_of(&core->shape->bounds),
                    size = high - low;
  const carom_f64x2 sign = f64x2_select(is_back, f64x2(-1, -1), f64x2(1, 1));
  // From the mover's leading corner to the middle of what the two faces share.
  const carom_f64x2 middle = (f64x2_max(gone - size, b->near) + f64x2_min(gone, b->far - size)) / 2;
  const carom_f64x2 reach = f64x2_select(lane_of(axis), b->near, middle);
  const carom_f64x2 point = f64x2_of(core->position) + (f64x2_select(is_back, low, high) + sign * reach);
  const carom_f64x2 normal = f64x2_select(lane_of(axis), -sign, f64x2(0, 0));
  carom_tile tile = {0};
  if (b->column >= 0) {
    const carom_grid *grid = world->cores[b->body].shape->grid;
    tile = (carom_tile){grid->first_column + b->column, grid->first_row + b->row,
                        carom_grid_id(grid, b->column, b->row)};
  }
  const carom_shape_cast impact = {time, .normal = {normal[0], normal[1]}, .point = {point[0], point[1]},
                                   .label = {.obstacle = b->body, .tile = tile}};
  carom_list_hit(world, &impact);
}

// Where it is once it has gone so far on each axis. Going all the way is exact.
static inline double coordinate_after(double start, double delta, double gone) {
  const double place = start + copysign(gone, delta);
  return (gone == fabs(delta) || gone == 0 ? place : carom_snap_coordinate(place)) + 0.0;
}

static inline carom_vec position_after(carom_vec start, carom_vec delta, carom_f64x2 gone) {
  return vec(coordinate_after(start.x, delta.x, gone[0]), coordinate_after(start.y, delta.y, gone[1]));
}

// Adds the flags of all that it gathers to `all_flags`.
static inline bool gather_blocks(carom_world *world, int32_t index, const box_move *c, carom_f64x2 delta,
                                 block_list *blocks, uint32_t *all_flags) {
  const carom_core *core = &world->cores[index];
  const carom_f64x2 start = f64x2_of(core->position);
  const carom_f64x2 low = f64x2_min(c->low, c->low + delta) - CAROM_BOX_MARGIN,
                    high = f64x2_max(c->high, c->high + delta) + CAROM_BOX_MARGIN;
  const carom_f64x2 from = low + start, to = high + start;
  const carom_broad_phase *broad = world->broad_phase;
  const int32_t *others = broad->few;
  int32_t count = broad->few_count;
  // Most moves meet a tile map and little else. The broad phase's short list then spares them a search, and
  // the loop below makes the tests that a search would.
  if (core->collides_with != broad->few_layers) {
    const carom_search search = {
        {from[0], from[1], to[0], to[1]}, {0, 0}, core->collides_with, BODY_SENSOR, index};
    if (!carom_journal_check(world, carom_gather(world, &search, &world->found))) return false;
    others = world->found.items;
    count = world->found.count;
  }
  blocks->count = 0;
  for (int32_t i = 0; i < count; i++) {
    const carom_core *other = &world->cores[others[i]];
    const carom_f64x2 at = f64x2_of(other->position);
    const bool is_near =
        both((carom_i32x4)((from <= high_of(&other->extent) + at) & (low_of(&other->extent) + at <= to)));
    if (!is_near || other->flags & BODY_SENSOR || !bodies_meet(world, index, others[i])) continue;
    *all_flags |= other->flags;
    if (other->flags & BODY_PUSHABLE && !(other->flags & resisting_flags(core))) return false;
    if (!add_body(blocks, other, start, low, high, others[i])) return false;
  }
  return true;
}

bool carom_slide_box(carom_world *world, int32_t index, carom_vec delta, bool lists_hits) {
  carom_core *core = &world->cores[index];
  const uint32_t needs_more = BODY_SENSOR | BODY_ONE_WAY | BODY_PLATFORMER | BODY_CONTACTS | BODY_RESHAPED |
                              BODY_TRANSFORMED | BODY_IN_FAMILY;
  const carom_vec start = core->position;
  if (!core->shape->upright_box || core->flags & needs_more) return false;
  if (max_of(fabs(start.x + delta.x), fabs(start.y + delta.y)) > CAROM_MAX_NUMBER) return false;

  box_move c = {low_of(&core->shape->bounds), high_of(&core->shape->bounds), f64x2_abs(f64x2_of(delta)),
                (carom_i32x4)(f64x2_of(delta) < 0),
                .error = CAROM_EPSILON / 2 * min_of(fabs(start.x), fabs(start.y)) + 8 * CAROM_ROUNDING};
  block_list blocks;
  uint32_t all_flags = core->flags;
  if (!gather_blocks(world, index, &c, f64x2_of(delta), &blocks, &all_flags)) return false;

  carom_f64x2 bend = c.way, gone = c.way;
  double times[2] = {1, 1};
  int32_t axis = 0;
  const block *first = first_hit(&c, &blocks, &axis), *second = NULL;
  if (first) {
    times[0] = (first->near / c.way)[axis];
    bend = f64x2_select(lane_of(axis), first->near, c.way * times[0]);
    gone = f64x2_select(lane_of(axis), first->near, c.way);
    if (c.way[!axis] > 0) second = next_hit(&c, &blocks, !axis, bend, gone);
  }
  if (second) {
    gone = f64x2_select(lane_of(axis), gone, second->near);
    times[1] = max_of((gone / c.way)[!axis], times[0]);
  }
  // What it hit may be a dynamic body, which the general path strikes.
  if (first && all_flags & BODY_DYNAMIC) return false;
  if (i32x4_signs(c.unsure) || !carom_journal_record(world, index)) return false;

  const carom_vec end = position_after(start, delta, gone);
  if (lists_hits || world->sensor_count || all_flags & BODY_REPORTS) {
    if (first) list_hit(world, core, c.is_back, first, axis, bend, times[0]);
    if (second) list_hit(world, core, c.is_back, second, !axis, gone, times[1]);
  }
  if (world->sensor_count) {
    const carom_vec middle = position_after(start, delta, bend);
    carom_note_leg(world, index, &(carom_leg){start, middle, .until = times[0]});
    carom_note_leg(world, index, &(carom_leg){middle, end, times[0], .until = times[1]});
  }
  if (!vec_equal(start, end)) body_place(world, index, end);
  return true;
}
