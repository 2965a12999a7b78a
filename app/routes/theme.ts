import type { ActionFunctionArgs } from '@remix-run/node'
import { readFormData } from '~/platform/http/body.server'
import { seeOther } from '~/platform/http/redirect.server'
import { returnPath } from '~/platform/http/return-path'
import { themeCookie } from '~/platform/http/theme-cookie.server'

export const loader = () => seeOther('/')

export async function action({ request }: ActionFunctionArgs) {
  const cookie = await themeCookie((await readFormData(request)).get('theme'))
  if (!cookie) throw new Response('The theme must be light or dark.', { status: 400 })
  // The form cannot name its page, because one cached page serves many query strings.
  const page = request.headers.get('Referer')?.replace(/^https?:\/\/[^/]+/, '')
  return seeOther(returnPath(page), cookie)
}
