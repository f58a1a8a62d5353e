#include "core/base/box.h"
#include "core/base/bytes.h"
#include "core/base/exact.h"
#include "core/base/sort.h"
#include "core/base/transform.h"
#include "support/check.h"

#include <string.h>

TEST(own_maths_agrees_with_the_c_library) {
  for (int i = 0; i < trial_count(20000, 5000000); i++) {
    const double size = pow(10, random_between(-3, 9));
    const double x = random_between(-size, size), y = random_between(-size, size);
    const double power = random_between(-700, 700) / (i % 2 ? 1 : 1000), value = exp(power);
    describe_trial("x %.17g, y %.17g, power %.17g", x, y, power);
    CHECK_NEAR(carom_sin(x), sin(x), 4e-16);
    CHECK_NEAR(carom_cos(x), cos(x), 4e-16);
    CHECK_NEAR(carom_atan2(y, x), atan2(y, x), 9e-16);
    CHECK_NEAR(carom_exp(power), value, 5e-16 * value);
    CHECK_NEAR(carom_log(value), log(value), 5e-16 * fabs(log(value)));
  }
}

TEST(right_angles_are_exact) {
  const double sines[] = {0, 1, 0, -1};
  for (int quarters = -40; quarters <= 40; quarters++) {
    CHECK_EQUAL(carom_sin(quarters * CAROM_PI / 2), sines[quarters & 3]);
    CHECK_EQUAL(carom_cos(quarters * 90 * CAROM_PI / 180), sines[(quarters + 1) & 3]);
  }
  CHECK_EQUAL(carom_atan2(0, 2), 0);
  CHECK_EQUAL(carom_atan2(2, 0), CAROM_PI / 2);
  CHECK_EQUAL(carom_atan2(2, -0.0), CAROM_PI / 2);
  CHECK_EQUAL(carom_atan2(0, -2), CAROM_PI);
  CHECK_EQUAL(carom_atan2(-2, 0), -CAROM_PI / 2);
  CHECK_EQUAL(carom_atan2(3, 3), CAROM_PI / 4);
}

TEST(own_maths_handles_the_ends_of_its_range) {
  CHECK_EQUAL(carom_sin(1e-300), 1e-300);
  CHECK(isnan(carom_sin(INFINITY)) && isnan(carom_atan2(NAN, 1)) && isnan(carom_exp(NAN)));
  CHECK(isnan(carom_log(-1)));
  CHECK_EQUAL(carom_exp(0), 1);
  CHECK_EQUAL(carom_exp(-1e9), 0);
  CHECK_EQUAL(carom_exp(1e9), INFINITY);
  CHECK_EQUAL(carom_log(1), 0);
  CHECK_EQUAL(carom_log(0), -INFINITY);
  CHECK_EQUAL(carom_log(INFINITY), INFINITY);
  CHECK_NEAR(carom_log(5e-324), log(5e-324), 2e-13);
  CHECK_NEAR(carom_log(1.7e308), log(1.7e308), 2e-13);
}

TEST(a_turn_is_exact_where_rounding_would_hide_it) {
  for (int i = -8; i <= 8; i++)
    for (int j = -8; j <= 8; j++) {
      const carom_vec near_line = vec(0.75 + i * 0x1p-53, 0.75 + j * 0x1p-53);
      CHECK_EQUAL(carom_turn(near_line, vec(12, 12), vec(24, 24)), (j > i) - (j < i));
    }
}

static carom_transform random_transform(void) {
  return (carom_transform){vec(random_between(-9, 9), random_between(-9, 9)),
                           carom_rotation(random_between(-7, 7)), random_between(0.5, 2),
                           random_int(0, 1) ? 1 : -1};
}

TEST(transforms_compose_and_invert) {
  for (int i = 0; i < 200; i++) {
    const carom_transform outer = random_transform(), inner = random_transform();
    const carom_transform both = carom_compose(&outer, &inner), back = carom_invert(&both);
    const carom_vec moved = transform_point(&outer, transform_point(&inner, vec(3, 5)));
    CHECK_VEC(transform_point(&both, vec(3, 5)), moved.x, moved.y, 1e-13);
    CHECK_VEC(transform_point(&back, moved), 3, 5, 1e-13);
    CHECK_NEAR(carom_transform_box(&both, box_at(vec(3, 5))).left, moved.x, 1e-13);
  }
}

TEST(bytes_read_back_as_they_were_written_and_no_further) {
  carom_writer writer = {0};
  carom_bytes bytes;
  carom_write_varint(&writer, 300);
  carom_write_varint(&writer, UINT64_MAX);
  carom_write_double(&writer, 0.1);
  CHECK_OK(carom_write_finish(&writer, &bytes));
  defer(carom_free, bytes.data);
  CHECK(bytes.size == 20 && bytes.data[0] == 0xac && bytes.data[1] == 2);
  carom_reader reader = {bytes.data, bytes.size, false}, strict = reader;
  CHECK_EQUAL(carom_read_varint(&reader, 300), 300);
  CHECK(carom_read_varint(&reader, UINT64_MAX) == UINT64_MAX);
  double number;
  memcpy(&number, carom_read_bytes(&reader, sizeof number), sizeof number);
  CHECK_EQUAL(number, 0.1);
  CHECK(!reader.failed && !carom_read_bytes(&reader, 1) && reader.failed);
  CHECK(carom_read_varint(&strict, 299) == 0 && strict.failed);
}

TEST(sorting_puts_any_number_of_items_in_order) {
  for (int count = 0; count < 40; count++) {
    int32_t items[40], balance = 0;
    for (int i = 0; i < count; i++) balance += items[i] = random_int(0, 20);
    carom_sort(items, count, NULL, NULL);
    for (int i = 0; i < count; i++) {
      CHECK(i == 0 || items[i - 1] <= items[i]);
      balance -= items[i];
    }
    CHECK_EQUAL(balance, 0);
  }
}

TEST(every_status_has_a_name_and_a_text) {
  CHECK(strcmp(carom_status_name(CAROM_LIMIT), "LIMIT") == 0);
  CHECK(strstr(carom_status_text(CAROM_OBSTACLE_ONLY), "only be obstacles"));
  CHECK(strcmp(carom_status_name((carom_status)99), "UNKNOWN") == 0);
}
