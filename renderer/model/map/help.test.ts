import { expect, test } from 'vitest'
import type { PersonalBest } from '../../../core/coach/medal'
import { progressIn } from '../series'
import { Rig } from '../testing/rig'
import { pasteRun } from './pasting'

async function bestOn({ desk, map }: Rig): Promise<PersonalBest | null | undefined> {
  return (await progressIn(desk.bridge, { maps: [map.file().content], player: null }))[0]?.best
}

test('the optimum on a map that you drew is a clean gold, with its route on show', async () => {
  const rig = await Rig.start()
  await rig.desk.newMap({ width: 4, height: 4 })
  rig.map.noteHelp()
  await rig.driveBest()
  expect(rig.map.state.mode).toEqual({ kind: 'manual', view: 'review' })
  await expect.poll(() => bestOn(rig)).toMatchObject({ medal: 'gold', assisted: false })
})

test('help marks every later gold, through Restart and a new start of the app', async () => {
  const first = await Rig.start()
  await first.desk.play(first.desk.campaigns.coursework, 0)
  first.map.noteHelp()
  await first.map.restart()
  expect(first.map.driving.channel.run?.record.assisted).toBe(true)
  const rig = await first.restart()
  await rig.desk.play(rig.desk.campaigns.coursework, 0)
  await rig.driveBest()
  await expect.poll(() => bestOn(rig)).toMatchObject({ medal: 'gold', assisted: true })
})

test('a gold that came before the help stays clean, and a finish that is undone does not', async () => {
  const rig = await Rig.on('TX')
  await rig.drive('RR')
  rig.map.noteHelp()
  await rig.map.driving.drive({ kind: 'undo' })
  await rig.drive('R')
  expect(rig.map.driving.attempt).toEqual({ actions: 'RM', assisted: true })
  await expect.poll(() => bestOn(rig)).toMatchObject({ medal: 'gold', assisted: false })
})

test('help is remembered past a finish, a paste, and an edit that is undone', async () => {
  const rig = await Rig.on('exercise: yes/T..X')
  const { map } = rig
  await rig.drive('FRRRR')
  map.noteHelp()
  rig.main.clipboard = 'RMMM'
  await pasteRun(map)
  expect(map.driving.attempt).toEqual({ actions: 'RMMM', assisted: true })

  await map.restart()
  map.setMode({ kind: 'edit' })
  rig.drag([[1, 0]])
  map.editor.travel('undo')
  await rig.drive('RRRR')
  await expect.poll(() => map.driving.finish.getState()?.run).toMatchObject({ medal: 'gold', assisted: true })
})

test('painting a level and painting it back does not make it your own', async () => {
  const rig = await Rig.on('T..X')
  rig.map.noteHelp()
  rig.map.setMode({ kind: 'edit' })
  rig.drag([[1, 0]])
  expect(rig.map.isOwn).toBe(true)
  rig.map.editor.store.setState({ brush: 'ground' })
  rig.drag([[1, 0]])
  await rig.drive('RRRR')
  expect([rig.rows, rig.map.driving.attempt]).toEqual(['T..X', { actions: 'RMMM', assisted: true }])
})

test.each<[string, (rig: Rig) => Promise<unknown>]>([
  ['a file from somebody else', (rig) => rig.open(rig.main.write('map.tank', 'T..X'))],
  ['a pasted map', (rig) => rig.desk.openDropped('T..X')],
  ['a random map', (rig) => rig.desk.puzzles.generate({ seed: 1, width: 8, height: 8, difficulty: 'easy' })],
])('the best route waits to be asked for on %s', async (_name, open) => {
  const rig = await Rig.start()
  await open(rig)
  await rig.driveBest()
  expect(rig.map.driving.channel.run?.record.reached).toBe(true)
  expect(rig.map.state).toMatchObject({ hidesRoutes: true, mode: { view: 'drive' } })
})

test('the attempt before Restart is the ghost, and so is a level’s last finish', async () => {
  const rig = await Rig.start()
  await rig.desk.play(rig.desk.campaigns.coursework, 0)
  await rig.drive('RR')
  await rig.map.restart()
  await rig.map.restart()
  expect(rig.map.driving.lastAttempt).toBe('RM')
  await rig.driveBest()
  await rig.desk.play(rig.desk.campaigns.coursework, 0)
  expect([rig.map.driving.attempt.actions, rig.map.driving.lastAttempt]).toEqual(['', 'RMMMMUMM'])
})
