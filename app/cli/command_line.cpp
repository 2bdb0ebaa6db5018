#include "app/cli/command_line.h"

#include "app/cli/completion.h"
#include "app/cli/console.h"
#include "app/cli/shell_scripts.h"
#include "engine/core/resources.h"
#include "engine/io/file_output.h"
#include "engine/project/registry.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>

namespace loadline::cli {
namespace {

using Handler = int (*)(const Options&);

using AddCommand = std::function<CLI::App*(const char* name, const char* description, Handler)>;

CLI::App* withDevice(CLI::App* command, Options& options) {
    command
        ->add_option("--device", options.device,
                     "Where to run the simulation; auto uses a GPU for large runs")
        ->transform(CLI::IsMember({"auto", "cpu", "cuda"}, CLI::ignore_case));
    command->add_option("--threads", options.threads, "CPU threads to use (default: all)")
        ->check(CLI::Range(0, 4096));
    return command;
}

void addSiteCommands(const AddCommand& add, Options& options) {
    const CLI::Range trials(1, 1000000);
    CLI::App* feeder = add("feeder", "Solve the power flow of an OpenDSS feeder", solveFeeder);
    feeder->add_option("FILE", options.input, "Its main .dss file, or its folder")->required();
    feeder
        ->add_option("--tap", options.taps,
                     "Fix a tap, from -16 to 16, and turn all regulator controls off")
        ->type_name("NAME=STEP")
        ->allow_extra_args(false);

    CLI::App* simulate =
        add("simulate", "Simulate a data centre's load on its power grid feeder", simulateSite);
    simulate->add_option("PROJECT", options.input, "A project or an OpenG2G config")->required();
    simulate->add_option("--site", options.site,
                         "The site's name in the project (default: the first)");
    simulate
        ->add_option("--controller", options.controller,
                     "The voltage controller (default: the site's)")
        ->transform(CLI::IsMember({"none", "rule", "ofo"}, CLI::ignore_case));
    simulate->add_option("--trials", options.trials, "Random trials to run (default: the site's)")
        ->check(trials);
    simulate->add_option("--seed", options.seed, "The random seed (default: the site's)")
        ->check(CLI::Range(0, 2147483647));
    simulate
        ->add_option(
            "--feeder", options.feeder,
            "Another network; the site's bus, taps, source voltage and excluded buses stay")
        ->type_name("FILE.dss");
    simulate->add_option("--bus", options.bus, "Connect the site to this bus instead");
    simulate->add_flag("--compare", options.compare, "Also run the other controllers");
    simulate->add_flag("--hosting", options.hosting,
                       "Also find the most GPUs that each bus can take");
    withDevice(simulate, options);

    CLI::App* devices = withDevice(
        add("devices", "List the CPU kernels and GPUs, and check that they agree", listDevices),
        options);
    CLI::Option* benchmark = devices->add_flag(
        "--benchmark", options.benchmark, "Also time each device on a one-hour site simulation");
    devices->add_option("--trials", options.trials, "Trials in the benchmark (default: 4096)")
        ->check(trials)
        ->needs(benchmark);

    withDevice(add("worker", "Run trials for the desktop program; not for scripts", runWorker),
               options);
}

/// Adds the commands that the areas have registered. Each answers JSON requests.
void addRequestCommands(const AddCommand& add, Options& options) {
    for (const Command& command : options.registry->commands()) {
        CLI::App* sub = add(command.name, command.help, answerRequest);
        sub->preparse_callback(
            [&options, &command](std::size_t) { options.requestCommand = &command; });
        sub->add_option("REQUEST", options.input,
                        "A JSON file with one request or an array of them; - for standard input")
            ->required();
        if (command.usesProject) {
            sub->add_option("--project", options.project,
                            "Use this project's models, GPUs and measurements");
        }
        if (command.searches) {
            sub->add_option("--top", options.top, "How many layouts to list (default: 20)")
                ->check(CLI::Range(1, 100000));
            sub->add_option("--threads", options.threads, "CPU threads to use (default: all)")
                ->check(CLI::Range(0, 4096));
        }
        if (command.simulates) {
            withDevice(sub, options);
        }
        if (command.example != nullptr) {
            sub->footer(std::string("Example: echo '") + command.example + "' | loadline-cli " +
                        command.name + " -");
        }
    }
}

/// `rl --scores` takes the place of a request.
void addScoresFlag(CLI::App& rl, Options& options, Handler& chosen) {
    rl.add_flag("--scores", options.scores,
                "Print the accuracy of the memory predictors; takes no request")
        ->excludes(rl.get_option("REQUEST")->required(false));
    rl.callback([&chosen] { chosen = answerRl; });
}

/// `schedule` also takes a project, exports its plan, and plans the rest after sacct's output.
void addScheduleOptions(CLI::App& schedule, Options& options, Handler& chosen) {
    schedule.get_option("REQUEST")->description(
        "A request, an array of them, or a project; - for standard input");
    schedule.add_option("--campaign", options.campaign,
                        "The campaign's name in the project (default: the first)");
    schedule
        .add_option("--sacct", options.inputs,
                    "Read sacct's output, and plan only the jobs that remain")
        ->type_name("FILE")
        ->allow_extra_args(false);
    schedule
        .add_option("--slurm", options.slurm,
                    "Write sbatch scripts for the remaining jobs into this folder")
        ->type_name("DIR");
    schedule.callback([&chosen] { chosen = answerSchedule; });
}

void addLaunchCommands(const AddCommand& add, Options& options) {
    add("request", "Turn a trainer's config files or launch command into a request",
        readLaunchConfigs)
        ->add_option("FILE", options.inputs, "The files of one job; - for standard input")
        ->required();

    CLI::App* launch =
        add("launch", "Write the config files and command that launch a job", writeLaunchFiles);
    launch
        ->add_option("REQUEST", options.input,
                     "A train request, or an rl request for verl; - for standard input")
        ->required();
    launch->add_option("--for", options.tool, "The trainer to write the files for")
        ->transform(CLI::IsMember(
            {"llamafactory", "axolotl", "trl", "torchtitan", "megatron", "verl"}, CLI::ignore_case))
        ->required();
    launch->add_option("-o,--output", options.output, "The folder for the files")
        ->type_name("DIR")
        ->required();
    launch->add_option("--project", options.project, "Use this project's models and GPUs");
}

void addStudyCommands(const AddCommand& add, Options& options) {
    CLI::App* study =
        add("study",
            "Plan an experiment under a GPU-hour cap, export it to Slurm, and tally its results",
            answerStudy);
    study->add_option("FILE", options.input, "A protocol or a project")->required();
    study->add_option(
        "--study", options.study,
        "The study's name in the project (default: the one in the results, or the first)");
    study
        ->add_option("--slurm", options.slurm,
                     "Write the job array into this folder; freezes the plan")
        ->type_name("DIR");
    study->add_option("--command", options.command, "Each run's command, in place of the study's");
    study->add_option("--matrix", options.matrix, "Write the run matrix")->type_name("FILE.csv");
    study
        ->add_option("--results", options.inputs,
                     "A ledger, sacct output, or a table of runs or allocations")
        ->type_name("FILE");
    CLI::Option* output = study->add_option("-o,--output", options.output,
                                            "Save the project, with its freeze and results");
    study->add_flag("--freeze", options.freeze, "Record the plan and its predictions")
        ->needs(output);
}

void addLossCommands(const AddCommand& add, Options& options) {
    CLI::App* loss =
        add("loss", "Read training logs, compare their runs, or check them against a baseline",
            answerLoss);
    loss->add_option("FILE_OR_FOLDER", options.inputs,
                     "Training logs, CSV tables or TensorBoard folders; - for standard input")
        ->required();
    loss->add_option("--column", options.column, "The metric to use as the loss");
    loss->add_option("--num-gpus", options.setup["num_gpus"],
                     "GPU count for runs whose log does not state it; used for GPU-hours");
    loss->add_option("--target", options.check["target_loss"],
                     "Rank the runs by the time to this loss");
    loss->add_option("--csv", options.output, "Write every point of every run")
        ->type_name("FILE.csv");
    CLI::Option* baseline =
        loss->add_option("--baseline", options.baseline,
                         "A log or a run's name; the exit status is 1 if a run differs from it");
    loss->add_option("--rule", options.check["rule"],
                     "tolerance (the default), tutel, megatron or megatron_approx")
        ->needs(baseline);
    loss->add_option("--atol", options.check["atol"],
                     "Absolute tolerance of the loss (default: 0.001)")
        ->needs(baseline);
    loss->add_option("--rtol", options.check["rtol"],
                     "Relative tolerance, added to the absolute one")
        ->needs(baseline);
    loss->add_flag("--complete", options.complete, "Also fail a run that ends before its baseline")
        ->needs(baseline);
    loss->add_flag("--follow", options.follow,
                   "Keep printing new losses, until the runs end or one differs from the baseline")
        ->excludes(loss->get_option("--json"));

    CLI::App* pilot = withDevice(
        add("pilot", "Train a small MoE layer, to check and time this machine", runPilot), options);
    pilot->get_option("--device")->description("Where to train; auto uses a GPU if there is one");
    using Flag = std::pair<std::string, const char*>;
    for (const auto& [key, help] : {Flag{"dtype", "float64 (the default), float32 or float16"},
                                    {"top", "Experts per token: 1 or 2 (default: 2)"},
                                    {"experts", "Number of experts: 1 or 2 (default: 2)"},
                                    {"sequences", "Batch size (default: 1 in float64, else 16)"},
                                    {"steps", "Training steps (default: 10; the baseline has 100)"},
                                    {"tokens", "Sequence length (default: 1024)"},
                                    {"width", "Hidden size (default: 2048)"}}) {
        pilot->add_option("--" + key, options.pilot[key], help);
    }
    pilot->add_flag("--follow", options.follow, "Print a line of JSON after each step");
}

void addCommands(CLI::App& app, Options& options, Handler& chosen) {
    const auto add = [&](const char* name, const char* description, Handler command) {
        CLI::App* sub = app.add_subcommand(name, description);
        sub->add_flag("--json", options.json, "Print one JSON document instead of tables");
        return sub->callback([&chosen, command] { chosen = command; });
    };
    add("model", "Count a model's parameters, and see where it fits", describeModel)
        ->add_option("CONFIG", options.input,
                     "A Hugging Face config.json, its folder, or a catalogue name")
        ->type_name("MODEL")
        ->required();

    addRequestCommands(add, options);
    addScoresFlag(*app.get_subcommand("rl"), options, chosen);
    addScheduleOptions(*app.get_subcommand("schedule"), options, chosen);

    CLI::App* fleet =
        add("fleet", "Find the best batch size for each model of a fleet", answerFleet);
    fleet->add_option("FILE", options.input, "An OpenG2G config or a project")->required();
    fleet->add_option("--fleet", options.fleet,
                      "The fleet's name in the project (default: the first)");
    fleet
        ->add_option_function<double>(
            "--power-cap-kw", [&](double cap) { options.powerCapKw = cap; },
            "Choose the batch sizes jointly under this cap")
        ->check(CLI::Range(1e-3, 1e9));

    CLI::App* import =
        add("import", "Add files to a project, which is created if need be", importIntoProject);
    import->footer([&options] { return formatsHelp(*options.registry); });
    import->add_option("FILE", options.inputs, "Files or folders in the formats below")->required();
    import
        ->add_option("--format", options.format,
                     "The files' format, from the list below (default: detected)")
        ->type_name("KEY");
    import->add_option("--job", options.job, "The training job to calibrate with this log")
        ->type_name("NAME");
    import->add_option("-o,--output", options.output, "The project file")->required();
    import
        ->add_option("--column", options.columns,
                     "Map a table's column, by heading or number, to a key; an empty KEY skips it")
        ->type_name("HEADING=KEY")
        ->allow_extra_args(false);
    const char* setup = "For benchmark results, which do not record their set-up";
    import->add_option("--model", options.setup["model"], "The model that was served")
        ->type_name("MODEL")
        ->group(setup);
    import->add_option("--gpu", options.setup["gpu"], "The GPU type")
        ->type_name("GPU")
        ->group(setup);
    import->add_option("--num-gpus", options.setup["num_gpus"], "GPUs per replica")->group(setup);
    import
        ->add_option("--replicas", options.setup["replicas"],
                     "Replicas that shared the load (default: 1)")
        ->group(setup);
    import
        ->add_option("--weight-precision", options.setup["weight_precision"],
                     "The precision that was served (default: the checkpoint's)")
        ->group(setup);

    addSiteCommands(add, options);
    add("recipes", "Predict each of Megatron-Bridge's Qwen3 recipes", listRecipes);
    addLaunchCommands(add, options);
    addStudyCommands(add, options);
    addLossCommands(add, options);

    withDevice(add("run", "Compute and print every result in a project", runProject), options)
        ->add_option("PROJECT", options.input, "A project, or any file that can be imported")
        ->required();
    add("schema", "Print the JSON Schema of a project file", printSchema);
    add("catalog", "List the built-in models and GPUs", listCatalogue);
    add("completion", "Print the script that completes these commands in a shell",
        printCompletionScript)
        ->footer("Example, for ~/.bashrc: source <(loadline-cli completion bash)")
        ->add_option("SHELL", options.input, "The shell that you use")
        ->check(CLI::IsMember(shellScripts()))
        ->required();
}

Syntax syntaxOf(const CLI::App& app) {
    Syntax syntax{{app.get_name()}, app.get_description()};
    for (const CLI::Option* option : app.get_options()) {
        Syntax& own = syntax.options.emplace_back(
            Syntax{{option->get_name()},
                   option->get_description(),
                   option->get_items_expected_max() > 0 ? option->get_type_name() : ""});
        for (const std::string& letter : option->get_snames()) {
            own.names.push_back("-" + letter);
        }
    }
    for (const CLI::App* command : app.get_subcommands({})) {
        syntax.commands.push_back(syntaxOf(*command));
    }
    return syntax;
}

/// Those that save a project keep other writers from it, from reading it to writing it.
int runAlone(Handler command, const Options& options) {
    if (options.output.empty() || (command != importIntoProject && command != answerStudy)) {
        return command(options);
    }
    const auto lock = WriteLock::take(options.output, std::chrono::minutes(10));
    return lock ? command(options) : giveUp(options, lock.error());
}

int run(const Registry& registry, int argc, char** argv) {
    CLI::App app("Loadline: will a GPU job fit, how fast will it run, and what will it cost?",
                 "loadline-cli");
    Options options{&registry};
    Handler command = nullptr;
    app.set_version_flag("--version", "loadline-cli " + std::string(programVersion()));
    app.add_flag("--json", options.json, "Print one JSON document instead of tables");
    app.require_subcommand(0, 1);
    addCommands(app, options, command);
    // The shells' scripts pass on the words that have been typed so far.
    if (argc > 1 && std::string_view(argv[1]) == "__complete") {
        printOut(completionsOf(syntaxOf(app), {argv + 2, argv + argc}));
        return answered;
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? answered : badInput;
    }
    if (command == nullptr) {
        std::cerr << app.help();
        return badInput;
    }
    const int status = runAlone(command, options);
    if (!std::cout.flush()) {
        std::cerr << "error: standard output cannot be written.\n";
        return failed;
    }
    return status;
}

/// Kept apart, as it takes longer to describe every option than to predict a training step.
int parseAndRun(Options& options, std::vector<std::string> arguments) {
    CLI::App app;
    Handler command = nullptr;
    app.require_subcommand(1);
    addCommands(app, options, command);
    // CLI11 takes the words from the back.
    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return refuse(options, {errorAt({}, std::string(error.what()))});
    }
    return runAlone(command, options);
}

} // namespace

int runForJson(const Registry& registry, std::vector<std::string> arguments) {
    Options options{.registry = &registry, .json = true};
    if (arguments.size() == 2 && arguments[1] == "-") {
        options.requestCommand = registry.findCommand(arguments[0]);
    }
    if (options.requestCommand == nullptr) {
        return parseAndRun(options, std::move(arguments));
    }
    options.input = "-";
    return answerRequest(options);
}

int runCommandLine(const Registry& registry, int argc, char** argv) {
    // A file-size limit should fail the write, not end the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        return run(registry, argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return failed;
    }
}

} // namespace loadline::cli
