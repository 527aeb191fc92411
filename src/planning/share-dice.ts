import type { DieRecord, Reading } from '../dice/dice.js';
import type { Hoard } from '../hoard/hoard.js';
import { remembered } from './remember.js';

const MOST_SHARED = 50_000;
/** A record with more faces is seldom met again, though its readings are. */
const MOST_FACES_SHARED = 2;

/** Makes hoards share their equal records of dice, which are most of a large stocking's memory. */
export function diceSharer(): (hoard: Hoard) => Hoard {
  const sameRecord = remembered((record: DieRecord) => record, JSON.stringify, MOST_SHARED);
  const sameReading = remembered((reading: Reading) => reading, JSON.stringify, MOST_SHARED);
  // Copies of arrays have no room to spare, where those that grew by pushing have.
  const share = (record: DieRecord): DieRecord =>
    record.faces.length <= MOST_FACES_SHARED
      ? sameRecord(record)
      : { ...record, faces: record.faces.slice(), readings: record.readings.map(sameReading) };
  return (hoard) => Object.assign(hoard, { dice: hoard.dice.map(share), lots: hoard.lots.slice() });
}
