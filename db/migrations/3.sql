-- From schema 2: each judging gets its place in the queue, and a count of lost workers.

ALTER TABLE judgings ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE judgings ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
DROP INDEX judgings_queued;
CREATE INDEX judgings_queued ON judgings (rejudge_id, turn, id, submission_id)
  WHERE status = 'queued';
