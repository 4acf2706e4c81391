import { TURN_TO } from '../map/attempt'
import type { Facing } from '../map/geometry'

/** The keys that give these actions: a move is the arrow of the way that the tank faces. */
export function steeringOf(actions: string, facing: Facing): string {
  let arrow: string = TURN_TO[facing]
  return Array.from(actions, (action) =>
    action === 'F' ? action : (arrow = action === 'M' ? arrow : action),
  ).join('')
}
