import type { Entry } from '../../tables/entry.js';

export interface OwnTable {
  /** Only if the file states it. */
  die?: string;
  rows: Entry[];
}

export function ownTable(rows: Entry[], die: string | undefined): OwnTable {
  return die === undefined ? { rows } : { die, rows };
}
