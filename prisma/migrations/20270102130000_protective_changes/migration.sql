-- CreateTable
CREATE TABLE "protective_changes" (
    "subject_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "changed_at" BIGINT NOT NULL,

    PRIMARY KEY ("subject_id", "kind", "detail")
);

-- Triggers fill it, so that no way of making such a change can leave it out.
CREATE TRIGGER "user_changed" AFTER UPDATE ON "users" BEGIN
  INSERT INTO "protective_changes"
  SELECT old."id", column1, column2, CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)
  FROM (VALUES
    ('password', '', old."password_hash" IS NOT new."password_hash"),
    ('email', '', old."email" IS NOT new."email"),
    ('secondFactor', '', old."totp_seed" IS NOT new."totp_seed"),
    ('alertsOff', '', old."wants_alerts" AND NOT new."wants_alerts"),
    ('staffEnded', '', old."is_staff" AND NOT new."is_staff"),
    -- Going straight to another organization is a join, which closes the first.
    ('removal', old."organization_id", old."organization_id" NOT NULL AND new."organization_id" IS NULL),
    ('demotion', old."organization_id", old."role" = 'owner' AND new."role" IS NOT 'owner'
      AND old."organization_id" = coalesce(new."organization_id", old."organization_id"))
  ) WHERE column3
  ON CONFLICT DO UPDATE SET "changed_at" = max(excluded."changed_at", "changed_at" + 1);
END;

-- An erased account leaves no id behind. Its erasure has a record of its own.
CREATE TRIGGER "user_deleted" AFTER DELETE ON "users" BEGIN
  DELETE FROM "protective_changes" WHERE "subject_id" = old."id";
END;

CREATE TRIGGER "recovery_code_added" AFTER INSERT ON "recovery_codes" BEGIN
  INSERT INTO "protective_changes"
  VALUES (new."user_id", 'secondFactor', '', CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER))
  ON CONFLICT DO UPDATE SET "changed_at" = max(excluded."changed_at", "changed_at" + 1);
END;

CREATE TRIGGER "recovery_code_deleted" AFTER DELETE ON "recovery_codes" BEGIN
  INSERT INTO "protective_changes"
  VALUES (old."user_id", 'secondFactor', '', CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER))
  ON CONFLICT DO UPDATE SET "changed_at" = max(excluded."changed_at", "changed_at" + 1);
END;

-- Any other token is an account's one-time link, which every restore ends. One that has expired
-- opens nothing, so the purge leaves no rows here.
CREATE TRIGGER "token_deleted" AFTER DELETE ON "tokens"
WHEN coalesce(old."lead_id", old."site_id") NOT NULL AND julianday(old."expires_at") > julianday('now') BEGIN
  INSERT INTO "protective_changes"
  VALUES (old."hash", 'tokenRevoked', '', CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER))
  ON CONFLICT DO UPDATE SET "changed_at" = max(excluded."changed_at", "changed_at" + 1);
END;

-- A site that is left to nobody is purged.
CREATE TRIGGER "site_left" AFTER UPDATE OF "organization_id", "lead_id" ON "sites"
WHEN old."organization_id" <> coalesce(new."organization_id", '') OR old."lead_id" <> coalesce(new."lead_id", '') BEGIN
  INSERT INTO "protective_changes"
  VALUES (old."id", iif(coalesce(new."organization_id", new."lead_id") IS NULL, 'siteDeleted', 'siteMoved'), '',
    CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER))
  ON CONFLICT DO UPDATE SET "changed_at" = max(excluded."changed_at", "changed_at" + 1);
END;

CREATE TRIGGER "connection_deleted" AFTER DELETE ON "connections" BEGIN
  INSERT INTO "protective_changes"
  VALUES (old."secret_hash", 'connectionDeleted', '', CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER))
  ON CONFLICT DO UPDATE SET "changed_at" = max(excluded."changed_at", "changed_at" + 1);
END;

CREATE TRIGGER "suppression_added" AFTER INSERT ON "suppressions" BEGIN
  INSERT INTO "protective_changes"
  VALUES (new."email_hash", 'suppression', '', CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER))
  ON CONFLICT DO UPDATE SET "changed_at" = max(excluded."changed_at", "changed_at" + 1);
END;

CREATE TRIGGER "suppression_changed" AFTER UPDATE ON "suppressions" BEGIN
  INSERT INTO "protective_changes"
  VALUES (new."email_hash", 'suppression', '', CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER))
  ON CONFLICT DO UPDATE SET "changed_at" = max(excluded."changed_at", "changed_at" + 1);
END;

CREATE TRIGGER "suppression_lifted" AFTER DELETE ON "suppressions" BEGIN
  INSERT INTO "protective_changes"
  VALUES (old."email_hash", 'suppression', '', CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER))
  ON CONFLICT DO UPDATE SET "changed_at" = max(excluded."changed_at", "changed_at" + 1);
END;
