-- A summary stays when its organization is closed, beside the other one's for the same month.
ALTER TABLE "summaries" ADD COLUMN "brought_from" TEXT NOT NULL DEFAULT '';
DROP INDEX "summaries_organization_id_month_key";
CREATE UNIQUE INDEX "summaries_organization_id_month_brought_from_key" ON "summaries"("organization_id", "month", "brought_from");

-- Owners shared the plugin link of their welcome mail. It ends, with the codes that it gave, if one
-- of them has since left.
DELETE FROM "tokens"
WHERE "purpose" IN ('plugin-download', 'plugin-pairing') AND "lead_id" IN (
  SELECT sale."lead_id" FROM "subscriptions" sale
  JOIN "outbox" mail ON mail."lead_id" = sale."lead_id" AND mail."kind" = 'welcome'
  WHERE NOT EXISTS (
    SELECT 1 FROM "users" member
    WHERE member."organization_id" = sale."organization_id" AND (
      member."email" = mail."recipient"
      OR member."id" IN (SELECT "user_id" FROM "earlier_emails" WHERE "email" = mail."recipient")
    )
  )
);
