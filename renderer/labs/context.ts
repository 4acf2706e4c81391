import { createContext, useContext } from 'react'
import { useStore } from 'zustand'
import type { Contents } from '../../core/documents/kinds'
import type { LabName } from '../../core/labs/names'
import type { LabDocument } from '../model/documents'
import { LabModel } from '../model/lab'

export const LabContext = createContext<LabDocument | null>(null)

/** The lab on screen, which must be of the given kind if one is given. */
export function useLab<Lab extends LabName = LabName>(kind?: Lab): Extract<LabDocument, { kind: Lab }> {
  const lab = useContext(LabContext)
  if (!lab || lab.kind !== (kind ?? lab.kind)) throw new Error(`the lab ${kind} is not on screen`)
  return lab as Extract<LabDocument, { kind: Lab }>
}

export function useContent<Lab extends LabName>({ edits }: LabModel<Lab>): Contents[Lab] {
  return useStore(edits.store, ({ history }) => history.content)
}
