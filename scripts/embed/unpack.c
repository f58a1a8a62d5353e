// Undoes pack.mjs. It is a wasm module of its own because a cold JavaScript loop takes several times as long.
#include <stdint.h>

enum { FIRST_CHARACTER = 35, SINGLES = 89, STREAMS = 5 };

typedef struct tables {
  int32_t cursors[STREAMS];
  int32_t stream_after[256];
  // A symbol is the byte `first` where `second` is negative, and otherwise those two symbols.
  struct {
    int32_t first, second;
  } symbols[];
} tables;

static uint8_t *expand(const tables *t, int32_t symbol, uint8_t *out) {
  for (; t->symbols[symbol].second >= 0; symbol = t->symbols[symbol].second) {
    out = expand(t, t->symbols[symbol].first, out);
  }
  *out = (uint8_t)t->symbols[symbol].first;
  return out + 1;
}

// `streams` and `out` each have room for `size` bytes.
void unpack(tables *t, const uint8_t *text, uint8_t *streams, uint8_t *out, int32_t size) {
  for (uint8_t *to = streams; to < streams + size;) {
    int32_t symbol = *text++ - FIRST_CHARACTER;
    if (symbol >= SINGLES) symbol = (symbol - SINGLES + 1) * SINGLES + *text++ - FIRST_CHARACTER;
    to = expand(t, symbol, to);
  }
  for (int32_t i = 0, stream = 0; i < size; i++) {
    uint8_t byte = out[i] = streams[t->cursors[stream]++];
    if (stream == 0)
      stream = t->stream_after[byte];
    else if (byte < 128)
      stream = 0;
  }
}
