/** The judges' problems that the command can answer. */
export const PROBLEMS = ['battle-city', 'antbuster', 'xiangqi'] as const
export type Problem = (typeof PROBLEMS)[number]
