import { accessSync, constants, createWriteStream, readFileSync, type Stats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import writeFileAtomic from 'write-file-atomic';
import { attempt, InputError } from '../../dice/input-error.js';
import { descendsFrom, type Hoard } from '../../hoard/hoard.js';
import { openSaved } from '../../hoard/saved.js';
import { isStock, type Stock } from '../../hoard/stock.js';
import { batches, type Text } from './print.js';
import { isSameFile } from './same-file.js';
import { MOST_SAVED_BYTES, savedText } from './saved-text.js';
import { cannot } from './system-error.js';

export interface Target {
  readonly path: string;
  readonly text: Text;
  /** What the text holds, if it is the saved format. */
  readonly saved?: Hoard | Stock | undefined;
}

function isLaterState(saved: Hoard | Stock, earlier: Hoard | Stock): boolean {
  if (!isStock(saved) || !isStock(earlier))
    return !isStock(saved) && !isStock(earlier) && descendsFrom(saved, earlier);
  return (
    saved.entries.length === earlier.entries.length &&
    earlier.entries.every(({ name, hoard }, index) => {
      const later = saved.entries[index];
      return later?.name === name && (!hoard || (later.hoard && descendsFrom(later.hoard, hoard)));
    })
  );
}

function losesNothing({ path, text, saved }: Target, { size }: Stats): boolean {
  if (size === 0) return true;
  if (size > MOST_SAVED_BYTES) return false;
  const present = savedText(readFileSync(path));
  if (present === text) return true;
  const earlier = saved && attempt(() => openSaved(present));
  return !!saved && !!earlier && !(earlier instanceof InputError) && isLaterState(saved, earlier);
}

function check(target: Target, force: boolean): void {
  const { path } = target;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory())
    throw new InputError(`Cannot write ${path}: it is a folder.`, 'Name a file in it.');
  // Renaming would replace even a read-only file.
  accessSync(stats ? path : dirname(path), constants.W_OK);
  if (force || !stats?.isFile() || losesNothing(target, stats)) return;
  throw new InputError(
    `${path} already exists${target.saved ? ', and is not an earlier state of this treasure' : ''}.`,
    'Choose another name, or add --force to replace it.',
  );
}

async function write({ path, text }: Target): Promise<void> {
  const fill = (file: string): Promise<void> => pipeline(batches(text), createWriteStream(file));
  // A pipe or a device is written to, never replaced.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return fill(path);
  // The package takes only whole texts, so the temporary file that it makes is filled here.
  await writeFileAtomic(path, '', { tmpfileCreated: fill });
}

/** Writes each file whole or not at all, and none of them unless all may be written. */
export async function writeFiles(targets: readonly Target[], force = false): Promise<void> {
  const twice = targets.find(({ path }, index) =>
    targets.slice(0, index).some((other) => isSameFile(other.path, path)),
  );
  if (twice) throw new InputError(`${twice.path} is named for two results.`, 'Give each its own file.');
  for (const step of [(target: Target) => check(target, force), write]) {
    for (const target of targets) {
      try {
        await step(target);
      } catch (error) {
        throw cannot(`write ${target.path}`, error);
      }
    }
  }
}
