// The fast path for upright boxes, against the general path.
#include "core/character/boxes.h"
#include "core/character/move.h"
#include "core/world/world.h"
#include "support/level.h"

typedef struct outcome {
  carom_vec position;
  carom_hit hits[4];
  carom_note notes[4];
  int32_t hit_count, note_count;
} outcome;

// A leg no longer than `error` is rounding, which one path may have and the other not.
static bool try_path(bool fast, int32_t index, carom_vec delta, double error, outcome *out) {
  CHECK_OK(carom_events_prepare(level));
  carom_journal_open(level);
  level->hits.count = 0;
  const bool done =
      fast ? carom_slide_box(level, index, delta, true) : !carom_move_shape(level, index, delta, CAROM_SLIDE);
  *out = (outcome){level->cores[index].position, .hit_count = level->hits.count};
  CHECK(out->hit_count <= 4 && level->events.notes.count - level->journal.first_note <= 4);
  for (int32_t i = 0; i < out->hit_count; i++) out->hits[i] = level->hits.items[i];
  for (int32_t i = level->journal.first_note; i < level->events.notes.count; i++) {
    const carom_note *note = &level->events.notes.items[i];
    if (vec_manhattan(vec_sub(note->leg.to, note->leg.from)) > error) out->notes[out->note_count++] = *note;
  }
  carom_journal_undo(level);
  return done;
}

static double random_length(double low, double high, double grain) {
  const double length = random_between(low, high);
  return grain > 0 ? ceil(length / grain) * grain : length;
}

static void build_rooms(double shift, double grain) {
  char picture[12 * 13 + 1] = {0};
  for (int32_t i = 0; i < 12 * 13; i++) {
    const int32_t column = i % 13, row = i / 13;
    picture[i] = column == 12 ? '|' : column % 11 == 0 || row % 11 == 0 || !random_int(0, 6) ? '#' : '.';
  }
  put(tiles_from(picture, random_length(12, 16, grain)), .x = shift, .y = -shift);
  for (int32_t i = 0; i < 6; i++) {
    put(rect_between(0, 0, random_length(1, 30, grain), random_length(1, 30, grain)),
        .x = shift + random_length(0, 150, grain), .y = random_length(0, 150, grain) - shift);
  }
  put(point_shape(), .x = -5000, .sensor = true);
}

static void check_same(const outcome *fast, const outcome *general, double exact, double rounding,
                       double length) {
  CHECK_VEC(fast->position, general->position.x, general->position.y, exact);
  CHECK_EQUAL(fast->hit_count, general->hit_count);
  for (int32_t i = 0; i < fast->hit_count; i++) {
    const carom_hit *a = &fast->hits[i], *b = &general->hits[i];
    CHECK_NEAR(a->time * length, b->time * length, 1000 * rounding);
    CHECK_VEC(a->normal, b->normal.x, b->normal.y, 0);
    CHECK(a->body == b->body && a->tile.column == b->tile.column && a->tile.row == b->tile.row &&
          a->tile.id == b->tile.id);
    CHECK_VEC(a->point, b->point.x, b->point.y, 1000 * rounding);
  }
  CHECK_EQUAL(fast->note_count, general->note_count);
  for (int32_t i = 0; i < fast->note_count; i++)
    CHECK_VEC(fast->notes[i].leg.to, general->notes[i].leg.to.x, general->notes[i].leg.to.y, 1000 * rounding);
}

// Positions agree to the bit where the faces are on multiples of 1/256, and otherwise within rounding.
TEST(the_fast_path_for_boxes_gives_the_same_results_as_the_general_one) {
  const double grains[] = {2, 1.0 / 256, 0}, shifts[] = {0, 0, 1e6, -9e8};
  int32_t moves = 0, fast_moves = 0, hits = 0;
  for (int32_t trial = 0; trial < trial_count(60, 6000); trial++) {
    const double grain = grains[trial % 3], shift = shifts[trial % 4],
                 rounding = (fabs(shift) + 200) * 0x1p-51;
    new_level();
    build_rooms(shift, grain);
    const carom_body body = put(box(random_length(2, 16, 2 * grain), random_length(2, 16, 2 * grain)),
                                .x = shift + 80, .y = 80 - shift);
    carom_vec delta = {0, 0};
    for (int32_t i = 0; i < 300; i++, moves++) {
      describe_trial("trial %d, move %d", trial, i);
      const double speed = random_int(0, 5) ? 4 : 40, step = trial % 5 ? grain : 0;
      if (i % 5 == 0)
        delta = vec(random_length(-speed, speed, step),
                    random_int(0, 5) ? random_length(-speed, speed, step) : 0);
      const double error = grain > 0 ? 0 : rounding;
      outcome fast, general;
      if (try_path(true, (int32_t)body, delta, error, &fast)) {
        CHECK(try_path(false, (int32_t)body, delta, error, &general));
        check_same(&fast, &general, error, rounding, vec_length(delta));
        fast_moves++;
        hits += fast.hit_count;
      }
      move(body, delta.x, delta.y);
    }
    run_deferred();
  }
  CHECK(fast_moves > moves * 0.8 && hits > moves / 10);
}
