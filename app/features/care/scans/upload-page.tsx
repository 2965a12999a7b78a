import { FieldFrame, requiredProps } from '~/ui/form/field-frame'
import { Form, SubmitButton } from '~/ui/form/form'
import { TextField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { uploadForm } from './upload-form'

export function UploadPage() {
  const form = useSiteForm(uploadForm)
  const scan = { field: form.fields.scan, hint: 'Usually audit-scan.json. Up to 5 MB.' }
  return (
    <FormPage
      form={form}
      trail={[{ label: 'Audit', href: '/audit' }, 'Upload a scan']}
      title="Upload a scan"
      lede="For a site that cannot call out. Run the scan, select “Save as a file” in the plugin, and bring the file here."
      width="medium"
    >
      <Form form={form} encType="multipart/form-data" className="card lifted">
        <FieldFrame {...scan} label="Scan file">
          <input
            {...requiredProps(scan)}
            type="file"
            className="input file:mr-4 file:cursor-pointer file:font-semibold file:text-accent"
          />
        </FieldFrame>
        <TextField
          field={form.fields.code}
          label="Pairing code"
          hint="The file holds one. Enter another only if that one no longer works."
          optional
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
        <SubmitButton>Upload and See the Report</SubmitButton>
      </Form>
    </FormPage>
  )
}
