// First the pair of pieces that meets soonest is found, and then a normal there that is not buried.
#include "core/collision/sweep.h"

#include "core/base/assertions.h"
#include "core/base/tolerances.h"
#include "core/collision/cast.h"
#include "core/collision/features.h"
#include "core/collision/penetration.h"
#include "core/collision/seams.h"

typedef struct sweep {
  carom_pair_search search;
  carom_cast_input input;
  const carom_sweep_rules *rules;
  carom_shape_cast *impact;
  carom_piece_cast first; // the soonest so far
  bool found, has_exposed_face;
  const carom_piece *a, *b; // the pair in hand
  carom_vec searched_from;  // the last tip of the mover whose line was searched for seams
  carom_vec tip;            // the leading end of the pair's thin piece
  double to_mouth;          // from the tip to the mouth of a seam: the corner at which that may begin
  bool thin_is_a;
  bool pair_hits; // the pair is hit, and not only grazed
} sweep;

// Takes a hit of the pair in hand, unless it is on a one-way piece that lets it through.
static bool accept(sweep *s, const carom_piece_cast *cast) {
  const double time = min_of(cast->time, 1);
  const carom_vec offset = vec_scale(s->input.delta, time);
  const carom_vec point = cast->is_head_on ? vec_step(s->tip, offset, s->thin_is_a)
                                           : carom_facing_point(s->a, offset, s->b, cast->normal);
  const carom_shape_cast impact = {time,  cast->gap, vec_canonical(cast->normal), point, s->b->label,
                                   false, cast->thin};
  const carom_sweep_rules *rules = s->rules;
  if (impact.label.one_way && rules->one_way_blocks &&
      !rules->one_way_blocks(rules->context, s->a, s->b, &impact))
    return false;
  *s->impact = impact;
  s->impact->label.own_part = s->a->label.part;
  return true;
}

// Ties go to a face before a corner, then to the more vertical normal, and then by label.
static bool comes_first(const sweep *s, const carom_piece_cast *cast) {
  const carom_piece_cast *first = &s->first;
  if (cast->time != first->time) return cast->time < first->time;
  if (cast->at_corner != first->at_corner) return first->at_corner;
  if (fabs(cast->normal.y) != fabs(first->normal.y)) return fabs(cast->normal.y) > fabs(first->normal.y);
  const carom_label *mine = &s->b->label, *theirs = &s->impact->label;
  if (mine->obstacle != theirs->obstacle) return mine->obstacle < theirs->obstacle;
  return mine->tile.row != theirs->tile.row ? mine->tile.row < theirs->tile.row
                                            : mine->tile.column < theirs->tile.column;
}

static void offer(sweep *s, const carom_piece_cast *cast) {
  if ((s->found && !comes_first(s, cast)) || !accept(s, cast)) return;
  s->found = true;
  s->first = *cast;
  s->search.until = s->impact->time;
}

static void offer_seam(void *context, carom_span span, const carom_piece *later, const carom_piece *earlier,
                       double tolerance) {
  sweep *s = context;
  const bool thin = piece_is_thin(later) || piece_is_thin(earlier);
  const double length = s->input.length, ahead = max_of(span.low, 0);
  // Lines are not crossed even at the very end of a move, nor does the slack let a thin piece off them.
  const double start = thin ? tolerance - 2 * s->input.slack : tolerance;
  // A point on a line is on neither side of it, but a segment is on the side where the rest of it is.
  const bool leaves = span.high <= start && !(thin && (s->thin_is_a ? s->a : s->b)->hull.count == 2);
  // Only a one-way piece lets a thin one go on along a seam that it is already in.
  const bool is_past = span.low < -tolerance && (thin || later->label.one_way || earlier->label.one_way);
  if (is_past || leaves || ahead > length + (thin ? start : -tolerance)) return;
  *(s->thin_is_a ? &s->b : &s->a) = later;
  offer(s, &(carom_piece_cast){ahead / length, ahead, vec_negate(s->input.direction), .at_corner = true,
                               .thin = thin, .is_head_on = true});
}

static void offer_mouth(void *context, carom_span span, const carom_piece *later, const carom_piece *earlier,
                        double tolerance) {
  const double ahead = ((sweep *)context)->to_mouth;
  if (span.low <= tolerance && span.high > tolerance)
    offer_seam(context, (carom_span){ahead, ahead + span.high}, later, earlier, tolerance);
}

// A tip that grazes a corner at a slight angle to the face beyond stays within the tolerance of that face for
// a long way. So a seam is also looked for along the face itself.
static void search_mouths(sweep *s, const carom_thin_piece *thin, carom_vec direction, double tolerance) {
  const carom_piece *grazed = thin->touched;
  const carom_hull *hull = &grazed->hull;
  for (int32_t i = 0; i < hull->count && hull->count > 1; i++) {
    const carom_vec normal = hull->normals[i];
    const double forward = vec_cross(normal, direction);
    if (fabs(forward) < CAROM_SMOOTH_JOINT || fabs(vec_dot(normal, direction)) <= CAROM_PARALLEL) continue;
    const carom_vec corner =
        vec_step(hull->points[(i + (forward < 0)) % hull->count], normal, grazed->radius);
    s->to_mouth = vec_dot(direction, vec_sub(corner, s->tip));
    if (s->to_mouth >= -tolerance && fabs(vec_cross(direction, vec_sub(corner, s->tip))) <= tolerance)
      carom_each_seam(thin, corner, vec_scale(vec_perp(normal), copysign(1, forward)), 0, offer_mouth, s);
  }
}

// A piece that is edge-on grazes both sides of a seam or a joint, and yet must not get through.
static void search_seams(sweep *s, const carom_piece *piece, const carom_piece *grazed, bool belongs_to_a) {
  if (!carom_fits_in_seams(&s->search, piece, belongs_to_a)) return;
  const carom_vec direction = vec_scale(s->input.direction, belongs_to_a ? 1 : -1);
  const carom_vec first = piece->hull.points[0], last = piece->hull.points[piece->hull.count - 1];
  // It may graze each side by the tolerance, and so gets between them at up to twice that width.
  const carom_vec across = vec_perp(direction);
  const double width = fabs(vec_dot(across, vec_sub(last, first)));
  const double widest = 2 * (s->input.slack + vec_dot(vec_add(piece->error, grazed->error), vec_abs(across)));
  if (width > widest) return;
  s->tip = vec_dot(direction, vec_sub(last, first)) > 0 ? last : first;
  s->thin_is_a = belongs_to_a;
  *(belongs_to_a ? &s->a : &s->b) = piece;
  const carom_thin_piece thin = {&s->search, piece, grazed, belongs_to_a, s->input.slack + width};
  search_mouths(s, &thin, direction, widest);
  if (belongs_to_a && vec_equal(s->tip, s->searched_from)) return;
  if (belongs_to_a) s->searched_from = s->tip;
  carom_each_seam(&thin, s->tip, direction, s->input.length * s->search.until, offer_seam, s);
}

// Takes a pair in hand, and casts it.
static carom_cast_result cast_pair(sweep *s, const carom_piece *a, const carom_piece *b, carom_difference *d,
                                   carom_piece_cast *out) {
  s->a = a;
  s->b = b;
  carom_subtract(a, vec(0, 0), b, d);
  if (s->rules->allowances) carom_subtract(a, carom_allowed_offset(s->rules->allowances, d), b, d);
  return carom_cast_piece(d, &s->input, out);
}

static bool find_first(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  sweep *s = (sweep *)search;
  carom_difference d;
  carom_piece_cast cast;
  carom_cast_result outcome = cast_pair(s, a, b, &d, &cast);
  if (outcome == CAROM_CAST_STARTS_INSIDE) {
    if (!b->label.one_way || !s->rules->one_way_blocks) {
      *s->impact = (carom_shape_cast){.label = b->label, .inside = true};
      return false;
    }
    // However small the slack, a one-way piece still holds what is flush with it.
    carom_cast_input lenient = s->input;
    lenient.slack = CAROM_FLUSH;
    outcome = carom_cast_piece(&d, &lenient, &cast);
  }
  s->thin_is_a = true;
  s->tip = a->hull.points[0];
  if (outcome == CAROM_CAST_HITS && carom_cast_is_in_range(&d, &s->input, &cast)) offer(s, &cast);
  if (outcome == CAROM_CAST_SCRAPES && s->rules->scraped && !b->label.one_way) *s->rules->scraped = true;
  if (outcome == CAROM_CAST_GRAZES || outcome == CAROM_CAST_SCRAPES) {
    search_seams(s, a, b, true);
    search_seams(s, b, a, false);
  }
  return true;
}

// The search as it treats solids: one-way pieces bury nothing, if they can be passed.
static carom_pair_search solid_search(const sweep *s, carom_vec offset) {
  carom_pair_search search = s->search;
  search.offset = offset;
  search.obstacles.skip_one_way |= s->rules->one_way_blocks != NULL;
  return search;
}

// At a corner, the face that was hit may be buried: a ghost collision. This takes the normal of a face there
// if the mover could rest on that face without overlapping any other piece.
static void try_face(void *context, const carom_feature *face) {
  sweep *s = context;
  const carom_vec normal = face->from.normal, along = vec_perp(normal);
  if (face->face < 0 || vec_dot(normal, s->input.direction) >= -CAROM_PARALLEL ||
      (s->has_exposed_face && fabs(normal.y) <= fabs(s->impact->normal.y)) ||
      (s->first.on_curve && vec_dot(normal, s->first.normal) < CAROM_SMOOTH_JOINT))
    return;
  const carom_difference *d = face->difference;
  const double tolerance = 2 * (s->input.slack + vec_manhattan(d->error));
  const carom_vec at = vec_scale(s->input.delta, s->first.time);
  const double gap = -vec_dot(normal, face->from.point), here = vec_dot(along, at);
  const double low = vec_dot(along, face->from.point), high = vec_dot(along, face->to.point);
  const double height = gap + vec_dot(normal, at);
  // A face that is further off than a flush one is not touched yet.
  const double distance = vec_length(vec(max_of(height, 0), here - clamp(here, low, high)));
  if (height < -tolerance / 2 || distance > max_of(1.5 * s->input.slack, 4 * vec_manhattan(d->error))) return;
  // A piece that is only grazed counts if it shares the very corner that was hit.
  const carom_vec apart = vec_sub(carom_facing_point(s->a, at, s->b, normal), s->impact->point);
  if (!s->pair_hits && !s->first.on_curve && vec_manhattan(apart) > 16 * tolerance) return;
  const double inset = min_of(CAROM_FACE_PROBE * tolerance, (high - low) / 2);
  const double probe = clamp(here, low + inset, high - inset);
  if (probe != here) {
    const carom_pair_search search = solid_search(s, vec_step(vec_scale(normal, -gap), along, probe));
    if (carom_search_overlaps(&search, tolerance)) return;
  }
  s->has_exposed_face |=
      accept(s, &(carom_piece_cast){s->first.time, max_of(gap, 0), normal, .thin = s->first.thin});
}

static bool find_exposed_face(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  sweep *s = (sweep *)search;
  carom_difference d;
  carom_piece_cast cast;
  s->pair_hits = cast_pair(s, a, b, &d, &cast) == CAROM_CAST_HITS;
  carom_each_feature(&d, try_face, s);
  return true;
}

// Names the piece that an overlap is with.
static bool report_inside(const carom_pair_search *search, double slack, carom_shape_cast *out) {
  carom_shape_distance closest = {0};
  carom_nearest_among(search->a, search->obstacles, slack, &closest);
  *out = (carom_shape_cast){.label = closest.label, .inside = true};
  return true;
}

bool carom_sweep_among(const carom_collider *a, carom_vec delta, carom_obstacles obstacles,
                       const carom_sweep_rules *rules, carom_shape_cast *out) {
  const carom_vec direction = carom_unit(delta);
  sweep s = {carom_pair_search_of(a, obstacles),
             {delta, direction, vec_dot(delta, direction), rules->slack, rules->is_ray},
             rules,
             out,
             .searched_from = {NAN, NAN}};
  const bool stays = s.input.length < CAROM_TINY * CAROM_TINY;
  if (stays || carom_may_lie_in_seam(&s.search)) {
    const carom_pair_search start = solid_search(&s, vec(0, 0));
    // The slack can close a corner round a point that is clear of it.
    if (carom_search_overlaps(&start, rules->slack) && carom_search_overlaps(&start, 0))
      return report_inside(&start, rules->slack, out);
  }
  if (stays) {
    carom_shape_distance closest;
    if (!rules->is_ray || !carom_nearest_among(a, obstacles, 0, &closest)) return false;
    *out = (carom_shape_cast){.normal = closest.normal, .point = closest.point, .label = closest.label};
    return true;
  }

  s.search.delta = delta;
  s.search.reach = 2 * rules->slack;
  s.search.visit = find_first;
  if (!carom_each_pair(&s.search)) return true;
  if (!s.found) return false;
  CAROM_ASSERT(out->time >= 0 && out->time <= 1);
  const bool has_seams = !shape_is_one_piece(a->shape) || !obstacles_are_one_piece(obstacles);
  if (has_seams ? s.first.at_corner || s.first.on_curve : s.first.at_corner && rules->is_ray) {
    s.search.since = s.search.until;
    s.search.reach = 4 * rules->slack;
    s.search.visit = find_exposed_face;
    carom_each_pair(&s.search);
  }
  out->point = vec_canonical(vec_add(s.search.origin, out->point));
  return true;
}

void carom_hit_of(const carom_shape_cast *impact, carom_hit *out) {
  *out = (carom_hit){impact->time,
                     impact->point,
                     impact->normal,
                     0,
                     impact->label.tile,
                     true,
                     impact->inside,
                     impact->label.part - 1,
                     impact->label.own_part - 1};
}

void carom_report_hit(const carom_collider *a, carom_obstacles obstacles, const carom_shape_cast *impact,
                      carom_hit *out) {
  carom_hit_of(impact, out);
  if (!impact->inside) return;
  carom_shape_distance way_out = {.normal = {0, -1}, .point = a->transform.position};
  carom_penetration_among(a, obstacles, &way_out);
  out->normal = way_out.normal;
  // A ray's point is always on the ray.
  out->point = a->shape->kind == CAROM_POINT ? a->transform.position : way_out.point;
}
