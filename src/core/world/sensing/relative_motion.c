// A game moves its bodies one after another, but means them to move at once. So if both have moved, each
// trail is spread over the whole frame. Otherwise each leg is tested against the other body as it was at that
// call.
#include "core/world/sensing/relative_motion.h"

#include "core/base/tolerances.h"
#include "core/world/sensing/crossing.h"

// One body's entries, oldest first.
typedef struct trail {
  carom_timed_entry *next; // the first leg that is not yet judged, or `end`
  carom_timed_entry *first, *end;
  carom_trail_entry present;
  uint64_t arrival; // the last call before it came to where its legs start
} trail;

static void skip_changes(trail *own) {
  while (own->next < own->end && own->next->entry->kind != TRAIL_LEG) own->next++;
}

static bool read_trail(carom_world *world, int32_t body, int side, trail *out) {
  const carom_trail_entry *entries = world->trails.entries.items;
  int32_t count = 0;
  for (int32_t at = world->records[body].trail; at; at = entries[at - 1].previous) count++;
  if (!CAROM_RESERVE(world->sensors.timed[side], count + 1)) return false;
  carom_timed_entry *items = world->sensors.timed[side].items;
  *out = (trail){items, items, items + count, carom_present_entry(world, body), 0};
  for (int32_t at = world->records[body].trail; at; at = entries[at - 1].previous)
    items[--count].entry = &entries[at - 1];
  skip_changes(out);
  for (const carom_timed_entry *change = items; change < out->next; change++)
    if (change->entry->kind >= TRAIL_TELEPORT) out->arrival = change->entry->call;
  return true;
}

static carom_traveller standing(const carom_trail_entry *state) {
  return (carom_traveller){state, state->leg.from, .angle = state->leg.angle};
}

// Judges the next leg of one side, while the other stands.
static bool cross_alone(carom_crossing_job *job, trail trails[2], int side) {
  const carom_trail_entry *leg = trails[side].next++->entry;
  skip_changes(&trails[side]);
  trail *other = &trails[!side];
  while (other->first < other->end && other->first->entry->call < leg->call) other->first++;
  const carom_trail_entry *state = other->first < other->end ? other->first->entry : &other->present;
  if (state->kind == TRAIL_START || leg->leg.cause == CAUSE_HOLDING_BACK) return true;
  job->sides[!side] = standing(state);
  job->sides[side] = standing(leg);
  job->sides[side].parts[0] = (carom_leg_part){leg, 0, 1};
  return carom_cross(job);
}

static double length_of(const carom_trail_entry *entry) {
  const carom_leg *leg = &entry->leg;
  const double radius = min_of(carom_entry_radius(entry), CAROM_MAX_NUMBER);
  return vec_length(vec_sub(leg->to, leg->from)) + fabs(leg->turn) * radius + CAROM_TINY;
}

// The legs of one cause share the frame. Each move gets a share by its length, and its legs keep their
// timing.
static void spread_cause(const trail *own, carom_cause cause) {
  double total = 0;
  carom_timed_entry *move = NULL;
  const carom_trail_entry *before = NULL;
  for (carom_timed_entry *at = own->next; at < own->end; at++) {
    const carom_trail_entry *entry = at->entry;
    if (entry->leg.cause != cause) continue;
    if (!before || entry->call != before->call || entry->leg.since < before->leg.until) move = at;
    at->move_length = 0;
    at->starts_move = move == at;
    move->move_length += length_of(entry);
    total += length_of(entry);
    before = entry;
  }
  double start = 0, length = 0;
  for (carom_timed_entry *at = own->next; at < own->end; at++) {
    if (at->entry->leg.cause != cause) continue;
    if (at->starts_move) start += length, length = at->move_length;
    at->since = (start + length * at->entry->leg.since) / total;
    at->until = (start + length * at->entry->leg.until) / total;
  }
}

// Drops the changes, which show as gaps between legs, and gives each leg its times in the frame.
static void spread(trail *own) {
  carom_timed_entry *kept = own->next;
  double total = 0, done = 0;
  for (const carom_timed_entry *at = own->next; at < own->end; at++) {
    if (at->entry->kind != TRAIL_LEG) continue;
    total += length_of(at->entry);
    *kept++ = *at;
  }
  own->end = kept;
  for (int cause = 0; cause < CAUSE_COUNT; cause++) spread_cause(own, (carom_cause)cause);
  for (carom_timed_entry *at = own->next; at + 1 < own->end; at++) {
    done += length_of(at->entry);
    at->gap_time = at->entry->leg.cause == at[1].entry->leg.cause ? at->until : done / total;
  }
  own->end[-1].gap_time = INFINITY;
}

// Goes along a trail that is spread over the frame.
typedef struct playback {
  const carom_timed_entry *legs[CAUSE_COUNT]; // the one in hand of each cause, or `end`
  const carom_timed_entry *gap, *end;         // the leg that the next gap follows
  carom_traveller *side;
} playback;

static void take_leg(playback *play, int cause, const carom_timed_entry *from) {
  while (from < play->end && (int)from->entry->leg.cause != cause) from++;
  play->legs[cause] = from;
  play->side->parts[cause] = (carom_leg_part){from < play->end ? from->entry : NULL, 0, 0};
}

// The next time at which a leg starts or ends, or a gap is crossed.
static double next_bend(const playback *play, double now) {
  double next = play->gap->gap_time;
  for (int cause = 0; cause < CAUSE_COUNT; cause++) {
    const carom_timed_entry *leg = play->legs[cause];
    if (leg < play->end) next = min_of(next, leg->since > now ? leg->since : leg->until);
  }
  return next;
}

static void extend_parts(const playback *play, double time) {
  for (int cause = 0; cause < CAUSE_COUNT; cause++) {
    const carom_timed_entry *leg = play->legs[cause];
    if (leg == play->end || time < leg->since) continue;
    play->side->parts[cause].to = time >= leg->until ? 1 : (time - leg->since) / (leg->until - leg->since);
  }
}

static void finish_parts(playback *play, double time) {
  carom_traveller *side = play->side;
  for (int cause = 0; cause < CAUSE_COUNT; cause++) {
    carom_leg_part *part = &side->parts[cause];
    if ((part->from = part->to) < 1) continue;
    side->position = vec_add(side->position, vec_sub(part->entry->leg.to, part->entry->leg.from));
    side->angle += part->entry->leg.turn;
    take_leg(play, cause, play->legs[cause] + 1);
  }
  if (play->gap->gap_time > time) return;
  const carom_leg *before = &play->gap++->entry->leg;
  side->state = play->gap->entry;
  side->position = vec_add(side->position, vec_sub(side->state->leg.from, before->to));
  side->angle += side->state->leg.angle - (before->angle + before->turn);
}

static bool cross_together(carom_crossing_job *job, trail trails[2]) {
  playback plays[2];
  job->slack = CAROM_FLUSH;
  for (int i = 0; i < 2; i++) {
    spread(&trails[i]);
    job->sides[i] = standing(trails[i].next->entry);
    plays[i] = (playback){.gap = trails[i].next, .end = trails[i].end, .side = &job->sides[i]};
    for (int cause = 0; cause < CAUSE_COUNT; cause++) take_leg(&plays[i], cause, trails[i].next);
  }
  for (double now = 0;;) {
    now = max_of(now, min_of(next_bend(&plays[0], now), next_bend(&plays[1], now)));
    if (isinf(now)) return true;
    for (int i = 0; i < 2; i++) extend_parts(&plays[i], now);
    if (!carom_cross(job)) return false;
    for (int i = 0; i < 2; i++) finish_parts(&plays[i], now);
  }
}

bool carom_compare_trails(carom_world *world, int32_t sensor, int32_t body) {
  trail trails[2];
  if (!read_trail(world, sensor, 0, &trails[0]) || !read_trail(world, body, 1, &trails[1])) return false;
  carom_crossing_job job = {.world = world};
  // A body that was put in its place does not meet what had gone by before that.
  for (int side = 0; side < 2; side++) {
    const trail *own = &trails[side], *other = &trails[!side];
    while (own->next < own->end && own->next->entry->call <= other->arrival)
      if (!cross_alone(&job, trails, side)) return false;
  }
  if (trails[0].next < trails[0].end && trails[1].next < trails[1].end) return cross_together(&job, trails);
  for (int side = 0; side < 2; side++)
    while (trails[side].next < trails[side].end)
      if (!cross_alone(&job, trails, side)) return false;
  return true;
}
