import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react'
import { starDrawing } from '../../core/figure/art/pieces'
import type { Level } from '../../core/map/draft'
import { ageOf, drawBurst, drawShell } from '../art/effects'
import { draw } from '../art/pen'
import { drawStar, drawTank, type Livery } from '../art/pieces'
import { useT } from '../platform/words'
import type { Camera } from './camera'
import { refusalPainter } from './fire'
import { useLandscape } from './landscape'
import { LEAST_PIECE } from './overlays'
import type { PointerTool } from './pointer'
import type { Scene } from './scene'
import { terrainPainter } from './terrain'
import { atCell, inDaylight, type Painter } from './view'
import { Viewport } from './Viewport'

function scenePainter(scene: Scene, level: Level, livery: Livery): Painter {
  return (pen, view) => {
    const { pose, shell, bursts, taken, refusal } = scene
    for (const [index, star] of level.stars.entries())
      if (!taken.includes(index)) atCell(pen, view, star, LEAST_PIECE, () => drawStar(pen, view.scale))
    if (refusal) refusalPainter(refusal)(pen, view)
    if (shell) {
      const { from, at } = shell
      atCell(pen, view, at, 0, () => drawShell(pen, { x: from.x - at.x, y: from.y - at.y }))
    }
    atCell(pen, view, pose, LEAST_PIECE, () => drawTank(pen, livery, pose))
    // A tank that has finished carries a star.
    if (taken.length === level.stars.length) {
      atCell(pen, view, pose, LEAST_PIECE, () => {
        pen.scale(0.6, 0.6)
        draw(pen, starDrawing())
      })
    }
    for (const burst of bursts) {
      atCell(pen, view, burst.cell, 0, () =>
        drawBurst(pen, burst, Math.min(1, ageOf(burst, performance.now()))),
      )
    }
  }
}

interface Props {
  level: Level
  scene: Scene
  camera: Camera
  livery: Livery
  overlay?: Painter
  /** Drawn over the tank. */
  marks?: Painter | null
  tool?: PointerTool
  children?: ReactNode
}

/** A board on which a run plays out. The view follows the tank. */
export function RunBoard({
  level,
  scene,
  camera,
  livery,
  overlay,
  marks,
  tool,
  children,
}: Props): ReactElement {
  const t = useT()
  const landscape = useLandscape(level)
  const still = useMemo(() => terrainPainter(level, landscape, scene), [level, landscape, scene])
  const lit = useMemo(() => inDaylight(overlay), [overlay])
  const moving = useMemo(
    () => inDaylight(scenePainter(scene, level, livery), marks),
    [scene, level, livery, marks],
  )
  useEffect(() => {
    camera.follow(scene.pose)
    return scene.redraws(() => camera.follow(scene.pose))
  }, [scene, camera])
  return (
    <Viewport
      board={level}
      label={t('board.play')}
      redraws={scene.redraws}
      overlay={lit}
      {...{ camera, still, moving, tool }}
    >
      {children}
    </Viewport>
  )
}
