#include "geometry/walk.h"

#include "geometry/mesh.h"

// Keeps open sides from counting as sizes.
static double size_of(carom_box box) {
  return min_of(vec_manhattan(box_magnitude(box)), 4 * CAROM_MAX_NUMBER);
}

CAROM_NOINLINE carom_probe carom_probe_of(const carom_walk *walk, const carom_shape *shape,
                                          const carom_stand *stand) {
  const carom_transform *t = &stand->transform;
  // Wider than any piece's noise, so that no piece that touches is passed over.
  const double margin = 8 * CAROM_ROUNDING *
                            (size_of(walk->box) + vec_manhattan(walk->delta) + vec_manhattan(t->position) +
                             size_of(shape->bounds) * t->scale) +
                        4 * vec_manhattan(stand->blur);
  const carom_box box = box_grow(walk->box, margin);
  if (transform_is_shift(t))
    return (carom_probe){walk->search, box_shift(box, vec_negate(t->position)), walk->delta, 1};
  const carom_transform inverse = carom_invert(t);
  return (carom_probe){walk->search, carom_transform_box(&inverse, box), untransform_vector(t, walk->delta),
                       inverse.scale};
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

CAROM_NOINLINE double carom_probe_rank(const carom_probe *probe, const carom_box *box) {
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

CAROM_NOINLINE bool carom_walk_hull(carom_walk *walk, const carom_hull *hull, uint32_t cuts,
                                    const carom_stand *stand) {
  carom_piece piece;
  piece_use_storage(&piece);
  carom_place_hull(&piece, hull, 0, &stand->transform, stand->blur);
  piece.label = stand->label;
  if (stand->transform.mirror > 0)
    piece.cuts = cuts;
  else
    for (int32_t i = 0; i < hull->count; i++) piece.cuts = piece.cuts << 1 | (cuts >> i & 1);
  return walk->visit(walk, &piece);
}

CAROM_NOINLINE static bool walk_simple(carom_walk *walk, const carom_shape *shape, const carom_stand *stand) {
  carom_piece piece;
  carom_place_simple(&piece, shape, &stand->transform, stand->blur);
  piece.label = stand->label;
  return walk->visit(walk, &piece);
}

CAROM_NOINLINE bool carom_walk_part(carom_walk *walk, const carom_posed *part, const carom_stand *stand) {
  carom_stand inner = *stand;
  inner.transform = carom_compose(&stand->transform, &part->transform);
  const carom_vec shift = vec_abs(transform_direction(&stand->transform, part->transform.position));
  const double blur = 0x1p-53 * stand->transform.scale;
  inner.blur = transform_is_square(&stand->transform)
                   ? vec_step(stand->blur, shift, blur)
                   : vec_step(stand->blur, vec(4, 4), blur * vec_manhattan(shift));
  return carom_walk_shape(walk, part->shape, &inner);
}

typedef struct tree_walk {
  carom_probe probe;
  carom_walk *walk;
  const carom_shape *shape;
  const carom_stand *stand;
  const carom_box_node *nodes;
} tree_walk;

static bool walk_node(const tree_walk *tree, const carom_box_node *node) {
  while (node->second_child) {
    const carom_box_node *children[] = {node + 1, tree->nodes + node->second_child};
    const double ranks[] = {carom_probe_rank(&tree->probe, &children[0]->bounds),
                            carom_probe_rank(&tree->probe, &children[1]->bounds)};
    const int nearer = ranks[1] < ranks[0];
    if (isinf(ranks[nearer])) return true;
    node = children[nearer];
    if (isinf(ranks[!nearer])) continue;
    if (!walk_node(tree, node)) return false;
    // The visitor may have narrowed the search meanwhile.
    node = children[!nearer];
    if (isinf(carom_probe_rank(&tree->probe, &node->bounds))) return true;
  }
  if (tree->shape->form == CAROM_FORM_COMPOUND)
    return carom_walk_part(tree->walk, &tree->shape->compound->parts[node->item], tree->stand);
  const carom_mesh_piece *piece = &tree->shape->mesh->pieces[node->item];
  return carom_walk_hull(tree->walk, &piece->hull, piece->cuts, tree->stand);
}

CAROM_NOINLINE bool carom_walk_shape(carom_walk *walk, const carom_shape *shape, const carom_stand *stand) {
  if (shape->form == CAROM_FORM_OPEN) return carom_walk_open(walk, shape, stand);
  if (shape->form == CAROM_FORM_GRID) return carom_walk_grid(walk, shape, stand);
  tree_walk tree = {carom_probe_of(walk, shape, stand), walk, shape, stand, NULL};
  if (isinf(carom_probe_rank(&tree.probe, &shape->bounds))) return true;
  if (shape_is_one_piece(shape)) return walk_simple(walk, shape, stand);
  tree.nodes = shape->form == CAROM_FORM_MESH ? shape->mesh->tree : shape->compound->tree;
  return walk_node(&tree, tree.nodes);
}

CAROM_NOINLINE bool carom_each_piece(carom_walk *walk, carom_obstacles shapes) {
  const carom_vec origin = walk->search->origin;
  for (int32_t i = 0; i < shapes.count; i++) {
    const carom_posed *posed = &shapes.items[i];
    if (posed->one_way && shapes.skip_one_way) continue;
    carom_stand stand = {posed->transform, frame_blur(origin), {i, {0}, posed->one_way}, shapes.skip_one_way};
    stand.transform.position = vec_sub(stand.transform.position, origin);
    if (!carom_walk_shape(walk, posed->shape, &stand)) return false;
  }
  return true;
}
