-- Gives every stored report and open finding the fields of a new one. No finding's words or severity
-- change, and no grade. What a report did not record is left empty. `json_insert` adds a field only
-- where it is missing.

-- The first release did not record how it tested a page. Without a browser, only 12 rules could run.
CREATE TABLE "ways" AS
SELECT "id" AS "report_id", "site_id", iif((
  SELECT count(*) FROM json_each("content", '$.checks')
  WHERE "value" ->> 'group' = 'accessibility' AND "value" ->> 'status' <> 'not_checked'
) > 12, 'desktop', 'markup') AS "way"
FROM "reports" WHERE "content" -> '$.scope.views' IS NULL;

-- A finding that was carried on may be from any of its site's reports, so the strictest test counts.
CREATE TABLE "site_ways" AS
SELECT "site_id", iif(sum("way" = 'desktop'), 'desktop', 'markup') AS "way" FROM "ways" GROUP BY "site_id";

CREATE INDEX "ways_idx" ON "ways" ("report_id");
CREATE INDEX "site_ways_idx" ON "site_ways" ("site_id");

-- A report holds results in three places: its own, those that it carries, and its last browser's.
-- Each row that is inserted here reshapes one of them.
CREATE TABLE "parts" ("report_id" TEXT, "part" TEXT, "way" TEXT);

CREATE TRIGGER "reshape" AFTER INSERT ON "parts" BEGIN
  -- Plugin 1.0 went by names in these checks, so a later scan cannot call their findings fixed.
  UPDATE "reports" SET "content" = json_insert("content",
    NEW."part" || '.software', json_array(),
    NEW."part" || '.scope.plugin', '1.0.0',
    NEW."part" || '.scope.verified', json_array(),
    NEW."part" || '.scope.views', json((
      SELECT json_group_array('view:' || NEW."way" || ':' || "value")
      FROM json_each("content", NEW."part" || '.scope.pages'))),
    NEW."part" || '.scope.superseded', json((
      SELECT json_group_array("value" ->> 'id') FROM json_each("content", NEW."part" || '.checks')
      WHERE "value" -> 'test' IS NULL AND "value" ->> 'id' IN (
        'backdoors', 'obfuscated-code', 'disguised-php', 'php-in-uploads', 'scripts-in-options',
        'scripts-in-posts', 'encoded-loaders', 'core-modified', 'core-unknown', 'root-unknown',
        'plugin-modified', 'plugin-added', 'unexplained-files', 'exposed-secrets', 'exposed-backups',
        'exposed-logs', 'admin-tools', 'unexplained-downloads', 'xmlrpc', 'rest-users',
        'author-archives', 'two-step-sign-in', 'backups', 'page-cache'))))
  WHERE "id" = NEW."report_id" AND NEW."part" <> '$.browserResults';

  -- A vulnerability's id names its software, as in `vulnerable-plugin:akismet`.
  UPDATE "reports" SET "content" = json_replace("content",
    NEW."part" || '.checks', json((
      SELECT json_group_array(json_remove("value", '$.test'))
      FROM json_each("content", NEW."part" || '.checks'))),
    NEW."part" || '.findings', json((
      SELECT json_group_array(json_set(
        json_insert("finding"."value", '$.targets', json(iif(
          "finding"."value" ->> 'group' = 'vulnerabilities',
          json_array(substr("finding"."value" ->> 'id', length('vulnerable-') + 1)),
          (SELECT json_group_array('view:' || NEW."way" || ':' || "page"."value")
           FROM json_each("finding"."value", '$.pages') AS "page")))),
        '$.vulnerabilities', json((
          SELECT json_group_array(json_insert("record"."value", '$.needsSignIn', NULL, '$.uncertain', json('false')))
          FROM json_each("finding"."value", '$.vulnerabilities') AS "record"))))
      FROM json_each("content", NEW."part" || '.findings') AS "finding")))
  WHERE "id" = NEW."report_id";
END;

INSERT INTO "parts"
SELECT "id", '$', coalesce("ways"."way", "site_ways"."way", 'desktop') FROM "reports"
LEFT JOIN "ways" ON "report_id" = "id"
LEFT JOIN "site_ways" ON "site_ways"."site_id" = "reports"."site_id";

INSERT INTO "parts"
SELECT "reports"."id", "earlier"."fullkey", coalesce("way", 'desktop')
FROM "reports" LEFT JOIN "site_ways" USING ("site_id"), json_each("content", '$.carried') AS "earlier";

INSERT INTO "parts"
SELECT "id", '$.browserResults', 'desktop' FROM "reports" WHERE "content" -> '$.browserResults' IS NOT NULL;

-- A report that stores no method was graded by the first one, which counted upkeep too.
UPDATE "reports" SET "content" = json_insert(
  json_replace("content",
    '$.standingVulnerabilities', json((
      SELECT json_group_array(json_insert("value", '$.needsSignIn', NULL, '$.uncertain', json('false')))
      FROM json_each("content", '$.standingVulnerabilities')))),
  '$.grade.ungraded', json(iif("content" -> '$.grade.method' IS NULL, '[]', '["upkeep"]')),
  '$.grade.method', 'Security and accessibility each start at 100, and every finding takes a share of what is left: critical'
    || char(160) || '35%, high' || char(160) || '10%, medium' || char(160) || '3%, low' || char(160)
    || '1%. The lower of the two is the grade: A from 90, B from 80, C from 70, D from 60, otherwise F. What could not be checked costs nothing.',
  '$.changes.firstSeen', json_array(),
  '$.carried', json_array(),
  '$.browserResults', NULL);

-- The ledger's open findings, in the same way.
UPDATE "findings" SET "content" = json_set(
  json_insert("content", '$.targets', json(iif(
    "content" ->> 'group' = 'vulnerabilities',
    json_array(substr("content" ->> 'id', length('vulnerable-') + 1)),
    (SELECT json_group_array('view:'
       || coalesce((SELECT "way" FROM "site_ways" WHERE "site_id" = "findings"."site_id"), 'desktop')
       || ':' || "value")
     FROM json_each("content", '$.pages'))))),
  '$.vulnerabilities', json((
    SELECT json_group_array(json_insert("value", '$.needsSignIn', NULL, '$.uncertain', json('false')))
    FROM json_each("content", '$.vulnerabilities'))))
WHERE "content" IS NOT NULL;

DROP TRIGGER "reshape";
DROP TABLE "parts";
DROP TABLE "site_ways";
DROP TABLE "ways";
