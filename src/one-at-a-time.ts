/** A queue for each key: work waits for earlier work under the same key, and for no other. */
export function oneAtATime(): <T>(key: string, work: () => Promise<T>) => Promise<T> {
  const last = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const result = (last.get(key) ?? Promise.resolve()).then(work);
    const leave = () => last.get(key) === ended && last.delete(key);
    const ended: Promise<unknown> = result.then(leave, leave);
    last.set(key, ended);
    return result;
  };
}
