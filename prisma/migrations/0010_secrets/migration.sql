-- CreateTable
CREATE TABLE "Secret" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "gameId" TEXT,
    "campaignId" TEXT,
    "at" DATETIME NOT NULL,
    "moment" INTEGER NOT NULL,
    "authorId" TEXT,
    "hearerId" TEXT,
    "spans" TEXT NOT NULL,
    CONSTRAINT "Secret_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Secret_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Secret_gameId_idx" ON "Secret"("gameId");

-- CreateIndex
CREATE INDEX "Secret_campaignId_idx" ON "Secret"("campaignId");

-- CreateIndex
CREATE INDEX "Secret_authorId_idx" ON "Secret"("authorId");

-- CreateIndex
CREATE INDEX "Secret_hearerId_idx" ON "Secret"("hearerId");
