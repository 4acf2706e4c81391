import { CHAPTERS, type ChapterId } from '../../map/campaign'
import type { Size } from '../../map/geometry'
import { BATTLE_LEVELS } from '../../text/messages/battle-levels'
import { LEVELS } from '../../text/messages/levels'
import { blend } from './drawing'
import type { Landmark } from './landmarks'
import type { Ornament } from './ornaments'

/**
 * Only colours and decoration differ, so a tile keeps its shape everywhere. Ground is light and never red, and rock is
 * darker than ground and steel, so that amber, cyan and red marks show on all of them.
 */
export interface Landscape {
  readonly name: string
  readonly ground: string
  /** A deep tone of the ground, for every other cell, its texture and the tracks. */
  readonly shade: string
  readonly frame: string
  readonly rock: string
  /** What lies on top of the rock: moss, snow or sand. */
  readonly cover: string
  readonly water: string
  readonly shore: string
  /** Of flowers, leaves and shells. */
  readonly bloom: string
  /** The commonest first. */
  readonly ornaments: readonly [Ornament, Ornament, Ornament]
  readonly landmark: readonly [Landmark, colour: string]
}

const OF_COURSEWORK = {
  turns: {
    name: 'meadow',
    ground: '#a6d173',
    shade: '#5c9440',
    frame: '#3f6330',
    rock: '#9299a6',
    cover: '#8fbb62',
    water: '#45a6e6',
    shore: '#e9d9a4',
    bloom: '#fffbea',
    ornaments: ['tuft', 'flowers', 'pebbles'],
    landmark: ['tree', '#5fb04a'],
  },
  doors: {
    name: 'desert',
    ground: '#f0d79c',
    shade: '#bf9450',
    frame: '#87592b',
    rock: '#c48d5e',
    cover: '#e6c088',
    water: '#2fb4c6',
    shore: '#a9c56c',
    bloom: '#8fa552',
    ornaments: ['dunes', 'pebbles', 'tuft'],
    landmark: ['cactus', '#62a85a'],
  },
  ammo: {
    name: 'snow',
    ground: '#ecf3f9',
    shade: '#8eaccb',
    frame: '#4d6a8c',
    rock: '#74839e',
    cover: '#f6faff',
    water: '#3585cf',
    shore: '#c2e4f4',
    bloom: '#ffffff',
    ornaments: ['dunes', 'crystals', 'pebbles'],
    landmark: ['pine', '#2f7d68'],
  },
  rivers: {
    name: 'marsh',
    ground: '#93c9a2',
    shade: '#478a6c',
    frame: '#2c5a4d',
    rock: '#748584',
    cover: '#79ad6e',
    water: '#3a98c9',
    shore: '#bfb684',
    bloom: '#fff3c9',
    ornaments: ['reeds', 'tuft', 'flowers'],
    landmark: ['bush', '#5ba86a'],
  },
  stars: {
    name: 'orchard',
    ground: '#c6df8e',
    shade: '#7ca851',
    frame: '#6b4a52',
    rock: '#a194ab',
    cover: '#f5c3d6',
    water: '#55b0ea',
    shore: '#f1e3ba',
    bloom: '#ff9fc2',
    ornaments: ['leaves', 'tuft', 'flowers'],
    landmark: ['tree', '#ffaccb'],
  },
  towns: {
    name: 'town',
    ground: '#ded5c3',
    shade: '#9a8c76',
    frame: '#55505c',
    rock: '#7b8195',
    cover: '#8fb070',
    water: '#3b9bd3',
    shore: '#aaa59c',
    bloom: '#7fa85c',
    ornaments: ['paving', 'paving', 'tuft'],
    landmark: ['house', '#3f8f9c'],
  },
  holes: {
    name: 'autumn',
    ground: '#dcd391',
    shade: '#a08c44',
    frame: '#70411f',
    rock: '#917d70',
    cover: '#dd9a3e',
    water: '#3f93c4',
    shore: '#ebdcae',
    bloom: '#df7f2e',
    ornaments: ['leaves', 'tuft', 'pebbles'],
    landmark: ['tree', '#f0a032'],
  },
  trials: {
    name: 'beach',
    ground: '#f8ebc6',
    shade: '#cfb078',
    frame: '#23707e',
    rock: '#7d8c8c',
    cover: '#72be72',
    water: '#22bbd8',
    shore: '#fffaf0',
    bloom: '#f7a398',
    ornaments: ['dunes', 'shells', 'pebbles'],
    landmark: ['palm', '#4fbf5e'],
  },
  walls: {
    name: 'moor',
    ground: '#b3c2a0',
    shade: '#6c8565',
    frame: '#4a4763',
    rock: '#868697',
    cover: '#ab8cc4',
    water: '#4a8fcb',
    shore: '#d3cdb4',
    bloom: '#a172c9',
    ornaments: ['tuft', 'flowers', 'pebbles'],
    landmark: ['bush', '#b683d9'],
  },
  raids: {
    name: 'jungle',
    ground: '#86c97c',
    shade: '#35853f',
    frame: '#224d2c',
    rock: '#8c7f68',
    cover: '#4fa350',
    water: '#2eb0bd',
    shore: '#d9c48a',
    bloom: '#ffe9f4',
    ornaments: ['fern', 'tuft', 'flowers'],
    landmark: ['palm', '#49b84f'],
  },
  finale: {
    name: 'volcano',
    ground: '#cbbab2',
    shade: '#776872',
    frame: '#3a2c38',
    rock: '#62586a',
    cover: '#8b7f8d',
    water: '#3aa5cf',
    shore: '#8c808a',
    bloom: '#ff9440',
    ornaments: ['cracks', 'pebbles', 'cracks'],
    landmark: ['crater', '#ff9440'],
  },
} satisfies Record<string, Landscape>

/** The chapters of battles borrow the coursework's landscapes. */
const BY_CHAPTER: Record<ChapterId, Landscape> = {
  ...OF_COURSEWORK,
  contact: OF_COURSEWORK.doors,
  banks: OF_COURSEWORK.rivers,
  cover: OF_COURSEWORK.towns,
  order: OF_COURSEWORK.holes,
  shells: OF_COURSEWORK.ammo,
  offensive: OF_COURSEWORK.finale,
}

const TITLES = { ...LEVELS, ...BATTLE_LEVELS }

export const LANDSCAPES: readonly Landscape[] = Object.values(OF_COURSEWORK)
export const MEADOW = BY_CHAPTER.turns

export function alternateGround({ ground, shade }: Landscape): string {
  return blend(ground, shade, 0.19)
}

/**
 * A level is known by its name, so its file, a shared link and its figure have its chapter's landscape too. Any other map
 * goes by its size, which neither painting nor turning it changes. A new map, 12 by 12, is a meadow.
 */
export function landscapeOf({ width, height, name = '' }: Size & { readonly name?: string }): Landscape {
  const chapter = Object.values(CHAPTERS)
    .flat()
    .find(({ levels }) => levels.some((id) => TITLES[`level.${id}`].some((title) => title === name)))
  if (chapter) return BY_CHAPTER[chapter.id]
  return LANDSCAPES[(2 * Math.max(width, height) + Math.min(width, height) + 8) % LANDSCAPES.length]
}
