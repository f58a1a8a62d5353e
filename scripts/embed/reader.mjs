// Reads the numbers and sections of a wasm file.

export const EXPORT_SECTION = 7;
export const CODE_SECTION = 10;
const HEADER_SIZE = 8;

export class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  take(size) {
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /** An unsigned LEB128. It also gets past a signed one. */
  number() {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte % 128) * weight;
      if (!(byte >= 128)) return value;
    }
  }

  /** The bytes that `read` gets past. */
  span(read) {
    const start = this.at;
    read();
    return this.bytes.subarray(start, this.at);
  }
}

/** The file's header, and then each section as its `id`, its `whole` bytes and their `content`. */
export function* sectionsOf(bytes) {
  const reader = new Reader(bytes);
  yield { whole: reader.take(HEADER_SIZE) };
  while (!reader.isDone) {
    let id, content;
    const whole = reader.span(() => {
      id = reader.number();
      content = reader.take(reader.number());
    });
    yield { id, whole, content };
  }
}
