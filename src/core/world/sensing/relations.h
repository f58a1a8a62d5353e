// What holds between two bodies: one is in the other's sensor, touches it, or ignores it. Each change to the
// first two queues its event, so the two cannot fall out of step.
#ifndef CAROM_WORLD_SENSING_RELATIONS_H
#define CAROM_WORLD_SENSING_RELATIONS_H

#include "core/base/memory.h"

// The numbers are stored in snapshots.
typedef enum carom_relation_kind { RELATION_SENSES, RELATION_TOUCHES, RELATION_IGNORES } carom_relation_kind;

typedef struct carom_relation {
  int32_t a, b; // the sensor, the reporter or the lower index comes first
  carom_relation_kind kind;
  carom_tile tile; // for a sensor that tells its tiles apart
} carom_relation;

// A node in the tree of one body's relations.
typedef struct carom_relation_link {
  int64_t key;
  int32_t sides[2]; // the trees of lower and of higher keys, or 0
  carom_relation relation;
} carom_relation_link;

// All zero is an empty one.
typedef struct carom_relations {
  CAROM_ARRAY(carom_relation_link) links; // counted from 1
  int32_t free_link;                      // the first of a list through `sides[0]`, or 0
} carom_relations;

// Goes through the relations of `body`, which may change meanwhile. Those with one body come together.
typedef struct carom_relation_cursor {
  int64_t key, least;
  int32_t body;
  carom_relation at;
} carom_relation_cursor;

// With `other`, or with any body if that is -1.
carom_relation_cursor carom_relations_of(int32_t body, int32_t other);
bool carom_next_relation(const carom_world *world, carom_relation_cursor *cursor);

// The stored one that differs at most in the id of its tile, or NULL. It lasts until a relation is added.
const carom_relation *carom_find_relation(const carom_world *world, const carom_relation *like);
bool carom_ignores(const carom_world *world, int32_t i, int32_t j);

// Adds it if it is not there, and otherwise removes it, with no event. False if there is no memory to add it.
bool carom_toggle_relation(carom_world *world, const carom_relation *relation);
// The same, with its event, of which `details` gives all but the type and the bodies.
bool carom_report_relation(carom_world *world, carom_relation relation, carom_event details);

// Equal for events of one relation, if their bodies are. It is -1 for an event of none.
int64_t carom_event_key(const carom_event *event);
// Undoes all but the first `count` events in the queue.
void carom_take_back_events(carom_world *world, int32_t count);

#endif
