ALTER TABLE "users" ADD COLUMN "wants_alerts" BOOLEAN NOT NULL DEFAULT true;
ALTER TABLE "sites" ADD COLUMN "care_since" DATETIME;
ALTER TABLE "sites" ADD COLUMN "has_own_code" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "sites" ADD COLUMN "moving_to" TEXT;
CREATE INDEX "sites_created_at_id_idx" ON "sites"("created_at", "id");
ALTER TABLE "tokens" ADD COLUMN "site_id" TEXT REFERENCES "sites" ("id") ON DELETE CASCADE ON UPDATE CASCADE;
CREATE INDEX "tokens_site_id_idx" ON "tokens"("site_id");
ALTER TABLE "leads" ADD COLUMN "trial_ends_at" DATETIME;

CREATE TABLE "connections" (
    "site_id" TEXT NOT NULL PRIMARY KEY,
    "secret_hash" TEXT NOT NULL,
    "created_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "last_seen_at" DATETIME NOT NULL,
    "last_scan_at" DATETIME,
    "due_at" DATETIME NOT NULL,
    "silent_at" DATETIME,
    "suspended_at" DATETIME,
    "ended_at" DATETIME,
    "ended_by" TEXT,
    CONSTRAINT "connections_site_id_fkey" FOREIGN KEY ("site_id") REFERENCES "sites" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "software_lists" (
    "site_id" TEXT NOT NULL PRIMARY KEY,
    "scanned_at" DATETIME NOT NULL,
    "matched_feed" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    CONSTRAINT "software_lists_site_id_fkey" FOREIGN KEY ("site_id") REFERENCES "sites" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "scans" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "site_id" TEXT NOT NULL,
    "report_id" TEXT NOT NULL,
    "scanned_at" DATETIME NOT NULL,
    "created_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "is_scheduled" BOOLEAN NOT NULL DEFAULT false,
    "grade" TEXT NOT NULL,
    "score" INTEGER,
    CONSTRAINT "scans_site_id_fkey" FOREIGN KEY ("site_id") REFERENCES "sites" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "scans_report_id_fkey" FOREIGN KEY ("report_id") REFERENCES "reports" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "findings" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "site_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "severity" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "opened_at" DATETIME NOT NULL,
    "closed_at" DATETIME,
    "is_fixed" BOOLEAN NOT NULL DEFAULT false,
    "expected_at" DATETIME,
    "expected_reason" TEXT,
    "expected_by_id" TEXT,
    "is_expected_by_staff" BOOLEAN NOT NULL DEFAULT false,
    "seen" TEXT NOT NULL DEFAULT '[]',
    "content" TEXT,
    CONSTRAINT "findings_site_id_fkey" FOREIGN KEY ("site_id") REFERENCES "sites" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "findings_expected_by_id_fkey" FOREIGN KEY ("expected_by_id") REFERENCES "users" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

CREATE TABLE "summaries" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "organization_id" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "created_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "content" TEXT NOT NULL,
    CONSTRAINT "summaries_organization_id_fkey" FOREIGN KEY ("organization_id") REFERENCES "organizations" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "connections_secret_hash_key" ON "connections"("secret_hash");
CREATE INDEX "software_lists_matched_feed_idx" ON "software_lists"("matched_feed");
CREATE INDEX "scans_site_id_scanned_at_created_at_idx" ON "scans"("site_id", "scanned_at", "created_at");
CREATE INDEX "scans_report_id_idx" ON "scans"("report_id");
CREATE INDEX "findings_site_id_closed_at_severity_expected_at_idx" ON "findings"("site_id", "closed_at", "severity", "expected_at");
CREATE INDEX "findings_expected_by_id_idx" ON "findings"("expected_by_id");
CREATE UNIQUE INDEX "summaries_organization_id_month_key" ON "summaries"("organization_id", "month");

-- Until now every scan made a report.
INSERT INTO "scans" ("id", "site_id", "report_id", "scanned_at", "created_at", "grade", "score")
SELECT "id", "site_id", "id", "scanned_at", "created_at", "grade",
  iif(json_valid("content"), json_extract("content", '$.grade.overall.points'), NULL)
FROM "reports";

-- Each finding of a site's latest report is open, since the first of the unbroken run of reports that has it.
CREATE TEMP TABLE "sightings" AS
SELECT "report"."id" AS "report_id", "site_id", "scanned_at", "age", "item"."key" AS "position",
  json_extract("item"."value", '$.id') AS "finding",
  row_number() OVER (PARTITION BY "site_id", json_extract("item"."value", '$.id') ORDER BY "age") AS "sighting"
FROM (
  SELECT "id", row_number() OVER (PARTITION BY "site_id" ORDER BY "scanned_at" DESC, "created_at" DESC) AS "age"
  FROM "reports"
) AS "ranked"
JOIN "reports" AS "report" ON "report"."id" = "ranked"."id",
  json_each(iif(json_valid("report"."content"), "report"."content", '{}'), '$.findings') AS "item";
CREATE INDEX "sightings_idx" ON "sightings" ("site_id", "finding");

INSERT INTO "findings" ("id", "site_id", "key", "severity", "title", "opened_at", "content")
SELECT "report_id" || '-' || "position", "site_id", "finding",
  json_extract("value", '$.severity'), json_extract("value", '$.title'),
  (SELECT min("scanned_at") FROM "sightings" AS "run"
   WHERE "run"."site_id" = "latest"."site_id" AND "run"."finding" = "latest"."finding" AND "run"."sighting" = "run"."age"),
  iif(json_array_length("value", '$.vulnerabilities') > 0, json_set("value", '$.copyrights', json("copyrights")), "value")
FROM (
  SELECT "sightings".*, json_extract("content", '$.findings[' || "position" || ']') AS "value",
    json_extract("content", '$.copyrights') AS "copyrights"
  FROM "sightings" JOIN "reports" ON "reports"."id" = "report_id"
  WHERE "age" = 1 AND "sighting" = 1
) AS "latest";
DROP TABLE "sightings";
