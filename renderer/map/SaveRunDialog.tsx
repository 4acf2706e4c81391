import { useState, type ReactElement } from 'react'
import { saveRunAs } from '../model/map/copies'
import { MapModel } from '../model/map/map'
import { setPreferences, usePreferences } from '../platform/preferences'
import { useT } from '../platform/words'
import { Dialog } from '../ui/Dialog'
import { TextField } from '../ui/fields'

export function SaveRunDialog({ map }: { map: MapModel }): ReactElement {
  const t = useT()
  const [author, setAuthor] = useState(usePreferences((preferences) => preferences.author))
  const save = (): Promise<boolean> => {
    setPreferences({ author: author.trim() })
    return saveRunAs(map, author.trim())
  }
  return (
    <Dialog
      title={t('saveRun.title')}
      confirm={{ text: t('answer.saveAs'), run: save, disabled: !author.trim() }}
    >
      <p className="muted">{t('saveRun.body')}</p>
      <TextField label={t('saveRun.author')} value={author} onChange={setAuthor} />
    </Dialog>
  )
}
