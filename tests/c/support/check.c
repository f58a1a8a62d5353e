#include "support/check.h"

#include "core/base/memory.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct deferred {
  void (*cleanup)(void *);
  void *thing;
  struct deferred *next;
} deferred;

static test_case *first_test, **last_test = &first_test;
static deferred *cleanups;
static jmp_buf on_failure;
static char trial[400];
static uint64_t random_state;

void register_test(test_case *test) {
  *last_test = test;
  last_test = &test->next;
}

void fail_test(const char *file, int line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  printf("%s:%d: ", file, line);
  vprintf(format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized): it is started above
  va_end(arguments);
  printf("\n%s%s", trial, *trial ? "\n" : "");
  longjmp(on_failure, 1);
}

void check_near(const char *file, int line, const char *text, double actual, double expected, double error) {
  if (actual == expected || fabs(actual - expected) <= error) return;
  fail_test(file, line, "%s is %.17g, expected %.17g within %g", text, actual, expected, error);
}

void check_status(const char *file, int line, const char *text, carom_status actual, carom_status expected) {
  if (actual == expected) return;
  fail_test(file, line, "%s gave %s, expected %s", text, carom_status_name(actual),
            carom_status_name(expected));
}

void describe_trial(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(trial, sizeof trial, format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized)
  va_end(arguments);
}

int trial_count(int quick, int thorough) { return getenv("CAROM_LONG") ? thorough : quick; }

void seed_random(uint64_t seed) { random_state = seed; }

double random_between(double low, double high) {
  uint64_t bits = random_state += 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return low + (high - low) * ((double)((bits ^ (bits >> 31)) >> 11) * 0x1p-53);
}

int random_int(int low, int high) { return (int)floor(random_between(low, high + 1.0)); }

void defer(void (*cleanup)(void *), void *thing) {
  deferred *entry = malloc(sizeof *entry);
  if (!entry) abort();
  *entry = (deferred){cleanup, thing, cleanups};
  cleanups = entry;
}

void run_deferred(void) {
  while (cleanups) {
    deferred *entry = cleanups;
    cleanups = entry->next;
    entry->cleanup(entry->thing);
    free(entry);
  }
}

static void destroy_world(void *world) { carom_world_destroy(world); }

carom_world *keep_world(carom_world *world) {
  defer(destroy_world, world);
  return world;
}

static void seed_test(void) {
  const char *seed = getenv("CAROM_SEED");
  seed_random(seed ? strtoull(seed, NULL, 10) : 1);
}

static bool passes(const test_case *test, int32_t number) {
  const int64_t allocations = carom_live_allocations;
  seed_test();
  *trial = 0;
  if (setjmp(on_failure)) return false;
  if (test->run) {
    test->run();
  } else {
    seed_random(((uint64_t)random_int(0, 1 << 30) << 20) + (uint64_t)number);
    test->run_trial(number);
  }
  run_deferred();
  CHECK_EQUAL(carom_live_allocations, allocations);
  return true;
}

// Reads a variable that holds one number, or two with a sign between them. One stands for both.
static void read_pair(const char *name, int32_t *first, int32_t *second) {
  char *text = getenv(name);
  if (!text) return;
  *first = (int32_t)strtol(text, &text, 10);
  *second = *text ? (int32_t)strtol(text + 1, NULL, 10) : *first;
}

// With CAROM_SHARD=2/8, tests and trials are dealt in turn to eight shards, and only the second is run.
static bool is_in_shard(void) {
  static int32_t dealt;
  int32_t shard = 1, shards = 1;
  read_pair("CAROM_SHARD", &shard, &shards);
  return shards < 1 || dealt++ % shards == shard - 1;
}

// Adds the test to one of the counts, unless none of it is in this shard.
static void run_test(const test_case *test, int *passed, int *failed) {
  int32_t first = 0, last = test->run ? 0 : trial_count(test->quick, test->thorough) - 1;
  if (!test->run) read_pair("CAROM_TRIALS", &first, &last);
  bool ran = false, has_failed = false;
  for (int32_t number = first; number <= last; number++) {
    if (!is_in_shard()) continue;
    ran = true;
    if (!passes(test, number)) {
      has_failed = true;
      printf("FAILED: %s", test->name);
      if (!test->run) printf(", trial %d", number);
      printf("\n");
    }
    carom_allocations_until_failure = -1;
    run_deferred();
  }
  *(has_failed ? failed : passed) += ran;
}

// An argument picks the tests whose name or file contains it.
int main(int argc, char **argv) {
  int picked = 0, passed = 0, failed = 0;
  (void)setvbuf(stdout, NULL, _IOLBF, 0);
  for (const test_case *test = first_test; test; test = test->next) {
    if (argc > 1 && !strstr(test->name, argv[1]) && !strstr(test->file, argv[1])) continue;
    picked++;
    run_test(test, &passed, &failed);
  }
  printf("%d passed, %d failed\n", passed, failed);
  return failed || !picked;
}
