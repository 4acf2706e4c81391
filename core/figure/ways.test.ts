import { expect, test } from 'vitest'
import { reviewRun } from '../coach/review'
import { UNWATCHED } from '../search/watch'
import { levelOf } from '../testing/maps'
import { letterPlace } from './ways'

function letterCells(map: string, actions: string) {
  const level = levelOf(map)
  const review = reviewRun(level, actions, 'all', UNWATCHED)
  if (review.kind === 'limit') throw new Error('gave up')
  return (['own', 'better'] as const).map((side) => {
    const place = letterPlace(level, review.mistakes[0], side)
    return place && [Math.round(place.x), Math.round(place.y)]
  })
}

test('a short way beside its own lettered ring has no second letter', () => {
  expect(letterCells('facing: right/T.BX/.##./....', 'DMMRMMMUMM')[1]).toBeNull()
})

test('a letter keeps a cell away from the ring of the other way', () => {
  expect(letterCells('facing: right/TBX/...', 'DMRMMUM')).toEqual([[0, 1], null])
})
