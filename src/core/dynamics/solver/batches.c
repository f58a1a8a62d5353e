#include "core/dynamics/solver/batches.h"

#include "core/base/tolerances.h"

#include <string.h>

// A constraint that finds no colour free gets a batch to itself.
#define COLOURS 24
// Each colour has a group for contacts with two points, and one for the rest.
#define GROUPS (2 * COLOURS + 2)
// No bound needs to be further off than this many times the error.
#define FARTHEST 1e15

void carom_free_batches(solver_batches *self) {
  carom_free(self->batches.items);
  carom_free(self->rows.items);
  carom_free(self->bodies.items);
  carom_free(self->scales.items);
  carom_free(self->groups.items);
}

static int32_t choose_group(batch_scale *scales, const solver_constraint *c) {
  const int32_t colour = __builtin_ctz(~(scales[c->a].colours | scales[c->b].colours) | 1U << COLOURS);
  scales[c->a].colours |= 1U << colour;
  scales[c->b].colours |= 1U << colour;
  scales[0].colours = 0;
  return 2 * colour + (c->normals == 2);
}

static int32_t width_of(int32_t group) { return group < 2 * COLOURS ? BATCH_WIDTH : 1; }

static bool assign_lanes(solver_batches *self, const solver_system *system, int32_t first) {
  const solver_constraint *constraints = system->constraints.items;
  int32_t lanes[GROUPS] = {0}, count = 0;
  for (int32_t i = first; i < system->constraints.count; i++)
    lanes[self->groups.items[i] = (uint8_t)choose_group(self->scales.items, &constraints[i])]++;
  for (int32_t group = 0; group < GROUPS; group++) {
    const int32_t batches = (lanes[group] + width_of(group) - 1) / width_of(group);
    lanes[group] = count * BATCH_WIDTH;
    count += batches;
  }
  if (!CAROM_RESERVE(self->batches, count)) return false;
  self->batches.count = count;
  for (int32_t i = 0; i < count; i++) self->batches.items[i] = (batch){.constraints = {-1, -1, -1, -1}};
  for (int32_t i = first; i < system->constraints.count; i++) {
    const int32_t group = self->groups.items[i], lane = lanes[group] % BATCH_WIDTH;
    batch *into = &self->batches.items[lanes[group] / BATCH_WIDTH];
    lanes[group] += BATCH_WIDTH / width_of(group);
    into->a[lane] = constraints[i].a;
    into->b[lane] = constraints[i].b;
    into->constraints[lane] = i;
    into->room = max_int(into->room, constraints[i].count);
    into->has_two_points = constraints[i].normals == 2;
  }
  return true;
}

static void pack_lane(const solver_batches *self, const solver_system *system, batch *into, int lane) {
  const solver_constraint *c = &system->constraints.items[into->constraints[lane]];
  const batch_scale *a = &self->scales.items[c->a], *b = &self->scales.items[c->b];
  double scales[MOST_ROWS] = {0};
  for (int32_t k = 0; k < c->count; k++) {
    const solver_row *row = &rows_of(system, c)[k];
    batch_row *out = &self->rows.items[into->first + k];
    const double weight = sqrt(row->response), scale = scales[k] = 1 / weight;
    out->of_a[0][lane] = (float)(row->direction.x * a->linear * scale);
    out->of_a[1][lane] = (float)(row->direction.y * a->linear * scale);
    out->of_a[2][lane] = (float)(row->lever_a * a->angular * scale);
    out->of_b[0][lane] = (float)(row->direction.x * b->linear * scale);
    out->of_b[1][lane] = (float)(row->direction.y * b->linear * scale);
    out->of_b[2][lane] = (float)(row->lever_b * b->angular * scale);
    out->softness[lane] = (float)(row->softness / row->response);
    out->weight[lane] = (float)clamp(weight, 1 / FARTHEST, FARTHEST);
  }
  if (c->normals < 2) return;
  const double coupling = c->coupling * scales[0] * scales[1], determinant = 1 - coupling * coupling;
  into->coupling[lane] = (float)coupling;
  into->inverse_determinant[lane] = determinant > CAROM_FLOAT_SINGULAR ? (float)(1 / determinant) : 0;
  into->second_share[lane] = (float)min_of(scales[1] / scales[0], FARTHEST);
}

bool carom_pack_batches(solver_batches *self, const solver_system *system, int32_t first) {
  if (self->first == first) return true;
  const int32_t bodies = system->bodies.count;
  if (!CAROM_RESERVE(self->bodies, bodies) || !CAROM_RESERVE(self->scales, bodies) ||
      !CAROM_RESERVE(self->groups, system->constraints.count))
    return false;
  self->bodies.count = bodies;
  for (int32_t i = 0; i < bodies; i++)
    self->scales.items[i] = (batch_scale){sqrt(system->masses.items[i].inverse_mass),
                                          sqrt(system->masses.items[i].inverse_inertia), 0};
  if (!assign_lanes(self, system, first)) return false;
  self->rows.count = 0;
  for (int32_t i = 0; i < self->batches.count; i++) {
    self->batches.items[i].first = self->rows.count;
    self->rows.count += self->batches.items[i].room;
  }
  if (!CAROM_RESERVE(self->rows, self->rows.count)) return false;
  memset(self->rows.items, 0, (size_t)self->rows.count * sizeof(batch_row));
  for (int32_t i = 0; i < self->batches.count; i++)
    for (int lane = 0; lane < BATCH_WIDTH && self->batches.items[i].constraints[lane] >= 0; lane++)
      pack_lane(self, system, &self->batches.items[i], lane);
  self->first = first;
  return true;
}

static float in_reach(double value) { return (float)clamp(value, -FARTHEST, FARTHEST); }

void carom_start_batches(solver_batches *self, const solver_system *system, double error) {
  self->unit = error;
  self->momentum = self->streak = 0;
  memset(self->bodies.items, 0, (size_t)self->bodies.count * sizeof(batch_body));
  const double scale = 1 / max_of(error, CAROM_TINY);
  for (batch *into = self->batches.items; into < self->batches.items + self->batches.count; into++) {
    for (batch_row *row = &self->rows.items[into->first], *end = row + into->room; row < end; row++)
      row->impulse = row->earlier = row->low = row->high = row->friction = f32x4_of(0);
    into->count = 0;
    for (int lane = 0; lane < BATCH_WIDTH && into->constraints[lane] >= 0; lane++) {
      const solver_constraint *c = &system->constraints.items[into->constraints[lane]];
      const double load = normal_impulse(system, c),
                   first_weight = self->rows.items[into->first].weight[lane];
      into->count = max_int(into->count, c->count);
      for (int32_t k = 0; k < c->count; k++) {
        const solver_row *row = &rows_of(system, c)[k];
        batch_row *out = &self->rows.items[into->first + k];
        const double weight = out->weight[lane], grip = row->friction * load;
        out->target[lane] = in_reach(row_shortfall(system, c, row) * scale / weight);
        if (row->friction > 0) out->friction[lane] = in_reach(row->friction * weight / first_weight);
        out->low[lane] = in_reach((row->low - grip - row->impulse) * scale * weight);
        out->high[lane] = in_reach((row->high + grip - row->impulse) * scale * weight);
      }
    }
  }
}

void carom_finish_batches(const solver_batches *self, const solver_system *system) {
  for (const batch *from = self->batches.items; from < self->batches.items + self->batches.count; from++) {
    for (int lane = 0; lane < BATCH_WIDTH && from->constraints[lane] >= 0; lane++) {
      const solver_constraint *c = &system->constraints.items[from->constraints[lane]];
      for (int32_t k = 0; k < c->count; k++) {
        solver_row *row = &rows_of(system, c)[k];
        const batch_row *solved = &self->rows.items[from->first + k];
        const double grip = row->friction * normal_impulse(system, c), old = row->impulse;
        // Rounding must not leave a trace of a load in a contact that has let go.
        const bool lets_go = k < c->normals && solved->impulse[lane] <= solved->low[lane];
        row->impulse = lets_go ? 0
                               : clamp(old + solved->impulse[lane] * self->unit / solved->weight[lane],
                                       row->low - grip, row->high + grip);
        push_bodies(system, c, row, row->impulse - old);
      }
    }
  }
}
