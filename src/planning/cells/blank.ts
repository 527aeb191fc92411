const NOTHING =
  /^[\s\-–—−_*.(]*(?:none|nil|null|no|nothing|empty|no treasure|n\/a|n\.a|na|0)?[\s\-–—−_*.)]*$/i;

/** Whether a cell only says that there is nothing: `None`, `– Nil –`, a dash. */
export const isBlank = (cell: string): boolean => cell.length < 40 && NOTHING.test(cell);
