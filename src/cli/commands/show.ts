import { attempt, InputError } from '../../dice/input-error.js';
import { formatHoard } from '../../export/hoard.js';
import { openPlayersCopy } from '../../hoard/saved.js';
import { isStock } from '../../hoard/stock.js';
import { chosenRooms, noRooms, openText, readSavedText } from '../io/open-saved.js';
import { deliverReport } from '../io/output.js';
import { deliverRooms } from '../io/stock-output.js';
import { deliverHoard } from '../io/treasure-output.js';
import type { OutputFlags, RoomFlags } from '../program/options.js';

export async function run(path: string, flags: OutputFlags & RoomFlags): Promise<void> {
  const text = await readSavedText(path);
  const saved = attempt(() => openText(path, text));
  if (saved instanceof InputError) {
    // A players' copy cannot be worked on, but it can be shown.
    const copy = attempt(() => openPlayersCopy(text));
    if (copy instanceof InputError) throw saved;
    if (flags.room) throw noRooms();
    return deliverReport((options) => formatHoard(copy, options), flags);
  }
  if (isStock(saved)) return deliverRooms(await chosenRooms(saved, flags), flags);
  if (flags.room) throw noRooms();
  return deliverHoard(saved, flags);
}
