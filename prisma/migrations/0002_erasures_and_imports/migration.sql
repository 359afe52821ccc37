-- AlterTable
ALTER TABLE "Cursor" ADD COLUMN "openerId" TEXT;

-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Campaign" ADD COLUMN "lineage" TEXT;

-- CreateTable
CREATE TABLE "Erasure" (
    "id" TEXT NOT NULL PRIMARY KEY
);

-- CreateIndex
CREATE INDEX "Campaign_lineage_idx" ON "Campaign"("lineage");
