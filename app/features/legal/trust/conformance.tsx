import { ArrowRight } from 'lucide-react'
import { displayUrl } from '~/platform/text'
import { CallToAction } from '~/ui/sections/call-to-action'
import { useSite } from '~/ui/shell/site'

const PATH = '/accessibility/conformance'
const TITLE = 'Accessibility, criterion by criterion'
const TEXT =
  'Our Accessibility Conformance Report gives a result for each WCAG 2.2 criterion at levels A and AA, and says how it was checked.'

export function Conformance() {
  const { url } = useSite()
  return (
    <>
      <CallToAction title={TITLE} text={TEXT}>
        <a href={PATH} className="btn btn-primary">
          Read the Conformance Report
          <ArrowRight />
        </a>
        <a href="/accessibility" className="btn btn-secondary">
          Accessibility Statement
        </a>
      </CallToAction>
      {/* Paper has no panel and no links. */}
      <p className="wrap hidden py-8 print:block">
        {TEXT} It is at {displayUrl(url + PATH)}.
      </p>
    </>
  )
}
