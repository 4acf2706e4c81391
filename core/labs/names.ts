export const LAB_NAMES = ['ants', 'xiangqi', 'snake'] as const
export type LabName = (typeof LAB_NAMES)[number]

export function isLab(name: string): name is LabName {
  return LAB_NAMES.some((lab) => lab === name)
}
