#include "raster.h"
#include "lanes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A picture may touch each pixel this many times, on average, so that none can hang the page.
enum { MAX_OVERDRAW = 100, RULE_SPACING = 20, RULES_TO_A_HEAVY_ONE = 5 };
static const float FAR = 1e12F;
// Parts of a pixel. Less coverage, or a narrower crossing, changes no colour.
static const float NEGLIGIBLE = 1e-3F;

typedef struct {
  int from, to;
} Span;

static struct {
  uint32_t *pixels;
  int size;
  float scale;
  // Fills and strokes gather here first, so that overlapping parts of one path are inked once.
  float *coverage;
  Span *touched;
  Span touched_rows;
  uint32_t ink;
  float opacity; // 0 to 256
  int64_t work_left;
} target;

// Unlike fminf and fmaxf, these are single instructions. `clamp` turns NaN into `low`.
static float smaller(float a, float b) { return a < b ? a : b; }
static float larger(float a, float b) { return a > b ? a : b; }
static float clamp(float value, float low, float high) { return smaller(larger(value, low), high); }

static Span pixels_between(float from, float to) {
  return (Span){(int)clamp(from, 0, target.size), (int)ceilf(clamp(to, 0, target.size))};
}

static bool afford(int64_t work) {
  target.work_left -= work > 0 ? work : 1;
  return target.work_left >= 0;
}

// Inks the pixels from `x` on. It runs up to three past the end of a span, where coverage must be nil.
static inline void ink(uint32_t *row, int x, Floats coverage) {
  Floats opacity = each_smaller(each_larger(coverage, each(0)), each(1)) * target.opacity;
  Pixels share = each_rounded(opacity);
  if (x + LANES <= target.size) {
    *(Pixels *)(row + x) = each_mix(*(Pixels *)(row + x), target.ink, share);
    return;
  }
  for (int i = 0; x + i < target.size; i++) {
    row[x + i] = each_mix((Pixels){row[x + i]}, target.ink, (Pixels){share[i]})[0];
  }
}

static uint32_t to_pixel(uint32_t rgb) { return (rgb >> 16 & 0xff) | (rgb & 0xff00) | (rgb & 0xff) << 16; }
static uint32_t *pixel_row(int y) { return target.pixels + y * target.size; }
static float *coverage_row(int y) { return target.coverage + y * (target.size + LANES); }

bool raster_target(uint32_t *pixels, int size) {
  free(target.coverage);
  free(target.touched);
  target.coverage = calloc((size_t)(size + LANES) * size, sizeof(float));
  target.touched = calloc(size, sizeof(Span));
  target.pixels = pixels;
  target.size = target.coverage && target.touched ? size : 0;
  target.scale = (float)size / SCENE_SIZE;
  return target.size > 0;
}

void raster_begin(uint32_t paper, uint32_t rule) {
  int size = target.size;
  uint32_t heavy = to_pixel(rule), light = each_mix((Pixels){to_pixel(paper)}, heavy, (Pixels){110})[0];
  uint32_t *first = pixel_row(0);
  for (int x = 0; x < size; x++) first[x] = to_pixel(paper);
  for (int i = 1; i < SCENE_SIZE / RULE_SPACING; i++) {
    first[i * RULE_SPACING * size / SCENE_SIZE] = i % RULES_TO_A_HEAVY_ONE ? light : heavy;
  }
  // The paper is symmetric, so the first row also says which rows are ruled.
  for (int y = 1; y < size; y++) {
    uint32_t *row = pixel_row(y);
    if (first[y] == first[0])
      memcpy(row, first, size * sizeof *row);
    else
      for (int x = 0; x < size; x++) row[x] = first[x] == heavy ? heavy : first[y];
  }
  target.work_left = (int64_t)MAX_OVERDRAW * size * size;
}

bool raster_complete(void) { return target.work_left >= 0; }

void raster_ink(uint32_t colour, float alpha) {
  target.ink = to_pixel(colour);
  target.opacity = clamp(alpha, 0, 1) * 256;
}

static void widen(Span *span, Span more) {
  if (span->from >= span->to || more.from < span->from) span->from = more.from;
  if (more.to > span->to) span->to = more.to;
}

static void touch(int y, Span columns) {
  if (columns.from >= columns.to) return;
  widen(&target.touched[y], columns);
  widen(&target.touched_rows, (Span){y, y + 1});
}

// Inks and clears what was gathered. A fill gathers the change of coverage from one pixel to the next.
static void flush(bool as_changes) {
  for (int y = target.touched_rows.from; y < target.touched_rows.to; y++) {
    Span span = target.touched[y];
    float *coverage = coverage_row(y);
    uint32_t *row = pixel_row(y);
    float sum = 0;
    for (int x = span.from; x < span.to; x += LANES) {
      Floats gathered = *(Floats *)(coverage + x);
      uint64_t bits[2];
      memcpy(bits, &gathered, sizeof bits);
      if ((bits[0] | bits[1]) == 0) {
        if (fabsf(sum) > NEGLIGIBLE) ink(row, x, each(fabsf(sum)));
        continue;
      }
      *(Floats *)(coverage + x) = each(0);
      for (int i = 0; as_changes && i < LANES; i++) gathered[i] = fabsf(sum += gathered[i]);
      ink(row, x, gathered);
    }
    coverage[target.size] = 0;
    target.touched[y] = (Span){0, 0};
    afford(span.to - span.from);
  }
  target.touched_rows = (Span){0, 0};
}

typedef struct {
  float x, y, dx, dy;
} Edge;

static bool read_edge(const float *xy, Edge *edge) {
  for (int i = 0; i < 4; i++) {
    if (!(fabsf(xy[i]) < FAR)) return false;
  }
  float scale = target.scale;
  *edge = (Edge){xy[0] * scale, xy[1] * scale, (xy[2] - xy[0]) * scale, (xy[3] - xy[1]) * scale};
  return true;
}

// The least and greatest x of the part of `edge` between two heights.
static void x_range(Edge edge, float top, float bottom, float *left, float *right) {
  bool level = edge.dy == 0;
  float first = edge.x + edge.dx * (level ? 0 : clamp((top - edge.y) / edge.dy, 0, 1));
  float second = edge.x + edge.dx * (level ? 1 : clamp((bottom - edge.y) / edge.dy, 0, 1));
  *left = smaller(first, second);
  *right = larger(first, second);
}

// Adds the part of an edge that crosses one row: everything to its right gains `rise`.
static void add_crossing(int y, float left, float right, float rise) {
  float *row = coverage_row(y);
  float last = (float)target.size - 1;
  Span cells = {(int)clamp(left, 0, last), (int)clamp(right, 0, last) + 1};
  touch(y, (Span){cells.from, (int)clamp(right + 1, 0, last) + 1});
  afford(cells.to - cells.from);
  if (right - left < NEGLIGIBLE) {
    float beyond = clamp(left - cells.from, 0, 1);
    row[cells.from] += rise * (1 - beyond);
    row[cells.from + 1] += rise * beyond;
    return;
  }
  float rise_per_x = rise / (right - left);
  if (left < 0) row[0] += (smaller(right, 0) - left) * rise_per_x;
  for (int x = cells.from; x < cells.to; x++) {
    float from = clamp(left - x, 0, 1), to = clamp(right - x, 0, 1);
    float part = (to - from) * rise_per_x, beyond = (from + to) / 2;
    row[x] += part * (1 - beyond);
    row[x + 1] += part * beyond;
  }
}

void raster_fill(const float *xy, int count) {
  Edge edge;
  for (int i = 0; i + 4 <= count && afford(1); i += 2) {
    if (!read_edge(xy + i, &edge) || edge.dy == 0) continue;
    float top = smaller(edge.y, edge.y + edge.dy), bottom = larger(edge.y, edge.y + edge.dy);
    Span rows = pixels_between(top, bottom);
    for (int y = rows.from; y < rows.to; y++) {
      float from = larger(top, y), to = smaller(bottom, y + 1), left, right;
      x_range(edge, from, to, &left, &right);
      add_crossing(y, left, right, copysignf(to - from, edge.dy));
    }
  }
  flush(true);
}

// Covers the pixels within `reach` of an edge, which gives round ends and joints. Returns its length.
static float add_stroke(Edge edge, float reach, float dash, float travelled) {
  float length = sqrtf(edge.dx * edge.dx + edge.dy * edge.dy);
  float unit_x = length > 0 ? edge.dx / length : 0, unit_y = length > 0 ? edge.dy / length : 0;
  float end_y = edge.y + edge.dy;
  Span rows = pixels_between(smaller(edge.y, end_y) - reach, larger(edge.y, end_y) + reach);
  for (int y = rows.from; y < rows.to; y++) {
    float left, right, middle = y + 0.5F;
    x_range(edge, middle - reach, middle + reach, &left, &right);
    Span columns = pixels_between(left - reach, right + reach);
    touch(y, columns);
    afford(2 * (columns.to - columns.from));
    float *row = coverage_row(y);
    for (int x = columns.from; x < columns.to; x++) {
      float to_x = x + 0.5F - edge.x, to_y = middle - edge.y;
      float along = clamp(to_x * unit_x + to_y * unit_y, 0, length);
      float off_x = to_x - along * unit_x, off_y = to_y - along * unit_y;
      float coverage = reach - sqrtf(off_x * off_x + off_y * off_y);
      if (dash > 0) {
        float periods = (travelled + along) / (2 * dash) - 0.25F;
        float from_dash_centre = fabsf(periods - rintf(periods)) * 2 * dash;
        coverage = smaller(coverage, dash / 2 + 0.5F - from_dash_centre);
      }
      row[x] = larger(coverage, row[x]);
    }
  }
  return length;
}

static float reach_of(float width) { return clamp(width * target.scale, 0, target.size) / 2 + 0.5F; }

void raster_stroke(const float *xy, int count, float width, float dash) {
  Edge edge;
  float travelled = 0;
  for (int i = 0; i + 4 <= count && width > 0 && afford(1); i += 2) {
    if (read_edge(xy + i, &edge))
      travelled += add_stroke(edge, reach_of(width), dash * target.scale, travelled);
    else
      travelled = 0;
  }
  flush(false);
}

// Inks the pixels of one row by how far inside `outer`, and outside `inner`, their centres lie.
static inline void ink_arc(uint32_t *row, Span columns, float centre_x, float dy, float inner, float outer) {
  for (int x = columns.from; x < columns.to; x += LANES) {
    Floats dx = centres_from(x) - centre_x, distance = each_root(dx * dx + dy * dy);
    ink(row, x, each_smaller(outer - distance, distance - inner));
  }
}

static void ink_annulus(float x, float y, float inner, float outer) {
  float reach = outer - 0.5F; // to the near side of the last pixel whose centre is within `outer`
  Span rows = pixels_between(y - reach, y + reach), columns = pixels_between(x - reach, x + reach);
  int width = columns.to - columns.from;
  for (int row = rows.from; row < rows.to; row++) {
    float dy = row + 0.5F - y;
    if (inner > fabsf(dy) + LANES) {
      float near = sqrtf(inner * inner - dy * dy), far = sqrtf(outer * outer - dy * dy);
      Span left = pixels_between(x - far, x - near), right = pixels_between(x + near, x + far);
      if (!afford(left.to - left.from + right.to - right.from)) return;
      ink_arc(pixel_row(row), left, x, dy, inner, outer);
      ink_arc(pixel_row(row), right, x, dy, inner, outer);
    } else {
      if (!afford(width)) return;
      ink_arc(pixel_row(row), columns, x, dy, inner, outer);
    }
  }
}

void raster_discs(const float *xyr, int count) {
  float scale = target.scale;
  for (int i = 0; i + 3 <= count && afford(1); i += 3) {
    if (xyr[i + 2] > 0) ink_annulus(xyr[i] * scale, xyr[i + 1] * scale, -1, xyr[i + 2] * scale + 0.5F);
  }
}

void raster_ring(float x, float y, float radius, float width) {
  float scale = target.scale, reach = reach_of(width);
  if (width > 0) ink_annulus(x * scale, y * scale, radius * scale - reach, radius * scale + reach);
}

void raster_squares(const float *xyr, int count) {
  for (int i = 0; i + 3 <= count && afford(1); i += 3) {
    float half = xyr[i + 2] * target.scale;
    float left = xyr[i] * target.scale - half, right = left + 2 * half;
    float top = xyr[i + 1] * target.scale - half, bottom = top + 2 * half;
    Span rows = pixels_between(top, bottom), columns = pixels_between(left, right);
    for (int y = rows.from; y < rows.to && afford(columns.to - columns.from); y++) {
      float height = smaller(bottom, y + 1) - larger(top, y);
      uint32_t *row = pixel_row(y);
      for (int x = columns.from; x < columns.to; x += LANES) {
        Floats centres = centres_from(x);
        Floats width = each_smaller(centres + 0.5F, each(right)) - each_larger(centres - 0.5F, each(left));
        ink(row, x, width * larger(height, 0));
      }
    }
  }
}

void raster_mask(const uint8_t *mask, int left, int top, int width, int height) {
  Span rows = pixels_between(top, (float)top + height), columns = pixels_between(left, (float)left + width);
  for (int y = rows.from; y < rows.to && afford(columns.to - columns.from); y++) {
    uint32_t *row = pixel_row(y);
    for (int x = columns.from; x < columns.to; x++) {
      ink(row, x, (Floats){mask[(y - top) * width + (x - left)] / 255.0F});
    }
  }
}
