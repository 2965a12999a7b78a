import { Check, Search, X } from 'lucide-react'
import { sentenceCase } from '~/platform/text'
import { CheckList } from '~/ui/elements/lists'
import { FeatureRows } from '~/ui/sections/feature-rows'
import { Section } from '~/ui/sections/section'
import {
  PLUGIN_CONSENT,
  PLUGIN_FILE_NAMES,
  PLUGIN_REMOVAL,
  pluginNeverSends,
  pluginSends,
} from '../practices/plugin-data'
import { asSentence } from '../practices/practices'

const features = [
  {
    icon: <Check />,
    title: 'It asks first',
    text: `${PLUGIN_CONSENT} Scheduled scans need a separate agreement.`,
  },
  {
    icon: <Search />,
    title: 'It only reads',
    text: 'A scan changes none of your files, settings or posts. Only an administrator can open the plugin’s screen, and it adds no script to a visitor’s page.',
  },
  {
    icon: <X />,
    title: 'It takes no code from us',
    text: `Our server never calls your site, and the plugin does not update itself. Either side can disconnect at any time. ${PLUGIN_REMOVAL}`,
  },
]

export function PluginSecurity() {
  return (
    <Section
      id="plugin"
      eyebrow="On your WordPress"
      title="How the plugin is secured"
      beside={
        <div className="mt-10">
          <FeatureRows features={features} />
        </div>
      }
    >
      <div className="card break-inside-avoid">
        <h3 className="mb-5 text-subheading">What it sends</h3>
        <CheckList items={pluginSends.map(asSentence)} />
        <h3 className="mt-8 border-t border-line pt-8 text-subheading">What it never sends</h3>
        <ul className="mt-5 flex flex-wrap gap-2">
          {pluginNeverSends.map((item) => (
            <li key={item} className="badge text-muted">
              <X />
              {sentenceCase(item)}
            </li>
          ))}
        </ul>
        <p className="mt-5 text-muted">{PLUGIN_FILE_NAMES}</p>
      </div>
    </Section>
  )
}
