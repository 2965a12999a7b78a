import { ArrowRight } from 'lucide-react'
import { CallToAction } from '~/ui/sections/call-to-action'

export function AuditInvitation() {
  return (
    <CallToAction
      title="Find out where your own site stands"
      text="Our free audit checks its security and accessibility, and gives you a dated plan for what it finds."
    >
      <a href="/audit" className="btn btn-primary">
        Start Free Audit
        <ArrowRight />
      </a>
    </CallToAction>
  )
}
