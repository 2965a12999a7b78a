ALTER TABLE "leads" ADD COLUMN "person_id" TEXT REFERENCES "users" ("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "outbox" ADD COLUMN "person_id" TEXT REFERENCES "users" ("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- A row is about the first account to give up its email after the row was written. Failing that, it
-- is about the account that has confirmed the email and still has it.
UPDATE "leads" SET "person_id" = coalesce(
  (SELECT "user_id" FROM "earlier_emails"
   WHERE "email" = "leads"."email" AND "held_until" >= "leads"."created_at"
   ORDER BY "held_until" LIMIT 1),
  (SELECT "id" FROM "users" WHERE "email" = "leads"."email" AND "email_confirmed_at" IS NOT NULL)
)
WHERE "email" IN (SELECT "email" FROM "users" UNION SELECT "email" FROM "earlier_emails");

UPDATE "outbox" SET "person_id" = coalesce(
  (SELECT "user_id" FROM "earlier_emails"
   WHERE "email" = "outbox"."recipient" AND "held_until" >= "outbox"."created_at"
   ORDER BY "held_until" LIMIT 1),
  (SELECT "id" FROM "users" WHERE "email" = "outbox"."recipient" AND "email_confirmed_at" IS NOT NULL)
)
WHERE "recipient" IN (SELECT "email" FROM "users" UNION SELECT "email" FROM "earlier_emails");

CREATE INDEX "leads_person_id_created_at_idx" ON "leads"("person_id", "created_at") WHERE person_id IS NOT NULL;
CREATE INDEX "outbox_person_id_idx" ON "outbox"("person_id") WHERE person_id IS NOT NULL;
