import { clipboard } from 'electron'
import { antFrameAt, judgeOutputAt, type AntTimeline } from '../../core/labs/ants/timeline'
import { formatLabFile, labProblem } from '../../core/labs/files'
import { frameOfGame } from '../../core/labs/snake/frame'
import { startGame, stepGame, wouldReverse, type Game } from '../../core/labs/snake/game'
import { snakeFrameAt, type Recording } from '../../core/labs/snake/recording'
import { verdictOf } from '../../core/labs/xiangqi/verdict'
import { saveDocument } from '../files/save'
import type { Handlers } from '../ipc/serve'
import { runJob } from '../jobs/pool'
import { keepRecovery } from '../stores/recovery'
import { openLabDialog, openLabPath } from './open'
import { openLabSource, RECOGNISED_LABS } from './source'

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

const timelines = new Newest<AntTimeline>()
const recordings = new Newest<Recording>()
const handGames = new Newest<Game>()

export const LAB_HANDLERS = {
  openLabDialog,
  openLabDropped: ({ lab, path }) => openLabPath(lab, path),
  openLabText: ({ lab, text }) => openLabSource(lab, text, null),
  saveLab: ({ file, ...request }) =>
    saveDocument({
      ...request,
      text: formatLabFile(file),
      type: 'txt',
      joinsRecent: RECOGNISED_LABS.includes(file.lab),
    }),
  keepLabRecovery: ({ documentId, title, file }) =>
    keepRecovery(documentId, title, formatLabFile(file), file.lab),
  copyLab: (file) => clipboard.writeText(formatLabFile(file)),
  labProblem,

  xiangqiVerdict: verdictOf,

  simulateAnts: async (setup) => {
    const timeline = await runJob('simulateAnts', setup)
    return { runId: timelines.keep(timeline), lastSecond: timeline.lastSecond, isOver: timeline.isOver }
  },
  antFrame: ({ runId, second, phase }) =>
    timelines.read(runId, (timeline) => antFrameAt(timeline, second, phase)),
  antOutput: ({ runId, second }) =>
    timelines.read(runId, (timeline) => `${judgeOutputAt(timeline, second).join('\n')}\n`),

  recordSnake: async (entry) => {
    const recording = await runJob('recordSnake', entry)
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
} satisfies Partial<Handlers>
