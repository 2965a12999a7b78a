import { DOWNLOAD_DAYS, PAIRING_DAYS, REPORT_LINK_DAYS } from '~/features/audit/lifetimes'
import type { LegalSection } from '../legal-page'

export const auditSection: LegalSection = {
  id: 'audit-plugin',
  title: 'The audit plugin',
  body: (
    <>
      <p>
        The plugin sends us nothing until an administrator of your site agrees, and they can read
        the exact data first. It collects:
      </p>
      <ul>
        <li>
          the site’s address, its certificate’s dates, and the versions of WordPress, PHP and the
          database;
        </li>
        <li>the names and versions of plugins and themes, and whether each is active;</li>
        <li>yes-or-no answers about settings and headers;</li>
        <li>
          counts, such as how many administrators there are, were added in the last 30 days, and use
          two-step sign-in;
        </li>
        <li>
          the relative path and the kind of each file that needs a look, for which it opens files
          and archives on your site;
        </li>
        <li>
          the names of options and ids of posts that need a look, and the hosts that encoded scripts
          load from;
        </li>
        <li>
          for up to 10 public pages, at desktop and phone width, which accessibility rules fail, how
          often, and where the elements are: their tags, their positions, and classes or ids made
          only of common words such as “menu”.
        </li>
      </ul>
      <p>
        It sends no user names, email addresses, post text, passwords, keys, file contents or
        absolute paths. Page titles and the markup of elements that fail stay on your site, where
        only its administrators see them. During a scan it asks wordpress.org about your versions of
        WordPress, plugins and themes, as update checks do. Deleting the plugin deletes all that it
        stored on your site.
      </p>
      <p>
        We keep the report that we make from this data, with the site’s address, and not the data
        itself, apart from a <a href="#connected-sites">connected site’s</a> list of software. Our
        staff and your organization’s members can read the report, and so can anyone who has its
        link. Report links work for {REPORT_LINK_DAYS} days, download links for {DOWNLOAD_DAYS} and
        pairing codes for {PAIRING_DAYS}, unless you ask us to end them sooner. A zip that is paired
        to your request holds your email address, to show the administrator who will get the report.
        A zip from a site’s page in your account holds your organization’s name instead.
      </p>
    </>
  ),
}
