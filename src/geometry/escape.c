#include "geometry/escape.h"

#include "geometry/grid.h"
#include "geometry/stretch.h"
#include "geometry/walk.h"

// Unless the very shortest way is promised, the search for it stops after this many tests of two pieces.
#define TEST_BUDGET 100000
#define ELLIPSE_COST 10
#define FARTHEST_WAY (32 * CAROM_MAX_NUMBER)

typedef struct escape {
  carom_pair_search search;
  // A thin piece finds room in seams. Growing its pairs by a little more than rounding error closes them.
  double padding;
  bool pads_thin, pads_all, padding_grew;
  double longest;
  int64_t tests_left;
  carom_gap deepest;
  carom_vec best;
  double best_length, step_back;
  carom_touch *touch;
} escape;

// Follows a line or a curve until it is inside no difference. The search's offset is where it has got to.
typedef struct trail {
  carom_pair_search search;
  escape *owner;
  const carom_piece *a, *b;  // the pair in hand
  carom_vec from, direction; // of a line
  double travelled, length;
  carom_stretch curve; // what is left of a curve, from `from` to `to` in either order
  carom_vec blur;      // lets it run along a border without being held up by that border
  bool is_curved, has_moved;
} trail;

CAROM_NOINLINE static void subtract_padded(escape *e, const carom_piece *a, carom_vec offset,
                                           const carom_piece *b, carom_difference *d) {
  carom_subtract(a, offset, b, d);
  e->tests_left -= d->has_ellipse ? ELLIPSE_COST : 1;
  if (!e->pads_all && !(e->pads_thin && (piece_is_thin(a) || piece_is_thin(b)))) return;
  const double noise = vec_manhattan(d->noise);
  if (e->padding < 4 * noise) {
    e->padding = 16 * noise;
    e->padding_grew = true;
  }
  d->radius += e->padding;
}

CAROM_NOINLINE static void subtract_at(const trail *path, carom_vec offset, carom_difference *d) {
  subtract_padded(path->owner, path->a, offset, path->b, d);
  d->noise = vec_add(d->noise, path->blur);
}

// Without the allowance for rounded positions, which the caller will use up in moving there.
CAROM_COLD static double clearance(const void *context, carom_spot spot) {
  const trail *path = context;
  carom_difference d;
  subtract_at(path, spot.point, &d);
  d.noise = vec_step(d.noise, frame_blur(path->search.origin), -2);
  return carom_difference_gap(&d).distance;
}

// Gives false if the rest of the curve is covered.
CAROM_COLD static bool pass_on_curve(trail *path, carom_gap gap) {
  carom_stretch *curve = &path->curve, part = *curve;
  // The curve can rise out of a flat face and sink back, and is highest where their normals agree.
  const double turn = vec_cross(part.from.normal, part.to.normal);
  if (vec_cross(part.from.normal, gap.normal) * turn > 0 && vec_cross(gap.normal, part.to.normal) * turn > 0)
    part.to = carom_spot_facing(curve, gap.normal);
  double at_end = clearance(path, part.to);
  if (at_end < 0) at_end = clearance(path, part.to = curve->to);
  if (at_end < 0) return false;
  curve->from = carom_solve_curve(&part, clearance, path, gap.distance, max_of(at_end, 1e-300));
  path->search.offset = curve->from.point;
  return vec_length(curve->from.point) < path->owner->best_length;
}

static bool pass_blocker(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  trail *path = (trail *)search;
  path->a = a;
  path->b = b;
  carom_difference d;
  subtract_at(path, search->offset, &d);
  const carom_gap gap = carom_difference_gap(&d);
  if (gap.distance >= 0) return true;
  path->has_moved = true;
  if (path->is_curved) return pass_on_curve(path, gap);
  carom_way_in behind;
  const bool has_exit = carom_difference_entry(&d, vec_negate(path->direction), &behind) && behind.time < 0;
  path->travelled += max_of(has_exit ? -behind.time : -gap.distance, 0x1p-52 * path->travelled);
  search->offset = vec_step(path->from, path->direction, path->travelled);
  return path->travelled <= path->length;
}

CAROM_COLD static void follow(trail *path) {
  escape *e = path->owner;
  path->search = e->search;
  path->search.reach = e->padding;
  path->search.wants_cuts = false;
  path->search.visit = pass_blocker;
  path->search.offset =
      path->is_curved ? path->curve.from.point : vec_step(path->from, path->direction, path->travelled);
  // A curve has few ways to be held up; the cap is for blockers that hand it back and forth within rounding.
  for (int32_t passes = path->is_curved ? 1000 : 4 * CAROM_MAX_GRID_SIDE; passes > 0; passes--) {
    path->has_moved = false;
    path->search.walks = 0;
    const bool is_on_course = carom_each_pair(&path->search);
    e->tests_left -= path->search.walks;
    if (!is_on_course) return;
    if (path->has_moved) continue;
    const double length = vec_length(path->search.offset);
    // A way must be clearly shorter to win, so that ties go to the first and plainest.
    if (length < e->best_length * (1 - 1e-13)) {
      e->best = path->search.offset;
      e->best_length = length;
    }
    return;
  }
}

CAROM_COLD static void search_face(escape *e, const carom_stretch *face, carom_vec blur) {
  const carom_vec normal = face->from.normal, along = vec_perp(normal);
  const double height = vec_dot(normal, face->from.point);
  const double low = vec_dot(along, face->from.point), high = vec_dot(along, face->to.point);
  const double nearest = clamp(0, low, high);
  const carom_vec foot = vec_step(vec_scale(normal, height), along, nearest);
  for (int side = 1; side >= -1 && vec_length(foot) < e->best_length; side -= 2) {
    const double within = sqrt(e->best_length * e->best_length - height * height);
    const double length = min_of(within, side > 0 ? high : -low) - side * nearest;
    follow(&(trail){
        .owner = e, .from = foot, .direction = vec_scale(along, side), .length = length, .blur = blur});
  }
}

CAROM_COLD static void follow_curve(escape *e, const carom_stretch *curve, const carom_spot *from,
                                    const carom_spot *to, carom_vec blur) {
  trail path = {.owner = e, .curve = *curve, .blur = blur, .is_curved = true};
  path.curve.from = *from;
  path.curve.to = *to;
  if (vec_length(from->point) < e->best_length) follow(&path);
}

// Sets out from wherever the curve is nearest to the origin.
CAROM_COLD static void search_curve(escape *e, const carom_stretch *curve, carom_vec blur) {
  const double at_from = carom_spot_recedes(NULL, curve->from), at_to = carom_spot_recedes(NULL, curve->to);
  const bool dips = at_from < 0 && at_to > 0;
  const carom_spot lowest =
      dips ? carom_solve_curve(curve, carom_spot_recedes, NULL, at_from, at_to) : curve->from;
  if (dips || at_from >= 0) follow_curve(e, curve, &lowest, &curve->to, blur);
  if (dips || at_to <= 0) follow_curve(e, curve, dips ? &lowest : &curve->to, &curve->from, blur);
}

CAROM_COLD static void search_stretch(void *context, const carom_stretch *stretch) {
  if (stretch->is_cut) return;
  const carom_vec blur =
      vec_scale(vec_add(vec_abs(stretch->from.point), vec_abs(stretch->to.point)), CAROM_ROUNDING / 2);
  if (stretch->face >= 0) {
    search_face(context, stretch, blur);
    return;
  }
  // A circle's arc has one low or high point, but an ellipse's can have several.
  const int parts = stretch->difference->has_ellipse ? 8 : 1;
  carom_stretch part = *stretch;
  for (int i = 1; i <= parts; i++, part.from = part.to) {
    part.to = i < parts ? carom_spot_along(stretch, (double)i / parts) : stretch->to;
    search_curve(context, &part, blur);
  }
}

CAROM_COLD static bool search_border(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  escape *e = (escape *)search;
  carom_difference d;
  subtract_padded(e, a, vec(0, 0), b, &d);
  carom_each_stretch(&d, search_stretch, e);
  search->reach = e->best_length + e->padding;
  return e->tests_left > 0;
}

static bool keep_deeper(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  escape *e = (escape *)search;
  carom_difference d;
  subtract_padded(e, a, vec(0, 0), b, &d);
  const carom_gap gap = carom_difference_gap(&d);
  if (gap.distance < e->deepest.distance) e->deepest = gap;
  return true;
}

// Straight ways out set a length to beat. All are tried a little further each round, so that a short one is
// found before much is spent on a long one.
CAROM_COLD static void try_directions(escape *e, int count) {
  double travelled[17] = {0};
  const double depth = -e->deepest.distance;
  for (int round = 0; e->best_length > CAROM_FAR; round++) {
    const double limit = round ? max_of(depth, e->pads_all ? 0 : 0x1p-4) * (double)((int64_t)1 << (2 * round))
                               : depth * (1 + 1e-9) + e->padding;
    if (limit > e->longest || round > 24) return;
    for (int i = 0; i <= (round ? count : 0); i++) {
      // Up, the other axes, and then the directions between them.
      const int sixteenths = (i + 15) % 4 * 4 + (i > 12 ? 3 : i > 8 ? 1 : i > 4 ? 2 : 0);
      const carom_vec direction = i ? carom_rotation((sixteenths - 4) * (CAROM_PI / 8)) : e->deepest.normal;
      trail path = {.owner = e,
                    .direction = direction,
                    .travelled = travelled[i],
                    .length = min_of(limit, e->best_length)};
      if (path.travelled <= path.length) follow(&path);
      travelled[i] = path.travelled;
    }
  }
}

static bool is_disc(const carom_shape *shape) {
  return shape->form == CAROM_FORM_CONVEX && shape->hull.count == 1;
}

CAROM_COLD static bool promises_shortest(const carom_pair_search *search) {
  const carom_shape *a = search->a->shape, *b = search->obstacles.items->shape;
  // Only convex shapes have a hull.
  return is_disc(a) || (search->obstacles.count == 1 && (is_disc(b) || (a->hull.count && b->hull.count)));
}

CAROM_COLD static void find_way(escape *e) {
  carom_pair_search *search = &e->search;
  const bool is_exact = promises_shortest(search);
  e->deepest = (carom_gap){0, {0, -1}};
  e->best_length = INFINITY;
  search->reach = e->padding;
  search->wants_cuts = false;
  search->visit = keep_deeper;
  carom_each_pair(search);
  try_directions(e, is_exact ? 8 : 16);
  // No way can be shorter than the deepest pair needs.
  if (e->best_length > CAROM_FAR || e->best_length <= -e->deepest.distance * (1 + 1e-13)) return;
  e->tests_left = is_exact ? INT64_MAX : TEST_BUDGET;
  search->reach = e->best_length + e->padding;
  search->wants_cuts = true;
  search->visit = search_border;
  carom_each_pair(search);
}

// At the end of the way: the pair that it rests on most squarely, and how much padding it can give back.
CAROM_COLD static bool note_resting_pair(carom_pair_search *search, const carom_piece *a,
                                         const carom_piece *b) {
  escape *e = (escape *)search;
  carom_difference d;
  carom_subtract(a, search->offset, b, &d);
  const carom_gap gap = carom_difference_gap(&d);
  const double facing = vec_dot(gap.normal, e->best) / e->best_length;
  if (gap.distance > search->reach + 4 * vec_manhattan(d.noise)) return true;
  if (facing > 0) e->step_back = min_of(e->step_back, max_of(gap.distance, 0) / facing);
  if (facing > e->deepest.distance) {
    carom_touch_of(search, a, b, gap, e->touch);
    e->deepest.distance = facing;
  }
  return true;
}

static bool has_way(const escape *e) { return e->best_length > 0 && e->best_length < CAROM_FAR; }

CAROM_COLD static bool ends_in_seam(const escape *e) {
  carom_pair_search search = e->search;
  search.offset = e->best;
  return carom_may_lie_in_seam(&search) && carom_search_overlaps(&search, 1e-12 * e->best_length);
}

CAROM_COLD bool carom_escape(const carom_pair_search *search, carom_touch *out) {
  escape e = {*search, .longest = FARTHEST_WAY, .touch = out};
  const carom_posed *b = search->obstacles.items;
  if (search->obstacles.count == 1 && carom_can_compare_pixels(search->a, b) &&
      carom_pixels_exit(search->a, b, &e.best))
    e.best_length = vec_length(e.best);
  else
    find_way(&e);
  // Padding also closes gaps that fit exactly, so it is the second choice.
  e.pads_thin = e.padding_grew = ends_in_seam(&e);
  for (int tries = 0; tries < 5 && e.padding_grew; tries++) {
    e.padding_grew = false;
    find_way(&e);
  }
  if (!has_way(&e)) return false;
  *out = (carom_touch){.point = vec_add(search->origin, e.best)};
  e.search.offset = e.best;
  e.search.reach = 2 * e.padding + 1e-11 * e.best_length;
  e.search.visit = note_resting_pair;
  e.step_back = min_of(16 * e.padding, e.best_length / 2);
  e.deepest.distance = -INFINITY;
  carom_each_pair(&e.search);
  out->distance = e.step_back - e.best_length;
  out->normal = vec_tidy(carom_unit(e.best));
  return true;
}

// A shape that is grown a little overlaps what it touched, and its way out is then the direction to leave in.
CAROM_COLD void carom_find_parting(const carom_pair_search *search, carom_vec *normal) {
  const double padding = 0x1p-30 + 0x1p-48 * vec_manhattan(search->origin);
  escape e = {*search, .padding = padding, .pads_all = true, .longest = 100 * padding};
  find_way(&e);
  if (has_way(&e)) *normal = vec_tidy(carom_unit(e.best));
}
