import * as z from 'zod'
import { DIFFERENCES } from '../../core/labs/ants/hunt'
import { setupProblem } from '../../core/labs/ants/setup'
import { isTidy } from '../../core/labs/xiangqi/format'
import { PIECE_KINDS, positionProblem } from '../../core/labs/xiangqi/position'
import { FACINGS } from '../../core/map/geometry'
import { ANT_LIMITS, PHASES } from '../../core/labs/ants/limits'
import { MAX_SEED } from '../../core/seed'
import { FILL_SIDES, MOST_COMPARED_GAMES, PILOT_NAMES } from '../../core/labs/snake/limits'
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
const playable = antSetup.refine((content) => !setupProblem(content))
const second = whole(0, ANT_LIMITS.t.most)
const lines = z.array(z.string())
const difference = z.object({
  second,
  expected: lines,
  printed: lines,
  line: count,
  what: z.enum(DIFFERENCES),
  ant: count.nullable(),
})
const hunt = z.object({ right: second, wrong: difference.nullable(), next: second.nullable() })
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
  z.object({ kind: z.literal('xiangqi'), content: z.string() }),
  z.object({ kind: z.literal('snake'), content: obstacles }),
] as const

export const LAB_PAYLOADS = {
  simulateAnts: playable,
  huntAnts: z.object({ setup: playable, hunt: hunt.nullable(), output: z.string() }),
  xiangqiAnswers: z.object({ text: z.string().refine(isTidy), output: z.string().nullable() }),
  recordSnake: z.object({
    entry: z.object({ setup, pilot: z.enum(PILOT_NAMES), seed }),
    known: z.object({ runId, steps: count }).nullable(),
  }),
  replaySnake: z.object({ setup, seed, letters: z.string().refine((letters) => !/[^UDLR]/.test(letters)) }),
  comparePilots: z.object({ setup, seed, games: whole(1, MOST_COMPARED_GAMES) }),

  xiangqiRuling: position,
  xiangqiEditProblem: z.object({ before: position, after: position }),
  xiangqiFen: position.refine((proposed) => !positionProblem(proposed)),
  antFrame: z.object({ runId, second: count, phase: z.enum(PHASES) }),
  antOutput: z.object({ runId, second: count }),
  snakeFrame: z.object({ runId, step: count }),
  snakeTrace: runId,
  parseMoves: z.string(),
  stepSnake: z.object({ runId, key: z.enum(FACINGS).nullable(), waits: z.boolean() }),
  startSnake: z.object({ setup, seed }),
}
