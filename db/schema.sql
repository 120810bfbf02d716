-- Gavel's database. Times are milliseconds since 1970, in UTC. Columns of type BLOB hold bytes that
-- a user or a program chose, which need not be UTF-8. Test data lies beside the database, by hash.

CREATE TABLE users (
  id         INTEGER PRIMARY KEY,
  name       TEXT NOT NULL UNIQUE COLLATE NOCASE,
  role       TEXT NOT NULL CHECK (role IN ('student', 'grader', 'instructor', 'admin')),
  -- When a worker last took a submission of theirs, on a counter. The lowest goes next.
  last_turn  INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX users_by_turn ON users (last_turn);

-- Only a token's hash is kept.
CREATE TABLE tokens (
  hash       TEXT PRIMARY KEY,
  user_id    INTEGER NOT NULL REFERENCES users,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE problems (
  id        TEXT PRIMARY KEY,
  published INTEGER NOT NULL CHECK (published IN (0, 1))
) STRICT, WITHOUT ROWID;

-- Never changed. The highest number is the one that submissions are judged on.
CREATE TABLE problem_versions (
  id          INTEGER PRIMARY KEY,
  problem_id  TEXT NOT NULL REFERENCES problems,
  number      INTEGER NOT NULL,
  uploaded_by INTEGER REFERENCES users,  -- NULL for a bundled problem
  created_at  INTEGER NOT NULL,
  definition  TEXT NOT NULL,             -- JSON: limits, groups, checker and tests, by hash
  UNIQUE (problem_id, number)
) STRICT;

CREATE TABLE submissions (
  id         INTEGER PRIMARY KEY,
  user_id    INTEGER NOT NULL REFERENCES users,
  problem_id TEXT NOT NULL REFERENCES problems,
  language   TEXT NOT NULL,
  filename   TEXT NOT NULL,  -- may be empty
  created_at INTEGER NOT NULL,
  source     BLOB NOT NULL
) STRICT;
CREATE INDEX submissions_by_user ON submissions (user_id);
CREATE INDEX submissions_by_problem ON submissions (problem_id);

-- The queue, and then the result. A submission's latest judging is the one shown.
CREATE TABLE judgings (
  id            INTEGER PRIMARY KEY,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  version_id    INTEGER NOT NULL REFERENCES problem_versions,
  status        TEXT NOT NULL DEFAULT 'queued' CHECK (status IN ('queued', 'judging', 'done')),
  -- Rises each time a worker takes it. Only the latest attempt may store a result.
  attempt       INTEGER NOT NULL DEFAULT 0,
  worker        TEXT,
  started_at    INTEGER,
  finished_at   INTEGER,
  verdict       TEXT CHECK (verdict IN ('AC', 'WA', 'PE', 'TLE', 'MLE', 'OLE', 'RE', 'CE', 'JE')),
  score         REAL,     -- NULL unless the problem is scored
  max_score     REAL,
  time_limit_us INTEGER,  -- these three as they held for the submission's language
  memory_limit  INTEGER,
  output_limit  INTEGER,
  compiler      TEXT,
  fault         BLOB,     -- the reason for JE
  hints         BLOB,     -- one a line
  compile_log   BLOB,
  CHECK ((status = 'done') = (verdict IS NOT NULL))
) STRICT;
CREATE INDEX judgings_by_submission ON judgings (submission_id);
CREATE INDEX judgings_queued ON judgings (id, submission_id) WHERE status = 'queued';
CREATE INDEX judgings_under_way ON judgings (id) WHERE status = 'judging';

CREATE TABLE group_scores (
  judging_id INTEGER NOT NULL REFERENCES judgings,
  position   INTEGER NOT NULL,
  name       TEXT NOT NULL,
  score      REAL NOT NULL,
  max_score  REAL,
  PRIMARY KEY (judging_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE test_results (
  judging_id    INTEGER NOT NULL REFERENCES judgings,
  position      INTEGER NOT NULL,
  name          TEXT NOT NULL,
  verdict       TEXT NOT NULL CHECK (verdict IN ('AC', 'WA', 'PE', 'TLE', 'MLE', 'OLE', 'RE')),
  secret        INTEGER NOT NULL,  -- students see only the verdict, time, memory and signal
  cpu_us        INTEGER NOT NULL,
  wall_us       INTEGER NOT NULL,
  memory        INTEGER NOT NULL,  -- bytes
  exit_code     INTEGER NOT NULL,
  signal        INTEGER NOT NULL,
  wall_timeout  INTEGER NOT NULL,
  runs          INTEGER NOT NULL,  -- above 1 after a run just over the time limit
  message       BLOB NOT NULL,
  judge_message BLOB NOT NULL,     -- for staff
  output        BLOB NOT NULL,     -- the start of standard output
  errors        BLOB NOT NULL,     -- the start of standard error
  PRIMARY KEY (judging_id, position)
) STRICT;

PRAGMA user_version = 1;
