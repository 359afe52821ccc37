-- CreateTable
CREATE TABLE "Face" (
    "survivorId" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "image" BLOB NOT NULL,
    CONSTRAINT "Face_survivorId_fkey" FOREIGN KEY ("survivorId") REFERENCES "Survivor" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Face_userId_idx" ON "Face"("userId");
