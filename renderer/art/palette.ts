// The colours of a lab's board, which follow the theme, and of the marks on any board.
const DARK = {
  isDark: true,
  ground: '#242b34',
  groundAlternate: '#282f39',
  player: '#ffb224',
  best: '#3bd4f5',
  casing: 'rgb(14 17 22 / 0.7)',
  onRoute: '#12161c',
  loss: '#d92f38',
  ink: '#f2f5f9',
}

const LIGHT: typeof DARK = {
  isDark: false,
  ground: '#e4e0d2',
  groundAlternate: '#dcd8c9',
  player: '#d97706',
  best: '#0683a8',
  casing: 'rgb(255 255 255 / 0.85)',
  onRoute: '#ffffff',
  loss: '#cf222e',
  ink: '#1b212b',
}

/**
 * Whatever keeps a canvas keeps the palette that it was drawn with, and draws again for another object. That is how a
 * restart of the graphics process, which wipes every canvas, reaches them all (see ui/display.ts).
 */
export type Palette = typeof DARK

export function paletteFor(isDark: boolean): Palette {
  return isDark ? DARK : LIGHT
}

const daylit = new WeakMap<Palette, Palette>()

/** A map lies in daylight in either theme, so its marks are always bright within a dark casing. */
export function daylightOf(theme: Palette): Palette {
  const palette = daylit.get(theme) ?? { ...DARK, isDark: theme.isDark, casing: 'rgb(26 30 38 / 0.92)' }
  daylit.set(theme, palette)
  return palette
}
