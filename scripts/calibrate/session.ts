import { signIn } from '../../dev/wordpress'
import type { Site } from '../../dev/wordpress/site'

const ISSUE_COOKIES = `
  $expires = time() + DAY_IN_SECONDS;
  $token = WP_Session_Tokens::get_instance(1)->create($expires);
  $schemes = [AUTH_COOKIE => 'auth', SECURE_AUTH_COOKIE => 'secure_auth', LOGGED_IN_COOKIE => 'logged_in'];
  return array_map(fn ($scheme) => rawurlencode(wp_generate_auth_cookie(1, $expires, $scheme, $token)), $schemes);`

/** Signs in without the form, where a plugin may ask for a second step, and stays on the site. */
export async function startSession(site: Site) {
  const cookies: Record<string, string> = await site.php(ISSUE_COOKIES)
  const headers = Object.entries(cookies).map((cookie): [string, string] => [
    'Set-Cookie',
    cookie.join('='),
  ])
  return signIn({
    ...site,
    async fetch(url, init) {
      if (url === site.loginUrl) return new Response(null, { headers })
      // Menu items such as "Upgrade" redirect to the vendor.
      if (new URL(url).origin !== site.url) return new Response(null, { status: 204 })
      return site.fetch(url, init)
    },
  })
}

export type Session = Awaited<ReturnType<typeof startSession>>
