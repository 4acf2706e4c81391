import { useState, type ReactElement } from 'react'
import { useShell, useT } from '../shell/store'
import { Dialog } from '../ui/Dialog'
import { TextField } from '../ui/fields'
import { saveRunAs } from './saving'

export function SaveRunDialog(): ReactElement {
  const t = useT()
  const [author, setAuthor] = useState(useShell((shell) => shell.preferences.author))
  return (
    <Dialog
      title={t('saveRun.title')}
      confirm={{ text: t('answer.saveAs'), run: () => saveRunAs(author.trim()), disabled: !author.trim() }}
    >
      <p className="muted">{t('saveRun.body')}</p>
      <TextField label={t('saveRun.author')} value={author} onChange={setAuthor} />
    </Dialog>
  )
}
