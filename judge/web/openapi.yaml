openapi: 3.1.0
info:
  title: Gavel
  version: '1'
  description: |
    An operation's `x-role` is the least role that may call it, in the order anyone, student,
    grader, instructor, admin. It is the caller's role toward the first subject in the path:

    - A course, an assignment or a rejudge: their role in the course. A student has none toward an
      assignment until it opens.
    - A submission or a lab report: their role in its course, but a student has one only toward
      their own. The site's staff grade what belongs to no course.
    - A problem: instructor for its author and the author's fellow instructors. Grader for the
      site's staff and the staff of a course that sets it, unless one of their courses sets it for
      them to solve. Otherwise student, once it is published or in an assignment open to them.
    - None of these: their role on the site, or grader if they are on any course's staff.

    An admin has every role. A caller with no role toward the subject gets 404, and one with too low
    a role 403. Fields that do not apply are left out of replies, and unknown ones are refused in
    requests. Times in replies are in UTC.
servers: [{url: /api/v1}]
security: [{token: []}, {session: []}]
tags:
  - {name: Session}
  - {name: Admin}
  - {name: Problems}
  - {name: Authoring}
  - {name: Submissions}
  - {name: Explanations}
  - {name: Grading}
  - {name: Rejudges}
  - {name: Courses}
  - {name: Assignments}

paths:
  /session:
    post:
      operationId: signIn
      summary: 'Sign in, and get the session cookie'
      description: The Content-Type must be application/json.
      tags: [Session]
      x-role: anyone
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name, password]
              properties: {name: {type: string}, password: {type: string}}
      responses:
        '201': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
    delete:
      operationId: signOut
      summary: End this session
      tags: [Session]
      x-role: student
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  /registrations:
    post:
      operationId: register
      summary: 'Make a student''s account, and sign in'
      description: 'Only if the setting `registration` is on.'
      tags: [Session]
      x-role: anyone
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name, password]
              properties:
                {name: {type: string}, full_name: {type: string}, password: {type: string}}
      responses:
        '201': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  /me:
    get:
      operationId: getMe
      summary: The caller's account
      tags: [Session]
      x-role: student
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/AccountDetail'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  /me/password:
    put:
      operationId: changePassword
      summary: 'Change the password, and end the caller''s other sessions'
      tags: [Session]
      x-role: student
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [password]
              properties:
                old_password:
                  {type: string, description: Not needed in a session begun with a first password}
                password: {type: string, description: '8 to 200 characters'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  /me/tokens:
    post:
      operationId: addOwnToken
      summary: Make a token
      tags: [Session]
      x-role: student
      requestBody:
        {content: {application/json: {schema: {type: object, properties: {label: {type: string}}}}}}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Token'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/me/tokens/{token}':
    delete:
      operationId: revokeOwnToken
      summary: Revoke a token
      tags: [Session]
      x-role: student
      parameters: [{$ref: '#/components/parameters/token'}]
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  /users:
    get:
      operationId: listUsers
      summary: Accounts
      tags: [Admin]
      x-role: admin
      parameters:
        [{$ref: '#/components/parameters/search'}, {$ref: '#/components/parameters/offset'},
         {$ref: '#/components/parameters/limit'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [more, users]
                properties:
                  more: {type: boolean}
                  users: {type: array, items: {$ref: '#/components/schemas/Account'}}
        '4XX': {$ref: '#/components/responses/Refused'}
    post:
      operationId: addUser
      summary: Make an account
      tags: [Admin]
      x-role: admin
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string}
                full_name: {type: string}
                role: {$ref: '#/components/schemas/Role'}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/FirstPassword'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/users/{user}':
    get:
      operationId: getUser
      summary: An account
      tags: [Admin]
      x-role: admin
      parameters: [{$ref: '#/components/parameters/user'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/AccountDetail'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
    patch:
      operationId: changeUser
      summary: Change or disable an account
      tags: [Admin]
      x-role: admin
      parameters: [{$ref: '#/components/parameters/user'}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name: {type: string}
                role: {$ref: '#/components/schemas/Role'}
                disabled: {type: boolean}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Account'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/users/{user}/password':
    post:
      operationId: resetPassword
      summary: 'Reset the password, and end the account''s sessions'
      tags: [Admin]
      x-role: admin
      parameters: [{$ref: '#/components/parameters/user'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/FirstPassword'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/users/{user}/tokens':
    post:
      operationId: addToken
      summary: Make a token for an account
      tags: [Admin]
      x-role: admin
      parameters: [{$ref: '#/components/parameters/user'}]
      requestBody:
        {content: {application/json: {schema: {type: object, properties: {label: {type: string}}}}}}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Token'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/users/{user}/tokens/{token}':
    delete:
      operationId: revokeToken
      summary: Revoke an account's token
      tags: [Admin]
      x-role: admin
      parameters: [{$ref: '#/components/parameters/user'}, {$ref: '#/components/parameters/token'}]
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  /status:
    get:
      operationId: getStatus
      summary: 'Workers, queue and languages'
      tags: [Admin]
      x-role: admin
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Machine'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  /metrics:
    get:
      operationId: getMetrics
      summary: 'The queue, verdicts and workers, for Prometheus'
      tags: [Admin]
      x-role: admin
      responses:
        '200':
          description: OK
          content: {'text/plain; version=0.0.4': {schema: {type: string}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  /audit:
    get:
      operationId: getAudit
      summary: 'The site''s audit log, the newest first'
      tags: [Admin]
      x-role: admin
      parameters:
        [{$ref: '#/components/parameters/offset'}, {$ref: '#/components/parameters/limit'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Audit'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  /languages:
    get:
      operationId: listLanguages
      summary: The installed languages
      tags: [Problems]
      x-role: student
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [languages]
                properties:
                  {languages: {type: array, items: {$ref: '#/components/schemas/Language'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  /problems:
    get:
      operationId: listProblems
      summary: The problems that the caller may see
      tags: [Problems]
      x-role: student
      parameters:
        - {$ref: '#/components/parameters/search'}
        - {name: tag, in: query, schema: {type: string}}
        - {$ref: '#/components/parameters/offset'}
        - {name: limit, in: query, schema: {type: integer}, description: All by default}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [more, tags, problems]
                properties:
                  more: {type: boolean}
                  tags: {type: array, items: {type: string}}
                  problems: {type: array, items: {$ref: '#/components/schemas/ProblemSummary'}}
        '4XX': {$ref: '#/components/responses/Refused'}
    post:
      operationId: uploadProblems
      summary: Verify and add the problems of an archive or an FPS file
      description: >-
        The options are those of `gavel problem add`. Only those who may change a problem can
        replace it.
      tags: [Authoring]
      x-role: instructor
      parameters:
        - {name: id, in: query, schema: {type: string}}
        - name: name
          in: query
          schema: {type: string}
          description: 'What messages call the file, and the id if no folder gives one'
        - {name: publish, in: query, schema: {type: boolean}}
        - {name: ignore-labels, in: query, schema: {type: boolean}}
        - {name: time-limit, in: query, schema: {type: string}}
        - {name: memory-limit, in: query, schema: {type: string}}
        - {name: compare, in: query, schema: {type: string}}
        - name: ticket
          in: query
          schema: {type: string}
          description: 'Any text, to ask for progress with'
      requestBody: {required: true, content: {application/octet-stream: {}}}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Imported'}}}
        '422':
          description: Not every problem was added
          content: {application/json: {schema: {$ref: '#/components/schemas/Imported'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/problems/{problem}':
    get:
      operationId: getProblem
      summary: A problem with its statements and samples
      tags: [Problems]
      x-role: student
      parameters:
        - {$ref: '#/components/parameters/problem'}
        - name: assignment
          in: query
          schema: {type: integer}
          description: The one whose languages are listed
        - {name: language, in: query, schema: {type: string}, description: Only pages use it}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
    patch:
      operationId: publishProblem
      summary: Publish or withdraw a problem
      tags: [Authoring]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/problem'}]
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [published], properties: {published: {type: boolean}}}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/ProblemSummary'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/problems/{problem}/statement':
    get:
      operationId: getStatement
      summary: The statement as safe HTML
      tags: [Problems]
      x-role: student
      parameters:
        - {$ref: '#/components/parameters/problem'}
        - {name: language, in: query, schema: {type: string}, description: As en or zh}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [language, languages, html]
                properties:
                  language: {type: string}
                  languages: {type: array, items: {type: string}}
                  html: {type: string}
                  pdf: {type: string}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/problems/{problem}/files/{path}':
    get:
      operationId: getProblemFile
      summary: 'A picture, a PDF statement or an attachment'
      description: Staff also get the package's other documents.
      tags: [Problems]
      x-role: student
      parameters:
        [{$ref: '#/components/parameters/problem'}, {$ref: '#/components/parameters/path'}]
      responses:
        '200': {$ref: '#/components/responses/File'}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/problems/{problem}/draft':
    get:
      operationId: getDraft
      summary: 'What is in the caller''s editor, if anything'
      tags: [Problems]
      x-role: student
      parameters: [{$ref: '#/components/parameters/problem'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Program'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
    put:
      operationId: saveDraft
      summary: Keep what is in the caller's editor
      tags: [Problems]
      x-role: student
      parameters: [{$ref: '#/components/parameters/problem'}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [language, source]
              properties: {language: {type: string}, source: {type: string}}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/problems/{problem}/trials':
    post:
      operationId: tryProgram
      summary: Run a program without submitting it
      tags: [Problems]
      x-role: student
      parameters: [{$ref: '#/components/parameters/problem'}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: '#/components/schemas/Source'}]
              properties: {input: {type: string, description: 'Without it, the samples are run'}}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Trial'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/uploads/{ticket}':
    get:
      operationId: getUpload
      summary: How far the caller's upload is
      tags: [Authoring]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/ticket'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [stage, done, total]
                properties: {stage: {type: string}, done: {type: integer}, total: {type: integer}}
        '4XX': {$ref: '#/components/responses/Refused'}
  /forms:
    post:
      operationId: writeProblem
      summary: Verify and add a problem that is written out
      tags: [Authoring]
      x-role: instructor
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: '#/components/schemas/ProblemForm'}]
              required: [id]
              properties:
                id: {type: string}
                ticket: {type: string, description: 'Any text, to ask for progress with'}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Imported'}}}
        '422':
          description: Not every problem was added
          content: {application/json: {schema: {$ref: '#/components/schemas/Imported'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/problems/{problem}/form':
    get:
      operationId: getProblemForm
      summary: The form that a problem was written in
      tags: [Authoring]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/problem'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                allOf: [{$ref: '#/components/schemas/ProblemForm'}]
                required: [id]
                properties: {id: {type: string}}
        '4XX': {$ref: '#/components/responses/Refused'}
    put:
      operationId: rewriteProblem
      summary: Add a version that is written out
      tags: [Authoring]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/problem'}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: '#/components/schemas/ProblemForm'}]
              properties:
                {ticket: {type: string, description: 'Any text, to ask for progress with'}}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Imported'}}}
        '422':
          description: Not every problem was added
          content: {application/json: {schema: {$ref: '#/components/schemas/Imported'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  /previews:
    post:
      operationId: previewMarkdown
      summary: Markdown as safe HTML
      tags: [Authoring]
      x-role: grader
      requestBody:
        content:
          application/json:
            {schema: {type: object, required: [markdown], properties: {markdown: {type: string}}}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              {schema: {type: object, required: [html], properties: {html: {type: string}}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  /submissions:
    post:
      operationId: submit
      summary: Submit a program
      description: The caller must be able to see the problem.
      tags: [Submissions]
      x-role: student
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: '#/components/schemas/Source'}]
              required: [problem]
              properties:
                problem: {type: string}
                assignment:
                  {type: integer, description: Needed if several open ones set the problem}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Report'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
    get:
      operationId: listSubmissions
      summary: 'The verdict log, the newest first'
      description: >-
        It holds the caller's own submissions and those that they grade. `limit` is at most 1000.
      tags: [Submissions]
      x-role: student
      parameters:
        - {$ref: '#/components/parameters/by-submission'}
        - {$ref: '#/components/parameters/by-course'}
        - {$ref: '#/components/parameters/by-assignment'}
        - {$ref: '#/components/parameters/by-problem'}
        - {$ref: '#/components/parameters/by-user'}
        - {$ref: '#/components/parameters/by-language'}
        - {$ref: '#/components/parameters/by-verdict'}
        - {$ref: '#/components/parameters/by-status'}
        - {$ref: '#/components/parameters/by-stale'}
        - {$ref: '#/components/parameters/by-from'}
        - {$ref: '#/components/parameters/by-until'}
        - name: before
          in: query
          schema: {type: integer}
          description: The next_before of the last reply
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [submissions]
                properties:
                  submissions:
                    type: array
                    items:
                      type: object
                      allOf: [{$ref: '#/components/schemas/Submission'}]
                      required: [time_zone]
                      properties: {time_zone: {type: string}}
                  next_before: {type: integer}
        '4XX': {$ref: '#/components/responses/Refused'}
  /exports/submissions:
    get:
      operationId: exportSubmissions
      summary: The verdict log as a sheet
      tags: [Submissions]
      x-role: grader
      parameters:
        [{$ref: '#/components/parameters/by-submission'},
         {$ref: '#/components/parameters/by-course'},
         {$ref: '#/components/parameters/by-assignment'},
         {$ref: '#/components/parameters/by-problem'}, {$ref: '#/components/parameters/by-user'},
         {$ref: '#/components/parameters/by-language'},
         {$ref: '#/components/parameters/by-verdict'}, {$ref: '#/components/parameters/by-status'},
         {$ref: '#/components/parameters/by-stale'}, {$ref: '#/components/parameters/by-from'},
         {$ref: '#/components/parameters/by-until'}, {$ref: '#/components/parameters/format'}]
      responses:
        '200': {$ref: '#/components/responses/File'}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/submissions/{submission}':
    get:
      operationId: getReport
      summary: The report
      tags: [Submissions]
      x-role: student
      parameters:
        - {$ref: '#/components/parameters/submission'}
        - name: after
          in: query
          schema: {type: integer}
          description: 'A revision: wait up to 2 s for the next'
        - {$ref: '#/components/parameters/judging'}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Report'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/submissions/{submission}/source':
    get:
      operationId: getSource
      summary: 'The source to show, and its exact bytes'
      tags: [Submissions]
      x-role: student
      parameters: [{$ref: '#/components/parameters/submission'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [source, source_base64]
                properties: {source: {type: string}, source_base64: {type: string}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/submissions/{submission}/comparisons/{other}':
    get:
      operationId: compareSources
      summary: Two sources side by side
      description: The caller must be able to see both.
      tags: [Submissions]
      x-role: student
      parameters:
        [{$ref: '#/components/parameters/submission'}, {$ref: '#/components/parameters/other'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                allOf: [{$ref: '#/components/schemas/Difference'}]
                required: [same, older, newer]
                properties:
                  same: {type: boolean}
                  older: {$ref: '#/components/schemas/Submission'}
                  newer: {$ref: '#/components/schemas/Submission'}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/submissions/{submission}/tests/{test}':
    get:
      operationId: getTest
      summary: 'A test with its input, answer and output'
      tags: [Submissions]
      x-role: student
      parameters:
        [{$ref: '#/components/parameters/submission'}, {$ref: '#/components/parameters/test'},
         {$ref: '#/components/parameters/judging'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/TestDetail'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/submissions/{submission}/tests/{test}/files/{part}':
    get:
      operationId: getTestFile
      summary: A test's whole input or answer
      tags: [Submissions]
      x-role: student
      parameters:
        [{$ref: '#/components/parameters/submission'}, {$ref: '#/components/parameters/test'},
         {$ref: '#/components/parameters/part'}, {$ref: '#/components/parameters/judging'}]
      responses:
        '200': {$ref: '#/components/responses/File'}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/submissions/{submission}/tests/{test}/replays':
    post:
      operationId: replayTest
      summary: 'Run a test again, for more output or a transcript'
      tags: [Submissions]
      x-role: student
      parameters:
        [{$ref: '#/components/parameters/submission'}, {$ref: '#/components/parameters/test'}]
      requestBody:
        content:
          {application/json: {schema: {type: object, properties: {judging: {type: integer}}}}}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/TestDetail'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/submissions/{submission}/explanation':
    get:
      operationId: getExplanation
      summary: What has been found out about a verdict
      tags: [Explanations]
      x-role: student
      parameters:
        - {$ref: '#/components/parameters/submission'}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Explained'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
    post:
      operationId: requestExplanation
      summary: Put all explanations that apply at the front of their queue
      tags: [Explanations]
      x-role: student
      parameters:
        - {$ref: '#/components/parameters/submission'}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Explained'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/problems/{problem}/strength':
    get:
      operationId: getStrength
      summary: The caller's latest check of the tests' strength
      tags: [Explanations]
      x-role: grader
      parameters:
        - {$ref: '#/components/parameters/problem'}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Strength'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
    post:
      operationId: checkStrength
      summary: Start a check, in idle time
      tags: [Explanations]
      x-role: grader
      parameters:
        - {$ref: '#/components/parameters/problem'}
      responses:
        '201':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Strength'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/problems/{problem}/strength/{hole}/test':
    post:
      operationId: closeHole
      summary: Add a hole's input as a test, and start a rejudge
      tags: [Explanations]
      x-role: instructor
      parameters:
        - {$ref: '#/components/parameters/problem'}
        - {name: hole, in: path, required: true, schema: {type: integer}}
      responses:
        '201':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/AddedTest'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/submissions/{submission}/review':
    get:
      operationId: getReview
      summary: 'Comments, and what is left to review'
      tags: [Grading]
      x-role: student
      parameters: [{$ref: '#/components/parameters/submission'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Review'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
    post:
      operationId: finishReview
      summary: Mark a submission as reviewed
      tags: [Grading]
      x-role: grader
      parameters: [{$ref: '#/components/parameters/submission'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              {schema: {type: object, properties: {next_unreviewed: {type: string}}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/submissions/{submission}/comments':
    post:
      operationId: addComment
      summary: Comment on a submission
      tags: [Grading]
      x-role: grader
      parameters: [{$ref: '#/components/parameters/submission'}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                line: {type: integer, description: '0 or none for the whole source'}
                text: {type: string}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Created'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/submissions/{submission}/comments/{comment}':
    delete:
      operationId: removeComment
      summary: Remove a comment
      tags: [Grading]
      x-role: grader
      parameters:
        [{$ref: '#/components/parameters/submission'}, {$ref: '#/components/parameters/comment'}]
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/assignments/{assignment}/marks':
    put:
      operationId: giveMarks
      summary: Mark a student against the rubric
      tags: [Grading]
      x-role: grader
      parameters: [{$ref: '#/components/parameters/assignment'}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [user, marks]
              properties:
                user: {type: string}
                marks:
                  type: array
                  items:
                    type: object
                    required: [id]
                    properties:
                      id: {type: integer}
                      points: {type: number, description: None removes the mark}
                      note: {type: string}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/assignments/{assignment}/override':
    put:
      operationId: overrideScore
      summary: Override a student's points for a problem
      tags: [Grading]
      x-role: grader
      parameters: [{$ref: '#/components/parameters/assignment'}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [user, problem]
              properties:
                user: {type: string}
                problem: {type: string}
                points: {type: number, description: None removes the override}
                reason: {type: string, description: Needed with points}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/assignments/{assignment}/grades':
    get:
      operationId: getGrades
      summary: 'Each student''s points, by problem and rubric'
      tags: [Grading]
      x-role: grader
      parameters:
        [{$ref: '#/components/parameters/assignment'}, {$ref: '#/components/parameters/search'},
         {$ref: '#/components/parameters/offset'}, {$ref: '#/components/parameters/limit'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Grades'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/assignments/{assignment}/statistics':
    get:
      operationId: getStatistics
      summary: 'Solve rates, verdicts, failed tests and who is stuck'
      tags: [Grading]
      x-role: grader
      parameters: [{$ref: '#/components/parameters/assignment'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Statistics'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/assignments/{assignment}/similarity':
    get:
      operationId: getSimilarity
      summary: For each problem, the pairs of similar submissions, the closest first
      description: Refused with 409 if the assignment has `similarity` switched off.
      tags: [Grading]
      x-role: grader
      parameters:
        [{$ref: '#/components/parameters/assignment'}, {$ref: '#/components/parameters/offset'},
         {$ref: '#/components/parameters/limit'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Similarity'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/submissions/{submission}/similarity':
    get:
      operationId: getSimilarPair
      summary: A submission beside a similar one, with the matching passages marked
      tags: [Grading]
      x-role: grader
      parameters:
        - {$ref: '#/components/parameters/submission'}
        - name: other
          in: query
          description: Another student's submission, in a course that the caller grades.
          schema: {type: integer, minimum: 1}
        - name: rank
          in: query
          description: Without `other`, which of the submission's matches to show.
          schema: {type: integer, minimum: 1, default: 1}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/SimilarPair'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/courses/{course}/gradebook':
    get:
      operationId: getGradebook
      summary: Each student's points in the opened assignments
      tags: [Grading]
      x-role: grader
      parameters:
        [{$ref: '#/components/parameters/course'}, {$ref: '#/components/parameters/search'},
         {$ref: '#/components/parameters/offset'}, {$ref: '#/components/parameters/limit'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Gradebook'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/courses/{course}/gradebook/export':
    get:
      operationId: exportGradebook
      summary: The gradebook as a sheet
      tags: [Grading]
      x-role: grader
      parameters:
        [{$ref: '#/components/parameters/course'}, {$ref: '#/components/parameters/format'}]
      responses:
        '200': {$ref: '#/components/responses/File'}
        '4XX': {$ref: '#/components/responses/Refused'}
  /rejudges:
    post:
      operationId: startRejudge
      summary: 'Judge a selection again, without changing it yet'
      description: It takes only submissions that the caller grades.
      tags: [Rejudges]
      x-role: grader
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Filter'}}}}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                required: [rejudges]
                properties:
                  rejudges:
                    type: array
                    items: {$ref: '#/components/schemas/Rejudge'}
                    description: One for each course
                  only: {type: integer, description: 'The id, if there is just one'}
        '4XX': {$ref: '#/components/responses/Refused'}
    get:
      operationId: listRejudges
      summary: The rejudges that the caller may see
      tags: [Rejudges]
      x-role: grader
      parameters:
        [{$ref: '#/components/parameters/offset'}, {$ref: '#/components/parameters/limit'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [more, rejudges]
                properties:
                  more: {type: boolean}
                  rejudges: {type: array, items: {$ref: '#/components/schemas/Rejudge'}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/rejudges/{rejudge}':
    get:
      operationId: getRejudge
      summary: 'Progress, and what would move'
      tags: [Rejudges]
      x-role: grader
      parameters:
        - {$ref: '#/components/parameters/rejudge'}
        - name: limit
          in: query
          schema: {type: integer}
          description: The most verdicts and grades; all by default
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/RejudgePreview'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/rejudges/{rejudge}/apply':
    post:
      operationId: applyRejudge
      summary: Make the new verdicts hold
      tags: [Rejudges]
      x-role: grader
      parameters: [{$ref: '#/components/parameters/rejudge'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Rejudge'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/rejudges/{rejudge}/discard':
    post:
      operationId: discardRejudge
      summary: Keep the old verdicts
      tags: [Rejudges]
      x-role: grader
      parameters: [{$ref: '#/components/parameters/rejudge'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Rejudge'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  /overview:
    get:
      operationId: getOverview
      summary: 'What is due, and where the caller stands'
      tags: [Courses]
      x-role: student
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [courses, due, past]
                properties:
                  courses: {type: array, items: {$ref: '#/components/schemas/Membership'}}
                  due: {type: array, items: {$ref: '#/components/schemas/Standing'}}
                  past: {type: array, items: {$ref: '#/components/schemas/Standing'}}
        '4XX': {$ref: '#/components/responses/Refused'}
  /courses:
    get:
      operationId: listCourses
      summary: The caller's courses
      tags: [Courses]
      x-role: student
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [courses]
                properties:
                  {courses: {type: array, items: {$ref: '#/components/schemas/Membership'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
    post:
      operationId: addCourse
      summary: 'Make a course, with the caller as its instructor'
      tags: [Courses]
      x-role: instructor
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [id]
              properties:
                id: {type: string}
                title: {type: string}
                time_zone: {type: string, description: An IANA name}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Course'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/courses/{course}':
    get:
      operationId: getCourse
      summary: A course and its assignments
      tags: [Courses]
      x-role: student
      parameters: [{$ref: '#/components/parameters/course'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [course, role, assignments, max_points]
                properties:
                  course: {$ref: '#/components/schemas/Course'}
                  role: {$ref: '#/components/schemas/Role'}
                  assignments: {type: array, items: {$ref: '#/components/schemas/Standing'}}
                  max_points: {type: number}
                  points: {type: number}
                  student_count: {type: integer}
        '4XX': {$ref: '#/components/responses/Refused'}
    patch:
      operationId: changeCourse
      summary: Change a course
      tags: [Courses]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/course'}]
      requestBody:
        content:
          application/json:
            {schema: {type: object, properties: {title: {type: string}, time_zone: {type: string}}}}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Course'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/courses/{course}/audit':
    get:
      operationId: getCourseAudit
      summary: 'The course''s audit log, the newest first'
      tags: [Courses]
      x-role: instructor
      parameters:
        [{$ref: '#/components/parameters/course'}, {$ref: '#/components/parameters/offset'},
         {$ref: '#/components/parameters/limit'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Audit'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/courses/{course}/members':
    get:
      operationId: listMembers
      summary: Students and staff
      tags: [Courses]
      x-role: grader
      parameters:
        [{$ref: '#/components/parameters/course'}, {$ref: '#/components/parameters/search'},
         {$ref: '#/components/parameters/offset'}, {$ref: '#/components/parameters/limit'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [course, more, student_count, students, staff]
                properties:
                  course: {$ref: '#/components/schemas/Course'}
                  more: {type: boolean}
                  student_count: {type: integer}
                  students: {type: array, items: {$ref: '#/components/schemas/Member'}}
                  staff:
                    type: array
                    items:
                      type: object
                      allOf: [{$ref: '#/components/schemas/Member'}]
                      required: [role]
                      properties: {role: {$ref: '#/components/schemas/Role'}}
        '4XX': {$ref: '#/components/responses/Refused'}
    post:
      operationId: setMember
      summary: 'Add or change a member, making the account if need be'
      tags: [Courses]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/course'}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [user]
              properties:
                user: {type: string}
                full_name: {type: string}
                section: {type: string}
                role: {type: string, enum: [student, grader, instructor]}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Enrolment'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/courses/{course}/members/{user}':
    delete:
      operationId: removeMember
      summary: Remove a member
      tags: [Courses]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/course'}, {$ref: '#/components/parameters/user'}]
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/courses/{course}/roster':
    get:
      operationId: exportRoster
      summary: The students as a sheet
      tags: [Courses]
      x-role: grader
      parameters:
        [{$ref: '#/components/parameters/course'}, {$ref: '#/components/parameters/format'}]
      responses:
        '200': {$ref: '#/components/responses/File'}
        '4XX': {$ref: '#/components/responses/Refused'}
    post:
      operationId: importRoster
      summary: Enrol the students of a CSV or xlsx file
      tags: [Courses]
      x-role: instructor
      parameters:
        - {$ref: '#/components/parameters/course'}
        - name: name
          in: query
          schema: {type: string}
          description: Not used; the content tells the format
        - name: encoding
          in: query
          schema: {type: string}
          description: Of a CSV file; detected by default
        - {name: dry-run, in: query, schema: {type: boolean}, description: Only preview}
      requestBody: {required: true, content: {application/octet-stream: {}}}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Roster'}}}
        '422':
          description: 'There are bad rows, so nothing was imported'
          content: {application/json: {schema: {$ref: '#/components/schemas/Roster'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/courses/{course}/passwords':
    post:
      operationId: renewPasswords
      summary: Renew first passwords
      description: >-
        Only of students whose accounts the caller made, who are in no other course and have never
        signed in.
      tags: [Courses]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/course'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [students]
                properties:
                  {students: {type: array, items: {$ref: '#/components/schemas/Enrolment'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/courses/{course}/assignments':
    post:
      operationId: addAssignment
      summary: Set an assignment
      description: 'To set a draft problem, the caller must be able to publish it.'
      tags: [Assignments]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/course'}]
      requestBody:
        {content: {application/json: {schema: {$ref: '#/components/schemas/AssignmentSettings'}}}}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Assignment'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/assignments/{assignment}':
    get:
      operationId: getAssignment
      summary: 'An assignment, and a student''s work on it'
      tags: [Assignments]
      x-role: student
      parameters:
        - {$ref: '#/components/parameters/assignment'}
        - {name: user, in: query, schema: {type: string}, description: 'For staff: the student'}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/AssignmentDetail'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
    patch:
      operationId: changeAssignment
      summary: Change the settings that are given
      tags: [Assignments]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/assignment'}]
      requestBody:
        {content: {application/json: {schema: {$ref: '#/components/schemas/AssignmentSettings'}}}}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Assignment'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
    delete:
      operationId: removeAssignment
      summary: Remove an assignment that holds no work or marks
      tags: [Assignments]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/assignment'}]
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/assignments/{assignment}/extension':
    put:
      operationId: setExtension
      summary: Give a student a later deadline
      tags: [Assignments]
      x-role: instructor
      parameters: [{$ref: '#/components/parameters/assignment'}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [user]
              properties:
                user: {type: string}
                due_at:
                  {$ref: '#/components/schemas/LocalTime', description: None ends the extension}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/assignments/{assignment}/reports':
    post:
      operationId: handInReport
      summary: Hand in a lab report in Markdown or PDF
      description: Staff may not.
      tags: [Assignments]
      x-role: student
      parameters:
        - {$ref: '#/components/parameters/assignment'}
        - name: name
          in: query
          required: true
          schema: {type: string}
          description: The name of the file
      requestBody: {required: true, content: {application/octet-stream: {}}}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Created'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/reports/{report}':
    get:
      operationId: getLabReport
      summary: A lab report
      tags: [Assignments]
      x-role: student
      parameters: [{$ref: '#/components/parameters/report'}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/LabReport'}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/reports/{report}/review':
    post:
      operationId: finishReportReview
      summary: Mark a lab report as reviewed
      tags: [Grading]
      x-role: grader
      parameters: [{$ref: '#/components/parameters/report'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              {schema: {type: object, properties: {next_unreviewed: {type: string}}}}
        '4XX': {$ref: '#/components/responses/Refused'}
  '/reports/{report}/file':
    get:
      operationId: getLabReportFile
      summary: A lab report as it was handed in
      tags: [Assignments]
      x-role: student
      parameters: [{$ref: '#/components/parameters/report'}]
      responses:
        '200': {$ref: '#/components/responses/File'}
        '4XX': {$ref: '#/components/responses/Refused'}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}
    session:
      type: apiKey
      in: cookie
      name: gavel_session
      description: For the site's own pages. A change also needs the page's X-CSRF-Token header.
  parameters:
    user: {name: user, in: path, required: true, schema: {type: string}}
    token: {name: token, in: path, required: true, schema: {type: integer}}
    problem: {name: problem, in: path, required: true, schema: {type: string}}
    path:
      name: path
      in: path
      required: true
      schema: {type: string}
      description: As attachments/notes.txt; it may hold slashes
    ticket: {name: ticket, in: path, required: true, schema: {type: string}}
    submission: {name: submission, in: path, required: true, schema: {type: integer}}
    other: {name: other, in: path, required: true, schema: {type: integer}}
    test:
      name: test
      in: path
      required: true
      schema: {type: integer}
      description: 'Its position, from 1'
    part: {name: part, in: path, required: true, schema: {type: string, enum: [input, answer]}}
    comment: {name: comment, in: path, required: true, schema: {type: integer}}
    rejudge: {name: rejudge, in: path, required: true, schema: {type: integer}}
    course: {name: course, in: path, required: true, schema: {type: string}}
    assignment: {name: assignment, in: path, required: true, schema: {type: integer}}
    report: {name: report, in: path, required: true, schema: {type: integer}}
    search: {name: search, in: query, schema: {type: string}}
    offset: {name: offset, in: query, schema: {type: integer}, description: Rows to pass over}
    limit:
      name: limit
      in: query
      schema: {type: integer}
      description: The most rows to give; 50 by default
    format:
      name: format
      in: query
      schema: {type: string, enum: [csv, xlsx]}
      description: csv by default
    judging:
      name: judging
      in: query
      schema: {type: integer}
      description: 'For staff: another judging than the one that holds'
    by-submission: {name: submission, in: query, schema: {type: integer}}
    by-course: {name: course, in: query, schema: {type: string}}
    by-assignment: {name: assignment, in: query, schema: {type: integer}}
    by-problem: {name: problem, in: query, schema: {type: string}}
    by-user: {name: user, in: query, schema: {type: string}}
    by-language: {name: language, in: query, schema: {type: string}}
    by-verdict: {name: verdict, in: query, schema: {$ref: '#/components/schemas/Verdict'}}
    by-status: {name: status, in: query, schema: {$ref: '#/components/schemas/Status'}}
    by-stale: {name: stale, in: query, schema: {type: boolean}}
    by-from: {name: from, in: query, schema: {$ref: '#/components/schemas/LocalTime'}}
    by-until: {name: until, in: query, schema: {$ref: '#/components/schemas/LocalTime'}}
  responses:
    Done: {description: Done, content: {application/json: {schema: {type: object}}}}
    File: {description: 'A file, named by Content-Disposition', content: {'*/*': {}}}
    Refused:
      description: >-
        Nothing was changed. 400 malformed, 401 not signed in, 403 too low a role, 404 not there or
        not for the caller to see, 409 in conflict with what is there, 413 too large, 429 too often.
      content: {application/json: {schema: {$ref: '#/components/schemas/Error'}}}
  schemas:
    Error: {type: object, required: [error], properties: {error: {type: string}}}
    Role: {type: string, enum: [student, grader, instructor, admin]}
    Verdict: {type: string, enum: [AC, WA, PE, TLE, MLE, OLE, RE, CE, JE]}
    Status: {type: string, enum: [queued, judging, done]}
    LocalTime:
      description: 'As 2027-03-01T23:59 in the course''s time zone, or with Z or an offset.'
      type: string
    Texts:
      description: 'By language, such as en or zh.'
      type: object
      additionalProperties: {type: string}
    Created: {type: object, required: [id], properties: {id: {type: integer}}}
    Account:
      type: object
      required: [name, role]
      properties:
        name: {type: string}
        role: {$ref: '#/components/schemas/Role'}
        full_name: {type: string}
        disabled: {type: boolean}
        first_password: {type: boolean, description: It must be replaced at the next sign-in}
        signed_in_at: {type: string, format: date-time}
    AccountDetail:
      type: object
      allOf: [{$ref: '#/components/schemas/Account'}]
      required: [courses, tokens]
      properties:
        courses:
          type: array
          items:
            type: object
            required: [id, role]
            properties: {id: {type: string}, role: {$ref: '#/components/schemas/Role'}}
        tokens:
          type: array
          items:
            type: object
            required: [id, label, created_at]
            properties:
              id: {type: integer}
              label: {type: string}
              created_at: {type: string, format: date-time}
    FirstPassword:
      type: object
      required: [name, password]
      properties:
        {name: {type: string}, password: {type: string, description: Shown only this once}}
    Token:
      type: object
      required: [name, token]
      properties: {name: {type: string}, token: {type: string, description: Shown only this once}}
    Audit:
      type: object
      required: [more, entries]
      properties:
        more: {type: boolean}
        course: {$ref: '#/components/schemas/Course'}
        entries:
          type: array
          items:
            type: object
            required: [id, done_at, action, details]
            properties:
              id: {type: integer}
              done_at: {type: string, format: date-time}
              action: {type: string}
              details: {type: object, additionalProperties: true}
              user: {type: string}
              course_id: {type: string}
    Machine:
      type: object
      required: [waiting, rejudging, sandbox, server_at, workers, languages]
      properties:
        waiting: {type: integer}
        rejudging: {type: integer}
        sandbox: {type: string}
        server_at: {type: string, format: date-time}
        longest_wait_s: {type: integer}
        disk_full: {type: boolean}
        cluster:
          type: object
          required: [machines]
          properties:
            fault: {type: string}
            machines:
              type: array
              items:
                type: object
                required: [name, up, slots, warnings]
                properties:
                  name: {type: string}
                  up: {type: boolean}
                  slots: {type: integer}
                  warnings: {type: array, items: {type: string}}
        workers:
          type: array
          items:
            type: object
            required: [name]
            properties: {name: {type: string}, submission: {type: integer}, busy_s: {type: integer}}
        languages:
          type: array
          items:
            type: object
            required: [id, name]
            properties: {id: {type: string}, name: {type: string}, obstacle: {type: string}}
    Language:
      type: object
      required: [id, name, extensions]
      properties:
        {id: {type: string}, name: {type: string}, extensions: {type: array, items: {type: string}}}
    Limits:
      type: object
      required: [time_ms, memory_kib, output_kib]
      properties:
        {time_ms: {type: number}, memory_kib: {type: integer}, output_kib: {type: integer}}
    ProblemSummary:
      type: object
      required: [id, version, published, titles, keywords, limits, tests]
      properties:
        id: {type: string}
        version: {type: integer}
        published: {type: boolean}
        titles: {$ref: '#/components/schemas/Texts'}
        keywords: {type: array, items: {type: string}}
        limits: {$ref: '#/components/schemas/Limits'}
        tests: {type: integer}
        progress: {type: string, enum: [solved, tried]}
    Problem:
      type: object
      allOf: [{$ref: '#/components/schemas/ProblemSummary'}]
      required: [role, time_factors, statements, attachments, samples, languages, assignments]
      properties:
        role: {$ref: '#/components/schemas/Role'}
        interactive: {type: boolean}
        input_file: {type: string}
        output_file: {type: string}
        has_form: {type: boolean}
        time_factors: {type: object, additionalProperties: {type: number}}
        statements: {$ref: '#/components/schemas/Texts'}
        attachments:
          type: array
          items:
            type: object
            required: [path, name]
            properties: {path: {type: string}, name: {type: string}}
        samples:
          type: array
          items:
            type: object
            required: [name]
            properties:
              name: {type: string}
              input: {type: string}
              answer: {type: string}
              transcript: {type: string}
        languages: {type: array, items: {$ref: '#/components/schemas/Language'}}
        assignments:
          type: array
          items:
            type: object
            required: [id, title, course, due_at, chosen]
            properties:
              id: {type: integer}
              title: {type: string}
              course: {$ref: '#/components/schemas/Course'}
              due_at: {type: string, format: date-time}
              chosen: {type: boolean}
              penalty_percent: {type: number}
    Program: {type: object, properties: {language: {type: string}, source: {type: string}}}
    Tags: {description: With commas between., type: string}
    ProblemForm:
      type: object
      properties:
        titles: {type: object, properties: {en: {type: string}, zh: {type: string}}}
        statements:
          type: object
          properties: {en: {type: string}, zh: {type: string}}
          description: Markdown
        tags: {$ref: '#/components/schemas/Tags'}
        time_limit: {type: number, description: Seconds}
        memory_limit: {type: integer, description: MiB}
        tolerance: {type: number, description: For real numbers in the output}
        tests:
          type: array
          items:
            type: object
            properties:
              input: {type: string}
              answer: {type: string, description: 'If empty, what the solution prints'}
              sample: {type: boolean}
        solution: {$ref: '#/components/schemas/Program'}
        generator: {$ref: '#/components/schemas/Program'}
        calls: {type: string, description: 'The arguments of the generator, one test a line'}
        sized_call: {type: string, description: 'For explanations: arguments with {size} and {seed}'}
        smallest_size: {type: integer}
        largest_size: {type: integer}
    Inspection:
      description: One problem of an upload. It has an id and a version if it was added.
      type: object
      required: [name, ok, errors, warnings, submissions]
      properties:
        name: {type: string}
        ok: {type: boolean}
        refused: {type: boolean, description: It was not read}
        format: {type: string}
        tests: {type: integer}
        limits: {$ref: '#/components/schemas/Limits'}
        errors: {type: array, items: {type: string}}
        warnings: {type: array, items: {type: string}}
        submissions: {type: array, items: {$ref: '#/components/schemas/Labelled'}}
        id: {type: string}
        version: {type: integer}
        published: {type: boolean}
        titles: {$ref: '#/components/schemas/Texts'}
        keywords: {type: array, items: {type: string}}
        stale_verdicts: {type: boolean}
    Labelled:
      description: How one of a package's solutions fared.
      type: object
      required: [path]
      properties:
        path: {type: string}
        skipped: {type: string}
        language: {type: string}
        verdict: {$ref: '#/components/schemas/Verdict'}
        ok: {type: boolean}
        score: {type: number}
        message: {type: string}
        groups:
          type: array
          items:
            type: object
            required: [name]
            properties:
              name: {type: string}
              verdict: {$ref: '#/components/schemas/Verdict'}
              cpu_ms: {type: number}
    Imported:
      type: object
      required: [problems]
      properties:
        problems: {type: array, items: {$ref: '#/components/schemas/Inspection'}}
        error: {type: string}
    Source:
      type: object
      properties:
        language: {type: string}
        filename: {type: string, description: 'Tells the language, if that is not given'}
        source: {type: string}
        source_base64:
          {type: string, description: 'In place of source, for bytes that are not UTF-8'}
    Result:
      type: object
      properties:
        verdict: {$ref: '#/components/schemas/Verdict'}
        score: {type: number}
        max_score: {type: number}
    Submission:
      type: object
      allOf: [{$ref: '#/components/schemas/Result'}]
      required: [id, user, problem, problem_version, language, submitted_at, status]
      properties:
        id: {type: integer}
        user: {type: string}
        full_name: {type: string}
        problem: {type: string}
        problem_version: {type: integer}
        language: {type: string}
        submitted_at: {type: string, format: date-time}
        status: {$ref: '#/components/schemas/Status'}
        course: {type: string}
        assignment: {type: integer}
        days_late: {type: integer}
        stale: {type: boolean, description: The problem has changed since}
    Test:
      description: 'Of a secret test, a student gets only the fields up to wall_timeout.'
      type: object
      required: [name, verdict, cpu_ms, wall_ms, memory_kib]
      properties:
        name: {type: string}
        verdict: {$ref: '#/components/schemas/Verdict'}
        cpu_ms: {type: number}
        wall_ms: {type: number}
        memory_kib: {type: integer}
        signal: {type: string}
        wall_timeout: {type: boolean}
        position: {type: integer, description: From 1; present if the caller may open it}
        exit_code: {type: integer}
        runs: {type: integer}
        message: {type: string}
        judge_message: {type: string, description: For staff}
        output: {type: string}
        errors: {type: string}
    TestDetail:
      type: object
      allOf: [{$ref: '#/components/schemas/Test'}]
      properties:
        interactive: {type: boolean}
        has_checker: {type: boolean}
        transcript: {type: string}
        input: {type: string}
        answer: {type: string}
        difference: {$ref: '#/components/schemas/Difference'}
        limits: {$ref: '#/components/schemas/Limits'}
        submission: {type: integer}
    Line:
      type: object
      required: [number, text]
      properties: {number: {type: integer}, text: {type: string}}
    Difference:
      type: object
      required: [rows, cut]
      properties:
        rows:
          type: array
          items:
            type: object
            required: [differs]
            properties:
              differs: {type: boolean}
              left: {$ref: '#/components/schemas/Line'}
              right: {$ref: '#/components/schemas/Line'}
        cut: {type: boolean}
    Compile:
      type: object
      required: [compiler, log, hints]
      properties:
        {compiler: {type: string}, log: {type: string}, hints: {type: array, items: {type: string}}}
    Report:
      type: object
      allOf: [{$ref: '#/components/schemas/Submission'}]
      required: [limits, tests]
      properties:
        limits: {$ref: '#/components/schemas/Limits'}
        tests: {type: array, items: {$ref: '#/components/schemas/Test'}}
        compile: {$ref: '#/components/schemas/Compile'}
        groups:
          type: array
          items:
            type: object
            required: [name, score]
            properties: {name: {type: string}, score: {type: number}, max_score: {type: number}}
        revision: {type: integer, description: Until it is done}
        total_tests: {type: integer}
        queue_length: {type: integer}
        explanation: {$ref: '#/components/schemas/Explanation'}
        queue_position: {type: integer}
        fault: {type: string, description: 'For staff: the cause of a JE'}
        worker: {type: string, description: For staff}
        judging: {type: integer, description: For staff}
        judgings:
          type: array
          items:
            type: object
            allOf: [{$ref: '#/components/schemas/Result'}]
            required: [id, problem_version, finished_at, holds]
            properties:
              id: {type: integer}
              problem_version: {type: integer}
              finished_at: {type: string, format: date-time}
              holds: {type: boolean}
              rejudge: {type: integer}
          description: For staff
    Trial:
      type: object
      allOf: [{$ref: '#/components/schemas/Result'}]
      required: [status, compared, limits, compile, tests]
      properties:
        status: {$ref: '#/components/schemas/Status'}
        compared: {type: boolean}
        limits: {$ref: '#/components/schemas/Limits'}
        compile: {$ref: '#/components/schemas/Compile'}
        tests: {type: array, items: {$ref: '#/components/schemas/TestDetail'}}
        fault: {type: string}
    Counterexample:
      type: object
      required: [input, expected, output, verdict, message]
      properties:
        input: {type: string}
        expected: {type: string}
        output: {type: string}
        verdict: {type: string}
        message: {type: string}
    Times:
      type: array
      items: {type: object, properties: {size: {type: integer}, cpu_us: {type: integer}}}
    Explanation:
      type: object
      properties:
        counterexample: {$ref: '#/components/schemas/Counterexample'}
        search:
          type: object
          description: How far a search went that found no counterexample
          properties: {inputs: {type: integer}, largest_size: {type: integer}, message: {type: string}}
        crash: {type: object, properties: {line: {type: integer}, message: {type: string}}}
        growth:
          type: object
          properties:
            shape: {type: string, enum: [polynomial, exponential, endless, too_quick, unclear]}
            exponent: {type: number, description: The slope of log time over log size}
            reference_exponent: {type: number}
            message: {type: string}
            times: {$ref: '#/components/schemas/Times'}
            reference_times: {$ref: '#/components/schemas/Times'}
        pending: {type: array, items: {type: string}, description: The kinds that wait}
        offered: {type: array, items: {type: string}, description: Those that a request would add}
    Explained:
      type: object
      required: [id, explanation]
      properties: {id: {type: integer}, explanation: {$ref: '#/components/schemas/Explanation'}}
    Strength:
      type: object
      required: [problem, titles, possible]
      properties:
        problem: {type: string}
        titles: {type: object, additionalProperties: {type: string}}
        possible: {type: boolean, description: The problem names a generator for explanations}
        status: {type: string, enum: [running, done]}
        problem_version: {type: integer}
        started_at: {type: string, format: date-time}
        total: {type: integer}
        done: {type: integer}
        counts: {type: object, additionalProperties: {type: integer}}
        holes:
          type: array
          items:
            type: object
            properties:
              id: {type: integer}
              outcome: {type: string}
              counterexample: {$ref: '#/components/schemas/Counterexample'}
              input: {type: object, properties: {hash: {type: string}, size: {type: integer}}}
              added: {type: boolean}
              submission: {type: integer}
              user: {type: string}
              line: {type: integer, description: Of the reference solver}
              before: {type: string}
              after: {type: string}
    AddedTest:
      type: object
      required: [version, rejudges]
      properties:
        version: {type: integer}
        rejudges: {type: array, items: {$ref: '#/components/schemas/Rejudge'}}
        only: {type: integer, description: The rejudge's id if there is just one}
    Review:
      description: Students get only the comments.
      type: object
      required: [comments]
      properties:
        comments:
          type: array
          items:
            type: object
            required: [id, author, text, written_at]
            properties:
              id: {type: integer}
              author: {type: string}
              text: {type: string}
              written_at: {type: string, format: date-time}
              line: {type: integer}
        reviewed_by: {type: string}
        unreviewed_count: {type: integer}
        next_unreviewed: {type: string, description: The path of a submission or a lab report}
    Filter:
      type: object
      properties:
        submission: {type: integer}
        course: {type: string}
        assignment: {type: integer}
        problem: {type: string}
        user: {type: string}
        language: {type: string}
        verdict: {$ref: '#/components/schemas/Verdict'}
        status: {$ref: '#/components/schemas/Status'}
        stale: {type: boolean}
        from: {$ref: '#/components/schemas/LocalTime'}
        until: {$ref: '#/components/schemas/LocalTime'}
    Rejudge:
      type: object
      required: [id, user, selection, status, started_at, total]
      properties:
        id: {type: integer}
        user: {type: string}
        selection: {type: object, additionalProperties: {type: string}}
        status: {type: string, enum: [running, ready, outdated, applied, discarded]}
        started_at: {type: string, format: date-time}
        total: {type: integer}
        done: {type: integer}
        course_id: {type: string}
    RejudgePreview:
      description: 'While it is open, with the verdicts and grades that would move.'
      type: object
      allOf: [{$ref: '#/components/schemas/Rejudge'}]
      properties:
        course: {$ref: '#/components/schemas/Course'}
        verdict_count: {type: integer}
        failure_count: {type: integer}
        grade_count: {type: integer}
        more: {type: boolean}
        verdicts:
          type: array
          items:
            type: object
            allOf: [{$ref: '#/components/schemas/Submission'}]
            required: [judging, after]
            properties: {judging: {type: integer}, after: {$ref: '#/components/schemas/Result'}}
        grades:
          type: array
          items:
            type: object
            allOf: [{$ref: '#/components/schemas/Member'}]
            required: [assignment, title, before, after]
            properties:
              assignment: {type: integer}
              title: {type: string}
              before: {type: number}
              after: {type: number}
    Course:
      type: object
      required: [id, title, time_zone]
      properties: {id: {type: string}, title: {type: string}, time_zone: {type: string}}
    Membership:
      type: object
      allOf: [{$ref: '#/components/schemas/Course'}]
      required: [role]
      properties: {role: {$ref: '#/components/schemas/Role'}}
    Member:
      type: object
      required: [user, full_name, section]
      properties: {user: {type: string}, full_name: {type: string}, section: {type: string}}
    Enrolment:
      type: object
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
        section: {type: string}
        change: {type: string, enum: [new_account, enrolled, new_role, changed, unchanged]}
        password: {type: string, description: 'A first password, shown only this once'}
    Roster:
      type: object
      required: [imported, counts, students, absent, notes, errors]
      properties:
        imported: {type: boolean}
        counts:
          type: object
          required: [new_account, enrolled, changed, unchanged]
          properties:
            new_account: {type: integer}
            enrolled: {type: integer}
            changed: {type: integer}
            unchanged: {type: integer}
        students: {type: array, items: {$ref: '#/components/schemas/Enrolment'}}
        absent:
          type: array
          items: {$ref: '#/components/schemas/Member'}
          description: In the course but not in the file; they stay
        notes: {type: array, items: {type: string}}
        errors:
          type: array
          items:
            type: object
            required: [row, message]
            properties: {row: {type: integer}, message: {type: string}}
        error: {type: string}
    AssignmentSummary:
      type: object
      required: [id, title, opens_at, due_at, state, max_points]
      properties:
        id: {type: integer}
        title: {type: string}
        opens_at: {type: string, format: date-time}
        due_at: {type: string, format: date-time}
        state: {type: string, enum: [upcoming, open, late, closed]}
        max_points: {type: number}
        penalty_percent: {type: number}
        extended: {type: boolean}
    Standing:
      description: 'An assignment, with the caller''s points if they are a student.'
      type: object
      allOf: [{$ref: '#/components/schemas/AssignmentSummary'}]
      required: [problem_count]
      properties:
        problem_count: {type: integer}
        course: {$ref: '#/components/schemas/Course'}
        points: {type: number}
        solved_count: {type: integer}
        report_missing: {type: boolean}
    Task:
      description: >-
        A problem of an assignment, with a student's grade where the reply is about one.
      type: object
      required: [problem, max_points]
      properties:
        problem: {type: string}
        max_points: {type: number}
        titles: {$ref: '#/components/schemas/Texts'}
        points: {type: number}
        attempts: {type: integer}
        progress: {type: string, enum: [solved, tried]}
        submission: {type: integer, description: The one that counts}
        penalty_percent: {type: number}
        override_reason: {type: string}
        earned_points: {type: number, description: Without the override}
    Criterion:
      description: 'A line of a rubric, with a student''s mark where the reply is about one.'
      type: object
      required: [id, name, max_points, for_report]
      properties:
        id: {type: integer}
        name: {type: string}
        max_points: {type: number}
        for_report: {type: boolean}
        points: {type: number}
        mark: {type: number, description: Before any late penalty}
        late: {type: boolean}
        note: {type: string}
    Counting: {type: string, enum: [best, last]}
    Feedback: {type: string, enum: [verdict, samples, tests]}
    Assignment:
      type: object
      allOf: [{$ref: '#/components/schemas/AssignmentSummary'}]
      required:
        [description, late_percent, counting, feedback, languages, wants_report, problems, rubric]
      properties:
        description: {type: string}
        late_percent: {type: number}
        counting: {$ref: '#/components/schemas/Counting'}
        feedback: {$ref: '#/components/schemas/Feedback'}
        languages: {type: array, items: {type: string}}
        wants_report: {type: boolean}
        explanations:
          type: array
          items: {type: string, enum: [counterexample, crash, growth, strength, similarity]}
        problems: {type: array, items: {$ref: '#/components/schemas/Task'}}
        rubric: {type: array, items: {$ref: '#/components/schemas/Criterion'}}
    AssignmentDetail:
      description: >-
        With one student's work (user to commented), or else with what staff have to do.
      type: object
      allOf: [{$ref: '#/components/schemas/Assignment'}]
      required: [course, description_html]
      properties:
        course: {$ref: '#/components/schemas/Course'}
        description_html: {type: string}
        user: {type: string}
        full_name: {type: string}
        section: {type: string}
        points: {type: number}
        reports:
          type: array
          items:
            type: object
            required: [id, filename, submitted_at]
            properties:
              id: {type: integer}
              filename: {type: string}
              submitted_at: {type: string, format: date-time}
              days_late: {type: integer}
        commented: {type: array, items: {type: integer}, description: Submissions with comments}
        extensions:
          type: array
          items:
            type: object
            required: [user, full_name, due_at]
            properties:
              user: {type: string}
              full_name: {type: string}
              due_at: {type: string, format: date-time}
        unreviewed_count: {type: integer}
        next_unreviewed: {type: string, description: The path of a submission or a lab report}
        judge_error_count: {type: integer}
        stale_verdicts: {type: boolean}
    AssignmentSettings:
      description: 'A new assignment needs title, due_at, and a problem or a report.'
      type: object
      properties:
        title: {type: string}
        description: {type: string, description: Markdown}
        opens_at: {$ref: '#/components/schemas/LocalTime'}
        due_at: {$ref: '#/components/schemas/LocalTime'}
        late_percent: {type: number, description: Lost for each day begun}
        counting: {$ref: '#/components/schemas/Counting'}
        feedback: {$ref: '#/components/schemas/Feedback'}
        languages: {type: array, items: {type: string}, description: Empty for all}
        wants_report: {type: boolean}
        explanations:
          type: array
          items: {type: string, enum: [counterexample, crash, growth, strength, similarity]}
        problems:
          type: array
          items:
            type: object
            required: [problem, max_points]
            properties: {problem: {type: string}, max_points: {type: number}}
        rubric:
          type: array
          items:
            type: object
            required: [name, max_points]
            properties:
              id: {type: integer}
              name: {type: string}
              max_points: {type: number}
              for_report: {type: boolean}
    Gradebook:
      type: object
      required: [course, more, max_points, assignments, students]
      properties:
        course: {$ref: '#/components/schemas/Course'}
        more: {type: boolean}
        max_points: {type: number}
        assignments: {type: array, items: {$ref: '#/components/schemas/AssignmentSummary'}}
        students:
          type: array
          items:
            type: object
            allOf: [{$ref: '#/components/schemas/Member'}]
            required: [points, grades]
            properties:
              points: {type: number}
              grades:
                type: array
                items:
                  type: object
                  required: [assignment]
                  properties: {assignment: {type: integer}, points: {type: number}}
    Grades:
      type: object
      required: [course, assignment, more, students]
      properties:
        course: {$ref: '#/components/schemas/Course'}
        assignment: {$ref: '#/components/schemas/Assignment'}
        more: {type: boolean}
        students:
          type: array
          items:
            type: object
            allOf: [{$ref: '#/components/schemas/Member'}]
            required: [points, problems, rubric]
            properties:
              points: {type: number}
              extended: {type: boolean}
              reported: {type: boolean}
              problems: {type: array, items: {$ref: '#/components/schemas/Task'}}
              rubric: {type: array, items: {$ref: '#/components/schemas/Criterion'}}
    SimilarWork:
      type: object
      description: Has only the required fields if the caller does not grade its course.
      required: [course_id, year, elsewhere]
      properties:
        course_id: {type: string}
        year: {type: integer}
        elsewhere: {type: boolean, description: It was for another assignment.}
        id: {type: integer}
        user: {type: string}
        full_name: {type: string}
        submitted_at: {type: string, format: date-time}
        cut: {type: boolean, description: It has more lines than are given.}
        lines:
          type: array
          description: Only side by side. Passages are numbered alike on both sides.
          items:
            type: object
            required: [number, text]
            properties:
              number: {type: integer}
              text: {type: string}
              passage: {type: integer}
              begins: {type: array, items: {type: integer}}
    SimilarPair:
      type: object
      description: Without `other` and `percent` if there is no match of that rank.
      required: [course, assignment, problem, one]
      properties:
        course: {$ref: '#/components/schemas/Course'}
        assignment: {$ref: '#/components/schemas/AssignmentSummary'}
        problem: {type: string}
        percent: {type: integer}
        one: {$ref: '#/components/schemas/SimilarWork'}
        other: {$ref: '#/components/schemas/SimilarWork'}
    Similarity:
      type: object
      required: [course, assignment, problems, more]
      properties:
        course: {$ref: '#/components/schemas/Course'}
        assignment: {$ref: '#/components/schemas/AssignmentSummary'}
        more: {type: boolean}
        problems:
          type: array
          items:
            type: object
            required: [problem, titles, submission_count, elsewhere_count, pair_count, pairs]
            properties:
              problem: {type: string}
              titles: {$ref: '#/components/schemas/Texts'}
              submission_count: {type: integer}
              elsewhere_count: {type: integer}
              pair_count: {type: integer}
              pairs:
                type: array
                items:
                  type: object
                  required: [percent, rank, one, other]
                  properties:
                    percent: {type: integer}
                    rank: {type: integer, description: Among the matches of `one`.}
                    one: {$ref: '#/components/schemas/SimilarWork'}
                    other: {$ref: '#/components/schemas/SimilarWork'}
    Statistics:
      type: object
      required: [course, assignment, student_count, unstarted_count, problems, stuck]
      properties:
        course: {$ref: '#/components/schemas/Course'}
        assignment: {$ref: '#/components/schemas/AssignmentSummary'}
        student_count: {type: integer}
        unstarted_count: {type: integer}
        problems:
          type: array
          items:
            type: object
            required:
              [problem, titles, solved_count, unsolved_count, untried_count, verdicts, failed_tests]
            properties:
              problem: {type: string}
              titles: {$ref: '#/components/schemas/Texts'}
              solved_count: {type: integer}
              unsolved_count: {type: integer}
              untried_count: {type: integer}
              stale_count: {type: integer}
              verdicts:
                type: array
                items:
                  type: object
                  required: [verdict, count]
                  properties:
                    {verdict: {$ref: '#/components/schemas/Verdict'}, count: {type: integer}}
              failed_tests:
                type: array
                items:
                  type: object
                  required: [name, count]
                  properties: {name: {type: string}, count: {type: integer}}
        stuck:
          type: array
          items:
            type: object
            allOf: [{$ref: '#/components/schemas/Member'}, {$ref: '#/components/schemas/Task'}]
    LabReport:
      type: object
      required: [id, user, filename, submitted_at, course, assignment, is_pdf]
      properties:
        id: {type: integer}
        user: {type: string}
        filename: {type: string}
        submitted_at: {type: string, format: date-time}
        course: {$ref: '#/components/schemas/Course'}
        assignment:
          type: object
          required: [id, title]
          properties: {id: {type: integer}, title: {type: string}}
        is_pdf: {type: boolean}
        html: {type: string}
