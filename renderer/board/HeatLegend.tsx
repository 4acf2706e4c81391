import type { ReactElement } from 'react'
import { HEAT_STOPS } from '../../core/figure/inks'

const COLOURS = HEAT_STOPS.map((stop) => `rgb(${stop.join(' ')})`).join(', ')

interface Props {
  label: string
  least?: number
  most: number
  /** The bright end stands for the most, and not for the least. */
  brightens?: boolean
}

export function HeatLegend({ label, least = 0, most, brightens }: Props): ReactElement {
  return (
    <div className="legend" data-testid="heat-legend">
      <span>{label}</span>
      {least}
      <i style={{ background: `linear-gradient(to ${brightens ? 'left' : 'right'}, ${COLOURS})` }} />
      {most}
    </div>
  )
}
