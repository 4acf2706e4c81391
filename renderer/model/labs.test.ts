import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import type { LabName } from '../../core/labs/names'
import type { LabDocument } from './documents'
import { Rig } from './testing/rig'

function labOf<Lab extends LabName>({ desk }: Rig, kind: Lab) {
  expect(desk.shown?.kind).toBe(kind)
  return desk.shown as Extract<LabDocument, { kind: Lab }>
}

function paste(rig: Rig, text: string) {
  rig.main.clipboard = text
  return rig.desk.intake.paste()
}

const MATE = '2 1 4/G 10 5/R 6 4//'
const ILLEGAL = '2 1 5/G 10 4/R 11 1//'
const FILE = `${MATE}${ILLEGAL}${MATE}0 0 0/`

test('a file with an illegal case opens on it, and is recovered, saved and reopened as it is', async () => {
  const first = await Rig.on(FILE, 'cases.in')
  const lab = labOf(first, 'xiangqi')
  await lab.judgeAll()
  expect(lab.state.index).toBe(1)
  lab.chooseCase(2)
  lab.removeCase()
  await first.recoveries(1)

  const rig = await first.restart()
  const [{ documentId }] = (await rig.desk.bridge.call('launch', null)).offers
  await rig.desk.openFrom(await rig.desk.bridge.call('open', { from: 'recovery', documentId }))
  expect(await rig.save()).toBe(true)
  expect(rig.main.read('cases.in')).toBe(`${MATE}${ILLEGAL}0 0 0/`)
  await rig.open(rig.main.path('cases.in'))
  expect(labOf(rig, 'xiangqi').state.cases.at(1).red[1]).toEqual({ kind: 'R', row: 11, column: 1 })
})

test('an edit changes one case, and undo goes back to it', async () => {
  const rig = await Rig.on(FILE, 'cases.in')
  const lab = labOf(rig, 'xiangqi')
  lab.chooseCase(1)
  expect(await lab.editCase((position) => ({ ...position, black: { row: 5, column: 5 } }))).toBe(false)
  expect(await lab.editCase(({ black, red }) => ({ black, red: red.slice(0, 1) }))).toBe(true)
  lab.chooseCase(2)
  lab.duplicateCase()
  await rig.save()
  expect(rig.main.read('cases.in')).toBe(`${MATE}1 1 5/G 10 4//${MATE}${MATE}0 0 0/`)
  const indices = []
  for (const direction of ['undo', 'undo', 'redo', 'undo'] as const) {
    await lab.travel(direction)
    indices.push(lab.state.index)
  }
  expect([indices, lab.edits.content]).toEqual([[2, 1, 1, 1], FILE.replaceAll('/', '\n')])
})

test('pasted answers are compared and not opened, and the first wrong case is shown', async () => {
  const rig = await Rig.on(FILE, 'cases.in')
  const lab = labOf(rig, 'xiangqi')
  await paste(rig, 'YES\nNO\nNO\n')
  await lab.judgeAll()
  expect([rig.desk.shown === lab, lab.state.index, lab.keeper.isUnsaved]).toEqual([true, 2, false])
  lab.removeCase()
  expect(lab.state.output).toBeNull()
})

test('a FEN opens from home, says what was left out, and is never saved over', async () => {
  const rig = await Rig.start()
  const path = rig.main.write('game.txt', '')
  writeFileSync(path, '2bakab2/9/9/9/9/9/P8/9/4A4/R3K4 w - - 0 1')
  await rig.open(path)
  expect(rig.notices.join()).toContain('2 black elephants, 2 black advisors, 1 red soldier, 1 red advisor')
  expect(rig.notices.join()).toContain('Red is to move')
  await labOf(rig, 'xiangqi').copyFen()
  expect(rig.main.clipboard).toBe('4k4/9/9/9/9/9/9/9/9/R3K4 b - - 0 1')
  expect(await rig.save(path)).toBe(false)
})

test('AntBuster hands out shorter inputs until the wrong second is found', async () => {
  const rig = await Rig.on('3 5/1 1 2/2 2/2', 'ants.in')
  const lab = labOf(rig, 'ants')
  await paste(rig, 'The game is going on\n2\n2 1 4 0 2\n1 1 4 0 1')
  await lab.copyTrial()
  expect(rig.main.clipboard).toBe('3 5\n1 1 2\n2 2\n1\n')
  await lab.pasteOutput()
  expect(lab.hunting.getState()).toMatchObject({ note: 'notOutput', steps: { length: 1 } })
  await paste(rig, 'The game is going on\n1\n1 1 4 0 1')
  expect(lab.hunt).toMatchObject({ wrong: { second: 2, what: 'hp', ant: 1 }, next: null })
  lab.takeBack()
  expect(lab.secondToTry).toBe(1)
  lab.change((setup) => ({ ...setup, damage: 2 }))
  expect(lab.hunt).toBeNull()
})

test('Snake replays pasted moves, locates a wrong letter, and still opens a map', async () => {
  const rig = await Rig.start()
  await rig.desk.go({ kind: 'lab', lab: 'snake' })
  const { options } = labOf(rig, 'snake')
  await paste(rig, 'Seed 7\nMoves: RRD')
  expect(options.getState()).toMatchObject({ mode: 'watch', seed: 7, pasted: { letters: 'RRD' } })
  await paste(rig, 'RRDXL')
  expect(rig.notices.join()).toContain(':1:4: unknown move "X"')
  await paste(rig, 'RRR\nT.X')
  expect(rig.desk.shown?.kind).toBe('map')
})

const ANTS = '3 5\n1 1 2\n2 2\n5\n'
const CASES = `${MATE}3 1 5/H 4 5/G 10 5/C 7 5//0 0 0/`

async function pastedInto(lab: LabName, text: string) {
  const rig = await Rig.start()
  await rig.desk.go({ kind: 'lab', lab })
  await paste(rig, text.replaceAll('/', '\n'))
  return rig
}

async function killedAndRestored(first: Rig) {
  await first.recoveries(1)
  const rig = await first.kill()
  await rig.desk.offers.restore(rig.desk.offers.store.getState()[0].documentId)
  return rig
}

async function copiedAnts(rig: Rig) {
  await labOf(rig, 'ants').copy()
  return rig.main.clipboard
}

test('AntBuster locates bad input, and leaves the setup alone', async () => {
  const rig = await Rig.start()
  await rig.desk.go({ kind: 'lab', lab: 'ants' })
  await rig.drop(rig.main.write('good.txt', ANTS))
  await rig.drop(rig.main.write('bad.txt', '3 5/1 1 2/3 5/5/'))
  expect(rig.notices.join()).toContain('bad.txt:3:1: the tower at 3 5 is on the cake')
  expect(await copiedAnts(rig)).toBe(ANTS)
})

test('AntBuster’s unsaved work survives a crash, and is asked about before a map replaces it', async () => {
  const rig = await killedAndRestored(await pastedInto('ants', ANTS))
  expect(await copiedAnts(rig)).toBe(ANTS)
  rig.main.answers.push('Cancel', "Don't save")
  await rig.drop(rig.main.write('map.tank', 'T.X'))
  expect([rig.main.asked, await copiedAnts(rig)]).toEqual([['Save the changes to "AntBuster"?'], ANTS])
  await rig.drop(rig.main.write('map.tank', 'T.X'))
  expect(rig.map.title()).toBe('map.tank')
  await rig.recoveries(0)
})

test('Xiangqi locates bad input, and its unsaved cases survive a crash and are saved before a new map', async () => {
  const first = await pastedInto('xiangqi', CASES)
  expect(labOf(first, 'xiangqi').state.cases.count).toBe(2)
  await paste(first, '2 1 4\nG 10 5\nQ 6 4\n')
  expect(first.notices.join()).toContain(':3:1: unknown piece "Q"')

  const rig = await killedAndRestored(first)
  await rig.desk.goHome()
  expect(rig.desk.unfinished?.title).toContain('Xiangqi')
  rig.main.answers.push('Save', rig.main.path('kept.txt'))
  await rig.desk.newMap({ width: 12, height: 12 })
  expect([rig.desk.shown?.kind, rig.main.read('kept.txt')]).toEqual(['map', CASES])
})
