-- Every row names its destination, and the deliveries of one notification share its id.
CREATE TABLE "new_outbox" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "lead_id" TEXT,
    "kind" TEXT NOT NULL,
    "channel" TEXT NOT NULL DEFAULT 'email',
    "recipient" TEXT NOT NULL,
    "notification_id" TEXT,
    "subject" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'waiting',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "next_attempt_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "last_error" TEXT,
    "message_id" TEXT,
    "created_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "sent_at" DATETIME,
    "priority" INTEGER NOT NULL DEFAULT 1,
    "expires_at" DATETIME,
    "hold_reason" TEXT,
    "budget" TEXT,
    "digest_id" TEXT,
    "organization_id" TEXT,
    "named_user_id" TEXT,
    "person_id" TEXT,
    "body" TEXT,
    CONSTRAINT "outbox_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "users" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "outbox_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- Rowids are copied, because they order the outbox. A mail to CONTACT_EMAIL did not store that
-- address, so it is for 'owner'. If it is unsent, the server addresses it when it starts.
INSERT INTO "new_outbox" (
  rowid, "recipient", "notification_id",
  "id", "lead_id", "kind", "subject", "status", "attempts", "next_attempt_at", "last_error",
  "message_id", "created_at", "sent_at", "priority", "expires_at", "hold_reason", "budget",
  "digest_id", "organization_id", "named_user_id", "person_id", "channel", "body"
)
SELECT
  rowid,
  iif("channel" = 'webhook', 'webhook', coalesce("recipient", "owner_email", 'owner')),
  iif("recipient" IS NULL, coalesce("original_id", "id"), NULL),
  "id", "lead_id", "kind", "subject", "status", "attempts", "next_attempt_at", "last_error",
  "message_id", "created_at", "sent_at", "priority", "expires_at", "hold_reason", "budget",
  "digest_id", "organization_id", "named_user_id", "person_id", "channel", "body"
FROM "outbox";

DROP TABLE "outbox";
ALTER TABLE "new_outbox" RENAME TO "outbox";

CREATE INDEX "outbox_status_priority_next_attempt_at_idx" ON "outbox"("status", "priority", "next_attempt_at");
CREATE INDEX "outbox_status_expires_at_idx" ON "outbox"("status", "expires_at");
CREATE INDEX "outbox_budget_created_at_idx" ON "outbox"("budget", "created_at");
CREATE INDEX "outbox_lead_id_idx" ON "outbox"("lead_id");
CREATE INDEX "outbox_recipient_idx" ON "outbox"("recipient");
CREATE INDEX "outbox_hold_reason_status_idx" ON "outbox"("hold_reason", "status");
CREATE INDEX "outbox_notification_id_idx" ON "outbox"("notification_id") WHERE notification_id IS NOT NULL;
CREATE INDEX "outbox_organization_id_idx" ON "outbox"("organization_id") WHERE organization_id IS NOT NULL;
CREATE INDEX "outbox_named_user_id_idx" ON "outbox"("named_user_id") WHERE named_user_id IS NOT NULL;
CREATE INDEX "outbox_person_id_idx" ON "outbox"("person_id") WHERE person_id IS NOT NULL;
