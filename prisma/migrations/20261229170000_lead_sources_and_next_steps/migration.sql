ALTER TABLE "leads" ADD COLUMN "utm_source" TEXT;
ALTER TABLE "leads" ADD COLUMN "utm_medium" TEXT;
ALTER TABLE "leads" ADD COLUMN "utm_campaign" TEXT;
ALTER TABLE "leads" ADD COLUMN "utm_term" TEXT;
ALTER TABLE "leads" ADD COLUMN "utm_content" TEXT;
ALTER TABLE "leads" ADD COLUMN "landing_path" TEXT;
ALTER TABLE "leads" ADD COLUMN "referrer_host" TEXT;
ALTER TABLE "leads" ADD COLUMN "next_step_on" TEXT;

CREATE INDEX "leads_next_step_on_idx" ON "leads"("next_step_on");

CREATE TABLE "phone_calls" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "phone" TEXT,
    "company" TEXT,
    "website_url" TEXT,
    CONSTRAINT "phone_calls_id_fkey" FOREIGN KEY ("id") REFERENCES "leads" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
