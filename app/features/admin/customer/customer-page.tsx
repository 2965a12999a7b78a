import { productNames, productTitle } from '~/features/billing/products'
import { staffSummariesPath } from '~/features/care/paths'
import { SiteList } from '~/features/portal/site-list'
import { sentenceCase } from '~/platform/text'
import { ActionLink } from '~/ui/elements/links'
import { FactList } from '~/ui/elements/lists'
import { Form, SubmitButton } from '~/ui/form/form'
import { SelectField, TextField } from '~/ui/form/inputs'
import { PostButton } from '~/ui/form/post-button'
import { useSiteForm, type SiteFormOf } from '~/ui/form/use-site-form'
import { AdminPage } from '../components/admin-page'
import { Fold, Panel, Warning } from '../components/panel'
import { SaleList, StateBadge } from '../customers/sale-list'
import { LeadList } from '../inbox/lead-list'
import { customerPath, privacyPath } from '../paths'
import { termsForm, termsLabels } from './forms'
import type { Customer } from './load-customer.server'

const COLUMN = 'grid min-w-0 grid-cols-1 gap-4'

const plans = productNames.map((value) => ({ value, label: productTitle(value) }))

function TermsPanel({ form, change }: { form: SiteFormOf<typeof termsForm>; change: string }) {
  const { product, price, purchaseOrder, renewsOn, shown } = form.fields
  const isNew = change === 'record'
  return (
    <Panel
      title={isNew ? 'Record a subscription paid by invoice' : 'Renew or change the subscription'}
    >
      <Form form={form}>
        <p className="text-small text-muted">
          This site issues no invoice. {isNew && 'The subscription starts when you record it. '}
          After its renewal date it runs on, as past due, until you renew or end it.
        </p>
        <input type="hidden" id={form.fields.change.id} name="change" value={change} />
        <input type="hidden" id={shown.id} name={shown.name} defaultValue={shown.initialValue} />
        <SelectField field={product} label="Plan" prompt="Choose a plan" options={plans} />
        <TextField
          field={price}
          label={termsLabels.price}
          hint="Before tax, whatever period the invoice covers"
          inputMode="decimal"
          autoComplete="off"
        />
        <TextField
          field={purchaseOrder}
          label={termsLabels.purchaseOrder}
          autoComplete="off"
          optional
        />
        <TextField field={renewsOn} label={termsLabels.renewsOn} type="date" />
        <SubmitButton busyText="Saving...">
          {isNew ? 'Record Subscription' : 'Renew Subscription'}
        </SubmitButton>
      </Form>
    </Panel>
  )
}

function BillingPanel({ id, billing, billTo, terms, hasInvoiceRequest }: Customer) {
  const action = `${customerPath(id)}/change`
  return (
    <Panel title="Billing">
      {billing.length > 0 ? (
        <SaleList lines={billing} />
      ) : (
        <p className="text-small text-muted">They have bought nothing yet.</p>
      )}
      {billTo && (
        <div className="mt-2.5 border-t border-line">
          <FactList facts={[['Bill to', billTo]]} />
        </div>
      )}
      {hasInvoiceRequest && (
        <Fold
          summary="Close the request without a sale"
          effect="Their owners are told, and can pay by card or ask again."
        >
          <PostButton action={action} name="change" value="decline">
            Close Request
          </PostButton>
        </Fold>
      )}
      {terms?.change === 'renew' && (
        <Fold
          summary="End the subscription"
          effect="It ends at once, and their owners are told. Their reports stay."
        >
          <PostButton action={action} name="change" value="end">
            End Subscription
          </PostButton>
        </Fold>
      )}
    </Panel>
  )
}

const SitesPanel = ({ id, sites }: Customer) => (
  <Panel title="Sites">
    {sites.length > 0 ? (
      <SiteList sites={sites} />
    ) : (
      <p className="text-small text-muted">They have added or scanned no site yet.</p>
    )}
    <p className="mt-3 -mb-3 border-t border-line pt-1">
      <ActionLink href={staffSummariesPath(id)} className="text-small">
        Monthly summaries
      </ActionLink>
    </p>
  </Panel>
)

function UnmatchedPanel({ id, name, unmatched }: Customer) {
  if (unmatched.length === 0) return null
  return (
    <Panel title="Subscriptions with no customer">
      <SaleList
        lines={unmatched}
        action={(line) => (
          <Fold
            summary={
              <>
                It is this customer’s<span className="sr-only">: {line.id}</span>
              </>
            }
            effect={`Check in Polar that its buyer is from ${name}. This cannot be undone.`}
          >
            <PostButton action={`${customerPath(id)}/change`} name="assign" value={line.id}>
              Assign It<span className="sr-only">: {line.id}</span>
            </PostButton>
          </Fold>
        )}
      />
    </Panel>
  )
}

export function CustomerPage(customer: Customer) {
  const { name, since, state, terms, people, leads } = customer
  const form = useSiteForm(termsForm, terms ?? {})
  return (
    <AdminPage
      section="Customers"
      title={name}
      lede={`Here since ${since}`}
      action={<StateBadge state={state} />}
      form={form}
    >
      {customer.isChargedTwice && (
        <Warning>More than one subscription is running. End the one that they do not want.</Warning>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[7fr_5fr]">
        <div className={COLUMN}>
          <BillingPanel {...customer} />
          <SitesPanel {...customer} />
          {leads.length > 0 && <LeadList title="Leads from its people" leads={leads} />}
        </div>
        <div className={COLUMN}>
          <Panel title="People">
            <ul className="rows">
              {people.map(({ email, role }) => (
                <li key={email} className="flex flex-wrap items-center justify-between gap-x-4">
                  <ActionLink href={privacyPath(email)} className="font-medium wrap-anywhere">
                    {email}
                  </ActionLink>
                  <span className="text-small text-muted">{sentenceCase(role ?? '')}</span>
                </li>
              ))}
            </ul>
          </Panel>
          {terms && <TermsPanel form={form} change={terms.change} />}
          <UnmatchedPanel {...customer} />
        </div>
      </div>
    </AdminPage>
  )
}
