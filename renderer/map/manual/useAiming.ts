import { useMemo, useState } from 'react'
import { facingTowards, isInside, samePoint, type Point } from '../../../core/map/geometry'
import type { PointerTool } from '../../board/pointer'
import type { Painter } from '../../board/view'
import type { ShownRun } from '../../model/map/run-channel'
import { useMap } from '../context'
import { aimPainter } from './marks'

/** A click on a cell in line with the tank drives there, and the pointer shows that it would. */
export function useAiming({ level, moment, record }: ShownRun): {
  tool?: PointerTool
  paintAim: Painter | null
} {
  const { driving } = useMap()
  const { tank } = moment
  // It belongs to where the tank stood, so a resting pointer marks nothing while the keys drive.
  const [aim, setAim] = useState<{ tank: Point; cell: Point } | null>(null)
  const isAimed = aim && !record.reached && samePoint(aim.tank, tank)
  const paintAim = useMemo(() => (isAimed ? aimPainter(aim.tank, aim.cell) : null), [isAimed, aim])
  const tool: PointerTool = {
    takesOnlyClicks: true,
    press: (cell) => void (isInside(level, cell) && driving.drive({ kind: 'driveTo', cell })),
    move(cell) {
      if (!cell || !isInside(level, cell) || !facingTowards(tank, cell)) setAim(null)
      else if (!isAimed || !samePoint(aim.cell, cell)) setAim({ tank, cell })
    },
    release() {},
  }
  return { tool: record.reached ? undefined : tool, paintAim }
}
