// One sensor may hold every other body, so a body's relations are a treap: a search tree in which each node
// outranks those below it. Ranks are hashes, which keeps it shallow in whatever order bodies come and go.
#include "core/world/sensing/relations.h"

#include "core/world/handles.h"

// From the top, a key has the other body, the kind, whether that body is `a`, and the row and column.
#define OTHER_SHIFT 43
#define CELL_BITS 20
_Static_assert((CAROM_MAX_GRID_SIDE - 1) >> CELL_BITS == 0 && CAROM_MAX_BODIES < 1 << (63 - OTHER_SHIFT),
               "a key has room for any body and cell");

static int64_t key_of(const carom_relation *relation, int32_t body) {
  const bool is_b = body != relation->a;
  const int64_t mask = (1 << CELL_BITS) - 1;
  return (int64_t)(is_b ? relation->a : relation->b) << OTHER_SHIFT |
         (int64_t)(2 * relation->kind + is_b) << 2 * CELL_BITS | (relation->tile.row & mask) << CELL_BITS |
         (relation->tile.column & mask);
}

carom_relation_cursor carom_relations_of(int32_t body, int32_t other) {
  return (carom_relation_cursor){(int64_t)(other < 0 ? CAROM_MAX_BODIES : other + 1) << OTHER_SHIFT,
                                 (int64_t)max_int(other, 0) << OTHER_SHIFT, .body = body};
}

// The link with the highest key from `least` up to, but not including, `limit`.
static const carom_relation_link *link_between(const carom_world *world, int32_t body, int64_t least,
                                               int64_t limit) {
  const carom_relation_link *found = NULL;
  for (int32_t at = world->records[body].relations; at;) {
    const carom_relation_link *link = &world->relations.links.items[at];
    if (link->key < limit && link->key >= least) found = link;
    at = link->sides[link->key < limit];
  }
  return found;
}

bool carom_next_relation(const carom_world *world, carom_relation_cursor *cursor) {
  const carom_relation_link *link = link_between(world, cursor->body, cursor->least, cursor->key);
  if (!link) return false;
  cursor->key = link->key;
  cursor->at = link->relation;
  return true;
}

const carom_relation *carom_find_relation(const carom_world *world, const carom_relation *like) {
  const int64_t key = key_of(like, like->b);
  const carom_relation_link *link = link_between(world, like->b, key, key + 1);
  return link ? &link->relation : NULL;
}

bool carom_ignores(const carom_world *world, int32_t i, int32_t j) {
  return carom_find_relation(world,
                             &(carom_relation){min_int(i, j), max_int(i, j), .kind = RELATION_IGNORES});
}

// The treap's priority. It is one to one, so no two keys tie.
static uint64_t rank_of(int64_t key) {
  const uint64_t spread = ((uint64_t)key ^ (uint64_t)key >> 32) * 0x9e3779b97f4a7c15U;
  return (spread ^ spread >> 29) * 0xbf58476d1ce4e5b9U;
}

// Makes one tree at `place` of two, of which the first has the lower keys.
static void join(carom_relation_link *links, int32_t *place, int32_t trees[2]) {
  while (trees[0] && trees[1]) {
    const bool side = rank_of(links[trees[1]].key) > rank_of(links[trees[0]].key);
    *place = trees[side];
    place = &links[*place].sides[!side];
    trees[side] = *place;
  }
  *place = trees[0] | trees[1];
}

// Shares a tree out between the two sides of `top`.
static void split(carom_relation_link *links, int32_t tree, carom_relation_link *top) {
  int32_t *ends[] = {&top->sides[0], &top->sides[1]};
  while (tree) {
    const bool side = links[tree].key > top->key;
    *ends[side] = tree;
    ends[side] = &links[tree].sides[!side];
    tree = *ends[side];
  }
  *ends[0] = *ends[1] = 0;
}

// Takes the relation out of the body's tree if it is there, and otherwise puts it in.
static void toggle(carom_world *world, int32_t body, const carom_relation *relation) {
  carom_relations *all = &world->relations;
  carom_relation_link *links = all->links.items;
  const int64_t key = key_of(relation, body);
  const uint64_t rank = rank_of(key);
  int32_t *place = &world->records[body].relations;
  while (*place && rank_of(links[*place].key) > rank) place = &links[*place].sides[key > links[*place].key];
  const int32_t old = *place;
  const bool is_there = old && links[old].key == key;
  if (relation->kind != RELATION_IGNORES) world->records[body].watched += is_there ? -1 : 1;
  if (is_there) {
    join(links, place, links[old].sides);
    links[old].sides[0] = all->free_link;
    all->free_link = old;
    return;
  }
  *place = all->free_link ? all->free_link : ++all->links.count;
  carom_relation_link *link = &links[*place];
  if (all->free_link) all->free_link = link->sides[0];
  link->key = key;
  link->relation = *relation;
  split(links, old, link);
  if (relation->kind == RELATION_IGNORES) world->cores[body].flags |= BODY_MAY_IGNORE;
}

// Links are freed in twos and never given back, so going through earlier states needs no memory.
bool carom_toggle_relation(carom_world *world, const carom_relation *relation) {
  carom_relations *all = &world->relations;
  if (!all->free_link && !carom_find_relation(world, relation) &&
      !CAROM_RESERVE(all->links, all->links.count + 3))
    return false;
  toggle(world, relation->a, relation);
  toggle(world, relation->b, relation);
  return true;
}

bool carom_report_relation(carom_world *world, carom_relation relation, carom_event details) {
  const carom_relation *open = carom_find_relation(world, &relation);
  if (open) relation = *open;
  if (relation.kind == RELATION_SENSES) {
    details.type = open ? CAROM_LEAVE : CAROM_ENTER;
    details.tile = relation.tile;
  } else {
    details.type = open ? CAROM_UNTOUCH : CAROM_TOUCH;
  }
  if (details.type != CAROM_TOUCH) details.part = -1;
  details.a = body_handle(world, relation.a);
  details.b = body_handle(world, relation.b);
  return CAROM_RESERVE(world->events.queue, world->events.queue.count + 1) &&
         carom_toggle_relation(world, &relation) && CAROM_PUSH(world->events.queue, details);
}

// False for an event that changes none.
static bool relation_of(const carom_event *event, carom_relation *out) {
  *out = (carom_relation){(int32_t)(uint32_t)event->a, (int32_t)(uint32_t)event->b, .kind = RELATION_TOUCHES};
  if (event->type > CAROM_LEAVE) return event->type == CAROM_TOUCH || event->type == CAROM_UNTOUCH;
  out->kind = RELATION_SENSES;
  out->tile = event->tile;
  return true;
}

int64_t carom_event_key(const carom_event *event) {
  carom_relation relation;
  return relation_of(event, &relation) ? key_of(&relation, relation.a) : -1;
}

void carom_take_back_events(carom_world *world, int32_t count) {
  for (carom_relation relation; world->events.queue.count > count;)
    if (relation_of(&world->events.queue.items[--world->events.queue.count], &relation))
      carom_toggle_relation(world, &relation);
}
