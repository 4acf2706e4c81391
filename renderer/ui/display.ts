import { create } from 'zustand'
import { paletteFor, type Palette } from '../art/palette'
import { useDevice } from '../platform/device'
import { usePreferences } from '../platform/preferences'

/** What a script must know that CSS would have told it. */
export const useDisplay = create<{
  palette: Palette
  ratio: number
  /** The user asks for reduced motion. */
  isStill: boolean
  /** The two widths of window at which the home screen's cards grow. */
  isRoomy: boolean
  isWide: boolean
}>(() => ({
  palette: paletteFor(false),
  ratio: 1,
  isStill: false,
  isRoomy: false,
  isWide: false,
}))

export function prefersStillness(): boolean {
  return useDisplay.getState().isStill
}

/** A media query can only tell when the pixel ratio leaves a given value, so each change needs a new one. */
function watchRatio(): void {
  useDisplay.setState({ ratio: devicePixelRatio })
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true })
}

function follow(query: string, apply: (matches: boolean) => void): void {
  const media = matchMedia(query)
  media.addEventListener('change', () => apply(media.matches))
  apply(media.matches)
}

function watchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)')
  const apply = (): void => {
    const { theme } = usePreferences.getState()
    const isDark = theme === 'system' ? system.matches : theme === 'dark'
    document.documentElement.dataset.theme = isDark ? 'dark' : 'light'
    if (useDisplay.getState().palette.isDark !== isDark) useDisplay.setState({ palette: paletteFor(isDark) })
  }
  system.addEventListener('change', apply)
  usePreferences.subscribe(apply)
  apply()
}

/**
 * A small window of the app with large text is as low as a phone on its side, but is never under 800 pixels wide.
 * A window that is still opening has no width at all, and must not flash a phone's layout.
 */
const PHONE =
  '(min-width: 1px) and (max-width: 779px), (min-width: 1px) and (max-height: 499px) and (pointer: coarse)'

export function watchDisplay(): void {
  follow(PHONE, (isPhone) => {
    document.documentElement.classList.toggle('phone', isPhone)
    useDevice.setState({ isPhone })
  })
  follow('(pointer: coarse)', (isTouch) => useDevice.setState({ isTouch }))
  watchTheme()
  follow('(prefers-reduced-motion: reduce)', (isStill) => useDisplay.setState({ isStill }))
  follow('(min-width: 1220px)', (isRoomy) => useDisplay.setState({ isRoomy }))
  follow('(min-width: 1735px)', (isWide) => useDisplay.setState({ isWide }))
  watchRatio()
  // A restart of the graphics process wipes every canvas. Each is drawn again for a new palette, so a copy will do.
  addEventListener(
    'contextrestored',
    () => useDisplay.setState(({ palette }) => ({ palette: { ...palette } })),
    true,
  )
}
