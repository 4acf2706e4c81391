/** Tiled keeps a tile's flips and turns in the top four bits of its 32-bit id. */
export const withoutFlips = (id: number): number => id & 0x0fffffff
