/** For the browser's storage, which is blocked in some frames and under some privacy settings. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
