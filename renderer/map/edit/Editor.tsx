import { memo, useEffect, useMemo, type ReactElement } from 'react'
import { samePuzzle } from '../../../core/map/draft'
import type { Facing } from '../../../core/map/geometry'
import { clearTiles } from '../../../core/map/paint'
import { framePainter } from '../../board/overlays'
import type { PointerTool } from '../../board/pointer'
import { stacked } from '../../board/view'
import { shownIn } from '../../model/edits'
import { copyPuzzle } from '../../model/map/copies'
import { useCommands, useKeyContext } from '../../platform/commands'
import { useIsPhone } from '../../platform/device'
import { showDialog } from '../../platform/dialogs'
import { setPreferences, usePreferences } from '../../platform/preferences'
import { Workspace } from '../../ui/Workspace'
import { useEdited, useEditor, useHelpShown, useMapState, useSolve, useStage } from '../context'
import { usePicture } from '../picture/on-screen'
import { StillBoard } from '../StillBoard'
import { useHeat } from '../useHeat'
import { useRoutes } from '../useRoutes'
import { useReach } from '../useReach'
import { EditorPanel } from './EditorPanel'
import { mirrorPainter } from './mirror-lines'
import { BrushHelp } from './Palette'
import { PhoneEditor } from './PhoneEditor'
import { ResizeDialog } from './ResizeDialog'
import { Toolbar } from './Toolbar'
import { usePointed } from './usePointed'

/** `help` lies over the board whenever no legend does. */
function EditorBoard({ showsRoute, help }: { showsRoute: boolean; help?: ReactElement }): ReactElement {
  const { map, camera } = useStage()
  const { gestures } = map.editor
  const tool: PointerTool = {
    press: (cell, isSecondary) => gestures.press(cell, isSecondary),
    move: (cell) => gestures.point(cell),
    release: () => gestures.finish(),
    abandon: () => gestures.abandon(),
  }
  const draft = useEdited(shownIn)
  const level = useMapState((state) => (state.level.ok ? state.level.value : null))
  const cursor = useEditor((editor) => editor.cursor)
  const mirror = useEditor((editor) => editor.mirror)
  const { width, height } = draft
  const selected = useEditor((editor) => editor.selection?.rect)
  const answer = useSolve((solve) => solve.answer)
  const route = showsRoute && answer?.solution.kind === 'solved' ? answer.solution : null
  const range = useSolve((solve) => (showsRoute ? solve.range : null))
  const pointed = usePointed(draft)
  const { paintRoutes, paintOrder } = useRoutes((range ?? answer)?.level, {
    best: range?.route ?? route,
    ...pointed.routes,
  })
  const reach = useReach(showsRoute)
  const { heat, paintHeat, legend } = useHeat(level, '')
  usePicture(() => ({ heat, best: route && answer && samePuzzle(answer.level, draft) ? route : null }))
  useHelpShown(showsRoute)
  // Supplied here, since the board renders at every press anyway and the tools should not.
  const isMidGesture = useEdited(({ preview }) => preview !== null)
  useCommands('view', { deselect: (selected !== undefined || isMidGesture) && (() => gestures.cancel()) })

  const overlay = useMemo(
    () => stacked(paintHeat, reach?.paint, paintRoutes, pointed.dots),
    [paintHeat, reach, paintRoutes, pointed.dots],
  )
  const marks = useMemo(
    () =>
      stacked(
        mirrorPainter({ width, height }, mirror),
        paintOrder,
        pointed.frame,
        selected && framePainter(selected, 'selection'),
        cursor && framePainter(cursor, 'cursor'),
      ),
    [width, height, mirror, paintOrder, pointed.frame, selected, cursor],
  )
  return (
    <StillBoard puzzle={pointed.draft} {...{ tool, camera, overlay, marks }}>
      {legend}
      {pointed.legend ?? reach?.legend ?? help}
    </StillBoard>
  )
}

/** The screen above renders again with each new puzzle, and the tools need not. */
export const Editor = memo(function Editor(): ReactElement {
  const { map, camera } = useStage()
  const { editor, edits } = map
  const { gestures, selecting } = editor
  const isPhone = useIsPhone()
  const canUndo = useEdited(({ history }) => history.past.length > 0)
  const canRedo = useEdited(({ history }) => history.future.length > 0)
  const hidesRoutes = useMapState((state) => state.hidesRoutes)
  const showsRoute = usePreferences((preferences) => preferences.liveRoute) && !hidesRoutes
  const hasSelection = useEditor(({ selection }) => selection !== null)
  useEffect(() => () => editor.store.setState({ selection: null, cursor: null }), [editor])

  useEffect(() => (showsRoute ? editor.designing.follow(map.solving) : undefined), [editor, map, showsRoute])

  const toggleRoute = (): void => {
    map.store.setState({ hidesRoutes: false })
    setPreferences({ liveRoute: !showsRoute })
  }
  const moveCursor = (facing: Facing) => (): void => camera.follow(gestures.moveCursor(facing))
  // In mid-drag the selection's frame has moved, but the map under it has not.
  const settled = (act: () => unknown) => (): unknown => {
    gestures.finish()
    return act()
  }
  useKeyContext('edit')
  useCommands('view', {
    undo: { run: () => editor.travel('undo'), idle: !canUndo },
    redo: { run: () => editor.travel('redo'), idle: !canRedo },
    cut: hasSelection && settled(() => selecting.cut()),
    copy: settled(() => (hasSelection ? selecting.copy('rows') : copyPuzzle(map))),
    copyCells: settled(() => selecting.copy('cells')),
    selectAll: settled(() => selecting.selectAll()),
    deleteSelection: hasSelection && settled(() => selecting.delete()),
    flipHorizontal: () => gestures.transform('flipHorizontal'),
    flipVertical: () => gestures.transform('flipVertical'),
    rotate: () => gestures.transform('rotate'),
    resize: () => showDialog(<ResizeDialog editor={editor} />),
    clear: () => edits.commit(clearTiles(edits.content)),
    cursorUp: moveCursor('up'),
    cursorDown: moveCursor('down'),
    cursorLeft: moveCursor('left'),
    cursorRight: moveCursor('right'),
    cursorApply: () => gestures.pressAtCursor(false),
    cursorHold: () => gestures.pressAtCursor(true),
    liveRoute: { run: toggleRoute, checked: showsRoute },
  })
  if (isPhone)
    return (
      <PhoneEditor showsRoute={showsRoute}>
        <EditorBoard showsRoute={showsRoute} />
      </PhoneEditor>
    )
  return (
    <Workspace bar={<Toolbar />} panel={<EditorPanel showsRoute={showsRoute} />}>
      <EditorBoard showsRoute={showsRoute} help={<BrushHelp className="legend is-above" />} />
    </Workspace>
  )
})
