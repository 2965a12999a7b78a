import { Figures } from '~/ui/sections/figures'

const figures = [
  { value: '20 years', label: 'of experience' },
  { value: '24/7', label: 'security and uptime monitoring' },
  { value: '99.9%', label: 'uptime commitment' },
  { value: 'WCAG', label: 'level AA testing and remediation' },
]

export function Commitments() {
  return (
    <div className="wrap pb-4 sm:pt-4">
      <Figures figures={figures} />
    </div>
  )
}
