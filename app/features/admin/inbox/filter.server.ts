import { cleanLine } from '~/platform/forms/clean'
import { searchParam } from '~/platform/http/request-context.server'
import { sources, viewLabels, type View } from '../labels'
import { choiceParam, dayParam } from '../query.server'

const views = Object.keys(viewLabels) as View[]

/** The inbox and its export read the same parameters. */
export const readFilter = (request: Request) => ({
  q: cleanLine(searchParam(request, 'q') ?? '') || undefined,
  status: choiceParam(request, 'status', views),
  source: choiceParam(request, 'source', sources),
  from: dayParam(request, 'from'),
  to: dayParam(request, 'to'),
})

export type Filter = ReturnType<typeof readFilter>
