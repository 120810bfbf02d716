#include <fmt/core.h>

#include "judge/base/log.hpp"
#include "judge/cli/machine.hpp"
#include "judge/cli/places.hpp"
#include "judge/cli/service.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/error.hpp"
#include "judge/model/names.hpp"
#include "judge/model/text.hpp"
#include "judge/queue/dispatcher.hpp"
#include "judge/queue/remote/hub.hpp"
#include "judge/service/accounts.hpp"
#include "judge/service/janitor.hpp"
#include "judge/store/inventory.hpp"
#include "judge/store/users.hpp"
#include "judge/web/application.hpp"
#include "judge/web/server.hpp"

namespace gavel::cli {
namespace {

constexpr const char* kFirstAdmin = "administrator";
constexpr const char* kTokenFile = "admin-token";
constexpr const char* kPasswordFile = "admin-password";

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
  make_data_folder(file.parent_path());
  return file;
}

Exit print_token(const Options& options, const std::string& token) {
  options.json ? print_json({{"name", options.user}, {"token", token}}) : print(token);
  return Exit::done;
}

}  // namespace

Exit serve_command(const Options& options) {
  start_as_service();
  const Config config = load_config(options);
  const int workers = options.workers.value_or(config.workers.value_or(Processors().cores));
  Listener listener(options.listen.empty() ? config.listen : options.listen);
  const std::string url = listener.url;

  const fs::path data = data_folder(options);
  make_data_folder(data);
  const Fd lock = lock_data_folder(data);
  const FileStore files(data / "files");
  clear_scratch(files);
  Database database(database_file(data));

  // Even a daemon that judges nothing needs one worker to prepare problems.
  Machine machine(config, files, {data}, std::max(workers, 1));
  log_machine(machine, workers);
  Pool& pool = machine.pool();
  store::Problems problems(database);
  Live live;
  Metrics metrics;
  Application application(database, problems, pool, live, metrics);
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

  const Desk desk(database, problems, pool, live, metrics);
  std::optional<Dispatcher> dispatcher;
  std::optional<Hub> hub;
  if (workers > 0 || !config.nats.url.empty()) dispatcher.emplace(desk, workers > 0);
  if (workers > 0) warm_up_when_idle(pool);
  if (!config.nats.url.empty()) hub.emplace(desk, workers > 0);
  const Janitor janitor(files, config.caches, [&] {
    std::set<std::string> hashes;
    for (const auto& file : store::needed_files(data / "gavel.db")) hashes.insert(file.first);
    return hashes;
  });
  const Router router(application.routes(workers), application.sessions, application.access, config,
                      files);
  serve(std::move(listener), router, live, files.scratch(),
        {.ready =
             [&] {
               welcome(url, data);
               release_stop_signals();
             },
         .stopping =
             [&] {
               dispatcher.reset();
               pool.stop();
               hub.reset();
             }});
  log_info("stopped");
  return Exit::done;
}

Exit user_add_command(const Options& options) {
  const Role role = parse_role(options.role);
  check_user_name(options.user);
  const fs::path data = data_folder(options);
  make_data_folder(data);
  if (!fs::exists(data / "gavel.db")) warn("starting a new database in " + data.native());
  Database database(database_file(data));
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
