import { create } from 'zustand'
import { paletteFor, type Palette } from '../art/palette'

const dark = matchMedia('(prefers-color-scheme: dark)')
const stillness = matchMedia('(prefers-reduced-motion: reduce)')

/** What a canvas must know that CSS would have told it. */
export const useDisplay = create<{ palette: Palette; ratio: number }>(() => ({
  palette: paletteFor(dark.matches),
  ratio: devicePixelRatio,
}))

export function prefersStillness(): boolean {
  return stillness.matches
}

/** No event tells of any ratio, only of leaving a given one. */
function watchRatio(): void {
  useDisplay.setState({ ratio: devicePixelRatio })
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true })
}

dark.addEventListener('change', () => useDisplay.setState({ palette: paletteFor(dark.matches) }))
watchRatio()

// A restart of the graphics process wipes every canvas. All of them go by the palette, so a copy redraws them.
addEventListener(
  'contextrestored',
  () => useDisplay.setState(({ palette }) => ({ palette: { ...palette } })),
  true,
)
