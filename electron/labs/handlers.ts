import { antFrameAt, judgeOutputAt, type AntTimeline } from '../../core/labs/ants/timeline'
import { frameOfGame } from '../../core/labs/snake/frame'
import { startGame, stepGame, wouldReverse, type Game } from '../../core/labs/snake/game'
import { snakeFrameAt, type Recording } from '../../core/labs/snake/recording'
import { verdictOf } from '../../core/labs/xiangqi/verdict'
import type { Handlers } from '../ipc/contract'
import type { JobRunner } from '../jobs/pool'
import type { LAB_PAYLOADS } from './payloads'

/** Holds the newest run of a kind. A request for an older one, still on its way, gets null. */
class Newest<Run> {
  private runId = 0
  private run?: Run

  keep(run: Run): number {
    this.run = run
    return ++this.runId
  }

  read<Reply>(runId: number, read: (run: Run) => Reply): Reply | null {
    return this.run && runId === this.runId ? read(this.run) : null
  }
}

type LabCall = Exclude<keyof typeof LAB_PAYLOADS, 'comparePilots'>

export function labHandlers(jobs: JobRunner): Pick<Handlers, LabCall> {
  const timelines = new Newest<AntTimeline>()
  const recordings = new Newest<Recording>()
  const handGames = new Newest<Game>()
  return {
    xiangqiVerdict: verdictOf,

    simulateAnts: async (setup) => {
      const timeline = await jobs.run('simulateAnts', setup)
      return { runId: timelines.keep(timeline), lastSecond: timeline.lastSecond, isOver: timeline.isOver }
    },
    antFrame: ({ runId, second, phase }) =>
      timelines.read(runId, (timeline) => antFrameAt(timeline, second, phase)),
    antOutput: ({ runId, second }) =>
      timelines.read(runId, (timeline) => `${judgeOutputAt(timeline, second).join('\n')}\n`),

    recordSnake: async (entry) => {
      const recording = await jobs.run('recordSnake', entry)
      return { runId: recordings.keep(recording), steps: recording.last.step, fallback: recording.fallback }
    },
    snakeFrame: ({ runId, step }) => recordings.read(runId, (recording) => snakeFrameAt(recording, step)),
    startSnake: ({ setup, seed }) => {
      const game = startGame(setup, seed)
      return { runId: handGames.keep(game), frame: frameOfGame(game) }
    },
    stepSnake: ({ runId, key, waits }) =>
      handGames.read(runId, (game) => {
        if (!(waits && wouldReverse(game, key))) stepGame(game, key)
        return frameOfGame(game)
      }),
  }
}
