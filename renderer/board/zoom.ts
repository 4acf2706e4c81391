import { useCommands, type Priority } from '../platform/commands'
import type { Camera } from './camera'

const STEP = 1.3

export function useZoomCommands(priority: Priority, ...cameras: Camera[]): void {
  useCommands(priority, {
    zoomIn: () => cameras.forEach((camera) => camera.zoomBy(STEP)),
    zoomOut: () => cameras.forEach((camera) => camera.zoomBy(1 / STEP)),
    zoomFit: () => cameras.forEach((camera) => camera.fit()),
  })
}
