-- AlterTable
ALTER TABLE "Profile" ADD COLUMN "digestAt" DATETIME;

-- CreateIndex
CREATE INDEX "Profile_digestAt_idx" ON "Profile"("digestAt");
