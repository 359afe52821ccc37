-- CreateTable
CREATE TABLE "Pack" (
    "guildId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "record" TEXT NOT NULL,
    "data" BLOB NOT NULL,

    PRIMARY KEY ("guildId", "id")
);

-- CreateTable
CREATE TABLE "PackFile" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT,
    "campaignId" TEXT,
    "name" TEXT NOT NULL,
    "data" BLOB NOT NULL,
    CONSTRAINT "PackFile_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PackFile_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "PackFile_gameId_idx" ON "PackFile"("gameId");

-- CreateIndex
CREATE INDEX "PackFile_campaignId_idx" ON "PackFile"("campaignId");
