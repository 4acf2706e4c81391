import { useEffect, useMemo, type ReactElement } from 'react'
import { clearTiles } from '../../core/map/paint'
import { framePainter, routePainter } from '../board/overlays'
import { stacked } from '../board/view'
import { commit, shownDraft, travel, useDocument } from '../document/store'
import { useHelpShown } from '../play/help'
import { camera, usePlay } from '../play/mode'
import { useSolve } from '../play/solve'
import { StillBoard, useReachPainter } from '../play/StillBoard'
import { useHeat } from '../play/useHeat'
import { useCommands, useKeyContext } from '../shell/commands'
import { setPreferences, showDialog, useShell } from '../shell/store'
import { Workspace } from '../ui/Workspace'
import { EditorPanel } from './EditorPanel'
import { cancelGesture, finishGesture, moveCursor, POINTER, pressAtCursor } from './gestures'
import {
  copySelection,
  cutSelection,
  deleteSelection,
  pasteIntoEditor,
  selectAll,
  transformSelection,
} from './selection'
import { useEditor } from './store'
import { Toolbar } from './Toolbar'

function EditorBoard({ showsRoute }: { showsRoute: boolean }): ReactElement {
  const draft = useDocument(shownDraft)
  const level = usePlay((play) => (play.level.ok ? play.level.value : null))
  const cursor = useEditor((editor) => editor.cursor)
  const selected = useEditor((editor) => editor.selection?.rect)
  const answer = useSolve((solve) => solve.answer)
  const route = showsRoute && answer?.solution.kind === 'solved' ? answer.solution : null
  const paintReach = useReachPainter(showsRoute)
  const { paintHeat, legend } = useHeat(level, '')
  useHelpShown(showsRoute)

  const overlay = useMemo(
    () =>
      stacked(paintHeat, paintReach, answer && route && routePainter(answer.level, route.corners, 'best')),
    [paintHeat, paintReach, answer, route],
  )
  const marks = useMemo(
    () =>
      stacked(
        selected && framePainter(selected, 'selection'),
        cursor && framePainter({ ...cursor, width: 1, height: 1 }, 'cursor'),
      ),
    [selected, cursor],
  )
  return (
    <StillBoard puzzle={draft} tool={POINTER} {...{ camera, overlay, marks }}>
      {legend}
    </StillBoard>
  )
}

function step(direction: 'undo' | 'redo'): void {
  finishGesture()
  useEditor.setState({ selection: null })
  travel(direction)
}

export function Editor(): ReactElement {
  const history = useDocument((document) => document.history)
  const hidesRoutes = useDocument((document) => document.hidesRoutes)
  const showsRoute = useShell((shell) => shell.preferences.liveRoute) && !hidesRoutes
  const hasSelection = useEditor((editor) => editor.selection !== null)
  const { width, height } = history.draft
  useEffect(() => {
    const { selection } = useEditor.getState()
    const isOff =
      selection &&
      (selection.rect.x + selection.rect.width > width || selection.rect.y + selection.rect.height > height)
    if (isOff) useEditor.setState({ selection: null })
  }, [width, height])
  useEffect(() => () => useEditor.setState({ selection: null, cursor: null }), [])

  const toggleRoute = (): void => {
    useDocument.setState({ hidesRoutes: false })
    setPreferences({ liveRoute: !showsRoute })
  }
  useKeyContext('edit')
  useCommands({
    undo: { run: () => step('undo'), idle: history.past.length === 0 },
    redo: { run: () => step('redo'), idle: history.future.length === 0 },
    cut: hasSelection && cutSelection,
    copy: () => copySelection('rows'),
    copyCells: () => copySelection('cells'),
    paste: pasteIntoEditor,
    selectAll,
    deselect: cancelGesture,
    deleteSelection: hasSelection && deleteSelection,
    flipHorizontal: () => transformSelection('flipHorizontal'),
    flipVertical: () => transformSelection('flipVertical'),
    rotate: () => transformSelection('rotate'),
    resize: () => showDialog({ kind: 'resize' }),
    clear: () => commit(clearTiles(history.draft)),
    cursorUp: () => moveCursor('up'),
    cursorDown: () => moveCursor('down'),
    cursorLeft: () => moveCursor('left'),
    cursorRight: () => moveCursor('right'),
    cursorApply: () => pressAtCursor(false),
    cursorHold: () => pressAtCursor(true),
    liveRoute: { run: toggleRoute, checked: showsRoute },
  })
  return (
    <Workspace bar={<Toolbar />} panel={<EditorPanel showsRoute={showsRoute} />}>
      <EditorBoard showsRoute={showsRoute} />
    </Workspace>
  )
}
