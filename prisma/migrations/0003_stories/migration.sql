-- CreateTable
CREATE TABLE "Trait" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "survivorId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    CONSTRAINT "Trait_survivorId_fkey" FOREIGN KEY ("survivorId") REFERENCES "Survivor" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Bond" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "survivorId" TEXT NOT NULL,
    "other" INTEGER NOT NULL,
    "strength" INTEGER NOT NULL,
    CONSTRAINT "Bond_survivorId_fkey" FOREIGN KEY ("survivorId") REFERENCES "Survivor" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Facility" (
    "campaignId" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "name"),
    CONSTRAINT "Facility_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Place" (
    "campaignId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "status" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "name"),
    CONSTRAINT "Place_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Trait_survivorId_idx" ON "Trait"("survivorId");

-- CreateIndex
CREATE INDEX "Bond_survivorId_idx" ON "Bond"("survivorId");
-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN "arc" TEXT NOT NULL DEFAULT 'endless';
ALTER TABLE "Campaign" ADD COLUMN "threat" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Survivor" ADD COLUMN "life" TEXT NOT NULL DEFAULT '{}';

-- An open vote goes on as a camp with only the mission to choose.
UPDATE "Campaign" SET "record" = json_remove(
    json_set("record", '$.council', json_object(
        'offers', "record" -> '$.vote.offers',
        'ballots', json_object('mission', "record" -> '$.vote.ballots'))),
    '$.vote')
WHERE iif(json_valid("record"), "record" -> '$.vote', NULL) IS NOT NULL;
