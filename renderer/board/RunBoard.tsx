import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react'
import type { Level } from '../../core/map/draft'
import { clamp } from '../../core/map/geometry'
import { ageOf, drawBurst, drawShell } from '../art/effects'
import { drawStar, drawTank, type Livery } from '../art/pieces'
import { useT } from '../platform/words'
import type { Camera } from './camera'
import { LEAST_PIECE } from './overlays'
import type { PointerTool } from './pointer'
import type { Scene } from './scene'
import { terrainPainter } from './terrain'
import { atCell, stacked, type Painter } from './view'
import { Viewport } from './Viewport'

const TRAIL = 1.4

function scenePainter(scene: Scene, level: Level, livery: Livery): Painter {
  return (pen, view) => {
    const { pose, shell, bursts, taken } = scene
    for (const [index, star] of level.stars.entries())
      if (!taken.includes(index)) atCell(pen, view, star, LEAST_PIECE, () => drawStar(pen))
    if (shell) {
      const tail = {
        x: clamp(shell.from.x - shell.at.x, -TRAIL, TRAIL),
        y: clamp(shell.from.y - shell.at.y, -TRAIL, TRAIL),
      }
      atCell(pen, view, shell.at, 0, () => drawShell(pen, tail))
    }
    atCell(pen, view, pose, LEAST_PIECE, () => drawTank(pen, livery, pose))
    if (taken.length === level.stars.length) {
      atCell(pen, view, pose, LEAST_PIECE, () => {
        pen.scale(0.6, 0.6)
        drawStar(pen)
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
  const still = useMemo(() => terrainPainter(level, () => scene.damage), [level, scene])
  const moving = useMemo(
    () => stacked(scenePainter(scene, level, livery), marks),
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
      {...{ camera, still, overlay, moving, tool }}
    >
      {children}
    </Viewport>
  )
}
