import { nothingChanged } from '~/platform/http/notice'
import { searchParam } from '~/platform/http/request-context.server'
import { changeAllPath, outboxPath, type MailChange, type MailView } from '../paths'
import { badRequest, choiceParam } from '../query.server'
import { applyChange, changeMail, countChangeable, wording } from './changes.server'
import { readView } from './load-outbox.server'
import { newestPosition, positionsIn } from './positions.server'

const changes: Record<MailView['status'], MailChange[]> = {
  waiting: ['dismiss'],
  failed: ['retry', 'dismiss'],
  held: ['release', 'dismiss'],
}

function wholeNumber(name: string, given: unknown) {
  if (typeof given === 'string' && /^\d{1,15}$/.test(given)) return Number(given)
  throw badRequest(`“${name}” must be a whole number. Open the outbox afresh.`)
}

async function readSelection(request: Request) {
  const { status } = readView(request)
  const change = choiceParam(request, 'change', changes[status]) ?? 'dismiss'
  const given = searchParam(request, 'through')
  const through = given ? wholeNumber('through', given) : await newestPosition()
  // What a honeypot holds is never taken in by "all".
  const view: MailView = status === 'held' ? { status, reason: 'budget' } : { status }
  return {
    change,
    status,
    positions: await positionsIn(view, through),
    path: changeAllPath(change, status, through),
    listPath: outboxPath({ status }),
  }
}

export async function loadChangeAll(request: Request) {
  const { positions, ...selection } = await readSelection(request)
  const skipped = selection.change === 'release' ? await countChangeable('skip', positions) : 0
  const count = (await countChangeable(selection.change, positions)) - skipped
  return { ...selection, listed: positions.length, count, whyNot: wording[selection.change].whyNot }
}

export type ChangeAll = Awaited<ReturnType<typeof loadChangeAll>>

export async function changeAll(request: Request, fields: FormData) {
  const shown = wholeNumber('listed', fields.get('listed'))
  const { change, positions, path, listPath } = await readSelection(request)
  // Older mail can join a list too, as when it fails.
  if (positions.length > shown) {
    return { path, notice: nothingChanged('More mail has joined the list. Check the new count.') }
  }
  if (change === 'release') await applyChange('skip', positions)
  return { path: listPath, notice: await changeMail(change, positions) }
}
