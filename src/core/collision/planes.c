// min sum |delta - wish|^2  subject to the planes, by the dual active-set method of Goldfarb and Idnani
// (1983). Unlike an iterative solver it is exact for a row of any length, and where there is no solution it
// says which planes are to blame.
#include "core/collision/planes.h"

#include "core/base/tolerances.h"
#include "core/base/vec.h"

void carom_restart_planes(carom_plane_solver *self) {
  for (int32_t i = 0; i < self->bodies.count; i++)
    self->bodies.items[i].delta = vec_scale(self->bodies.items[i].wish, self->progress);
  for (int32_t i = 0; i < self->planes.count; i++) self->planes.items[i].is_active = false;
  self->rows.count = self->factor.count = 0;
}

void carom_free_planes(carom_plane_solver *self) {
  carom_free(self->bodies.items);
  carom_free(self->planes.items);
  carom_free(self->rows.items);
  carom_free(self->factor.items);
}

static double shortfall_of(const carom_plane_solver *self, const carom_plane *plane) {
  const carom_plane_body *bodies = self->bodies.items;
  return plane->drift * self->progress - plane->gap -
         (vec_dot(plane->normals[0], bodies[plane->bodies[0]].delta) +
          vec_dot(plane->normals[1], bodies[plane->bodies[1]].delta));
}

// How fast the wishes alone use up its gap.
static double closing_of(const carom_plane_solver *self, const carom_plane *plane) {
  const carom_plane_body *bodies = self->bodies.items;
  return plane->drift - vec_dot(plane->normals[0], bodies[plane->bodies[0]].wish) -
         vec_dot(plane->normals[1], bodies[plane->bodies[1]].wish);
}

// How far a unit push on one plane opens another.
static double coupling_of(const carom_plane_solver *self, const carom_plane *p, const carom_plane *q) {
  double sum = 0;
  for (int i = 0; i < 4; i++)
    if (p->bodies[i / 2] == q->bodies[i % 2] && !self->bodies.items[p->bodies[i / 2]].is_driven)
      sum += vec_dot(p->normals[i / 2], q->normals[i % 2]);
  return sum;
}

static void push_on(carom_plane_solver *self, const carom_plane *plane, double push) {
  for (int side = 0; side < 2; side++) {
    carom_plane_body *body = &self->bodies.items[plane->bodies[side]];
    if (!body->is_driven) body->delta = vec_step(body->delta, plane->normals[side], push);
  }
}

// Works out the last row of the factor from those before it. The square of its diagonal is how far a unit
// push opens its plane while the others hold. There must be room.
static void factor_last_row(carom_plane_solver *self) {
  const int32_t place = self->rows.count - 1;
  carom_plane_row *rows = self->rows.items, *row = &rows[place];
  const carom_plane *planes = self->planes.items, *plane = &planes[row->plane];
  for (row->first = 0; row->first < place && coupling_of(self, plane, &planes[rows[row->first].plane]) == 0;)
    row->first++;
  row->base = (place ? rows[place - 1].base + place : 0) - row->first;
  double *factor = self->factor.items, response = coupling_of(self, plane, plane);
  for (int32_t j = row->first; j < place; j++) {
    double value = coupling_of(self, plane, &planes[rows[j].plane]);
    for (int32_t k = max_int(row->first, rows[j].first); k < j; k++)
      value -= factor[row->base + k] * factor[rows[j].base + k];
    factor[row->base + j] = value /= factor[rows[j].base + j];
    response -= value * value;
  }
  factor[row->base + place] = sqrt(max_of(response, CAROM_TINY));
  self->factor.count = row->base + place + 1;
}

// Takes a row out. Givens rotations fold its column into those after it, which fills nothing in.
static void release(carom_plane_solver *self, int32_t place) {
  carom_plane_row *rows = self->rows.items;
  double *factor = self->factor.items;
  self->planes.items[rows[place].plane].is_active = false;
  int32_t end = rows[place].base + rows[place].first;
  for (int32_t i = place; i < self->rows.count - 1; i++) {
    carom_plane_row row = rows[i + 1];
    const int32_t old = row.base;
    double spare = row.first <= place ? factor[old + place] : 0;
    row.first -= row.first > place;
    row.base = end - row.first;
    for (int32_t j = row.first; j < place; j++) factor[end++] = factor[old + j];
    for (int32_t j = max_int(row.first, place); j < i; j++) {
      const carom_vec turned = vec_turn(vec(factor[old + j + 1], spare), rows[j].rotation);
      factor[end++] = turned.x;
      spare = turned.y;
    }
    const carom_vec diagonal = {factor[old + i + 1], -spare};
    row.rotation = vec_scale(diagonal, 1 / (factor[end++] = vec_length(diagonal)));
    rows[i] = row;
  }
  self->rows.count--;
}

// Sets the `rate` of each row before the last. Gives the first whose push would fall to 0 before the last has
// gained `push`, which it lowers to that; or -1.
static int32_t find_rates(carom_plane_solver *self, double *push) {
  carom_plane_row *rows = self->rows.items;
  const double *factor = self->factor.items;
  const int32_t last = self->rows.count - 1;
  int32_t released = -1;
  for (int32_t j = 0; j < last; j++) rows[j].rate = j < rows[last].first ? 0 : factor[rows[last].base + j];
  rows[last].rate = -1;
  for (int32_t j = last - 1; j >= 0; j--) {
    const double rate = rows[j].rate /= factor[rows[j].base + j];
    for (int32_t k = rows[j].first; k < j; k++) rows[k].rate -= factor[rows[j].base + k] * rate;
    if (rate > CAROM_SINGULAR && rows[j].push < *push * rate) *push = rows[released = j].push / rate;
  }
  return released;
}

// The last row contradicts the others: their sum, by their rates, has no free body left in it.
static void blame_rows(carom_plane_solver *self, double shortfall) {
  double closing = 0;
  for (int32_t i = 0; i < self->planes.count; i++) self->planes.items[i].blame = 0;
  for (const carom_plane_row *row = self->rows.items; row < self->rows.items + self->rows.count; row++) {
    carom_plane *plane = &self->planes.items[row->plane];
    plane->blame = row->rate < -CAROM_SINGULAR ? -row->rate : 0;
    closing += plane->blame * closing_of(self, plane);
  }
  self->progress = closing > 0 ? self->progress - max_of(shortfall / closing, CAROM_EPSILON) : -1;
}

// Pushes on a plane until it holds, and releases those that would then have to pull.
static carom_plane_result activate(carom_plane_solver *self, int32_t index) {
  carom_plane *plane = &self->planes.items[index];
  if (!CAROM_PUSH(self->rows, (carom_plane_row){.plane = index}) ||
      !CAROM_RESERVE(self->factor, self->factor.count + self->rows.count))
    return CAROM_PLANES_NO_MEMORY;
  carom_plane_row *rows = self->rows.items;
  for (factor_last_row(self);;) {
    const double diagonal = self->factor.items[rows[self->rows.count - 1].base + self->rows.count - 1],
                 response = diagonal * diagonal;
    const double shortfall = shortfall_of(self, plane);
    double push = response > CAROM_DEPENDENT ? shortfall / response : INFINITY;
    const int32_t released = find_rates(self, &push);
    if (push == INFINITY && (plane->is_strict || shortfall > CAROM_PUSH_ERROR * self->scale)) {
      blame_rows(self, shortfall);
      return CAROM_PLANES_JAMMED;
    }
    // Planes that repeat each other disagree by rounding.
    if (push == INFINITY) {
      plane->gap += shortfall;
      self->rows.count--;
      return CAROM_PLANES_SOLVED;
    }
    for (int32_t j = 0; j < self->rows.count; j++) {
      rows[j].push = max_of(rows[j].push - push * rows[j].rate, 0);
      push_on(self, &self->planes.items[rows[j].plane], -push * rows[j].rate);
    }
    plane->is_active = released < 0;
    if (plane->is_active) return CAROM_PLANES_SOLVED;
    release(self, released);
  }
}

carom_plane_result carom_solve_planes(carom_plane_solver *self) {
  carom_plane_result result = CAROM_PLANES_SOLVED;
  // It ends by itself, unless rounding makes it cycle.
  for (int32_t left = 8 * self->planes.count; left > 0 && result == CAROM_PLANES_SOLVED; left--) {
    double most = CAROM_ROUNDING * self->scale;
    int32_t worst = -1;
    for (int32_t i = 0; i < self->planes.count; i++) {
      const double shortfall =
          self->planes.items[i].is_active ? 0 : shortfall_of(self, &self->planes.items[i]);
      if (shortfall > most) most = shortfall, worst = i;
    }
    if (worst < 0) break;
    result = activate(self, worst);
  }
  return result;
}
