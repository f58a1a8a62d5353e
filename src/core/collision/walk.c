#include "core/collision/walk.h"

#include "core/shapes/compound.h"
#include "core/shapes/mesh.h"

// Keeps open sides from counting as sizes.
static double size_of(carom_box box) {
  return min_of(vec_manhattan(box_magnitude(box)), 4 * CAROM_MAX_NUMBER);
}

carom_local_box carom_local_box_of(const carom_walk *walk, const carom_shape *shape,
                                   const carom_part_frame *frame) {
  const carom_transform *t = &frame->transform;
  // Wider than any piece's rounding error, so that no piece that touches is passed over.
  const double margin = 8 * CAROM_ROUNDING *
                            (size_of(walk->box) + vec_manhattan(walk->delta) + vec_manhattan(t->position) +
                             size_of(shape->bounds) * t->scale) +
                        4 * vec_manhattan(frame->position_error);
  const carom_box box = box_grow(walk->box, margin);
  if (transform_is_shift(t))
    return (carom_local_box){walk->search, box_shift(box, vec_negate(t->position)), walk->delta, 1};
  const carom_transform inverse = carom_invert(t);
  return (carom_local_box){walk->search, carom_transform_box(&inverse, box),
                           untransform_vector(t, walk->delta), inverse.scale};
}

// Narrows `times` to when a point that leaves 0 at `speed` is between `low` and `high`.
static void clip_times(carom_span *times, double low, double high, double speed) {
  if (speed == 0) {
    if (low > 0 || high < 0) times->low = INFINITY;
    return;
  }
  times->low = max_of(times->low, (speed > 0 ? low : high) / speed);
  times->high = min_of(times->high, (speed > 0 ? high : low) / speed);
}

double carom_local_box_rank(const carom_local_box *probe, const carom_box *box) {
  const double reach = probe->search->reach * probe->scale;
  const carom_box apart = {box->left - probe->box.right, box->top - probe->box.bottom,
                           box->right - probe->box.left, box->bottom - probe->box.top};
  if (vec_is_zero(probe->delta)) {
    const carom_vec gap =
        vec(max_of(max_of(apart.left, -apart.right), 0), max_of(max_of(apart.top, -apart.bottom), 0));
    const double squared = vec_dot(gap, gap);
    return squared <= reach * reach ? squared : INFINITY;
  }
  carom_span times = {probe->search->since, probe->search->until};
  clip_times(&times, apart.left - reach, apart.right + reach, probe->delta.x);
  clip_times(&times, apart.top - reach, apart.bottom + reach, probe->delta.y);
  return times.low <= times.high ? times.low : INFINITY;
}

bool carom_walk_hull(carom_walk *walk, const carom_hull *hull, uint32_t internal_faces,
                     const carom_part_frame *frame) {
  carom_piece piece;
  piece_use_storage(&piece);
  carom_place_hull(&piece, hull, 0, &frame->transform, frame->position_error);
  piece.label = frame->label;
  if (frame->transform.mirror > 0)
    piece.internal_faces = internal_faces;
  else
    for (int32_t i = 0; i < hull->count; i++)
      piece.internal_faces = piece.internal_faces << 1 | (internal_faces >> i & 1);
  return walk->visit(walk, &piece);
}

static bool walk_simple(carom_walk *walk, const carom_shape *shape, const carom_part_frame *frame) {
  carom_piece piece;
  carom_place_simple(&piece, shape, &frame->transform, frame->position_error);
  piece.label = frame->label;
  return walk->visit(walk, &piece);
}

static bool walk_shape(carom_walk *walk, const carom_shape *shape, const carom_part_frame *frame);

bool carom_walk_part(carom_walk *walk, const carom_collider *part, const carom_part_frame *frame) {
  carom_part_frame inner = *frame;
  inner.transform = carom_compose(&frame->transform, &part->transform);
  const carom_vec shift = vec_abs(transform_direction(&frame->transform, part->transform.position));
  const double position_error = CAROM_EPSILON / 2 * frame->transform.scale;
  inner.position_error =
      transform_is_square(&frame->transform)
          ? vec_step(frame->position_error, shift, position_error)
          : vec_step(frame->position_error, vec(4, 4), position_error * vec_manhattan(shift));
  return walk_shape(walk, part->shape, &inner);
}

typedef struct tree_walk {
  carom_local_box probe;
  carom_walk *walk;
  const carom_shape *shape;
  const carom_part_frame *frame;
  const carom_box_node *nodes;
} tree_walk;

static bool walk_node(const tree_walk *tree, const carom_box_node *node) {
  while (node->second_child) {
    const carom_box_node *children[] = {node + 1, tree->nodes + node->second_child};
    const double ranks[] = {carom_local_box_rank(&tree->probe, &children[0]->bounds),
                            carom_local_box_rank(&tree->probe, &children[1]->bounds)};
    const int nearer = ranks[1] < ranks[0];
    if (isinf(ranks[nearer])) return true;
    node = children[nearer];
    if (isinf(ranks[!nearer])) continue;
    if (!walk_node(tree, node)) return false;
    // The visitor may have narrowed the search meanwhile.
    node = children[!nearer];
    if (isinf(carom_local_box_rank(&tree->probe, &node->bounds))) return true;
  }
  carom_part_frame frame = *tree->frame;
  frame.label.key = mix_key(frame.label.key, node->item);
  if (tree->shape->form == CAROM_FORM_COMPOUND) {
    // A region of many sides is stored as a compound too, but has no parts to name.
    if (tree->shape->kind == CAROM_COMPOUND && !frame.label.part && !frame.label.tile.id)
      frame.label.part = node->item + 1;
    return carom_walk_part(tree->walk, &tree->shape->compound->parts[node->item], &frame);
  }
  const carom_mesh_piece *piece = &tree->shape->mesh->pieces[node->item];
  return carom_walk_hull(tree->walk, &piece->hull, piece->internal_faces, &frame);
}

static bool walk_shape(carom_walk *walk, const carom_shape *shape, const carom_part_frame *frame) {
  if (shape->form == CAROM_FORM_OPEN) return carom_walk_open(walk, shape, frame);
  if (shape->form == CAROM_FORM_GRID) return carom_walk_grid(walk, shape, frame);
  tree_walk tree = {carom_local_box_of(walk, shape, frame), walk, shape, frame, NULL};
  if (isinf(carom_local_box_rank(&tree.probe, &shape->bounds))) return true;
  if (shape_is_one_piece(shape)) return walk_simple(walk, shape, frame);
  tree.nodes = shape->form == CAROM_FORM_MESH ? shape->mesh->tree : shape->compound->tree;
  return walk_node(&tree, tree.nodes);
}

bool carom_each_piece(carom_walk *walk, carom_obstacles shapes) {
  const carom_vec origin = walk->search->origin;
  for (int32_t i = 0; i < shapes.count; i++) {
    const carom_collider *collider = &shapes.items[i];
    if (collider->one_way && shapes.skip_one_way) continue;
    carom_part_frame frame = {collider->transform,
                              frame_error(origin),
                              {.obstacle = i, .one_way = collider->one_way},
                              shapes.skip_one_way};
    frame.transform.position = vec_sub(frame.transform.position, origin);
    if (!walk_shape(walk, collider->shape, &frame)) return false;
  }
  return true;
}
