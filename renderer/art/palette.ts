const DARK = {
  isDark: true,
  ground: '#242b34',
  groundAlternate: '#282f39',
  bank: '#4a5560',
  water: '#1c5fa8',
  wave: '#6fb2f2',
  player: '#ffb224',
  best: '#3bd4f5',
  casing: 'rgb(14 17 22 / 0.7)',
  onRoute: '#12161c',
  loss: '#d92f38',
  ink: '#f2f5f9',
  shade: [255, 178, 36, 52],
}

const LIGHT: typeof DARK = {
  isDark: false,
  ground: '#e4e0d2',
  groundAlternate: '#dcd8c9',
  bank: '#c2b48c',
  water: '#3f8fdc',
  wave: '#c5e3ff',
  player: '#d97706',
  best: '#0683a8',
  casing: 'rgb(255 255 255 / 0.85)',
  onRoute: '#ffffff',
  loss: '#cf222e',
  ink: '#1b212b',
  shade: [235, 140, 10, 70],
}

export type Palette = typeof DARK

export function paletteFor(isDark: boolean): Palette {
  return isDark ? DARK : LIGHT
}
