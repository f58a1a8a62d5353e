#include "core/collision/pixel_overlap.h"

#include "core/base/tolerances.h"
#include "core/shapes/grid.h"
#include "core/shapes/shape.h"

// The search for a way out tries every pixel up to this far away.
#define LONGEST_MOVE 128

static bool is_upright_mask(const carom_collider *a) {
  return a->shape->kind == CAROM_PIXELS && vec_equal(a->transform.rotation, vec(1, 0));
}

bool carom_can_compare_pixels(const carom_collider *a, const carom_collider *b) {
  return is_upright_mask(a) && is_upright_mask(b) && a->transform.scale == b->transform.scale;
}

static uint64_t word_at(const carom_grid *grid, int32_t word, int32_t row) {
  if (word < 0 || word >= grid->chunks_across) return 0;
  const carom_chunk *chunk = grid_chunk(grid, word * CAROM_CHUNK, row);
  return chunk ? chunk->solid[(uint32_t)row % CAROM_CHUNK] : 0;
}

static uint64_t reverse_bits(uint64_t bits) {
  bits = (bits & 0x5555555555555555U) << 1 | (bits >> 1 & 0x5555555555555555U);
  bits = (bits & 0x3333333333333333U) << 2 | (bits >> 2 & 0x3333333333333333U);
  bits = (bits & 0x0f0f0f0f0f0f0f0fU) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0fU);
  return __builtin_bswap64(bits);
}

// 64 pixels from `column` on. A mirrored mask has its first pixel in column -1.
static uint64_t pixels_at(const carom_grid *grid, int32_t column, int32_t row, bool is_mirrored) {
  if (is_mirrored) column = -column - CAROM_CHUNK;
  const int32_t shift = column & (CAROM_CHUNK - 1), word = (column - shift) / CAROM_CHUNK;
  uint64_t bits = word_at(grid, word, row) >> shift;
  if (shift) bits |= word_at(grid, word + 1, row) << (CAROM_CHUNK - shift);
  return is_mirrored ? reverse_bits(bits) : bits;
}

// A pixel at `offset` overlaps those from `first` to `last`: one if it is on the lattice, and two if not.
typedef struct lattice_span {
  int32_t first, last;
} lattice_span;

static lattice_span overlapped(double offset, double tolerance) {
  offset = clamp(offset, -4.0 * CAROM_MAX_GRID_SIDE, 4.0 * CAROM_MAX_GRID_SIDE);
  tolerance = min_of(tolerance, 0.25);
  return (lattice_span){(int32_t)floor(offset + tolerance), (int32_t)ceil(offset - tolerance)};
}

bool carom_pixels_overlap(const carom_collider *a, const carom_collider *b, double slack) {
  const carom_grid *mine = a->shape->grid, *theirs = b->shape->grid;
  const carom_transform *t = &a->transform;
  // If `a` is mirrored, so is the whole question.
  const carom_vec offset = untransform_vector(t, vec_sub(t->position, b->transform.position));
  const bool is_mirrored = t->mirror != b->transform.mirror;
  const carom_vec error = vec_step(vec(slack, slack), vec_abs(t->position), CAROM_EPSILON / 2);
  const lattice_span across = overlapped(offset.x, error.x / t->scale + CAROM_ROUNDING * mine->columns);
  const lattice_span down = overlapped(offset.y, error.y / t->scale + CAROM_ROUNDING * mine->rows);
  const int32_t left = (is_mirrored ? -theirs->columns : 0) - across.last;
  const int32_t right = min_int((is_mirrored ? 0 : theirs->columns) - across.first, mine->columns);
  const int32_t bottom = min_int(theirs->rows, mine->rows + down.last);
  for (int32_t word = max_int(left, 0) / CAROM_CHUNK; word * CAROM_CHUNK < right; word++) {
    for (int32_t row = max_int(down.first, 0); row < bottom; row++) {
      uint64_t bits = row - down.first < mine->rows ? word_at(mine, word, row - down.first) : 0;
      if (down.last != down.first && row >= down.last) bits |= word_at(mine, word, row - down.last);
      for (int32_t shift = across.first; bits && shift <= across.last; shift++)
        if (bits & pixels_at(theirs, word * CAROM_CHUNK + shift, row, is_mirrored)) return true;
    }
  }
  return false;
}

// The moves along one axis that can matter, shortest first: none, and those that line the two lattices up.
static double nth_move(double offset, double scale, int32_t n) {
  if (n == 0) return 0;
  const double back = floor(offset / scale) * scale - offset;
  const bool goes_back = (n % 2 == 1) == (-back <= scale / 2);
  const int32_t pixels = (n - 1) / 2;
  return back + scale * (goes_back ? -pixels : pixels + 1);
}

bool carom_pixels_penetration(const carom_collider *a, const carom_collider *b, carom_vec *out) {
  const double scale = a->transform.scale, limit = LONGEST_MOVE * scale;
  const carom_vec offset = vec_sub(a->transform.position, b->transform.position);
  carom_collider mine = *a, theirs = *b;
  theirs.transform.position = vec(0, 0);
  double best = limit;
  for (int32_t column = 0; fabs(nth_move(offset.x, scale, column)) < best; column++) {
    for (int32_t row = 0;; row++) {
      const carom_vec move = vec(nth_move(offset.x, scale, column), nth_move(offset.y, scale, row));
      if (!(vec_length(move) < best)) break;
      mine.transform.position = vec_add(offset, move);
      if (carom_pixels_overlap(&mine, &theirs, CAROM_FAST_PATH_MARGIN * scale)) continue;
      best = vec_length(move);
      *out = move;
    }
  }
  return best > 0 && best < limit;
}
