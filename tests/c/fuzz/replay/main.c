// Gives a fuzz target the empty input and then each file named, with no need for libFuzzer.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static int replay(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) return 0;
  long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  // An exact fit, so that the sanitizer sees any read past the end.
  uint8_t *data = size < 0 ? NULL : malloc(size ? size : 1);
  int loaded = data && fseek(file, 0, SEEK_SET) == 0 && fread(data, 1, size, file) == (size_t)size;
  fclose(file);
  if (loaded) LLVMFuzzerTestOneInput(data, size);
  free(data);
  return loaded;
}

int main(int argc, char **argv) {
  LLVMFuzzerTestOneInput((const uint8_t *)"", 0);
  for (int i = 1; i < argc; i++) {
    if (replay(argv[i])) continue;
    fprintf(stderr, "Cannot read %s\n", argv[i]);
    return 1;
  }
  printf("%s: %d kept inputs passed\n", argv[0], argc - 1);
  return 0;
}
