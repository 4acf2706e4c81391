// What the Class screen knows of the files given for grading. Their paths stay in the main process.
import type { FileFault } from '../../core/formats/fault'

export type ClassInput = 'homework' | 'submissions' | 'roster'

/** What has been given for grading so far. */
export interface ClassSetup {
  homework: { fileName: string; maps: number } | null
  submissions: string[]
  roster: { fileName: string; students: number } | null
}

export interface SetupChange {
  setup: ClassSetup
  /** False if a dialog was cancelled or all was refused. */
  isChanged: boolean
  refused: { fileName: string; fault: FileFault }[]
}
