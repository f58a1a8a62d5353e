#include "core/dynamics/contacts/pieces.h"

#include "core/collision/one_way.h"
#include "core/collision/walk.h"
#include "core/dynamics/bodies.h"
#include "core/dynamics/contacts/warm_start.h"

typedef struct visit_job {
  carom_pair_search search;
  const step_body *a, *b;
  step_pieces pieces;
  uint32_t side; // of the bounds
  step_pieces_visitor *visit;
  void *context;
} visit_job;

static void set_motion(carom_moving *piece, const step_body *body) {
  piece->path = body->path;
  piece->turn = body->turn == 0 || is_centred_circle(body) ? 0 : body->turn;
}

// Gives the pieces their tolerances, which follow from how thick they are, and visits them.
static void visit_convex(visit_job *job, double thickness_a, double thickness_b) {
  step_pieces *pieces = &job->pieces;
  const step_body *a = job->a, *b = job->b;
  const bool a_has_seams = !shape_is_one_piece(a->shape),
             b_has_seams = is_solid(b) || !shape_is_one_piece(b->shape);
  // What is thick cannot get through a solid, however thin. Between dynamic bodies, a notch multiplies any
  // give.
  const double thickness = is_solid(b)                  ? thickness_a
                           : a_has_seams || b_has_seams ? min_of(thickness_a, thickness_b)
                                                        : (thickness_a + thickness_b) / 2;
  const bool turns = (a->flags | b->flags) & BODY_ROTATES || b->turn != 0;
  const double cushion = turns         ? CAROM_CUSHION_TURNING
                         : is_solid(b) ? CAROM_CUSHION_ON_SOLID
                                       : CAROM_CUSHION_ON_DYNAMIC;
  pieces->give = min_of(CAROM_GIVE, thickness * CAROM_GIVE_OF_THICKNESS) *
                 (turns && !is_solid(b) ? CAROM_GIVE_TURNING : 1);
  if (pieces->give < cushion / 2) {
    pieces->give = cushion / 2;
    (thickness_a <= thickness_b ? &pieces->a : &pieces->b)->convex.radius += cushion;
  } else if (a_has_seams && thickness_b < CAROM_CUSHION_ON_SOLID) {
    pieces->b.convex.radius += CAROM_CUSHION_ON_SOLID;
  }
  pieces->graze = min_of(CAROM_FLUSH + max_of(a->sink, b->sink), pieces->give);
  if (!is_solid(b)) pieces->graze = max_of(pieces->graze, CAROM_GRAZE * pieces->give);
  // At a seam, a face of the seamed body is exposed where one of the other would catch.
  pieces->bias = is_solid(b) ? pieces->graze : (b_has_seams - a_has_seams) * pieces->graze;
  set_motion(&pieces->a, a);
  set_motion(&pieces->b, b);
  job->visit(job->context, pieces);
}

// ---- Bodies that are one piece -------------------------------------------------------------------

static bool is_whole(const step_body *body) {
  return body->shape->form <= CAROM_FORM_ELLIPSE && !(body->flags & BODY_ONE_WAY);
}

static bool needs_turned_hull(const step_body *body) {
  return body->shape->kind != CAROM_CIRCLE &&
         (body->flags & BODY_TRANSFORMED || body->turn != 0 || body->rotation.y != 0);
}

// Keeps the hull as it is turned at `since`, for all of the body's pairs.
static void keep_hull(carom_step *step, step_body *body) {
  const int32_t count = body->shape->hull.count;
  if (body->hull < 0) {
    if (!STEP_RESERVE(step, hulls, step->hulls.count + 2 * count)) return;
    body->hull = step->hulls.count;
    step->hulls.count += 2 * count;
  }
  carom_vec *points = step->hulls.items + body->hull;
  carom_transform t = carom_body_transform_at(step, body, body->since, vec(0, 0), NULL);
  t.position = vec(0, 0);
  carom_transform_hull(&body->shape->hull, &t, &(carom_hull){0, points, points + count});
  body->has_hull = true;
}

static inline void place_whole(const carom_step *step, step_body *body, carom_vec origin,
                               carom_hull_room *room, carom_moving *out) {
  const carom_shape *shape = body->shape;
  const double elapsed = step->now - body->since;
  const bool is_as_kept = needs_turned_hull(body) ? body->has_hull && body->turn * elapsed == 0
                                                  : vec_is_zero(body->arm) || body->turn == 0;
  if (shape->form == CAROM_FORM_CONVEX && is_as_kept) {
    const carom_vec position = vec_step(vec_sub(body->position, origin), body->path, elapsed);
    out->convex =
        (carom_convex){.hull = shape->hull, .position = position, .radius = shape->radius * body->scale};
    out->centre = vec_add(position, body->arm);
    if (body->has_hull) {
      out->convex.hull.points = step->hulls.items + body->hull;
      out->convex.hull.normals = out->convex.hull.points + shape->hull.count;
    }
  } else {
    const carom_transform t = carom_body_transform_at(step, body, step->now, origin, &out->centre);
    out->convex = carom_convex_of(shape, &t, room);
  }
}

// From the shape as it was made, since a turned one would round by the moment at which it is first needed.
static double thickness_of(step_body *body) {
  if (body->thickness >= 0) return body->thickness;
  const carom_transform unturned = transform_at(vec(0, 0));
  const carom_convex convex = carom_convex_of(body->shape, &unturned, NULL);
  return body->thickness = carom_convex_thickness(&convex) * body->scale;
}

static void visit_whole(carom_step *step, visit_job *job, step_body *a, step_body *b) {
  carom_hull_room rooms[2];
  if (!a->has_hull && needs_turned_hull(a)) keep_hull(step, a);
  if (!b->has_hull && needs_turned_hull(b)) keep_hull(step, b);
  place_whole(step, a, a->position, &rooms[0], &job->pieces.a);
  place_whole(step, b, a->position, &rooms[1], &job->pieces.b);
  job->pieces.label_a = job->pieces.label_b = (carom_label){0};
  job->pieces.is_whole = true;
  visit_convex(job, thickness_of(a), thickness_of(b));
}

// ---- Bodies of many pieces -----------------------------------------------------------------------

static carom_convex convex_of_piece(const carom_piece *piece) {
  carom_convex convex = {.hull = piece->hull, .radius = piece->radius, .is_ellipse = piece->is_ellipse};
  if (!piece->is_ellipse) return convex;
  convex.radii = piece->radii;
  convex.axis = piece->axis;
  return convex;
}

static bool visit_found(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  visit_job *job = (visit_job *)search;
  step_pieces *pieces = &job->pieces;
  pieces->a.convex = convex_of_piece(pieces->piece_a = a);
  pieces->b.convex = convex_of_piece(pieces->piece_b = b);
  pieces->label_a = a->label;
  pieces->label_b = b->label;
  pieces->label_b.key += job->side;
  visit_convex(job, carom_convex_thickness(&pieces->a.convex), carom_convex_thickness(&pieces->b.convex));
  return true;
}

// The search takes `b` as standing still, so it is given the way of `a` as `b` sees it, and a bound on how
// far any point of `a` strays from the chord of that.
static void set_relative_path(carom_pair_search *search, const carom_moving *a, const carom_moving *b,
                              double radius, double time) {
  const carom_vec offset = vec_sub(a->centre, b->centre);
  const double turn = fabs(b->turn) * time;
  search->delta = vec_scale(vec_sub(a->path, b->path), time);
  search->spread = min_of(fabs(a->turn - b->turn) * time, 2) * radius;
  if (turn == 0) return;
  const double travel = vec_length(search->delta), distance = vec_length(offset) + travel;
  search->spread += min_of(turn * (turn * distance + 2 * travel) / 8, 2 * distance);
  search->delta = vec_sub(vec_turn(vec_add(offset, search->delta), carom_rotation(-b->turn * time)), offset);
}

// `obstacle` and its `centre` are relative to the position of `a`.
static void search_pieces(const carom_step *step, visit_job *job, const carom_collider *obstacle,
                          carom_vec centre, double until, double margin) {
  const step_body *a = job->a;
  step_pieces *pieces = &job->pieces;
  const carom_collider collider = {
      a->shape, carom_body_transform_at(step, a, step->now, a->position, &pieces->a.centre),
      a->flags & BODY_ONE_WAY};
  job->search = carom_pair_search_of(&collider, one_obstacle(obstacle));
  job->search.reach = margin + CAROM_CUSHION_TURNING;
  job->search.visit = visit_found;
  pieces->search = &job->search;
  pieces->is_whole = false;
  pieces->a = (carom_moving){.centre = vec_sub(pieces->a.centre, job->search.origin),
                             .path = a->path,
                             .turn = a->shape->kind == CAROM_CIRCLE ? job->b->turn : a->turn};
  pieces->b = (carom_moving){
      .centre = vec_sub(centre, job->search.origin), .path = job->b->path, .turn = job->b->turn};
  set_relative_path(&job->search, &pieces->a, &pieces->b, a->radius, until - step->now);
  carom_each_pair(&job->search);
  job->search.a = NULL;
  job->search.obstacles.items = NULL;
}

// Each side of the bounds is a box that is too large for the body to get round or through in this step.
static void search_bounds(const carom_step *step, visit_job *job, double until, double margin) {
  const step_body *a = job->a;
  const carom_box bounds = box_shift(step->world->settings.bounds, vec_negate(a->position));
  const carom_box way = box_swept(box_grow(box_at(a->arm), a->radius + margin + CAROM_CUSHION_TURNING),
                                  vec_scale(a->path, until - a->since));
  const carom_box around = box_grow(way, vec_manhattan(box_size(way)) + 1);
  const double depths[] = {bounds.left - way.left, bounds.top - way.top, way.right - bounds.right,
                           way.bottom - bounds.bottom};
  for (job->side = 0; job->side < 4; job->side++) {
    if (depths[job->side] < 0) continue;
    carom_box box = box_grow(around, 2 * depths[job->side]);
    switch (job->side) {
    case 0: box.right = bounds.left; break;
    case 1: box.bottom = bounds.top; break;
    case 2: box.left = bounds.right; break;
    default: box.top = bounds.bottom;
    }
    carom_vec corners[] = {box_low(box), {box.right, box.top}, box_high(box), {box.left, box.bottom}};
    carom_vec normals[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const carom_shape wall = {.hull = {4, corners, normals}, .bounds = box};
    search_pieces(step, job, &(carom_collider){&wall, transform_at(vec(0, 0)), false}, vec(0, 0), until,
                  margin);
  }
}

void carom_each_piece_pair(carom_step *step, int32_t pair, double until, double margin,
                           step_pieces_visitor *visit, void *context) {
  const step_pair *both = &step->pairs.items[pair];
  step_body *a = &step->bodies.items[both->a], *b = &step->bodies.items[both->b];
  visit_job job;
  job.a = a;
  job.b = b;
  job.side = 0;
  job.visit = visit;
  job.context = context;
  if (both->b == STEP_BOUNDS) {
    search_bounds(step, &job, until, margin);
  } else if (is_whole(a) && is_whole(b)) {
    visit_whole(step, &job, a, b);
  } else {
    carom_vec centre;
    const carom_collider obstacle = {
        b->shape, carom_body_transform_at(step, b, step->now, a->position, &centre), b->flags & BODY_ONE_WAY};
    search_pieces(step, &job, &obstacle, centre, until, margin);
  }
}

static bool stop_walk(carom_walk *walk, const carom_piece *piece) {
  (void)walk, (void)piece;
  return false;
}

// It looks along the axes of `b`, round a circle that holds the box all through its motion as `b` sees it.
bool carom_may_reach_box(const carom_step *step, const step_body *b, carom_box box) {
  if (is_whole(b)) return true;
  carom_vec centre;
  carom_transform t = carom_body_transform_at(step, b, step->now, box_centre(box), &centre);
  t.position = vec(vec_dot(t.rotation, t.position), vec_cross(t.rotation, t.position));
  t.rotation = vec(1, 0);
  const double left = 1 - step->now, travel = vec_length(b->path) * left,
               swing = min_of(fabs(b->turn) * left, 2) * vec_length(centre);
  const carom_pair_search search = {.reach = vec_length(box_size(box)) / 2 + travel + swing, .until = 1};
  return !carom_each_piece(&(carom_walk){&search, .visit = stop_walk},
                           one_obstacle(&(carom_collider){b->shape, t, false}));
}

// ---- Pieces that do not count --------------------------------------------------------------------

static carom_vec relative_path(const carom_advance *advance) {
  const carom_vec point = advance->manifold.points[0].point;
  return vec_sub(moving_velocity(&advance->a, point), moving_velocity(&advance->b, point));
}

bool carom_only_grazes(const step_pieces *pieces, const carom_advance *advance) {
  const carom_convex *a = &advance->a.convex, *b = &advance->b.convex;
  const bool are_discs = a->hull.count == 1 && b->hull.count == 1 && a->radius > 0 && b->radius > 0;
  const carom_vec path = relative_path(advance);
  return !are_discs && !vec_is_zero(path) && carom_overlap_across(a, b, carom_unit(path)) <= pieces->graze;
}

// Where `a` will be after `time`, as `b` sees it, in the frame of the search.
static carom_collider arrival_of(const carom_step *step, const step_body *a, const step_pieces *pieces,
                                 double time) {
  const carom_vec pivot = vec_add(pieces->b.centre, pieces->search->origin),
                  back = carom_rotation(-pieces->b.turn * time);
  carom_transform t = carom_body_transform_at(
      step, a, step->now + time, vec_step(vec_add(a->position, pivot), pieces->b.path, time), NULL);
  t.position = vec_add(pivot, vec_turn(t.position, back));
  t.rotation = vec_turn(t.rotation, back);
  return (carom_collider){a->shape, t, false};
}

// How deep a body may be in a platform, and still be on top of it. An impact uses the give as a load does, so
// only one that is dropping, or on its way up, must be clear.
static double allowed_sinking(const step_body *a, const step_body *b, const step_pieces *pieces,
                              carom_vec normal, bool is_passing) {
  const bool is_leaving = vec_dot(vec_sub(a->path, b->path), normal) > fabs(a->turn) * a->radius;
  return is_passing || is_leaving ? min_of(CAROM_SLOP + a->sink, pieces->give) : CAROM_DEEP * pieces->give;
}

static bool lands_on_top(const carom_step *step, const step_body *a, const step_pieces *pieces,
                         double separation, const carom_advance *advance, double sunk) {
  const carom_pair_search *search = pieces->search;
  const carom_collider arrival = arrival_of(step, a, pieces, advance->time);
  carom_one_way_rules rules = {search->a,
                               relative_path(advance),
                               search->obstacles,
                               .sunk = sunk,
                               .passing = a->flags & BODY_PASSING,
                               .arrival = &arrival};
  const carom_shape_cast cast = {advance->time, max_of(separation, 0), advance->manifold.normal,
                                 vec_step(advance->manifold.points[0].point, pieces->b.path, -advance->time),
                                 .label = pieces->label_b};
  return carom_one_way_blocks(&rules, pieces->piece_a, pieces->piece_b, &cast);
}

bool carom_pieces_block(const carom_step *step, const step_pair *pair, const step_pieces *pieces,
                        double separation, const carom_advance *advance) {
  step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
  const bool a_is_platform = pieces->label_a.one_way && !is_solid(b), b_is_platform = pieces->label_b.one_way;
  if (!a_is_platform && !b_is_platform) return true;
  const carom_vec normal = advance->manifold.normal;
  const bool a_is_above = normal.y < 0;
  if (!(a_is_above ? b_is_platform : a_is_platform) ||
      !carom_is_walkable(vec(normal.x, -fabs(normal.y)), vec(0, 1)))
    return false;
  step_body *upper = a_is_above ? a : b;
  const bool is_passing = upper->flags & BODY_PASSING;
  if (!is_passing && carom_bears_load(step, pair, normal)) return separation >= -CAROM_DEEP * pieces->give;
  const double sunk = allowed_sinking(a, b, pieces, normal, is_passing);
  if (separation < -sunk || (a_is_above && !lands_on_top(step, a, pieces, separation, advance, sunk)))
    return false;
  // A drop lasts until the next platform.
  upper->flags &= ~(uint32_t)BODY_PASSING;
  return true;
}

bool carom_is_in_way_out(const step_pair *pair, const step_pieces *pieces, double separation) {
  if (!pair->deep) return false;
  const double depth = min_of(CAROM_SLOP, pieces->give);
  if (pieces->is_whole || separation < -depth) return true;
  if (vec_is_zero(pair->exit)) return false;
  const carom_moving a = {pieces->a.convex, pieces->a.centre, pair->exit, 0},
                     b = {.convex = pieces->b.convex};
  carom_advance advance;
  carom_advance_begin(&advance, &a, &b, pieces->bias);
  return carom_advance_to(&advance, -depth, 1);
}
