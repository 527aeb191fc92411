export function wantsColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

export const widthOf = (stream: NodeJS.WriteStream): number => stream.columns || 80;
