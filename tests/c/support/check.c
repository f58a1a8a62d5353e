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
static jmp_buf *on_failure;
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
  longjmp(*on_failure, 1);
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

static bool passes_trial(void (*run)(int32_t), int32_t number) {
  jmp_buf trial_end;
  on_failure = &trial_end;
  if (setjmp(trial_end)) return false;
  run(number);
  return true;
}

void run_trials(void (*run)(int32_t), int32_t count) {
  const uint64_t seed = (uint64_t)random_int(0, 1 << 30) << 20;
  char *range = getenv("CAROM_TRIALS");
  const int32_t first = range ? (int32_t)strtol(range, &range, 10) : 0;
  const int32_t last = !range ? count - 1 : *range == '-' ? (int32_t)strtol(range + 1, NULL, 10) : first;
  jmp_buf *test_end = on_failure;
  int failed = 0;
  for (int32_t number = first; number <= last; number++) {
    seed_random(seed + (uint64_t)number);
    failed += !passes_trial(run, number);
    on_failure = test_end;
    run_deferred();
  }
  *trial = 0;
  if (failed) FAIL("%d of %d trials failed", failed, last - first + 1);
}

static bool passes(const test_case *test) {
  const char *seed = getenv("CAROM_SEED");
  const int64_t allocations = carom_live_allocations;
  seed_random(seed ? strtoull(seed, NULL, 10) : 1);
  *trial = 0;
  jmp_buf test_end;
  on_failure = &test_end;
  if (setjmp(test_end)) return false;
  test->run();
  run_deferred();
  CHECK_EQUAL(carom_live_allocations, allocations);
  return true;
}

// An argument picks the tests whose name or file contains it.
int main(int argc, char **argv) {
  int passed = 0, failed = 0;
  (void)setvbuf(stdout, NULL, _IOLBF, 0);
  for (const test_case *test = first_test; test; test = test->next) {
    if (argc > 1 && !strstr(test->name, argv[1]) && !strstr(test->file, argv[1])) continue;
    if (passes(test)) {
      passed++;
    } else {
      printf("FAILED: %s\n", test->name);
      failed++;
    }
    carom_allocations_until_failure = -1;
    run_deferred();
  }
  printf("%d passed, %d failed\n", passed, failed);
  return failed || !passed;
}
