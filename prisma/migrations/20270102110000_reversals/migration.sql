ALTER TABLE "subscriptions" ADD COLUMN "pause_at_period_end" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "subscriptions" ADD COLUMN "refunded_cents" INTEGER NOT NULL DEFAULT 0;

ALTER TABLE "organizations" ADD COLUMN "had_trial" BOOLEAN NOT NULL DEFAULT false;
UPDATE "organizations" SET "had_trial" = true
WHERE "id" IN (SELECT "organization_id" FROM "subscriptions" WHERE "trial_end" IS NOT NULL);

-- A checkout now outlives its organization, since Polar can still take a payment for it.
CREATE TABLE "new_checkouts" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "organization_id" TEXT,
    "lead_id" TEXT,
    "product" TEXT NOT NULL,
    "amount_cents" INTEGER NOT NULL,
    "has_trial" BOOLEAN NOT NULL DEFAULT false,
    "status" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "expires_at" DATETIME NOT NULL,
    "modified_at" DATETIME,
    "closed_at" DATETIME,
    "restored_at" DATETIME,
    "subscription_id" TEXT,
    "reversal_reason" TEXT,
    "reversal_problem" TEXT,
    "created_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "checkouts_organization_id_fkey" FOREIGN KEY ("organization_id") REFERENCES "organizations" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "checkouts_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_checkouts" ("id", "organization_id", "lead_id", "product", "amount_cents", "has_trial", "status", "url", "expires_at", "modified_at", "created_at")
SELECT "id", "organization_id", "lead_id", "product", "amount_cents", "has_trial", "status", "url", "expires_at", "modified_at", "created_at" FROM "checkouts";
DROP TABLE "checkouts";
ALTER TABLE "new_checkouts" RENAME TO "checkouts";
CREATE INDEX "checkouts_lead_id_idx" ON "checkouts"("lead_id");
CREATE INDEX "checkouts_organization_id_idx" ON "checkouts"("organization_id");
CREATE INDEX "checkouts_status_idx" ON "checkouts"("status");

-- A withdrawn order could be paid, ended and bought again, and that later checkout is wanted.
UPDATE "checkouts" SET "closed_at" = (
  SELECT max("created_at") FROM "lead_events"
  WHERE "lead_id" = "checkouts"."lead_id" AND "type" = 'order-withdrawn'
    AND "created_at" >= "checkouts"."created_at"
) WHERE "status" IN ('open', 'confirmed');

-- Close each request for a plan that its customer has since been moved to.
UPDATE "plan_requests" SET "status" = 'plan_changed'
WHERE "status" = 'new' AND EXISTS (
  SELECT 1 FROM "leads" l
  JOIN "users" u ON u."id" = l."user_id"
  JOIN "subscriptions" s ON s."organization_id" = u."organization_id"
  WHERE l."id" = "plan_requests"."id" AND s."product" = "plan_requests"."plan"
    AND s."status" IN ('active', 'past_due', 'paused')
    AND l."created_at" BETWEEN s."created_at" AND s."modified_at"
);
