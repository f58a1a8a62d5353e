// Orders the bodies for direct.h, so that each is near its neighbours in the matrix.
#include "core/dynamics/solver/direct.h"

// The products that one factorisation may take: so many, and so many more for each body.
#define SPARE_WORK 100000
#define WORK_FOR_EACH_BODY 1000

static bool is_edge(const solver_constraint *c) { return c->a && c->b; }

static void build_graph(const solver_direct *self, const solver_system *system) {
  int32_t *starts = self->starts.items;
  const solver_constraint *first = system->constraints.items, *end = first + self->coupled;
  for (int32_t i = 0; i <= system->bodies.count; i++) starts[i] = 0;
  for (const solver_constraint *c = first; c < end; c++)
    starts[c->a] += is_edge(c), starts[c->b] += is_edge(c);
  for (int32_t i = 1; i <= system->bodies.count; i++) starts[i] += starts[i - 1];
  for (const solver_constraint *c = first; c < end; c++) {
    if (!is_edge(c)) continue;
    self->neighbours.items[--starts[c->a]] = c->b;
    self->neighbours.items[--starts[c->b]] = c->a;
  }
}

// Breadth first. Lists the bodies that it reaches from `done` on, gives them `mark`, and gives the end of the
// list.
static int32_t visit(const solver_direct *self, int32_t root, int32_t done, int32_t mark) {
  int32_t *order = self->order.items, *marks = self->places.items, end = done;
  marks[order[end++] = root] = mark;
  for (; done < end; done++) {
    for (int32_t k = self->starts.items[order[done]]; k < self->starts.items[order[done] + 1]; k++)
      if (marks[self->neighbours.items[k]] != mark) marks[order[end++] = self->neighbours.items[k]] = mark;
  }
  return end;
}

// Reverse Cuthill-McKee, which suits chains, ladders and narrow nets.
static void place_by_level(const solver_direct *self, int32_t count) {
  int32_t *places = self->places.items;
  for (int32_t i = 1; i <= count; i++) places[i] = 0;
  // The body that is reached last is at one end of the graph.
  for (int32_t root = 1, done = 0; root <= count; root++)
    if (!places[root]) done = visit(self, self->order.items[visit(self, root, done, 1) - 1], done, 2);
  for (int32_t i = 0; i < count; i++) places[self->order.items[i]] = count - 1 - i;
}

typedef struct branch {
  int32_t size, largest; // how many bodies it has, and the one that starts its largest branch
  int32_t link;          // its parent, and once it is placed, the place for its next branch
} branch;

// Turns that into a postorder of the same search, with the largest branch first. A row then spans only the
// lesser branches of its body, so a tree has at most n log n entries, however wide its levels are.
static void place_by_branch(const solver_direct *self, int32_t count) {
  int32_t *order = self->order.items, *places = self->places.items;
  branch *branches = (branch *)self->matrix.first.items;
  for (int32_t body = 0; body <= count; body++) branches[body] = (branch){0};
  for (int32_t i = count - 1; i >= 0; i--) {
    const int32_t body = order[i];
    int32_t parent = body;
    for (int32_t k = self->starts.items[body]; k < self->starts.items[body + 1]; k++)
      if (places[self->neighbours.items[k]] > places[parent]) parent = self->neighbours.items[k];
    branch *own = &branches[body], *above = &branches[parent];
    own->size++;
    if (parent == body) continue;
    own->link = parent;
    above->size += own->size;
    if (own->size > branches[above->largest].size) above->largest = body;
  }
  for (int32_t i = 0; i < count; i++) {
    const int32_t body = order[i];
    branch *own = &branches[body], *above = &branches[own->link];
    if (above->largest == body) {
      places[body] = places[own->link] - above->size + own->size;
    } else if (own->link) {
      places[body] = above->link;
      above->link -= own->size;
    }
    own->link = places[body] - 1;
  }
  for (int32_t body = 1; body <= count; body++) order[count - 1 - places[body]] = body;
}

// Fills in the skyline. False if factoring it would be too much work.
static bool find_skyline(const solver_direct *self, int32_t count) {
  int32_t *places = self->places.items, *first = self->matrix.first.items;
  double work = 0;
  for (int32_t place = 0; place < count; place++) {
    const int32_t body = self->order.items[count - 1 - place];
    int32_t lowest = place;
    for (int32_t k = self->starts.items[body]; k < self->starts.items[body + 1]; k++)
      lowest = min_int(lowest, places[self->neighbours.items[k]]);
    for (int32_t row = 3 * place; row < 3 * place + 3; row++) first[row] = 3 * lowest;
    for (int32_t row = 3 * lowest; row <= 3 * place; row += 3)
      work += 9 * (row + 3 - max_int(first[row], 3 * lowest));
    if (work > SPARE_WORK + (double)WORK_FOR_EACH_BODY * count) return false;
  }
  return true;
}

static bool order_bodies(const solver_direct *self, const solver_system *system) {
  const int32_t count = system->bodies.count - 1;
  build_graph(self, system);
  place_by_level(self, count);
  if (find_skyline(self, count)) return true;
  place_by_branch(self, count);
  return find_skyline(self, count);
}

bool carom_plan_direct(solver_direct *self, const solver_system *system) {
  if (self->is_planned) return true;
  const int32_t bodies = system->bodies.count;
  if (!CAROM_RESERVE(self->places, bodies) || !CAROM_RESERVE(self->order, bodies) ||
      !CAROM_RESERVE(self->starts, bodies + 1) ||
      !CAROM_RESERVE(self->neighbours, 2 * system->constraints.count) ||
      !CAROM_RESERVE(self->rows, system->rows.count) || !CAROM_RESERVE(self->unknowns, 3 * bodies) ||
      !CAROM_RESERVE(self->matrix.first, 3 * bodies))
    return false;
  self->matrix.first.count = 3 * (bodies - 1);
  self->coupled = system->constraints.count;
  self->is_affordable = order_bodies(self, system);
  // In a heap, the joints alone may still be cheap.
  if (!self->is_affordable && self->coupled > system->joint_count) {
    self->coupled = system->joint_count;
    self->is_affordable = order_bodies(self, system);
  }
  return self->is_planned = !self->is_affordable || carom_shape_skyline(&self->matrix);
}

void carom_free_direct(solver_direct *self) {
  carom_free_skyline(&self->matrix);
  carom_free(self->places.items);
  carom_free(self->order.items);
  carom_free(self->starts.items);
  carom_free(self->neighbours.items);
  carom_free(self->rows.items);
  carom_free(self->unknowns.items);
}
