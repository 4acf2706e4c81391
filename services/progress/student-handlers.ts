import { isSameName } from '../../core/class/names'
import { play } from '../../core/game/replay'
import { hasArrived, startState } from '../../core/game/step'
import type { Served } from '../contract'
import type { KnownStudent } from '../contract/students'
import type { Progresses } from './progress'
import type { Entry } from './students'

const known = ({ lockers: [key], id, name, earlierIds }: Entry): KnownStudent => ({
  key,
  id,
  name,
  earlierIds,
})

export function studentHandlers(progress: Progresses): Served['students'] {
  return {
    students: ({ trial }) =>
      progress
        .within(trial)
        .students.all.filter(({ isListed, name }) => isListed && name)
        .map(known),
    student({ key, trial }) {
      const entry = progress.within(trial).students.holderOf(key)
      return entry ? known(entry) : null
    },
    enterStudent({ student, earlierIds, brought, trial }) {
      const entered = known(progress.within(trial).students.enter(student, earlierIds))
      for (const { level, actions } of brought) {
        const end = play(startState(level), actions)
        const { cost } = end.tally
        const kept = progress.on({ key: entered.key, id: entered.id, vary: false, trial }, level)
        if (hasArrived(end) && cost < (kept.recall().best?.cost ?? Infinity))
          kept.offer({ actions, assisted: false, cost })
      }
      return entered
    },
    correctStudent({ key, student, isSamePerson, trial }) {
      const { students } = progress.within(trial)
      const [before, twin] = [students.holderOf(key), students.find(student)]
      if (!isSamePerson && twin && !twin.lockers.includes(key)) return 'joins'
      if (!isSamePerson && !isSameName(before?.name ?? '', student.name)) return 'renames'
      students.correct(key, student)
      return null
    },
    unlistStudent: ({ key, trial }) => progress.within(trial).students.unlist(key),
  }
}
