// Undoes pack.mjs. It is a wasm module of its own because a cold JavaScript loop takes several times as long.
// Its arrays are sized for files several times Carom's, and pack.mjs checks that each file comes back whole.
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))

static uint8_t letters[1 << 18], file[1 << 20];

// ---- Choices, from coder.mjs ---------------------------------------------------------------------

enum { WORD_BITS = 32, LEAST_STATE = 1 << 24, SIX_BIT_LETTERS = 36 };

static uint64_t state, spelt;
static uint32_t letters_read, spelt_bits;

static void take_word(void) {
  while (spelt_bits < WORD_BITS) {
    const uint8_t letter = letters[letters_read++];
    const uint32_t number = '~' - (letter == ' ' ? '\\' : letter), is_long = number >= SIX_BIT_LETTERS;
    spelt = spelt << (6 + is_long) | (number + is_long * SIX_BIT_LETTERS);
    spelt_bits += 6 + is_long;
  }
  spelt_bits -= WORD_BITS;
  state = state << WORD_BITS | (uint32_t)(spelt >> spelt_bits);
}

INLINE uint32_t take_bits(uint32_t bits) {
  while (state < LEAST_STATE) take_word();
  const uint32_t value = (uint32_t)state & ((1U << bits) - 1);
  state >>= bits;
  return value;
}

// The same, for code that should be small.
__attribute__((noinline)) static uint32_t read_bits(uint32_t bits) { return take_bits(bits); }

static uint32_t read_number(void) {
  uint32_t bits = 0;
  while (!take_bits(1)) bits++;
  return (1U << bits) + read_bits(bits) - 1;
}

// ---- Tables, from tables.mjs ---------------------------------------------------------------------

typedef struct row {
  uint16_t token, start, width, weight;
} row;

typedef struct table {
  uint32_t first_slot;
  uint32_t bits;
} table;

// The first of each serve the empty tables, which give no token and cost no bits.
static row rows[1 << 16];
static uint16_t slots[1 << 20]; // the row of each
static uint32_t row_count = 1, slot_count = 1;

static void read_table(table *out, uint32_t token) {
  const uint32_t first = row_count, count = read_number();
  uint32_t total = 0, start = 0;
  for (uint32_t i = first; i < first + count; i++) {
    token += read_number();
    const uint32_t root = read_number() + 1;
    rows[i].token = (uint16_t)token++;
    rows[i].weight = (uint16_t)(total += root * root);
  }
  if (!total) return;
  *out = (table){slot_count, 31 - (uint32_t)__builtin_clz(2 * total - 1)};
  for (uint32_t i = first; i < first + count; i++) {
    const uint32_t end = ((uint32_t)rows[i].weight << out->bits) / total;
    rows[i].start = (uint16_t)start;
    rows[i].width = (uint16_t)(end - start);
    // Eight at a time. What goes too far is overwritten by the next row.
    typedef uint16_t eight_slots __attribute__((vector_size(16), aligned(2)));
    for (; start < end; start += 8)
      *(eight_slots *)&slots[slot_count + start] = (eight_slots){0} + (uint16_t)i;
    start = end;
  }
  row_count += count;
  slot_count += start;
}

INLINE uint32_t read_token(const table *from) {
  const uint32_t slot = take_bits(from->bits);
  const row *chosen = &rows[slots[from->first_slot + slot]];
  state = state * chosen->width + (slot - chosen->start);
  return chosen->token;
}

// ---- Dictionaries --------------------------------------------------------------------------------

// As in instructions.mjs. The other kinds only keep unlike operands apart.
enum { NONE, DATA, BODY_START, BODY_END, REPEAT, LOOSE_REPEAT, LOCAL, KINDS = 12 };

typedef struct spelling {
  uint8_t kind, size, bytes[16];
} spelling;

typedef struct token {
  spelling is;
  table followers, operands; // of an operator
} token;

static token tokens[1 << 14]; // the first stands for no operand

static uint32_t read_guessed(uint32_t guess, uint32_t bits) {
  if (read_bits(1)) return guess;
  if (read_bits(1)) return read_bits(1) ? 0 : guess + 1;
  return read_bits(bits);
}

static void read_dictionaries(void) {
  uint32_t firsts[KINDS], count = 1;
  for (int kind = 0; kind < KINDS; kind++) {
    firsts[kind] = count;
    for (uint32_t left = read_number(); left > 0; left--, count++) {
      tokens[count].is = tokens[count - 1].is;
      uint8_t *values = (uint8_t *)&tokens[count].is;
      for (int i = 0; i < 2 + tokens[count].is.size; i++)
        values[i] = (uint8_t)read_guessed(values[i < 10 ? i : i - 8], i < 2 ? 5 : 8);
    }
  }
  for (token *t = &tokens[1]; t < &tokens[firsts[NONE + 1]]; t++) {
    read_table(&t->followers, firsts[NONE]);
    read_table(&t->operands, firsts[t->is.kind]);
  }
}

// ---- Instructions --------------------------------------------------------------------------------

typedef struct instruction {
  uint16_t opcode, operand;
} instruction;

static instruction history[1 << 16];
static uint32_t instruction_count, written, file_size, body_start, last_opcode;

// The locals from the last used on. Those from `known` on are still in their first places.
static uint8_t recent[128];
static uint32_t known;

INLINE uint8_t use_local(uint32_t age) {
  for (; known <= age; known++) recent[known] = (uint8_t)known;
  const uint8_t local = recent[age];
  for (; age > 0; age--) recent[age] = recent[age - 1];
  return recent[0] = local;
}

INLINE void write_token(const spelling *token) {
  __builtin_memcpy(file + file_size, token->bytes, sizeof token->bytes);
  file_size += token->size;
}

INLINE void write_instruction(instruction next) {
  history[(uint16_t)written++] = next;
  const spelling *opcode = &tokens[last_opcode = next.opcode].is;
  write_token(opcode);
  write_token(&tokens[next.operand].is);
  if (opcode->kind == LOCAL) file[file_size - 1] = use_local(file[file_size - 1]);
  if (opcode->kind == DATA) known = 0;
  if (opcode->kind == BODY_START) body_start = file_size;
  if (opcode->kind == BODY_END) {
    file[body_start - 2] = (uint8_t)(file_size - body_start) | 128;
    file[body_start - 1] = (uint8_t)((file_size - body_start) >> 7);
  }
}

static void read_instruction(void) {
  const uint32_t name = read_token(&tokens[last_opcode].followers), kind = tokens[name].is.kind;
  instruction next = {(uint16_t)name, (uint16_t)read_token(&tokens[name].operands)};
  uint32_t left = 1, distance = 0;
  if (kind == REPEAT || kind == LOOSE_REPEAT) {
    const uint32_t bits = read_bits(4);
    distance = (1U << bits) + read_bits(bits);
    left = tokens[next.operand].is.bytes[0];
  }
  for (; left > 0; left--) {
    if (distance) next = history[(uint16_t)(written - distance)];
    if (kind == LOOSE_REPEAT && next.operand && !take_bits(1))
      next.operand = (uint16_t)read_token(&tokens[next.opcode].operands);
    write_instruction(next);
  }
}

// Where the text goes.
uint8_t *text(void) { return letters; }

void prepare(void) {
  rows[0].width = 1;
  read_dictionaries();
  last_opcode = 1 + read_number();
  instruction_count = read_number();
}

// Gives the file's address once it is whole, and 0 until then. It does only a part in each call,
// since an engine can switch to its faster code only between calls.
uint8_t *unpack(void) {
  for (int i = 0; i < 256; i++) {
    if (written == instruction_count) return file;
    read_instruction();
  }
  return 0;
}
