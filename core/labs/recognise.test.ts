import { expect, test } from 'vitest'
import { looksLikeAntSetup } from './ants/format'
import { looksLikeObstacles } from './snake/format'
import { looksLikeFen } from './xiangqi/fen'
import { looksLikeXiangqi } from './xiangqi/format'

test.each([
  'tankwar 1\nammo: 2\n\nT.X\n',
  'tankwar 1\nammo: -1\nT.X\n',
  '1 3\nT.X\n',
  '3 4\nYBEB\nEERE\nSSTE\n0 0\n',
  '2 3\n2 0 1\n0 0 3\n',
  '2 2\n2 0\n0 3\n',
  '0,0,0,S,1\nG,1,0,0,0\n',
  `S........G\n${'..........\n'.repeat(9)}`,
])('no lab takes the map %j for its own', (text) => {
  const labs = [looksLikeAntSetup, looksLikeXiangqi, looksLikeFen, looksLikeObstacles]
  expect(labs.filter((looksLike) => looksLike(text))).toEqual([])
})
