import { REPORT_A_FLAW, securityContact } from '~/content/pages'
import { displayUrl } from '~/platform/text'
import { ActionLink, TextLink } from '~/ui/elements/links'
import { useSite } from '~/ui/shell/site'
import { REPORT_PATH } from '../conformance/paths'

export function NextSteps() {
  const { url, contactEmail } = useSite()
  const contact = securityContact(url, contactEmail)
  return (
    <div className="border-t border-line bg-tint">
      <div className="wrap grid gap-4 py-16 sm:py-24 lg:grid-cols-2 print:py-6">
        <section id={REPORT_A_FLAW} className="card break-inside-avoid">
          <h2 className="text-heading">Report a flaw</h2>
          <p className="mt-4 text-muted">
            If you find a weakness in this site or the plugin, please tell us before you publish it.
            Give the steps that show it, and leave out passwords and other people’s data. The same
            contact is in our <TextLink href="/.well-known/security.txt">security.txt</TextLink>.
          </p>
          <ActionLink href={contact} className="mt-4 underline wrap-anywhere">
            {contactEmail ?? displayUrl(contact)}
          </ActionLink>
        </section>
        <section className="card break-inside-avoid">
          <h2 className="text-heading">Accessibility</h2>
          <p className="mt-4 text-muted">
            Our Accessibility Conformance Report gives a result for each WCAG 2.2 criterion at
            levels A and AA, and says how it was checked. It covers the site, the plugin’s screens
            and our email.
          </p>
          <ActionLink href={REPORT_PATH} className="mt-4 underline">
            Conformance Report
          </ActionLink>
          <p className="hidden print:block">{displayUrl(url + REPORT_PATH)}</p>
        </section>
      </div>
    </div>
  )
}
