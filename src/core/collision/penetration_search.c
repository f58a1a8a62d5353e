#include "core/collision/penetration_search.h"

#include "core/collision/entry.h"
#include "core/collision/features.h"
#include "core/collision/pixel_overlap.h"
#include "core/collision/walk.h"

// Where the manual does not promise the very shortest move, the search stops after this many tests of two
// pieces.
#define TEST_BUDGET 100000
#define ELLIPSE_COST 10 // in such tests
#define LONGEST_MOVE (32 * CAROM_MAX_NUMBER)

typedef struct penetration_search {
  carom_pair_search search;
  double padding; // grows every pair, so that a shape that only touches has something to get out of
  bool has_seams; // a thin piece can overlap by lying between pieces, while it is inside none of them
  double longest;
  int64_t tests_left;
  carom_piece_distance deepest; // of the pairs at the start
  carom_vec best;               // the shortest free move so far, or 0
  double best_length;
  carom_shape_distance *closest; // the pair that it touches at the end of the best move
  double best_facing;            // the cosine between that move and the normal of that pair
} penetration_search;

// A point of a difference is a move of the shape. This follows a line or a curve of moves until it is inside
// no difference and in no seam. The search's offset is where it has got to.
typedef struct free_path {
  carom_pair_search search;
  penetration_search *owner;
  const carom_piece *a, *b;  // the pair in hand
  carom_vec from, direction; // of a line
  double travelled, length;
  carom_feature curve;      // what is left of a curve, from `from` to `to` in either order
  carom_vec position_error; // lets it run along a boundary without counting as inside it
  double trial_step;        // its last step where there was no exit to aim for, as in a seam; or 0
  bool is_curved, has_moved;
} free_path;

static void subtract_padded(penetration_search *self, const carom_piece *a, carom_vec offset,
                            const carom_piece *b, carom_difference *d) {
  carom_subtract(a, offset, b, d);
  self->tests_left -= d->has_ellipse ? ELLIPSE_COST : 1;
  if (self->padding == 0) return;
  const double error = vec_manhattan(d->error);
  if (self->padding < 4 * error) self->padding = 16 * error;
  d->radius += self->padding;
}

static void subtract_at(const free_path *path, carom_vec offset, carom_difference *d) {
  subtract_padded(path->owner, path->a, offset, path->b, d);
  d->error = vec_add(d->error, path->position_error);
}

// The distance of the pair in hand after a move. It does not allow for the rounding of positions, since the
// caller will add that in moving there.
static double clearance(const void *context, carom_support support) {
  const free_path *path = context;
  carom_difference d;
  subtract_at(path, support.point, &d);
  d.error = vec_step(d.error, frame_error(path->search.origin), -2);
  return carom_difference_distance(&d).distance;
}

// Gives false if the rest of the curve is covered.
static bool advance_on_curve(free_path *path, carom_piece_distance gap) {
  carom_feature *curve = &path->curve, part = *curve;
  // The curve can rise out of a flat face and sink back, and is highest where their normals agree.
  const double turn = vec_cross(part.from.normal, part.to.normal);
  if (vec_cross(part.from.normal, gap.normal) * turn > 0 && vec_cross(gap.normal, part.to.normal) * turn > 0)
    part.to = carom_support_at(curve, gap.normal);
  double at_end = clearance(path, part.to);
  if (at_end < 0) at_end = clearance(path, part.to = curve->to);
  if (at_end < 0) return false;
  curve->from = carom_solve_curve(&part, clearance, path, gap.distance, max_of(at_end, CAROM_NEARLY_ZERO));
  path->search.offset = curve->from.point;
  return vec_length(curve->from.point) < path->owner->best_length;
}

// Gives false if that is past the end of the line.
static bool advance_on_line(free_path *path, double distance) {
  path->travelled += max_of(distance, CAROM_EPSILON * path->travelled);
  path->search.offset = vec_step(path->from, path->direction, path->travelled);
  return path->travelled <= path->length;
}

static bool advance_past_pair(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  free_path *path = (free_path *)search;
  path->a = a;
  path->b = b;
  carom_difference d;
  subtract_at(path, search->offset, &d);
  const carom_piece_distance gap = carom_difference_distance(&d);
  if (gap.distance >= 0) return true;
  path->has_moved = true;
  const double last_step = path->trial_step;
  path->trial_step = 0;
  if (path->is_curved) return advance_on_curve(path, gap);
  carom_piece_cast behind;
  if (carom_difference_entry(&d, vec_negate(path->direction), &behind) && behind.time < 0)
    return advance_on_line(path, -behind.time);
  // It runs along a face, just inside, and may have far to go.
  return advance_on_line(path, path->trial_step = max_of(2 * last_step, -gap.distance));
}

// A seam is where the faces of two differences lie back to back. It has no width, and ends where either face
// does.
typedef struct seam_search {
  carom_pair_search search;
  free_path *path;
  double width; // what rounding gives it
  double run;   // how far a line keeps to all the faces that it is on
} seam_search;

static bool measure_seam(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  seam_search *seam = (seam_search *)search;
  if (!piece_is_thin(a) && !piece_is_thin(b)) return true;
  carom_difference d;
  subtract_padded(seam->path->owner, a, search->offset, b, &d);
  const carom_piece_distance gap = carom_difference_distance(&d);
  if (gap.distance > search->reach) return true;
  const double width = CAROM_SEAM_WIDTH * (search->reach + vec_manhattan(d.error));
  seam->width = max_of(seam->width, width);
  const carom_span face = carom_hull_span(&d.hull, gap.normal, width);
  // A curve makes no seam.
  if (d.has_ellipse || face.low == face.high) return true;
  const carom_vec direction = seam->path->direction;
  const double ahead = vec_cross(gap.normal, direction) > 0 ? face.high : -face.low;
  const bool keeps_to_face = fabs(vec_dot(gap.normal, direction) * ahead) <= width;
  seam->run = min_of(seam->run, keeps_to_face ? ahead : 0);
  return true;
}

static double past_trial_step(const void *context, carom_support support) {
  const free_path *path = context;
  return vec_length(vec_sub(support.point, path->search.offset)) - path->trial_step;
}

// A line that runs along the seam goes exactly to its end, where the shape may just fit. Any other path
// crosses it into a difference, by steps that double because a slanting one has further to go.
static bool advance_past_seam(free_path *path, double slack) {
  seam_search seam = {path->search, path, slack, INFINITY};
  seam.search.reach = slack;
  seam.search.visit = measure_seam;
  carom_each_pair(&seam.search);
  path->trial_step = max_of(2 * path->trial_step, seam.width);
  if (!path->is_curved) {
    const bool runs_along = seam.run > seam.width && seam.run < INFINITY;
    if (runs_along) path->trial_step = 0;
    return advance_on_line(path, runs_along ? seam.run : path->trial_step);
  }
  carom_feature *curve = &path->curve;
  const double at_end = past_trial_step(path, curve->to);
  if (at_end <= 0) return false;
  curve->from = carom_solve_curve(curve, past_trial_step, path, -path->trial_step, at_end);
  path->search.offset = curve->from.point;
  return true;
}

// Makes the first free move on the path the best one, if it is shorter.
static void follow(free_path *path) {
  penetration_search *self = path->owner;
  path->search = self->search;
  path->search.reach = self->padding;
  path->search.wants_internal_faces = false;
  path->search.visit = advance_past_pair;
  path->search.offset =
      path->is_curved ? path->curve.from.point : vec_step(path->from, path->direction, path->travelled);
  // A curve meets few differences. The cap is for two that each move it back into the other, within rounding.
  for (int32_t passes = path->is_curved ? 1000 : 16 * CAROM_MAX_GRID_SIDE; passes > 0; passes--) {
    path->has_moved = false;
    path->search.walks = 0;
    const bool is_on_course = carom_each_pair(&path->search);
    self->tests_left -= path->search.walks;
    if (!is_on_course) return;
    if (path->has_moved) continue;
    const double length = vec_length(path->search.offset);
    if (length >= self->best_length * (1 - CAROM_PENETRATION_TIE)) return;
    const double slack = CAROM_PENETRATION_ERROR * length + vec_manhattan(path->position_error);
    if (!self->has_seams || !carom_search_overlaps(&path->search, slack)) {
      self->best = path->search.offset;
      self->best_length = length;
      return;
    }
    if (!advance_past_seam(path, slack)) return;
  }
}

static void search_face(penetration_search *self, const carom_feature *face, carom_vec position_error) {
  const carom_vec normal = face->from.normal, along = vec_perp(normal);
  const double height = vec_dot(normal, face->from.point);
  const double low = vec_dot(along, face->from.point), high = vec_dot(along, face->to.point);
  const double nearest = clamp(0, low, high);
  const carom_vec foot = vec_step(vec_scale(normal, height), along, nearest);
  for (int side = 1; side >= -1 && vec_length(foot) < self->best_length; side -= 2) {
    const double within = sqrt(self->best_length * self->best_length - height * height);
    const double length = min_of(within, side > 0 ? high : -low) - side * nearest;
    follow(&(free_path){.owner = self,
                        .from = foot,
                        .direction = vec_scale(along, side),
                        .length = length,
                        .position_error = position_error});
  }
}

static void follow_curve(penetration_search *self, const carom_feature *curve, const carom_support *from,
                         const carom_support *to, carom_vec position_error) {
  free_path path = {.owner = self, .curve = *curve, .position_error = position_error, .is_curved = true};
  path.curve.from = *from;
  path.curve.to = *to;
  if (vec_length(from->point) < self->best_length) follow(&path);
}

// Sets out from wherever the curve is nearest to the origin.
static void search_curve(penetration_search *self, const carom_feature *curve, carom_vec position_error) {
  const double at_from = carom_support_recedes(NULL, curve->from),
               at_to = carom_support_recedes(NULL, curve->to);
  const bool dips = at_from < 0 && at_to > 0;
  const carom_support lowest =
      dips ? carom_solve_curve(curve, carom_support_recedes, NULL, at_from, at_to) : curve->from;
  if (dips || at_from >= 0) follow_curve(self, curve, &lowest, &curve->to, position_error);
  if (dips || at_to <= 0)
    follow_curve(self, curve, dips ? &lowest : &curve->to, &curve->from, position_error);
}

static void search_feature(void *context, const carom_feature *feature) {
  if (feature->is_internal) return;
  const carom_vec position_error =
      vec_scale(vec_add(vec_abs(feature->from.point), vec_abs(feature->to.point)), CAROM_ROUNDING / 2);
  if (feature->face >= 0) {
    search_face(context, feature, position_error);
    return;
  }
  // A circle's arc has one low or high point, but an ellipse's can have several.
  const int parts = feature->difference->has_ellipse ? 8 : 1;
  carom_feature part = *feature;
  for (int i = 1; i <= parts; i++, part.from = part.to) {
    part.to = i < parts ? carom_support_along(feature, (double)i / parts) : feature->to;
    search_curve(context, &part, position_error);
  }
}

static bool search_border(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  penetration_search *self = (penetration_search *)search;
  carom_difference d;
  subtract_padded(self, a, vec(0, 0), b, &d);
  carom_each_feature(&d, search_feature, self);
  search->reach = self->best_length + self->padding;
  return self->tests_left > 0;
}

static bool keep_deeper(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  penetration_search *self = (penetration_search *)search;
  carom_difference d;
  subtract_padded(self, a, vec(0, 0), b, &d);
  const carom_piece_distance gap = carom_difference_distance(&d);
  if (gap.distance < self->deepest.distance) self->deepest = gap;
  return true;
}

// Straight moves give an upper bound. All are tried a little further each round, so that a short one is
// found before much is spent on a long one.
static void try_directions(penetration_search *self, int count) {
  double travelled[17] = {0};
  const double depth = -self->deepest.distance;
  for (int round = 0; self->best_length > CAROM_FAR; round++) {
    const double limit = round ? max_of(depth, self->padding > 0 ? 0 : CAROM_PROBE_LENGTH) *
                                     (double)((int64_t)1 << (2 * round))
                               : depth * (1 + CAROM_SAME_SIZE) + self->padding;
    if (limit > self->longest || round > 24) return;
    for (int i = 0; i <= (round ? count : 0); i++) {
      // Up, the other axes, and then the directions between them.
      const int sixteenths = (i + 15) % 4 * 4 + (i > 12 ? 3 : i > 8 ? 1 : i > 4 ? 2 : 0);
      const carom_vec direction =
          i ? carom_rotation((sixteenths - 4) * (CAROM_PI / 8)) : self->deepest.normal;
      free_path path = {.owner = self,
                        .direction = direction,
                        .travelled = travelled[i],
                        .length = min_of(limit, self->best_length)};
      if (path.travelled <= path.length) follow(&path);
      travelled[i] = path.travelled;
    }
  }
}

static bool is_disc(const carom_shape *shape) {
  return shape->form == CAROM_FORM_CONVEX && shape->hull.count == 1;
}

static bool promises_shortest(const carom_pair_search *search) {
  const carom_shape *a = search->a->shape, *b = search->obstacles.items->shape;
  // Only convex shapes have a hull.
  return is_disc(a) || (search->obstacles.count == 1 && (is_disc(b) || (a->hull.count && b->hull.count)));
}

static void find_shortest_move(penetration_search *self) {
  carom_pair_search *search = &self->search;
  const bool is_exact = promises_shortest(search);
  self->deepest = (carom_piece_distance){0, {0, -1}};
  self->best_length = INFINITY;
  search->reach = self->padding;
  search->wants_internal_faces = false;
  search->visit = keep_deeper;
  carom_each_pair(search);
  try_directions(self, is_exact ? 8 : 16);
  // No way can be shorter than the deepest pair needs.
  if (self->best_length > CAROM_FAR ||
      self->best_length <= -self->deepest.distance * (1 + CAROM_PENETRATION_TIE))
    return;
  self->tests_left = is_exact ? INT64_MAX : TEST_BUDGET;
  search->reach = self->best_length + self->padding;
  search->wants_internal_faces = true;
  search->visit = search_border;
  carom_each_pair(search);
}

// At the end of the move: finds the pair whose normal is nearest to the move.
static bool note_touching_pair(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  penetration_search *self = (penetration_search *)search;
  carom_difference d;
  carom_subtract(a, search->offset, b, &d);
  const carom_piece_distance gap = carom_difference_distance(&d);
  const double facing = vec_dot(gap.normal, self->best) / self->best_length;
  if (gap.distance > search->reach + 4 * vec_manhattan(d.error)) return true;
  if (facing > self->best_facing) {
    carom_describe_distance(search, a, b, gap, self->closest);
    self->best_facing = facing;
  }
  return true;
}

bool carom_search_penetration(const carom_pair_search *search, carom_shape_distance *out) {
  penetration_search self = {*search, .has_seams = carom_may_lie_in_seam(search), .longest = LONGEST_MOVE,
                             .closest = out};
  const carom_collider *b = search->obstacles.items;
  if (search->obstacles.count == 1 && carom_can_compare_pixels(search->a, b) &&
      carom_pixels_penetration(search->a, b, &self.best))
    self.best_length = vec_length(self.best);
  else
    find_shortest_move(&self);
  if (vec_is_zero(self.best)) return false;
  *out = (carom_shape_distance){.point = vec_add(search->origin, self.best)};
  self.search.offset = self.best;
  self.search.reach = 10 * CAROM_PENETRATION_ERROR * self.best_length;
  self.search.visit = note_touching_pair;
  self.best_facing = -INFINITY;
  carom_each_pair(&self.search);
  out->distance = -self.best_length;
  out->normal = vec_canonical(carom_unit(self.best));
  return true;
}

carom_vec carom_search_padded_move(const carom_pair_search *search, double padding, double longest) {
  penetration_search self = {*search, .padding = padding, .longest = longest};
  find_shortest_move(&self);
  return self.best;
}

// A shape that is grown a little overlaps what it touched, and its way out is then the direction to leave in.
void carom_find_separating_normal(const carom_pair_search *search, carom_vec *normal) {
  const double padding = CAROM_TOUCH_PADDING + 4 * CAROM_ROUNDING * vec_manhattan(search->origin);
  const carom_vec move = carom_search_padded_move(search, padding, 100 * padding);
  if (!vec_is_zero(move)) *normal = vec_canonical(carom_unit(move));
}
