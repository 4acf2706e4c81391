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

test('a stroke and a resize are undone and redone in their order', async () => {
  const rig = await Rig.on('T../..X')
  const { editor } = rig.map
  rig.drag([[1, 0]])
  editor.resize({ x: -1, y: 0, width: 4, height: 3 })
  const seen = [rig.rows]
  for (const direction of ['undo', 'undo', 'redo', 'redo'] as const) {
    editor.travel(direction)
    seen.push(rig.rows)
  }
  expect(seen).toEqual(['.TB./...X/....', 'TB./..X', 'T../..X', 'TB./..X', '.TB./...X/....'])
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
  await pasteIntoEditor(rig.map, rig.desk.intake)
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
  expect(await pasteIntoEditor(rig.map, rig.desk.intake)).toBe(false)
  expect([rig.rows.split('/')[2], rig.map.edits.content.ammo]).toEqual(['TBX', 2])
})

async function withSelection(rows: string, ...corners: [number, number][]) {
  const rig = await Rig.on(rows)
  rig.map.editor.chooseTool('select')
  rig.drag(corners)
  return { rig, editor: rig.map.editor, selected: () => rig.map.editor.store.getState().selection?.rect }
}

test('a selection flips and turns in the hand, over tiles that stay as they were', async () => {
  const { rig, editor } = await withSelection('BS../RRRR/####/T..X', [0, 0], [1, 0])
  rig.drag(
    [
      [0, 0],
      [1, 1],
    ],
    true,
  )
  editor.gestures.transform('flipHorizontal')
  expect(rig.rows).toBe('..../RSBR/####/T..X')
  editor.gestures.transform('rotate')
  editor.gestures.point({ x: 3, y: 0 })
  editor.gestures.finish()
  expect([rig.rows, rig.map.edits.history.past.length]).toEqual(['...S/RRRB/####/T..X', 1])
})

test('a flip during a stroke keeps the stroke', async () => {
  const rig = await Rig.on('T..X')
  rig.drag([[1, 0]], true)
  rig.map.editor.gestures.transform('flipHorizontal')
  expect(rig.rows).toBe('X.BT')
})

test('undo and redo carry the selection, and what lies under it', async () => {
  const { rig, editor, selected } = await withSelection('BS./RR./##./T.X', [0, 0], [1, 0])
  rig.drag([
    [0, 0],
    [0, 1],
  ])
  rig.drag([
    [0, 1],
    [0, 2],
  ])
  for (const direction of ['undo', 'undo', 'redo'] as const) editor.travel(direction)
  expect(selected()).toMatchObject({ x: 0, y: 1, width: 2 })
  editor.gestures.transform('flipHorizontal')
  expect(rig.rows).toBe('.../SB./##./T.X')
  editor.gestures.moveCursor('up')
  expect(rig.rows).toBe('SB./RR./##./T.X')
})

test('arrows nudge a selection up to the edge, as one undo step', async () => {
  const { rig, editor, selected } = await withSelection('TB../.RRX', [0, 0], [1, 0])
  for (const facing of ['down', 'right', 'up', 'right', 'right'] as const) editor.gestures.moveCursor(facing)
  expect([rig.rows, rig.map.edits.history.past.length]).toEqual(['..TB/.RRX', 1])
  editor.travel('undo')
  expect([rig.rows, selected()?.x]).toEqual(['TB../.RRX', 0])
})

test('stars are added up to eight, moved, and erased one by one', async () => {
  const rig = await Rig.on('T........./X.........')
  rig.map.editor.chooseBrush('star')
  for (let x = 1; x <= 8; x++) rig.drag([[x, 0]])
  expect([rig.rows, rig.notices]).toEqual(['TXXXXXXX../X.........', [expect.stringContaining('at most 8')]])
  rig.drag([
    [2, 0],
    [2, 1],
  ])
  rig.map.editor.chooseTool('eraser')
  rig.drag([
    [4, 0],
    [6, 0],
  ])
  expect(rig.rows).toBe('TX.X.XXX../X.X.......')
})
