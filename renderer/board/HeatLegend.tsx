import type { ReactElement } from 'react'
import { HEAT_STOPS } from '../../core/figure/inks'

const COLOURS = HEAT_STOPS.map((stop) => `rgb(${stop.join(' ')})`).join(', ')

interface Props {
  label: string
  most: number
  /** The bright end stands for the most, and not for 0. */
  brightens?: boolean
}

export function HeatLegend({ label, most, brightens }: Props): ReactElement {
  return (
    <div className="legend" data-testid="heat-legend">
      <span>{label}</span>
      0<i style={{ background: `linear-gradient(to ${brightens ? 'left' : 'right'}, ${COLOURS})` }} />
      {most}
    </div>
  )
}
