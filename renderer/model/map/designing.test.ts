import { expect, test } from 'vitest'
import { Rig } from '../testing/rig'

test("the designer's figures follow the strokes, and go with the route", async () => {
  const rig = await Rig.on('turns: free/T../.../..X')
  const { editor, solving } = rig.map
  const stop = editor.designing.follow(solving)
  const ties = () => editor.designing.store.getState()?.ties
  await expect.poll(ties).toEqual({ count: 6n, shared: [] })
  rig.drag([[1, 0]])
  await expect.poll(ties).toEqual({ count: 3n, shared: [3] })
  editor.chooseBrush('star')
  rig.drag([[2, 0]])
  await expect.poll(ties).toBeUndefined()
  stop()
})
