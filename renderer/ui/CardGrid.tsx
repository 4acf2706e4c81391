import { createContext, useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react'
import { clamp } from '../../core/map/geometry'

/** In CSS pixels. Every card is as tall as the next, so a row's place is known without drawing those above it. */
const [PICTURE_HEIGHT, WORDS_HEIGHT, LEAST_WIDTH, GAP] = [112, 66, 158, 10]
const SCALES = [3, 2.5, 2, 1.75, 1.5, 1.25]

/** How many times its usual size a card's picture is. */
export const PictureScale = createContext(1)

const columnsIn = (width: number, scale: number): number =>
  Math.max(1, Math.floor((width + GAP) / (LEAST_WIDTH * scale + GAP)))
const rowPitch = (scale: number, footHeight: number): number =>
  PICTURE_HEIGHT * scale + WORDS_HEIGHT + footHeight + GAP

/** The largest scale at which all the cards are in view at once. */
export function scaleFor(count: number, width: number, height: number, footHeight: number): number {
  const fits = (scale: number): boolean =>
    LEAST_WIDTH * scale <= width &&
    Math.ceil(count / columnsIn(width, scale)) * rowPitch(scale, footHeight) <= height
  return SCALES.find(fits) ?? 1
}

interface Props<Item> {
  items: readonly Item[]
  keyOf(this: void, item: Item, index: number): string | number
  /** As many as fit, if it is left out. */
  columns?: number
  /** A few cards grow to fill whatever holds the grid. */
  grows?: boolean
  /** More room at the foot of each card, for buttons that a finger can hit. */
  footHeight?: number
  children(this: void, item: Item, index: number): ReactNode
}

/** Any number of cards, of which only the rows in the window are drawn. Whatever holds the grid does the scrolling. */
export function CardGrid<Item>({
  items,
  keyOf,
  columns,
  grows,
  footHeight = 0,
  children,
}: Props<Item>): ReactElement {
  const grid = useRef<HTMLDivElement>(null)
  const [fittingColumns, setFittingColumns] = useState(1)
  const [scale, setScale] = useState(1)
  const growingCount = grows ? items.length : 0
  const [firstSeen, setFirstSeen] = useState(0)
  const [lastSeen, setLastSeen] = useState(0)
  useLayoutEffect(() => {
    const element = grid.current
    if (!element) return undefined
    const measure = (): void => {
      const { top } = element.getBoundingClientRect()
      const roomBelow = innerHeight - top - (element.parentElement?.scrollTop ?? 0) - 2 * GAP
      const fitted = growingCount > 0 ? scaleFor(growingCount, element.clientWidth, roomBelow, footHeight) : 1
      setScale(fitted)
      setFittingColumns(columnsIn(element.clientWidth, fitted))
      setFirstSeen(Math.floor(-top / rowPitch(fitted, footHeight)))
      setLastSeen(Math.floor((innerHeight - top) / rowPitch(fitted, footHeight)))
    }
    const observer = new ResizeObserver(measure)
    const listening = new AbortController()
    measure()
    observer.observe(element)
    for (const event of ['scroll', 'resize'])
      addEventListener(event, measure, { capture: true, signal: listening.signal })
    return () => {
      observer.disconnect()
      listening.abort()
    }
  }, [growingCount, footHeight])

  // The focus follows its card when that moves, and passes to the card in its place when it is removed or renamed.
  const [focused, setFocused] = useState<{ key: string | number; index: number } | null>(null)
  const found = focused ? items.findIndex((item, index) => keyOf(item, index) === focused.key) : -1
  if (focused && found >= 0 && found !== focused.index) setFocused({ ...focused, index: found })
  const place = focused ? Math.min(focused.index, items.length - 1) : -1
  const isGone = found < 0
  useLayoutEffect(() => {
    const cell = grid.current?.querySelector(`[data-index="${place}"]`)
    if (isGone && document.activeElement === document.body) cell?.querySelector('button')?.focus()
    else cell?.querySelector(':focus-visible')?.scrollIntoView({ block: 'nearest' })
  }, [place, isGone])

  const across = columns ?? fittingColumns
  const rows = Math.ceil(items.length / across)
  const rowsFrom = (first: number, last: number): number[] => {
    const [from, to] = [first, last].map((row) => clamp(row, 0, rows - 1))
    return rows === 0 ? [] : Array.from({ length: to - from + 1 }, (_, i) => from + i)
  }
  // The rows around the focus stay wherever the page is scrolled, so that Tab and the arrows have somewhere to go.
  const focusedRow = Math.floor(place / across)
  const drawn = new Set([
    ...rowsFrom(firstSeen, lastSeen + 1),
    ...(focused ? rowsFrom(focusedRow - 1, focusedRow + 1) : []),
  ])
  const pitch = `(100% + ${GAP}px) / ${across}`
  const width = `calc(${pitch} - ${GAP}px)`
  const height = rowPitch(scale, footHeight) - GAP
  const cells = [...drawn]
    .sort((a, b) => a - b)
    .flatMap((row) =>
      items.slice(row * across, (row + 1) * across).map((item, column) => {
        const index = row * across + column
        const key = keyOf(item, index)
        return (
          <div
            key={key}
            className="card-slot"
            data-index={index}
            style={{ top: row * (height + GAP), left: `calc(${column} * ${pitch})`, width, height }}
            onFocus={() => setFocused({ key, index })}
          >
            {children(item, index)}
          </div>
        )
      }),
    )
  return (
    <div
      ref={grid}
      className="card-grid"
      style={{ height: Math.max(0, rows * (height + GAP) - GAP), '--picture-scale': scale }}
    >
      <PictureScale value={scale}>{cells}</PictureScale>
    </div>
  )
}
