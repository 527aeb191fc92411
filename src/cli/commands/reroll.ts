import { reroll, setDice } from '../../treasure/reroll.js';
import { changeSaved } from '../io/change-saved.js';
import { diceOptions } from '../io/given-dice.js';
import type { DieFlags, OutputFlags, RoomFlags } from '../program/options.js';

export function run(
  path: string,
  words: readonly string[],
  flags: OutputFlags & RoomFlags & DieFlags,
): Promise<void> {
  const parts = words.flatMap((word) => word.split(/[\s,]+/)).filter(Boolean);
  const options = diceOptions(flags);
  return changeSaved(path, flags, (hoard) =>
    parts.length === 0 && options.dice
      ? setDice(hoard, options.dice, options)
      : reroll(hoard, parts, options),
  );
}
