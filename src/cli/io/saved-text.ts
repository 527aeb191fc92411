/** Just under the longest text that Node can hold. A stocked file is far larger than the rows that it came from. */
export const MOST_SAVED_BYTES: number = 500 * 2 ** 20;

/** Windows PowerShell's `>` writes UTF-16, and some editors add a byte order mark. */
export function savedText(bytes: Buffer): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}
