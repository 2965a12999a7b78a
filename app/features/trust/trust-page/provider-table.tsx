import { firm } from '~/platform/firm'
import { Callout } from '~/ui/elements/callout'
import { TextLink } from '~/ui/elements/links'
import { Section } from '~/ui/sections/section'
import { asSentence, NO_TRACKING, type Practices } from '../practices/practices'
import { CARD_DETAILS, providers } from '../practices/providers'

export function Providers({ practices }: { practices: Practices }) {
  return (
    <Section
      id="providers"
      eyebrow="Providers"
      title="Who else sees it"
      lede={`These services get data from the site or the plugin. ${NO_TRACKING} ${CARD_DETAILS}`}
      beside={
        <div className="mt-8">
          <Callout title="Hosting">
            {firm.hosting ?? (
              <>
                <TextLink href="/contact">Ask us</TextLink> who hosts our server, backups and inbox,
                and in which country.
              </>
            )}
          </Callout>
        </div>
      }
    >
      <ul className="grid gap-4">
        {providers(practices).map(({ name, role, receives }) => (
          <li key={name} className="card break-inside-avoid">
            <h3 className="text-subheading">{name}</h3>
            <p className="mt-1 text-muted">{asSentence(role)}</p>
            <p className="mt-4 border-t border-line pt-4">
              <strong className="font-semibold text-accent">Receives</strong> {receives}.
            </p>
          </li>
        ))}
      </ul>
    </Section>
  )
}
