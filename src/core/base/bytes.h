// Little-endian encoding and hashing, the same on every machine. A failure sticks, so check once at the end.
#ifndef CAROM_BASE_BYTES_H
#define CAROM_BASE_BYTES_H

#include "carom.h"

// LEB128, into up to ten bytes. Gives their end.
static inline uint8_t *put_varint(uint8_t *at, uint64_t value) {
  for (; value >= 0x80; value >>= 7) *at++ = (uint8_t)(value | 0x80);
  *at = (uint8_t)value;
  return at + 1;
}

// All zero is an empty writer; give `data` to carom_free.
typedef struct carom_writer {
  uint8_t *data;
  int32_t size, capacity;
  bool failed;
} carom_writer;

// Adds `size` bytes for the caller to fill, or gives NULL.
uint8_t *carom_write_space(carom_writer *writer, size_t size);
void carom_write_bytes(carom_writer *writer, const void *bytes, size_t size);
void carom_write_varint(carom_writer *writer, uint64_t value);
void carom_write_double(carom_writer *writer, double value);
// Hands the bytes over, or frees them and gives CAROM_OUT_OF_MEMORY.
carom_status carom_write_finish(carom_writer *writer, carom_bytes *out);

typedef struct carom_reader {
  const uint8_t *at;
  size_t left;
  bool failed;
} carom_reader;

// Past the end these give NULL or 0.
const uint8_t *carom_read_bytes(carom_reader *reader, size_t size);
uint64_t carom_read_varint(carom_reader *reader, uint64_t most); // a larger value is a failure

uint64_t carom_hash_mix(uint64_t hash, uint64_t value);
uint64_t carom_hash_bytes(uint64_t hash, const void *bytes, size_t size);

#endif
