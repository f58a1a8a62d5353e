#include "core/shapes/mass.h"

#include "core/base/memory.h"
#include "core/base/sort.h"
#include "core/base/tolerances.h"
#include "core/shapes/collider.h"
#include "core/shapes/compound.h"
#include "core/shapes/convex.h"
#include "core/shapes/grid.h"
#include "core/shapes/mesh.h"
#include "core/shapes/shape.h"

// A lone point has no inertia, so any torque would spin it without limit. It gets that of a disc of radius 1.
#define INERTIA_OF_A_POINT 0.5

// The overlaps of a compound's parts are integrated along this many lines, or fewer if it has very many
// pieces.
#define MOST_SCAN_LINES 2048
#define LEAST_SCAN_LINES 8
#define MOST_CHORDS (1 << 21)

// ---- Pieces --------------------------------------------------------------------------------------

typedef void piece_visitor(void *context, const carom_convex *piece);

static void each_run(const carom_grid *grid, const carom_transform *t, piece_visitor *visit, void *context) {
  carom_vec normals[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  carom_hull_room room;
  for (int32_t row = 0; row < grid->rows; row++) {
    for (int32_t column = 0; column < grid->columns; column += CAROM_CHUNK) {
      const carom_chunk *chunk = grid_chunk(grid, column, row);
      for (uint64_t bits = chunk ? chunk->solid[row % CAROM_CHUNK] : 0; bits;) {
        // Adding the lowest bit clears the lowest run of bits, and sets the one after it.
        const uint64_t carried = bits + (bits & -bits);
        const double left = column + __builtin_ctzll(bits),
                     right = column + (carried ? __builtin_ctzll(carried) : CAROM_CHUNK);
        carom_vec corners[] = {{left, row}, {right, row}, {right, row + 1}, {left, row + 1}};
        const carom_convex run = carom_convex_of_hull(&(carom_hull){4, corners, normals}, t, &room);
        visit(context, &run);
        bits &= carried;
      }
    }
  }
}

static void each_piece(const carom_shape *shape, const carom_transform *t, piece_visitor *visit,
                       void *context) {
  carom_hull_room room;
  if (shape->form == CAROM_FORM_GRID) {
    each_run(shape->grid, t, visit, context);
  } else if (shape->form == CAROM_FORM_COMPOUND) {
    for (int32_t i = 0; i < shape->compound->count; i++) {
      const carom_collider *part = &shape->compound->parts[i];
      const carom_transform placed = carom_compose(t, &part->transform);
      each_piece(part->shape, &placed, visit, context);
    }
  } else if (shape->form == CAROM_FORM_MESH) {
    for (int32_t i = 0; i < shape->mesh->piece_count; i++) {
      const carom_convex piece = carom_convex_of_hull(&shape->mesh->pieces[i].hull, t, &room);
      visit(context, &piece);
    }
  } else {
    const carom_convex piece = carom_convex_of(shape, t, &room);
    visit(context, &piece);
  }
}

// ---- Moments -------------------------------------------------------------------------------------

// The integrals of 1, of p and of p . p.
typedef struct moments {
  double size;
  carom_vec first;
  double second;
} moments;

// Adds moments that were taken about `origin`, by the parallel axis theorem.
static void add_moments(moments *sum, carom_vec origin, moments part) {
  sum->size += part.size;
  sum->first = vec_add(sum->first, vec_step(part.first, origin, part.size));
  sum->second += part.second + 2 * vec_dot(origin, part.first) + part.size * vec_dot(origin, origin);
}

// With its third corner at the origin.
static moments triangle(carom_vec a, carom_vec b) {
  const double area = vec_cross(a, b) / 2;
  return (moments){area, vec_scale(vec_add(a, b), area / 3),
                   area * (vec_dot(a, a) + vec_dot(a, b) + vec_dot(b, b)) / 6};
}

// About its centre. Its `size` may be a length or an area.
static moments rectangle(double size, double width, double height) {
  return (moments){size, {0, 0}, size * (width * width + height * height) / 12};
}

// About its tip, clockwise from one unit vector to another.
static moments sector(double radius, double angle, carom_vec from, carom_vec to) {
  const double area = angle * radius * radius / 2;
  return (moments){area, vec_scale(vec_perp(vec_sub(from, to)), radius * radius * radius / 3),
                   area * radius * radius / 2};
}

typedef struct totals {
  moments area, length, points;
  int64_t piece_count;
} totals;

// A rounded hull is a fan of triangles, a rectangle on each face and a sector at each corner.
static void add_piece(void *context, const carom_convex *piece) {
  totals *sum = context;
  const carom_hull *hull = &piece->hull;
  const carom_vec first = hull->points[0], origin = vec_add(piece->position, first);
  sum->piece_count++;
  add_moments(&sum->points, origin, (moments){.size = 1});
  if (hull->count == 1) {
    const carom_vec radii = piece->is_ellipse ? piece->radii : vec(piece->radius, piece->radius);
    const double area = CAROM_PI * radii.x * radii.y;
    add_moments(&sum->area, origin, (moments){area, {0, 0}, area * vec_dot(radii, radii) / 4});
    return;
  }
  for (int32_t i = 0, before = hull->count - 1; i < hull->count; before = i++) {
    const carom_vec from = vec_sub(hull->points[before], first), to = vec_sub(hull->points[i], first);
    const carom_vec normal = hull->normals[before], next_normal = hull->normals[i];
    const carom_vec middle = vec_step(origin, vec_add(from, to), 0.5);
    const double length = vec_length(vec_sub(to, from)), radius = piece->radius;
    add_moments(&sum->area, origin, triangle(from, to));
    add_moments(&sum->length, middle, rectangle(length, length, 0));
    if (radius == 0) continue;
    const double angle = fabs(carom_atan2(vec_cross(normal, next_normal), vec_dot(normal, next_normal)));
    add_moments(&sum->area, vec_step(middle, normal, radius / 2), rectangle(length * radius, length, radius));
    add_moments(&sum->area, vec_add(origin, to), sector(radius, angle, normal, next_normal));
  }
}

// ---- Overlapping parts ---------------------------------------------------------------------------

typedef struct chord {
  carom_span span;
  int32_t line;
} chord;

// Horizontal lines, evenly spaced about y = 0.
typedef struct scan {
  int32_t line_count;
  double spacing;
  CAROM_ARRAY(chord) chords;
  bool failed;
} scan;

static double y_of_line(const scan *lines, int32_t line) {
  return (line + 0.5 - lines->line_count / 2.0) * lines->spacing;
}

static void add_chords(void *context, const carom_convex *piece) {
  scan *lines = context;
  const double top = -carom_convex_extent(piece, vec(0, -1)), bottom = carom_convex_extent(piece, vec(0, 1));
  int32_t line = (int32_t)clamp(top / lines->spacing + lines->line_count / 2.0 - 1, 0, lines->line_count);
  for (; line < lines->line_count && y_of_line(lines, line) < bottom && !lines->failed; line++) {
    const carom_span span = carom_convex_chord(piece, y_of_line(lines, line));
    if (span.low < span.high) lines->failed = !CAROM_PUSH(lines->chords, (chord){span, line});
  }
}

static bool starts_sooner(const void *context, int32_t i, int32_t j) {
  const chord *a = (const chord *)context + i, *b = (const chord *)context + j;
  if (a->line != b->line) return a->line < b->line;
  return a->span.low != b->span.low ? a->span.low < b->span.low : i < j;
}

// A compound is the union of its parts, so what they share must count once. False if there is no memory.
static bool subtract_overlaps(const carom_shape *shape, const carom_transform *t, totals *sum) {
  scan lines = {.line_count = (int32_t)clamp(MOST_CHORDS / (double)sum->piece_count, LEAST_SCAN_LINES,
                                             MOST_SCAN_LINES)};
  lines.spacing = box_size(shape->bounds).y / lines.line_count;
  each_piece(shape, t, add_chords, &lines);
  int32_t *order = lines.failed ? NULL : carom_alloc((size_t)lines.chords.count, sizeof *order);
  const int32_t count = order ? lines.chords.count : 0;
  for (int32_t i = 0; i < count; i++) order[i] = i;
  carom_sort(order, count, starts_sooner, lines.chords.items);
  double covered_to = -INFINITY;
  for (int32_t i = 0; i < count; i++) {
    const chord *next = &lines.chords.items[order[i]];
    if (i > 0 && next->line != lines.chords.items[order[i - 1]].line) covered_to = -INFINITY;
    const double shared = min_of(next->span.high, covered_to) - next->span.low;
    if (shared > 0)
      add_moments(&sum->area, vec(next->span.low + shared / 2, y_of_line(&lines, next->line)),
                  rectangle(-shared * lines.spacing, shared, lines.spacing));
    covered_to = max_of(covered_to, next->span.high);
  }
  const bool done = order != NULL;
  carom_free(order);
  carom_free(lines.chords.items);
  return done;
}

// ---- The whole shape -----------------------------------------------------------------------------

static void widen_radius(void *radius, const carom_convex *piece) {
  const double inflation = piece->is_ellipse ? max_of(piece->radii.x, piece->radii.y) : piece->radius;
  for (int32_t i = 0; i < piece->hull.count; i++)
    *(double *)radius =
        max_of(*(double *)radius, vec_length(vec_add(piece->position, piece->hull.points[i])) + inflation);
}

bool carom_measure_mass(const carom_shape *shape) {
  if (shape->mass.is_known) return true;
  carom_mass_data mass = {.is_known = true};
  if (!shape->obstacle_only) {
    // Moments about the middle of the shape lose nothing to its distance from its origin.
    const carom_vec middle = box_centre(shape->bounds);
    carom_transform centred = transform_at(vec_negate(middle));
    totals sum = {0};
    each_piece(shape, &centred, add_piece, &sum);
    const moments of_parts = sum.area;
    if (shape->form == CAROM_FORM_COMPOUND && of_parts.size > 0 && !subtract_overlaps(shape, &centred, &sum))
      return false;
    // Parts that are thinner than the spacing of the lines can be subtracted more often than they were added.
    if (sum.area.size <= 0) sum.area = of_parts;
    const moments whole = sum.area.size > 0 ? sum.area : sum.length.size > 0 ? sum.length : sum.points;
    const double size = max_of(whole.size, CAROM_NEARLY_ZERO);
    const carom_vec offset = vec(whole.first.x / size, whole.first.y / size);
    // Symmetry about the middle is common, and rounding should not break it.
    const double noise = 16 * CAROM_ROUNDING * vec_manhattan(box_size(shape->bounds));
    mass.centre =
        vec_add(middle, vec(fabs(offset.x) > noise ? offset.x : 0, fabs(offset.y) > noise ? offset.y : 0));
    mass.inertia = whole.second / size - vec_dot(offset, offset);
    centred.position = vec_negate(mass.centre);
    each_piece(shape, &centred, widen_radius, &mass.radius);
  }
  if (!(mass.inertia > CAROM_TINY)) mass.inertia = INERTIA_OF_A_POINT;
  ((carom_shape *)shape)->mass = mass;
  return true;
}
