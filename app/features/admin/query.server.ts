import { searchParam } from '~/platform/http/request-context.server'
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

/** For a list whose order shifts, so that no cursor could hold its place. It starts at 1. */
export function pageParam(request: Request) {
  const page = searchParam(request, 'page') || '1'
  if (/^[1-9]\d{0,5}$/.test(page)) return Number(page)
  throw badRequest('“page” must be a whole number from 1 to 999999.')
}

export function dayParam(request: Request, name: string) {
  const day = searchParam(request, name)
  if (!day) return undefined
  if (isDay(day)) return day
  throw badRequest(`“${name}” must be a date, such as 2027-01-31.`)
}
