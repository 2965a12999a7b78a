import { cleanLine } from '~/platform/forms/clean'
import { searchParam } from '~/platform/http/request-context.server'
import { displayStatusLabels, sources, type DisplayStatus } from '../labels'
import { choiceParam, dayParam } from '../query.server'

const displayStatuses = Object.keys(displayStatusLabels) as DisplayStatus[]

/** The inbox and its export read the same parameters. */
export const readFilter = (request: Request) => ({
  q: cleanLine(searchParam(request, 'q') ?? '') || undefined,
  status: choiceParam(request, 'status', displayStatuses),
  source: choiceParam(request, 'source', sources),
  from: dayParam(request, 'from'),
  to: dayParam(request, 'to'),
})

export type Filter = ReturnType<typeof readFilter>
