import { cleanLine } from '~/platform/forms/clean'
import { EMAIL_MAX } from '~/platform/forms/email'
import { searchParam } from '~/platform/http/request-context.server'
import { withQuery } from '~/platform/http/urls'
import { isDay } from '~/platform/time'

export const badRequest = (message: string) => new Response(message, { status: 400 })

/** A parameter that is one of a list, or absent. Ignoring a wrong one would show the wrong rows. */
export function choiceParam<Option extends string>(
  request: Request,
  name: string,
  options: readonly Option[],
) {
  const given = searchParam(request, name)
  const option = options.find((one) => one === given)
  if (given && !option) throw badRequest(`“${name}” must be one of: ${options.join(', ')}.`)
  return option
}

/** The text of a list's search box. */
export const searchText = (request: Request) =>
  cleanLine(searchParam(request, 'q') ?? '') || undefined

/** For a search that compares the whole text with every row. */
export function shortSearchText(request: Request) {
  const q = searchText(request)
  if (q && q.length > EMAIL_MAX) throw badRequest(`“q” must be ${EMAIL_MAX} characters or fewer.`)
  return q
}

/** For a list whose order shifts, so that no cursor could hold its place. `path` is its first page. */
export function numberedPage(request: Request, path: string, limit: number) {
  const given = searchParam(request, 'page') || '1'
  if (!/^[1-9]\d{0,5}$/.test(given))
    throw badRequest('“page” must be a whole number from 1 to 999999.')
  const page = Number(given)
  const offset = (page - 1) * limit
  const pathOf = (number: number) => withQuery(path, { page: number > 1 ? String(number) : null })
  const linksAmong = (total: number) => ({
    previous: page > 1 ? pathOf(offset < total ? page - 1 : 1) : null,
    next: total > offset + limit ? pathOf(page + 1) : null,
  })
  return { offset, limit, path: pathOf(page), linksAmong }
}

export function dayParam(request: Request, name: string) {
  const day = searchParam(request, name)
  if (!day) return undefined
  if (isDay(day)) return day
  throw badRequest(`“${name}” must be a date, such as 2027-01-31.`)
}
