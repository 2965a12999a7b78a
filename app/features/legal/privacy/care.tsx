import { SUSPENSION_DAYS } from '~/features/care/periods'
import type { LegalSection } from '../legal-page'

export const careSection: LegalSection = {
  id: 'connected-sites',
  title: 'Connected sites',
  body: (
    <>
      <p>
        On a plan or a free trial, an administrator can agree separately that the plugin stays
        connected. It then sends the same data on a schedule without asking each time, and tells us
        once a day that it is still there. We send it only its schedule, and never call your site.
        Either side can disconnect at any time.
      </p>
      <p>We keep:</p>
      <ul>
        <li>
          <strong>The list of the site’s software,</strong> with versions, so that we can warn you
          of a newly disclosed flaw and our staff can see who runs it. Each scan replaces it. It is
          deleted when the site is disconnected or removed, and within about an hour of the end of
          its plan or trial.
        </li>
        <li>
          <strong>The connection:</strong> a hash of its secret, when the site last called, and who
          ended it. It stops working {SUSPENSION_DAYS} days after the plan or trial ends, and its
          record goes with the site.
        </li>
        <li>
          <strong>The site’s history,</strong> connected or not: each scan’s time and grade, its
          reports, which list its software too, and when each finding opened and closed. A scheduled
          scan that changes nothing stores no report. If someone marks a finding as expected, we
          keep who did and their reason. All of this stays until the site is deleted, which an owner
          can do on its page.
        </li>
        <li>
          <strong>Monthly summaries,</strong> which name your sites and their findings, until the
          organization is deleted.
        </li>
      </ul>
      <p>
        Alerts and summaries go to the organization’s owners, and to members who have not turned
        them off. We get each alert too. They name the site and say how urgent it is, and leave the
        weaknesses behind a link.
      </p>
    </>
  ),
}
