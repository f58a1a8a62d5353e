#include "core/base/bytes.h"

#include "core/base/memory.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are copied to bytes as they lie");

uint8_t *carom_write_space(carom_writer *writer, size_t size) {
  if (size >= (size_t)(INT32_MAX - writer->size)) writer->failed = true;
  if (writer->failed) return NULL;
  const int32_t end = writer->size + (int32_t)size;
  // The spare byte gives even an empty writer somewhere to point.
  if (end >= writer->capacity && !carom_grow(&writer->data, &writer->capacity, end + 1, 1)) {
    writer->failed = true;
    return NULL;
  }
  uint8_t *space = writer->data + writer->size;
  writer->size = end;
  return space;
}

void carom_write_bytes(carom_writer *writer, const void *bytes, size_t size) {
  uint8_t *space = carom_write_space(writer, size);
  if (space && size) memcpy(space, bytes, size);
}

void carom_write_varint(carom_writer *writer, uint64_t value) {
  size_t size = 1;
  for (uint64_t rest = value >> 7; rest; rest >>= 7) size++;
  uint8_t *space = carom_write_space(writer, size);
  if (space) put_varint(space, value);
}

void carom_write_double(carom_writer *writer, double value) {
  uint8_t *space = carom_write_space(writer, sizeof value);
  if (space) memcpy(space, &value, sizeof value);
}

carom_status carom_write_finish(carom_writer *writer, carom_bytes *out) {
  const carom_writer done = *writer;
  *writer = (carom_writer){0};
  if (done.failed) {
    carom_free(done.data);
    return CAROM_OUT_OF_MEMORY;
  }
  *out = (carom_bytes){done.data, (size_t)done.size};
  return CAROM_OK;
}

const uint8_t *carom_read_bytes(carom_reader *reader, size_t size) {
  if (size > reader->left || !reader->at) reader->failed = true;
  if (reader->failed) return NULL;
  reader->left -= size;
  reader->at += size;
  return reader->at - size;
}

uint64_t carom_read_varint(carom_reader *reader, uint64_t most) {
  uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const uint8_t *byte = carom_read_bytes(reader, 1);
    if (!byte || (shift == 63 && *byte > 1)) break;
    value |= (uint64_t)(*byte & 0x7f) << shift;
    if (value > most) break;
    if (*byte < 0x80) return value;
  }
  reader->failed = true;
  return 0;
}

// One to one in each argument, so a change to a single word always shows. The factors are SplitMix64's.
uint64_t carom_hash_mix(uint64_t hash, uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
  hash = (hash + 0x9e3779b97f4a7c15U + (value ^ (value >> 27))) * 0x94d049bb133111ebU;
  return hash ^ (hash >> 31);
}

uint64_t carom_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
  const uint8_t *at = bytes;
  uint64_t word;
  hash = carom_hash_mix(hash, size);
  for (; size >= sizeof word; size -= sizeof word, at += sizeof word) {
    memcpy(&word, at, sizeof word);
    hash = carom_hash_mix(hash, word);
  }
  for (word = 0; size; size--) word = word << 8 | at[size - 1];
  return carom_hash_mix(hash, word);
}
