// It gives up, with nothing changed, on any move that passes within CAROM_BOX_MARGIN of a corner or a face.
#include "core/character/boxes.h"

#include "core/character/crowds.h"
#include "core/character/slide.h"
#include "core/shapes/grid.h"
#include "core/world/broad_phase.h"
#include "core/world/family.h"
#include "core/world/search.h"

#define MOST_BLOCKS 32
#define MOST_CELLS 256

// An obstacle as the mover sees it, mirrored so that the move goes right and down. The two overlap on an
// axis once the mover has gone further than `near` and not yet as far as `far`.
typedef struct block {
  double near[2], far[2];
  int32_t body, column, row; // the column is -1 if it is no tile
} block;

typedef struct box_move {
  carom_box box; // the mover, around its position
  carom_vec delta;
  double error;
  bool unsure;
  int32_t count;
  block blocks[MOST_BLOCKS];
} box_move;

// A gap within rounding error is 0. A larger one within the margin is left to the general path.
static inline double snap_gap(box_move *c, double gap) {
  if (fabs(gap) >= CAROM_BOX_MARGIN) return gap;
  c->unsure |= fabs(gap) > c->error;
  return 0;
}

// `sides` are relative to the mover's position.
static void add_block(box_move *c, carom_box sides, int32_t body, int32_t column, int32_t row) {
  if (c->count == MOST_BLOCKS) {
    c->unsure = true;
    return;
  }
  const double left = snap_gap(c, sides.left - c->box.right), right = snap_gap(c, sides.right - c->box.left);
  const double top = snap_gap(c, sides.top - c->box.bottom), bottom = snap_gap(c, sides.bottom - c->box.top);
  const bool leftward = c->delta.x < 0, upward = c->delta.y < 0;
  c->unsure |= left < 0 && right > 0 && top < 0 && bottom > 0;
  c->blocks[c->count++] = (block){{leftward ? -right : left, upward ? -bottom : top},
                                  {leftward ? -left : right, upward ? -top : bottom},
                                  body,
                                  column,
                                  row};
}

// The cell that a place is in, or one just outside the grid.
static inline int32_t cell_at(double place, double size, int32_t first, int32_t count) {
  return (int32_t)clamp(place / size - first + 1, 0, count + 1) - 1;
}

// `offset` is where the map is, and `area` what the move may touch, both relative to the mover.
static inline void add_tiles(box_move *c, const carom_grid *grid, carom_vec offset, carom_box area,
                             int32_t body) {
  const carom_vec cell = grid->cell;
  const carom_box reach = grid->tile_reach, in = box_shift(area, vec_negate(offset));
  const int32_t column_0 = grid->first_column, row_0 = grid->first_row, columns = grid->columns,
                rows = grid->rows;
  const int32_t left = max_int(cell_at(in.left - reach.right + cell.x, cell.x, column_0, columns), 0);
  const int32_t top = max_int(cell_at(in.top - reach.bottom + cell.y, cell.y, row_0, rows), 0);
  const int32_t right = min_int(cell_at(in.right - reach.left, cell.x, column_0, columns), columns - 1);
  const int32_t bottom = min_int(cell_at(in.bottom - reach.top, cell.y, row_0, rows), rows - 1);
  c->unsure |= (right - left + 1) * (bottom - top + 1) > MOST_CELLS;
  for (int32_t row = top; row <= bottom && !c->unsure; row++) {
    for (int32_t column = left; column <= right; column++) {
      const carom_chunk *chunk = grid_chunk(grid, column, row);
      const uint32_t line = (uint32_t)row % CAROM_CHUNK, bit = (uint32_t)column % CAROM_CHUNK;
      if (!chunk || !(chunk->solid[line] >> bit & 1)) continue;
      c->unsure |= chunk->special[line] >> bit & 1;
      const carom_vec first = grid_corner(grid, column, row), last = grid_corner(grid, column + 1, row + 1);
      add_block(c, box_shift((carom_box){first.x, first.y, last.x, last.y}, offset), body, column, row);
    }
  }
}

static inline void add_body(box_move *c, const carom_core *core, carom_vec position, carom_box area,
                            int32_t body) {
  const carom_shape *shape = core->shape;
  const carom_vec offset = vec_sub(core->position, position);
  c->unsure |= (core->flags & (BODY_TRANSFORMED | BODY_ONE_WAY)) != 0;
  if (shape->upright_box) {
    add_block(c, box_shift(shape->bounds, offset), body, -1, 0);
  } else if (shape->form == CAROM_FORM_GRID && shape->grid->is_tiles) {
    add_tiles(c, shape->grid, offset, area, body);
  } else {
    c->unsure = true;
  }
}

// The first block that the whole move hits, and the axis of the face. Of two that tie, the floor or
// ceiling.
static const block *first_hit(box_move *c, const double way[2], int32_t *axis) {
  const double margin = CAROM_BOX_MARGIN * (way[0] + way[1]);
  double soonest = 1, soonest_corner = 2;
  const block *first = NULL;
  for (const block *b = c->blocks; b < c->blocks + c->count; b++) {
    if (b->far[0] <= 0 || b->far[1] <= 0) continue;
    const double short_x = snap_gap(c, b->near[0] - way[0]), short_y = snap_gap(c, b->near[1] - way[1]);
    if (short_x >= 0 || short_y >= 0) continue;
    // Times, multiplied through by both speeds.
    const double in_x = b->near[0] * way[1], in_y = b->near[1] * way[0];
    const double room = min_of(b->far[1] * way[0] - in_x, b->far[0] * way[1] - in_y);
    if (room < -margin) continue;
    const int32_t face = in_y > in_x;
    const double time = b->near[face] / way[face];
    if (room < margin || fabs(in_x - in_y) < margin) {
      soonest_corner = min_of(soonest_corner, time);
    } else if (time < soonest || (time == soonest && face > *axis)) {
      soonest = time;
      first = b;
      *axis = face;
    }
  }
  c->unsure |= soonest_corner < 2 && (!first || soonest_corner < soonest);
  return first;
}

// The block that stops a slide along `axis`, once it has gone `across` on the other one.
static const block *next_hit(box_move *c, int32_t axis, double along, double across, double end) {
  const block *first = NULL;
  for (const block *b = c->blocks; b < c->blocks + c->count; b++) {
    if (snap_gap(c, b->near[!axis] - across) >= 0 || snap_gap(c, b->far[!axis] - across) <= 0) continue;
    if (b->far[axis] <= along || snap_gap(c, b->near[axis] - end) >= 0) continue;
    if (!first || b->near[axis] < first->near[axis]) first = b;
  }
  return first;
}

static void list_hit(carom_world *world, const box_move *c, const block *b, int32_t axis,
                     const double gone[2], carom_vec start, double time) {
  const carom_vec size = box_size(c->box), sign = vec(c->delta.x < 0 ? -1 : 1, c->delta.y < 0 ? -1 : 1);
  const double width = axis ? size.x : size.y;
  // From the mover's leading corner to the middle of what the two faces share.
  double reach[2];
  reach[axis] = b->near[axis];
  reach[!axis] =
      (max_of(gone[!axis] - width, b->near[!axis]) + min_of(gone[!axis], b->far[!axis] - width)) / 2;
  const carom_vec corner =
      vec(sign.x < 0 ? c->box.left : c->box.right, sign.y < 0 ? c->box.top : c->box.bottom);
  carom_shape_cast impact = {
      .time = time,
      .normal = axis ? vec(0, -sign.y) : vec(-sign.x, 0),
      .point = vec_add(start, vec(corner.x + sign.x * reach[0], corner.y + sign.y * reach[1])),
      .label.obstacle = b->body};
  if (b->column >= 0) {
    const carom_grid *grid = world->cores[b->body].shape->grid;
    impact.label.tile = (carom_tile){grid->first_column + b->column, grid->first_row + b->row,
                                     carom_grid_id(grid, b->column, b->row)};
  }
  carom_list_hit(world, &impact);
}

// Where it is once it has gone so far on each axis. Going all the way is exact.
static inline double coordinate_after(double start, double delta, double gone) {
  if (gone == fabs(delta)) return start + delta;
  return gone == 0 ? start : carom_snap_coordinate(start + copysign(gone, delta));
}

static inline carom_vec position_after(const box_move *c, carom_vec start, const double gone[2]) {
  return vec_canonical(
      vec(coordinate_after(start.x, c->delta.x, gone[0]), coordinate_after(start.y, c->delta.y, gone[1])));
}

bool carom_slide_box(carom_world *world, int32_t index, carom_vec delta, bool lists_hits) {
  carom_core *core = &world->cores[index];
  const uint32_t needs_more = BODY_SENSOR | BODY_ONE_WAY | BODY_PLATFORMER | BODY_CONTACTS | BODY_RESHAPED |
                              BODY_TRANSFORMED | BODY_IN_FAMILY;
  const carom_vec start = core->position;
  if (!core->shape->upright_box || core->flags & needs_more) return false;
  if (max_of(fabs(start.x + delta.x), fabs(start.y + delta.y)) > CAROM_MAX_NUMBER) return false;

  box_move c;
  c.box = core->shape->bounds;
  c.delta = delta;
  c.error = CAROM_EPSILON / 2 * min_of(fabs(start.x), fabs(start.y)) + 8 * CAROM_ROUNDING;
  c.unsure = false;
  c.count = 0;
  const carom_box area = box_grow(box_swept(c.box, delta), CAROM_BOX_MARGIN);
  const carom_box near = box_shift(area, start);
  const carom_broad_phase *broad = world->broad_phase;
  const int32_t *others = broad->few;
  int32_t other_count = broad->few_count;
  if (core->collides_with != broad->few_layers) {
    const carom_search search = {near, {0, 0}, core->collides_with, BODY_SENSOR, index};
    if (!carom_journal_check(world, carom_gather(world, &search, &world->found))) return false;
    others = world->found.items;
    other_count = world->found.count;
  }
  uint32_t all_flags = core->flags;
  for (int32_t i = 0; i < other_count && !c.unsure; i++) {
    const carom_core *other = &world->cores[others[i]];
    if (other->flags & BODY_SENSOR || !box_meets(near, core_bounds(other)) ||
        !bodies_meet(world, index, others[i]))
      continue;
    all_flags |= other->flags;
    c.unsure |= other->flags & BODY_PUSHABLE && !(other->flags & resisting_flags(core));
    add_body(&c, other, start, area, others[i]);
  }

  const double way[2] = {fabs(delta.x), fabs(delta.y)};
  double bend[2] = {way[0], way[1]}, gone[2] = {way[0], way[1]}, times[2] = {1, 1};
  int32_t axis = 0;
  const block *first = c.count ? first_hit(&c, way, &axis) : NULL, *second = NULL;
  if (first) {
    times[0] = first->near[axis] / way[axis];
    gone[axis] = bend[axis] = first->near[axis];
    bend[!axis] = way[!axis] * times[0];
    if (way[!axis] > 0) second = next_hit(&c, !axis, bend[!axis], bend[axis], way[!axis]);
    if (second) {
      gone[!axis] = second->near[!axis];
      times[1] = max_of(gone[!axis] / way[!axis], times[0]);
    }
  }
  if (c.unsure || !carom_journal_record(world, index)) return false;

  const carom_vec end = position_after(&c, start, gone);
  if (lists_hits || world->sensor_count || all_flags & BODY_REPORTS) {
    if (first) list_hit(world, &c, first, axis, bend, start, times[0]);
    if (second) list_hit(world, &c, second, !axis, gone, start, times[1]);
  }
  if (world->sensor_count) {
    const carom_vec middle = position_after(&c, start, bend);
    carom_note_leg(world, index, &(carom_leg){start, middle, .until = times[0]});
    carom_note_leg(world, index, &(carom_leg){middle, end, times[0], .until = times[1]});
  }
  if (!vec_equal(start, end)) body_place(world, index, end);
  return true;
}
