-- CreateTable
CREATE TABLE "Speech" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "gameId" TEXT,
    "campaignId" TEXT,
    "after" INTEGER NOT NULL,
    "at" DATETIME NOT NULL,
    "audience" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "player" TEXT NOT NULL,
    "speaker" TEXT,
    "isOwn" BOOLEAN NOT NULL,
    "words" TEXT NOT NULL,
    "picture" BLOB,
    "channelId" TEXT,
    "messageId" TEXT,
    "webhookId" TEXT,
    CONSTRAINT "Speech_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Speech_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SavedRoll" (
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "dice" TEXT NOT NULL,

    PRIMARY KEY ("userId", "name")
);

-- CreateIndex
CREATE INDEX "Speech_gameId_at_idx" ON "Speech"("gameId", "at");

-- CreateIndex
CREATE INDEX "Speech_campaignId_at_idx" ON "Speech"("campaignId", "at");

-- CreateIndex
CREATE INDEX "Speech_userId_idx" ON "Speech"("userId");
