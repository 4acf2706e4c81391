// A pack as one sheet of questions with the rules, or as the key to that sheet.
import { checkLevel, type Draft } from '../map/draft'
import { isBattle } from '../map/enemies'
import type { Size } from '../map/geometry'
import type { Pack } from '../map/pack'
import { TILES } from '../map/tiles'
import type { Solution } from '../search/answer'
import { describeMissing, describeNoRoute, describeTally } from '../text/describe'
import type { Translate } from '../text/translate'
import { MEADOW } from './art/landscapes'
import { Column } from './column'
import { describeRules, layered, routeIn } from './figure'
import { inksOf, type FigureStyle } from './inks'
import { boardDrawing, documentOf, type Figure } from './page'
import type { Key } from './part'
import { createSheet, type Sheet } from './sheet'
import { placed, stroke, turned } from './svg'
import { tilePicture } from './terrain'

/** The sheet grows with its maps, and a longer one would be of no use on paper. */
export const MOST_EXAM_MAPS = 48

// Lengths are in pixels, at 96 to the inch.
const A4: Size = { width: 794, height: 1123 }
const MARGIN = 40
const GAP = 22
/** Room for the coordinates, left of a board and above it. */
const RULER = 20
/** Boards shrink so that the sheet fits A4, but no further than this. Then the sheet grows. */
const LEAST_BOARD_HEIGHT = 130
const MOST_CELL = 44
const WORDS_SCALE = 0.88

export interface ExamOptions {
  readonly title: string
  readonly style: FigureStyle
  /** One for each map, which makes the sheet a key. Null is for a map that cannot be played. */
  readonly answers?: readonly (Solution | null)[]
}

interface Question {
  readonly draft: Draft
  readonly number: number
  readonly answer?: Solution | null
}

function tileKeys(paper: Sheet, drafts: readonly Draft[], t: Translate): Key[] {
  const tiles = TILES.flatMap(({ name }, tile) =>
    name !== 'ground' && name !== 'enemy' && drafts.some((draft) => draft.tiles.includes(tile)) ? [name] : [],
  )
  const keys = (['tank', 'star', ...tiles] as const).map((name) => ({
    picture: name === 'tank' || name === 'star' ? paper.stamp(name) : tilePicture(paper, name),
    words: t('exam.tile', { name: t(`tile.${name}`), rule: t(`help.${name}`) }),
  }))
  if (!drafts.some(isBattle)) return keys
  return [
    ...keys,
    { picture: turned(paper.stamp('enemy'), 'right'), words: t('tile.enemy') },
    { picture: turned(paper.stamp('fire'), 'right'), words: t('figure.fire') },
  ]
}

/** Why a map has no answer. */
export function describeUnplayable(t: Translate, draft: Draft): string {
  const level = checkLevel(draft)
  return !level.ok && level.error === 'under-fire'
    ? describeMissing(t, draft, level.error)
    : t('exam.unplayable')
}

function writeAnswer(card: Column, draft: Draft, answer: Solution | null, t: Translate): void {
  if (answer?.kind === 'solved') {
    card.write(t('exam.cost', answer.tally), 'heading', 1)
    card.write(describeTally(t, answer.tally), 'quiet', 2)
    // In fives, so that a marker can keep their place.
    card.write(answer.actions.replace(/.{5}(?!$)/g, '$& '), 'body', 12)
  } else if (answer) card.write(describeNoRoute(t, answer), 'body', 4)
  else card.write(describeUnplayable(t, draft), 'body', 4)
}

function writeBlank(card: Column, label: string, ink: string): void {
  card.bottom += 6
  card.write(label, 'body', 1)
  card.blocks.push(stroke(`M${card.left} ${Math.round(card.bottom)}h${card.width}`, ink, 0.6))
}

/** Fills `card` with one question, whose board is at most `mostHeight` high. */
function drawQuestion(
  card: Column,
  paper: Sheet,
  question: Question,
  mostHeight: number,
  t: Translate,
): void {
  const { draft, number, answer } = question
  card.write(`${number}. ${draft.name}`, 'heading', 1)
  card.write(
    `${t('exam.facing', { facing: t(`facing.${draft.facing}`) })} · ${describeRules(t, draft)}`,
    'quiet',
    2,
  )
  if (answer === undefined) card.write(draft.note, 'quiet', 6)

  const cell = Math.min(MOST_CELL, (card.width - RULER) / draft.width, mostHeight / draft.height)
  const own = createSheet(draft, paper.inks, paper.landscape, false)
  const scale = cell / own.cell
  // All the boards stamp through `paper`, so that each picture is defined once. They share its landscape and legend.
  const sheet = { ...own, unit: WORDS_SCALE / scale, stamp: paper.stamp }
  const { parts } = layered(sheet, draft, t, { best: answer && routeIn(answer, t) })
  const corner = { x: card.left + RULER, y: card.bottom + RULER }
  card.blocks.push(placed(corner, scale, boardDrawing(sheet, parts)))
  card.bottom = corner.y + cell * draft.height + 6

  if (answer !== undefined) return writeAnswer(card, draft, answer, t)
  for (const blank of ['exam.costBlank', 'exam.actionsBlank'] as const)
    writeBlank(card, t(blank), paper.inks.quietText)
}

/** There must be from 1 to MOST_EXAM_MAPS maps. */
export function drawExam(
  { maps, note }: Pick<Pack, 'maps' | 'note'>,
  t: Translate,
  options: ExamOptions,
): Figure {
  const { style, answers } = options
  const drafts = maps.map(({ draft }) => draft)
  const oneCell = { width: 1, height: 1, tiles: new Uint8Array(1) }
  const paper = { ...createSheet(oneCell, inksOf(style, false), MEADOW, false), unit: WORDS_SCALE }
  const title = answers ? t('exam.keyOf', options) : options.title

  const head = new Column(paper, MARGIN, A4.width - 2 * MARGIN, MARGIN)
  head.write(title, 'title', 2)
  if (answers) head.write(t('exam.keyHelp'), 'quiet', 3)
  else {
    head.bottom += 8
    head.write(t('exam.student'), 'body', 1)
    head.bottom += 8
    head.write(note, 'body', 12)
    head.write(t('exam.rules'), 'body', 8)
    if (drafts.some(({ turns }) => turns === 'free')) head.write(t('exam.freeTurns'), 'body', 2)
    if (drafts.some(isBattle)) head.write(t('exam.enemies'), 'body', 6)
    head.bottom += 6
    head.legend(tileKeys(paper, drafts, t))
  }

  const columns = drafts.length === 1 ? 1 : drafts.length <= 4 ? 2 : 3
  const width = (head.width + GAP) / columns - GAP
  const gridOf = (mostHeight: number): { blocks: string[]; height: number } => {
    const cards: Column[] = []
    const lowest = (): number => Math.max(head.bottom, ...cards.map(({ bottom }) => bottom))
    let top = 0
    drafts.forEach((draft, index) => {
      if (index % columns === 0) top = lowest() + GAP
      const card = new Column(paper, MARGIN + (index % columns) * (width + GAP), width, top)
      drawQuestion(card, paper, { draft, number: index + 1, answer: answers?.[index] }, mostHeight, t)
      cards.push(card)
    })
    return { blocks: cards.flatMap(({ blocks }) => blocks), height: Math.ceil(lowest() + MARGIN) }
  }
  // A first layout with boards one pixel high measures the words, and the boards share what is left of the page.
  const spare = (A4.height - gridOf(1).height) / Math.ceil(drafts.length / columns)
  const grid = gridOf(spare < LEAST_BOARD_HEIGHT ? width : Math.min(spare, width))
  const size = { width: A4.width, height: Math.max(A4.height, grid.height) }
  return documentOf(paper, size, title, [...head.blocks, ...grid.blocks])
}
