// Random scripts of every public call.
#include "core/base/memory.h"
#include "script/script.h"
#include "support/check.h"

static void fill_at_random(uint8_t *bytes, size_t size) {
  for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)random_int(0, 255);
}

TRIALS(a_world_restored_after_every_call_answers_as_one_that_is_left_alone, 15, 2000) {
  static uint8_t bytes[4000];
  fill_at_random(bytes, sizeof bytes);
  run_twins(bytes, sizeof bytes);
}

#define SHORT_SCRIPT 400

typedef struct outcome {
  uint64_t hash_before;
  carom_status status;
} outcome;

// Gives the hash of all answers and of the world at the end.
static uint64_t finish_script(script *s) {
  const uint64_t digest = carom_hash_mix(s->digest, hash_of(s->world));
  end_script(s);
  CHECK_EQUAL(carom_live_allocations, 0);
  return digest;
}

// Makes one allocation of the script fail, and then repeats that call. False if there are not that many.
static bool run_with_failure(const uint8_t *bytes, int64_t allocation, const outcome *expected,
                             uint64_t expected_digest) {
  static script s;
  start_script(&s, bytes, SHORT_SCRIPT);
  int64_t left = allocation;
  for (int call = 0; s.in.left; call++) {
    const input start = s.in;
    const uint64_t digest = s.digest;
    carom_allocations_until_failure = left;
    carom_status status = run_call(&s);
    const bool ran_out = left >= 0 && carom_allocations_until_failure < 0;
    left = carom_allocations_until_failure;
    carom_allocations_until_failure = -1;
    describe_trial("allocation %d, call %d of kind %d", (int)allocation, call, *start.at % 32);
    // A call may also do without the memory, if that changes none of its answers.
    if (ran_out && status == CAROM_OUT_OF_MEMORY) {
      CHECK(hash_of(s.world) == expected[call].hash_before);
      s.in = start;
      s.digest = digest;
      status = run_call(&s);
    }
    CHECK_STATUS(status, expected[call].status);
  }
  CHECK(finish_script(&s) == expected_digest);
  return left < 0;
}

TRIALS(an_allocation_that_fails_at_any_point_is_reported_and_changes_nothing, 12, 600) {
  static script s;
  uint8_t bytes[SHORT_SCRIPT];
  static outcome expected[SHORT_SCRIPT];
  fill_at_random(bytes, sizeof bytes);
  start_script(&s, bytes, sizeof bytes);
  for (int call = 0; s.in.left; call++) {
    expected[call].hash_before = hash_of(s.world);
    expected[call].status = run_call(&s);
  }
  const uint64_t digest = finish_script(&s);
  int64_t allocation = 0;
  while (run_with_failure(bytes, allocation, expected, digest)) allocation++;
  CHECK(allocation > 0);
}
