import { leadKinds } from '~/features/leads/kinds'
import {
  DOWNLOAD_DAYS,
  PAIRING_DAYS,
  REPORT_LINK_DAYS,
} from '~/features/organizations/token-lifetimes'
import { formatList } from '~/platform/text'
import type { LegalSection } from '../legal-page'
import {
  PLUGIN_CONSENT,
  PLUGIN_FILE_NAMES,
  PLUGIN_REMOVAL,
  pluginNeverSends,
  pluginSends,
  REPORT_READERS,
} from '../practices/plugin-data'
import { describeProvider, wordpressOrg } from '../practices/providers'
import { records } from '../practices/records'

// Kinds that share a form share its entry.
const forms = new Set(Object.values(leadKinds).map(({ privacy }) => privacy))

const SOURCES_ON =
  'If you came by a link with campaign tags (those that start with utm_) or from another site, your request also holds the tags, the first page that you opened here and the name of that site. They tell us which of our marketing works, and are exported and erased with the request. If your browser sends Global Privacy Control (Sec-GPC), we record none of this.'

const SOURCES_OFF =
  'We do not record which link or site brought you here. If we did when you sent an earlier request, that record is exported and erased with it.'

export const requestsSection = (recordsLeadSources: boolean): LegalSection => ({
  id: 'requests',
  title: 'What you send us',
  body: (
    <>
      <p>We store {records.requests.holds}, in order to answer you.</p>
      <ul>
        {[...forms].map(({ title, text }) => (
          <li key={title}>
            <strong>{title}:</strong> {text}
          </li>
        ))}
      </ul>
      <p>{recordsLeadSources ? SOURCES_ON : SOURCES_OFF}</p>
      <p>
        Our staff add notes on how your request is going, and a date to follow it up. Your network
        address is held briefly in memory to limit abuse, and goes into a one-way code by which we
        recognize a form that was sent twice. The address itself is neither stored nor logged.
      </p>
    </>
  ),
})

export const auditSection: LegalSection = {
  id: 'audit-plugin',
  title: 'The audit plugin',
  body: (
    <>
      <p>{PLUGIN_CONSENT} It collects:</p>
      <ul>
        {pluginSends.map((item, index) => (
          <li key={item}>
            {item}
            {index < pluginSends.length - 1 ? ';' : '.'}
          </li>
        ))}
      </ul>
      <p>
        It sends no {formatList(pluginNeverSends, 'or')}. Page titles and the markup of elements
        that fail stay on your site, where only its administrators see them. {PLUGIN_REMOVAL}
      </p>
      <p>{PLUGIN_FILE_NAMES}</p>
      <p>{describeProvider(wordpressOrg)}</p>
      <p>
        We keep the report that we make from this data, with the site’s address, and not the data
        itself, apart from a <a href="#connected-sites">connected site’s</a> list of software.{' '}
        {REPORT_READERS} Report links work for {REPORT_LINK_DAYS} days, download links for{' '}
        {DOWNLOAD_DAYS} and pairing codes for {PAIRING_DAYS}, unless you ask us to end them sooner.
        A zip that is paired to your request holds your email address, to show the administrator who
        will get the report. A zip from a site’s page in your account holds your organization’s name
        instead.
      </p>
    </>
  ),
}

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
