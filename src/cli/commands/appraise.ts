import { appraise } from '../../treasure/appraise.js';
import { changeSaved } from '../io/change-saved.js';
import { diceOptions } from '../io/given-dice.js';
import type { DieFlags, OutputFlags, RoomFlags } from '../program/options.js';

export function run(path: string, flags: OutputFlags & RoomFlags & DieFlags): Promise<void> {
  const options = diceOptions(flags);
  // The referee's own faces belong to one hoard.
  return changeSaved(path, flags, (hoard) => appraise(hoard, options), { manyAtOnce: !options.dice });
}
