-- AlterTable
ALTER TABLE "Cursor" ADD COLUMN "campId" TEXT;
