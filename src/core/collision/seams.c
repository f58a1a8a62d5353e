#include "core/collision/seams.h"

#include "core/collision/walk.h"

// The directions from a point on a piece's border that lead into the piece, clockwise from `first`.
typedef struct wedge {
  carom_vec first, last;
} wedge;

// Two walks, one inside the other, over the pieces round a point or along a line.
typedef struct seam_walk {
  carom_walk walk;
  const carom_thin_piece *thin;
  carom_vec start, direction;
  carom_span span; // of the line, to search
  const carom_piece *outer;
  carom_span outer_span;
  carom_seam_visitor *visit;
  void *context;
  bool found;
} seam_walk;

static bool walk_others(seam_walk *seam, bool (*visit)(carom_walk *, const carom_piece *)) {
  const carom_thin_piece *thin = seam->thin;
  carom_pair_search search = *thin->search;
  search.since = 0;
  search.until = 1;
  search.reach = thin->slack + 2 * vec_manhattan(vec_add(thin->piece->error, thin->touched->error));
  seam->walk = (carom_walk){&search, box_at(vec_step(seam->start, seam->direction, seam->span.low)),
                            vec_scale(seam->direction, seam->span.high - seam->span.low), visit};
  const bool finished =
      carom_each_piece(&seam->walk, thin->belongs_to_a ? search.obstacles : one_obstacle(search.a));
  seam->walk.search = NULL;
  return finished;
}

static double tolerance_of(const seam_walk *seam, const carom_piece *piece, carom_vec direction) {
  const carom_thin_piece *thin = seam->thin;
  const carom_vec error = vec_step(vec_add(vec_add(piece->error, thin->touched->error), thin->piece->error),
                                   vec_abs(seam->start), CAROM_ROUNDING);
  return thin->slack + vec_dot(error, vec_abs(direction));
}

static double past_corner(const seam_walk *seam, const carom_hull *hull, int32_t corner,
                          carom_vec direction) {
  return vec_dot(direction, vec_sub(seam->start, hull->points[corner % hull->count]));
}

// Positive if the point is outside this face, negative if it is inside, and 0 if it is on it.
static int side_of_face(const seam_walk *seam, const carom_piece *piece, int32_t face) {
  const carom_hull *hull = &piece->hull;
  const carom_vec normal = hull->normals[face % hull->count];
  const double height = past_corner(seam, hull, face, normal) - piece->radius,
               tolerance = tolerance_of(seam, piece, normal);
  return (height > tolerance) - (height < -tolerance);
}

// A curve touches without covering any direction along it, so only faces count.
static bool find_wedge(const seam_walk *seam, const carom_piece *piece, wedge *out) {
  const carom_hull *hull = &piece->hull;
  if (hull->count < 2 || piece_is_thin(piece)) return false;
  int32_t arriving = -1, leaving = -1;
  for (int32_t i = 0; i < hull->count; i++) {
    const int side = side_of_face(seam, piece, i);
    if (side > 0) return false;
    if (side < 0) continue;
    if (side_of_face(seam, piece, i + hull->count - 1)) arriving = i;
    if (side_of_face(seam, piece, i + 1)) leaving = i;
  }
  if (arriving < 0) return false;
  *out = (wedge){vec_perp(hull->normals[leaving]), vec_negate(vec_perp(hull->normals[arriving]))};
  if (piece->radius > 0) {
    // The end of the face is the start of a curve, and is known no better than a corner.
    const double tolerance = tolerance_of(seam, piece, out->first);
    return past_corner(seam, hull, leaving, out->first) > tolerance &&
           past_corner(seam, hull, leaving + 1, out->first) < -tolerance;
  }
  return vec_cross(out->first, out->last) > CAROM_SAME_ANGLE || vec_dot(out->first, out->last) < 0;
}

static bool leaves_direction_open(carom_walk *walk, const carom_piece *piece) {
  const seam_walk *seam = (const seam_walk *)walk;
  wedge covered;
  if (!find_wedge(seam, piece, &covered)) return true;
  const double past_first = vec_cross(covered.first, seam->direction);
  if (fabs(past_first) <= CAROM_SAME_ANGLE) return vec_dot(covered.first, seam->direction) < 0;
  return past_first < 0 || vec_cross(seam->direction, covered.last) <= CAROM_SAME_ANGLE;
}

// The wedges close round the point if each one ends where another goes on.
static bool wedge_is_continued(carom_walk *walk, const carom_piece *piece) {
  seam_walk *seam = (seam_walk *)walk, inner = *seam;
  wedge covered;
  if (!find_wedge(seam, piece, &covered)) return true;
  seam->found = true;
  inner.direction = covered.last;
  return !walk_others(&inner, leaves_direction_open);
}

// Where the piece touches the line from one side: 1 for the side of vec_perp(direction), -1 for the other.
static bool find_contact(const seam_walk *seam, const carom_piece *piece, double side, carom_span *out) {
  const carom_vec toward = vec_scale(vec_perp(seam->direction), -side);
  const double tolerance = tolerance_of(seam, piece, toward);
  if (fabs(carom_piece_extent(piece, toward) - vec_dot(seam->start, toward)) > tolerance ||
      carom_piece_extent(piece, vec_negate(toward)) + vec_dot(seam->start, toward) <= tolerance)
    return false;
  const carom_span span = carom_hull_span(&piece->hull, toward, 2 * tolerance);
  const double shift = vec_dot(seam->direction, vec_sub(carom_piece_inflation(piece, toward), seam->start));
  *out = (carom_span){shift + (side > 0 ? span.low : -span.high), shift + (side > 0 ? span.high : -span.low)};
  return true;
}

static bool try_second_side(carom_walk *walk, const carom_piece *piece) {
  const seam_walk *seam = (const seam_walk *)walk;
  carom_span span;
  if (!find_contact(seam, piece, -1, &span)) return true;
  const carom_span outer = seam->outer_span;
  const carom_span shared = {max_of(span.low, outer.low), min_of(span.high, outer.high)};
  const double tolerance = 2 * max_of(tolerance_of(seam, piece, seam->direction),
                                      tolerance_of(seam, seam->outer, seam->direction));
  const bool is_later = span.low > outer.low;
  if (shared.low <= shared.high + tolerance)
    seam->visit(seam->context, shared, is_later ? piece : seam->outer, is_later ? seam->outer : piece,
                tolerance);
  return true;
}

static bool try_first_side(carom_walk *walk, const carom_piece *piece) {
  seam_walk inner = *(const seam_walk *)walk;
  if (!find_contact(&inner, piece, 1, &inner.outer_span)) return true;
  inner.outer = piece;
  inner.span = (carom_span){clamp(inner.outer_span.low, 0, inner.span.high),
                            clamp(inner.outer_span.high, 0, inner.span.high)};
  return walk_others(&inner, try_second_side);
}

static carom_vec in_frame_of_others(const carom_thin_piece *thin, carom_vec point) {
  return vec_step(point, thin->search->offset, thin->belongs_to_a ? 1 : -1);
}

void carom_each_seam(const carom_thin_piece *thin, carom_vec start, carom_vec direction, double length,
                     carom_seam_visitor *visit, void *context) {
  seam_walk seam = {.thin = thin,
                    .start = in_frame_of_others(thin, start),
                    .direction = direction,
                    .span = {0, length},
                    .visit = visit,
                    .context = context};
  walk_others(&seam, try_first_side);
}

typedef struct seam_overlap {
  double length;
  bool found;
} seam_overlap;

// A segment overlaps if pieces with an area enclose some length of it, or if two lines meet on it from both
// sides.
static void note_overlap(void *context, carom_span span, const carom_piece *later, const carom_piece *earlier,
                         double tolerance) {
  seam_overlap *segment = context;
  const double low = max_of(span.low, 0), high = min_of(span.high, segment->length);
  if (piece_is_thin(later) && piece_is_thin(earlier))
    segment->found |= low > tolerance && low < segment->length - tolerance;
  else
    segment->found |= high - low > tolerance;
}

bool carom_fits_in_seams(const carom_pair_search *search, const carom_piece *piece, bool belongs_to_a) {
  return piece_is_thin(piece) &&
         !(belongs_to_a ? obstacles_are_one_piece(search->obstacles) : shape_is_one_piece(search->a->shape));
}

bool carom_is_buried(const carom_thin_piece *thin) {
  const carom_hull *hull = &thin->piece->hull;
  if (hull->count == 1) {
    seam_walk seam = {.thin = thin, .start = in_frame_of_others(thin, hull->points[0])};
    return walk_others(&seam, wedge_is_continued) && seam.found;
  }
  const carom_vec direction = vec_perp(hull->normals[0]);
  seam_overlap segment = {vec_dot(direction, vec_sub(hull->points[1], hull->points[0])), false};
  carom_each_seam(thin, hull->points[0], direction, segment.length, note_overlap, &segment);
  return segment.found;
}
