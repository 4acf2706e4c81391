import { ANTBUSTER } from './ants/problem'
import type { ProblemName } from './names'
import type { Problem } from './problem'
import { BATTLE_CITY, TANK, TANK_AMMO } from './tank/problem'
import { XIANGQI } from './xiangqi/problem'

export const PROBLEMS: Record<ProblemName, Problem> = {
  tank: TANK,
  'tank-ammo': TANK_AMMO,
  'battle-city': BATTLE_CITY,
  antbuster: ANTBUSTER,
  xiangqi: XIANGQI,
}
