-- AlterTable
ALTER TABLE "Chronicle" ADD COLUMN "kind" TEXT;
