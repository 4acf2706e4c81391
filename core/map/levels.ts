// The built-in levels. Each map is assets/levels/<id>.tank; its words are in core/text/messages/levels.ts.
export const CHAPTERS = [
  { id: 'turns', levels: ['first-drive', 'open-fire', 'staircase', 'slalom'] },
  { id: 'bricks', levels: ['hourglass', 'open-doors', 'causeways', 'old-town'] },
  { id: 'steel', levels: ['two-shots', 'vault', 'armour', 'fortress'] },
  { id: 'rivers', levels: ['far-bank', 'three-fords', 'meander', 'islands'] },
  { id: 'ammo', levels: ['one-shell', 'save-it', 'tollgates', 'last-shell'] },
  { id: 'facing', levels: ['crossroads', 'side-door', 'courtyards', 'final-exam'] },
] as const

export type LevelId = (typeof CHAPTERS)[number]['levels'][number]

/** In play order. */
export const LEVEL_IDS: readonly LevelId[] = CHAPTERS.flatMap(({ levels }) => levels)

/** How many levels at the start teach the controls. */
export const TUTORIAL_LEVELS = 3
