-- Gavel's database. Times are milliseconds since 1970, in UTC. Columns of type BLOB hold bytes that
-- a user or a program chose, which need not be UTF-8. Test data lies beside the database, by hash.

-- People ------------------------------------------------------------------------------------------

CREATE TABLE users (
  id             INTEGER PRIMARY KEY,
  name           TEXT NOT NULL UNIQUE COLLATE NOCASE,
  full_name      TEXT NOT NULL,
  role           TEXT NOT NULL CHECK (role IN ('student', 'grader', 'instructor', 'admin')),
  password_hash  TEXT NOT NULL,               -- Argon2id; empty for none
  first_password INTEGER NOT NULL,            -- it was handed out, and must be replaced
  disabled       INTEGER NOT NULL DEFAULT 0,
  -- The turn of their latest submission; see judgings.
  last_turn      INTEGER NOT NULL DEFAULT 0,
  created_by     INTEGER REFERENCES users,
  created_at     INTEGER NOT NULL,
  signed_in_at   INTEGER
) STRICT;
CREATE INDEX users_by_turn ON users (last_turn);

-- Only a token's hash is kept. One that expires is a browser's session.
CREATE TABLE tokens (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  hash       TEXT NOT NULL UNIQUE,
  user_id    INTEGER NOT NULL REFERENCES users,
  label      TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  expires_at INTEGER
) STRICT;
CREATE INDEX tokens_by_user ON tokens (user_id);

-- What staff did. It is written in the same transaction as the change.
CREATE TABLE audit (
  id         INTEGER PRIMARY KEY,
  user_id    INTEGER REFERENCES users,  -- NULL for a command on the server's machine
  course_id  TEXT REFERENCES courses,
  action     TEXT NOT NULL,
  details    TEXT NOT NULL,             -- a JSON object
  created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX audit_by_course ON audit (course_id);
CREATE TRIGGER audit_is_not_changed BEFORE UPDATE ON audit
  BEGIN SELECT raise(ABORT, 'the audit log is append-only'); END;
CREATE TRIGGER audit_is_not_erased BEFORE DELETE ON audit
  BEGIN SELECT raise(ABORT, 'the audit log is append-only'); END;

-- Problems ----------------------------------------------------------------------------------------

CREATE TABLE problems (
  id        TEXT PRIMARY KEY,
  published INTEGER NOT NULL CHECK (published IN (0, 1)),
  owner_id  INTEGER REFERENCES users  -- the first to upload it; NULL for a bundled problem
) STRICT, WITHOUT ROWID;

-- Never changed. The highest number is the one that submissions are judged on.
CREATE TABLE problem_versions (
  id          INTEGER PRIMARY KEY,
  problem_id  TEXT NOT NULL REFERENCES problems,
  number      INTEGER NOT NULL,
  uploaded_by INTEGER REFERENCES users,
  created_at  INTEGER NOT NULL,
  definition  TEXT NOT NULL,  -- JSON: limits, groups, checker and tests, by hash
  UNIQUE (problem_id, number)
) STRICT;

-- For a problem whose latest version was written in the browser: the form, as JSON.
CREATE TABLE problem_forms (
  problem_id TEXT PRIMARY KEY REFERENCES problems,
  form       TEXT NOT NULL
) STRICT;

-- What is in a user's editor. It is kept here because a lab's browsers are shared.
CREATE TABLE drafts (
  user_id    INTEGER NOT NULL REFERENCES users,
  problem_id TEXT NOT NULL REFERENCES problems,
  language   TEXT NOT NULL,
  source     TEXT NOT NULL,
  PRIMARY KEY (user_id, problem_id)
) STRICT;

-- Courses -----------------------------------------------------------------------------------------

CREATE TABLE courses (
  id        TEXT PRIMARY KEY,
  title     TEXT NOT NULL,
  time_zone TEXT NOT NULL  -- an IANA name
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX courses_by_any_case ON courses (id COLLATE NOCASE);

CREATE TABLE members (
  course_id TEXT NOT NULL REFERENCES courses,
  user_id   INTEGER NOT NULL REFERENCES users,
  role      TEXT NOT NULL CHECK (role IN ('student', 'grader', 'instructor')),
  full_name TEXT NOT NULL,  -- as this course's roster has it
  section   TEXT NOT NULL,
  PRIMARY KEY (course_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE assignments (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  course_id    TEXT NOT NULL REFERENCES courses,
  title        TEXT NOT NULL,
  description  TEXT NOT NULL,     -- Markdown
  opens_at     INTEGER NOT NULL,
  due_at       INTEGER NOT NULL,
  late_percent REAL NOT NULL,     -- lost for each day begun
  counting     TEXT NOT NULL CHECK (counting IN ('best', 'last')),
  feedback     TEXT NOT NULL CHECK (feedback IN ('verdict', 'samples', 'tests')),
  languages    TEXT NOT NULL,     -- ids with spaces between; empty for all
  wants_report INTEGER NOT NULL,
  studies      TEXT NOT NULL      -- those that are switched on, with spaces between
) STRICT;
CREATE INDEX assignments_by_course ON assignments (course_id);

-- An assignment's problems.
CREATE TABLE tasks (
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  problem_id    TEXT NOT NULL REFERENCES problems,
  position      INTEGER NOT NULL,
  points        REAL NOT NULL,
  PRIMARY KEY (assignment_id, problem_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX tasks_by_problem ON tasks (problem_id);

-- The courses in which a problem's owner has set it. Their instructors may change it.
CREATE TABLE keepers (
  problem_id TEXT NOT NULL REFERENCES problems,
  course_id  TEXT NOT NULL REFERENCES courses,
  PRIMARY KEY (problem_id, course_id)
) STRICT, WITHOUT ROWID;

-- An assignment's rubric.
CREATE TABLE criteria (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  position      INTEGER NOT NULL,
  name          TEXT NOT NULL,
  points        REAL NOT NULL,
  for_report    INTEGER NOT NULL  -- otherwise for the code
) STRICT;
CREATE INDEX criteria_by_assignment ON criteria (assignment_id);

CREATE TABLE extensions (
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  user_id       INTEGER NOT NULL REFERENCES users,
  due_at        INTEGER NOT NULL,
  PRIMARY KEY (assignment_id, user_id)
) STRICT, WITHOUT ROWID;

-- A student's latest is the one that counts.
CREATE TABLE lab_reports (
  id            INTEGER PRIMARY KEY,
  assignment_id INTEGER NOT NULL REFERENCES assignments,
  user_id       INTEGER NOT NULL REFERENCES users,
  filename      TEXT NOT NULL,
  is_pdf        INTEGER NOT NULL,  -- otherwise Markdown
  hash          TEXT NOT NULL,
  size          INTEGER NOT NULL,
  created_at    INTEGER NOT NULL,
  reviewed_by   INTEGER REFERENCES users
) STRICT;
CREATE INDEX lab_reports_by_author ON lab_reports (assignment_id, user_id);

-- What people decided -----------------------------------------------------------------------------

CREATE TABLE marks (
  assignment_id INTEGER NOT NULL REFERENCES assignments,
  user_id       INTEGER NOT NULL REFERENCES users,
  criterion_id  INTEGER NOT NULL REFERENCES criteria,
  points        REAL NOT NULL,
  note          TEXT NOT NULL,
  PRIMARY KEY (assignment_id, user_id, criterion_id)
) STRICT, WITHOUT ROWID;

-- A student's points for a problem, in place of the machine's.
CREATE TABLE overrides (
  assignment_id INTEGER NOT NULL REFERENCES assignments,
  user_id       INTEGER NOT NULL REFERENCES users,
  problem_id    TEXT NOT NULL REFERENCES problems,
  points        REAL NOT NULL,
  reason        TEXT NOT NULL,
  PRIMARY KEY (assignment_id, user_id, problem_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE comments (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  user_id       INTEGER NOT NULL REFERENCES users,
  line          INTEGER NOT NULL,  -- 0 for the whole submission
  text          TEXT NOT NULL,
  created_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX comments_by_submission ON comments (submission_id);

CREATE TABLE reviews (
  submission_id INTEGER PRIMARY KEY REFERENCES submissions,
  user_id       INTEGER NOT NULL REFERENCES users
) STRICT;

-- Submissions and verdicts ------------------------------------------------------------------------

CREATE TABLE submissions (
  id            INTEGER PRIMARY KEY,
  user_id       INTEGER NOT NULL REFERENCES users,
  problem_id    TEXT NOT NULL REFERENCES problems,
  course_id     TEXT REFERENCES courses,         -- NULL for practice
  assignment_id INTEGER REFERENCES assignments,  -- NULL unless it is a student's, in a course
  language      TEXT NOT NULL,
  created_at    INTEGER NOT NULL,
  -- The judging that holds, and a copy of its result, which the log is filtered by.
  judging_id    INTEGER NOT NULL,
  version_id    INTEGER NOT NULL REFERENCES problem_versions,
  verdict       TEXT,
  score         REAL,
  max_score     REAL,
  failed_test   TEXT NOT NULL DEFAULT ''
) STRICT;
-- One for each filter of the log, in the log's order.
CREATE INDEX submissions_by_time ON submissions (created_at);
CREATE INDEX submissions_by_user ON submissions (user_id, created_at);
CREATE INDEX submissions_by_problem ON submissions (problem_id, created_at);
CREATE INDEX submissions_by_course ON submissions (course_id, created_at);
CREATE INDEX submissions_by_assignment ON submissions (assignment_id, created_at);
CREATE INDEX submissions_by_language ON submissions (language, created_at);
CREATE INDEX submissions_by_verdict ON submissions (verdict, created_at);
CREATE INDEX submissions_by_version ON submissions (version_id, created_at);
CREATE INDEX submissions_by_task ON submissions (assignment_id, user_id, problem_id);

-- Apart from submissions, so that those stay small.
CREATE TABLE sources (
  submission_id INTEGER PRIMARY KEY REFERENCES submissions,
  filename      TEXT NOT NULL,  -- may be empty
  source        BLOB NOT NULL
) STRICT;

-- Derived: what a student's attempts at a problem come to. Whatever changes a verdict, a deadline
-- or a rule works it out again in the same transaction.
CREATE TABLE credits (
  assignment_id INTEGER NOT NULL REFERENCES assignments,
  user_id       INTEGER NOT NULL REFERENCES users,
  problem_id    TEXT NOT NULL REFERENCES problems,
  submission_id INTEGER NOT NULL,  -- the one that counts, or 0
  share         REAL NOT NULL,     -- of the points, after the penalty
  late_percent  REAL NOT NULL,
  attempts      INTEGER NOT NULL,
  solved        INTEGER NOT NULL,
  PRIMARY KEY (assignment_id, user_id, problem_id)
) STRICT, WITHOUT ROWID;

-- Derived by the trigger: how many submissions have each result.
CREATE TABLE tallies (
  assignment_id INTEGER NOT NULL,
  problem_id    TEXT NOT NULL,
  version_id    INTEGER NOT NULL,
  verdict       TEXT NOT NULL,
  failed_test   TEXT NOT NULL,
  count         INTEGER NOT NULL,
  PRIMARY KEY (assignment_id, problem_id, version_id, verdict, failed_test)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER tally AFTER UPDATE OF verdict ON submissions
WHEN new.assignment_id IS NOT NULL AND new.verdict IS NOT NULL BEGIN
  UPDATE tallies SET count = count - 1
    WHERE (assignment_id, problem_id, version_id, verdict, failed_test) =
          (old.assignment_id, old.problem_id, old.version_id, old.verdict, old.failed_test);
  INSERT INTO tallies
    VALUES (new.assignment_id, new.problem_id, new.version_id, new.verdict, new.failed_test, 1)
    ON CONFLICT DO UPDATE SET count = count + 1;
END;

-- Further judgings of a selection, which hold only once they are applied.
CREATE TABLE rejudges (
  id         INTEGER PRIMARY KEY,
  user_id    INTEGER NOT NULL REFERENCES users,
  course_id  TEXT REFERENCES courses,  -- NULL for practice submissions
  selection  TEXT NOT NULL,            -- the log's filter, as a JSON object
  status     TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'applied', 'discarded')),
  total      INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL
) STRICT;

-- The queue, and then the result.
CREATE TABLE judgings (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  version_id    INTEGER NOT NULL REFERENCES problem_versions,
  rejudge_id    INTEGER REFERENCES rejudges,
  status        TEXT NOT NULL DEFAULT 'queued' CHECK (status IN ('queued', 'judging', 'done')),
  -- Rises each time a worker takes it. Only the latest attempt may store a result.
  attempt       INTEGER NOT NULL DEFAULT 0,
  worker        TEXT,
  started_at    INTEGER,
  finished_at   INTEGER,
  verdict       TEXT CHECK (verdict IN ('AC', 'WA', 'PE', 'TLE', 'MLE', 'OLE', 'RE', 'CE', 'JE')),
  score         REAL,     -- NULL unless the problem is scored
  max_score     REAL,
  failed_test   TEXT,     -- the first; empty if none failed
  time_limit_us INTEGER,  -- these three as they held for the submission's language
  memory_limit  INTEGER,
  output_limit  INTEGER,
  compiler      TEXT,
  fault         BLOB,     -- the reason for JE
  hints         BLOB,     -- one a line
  compile_log   BLOB,
  -- The queue's order. A user has one submission in each turn, and none in the turn under way.
  turn          INTEGER NOT NULL DEFAULT 0,
  failures      INTEGER NOT NULL DEFAULT 0,  -- attempts whose worker or sandbox was lost
  CHECK ((status = 'done') = (verdict IS NOT NULL))
) STRICT;
CREATE INDEX judgings_by_submission ON judgings (submission_id);
CREATE UNIQUE INDEX judgings_by_rejudge ON judgings (rejudge_id, submission_id)
  WHERE rejudge_id IS NOT NULL;
CREATE INDEX judgings_queued ON judgings (rejudge_id, turn, id, submission_id)
  WHERE status = 'queued';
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
  output_size   INTEGER NOT NULL,
  PRIMARY KEY (judging_id, position)
) STRICT;

-- Work for idle time ------------------------------------------------------------------------------

CREATE TABLE explanations (
  id         INTEGER PRIMARY KEY,
  judging_id INTEGER NOT NULL REFERENCES judgings,
  study      TEXT NOT NULL CHECK (study IN ('counterexample', 'crash', 'growth')),
  result     TEXT,  -- JSON: fields of the report's explanation; NULL while it waits
  UNIQUE (judging_id, study)
) STRICT;
CREATE INDEX explanations_waiting ON explanations (id) WHERE result IS NULL;

CREATE TABLE strength_checks (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id    INTEGER NOT NULL REFERENCES users,
  problem_id TEXT NOT NULL REFERENCES problems,
  version_id INTEGER NOT NULL REFERENCES problem_versions,
  created_at INTEGER NOT NULL,
  UNIQUE (user_id, problem_id)
) STRICT;

-- An accepted submission, or else a mutant of the reference solver.
CREATE TABLE suspects (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  check_id      INTEGER NOT NULL REFERENCES strength_checks ON DELETE CASCADE,
  submission_id INTEGER REFERENCES submissions,
  line          INTEGER NOT NULL,  -- these four are a mutant's
  before        BLOB NOT NULL,
  after         BLOB NOT NULL,
  source        BLOB NOT NULL,
  result        TEXT               -- JSON; NULL while it waits
) STRICT;
CREATE INDEX suspects_by_check ON suspects (check_id);
CREATE INDEX suspects_waiting ON suspects (id) WHERE result IS NULL;

PRAGMA user_version = 3;
