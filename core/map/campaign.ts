// The built-in maps, which players know as levels. Each map is assets/levels/<id>.tank; its words are in core/text/messages/levels.ts.
export const CHAPTERS = [
  { id: 'turns', levels: ['first-drive', 'open-fire', 'staircase', 'slalom'] },
  { id: 'doors', levels: ['crossroads', 'two-shots', 'side-door', 'vault'] },
  { id: 'ammo', levels: ['one-shell', 'save-it', 'bait', 'tollgates'] },
  { id: 'rivers', levels: ['far-bank', 'three-fords', 'causeways', 'meander'] },
  { id: 'stars', levels: ['not-yet', 'roundabout', 'piers', 'orchard'] },
  { id: 'towns', levels: ['courtyards', 'fortress', 'old-town', 'open-doors'] },
  { id: 'holes', levels: ['return-ticket', 'twin-keeps', 'outpost', 'hub'] },
  { id: 'trials', levels: ['islands', 'hourglass', 'final-exam', 'last-shell'] },
  { id: 'walls', levels: ['onion', 'switchbacks', 'locks', 'armour'] },
  { id: 'raids', levels: ['one-key', 'cell-block', 'moat', 'pinwheel'] },
  { id: 'finale', levels: ['nine-halls', 'constellation', 'delta', 'citadel'] },
] as const

export type CampaignId = (typeof CHAPTERS)[number]['levels'][number]

/** In play order. */
export const CAMPAIGN_IDS: readonly CampaignId[] = CHAPTERS.flatMap(({ levels }) => levels)

/** How many at the start teach the controls. */
export const TUTORIAL_MAPS = 3
