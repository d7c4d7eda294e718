import { wrong } from "./arguments.js";

function bytesOf(file: ArrayBuffer | ArrayBufferView): Uint8Array {
  if (ArrayBuffer.isView(file))
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  // By its tag, since a buffer may come from another frame.
  if (Object.prototype.toString.call(file).endsWith("ArrayBuffer]")) return new Uint8Array(file);
  throw wrong("bytes", "an ArrayBuffer or a view of one", file);
}

/** The text of a file in UTF-8, UTF-16 or CP949. */
export function decode(file: ArrayBuffer | ArrayBufferView): string {
  const bytes = bytesOf(file);
  const [first, second] = bytes;
  // Inputs are mostly ASCII, so UTF-16 without a mark shows as a zero in every other byte.
  const zeros = (parity: number): number =>
    bytes.subarray(0, 4096).filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  if (even !== odd) return new TextDecoder(odd > even ? "utf-16le" : "utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
