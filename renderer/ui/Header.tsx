import {
  ChevronLeft,
  CircleHelp,
  Ellipsis,
  Languages,
  Minimize,
  Settings,
  Volume2,
  VolumeX,
} from 'lucide-react'
import { createContext, use, useId, type ReactElement, type ReactNode } from 'react'
import { useAvailability } from '../platform/commands'
import { useIsPhone } from '../platform/device'
import { usePreferences } from '../platform/preferences'
import { useT } from '../platform/words'
import { CommandButton } from './CommandButton'

/** What the button before the title does. Null where there is nowhere to go back to. */
export const BackCommand = createContext<'home' | 'back' | null>(null)

interface Props {
  /** The home screen has none, and no way back. */
  title?: string
  detail?: string
  tabs?: ReactNode
  children?: ReactNode
}

/** A phone has no room for the header's buttons, and so folds them into a sheet. */
function Tools({ children }: { children: ReactNode }): ReactElement {
  const t = useT()
  const id = useId()
  if (!useIsPhone()) return <div className="header-tools">{children}</div>
  return (
    <>
      <button className="quiet" data-testid="more" aria-label={t('page.more')} popoverTarget={id}>
        <Ellipsis />
      </button>
      <div
        id={id}
        className="more-tools"
        popover="auto"
        onClickCapture={({ currentTarget }) => currentTarget.hidePopover()}
      >
        {children}
      </div>
    </>
  )
}

export function Header({ title, detail, tabs, children }: Props): ReactElement {
  const t = useT()
  const isPhone = useIsPhone()
  const back = use(BackCommand)
  const muted = usePreferences((preferences) => preferences.muted)
  // Full screen hides the menu bar, and the mouse needs a way out.
  const isFullScreen = useAvailability((commands) => commands.leaveFullScreen !== undefined)
  return (
    <header className="header">
      <div className="header-title">
        {title !== undefined && (
          <>
            {back && <CommandButton id={back} icon={ChevronLeft} className="quiet" />}
            <h1 data-testid="title">{title}</h1>
          </>
        )}
        <span className="muted">{detail}</span>
      </div>
      <div>{tabs}</div>
      <Tools>
        {children}
        <CommandButton id="mute" icon={muted ? VolumeX : Volume2} className="quiet" />
        <CommandButton
          id="language"
          icon={isPhone ? Languages : undefined}
          className="quiet"
          text={t('ui.otherLanguage')}
        />
        <CommandButton id="settings" icon={Settings} className="quiet" />
        <CommandButton id="help" icon={CircleHelp} className="quiet" />
        {isFullScreen && <CommandButton id="leaveFullScreen" icon={Minimize} className="quiet" />}
      </Tools>
    </header>
  )
}
