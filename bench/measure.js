/** The median time of the work in milliseconds, after one run to warm it up. */
export function medianMs(work, { runs = 9 } = {}) {
  work();
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.sort((first, second) => first - second)[Math.floor(runs / 2)];
}
