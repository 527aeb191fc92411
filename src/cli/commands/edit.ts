import { edit, type Price } from '../../play/edit.js';
import { changeSaved } from '../io/change-saved.js';
import type { OutputFlags, RoomFlags } from '../program/options.js';
import { run as show } from './show.js';

type Flags = OutputFlags & RoomFlags & { add?: string[]; remove?: number[][]; price?: Price[] };

export function run(path: string, flags: Flags): Promise<void> {
  const { add, remove, price, out } = flags;
  const numbered = { ...flags, numbered: true };
  if (!add && !remove && !price && out === undefined) return show(path, numbered);
  // The numbers help with the next edit, but do not belong in an export.
  return changeSaved(path, flags.format ? flags : numbered, (hoard) =>
    edit(hoard, { add, remove: remove?.flat(), price }),
  );
}
