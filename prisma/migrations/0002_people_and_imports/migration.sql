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

-- AlterTable
ALTER TABLE "Game" ADD COLUMN "format" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Campaign" ADD COLUMN "format" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Chronicle" ADD COLUMN "spans" TEXT;

-- CreateTable
CREATE TABLE "Phrase" (
    "gameId" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("gameId", "digest"),
    CONSTRAINT "Phrase_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Member" (
    "campaignId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "userId"),
    CONSTRAINT "Member_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Member_userId_idx" ON "Member"("userId");
