import { Command, CommanderError } from 'commander'
import { version } from '../package.json'
import { addCompare } from './compare'
import { addConvert } from './convert'
import { addGenerate } from './generate'
import { addGrade } from './grade'
import { causeOf } from '../host/read'
import { addJudge } from './judge'
import { addOpen } from './open'
import { addSnake } from './snake'
import { addSolve } from './solve'
import { EXIT, Stop, warn } from './terminal'

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error) => {
  if (causeOf(error) === 'EPIPE') process.exit()
  warn(`<stdout>: ${error.message}`)
  process.exit(EXIT.badInput)
})

const program = new Command('tankwar')
  .description('Tank War (坦克大战最短路). Without a command, opens the app.')
  .version(version)
  .helpCommand(true)
  .exitOverride()
for (const add of [addSolve, addCompare, addGrade, addConvert, addGenerate, addJudge, addSnake, addOpen])
  add(program)

try {
  program.parse()
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput
  else if (error instanceof Stop) {
    warn(error.message)
    process.exitCode = error.status
  } else throw error
}
