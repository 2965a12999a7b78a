import { newPostId, readPostCookie } from '~/platform/forms/post-id.server'
import { noticeCookie } from '~/platform/http/redirect.server'
import { readTheme } from '~/platform/http/theme-cookie.server'
import { settings } from '~/platform/settings/settings.server'
import type { Site } from '~/ui/shell/site'
import { loadVisitor } from './features/leads/prefill.server'

/** What every page needs. It must never throw, because the error page needs it too. */
export async function loadSite(request: Request): Promise<Site> {
  const { SITE_NAME, APP_URL, FOUNDER_NAME, CONTACT_EMAIL } = settings()
  return {
    name: SITE_NAME,
    url: APP_URL,
    founder: FOUNDER_NAME ?? null,
    contactEmail: CONTACT_EMAIL ?? null,
    theme: await readTheme(request),
    notice: await noticeCookie.read(request),
    visitor: await loadVisitor(request),
    postId: readPostCookie(request).postId ?? newPostId(),
  }
}
