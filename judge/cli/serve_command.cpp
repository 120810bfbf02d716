#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/resource.h>

#include <csignal>

#include "judge/base/log.hpp"
#include "judge/cli/machine.hpp"
#include "judge/cli/places.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/grading/compile.hpp"
#include "judge/model/error.hpp"
#include "judge/model/names.hpp"
#include "judge/model/text.hpp"
#include "judge/queue/dispatcher.hpp"
#include "judge/service/accounts.hpp"
#include "judge/store/users.hpp"
#include "judge/web/application.hpp"
#include "judge/web/server.hpp"

namespace gavel::cli {
namespace {

constexpr const char* kFirstAdmin = "administrator";
constexpr const char* kTokenFile = "admin-token";
constexpr const char* kPasswordFile = "admin-password";

// The kernel releases it however the daemon ends.
Fd lock_data_folder(const fs::path& data) {
  Fd lock = open_at(AT_FDCWD, data / "daemon.lock", O_RDWR | O_CREAT, 0600);
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    throw Error("another daemon is using " + data.native() + "; choose a folder with --data");
  }
  return lock;
}

// Until the server listens for them, so that a stop during the start is a clean one too.
void hold_stop_signals(bool hold) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGINT);
  pthread_sigmask(hold ? SIG_BLOCK : SIG_UNBLOCK, &signals, nullptr);
}

// Each waiting student holds a connection.
void allow_many_connections() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

void log_machine(const Machine& machine, int workers) {
  const sandbox::Cgroups& cgroups = machine.cgroups();
  log_info("starting", {{"version", GAVEL_VERSION},
                        {"workers", workers},
                        {"limits", name(cgroups.parents().backend)}});
  if (!cgroups.obstacle().empty()) log_warning("memory_is_polled", {{"cause", cgroups.obstacle()}});
  if (const auto processors = std::ssize(Processors().ids); workers > processors) {
    log_warning("workers_share_processors", {{"workers", workers}, {"processors", processors}});
  }
}

void welcome(const std::string& url, const fs::path& data) {
  log_info("ready", {{"url", url}, {"data", data.native()}});
  print(fmt::format("Gavel is ready at {}, with its data in {}.", paint(url, Colour::bold),
                    data.native()));
  if (const fs::path file = data / kPasswordFile; fs::exists(file)) {
    // Output that is not a terminal's ends up in logs.
    print(fmt::format("Open it in a browser, and sign in as {} with the password {}", kFirstAdmin,
                      on_terminal() ? paint(trimmed(read_file(file, KiB(1))), Colour::bold)
                                    : "in " + file.native()));
  }
  if (const fs::path file = data / kTokenFile; fs::exists(file)) {
    print(fmt::format("To sign in from another terminal:\n  {} login {} < '{}'",
                      own_program().native(), url, file.native()));
  }
}

fs::path existing_database(const Options& options) {
  const fs::path file = data_folder(options) / "gavel.db";
  if (!fs::exists(file)) {
    throw Error(file.native() + " does not exist; name its folder with --data");
  }
  return file;
}

Exit print_token(const Options& options, const std::string& token) {
  options.json ? print_json({{"name", options.user}, {"token", token}}) : print(token);
  return Exit::done;
}

}  // namespace

Exit serve_command(const Options& options) {
  start_logging(LogLevel::info);
  std::signal(SIGPIPE, SIG_IGN);  // a closed log must not end the daemon
  hold_stop_signals(true);
  allow_many_connections();
  const Config config = load_config(options);
  const int workers = options.workers.value_or(config.workers.value_or(Processors().cores));
  Listener listener(options.listen.empty() ? config.listen : options.listen);
  const std::string url = listener.url;

  const fs::path data = data_folder(options);
  make_folder(data, 0700);
  const Fd lock = lock_data_folder(data);
  Database database(data / "gavel.db");
  const FileStore files(data / "files");
  for (const auto& leftover : fs::directory_iterator(files.scratch())) fs::remove_all(leftover);

  // Even a daemon that judges nothing needs one worker to prepare problems.
  Machine machine(config, files, {data}, std::max(workers, 1));
  log_machine(machine, workers);
  Pool& pool = machine.pool();
  store::Problems problems(database);
  Live live;
  Application application(database, problems, pool, live);
  if (config.bundled_problems) {
    show_status("generating the bundled problems' tests\n");
    application.imports.load_bundled(bundled_problems());
  }

  if (!store::has_admin(database) && !store::user_named(database, kFirstAdmin)) {
    write_file(data / kTokenFile, create_account(database, kFirstAdmin, Role::admin) + "\n", 0600);
    write_file(data / kPasswordFile,
               field(reset_password(database, 0, kFirstAdmin), "password") + "\n", 0600);
  }
  const auto admin = store::user_named(database, kFirstAdmin);
  if (!admin || !admin->first_password) fs::remove(data / kPasswordFile);

  std::optional<Dispatcher> dispatcher;
  if (workers > 0) {
    dispatcher.emplace(database, problems, pool, live);
    for (const Language& language : config.languages.all()) {
      pool.when_idle([&language](Worker& worker) { warm_up(worker, language); });
    }
    pool.when_idle([](Worker&) { log_info("warm"); });
  }
  const Router router(application.routes(workers), application.sessions, application.access, config,
                      files.scratch());
  serve(std::move(listener), router, live, files.scratch(),
        {.ready =
             [&] {
               welcome(url, data);
               hold_stop_signals(false);
             },
         .stopping =
             [&] {
               dispatcher.reset();
               pool.stop();
             }});
  log_info("stopped");
  return Exit::done;
}

Exit user_add_command(const Options& options) {
  const Role role = parse_role(options.role);
  check_user_name(options.user);
  const fs::path data = data_folder(options);
  make_folder(data, 0700);
  if (!fs::exists(data / "gavel.db")) warn("starting a new database in " + data.native());
  Database database(data / "gavel.db");
  return print_token(options, create_account(database, options.user, role));
}

Exit user_token_command(const Options& options) {
  Database database(existing_database(options));
  return print_token(options, renew_token(database, options.user));
}

Exit user_password_command(const Options& options) {
  Database database(existing_database(options));
  const json::object reset = reset_password(database, 0, options.user);
  options.json ? print_json(reset) : print(field(reset, "password"));
  return Exit::done;
}

}  // namespace gavel::cli
