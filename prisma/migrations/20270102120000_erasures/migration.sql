CREATE TABLE "erasures" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "target" TEXT NOT NULL,
    "created_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Added in place: rebuilding the table would renumber its rowids, which order the outbox.
ALTER TABLE "outbox" ADD COLUMN "organization_id" TEXT;
ALTER TABLE "outbox" ADD COLUMN "named_user_id" TEXT;

CREATE INDEX "outbox_organization_id_idx" ON "outbox"("organization_id");
CREATE INDEX "outbox_named_user_id_idx" ON "outbox"("named_user_id");

-- An earlier alert to the firm names its site's host in its subject. It is given to the
-- organization that has that host, unless several have.
WITH RECURSIVE
  hosts AS (
    SELECT substr(rest, 1, instr(rest || '/', '/') - 1) AS host, min(organization_id) AS organization_id
    FROM (SELECT substr(url, instr(url, '//') + 2) AS rest, organization_id FROM sites WHERE organization_id IS NOT NULL)
    GROUP BY host HAVING count(DISTINCT organization_id) = 1
  ),
  words (id, word, rest) AS (
    SELECT id, '', subject || ' ' FROM outbox
    WHERE recipient IS NULL AND lead_id IS NULL AND kind LIKE 'owner-%' AND subject LIKE '%.%'
    UNION ALL
    SELECT id, substr(rest, 1, instr(rest, ' ') - 1), substr(rest, instr(rest, ' ') + 1) FROM words WHERE rest != ''
  )
UPDATE outbox SET organization_id = named.organization_id
FROM (SELECT id, organization_id FROM words JOIN hosts ON host = word) AS named
WHERE outbox.id = named.id;

-- A consent is withdrawn by a later request from the same email with the box unticked.
UPDATE audit_requests SET opted_in = false, opted_out_at = withdrawal.created_at
FROM (
  SELECT given.id, min(later.created_at) AS created_at
  FROM leads given
  JOIN leads later ON later.email = given.email AND later.created_at > given.created_at
  JOIN audit_requests answer ON answer.id = later.id AND answer.opted_in_at IS NULL AND NOT answer.opted_in
  GROUP BY given.id
) AS withdrawal
WHERE audit_requests.id = withdrawal.id AND opted_in;
