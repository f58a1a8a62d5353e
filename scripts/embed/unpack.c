// Undoes pack.mjs. It is a wasm module of its own because a cold JavaScript loop takes several times as long.
// Its arrays are sized for files several times Carom's, and pack.mjs checks that each file comes back whole.
//
// It is over before an engine has optimised it, so each pass is a short loop with few branches, and touches
// little fresh memory. All that is hot is inlined: V8 starts a thread for each hot function, and on a small
// machine a second one takes the caller's core.
#include <stdint.h>
#include <string.h>
#include <wasm_simd128.h>

#define INLINE static inline __attribute__((always_inline))

// Holds the text, then its bits and the tables' slots, and at last the file.
static union {
  uint8_t bytes[1 << 21];
  uint16_t slots[1 << 20];
  uint64_t first_states[2];
} space;

// ---- Bits, from coder.mjs ------------------------------------------------------------------------

enum { SIX_BIT_LETTERS = 36, TEXT_START = 16 };

static uint32_t bits_read;

/** Turns the text into its bits, and gives their number. */
INLINE uint32_t read_letters(void) {
  uint32_t count = 0, bits = 0;
  for (const uint8_t *letter = space.bytes + TEXT_START; *letter; letter++) {
    const uint32_t number = '~' - (*letter == ' ' ? '\\' : *letter), at = count / 8;
    bits |= (number + number / 64 * SIX_BIT_LETTERS) << count % 8;
    memcpy(space.bytes + at, &bits, sizeof bits);
    count += 6 + (number >= SIX_BIT_LETTERS);
    bits >>= 8 * (count / 8 - at);
  }
  return count;
}

/** At least the next 57 bits. */
INLINE uint64_t peek(void) {
  uint64_t bits;
  memcpy(&bits, space.bytes + bits_read / 8, sizeof bits);
  return bits >> bits_read % 8;
}

INLINE uint64_t read_bits(uint32_t count) {
  const uint64_t bits = peek() & ~(~0ULL << count);
  bits_read += count;
  return bits;
}

INLINE uint32_t read_flag_if(uint32_t is_there) {
  const uint32_t flag = space.bytes[bits_read / 8] >> bits_read % 8 & is_there;
  bits_read += is_there;
  return flag;
}

INLINE uint32_t read_number(void) {
  const uint64_t bits = peek();
  const uint32_t size = (uint32_t)__builtin_ctzll(bits), mask = (1U << size) - 1;
  bits_read += 2 * size + 1;
  return mask + ((uint32_t)(bits >> (size + 1)) & mask);
}

// The same, where code should be small.
__attribute__((noinline)) static uint32_t read_rare_number(void) { return read_number(); }

// ---- Tables, from tables.mjs ---------------------------------------------------------------------

enum { SLOT_BITS = 12, SLOTS = 1 << SLOT_BITS, WORD_BITS = 44, LEAST_STATE = 1 << (64 - WORD_BITS) };

// A row of an operator's operands stands for a whole instruction.
typedef struct row {
  uint16_t opcode, token, start, width;
} row;

typedef struct table {
  const uint16_t *slots; // the row of each
  uint32_t coarseness;   // of a small table, which keeps one slot for each 2^coarseness
} table;

static row rows[1 << 16];
static uint32_t row_count;
static uint16_t *free_slots;

INLINE table read_table(uint32_t opcode, uint32_t token) {
  row *const first = rows + row_count, *const last = first + read_rare_number();
  uint32_t total = 0, start = 0;
  for (row *r = first; r <= last; r++) {
    token += read_number();
    const uint32_t root = read_number() + 1;
    r->opcode = (uint16_t)opcode;
    r->token = (uint16_t)token++;
    r->width = (uint16_t)(total += root * root); // until the total is known
  }
  const table result = {free_slots, SLOT_BITS - 31 + (uint32_t)__builtin_clz(2 * total - 1)};
  for (row *r = first; r <= last; r++, row_count++) {
    const uint32_t end = (r->width * SLOTS >> result.coarseness) / total;
    r->start = (uint16_t)(start << result.coarseness);
    r->width = (uint16_t)((end - start) << result.coarseness);
    // What goes too far is overwritten by the next row.
    for (; start < end; start += 8)
      wasm_v128_store(free_slots + start, wasm_u16x8_splat((uint16_t)row_count));
    start = end;
  }
  free_slots += start;
  return result;
}

INLINE uint16_t read_row(uint64_t *state, const table *from) {
  const uint32_t slot = *state % SLOTS;
  const uint16_t chosen = from->slots[slot >> from->coarseness];
  *state = *state / SLOTS * rows[chosen].width + (slot - rows[chosen].start);
  if (*state < LEAST_STATE) *state = *state << WORD_BITS | read_bits(WORD_BITS);
  return chosen;
}

// ---- Dictionaries, from pack.mjs -----------------------------------------------------------------

// As in instructions.mjs. The other kinds only keep unlike operands apart.
enum { OPERATOR, BODY_EDGE, LOCAL, REPEAT = 10, LOOSE_REPEAT, KINDS };
enum { FOLLOWERS, OPERANDS };

typedef struct token {
  uint8_t meaning; // an operator's kind of operand, a local's age or a repeat's length
  uint8_t size, bytes[16];
} token;

static token tokens[1 << 14]; // the operators first, in the order of their opcodes
static table tables[1 << 12][2];

INLINE uint8_t read_guessed(uint32_t guess, uint32_t size) {
  const uint32_t bits = (uint32_t)peek(), is_right = bits & 1, is_near = bits & 2, is_zero = bits & 4;
  bits_read += is_right ? 1 : is_near ? 3 : 2 + size;
  return (uint8_t)(is_right ? guess : !is_near ? bits >> 2 & ~(~0U << size) : is_zero ? 0 : guess + 1);
}

INLINE void read_dictionaries(void) {
  static uint32_t firsts[KINDS];
  static uint8_t values[sizeof(token)];
  uint32_t count = 0;
  for (int kind = 0; kind < KINDS; kind++) {
    firsts[kind] = count;
    for (uint32_t left = read_rare_number(); left > 0; left--) {
      for (int i = 0; i < 2 + values[1]; i++)
        values[i] = read_guessed(values[i < 10 ? i : i - 8], i == 1 ? 5 : 8);
      memcpy(&tokens[count++], values, sizeof values);
    }
  }
  for (uint32_t i = 0; i < 2 * firsts[OPERATOR + 1]; i++) {
    const uint32_t opcode = i / 2, side = i % 2;
    tables[opcode][side] = read_table(opcode, firsts[side == OPERANDS ? tokens[opcode].meaning : OPERATOR]);
  }
}

// ---- Instructions, from pack.mjs -----------------------------------------------------------------

static uint16_t instructions[1 << 19];

/** Gives their end. Operators and operands have a state each, so a processor can work on both at once. */
INLINE const uint16_t *read_instructions(void) {
  uint64_t opcode_state = space.first_states[FOLLOWERS], operand_state = space.first_states[OPERANDS];
  uint32_t opcode = read_rare_number();
  uint16_t *next = instructions, *const end = next + read_rare_number();
  while (next < end) {
    opcode = rows[read_row(&opcode_state, &tables[opcode][FOLLOWERS])].token;
    *next = read_row(&operand_state, &tables[opcode][OPERANDS]);
    const uint32_t kind = tokens[opcode].meaning;
    if (kind < REPEAT) {
      next++;
      continue;
    }
    const uint32_t size = (uint32_t)read_bits(4);
    const uint16_t *earlier = next - (1U << size) - read_bits(size);
    const uint16_t *const stop = next + tokens[rows[*next].token].meaning;
    do {
      *next = *earlier++;
      opcode = rows[*next].opcode;
      const table *operands = &tables[opcode][OPERANDS];
      if (read_flag_if((kind == LOOSE_REPEAT) & (operands->coarseness < SLOT_BITS)))
        *next = read_row(&operand_state, operands);
    } while (++next < stop);
  }
  return end;
}

// ---- The file, from instructions.mjs -------------------------------------------------------------

enum { MOST_LOCALS = 128, NEAR = 16 };

// The locals from the last used on, and how using each of the nearest reorders those.
static uint8_t recent[MOST_LOCALS], first_order[MOST_LOCALS], next_orders[NEAR][NEAR];

INLINE void make_orders(void) {
  for (uint32_t i = 0; i < NEAR * NEAR; i++) {
    const uint32_t age = i / NEAR, place = i % NEAR;
    next_orders[age][place] = (uint8_t)(place ? place - (place <= age) : age);
    first_order[i % MOST_LOCALS] = i % MOST_LOCALS;
  }
}

INLINE uint8_t use_local(uint32_t age) {
  if (age >= NEAR) {
    const uint8_t local = recent[age];
    memmove(recent + 1, recent, age);
    recent[age = 0] = local;
  }
  const v128_t nearest = wasm_i8x16_swizzle(wasm_v128_load(recent), wasm_v128_load(next_orders[age]));
  wasm_v128_store(recent, nearest);
  return wasm_u8x16_extract_lane(nearest, 0);
}

/** Puts its size before the function that ends here, if any, and gives where the next starts. */
INLINE uint8_t *write_body_edge(uint8_t *end) {
  static uint8_t *body;
  for (uint32_t left = body ? (uint32_t)(end - body) : 0; left > 0; left /= 128) {
    memmove(body + 1, body, (size_t)(end++ - body));
    *body++ = (uint8_t)(left | (left >= 128) << 7);
  }
  memcpy(recent, first_order, sizeof recent);
  return body = end;
}

INLINE uint8_t *write_token(uint8_t *at, const token *written) {
  memcpy(at, written->bytes, sizeof written->bytes);
  return at + written->size;
}

INLINE void write_file(const uint16_t *end) {
  uint8_t *at = space.bytes;
  for (const uint16_t *next = instructions; next < end; next++) {
    const token *opcode = &tokens[rows[*next].opcode], *operand = &tokens[rows[*next].token];
    const uint32_t kind = opcode->meaning, age = operand->meaning;
    if (kind == BODY_EDGE) at = write_body_edge(at);
    at = write_token(write_token(at, opcode), operand);
    // Any other operand has an age of 0, which reorders nothing, and this byte is overwritten.
    *at = use_local(age);
    at += kind == LOCAL;
  }
}

/** Where the text goes. */
uint8_t *text(void) { return space.bytes + TEXT_START; }

/** Gives the file's address. */
uint8_t *unpack(void) {
  free_slots = space.slots + read_letters() / 16 + 1;
  bits_read = 8 * sizeof space.first_states;
  read_dictionaries();
  make_orders();
  write_file(read_instructions());
  return space.bytes;
}
