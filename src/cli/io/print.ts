import { cannot, codeOf } from './system-error.js';

/** Whole, or in pieces that are made only as they are taken. */
export type Text = string | Iterable<string>;

const BATCH_LENGTH = 64 * 1024;

/** Joins small pieces, as each write is a call to the system. */
export function* batches(text: Text): Generator<string> {
  let batch = '';
  for (const piece of typeof text === 'string' ? [text] : text) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = '';
  }
  if (batch) yield batch;
}

/** Writes to standard output no faster than it is read, and stops quietly if the reader goes away. */
export async function print(text: Text): Promise<void> {
  for (const batch of batches(text)) {
    const error = await new Promise((done) => process.stdout.write(batch, done));
    if (!error) continue;
    if (codeOf(error) === 'EPIPE') return;
    throw cannot('write the output', error);
  }
}
