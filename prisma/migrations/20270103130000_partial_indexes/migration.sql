-- SQLite's statistics are averages, so they cannot show that a column is mostly null. Without its
-- nulls an index has true statistics, and SQLite cannot take it to answer IS NULL.

DROP INDEX "leads_user_id_idx";
CREATE INDEX "leads_user_id_idx" ON "leads"("user_id") WHERE user_id IS NOT NULL;

DROP INDEX "leads_paid_at_idx";
CREATE INDEX "leads_paid_at_idx" ON "leads"("paid_at") WHERE paid_at IS NOT NULL;

DROP INDEX "leads_next_step_on_idx";
CREATE INDEX "leads_next_step_on_idx" ON "leads"("next_step_on") WHERE next_step_on IS NOT NULL;

DROP INDEX "enquiries_site_id_idx";
CREATE INDEX "enquiries_site_id_idx" ON "enquiries"("site_id") WHERE site_id IS NOT NULL;

DROP INDEX "enquiries_reply_due_at_answered_at_idx";
CREATE INDEX "enquiries_reply_due_at_answered_at_idx" ON "enquiries"("reply_due_at", "answered_at") WHERE reply_due_at IS NOT NULL;

DROP INDEX "tokens_site_id_idx";
CREATE INDEX "tokens_site_id_idx" ON "tokens"("site_id") WHERE site_id IS NOT NULL;

DROP INDEX "tokens_lead_id_idx";
CREATE INDEX "tokens_lead_id_idx" ON "tokens"("lead_id") WHERE lead_id IS NOT NULL;

DROP INDEX "tokens_user_id_idx";
CREATE INDEX "tokens_user_id_idx" ON "tokens"("user_id") WHERE user_id IS NOT NULL;

DROP INDEX "findings_expected_by_id_idx";
CREATE INDEX "findings_expected_by_id_idx" ON "findings"("expected_by_id") WHERE expected_by_id IS NOT NULL;

DROP INDEX "subscriptions_lead_id_idx";
CREATE INDEX "subscriptions_lead_id_idx" ON "subscriptions"("lead_id") WHERE lead_id IS NOT NULL;

DROP INDEX "subscriptions_customer_id_idx";
CREATE INDEX "subscriptions_customer_id_idx" ON "subscriptions"("customer_id") WHERE customer_id IS NOT NULL;

DROP INDEX "checkouts_lead_id_idx";
CREATE INDEX "checkouts_lead_id_idx" ON "checkouts"("lead_id") WHERE lead_id IS NOT NULL;

DROP INDEX "reports_lead_id_created_at_idx";
CREATE INDEX "reports_lead_id_created_at_idx" ON "reports"("lead_id", "created_at") WHERE lead_id IS NOT NULL;

DROP INDEX "sites_organization_id_lead_id_idx";
DROP INDEX "sites_lead_id_idx";
CREATE INDEX "sites_organization_id_idx" ON "sites"("organization_id") WHERE organization_id IS NOT NULL;
CREATE INDEX "sites_lead_id_organization_id_idx" ON "sites"("lead_id", "organization_id");
