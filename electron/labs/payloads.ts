import * as z from 'zod'
import { setupProblem } from '../../core/labs/ants/setup'
import { PIECE_KINDS, positionProblem } from '../../core/labs/xiangqi/position'
import { FACINGS } from '../../core/map/geometry'
import { PHASES } from '../../core/terms/ants'
import { MAX_SEED } from '../../core/terms/seed'
import { FILL_SIDES, MOST_COMPARED_GAMES, PILOT_NAMES } from '../../core/terms/snake'
import { point, whole } from '../ipc/schemas'

const runId = z.int()
const count = z.int().min(0)
const seed = whole(0, MAX_SEED)
const square = z.object({ row: z.int(), column: z.int() })

const antSetup = z.object({
  cake: square,
  damage: count,
  range: count,
  towers: z.array(square),
  seconds: count,
})
const position = z.object({
  black: square,
  red: z.array(square.extend({ kind: z.enum(PIECE_KINDS) })).max(90),
})
const obstacles = z.array(point).max(100)
const side = whole(FILL_SIDES.least, FILL_SIDES.most)
const setup = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('classic'), obstacles }),
  z.object({ kind: z.literal('fill'), width: side, height: side }),
])

/** Of the right shape, but perhaps against the rules. */
export const LAB_FILES = [
  z.object({ kind: z.literal('ants'), content: antSetup }),
  z.object({ kind: z.literal('xiangqi'), content: z.array(position) }),
  z.object({ kind: z.literal('snake'), content: obstacles }),
] as const

export const LAB_PAYLOADS = {
  simulateAnts: antSetup.refine((content) => !setupProblem(content)),
  recordSnake: z.object({ setup, pilot: z.enum(PILOT_NAMES), seed }),
  comparePilots: z.object({ setup, seed, games: whole(1, MOST_COMPARED_GAMES) }),

  xiangqiVerdict: position.refine((proposed) => !positionProblem(proposed)),
  antFrame: z.object({ runId, second: count, phase: z.enum(PHASES) }),
  antOutput: z.object({ runId, second: count }),
  snakeFrame: z.object({ runId, step: count }),
  stepSnake: z.object({ runId, key: z.enum(FACINGS).nullable(), waits: z.boolean() }),
  startSnake: z.object({ setup, seed }),
}
