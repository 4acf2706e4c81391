import * as z from 'zod'
import { labProblem } from '../../core/labs/files'
import { PIECE_KINDS, positionProblem } from '../../core/labs/xiangqi/position'
import { FACINGS } from '../../core/map/geometry'
import { PHASES } from '../../core/terms/ants'
import { LAB_NAMES } from '../../core/terms/labs'
import { MAX_SEED } from '../../core/terms/seed'
import { FILL_SIDES, MOST_COMPARED_GAMES, PILOT_NAMES } from '../../core/terms/snake'
import { documentId, point, whole } from '../ipc/schemas'

const lab = z.enum(LAB_NAMES)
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
const proposal = z.discriminatedUnion('lab', [
  z.object({ lab: z.literal('ants'), content: antSetup }),
  z.object({ lab: z.literal('xiangqi'), content: z.array(position) }),
  z.object({ lab: z.literal('snake'), content: obstacles }),
])
const file = proposal.refine((proposed) => !labProblem(proposed))

export const LAB_PAYLOADS = {
  simulateAnts: antSetup.refine((content) => !labProblem({ lab: 'ants', content })),
  recordSnake: z.object({ setup, pilot: z.enum(PILOT_NAMES), seed }),
  comparePilots: z.object({ setup, seed, games: whole(1, MOST_COMPARED_GAMES) }),

  openLabDialog: lab,
  openLabDropped: z.object({ lab, path: z.string().min(1) }),
  openLabText: z.object({ lab, text: z.string() }),
  saveLab: z.object({ documentId, file, how: z.enum(['save', 'saveAs']), suggestion: z.string() }),
  keepLabRecovery: z.object({ documentId, title: z.string(), file }),
  copyLab: file,
  labProblem: proposal,

  xiangqiVerdict: position.refine((proposed) => !positionProblem(proposed)),
  antFrame: z.object({ runId, second: count, phase: z.enum(PHASES) }),
  antOutput: z.object({ runId, second: count }),
  snakeFrame: z.object({ runId, step: count }),
  stepSnake: z.object({ runId, key: z.enum(FACINGS).nullable(), waits: z.boolean() }),
  startSnake: z.object({ setup, seed }),
}
