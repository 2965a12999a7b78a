ALTER TABLE "enquiries" ADD COLUMN "site_id" TEXT CONSTRAINT "enquiries_site_id_fkey" REFERENCES "sites" ("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "enquiries" ADD COLUMN "site_url" TEXT;
ALTER TABLE "enquiries" ADD COLUMN "is_urgent" BOOLEAN;
ALTER TABLE "enquiries" ADD COLUMN "plan_title" TEXT;
ALTER TABLE "enquiries" ADD COLUMN "response_hours" INTEGER;
ALTER TABLE "enquiries" ADD COLUMN "reply_due_at" DATETIME;
ALTER TABLE "enquiries" ADD COLUMN "answered_at" DATETIME;

CREATE INDEX "enquiries_site_id_idx" ON "enquiries"("site_id");
CREATE INDEX "enquiries_reply_due_at_answered_at_idx" ON "enquiries"("reply_due_at", "answered_at");
