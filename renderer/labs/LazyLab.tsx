import { lazy, Suspense, type ReactElement } from 'react'
import type { LabName } from '../../core/terms/labs'

const SCREENS = {
  ants: lazy(async () => ({ default: (await import('./ants/AntsLab')).AntsLab })),
  xiangqi: lazy(async () => ({ default: (await import('./xiangqi/XiangqiLab')).XiangqiLab })),
  snake: lazy(async () => ({ default: (await import('./snake/SnakeLab')).SnakeLab })),
}

export function LazyLab({ lab }: { lab: LabName }): ReactElement {
  const Screen = SCREENS[lab]
  return (
    <Suspense>
      <Screen />
    </Suspense>
  )
}
