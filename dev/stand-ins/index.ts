import { startPolar } from './polar'
import { startPostmark } from './postmark'
import { startSlack } from './slack'

export const OWNER_EMAIL = 'owner@example.com'

/** Starts a stand-in for each outside service, and gives the settings that point a site at them. */
export async function startStandIns(siteUrl: string) {
  const postmark = await startPostmark()
  const polar = await startPolar(siteUrl)
  const slack = await startSlack()
  return {
    postmark,
    polar,
    /** The webhook is optional, so a site uses it only when given `slack.settings`. */
    slack,
    settings: {
      APP_URL: siteUrl,
      CONTACT_EMAIL: OWNER_EMAIL,
      MAIL_FROM: 'site@example.com',
      ...postmark.settings,
      ...polar.settings,
    },
    close: () => Promise.all([postmark.close(), polar.close(), slack.close()]),
  }
}
