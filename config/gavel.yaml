# Gavel's settings, with their defaults. To change some, put only those in a file and name it with
# --config or GAVEL_CONFIG, or save it as /etc/gavel/gavel.yaml.

# The daemon's address. Anything but loopback belongs behind a reverse proxy with TLS.
listen: 127.0.0.1:7420

# How many programs run at once. `auto` is one for each physical core.
workers: auto

# Load and publish the problems that come with Gavel.
bundled_problems: true

# For each student. Staff have no limit.
submissions_per_minute: 20

# Disk for headers that are precompiled because sources keep starting with them. Each takes 30 to
# 120 MiB.
learned_headers_mib: 2048

# Disk for all compiled programs, precompiled headers and remembered results.
caches_mib: 8192

# Explain failures in idle time. Each assignment has switches of its own.
explanations: true

# Let anyone who can reach the daemon make a student's account.
registration: false

# A browser must sign in again after this long, and whenever it has been closed.
session_hours: 12

# Where the system keeps Bootstrap, CodeMirror, KaTeX and Chart.js.
web_libraries: /usr/share/javascript

# The path of testlib.h, for a package whose programs include it and have none beside them.
testlib:

# For judging on other machines; docs/workers.md has the steps. One machine needs none of it.
nats:
  # nats://HOST:PORT, or tls://HOST:PORT.
  url:
  user:
  password_file:
  # The authority that signed the server's certificate, unless the system trusts it.
  ca_file:
  # How long a worker may be silent before its job goes to another.
  patience_seconds: 10

sandbox:
  # false measures memory by polling, as where no cgroup is available.
  cgroups: true
  # When Gavel runs as root, programs run as this host user. Nothing else should use it.
  uid_for_root: 65533
  # What programs see of the host, read-only, besides each language's `visible`.
  visible:
    - /bin
    - /lib
    - /lib64
    - /usr/bin
    - /usr/include
    - /usr/lib
    - /usr/lib64
    - /usr/libexec
    - /usr/share/pandoc
    - /etc/alternatives
    - /etc/ld.so.cache

# Further languages, or keys that replace those of a built-in one, written as in languages.yaml.
languages: {}

# Further hints for compile errors, written as in hints.yaml.
hints: []
