// G7. What a side has ever seen is kept as one bit for each cell, in base64, so that it is small and plain JSON.

/** `explored` with `sight` added. Nothing explored is the empty string. */
export function remember(explored: string, sight: Uint8Array): string {
  const bits = Buffer.alloc(Math.ceil(sight.length / 8));
  bits.write(explored, 'base64');
  for (let cell = sight.indexOf(1), last = sight.lastIndexOf(1); cell >= 0 && cell <= last; cell++)
    bits[cell >> 3] = (bits[cell >> 3] as number) | ((sight[cell] as number) << (cell & 7));
  return bits.toString('base64');
}

/** A scene's fog: 0 unknown, 1 remembered, 2 seen. */
export function fogOf(explored: string, sight: Uint8Array): Uint8Array {
  const bits = Buffer.from(explored, 'base64');
  const fog = new Uint8Array(sight.length);
  for (let cell = 0; cell < fog.length; cell++)
    fog[cell] = sight[cell] ? 2 : ((bits[cell >> 3] ?? 0) >> (cell & 7)) & 1;
  return fog;
}
