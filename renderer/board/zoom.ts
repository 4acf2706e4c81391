import { useStore } from 'zustand'
import { useCommands, type Priority } from '../platform/commands'
import type { Camera } from './camera'

const STEP = 1.3

export function useZoomCommands(priority: Priority, ...cameras: Camera[]): void {
  const hasHand = useStore(cameras[0].store, (framing) => framing.hasHand)
  useCommands(priority, {
    toolHand: { run: () => cameras.forEach((camera) => camera.holdHand(!hasHand)), checked: hasHand },
    zoomIn: () => cameras.forEach((camera) => camera.zoomBy(STEP)),
    zoomOut: () => cameras.forEach((camera) => camera.zoomBy(1 / STEP)),
    zoomFit: () => cameras.forEach((camera) => camera.fit()),
  })
}
