export interface Work {
  subscribe(listener: () => void): unknown
  documentId(): string
  title(): string
  isUnsaved(): boolean
  /** Resolves to whether it was written. */
  save(): Promise<boolean>
  keepRecovery(): Promise<unknown>
}

export interface Guard {
  readonly work: Work
  /** Asks about unsaved work, and resolves to whether the document may now go. */
  release(this: void): Promise<boolean>
  /** The document has gone with the user's consent, so its recovery file goes too. */
  forget(this: void): void
}

export const guards = new Set<Guard>()
