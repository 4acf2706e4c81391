import { expect, test } from 'vitest'
import { rowsOf } from '../../../core/formats/write'
import { Rig } from '../testing/rig'
import { copyPuzzle } from './copies'
import { pasteIntoEditor } from './pasting'

test.each([
  ['brush', 'TBB./.BB./...X'],
  ['line', 'T.../.B../...X'],
  ['rectangle', 'TBB./.BB./...X'],
] as const)('a gesture with the %s is one undo step', async (tool, rows) => {
  const rig = await Rig.on('T.../..../...X')
  rig.map.editor.chooseTool(tool)
  rig.drag(
    tool === 'line'
      ? [
          [1, 1],
          [3, 1],
          [1, 1],
        ]
      : [
          [1, 0],
          [2, 0],
          [1, 1],
          [2, 1],
        ],
  )
  expect([rig.rows, rig.map.edits.history.past.length]).toEqual([rows, 1])
})

test('a cancelled gesture leaves nothing, and one under a change of mode is kept', async () => {
  const rig = await Rig.on('T..X')
  rig.drag([[1, 0]], true)
  rig.map.editor.gestures.cancel()
  expect([rig.rows, rig.map.keeper.isUnsaved]).toEqual(['T..X', false])
  rig.drag([[2, 0]], true)
  rig.map.enterManual()
  expect(rowsOf(rig.map.edits.content)).toEqual(['T.BX'])
})

test('typing in a field is one undo step, until the map is saved', async () => {
  const rig = await Rig.on('tankwar 1/TX')
  const { editor, edits } = rig.map
  for (const name of ['F', 'Fo']) editor.change({ name }, 'name')
  await rig.save()
  for (const name of ['For', 'Ford']) editor.change({ name }, 'name')
  editor.travel('undo')
  expect([edits.content.name, edits.history.past.length, rig.map.keeper.isUnsaved]).toEqual(['Fo', 1, false])
})

test('a turn of the whole map is stored as a turn', async () => {
  const rig = await Rig.on(`T${'BS'.repeat(200)}/${`${'RB'.repeat(200)}./`.repeat(100)}${'.'.repeat(400)}X`)
  const before = rig.rows
  rig.map.editor.selecting.transform('rotate')
  expect(rig.map.edits.history.past[0].change.bytes).toBeLessThan(2000)
  rig.map.editor.travel('undo')
  expect(rig.rows).toBe(before)
})

test('a copy with nothing selected carries the whole puzzle', async () => {
  const rig = await Rig.on('ammo: 1/facing: right/turns: free/run: F/TBX')
  await copyPuzzle(rig.map)
  await rig.desk.openFrom(await pasteIntoEditor(rig.map))
  expect(rig.map.keeper.fileName).toBeNull()
  expect(rig.map.file().content).toMatchObject({
    draft: { ammo: 1, facing: 'right', turns: 'free' },
    attempt: { actions: '' },
  })
})

test('a copied region is stamped, even with the tank and the star in it', async () => {
  const rig = await Rig.on('ammo: 2/TBX/.../...')
  const { editor } = rig.map
  editor.chooseTool('select')
  rig.drag([
    [0, 0],
    [2, 0],
  ])
  await editor.selecting.copy('rows')
  editor.gestures.cancel()
  editor.gestures.point({ x: 0, y: 2 })
  expect(await pasteIntoEditor(rig.map)).toBeNull()
  expect([rig.rows.split('/')[2], rig.map.edits.content.ammo]).toEqual(['TBX', 2])
})
