// Runs the decoder of xz-decompress. Its own wrapper is an asynchronous stream, and Carom is ready as it is imported.
import decoder from './xz.wasm';

interface Decoder {
  memory: WebAssembly.Memory;
  create_context(): number;
  supply_input(context: number, size: number): void;
  get_next_output(context: number): number;
}

/** The places of the 32-bit fields of a context. */
const [BUFFER_SIZE, INPUT, INPUT_READ, INPUT_SIZE, OUTPUT, OUTPUT_SIZE] = [0, 1, 2, 3, 4, 5];

export function decompress(packed: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  const xz = new WebAssembly.Instance(new WebAssembly.Module(decoder)).exports as unknown as Decoder;
  const context = xz.create_context();
  // The memory may grow in any call.
  const fields = () => new Uint32Array(xz.memory.buffer, context);
  const bytesAt = (field: number) => new Uint8Array(xz.memory.buffer, fields()[field]);
  const unpacked = new Uint8Array(size);
  for (let read = 0, written = 0; written < size; fields()[OUTPUT_SIZE] = 0) {
    if (fields()[INPUT_READ] === fields()[INPUT_SIZE]) {
      const input = packed.subarray(read, (read += fields()[BUFFER_SIZE]));
      bytesAt(INPUT).set(input);
      xz.supply_input(context, input.length);
    }
    if (xz.get_next_output(context) > 1) throw new Error('the embedded core is damaged');
    unpacked.set(bytesAt(OUTPUT).subarray(0, fields()[OUTPUT_SIZE]), written);
    written += fields()[OUTPUT_SIZE];
  }
  return unpacked;
}
