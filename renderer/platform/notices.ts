import { create } from 'zustand'

const INFO_MS = 6000
const MOST_SHOWN = 3

export interface Notice {
  /** A newer notice on the same topic replaces the older. */
  topic: string
  text: string
  isError?: boolean
  /** For an error about the app itself, which is as true on the next screen. */
  isLasting?: boolean
  action?: { text: string; run(this: void): unknown }
}

export const useNotices = create<{ notices: Notice[]; announcement: string }>(() => ({
  notices: [],
  announcement: '',
}))

export function dismiss(topic: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.topic !== topic) }))
}

/** What went wrong on one screen, or was offered there, means nothing on the next. */
export function leaveNotices(): void {
  useNotices.setState(({ notices }) => ({
    notices: notices.filter(({ isError, isLasting, action }) => isLasting || !(isError || action)),
  }))
}

/** An error or an offer stays until it is dismissed, or its screen is left. */
export function notify(notice: Notice): void {
  dismiss(notice.topic)
  useNotices.setState(({ notices }) => ({ notices: [...notices.slice(1 - MOST_SHOWN), notice] }))
  if (!notice.isError && !notice.action)
    setTimeout(() => useNotices.getState().notices.includes(notice) && dismiss(notice.topic), INFO_MS)
}

/** For screen readers only. */
export function announce(announcement: string): void {
  useNotices.setState({ announcement })
}
