/** 64 bits, as two halves. */
export interface Hash {
  readonly high: number;
  readonly low: number;
}

const START: Hash = { high: 0x243f6a88, low: 0x13198a2e };

/** MurmurHash3's finishing constants: every input bit reaches every output bit. */
export function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Seeds depend on this function: changing it changes every hoard. */
export function hashText(text: string, from: Hash = START): Hash {
  let { high, low } = from;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    high = Math.imul(high ^ code, 0x2c1b3c6d);
    high ^= high >>> 15;
    low = Math.imul(low + code, 0x297a2d39);
    low ^= low >>> 13;
  }
  const mixed = scramble(high ^ scramble(low));
  return { high: mixed, low: scramble((low + mixed) | 0) };
}

/** A short tag that tells one text from another. */
export function digest(text: string): string {
  const { high, low } = hashText(text);
  return [high, low].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('');
}
