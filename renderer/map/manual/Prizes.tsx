// The pictures of a celebration. celebration.css colours and moves them.
import type { ReactElement } from 'react'
import type { Medal } from '../../../core/coach/medal'
import { scatter } from '../../../core/figure/art/drawing'
import { medalDrawing } from '../../../core/figure/art/medal'
import { starOutline } from '../../../core/figure/art/pieces'

const RAYS = Array.from({ length: 12 }, (_, i) => {
  const tip = (share: number): string =>
    [Math.cos, Math.sin].map((wave) => wave(((i + share) * Math.PI) / 6).toFixed(3)).join(' ')
  return `M0 0L${tip(0)} ${tip(0.45)}z`
}).join('')

export function Rays(): ReactElement {
  return (
    <svg className="rays" viewBox="-1 -1 2 2" aria-hidden>
      <radialGradient id="ray-light" gradientUnits="userSpaceOnUse" cx={0} cy={0} r={0.98}>
        <stop offset={0.3} stopColor="#ffd84a" stopOpacity={0.85} />
        <stop offset={1} stopColor="#ffd84a" stopOpacity={0} />
      </radialGradient>
      <path d={RAYS} fill="url(#ray-light)" />
    </svg>
  )
}

export function MedalPicture({ medal }: { medal: Medal }): ReactElement {
  return (
    <svg
      viewBox="0 0 120 126"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
      data-testid={`medal-${medal}`}
    >
      {medalDrawing(medal).shapes.map(({ d, fill = 'none', line, width }) => (
        <path key={d} d={d} fill={fill} stroke={line} strokeWidth={width} />
      ))}
    </svg>
  )
}

export function TrophyPicture(): ReactElement {
  const handles = 'M30 22H12C10 48 22 58 40 61M90 22H108C110 48 98 58 80 61'
  return (
    <svg className="trophy" viewBox="0 0 120 126" aria-hidden>
      <path className="handle is-edge" d={handles} />
      <path className="handle" d={handles} />
      <path className="metal" d="M53 72H67C66 88 70 94 80 100H40C50 94 54 88 53 72z" />
      <path className="metal" d="M28 12H92C93 52 82 78 60 78S27 52 28 12z" />
      <path className="hollow" d="M80 14H90.5C91 52 81 76 60 76.5C74 68 81 46 80 14z" />
      <rect className="metal" x={23} y={5} width={74} height={11} rx={5} />
      <rect className="plinth" x={31} y={99} width={58} height={23} rx={5} />
      <rect className="hollow" x={45} y={106} width={30} height={9} rx={2} />
      <path className="glint" d="M35 24C35 38 37 48 41 57" />
      <path className="emblem" d={starOutline(59, 43, 44)} />
    </svg>
  )
}

const PAPERS = ['#ffc21f', '#ff6b7d', '#35c8f0', '#ffffff', '#7ddb63', '#ff9d2b', '#b58cff']
const PIECES_IN_VOLLEY = 44
/** Where each volley bursts, in percent of the board's room. */
const VOLLEYS = [
  [50, 24],
  [18, 30],
  [82, 26],
  [30, 14],
  [72, 44],
  [14, 52],
  [86, 16],
  [50, 10],
]

/** Volleys of paper, one after another. They end by themselves, and leave nothing in view. */
export function Confetti({ volleys }: { volleys: number }): ReactElement {
  const pieces = Array.from({ length: volleys * PIECES_IN_VOLLEY }, (_, i) => {
    const volley = Math.floor(i / PIECES_IN_VOLLEY)
    const [left, top] = VOLLEYS[volley % VOLLEYS.length]
    const [angle, reach] = [2.4 * i, 14 + 42 * scatter(i, 0)]
    const style = {
      left: `${left}%`,
      top: `${top}%`,
      background: PAPERS[i % PAPERS.length],
      animationDelay: `${0.45 + 0.55 * volley}s`,
      animationDuration: `${1.6 + 0.7 * scatter(i, 1)}s`,
      '--x': `${reach * Math.cos(angle)}vmin`,
      '--y': `${0.6 * reach * Math.sin(angle)}vmin`,
      '--spin': `${1400 * (scatter(i, 2) - 0.5)}deg`,
    }
    return <i key={i} style={style} />
  })
  return (
    <div className="confetti" aria-hidden>
      {pieces}
    </div>
  )
}
