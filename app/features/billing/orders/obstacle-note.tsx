import type { Notice } from '~/platform/http/notice'
import { Callout } from '~/ui/elements/callout'
import { ActionLink } from '~/ui/elements/links'

/** Stands where the button would, when an order cannot be bought. */
export function ObstacleNote({ obstacle: { title, text, links } }: { obstacle: Notice }) {
  return (
    <Callout title={title}>
      <p>{text}</p>
      <p className="flex flex-wrap gap-x-6">
        {links?.map(({ label, href }) => (
          <ActionLink key={href} href={href} className="underline">
            {label}
          </ActionLink>
        ))}
      </p>
    </Callout>
  )
}
