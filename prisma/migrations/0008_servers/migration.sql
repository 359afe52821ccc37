-- AlterTable
ALTER TABLE "Game" ADD COLUMN "parentId" TEXT;
ALTER TABLE "Game" ADD COLUMN "threadKind" TEXT;
ALTER TABLE "Game" ADD COLUMN "campaignId" TEXT;
ALTER TABLE "Game" ADD COLUMN "boardId" TEXT;
ALTER TABLE "Game" ADD COLUMN "isRecruiting" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Game" ADD COLUMN "winner" TEXT;
ALTER TABLE "Game" ADD COLUMN "isAltered" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Game" ADD COLUMN "isImported" BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX "Game_campaignId_idx" ON "Game"("campaignId");
CREATE INDEX "Game_boardId_idx" ON "Game"("boardId");

-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN "parentId" TEXT;
ALTER TABLE "Campaign" ADD COLUMN "threadKind" TEXT;
ALTER TABLE "Campaign" ADD COLUMN "isRecruiting" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Campaign" ADD COLUMN "isOver" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Tally" ADD COLUMN "userId" TEXT;

-- CreateTable
CREATE TABLE "Ending" (
    "campaignId" TEXT NOT NULL,
    "chapters" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "isWon" BOOLEAN NOT NULL,

    PRIMARY KEY ("campaignId", "chapters"),
    CONSTRAINT "Ending_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Server" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "record" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Bar" (
    "guildId" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "userId" TEXT,

    PRIMARY KEY ("guildId", "digest")
);

-- CreateTable
CREATE TABLE "Act" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "userId" TEXT NOT NULL,
    "deed" TEXT NOT NULL,
    "threadId" TEXT,
    "subjectId" TEXT
);

-- CreateTable
CREATE TABLE "Interest" (
    "guildId" TEXT NOT NULL,
    "pace" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "toldAt" DATETIME,

    PRIMARY KEY ("guildId", "pace", "userId")
);

-- CreateTable
CREATE TABLE "Notice" (
    "messageId" TEXT NOT NULL PRIMARY KEY,
    "channelId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "threadId" TEXT NOT NULL,
    "shown" TEXT NOT NULL
);

-- CreateIndex
CREATE INDEX "Bar_userId_idx" ON "Bar"("userId");

-- CreateIndex
CREATE INDEX "Act_guildId_idx" ON "Act"("guildId");

-- CreateIndex
CREATE INDEX "Act_userId_idx" ON "Act"("userId");

-- CreateIndex
CREATE INDEX "Act_subjectId_idx" ON "Act"("subjectId");

-- CreateIndex
CREATE INDEX "Interest_userId_idx" ON "Interest"("userId");

-- CreateIndex
CREATE INDEX "Notice_threadId_idx" ON "Notice"("threadId");

-- Fill the copies from what is already stored. A damaged record is passed over.
UPDATE "Game" SET
    "parentId" = "record" ->> '$.home.parentId',
    "campaignId" = "record" ->> 'campaignId',
    "boardId" = "record" ->> 'boardId',
    "isRecruiting" = "phase" = 'lobby' AND "record" ->> 'campaignId' IS NULL,
    "winner" = "record" ->> '$.result.winner',
    "isAltered" = EXISTS (SELECT 1 FROM "Step" WHERE "gameId" = "Game"."id" AND "kind" IN ('master', 'rewind')),
    "isImported" = EXISTS (SELECT 1 FROM "Campaign" c WHERE c."id" = "Game"."record" ->> 'campaignId' AND c."lineage" IS NOT NULL)
WHERE json_valid("record");

UPDATE "Tally" SET "userId" = (
    SELECT seat.value ->> 'userId'
    FROM "Game", json_each(iif(json_valid("record"), "record", '{}'), '$.seats') seat, json_each(seat.value, '$.names') figure
    WHERE "Game"."id" = "Tally"."gameId" AND figure.value = "Tally"."name"
);

UPDATE "Campaign" SET
    "parentId" = "record" ->> '$.home.parentId',
    "isOver" = "record" -> '$.story.ending' IS NOT NULL
WHERE json_valid("record");

INSERT INTO "Ending" ("campaignId", "chapters", "name", "isWon")
SELECT "id", json_array_length("record", '$.story.chapters'), "record" ->> '$.story.ending.name', "record" ->> '$.story.ending.isWon'
FROM "Campaign" WHERE iif("isOver", "record" ->> '$.story.ending.id' != 'abandoned', false);
