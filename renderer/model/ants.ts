import type { AntSetup } from '../../core/labs/ants/setup'
import type { Bridge } from '../platform/bridge'
import { freshProvenance } from './keeper'
import { LabModel } from './lab'

const STARTER: AntSetup = {
  cake: { row: 7, column: 8 },
  damage: 1,
  range: 2,
  towers: [
    { row: 2, column: 5 },
    { row: 4, column: 2 },
    { row: 5, column: 6 },
  ],
  seconds: 1000,
}

export class AntsModel extends LabModel<'ants'> {
  constructor(bridge: Bridge, setup = STARTER, provenance = freshProvenance()) {
    super(bridge, 'ants', setup, provenance)
  }
}
