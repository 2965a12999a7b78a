import { ArrowRight } from 'lucide-react'
import { PrimaryLink } from '~/ui/elements/links'
import { CallToAction } from '~/ui/sections/call-to-action'

export function AuditInvitation() {
  return (
    <CallToAction
      title="Find out where your own site stands"
      text="Our free audit checks its security and accessibility, and gives you a dated plan for what it finds."
    >
      <PrimaryLink href="/audit">
        Start Free Audit
        <ArrowRight />
      </PrimaryLink>
    </CallToAction>
  )
}
