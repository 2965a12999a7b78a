import { StepList } from '~/ui/elements/lists'

const steps = [
  'Download the plugin with the button above, and leave it zipped.',
  'Log in to your WordPress admin.',
  'Go to Plugins > Add New. Recent versions call it Add Plugin.',
  'Select Upload Plugin.',
  'Choose the zip file and select Install Now.',
  'Select Activate Plugin. The audit screen opens.',
]

const SCAN_ONCE =
  'Read what is collected and select “Agree, scan and send”. We email your report within minutes, and then contact you.'

const STAY_CONNECTED =
  'Select “Set up scheduled scans”, read what is sent and kept, and select “Agree and stay connected”. The first scan follows.'

export function InstallSteps({ staysConnected }: { staysConnected?: boolean }) {
  return (
    <div>
      <h3 className="mb-4 text-subheading">Installation steps</h3>
      <StepList steps={[...steps, staysConnected ? STAY_CONNECTED : SCAN_ONCE]} />
      <div className="mt-5 space-y-2 border-t border-line pt-5 text-small text-muted">
        <p>
          <strong className="text-ink">Got a folder instead of a zip?</strong> Safari unpacks
          downloads. Right-click the care-audit folder, choose Compress, and upload that zip.
        </p>
        <p>
          <strong className="text-ink">Does a firewall stop the site calling out?</strong> Select
          “Save as a file” in the plugin, then{' '}
          <a href="/audit/upload" className="link">
            upload the scan
          </a>
          .
        </p>
      </div>
    </div>
  )
}
