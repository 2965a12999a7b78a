import {
  DOWNLOAD_DAYS,
  PAIRING_DAYS,
  REPORT_LINK_DAYS,
} from '~/features/organizations/token-lifetimes'
import { formatList } from '~/platform/text'
import type { LegalSection } from '../legal-page'
import {
  PLUGIN_CONSENT,
  PLUGIN_REMOVAL,
  pluginNeverSends,
  pluginSends,
  REPORT_READERS,
} from '../practices/plugin-data'
import { describeProvider, wordpressOrg } from '../practices/providers'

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
