import * as z from 'zod'
import { PROBLEM_NAMES, STARTER_LANGUAGES } from '../../core/check/names'
import { LANGUAGES } from '../../core/text/translate'

const problem = z.enum(PROBLEM_NAMES)

export const CHECK_PAYLOADS = {
  statementOf: z.object({ problem, language: z.enum(LANGUAGES) }),
  saveStarter: z.object({ problem, language: z.enum(STARTER_LANGUAGES) }),
  enterCheck: problem,
  leaveCheck: z.null(),
  chooseProgram: z.null(),
  checkAgain: z.null(),
  stopCheck: z.null(),
}
