import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';

function truePath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** Under any spelling of the paths, and through links. The file need not exist yet. */
export const isSameFile = (first: string, second: string): boolean => truePath(first) === truePath(second);
