// Where the window opens, so that all of it is on the screen.
import type { Rectangle } from 'electron'

export interface Placement extends Rectangle {
  maximized: boolean
}

interface Opening {
  bounds: Partial<Rectangle> & { minWidth: number; minHeight: number }
  maximized: boolean
}

const FIRST_SIZE = { width: 1280, height: 860 }
/** With its frame, so that it fits 1366×768 at 125% and 1920×1080 at 175%. */
const LEAST_SIZE = { width: 1024, height: 540 }
/** Room for the title bar, which Linux adds outside the window's bounds. */
const TITLE_BAR = 48

/** A screen that has been unplugged must not take the window with it, and a small one is filled. */
export function openingIn(area: Rectangle, placement: Placement | null): Opening {
  const room = area.height - TITLE_BAR
  const wanted = placement ?? FIRST_SIZE
  const size = {
    width: Math.min(wanted.width, area.width),
    height: Math.min(wanted.height, placement ? area.height : room),
    minWidth: Math.min(LEAST_SIZE.width, area.width),
    minHeight: Math.min(LEAST_SIZE.height, room),
  }
  const isCramped = room < LEAST_SIZE.height
  if (!placement) return { bounds: size, maximized: isCramped }
  const x = Math.max(area.x, Math.min(placement.x, area.x + area.width - size.width))
  const y = Math.max(area.y, Math.min(placement.y, area.y + area.height - size.height))
  return { bounds: { ...size, x, y }, maximized: placement.maximized || isCramped }
}
