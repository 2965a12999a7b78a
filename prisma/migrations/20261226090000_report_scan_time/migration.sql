-- The table is rebuilt so that "content" stays its last column.
CREATE TABLE "new_reports" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "site_id" TEXT NOT NULL,
    "lead_id" TEXT,
    "grade" TEXT NOT NULL,
    "created_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "scanned_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "content" TEXT NOT NULL,
    CONSTRAINT "reports_site_id_fkey" FOREIGN KEY ("site_id") REFERENCES "sites" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "reports_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_reports" ("id", "site_id", "lead_id", "grade", "created_at", "scanned_at", "content")
SELECT "id", "site_id", "lead_id", "grade", "created_at",
  -- In UTC, and no later than its arrival, since a site's clock can be ahead.
  coalesce(
    max('1970-01-01T00:00:00.000+00:00', min("created_at",
      strftime('%Y-%m-%dT%H:%M:%f+00:00', json_extract("content", '$.scannedAt'))
    )),
    "created_at"
  ),
  "content"
FROM "reports";
DROP TABLE "reports";
ALTER TABLE "new_reports" RENAME TO "reports";
CREATE INDEX "reports_site_id_created_at_idx" ON "reports"("site_id", "created_at");
CREATE INDEX "reports_site_id_scanned_at_created_at_idx" ON "reports"("site_id", "scanned_at", "created_at");
CREATE INDEX "reports_lead_id_created_at_idx" ON "reports"("lead_id", "created_at");
