import type { Facing } from '../../core/map/geometry'
import { useCommands } from '../platform/commands'

/** Hears the steering keys, and the buttons of the driving pad. */
export function useSteering(steer: (facing: Facing) => unknown): void {
  useCommands('view', {
    steerUp: () => steer('up'),
    steerDown: () => steer('down'),
    steerLeft: () => steer('left'),
    steerRight: () => steer('right'),
  })
}
