// The test harness. TEST(a_sentence) { ... } registers itself; a failed check ends that test.
#ifndef CAROM_TESTS_CHECK_H
#define CAROM_TESTS_CHECK_H

#include "carom.h"

typedef struct test_case {
  const char *name, *file;
  void (*run)(void);
  void (*run_trial)(int32_t trial); // in place of `run`
  int32_t quick, thorough;
  struct test_case *next;
} test_case;

void register_test(test_case *test);

#define REGISTER_TEST(name, ...)                                                                             \
  __attribute__((constructor)) static void register_##name(void) {                                           \
    static test_case test = {#name, __FILE__, __VA_ARGS__};                                                  \
    register_test(&test);                                                                                    \
  }

#define TEST(name)                                                                                           \
  static void name(void);                                                                                    \
  REGISTER_TEST(name, .run = (name))                                                                         \
  static void name(void)

// A test that is run for each `trial` from 0 to its trial_count. Each trial has a seed of its own and is
// cleaned up after, so that it can be run alone, and a failure ends only that trial.
#define TRIALS(name, quick_count, thorough_count)                                                            \
  static void name(int32_t trial);                                                                           \
  REGISTER_TEST(name, .run_trial = (name), .quick = (quick_count), .thorough = (thorough_count))             \
  static void name(__attribute__((unused)) int32_t trial)

__attribute__((format(printf, 3, 4))) _Noreturn void fail_test(const char *file, int line, const char *format,
                                                               ...);
void check_near(const char *file, int line, const char *text, double actual, double expected, double error);
void check_status(const char *file, int line, const char *text, carom_status actual, carom_status expected);

#define FAIL(...) fail_test(__FILE__, __LINE__, __VA_ARGS__)
#define CHECK(condition) ((condition) ? (void)0 : FAIL("%s", #condition))
#define CHECK_NEAR(actual, expected, error)                                                                  \
  check_near(__FILE__, __LINE__, #actual, (double)(actual), (double)(expected), error)
#define CHECK_EQUAL(actual, expected) CHECK_NEAR(actual, expected, 0)
#define CHECK_VEC(actual, expected_x, expected_y, error)                                                     \
  (CHECK_NEAR((actual).x, expected_x, error), CHECK_NEAR((actual).y, expected_y, error))
#define CHECK_STATUS(call, expected) check_status(__FILE__, __LINE__, #call, call, expected)
#define CHECK_OK(call) CHECK_STATUS(call, CAROM_OK)

// Shown with any failure from here on in this test: say which trial is running.
__attribute__((format(printf, 1, 2))) void describe_trial(const char *format, ...);

// `thorough` if CAROM_LONG is set in the environment, as `make soak` does, and `quick` otherwise.
int trial_count(int quick, int thorough);

// Each test starts from the same seed, which is CAROM_SEED if that is set.
void seed_random(uint64_t seed);
double random_between(double low, double high);
int random_int(int low, int high); // both ends included

// Calls `cleanup(thing)` when the test ends. A test fails if it leaves any of the core's memory behind.
void defer(void (*cleanup)(void *), void *thing);
// Cleans up now, for loops that make many things.
void run_deferred(void);
// Defers the destruction of a world, and returns it.
carom_world *keep_world(carom_world *world);

#endif
