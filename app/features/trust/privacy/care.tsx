import type { LegalSection } from '../legal-page'
import { records } from '../practices/records'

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
          <strong>The list of the site’s software:</strong> {records.software.holds}, so that we can
          warn you of a newly disclosed flaw and our staff can see who runs it. It stays{' '}
          {records.software.kept}.
        </li>
        <li>
          <strong>The connection:</strong> {records.connection.holds}. Its record stays{' '}
          {records.connection.kept}.
        </li>
        <li>
          <strong>The site’s history,</strong> connected or not: {records.history.holds}. A
          scheduled scan that changes nothing stores no report. If someone marks a finding as
          expected, we keep who did and their reason. All of this stays {records.history.kept}.
        </li>
        <li>
          <strong>Monthly summaries:</strong> {records.summaries.holds}, {records.summaries.kept}.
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
