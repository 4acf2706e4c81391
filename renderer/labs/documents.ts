// The labs' files are held apart from their screens, so that one can be restored before its screen has loaded.
import type { LabFile } from '../../core/labs/files'
import { isLab, type LabName } from '../../core/terms/labs'
import type { OpenedLab } from '../../electron/ipc/contract'
import { dismiss } from '../shell/notices'
import { goHome, useShell } from '../shell/store'
import { LabDocument } from './document'

export const DOCUMENTS: { [Lab in LabName]: LabDocument<Lab> } = {
  ants: new LabDocument('ants', {
    cake: { row: 7, column: 8 },
    damage: 1,
    range: 2,
    towers: [
      { row: 2, column: 5 },
      { row: 4, column: 2 },
      { row: 5, column: 6 },
    ],
    seconds: 1000,
  }),
  xiangqi: new LabDocument('xiangqi', [
    {
      black: { row: 1, column: 5 },
      red: [
        { kind: 'G', row: 10, column: 4 },
        { kind: 'R', row: 2, column: 1 },
        { kind: 'H', row: 3, column: 7 },
        { kind: 'C', row: 7, column: 6 },
        { kind: 'H', row: 5, column: 6 },
      ],
    },
  ]),
  snake: new LabDocument('snake', []),
}

export function shownLab(): (typeof DOCUMENTS)[LabName] | null {
  const { screen } = useShell.getState()
  return isLab(screen) ? DOCUMENTS[screen] : null
}

/** Asks about the unsaved work of the lab on screen, which is the only lab that can hold any. */
async function releaseLab(): Promise<boolean> {
  const lab = shownLab()
  if (lab && !(await lab.guard.release())) return false
  lab?.revert()
  dismiss('file')
  dismiss('edit')
  return true
}

export async function leaveLab(): Promise<void> {
  if (await releaseLab()) await goHome()
}

export async function showLab({ documentId, fileName, file }: OpenedLab, isSaved: boolean): Promise<boolean> {
  if (!(await releaseLab())) return false
  const open = <Lab extends LabName>({ lab, content }: LabFile<Lab>): void =>
    DOCUMENTS[lab].open(documentId, fileName, content, isSaved)
  open(file)
  useShell.setState({ screen: file.lab, dialog: null })
  return true
}
