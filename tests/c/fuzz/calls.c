// Any sequence of public calls, with any numbers.
#include "script/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  run_twins(data, size < 2048 ? size : 2048);
  return 0;
}
