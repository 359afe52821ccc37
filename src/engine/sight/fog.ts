// G7. What a side has ever seen is kept as one bit for each cell, in base64, so that it is small and plain JSON.

/** `explored` with `sight` added. Nothing explored is the empty string. */
export function remember(explored: string, sight: Uint8Array): string {
  const bits = Buffer.alloc(Math.ceil(sight.length / 8));
  bits.write(explored, 'base64');
  for (let cell = 0; cell < sight.length; cell++) {
    if (sight[cell]) bits[cell >> 3] = (bits[cell >> 3] ?? 0) | (1 << (cell & 7));
  }
  return bits.toString('base64');
}

/** A scene's fog: 0 unknown, 1 remembered, 2 seen. */
export function fogOf(explored: string, sight: Uint8Array): Uint8Array {
  const bits = Buffer.from(explored, 'base64');
  return sight.map((seen, cell) => (seen ? 2 : ((bits[cell >> 3] ?? 0) >> (cell & 7)) & 1));
}
