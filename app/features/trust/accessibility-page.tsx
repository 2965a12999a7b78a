import { evidence } from '~/content/evidence'
import { aims } from '~/content/wcag-criteria'
import { REPORT_PATH } from './conformance/paths'
import { LegalPage, type LegalSection } from './legal-page'

const sections: LegalSection[] = [
  {
    id: 'aim',
    title: 'What we aim for',
    body: (
      <>
        <p>
          This site is built to meet the Web Content Accessibility Guidelines (WCAG) 2.2 at level
          AA. In practice:
        </p>
        <ul>
          <li>Every form works with JavaScript off, and by keyboard alone.</li>
          <li>Text has a contrast of at least 7:1 in both the light and the dark theme.</li>
          <li>Pages reflow at 400% zoom, and respect forced colors and reduced motion.</li>
          <li>
            Messages stay on the page, and an error never clears what you typed, passwords aside.
          </li>
          <li>There is no CAPTCHA and no overlay. You can paste into every field.</li>
        </ul>
      </>
    ),
  },
  {
    id: 'report',
    title: 'How it is checked',
    body: (
      <>
        <p>
          Our <a href={REPORT_PATH}>Accessibility Conformance Report</a> gives a result and its
          evidence for each criterion at levels A and AA, for this site, the audit plugin’s screens
          and our mails. You can print it, or download it as OpenACR.
        </p>
        <p>
          Scripts check every page and each state of each form, by keyboard, in both themes, at
          widths of 320 and 1280 pixels, with JavaScript on and off.
          {evidence.speech.runs.length > 0 &&
            ' Another script checks what the Orca screen reader says in the main forms.'}{' '}
          An AI model has reviewed what no script can judge, such as wording.
        </p>
      </>
    ),
  },
  {
    id: 'untested',
    title: 'What no person has tested yet',
    body: (
      <>
        <p>
          Every check is automated or model-reviewed. Such checks find only some barriers, so the
          report is not a certificate. No person has yet tested this site:
        </p>
        <ul>
          <li>with a screen reader, a braille display, voice control or switch access;</li>
          <li>in Safari, or on a real phone;</li>
          <li>with disabled people, or as an independent auditor.</li>
        </ul>
      </>
    ),
  },
  {
    id: 'limits',
    title: 'Known limits',
    body: (
      <ul>
        <li>
          Payment happens on Polar’s pages, which need JavaScript and which we do not control. We
          can arrange payment another way.
        </li>
        <li>
          The booking calendar, where there is one, is another company’s. The call-back form on that
          page does the same job.
        </li>
        <li>
          On the narrowest phones with a very large browser font, a few pages scroll sideways a
          little.
        </li>
        <li>With JavaScript off, changing the theme reloads the page and clears an unsent form.</li>
      </ul>
    ),
  },
  {
    id: 'feedback',
    title: 'Tell us about a barrier',
    body: (
      <p>
        If something here does not work for you, <a href="/contact">send us a message</a> with the
        page and what happened. We reply within 24-48 hours, and will get you what you needed in
        another way meanwhile.
      </p>
    ),
  },
  {
    id: 'criteria',
    title: 'Beyond level AA',
    body: (
      <>
        <p>
          The site also aims at these {aims.length} criteria at level AAA. They are aims, and the
          report gives them no result.
        </p>
        <ul>
          {aims.map(([number, name]) => (
            <li key={number}>{`${number} ${name}`}</li>
          ))}
        </ul>
      </>
    ),
  },
]

export function AccessibilityPage() {
  return (
    <LegalPage
      title="Accessibility Statement"
      lede="We sell accessibility, so you should be able to check ours. Here is what we test, how, and what remains untested."
      sections={sections}
    />
  )
}
