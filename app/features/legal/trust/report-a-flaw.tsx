import { REPORT_A_FLAW, securityContact } from '~/content/security-contact'
import { displayUrl } from '~/platform/text'
import { StepList } from '~/ui/elements/lists'
import { Section } from '~/ui/sections/section'
import { useSite } from '~/ui/shell/site'

export function ReportAFlaw() {
  const { url, contactEmail } = useSite()
  const contact = securityContact(url, contactEmail)
  return (
    <Section
      id={REPORT_A_FLAW}
      banded
      eyebrow="Disclosure"
      title="Report a flaw"
      beside={
        <p className="mt-5 text-lede text-muted">
          If you find a weakness in this site or the plugin, please tell us before you publish it.
          The same contact is in our{' '}
          <a href="/.well-known/security.txt" className="link">
            security.txt
          </a>
          .
        </p>
      }
    >
      <div className="card break-inside-avoid">
        <StepList
          steps={[
            <>
              Write to us at{' '}
              <a href={contact} className="link wrap-anywhere">
                {contactEmail ?? displayUrl(contact)}
              </a>
              .
            </>,
            'Name the page or the plugin’s version, and give the steps that show the flaw.',
            'Leave out passwords, private links and other people’s data.',
          ]}
        />
      </div>
    </Section>
  )
}
