import { create } from 'zustand'

const INFO_MS = 6000
const MOST_SHOWN = 3

export interface Notice {
  /** A newer notice on the same topic replaces the older. */
  topic: string
  text: string
  isError?: boolean
}

export const useNotices = create<{ notices: Notice[]; announcement: string }>(() => ({
  notices: [],
  announcement: '',
}))

export function dismiss(topic: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.topic !== topic) }))
}

/** An error stays until it is dismissed. */
export function notify(notice: Notice): void {
  dismiss(notice.topic)
  useNotices.setState(({ notices }) => ({ notices: [...notices.slice(1 - MOST_SHOWN), notice] }))
  if (!notice.isError)
    setTimeout(() => useNotices.getState().notices.includes(notice) && dismiss(notice.topic), INFO_MS)
}

/** For screen readers only. */
export function announce(announcement: string): void {
  useNotices.setState({ announcement })
}
