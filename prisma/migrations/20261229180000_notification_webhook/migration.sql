-- Added in place: rebuilding the table would renumber its rowids, which order the outbox.
ALTER TABLE "outbox" ADD COLUMN "channel" TEXT NOT NULL DEFAULT 'email';
ALTER TABLE "outbox" ADD COLUMN "owner_email" TEXT;
ALTER TABLE "outbox" ADD COLUMN "original_id" TEXT;

CREATE INDEX "outbox_original_id_idx" ON "outbox"("original_id");
